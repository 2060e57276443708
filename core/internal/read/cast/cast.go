// Package cast finds a novel's characters, places, organisations and named
// objects, with their aliases, from the text alone.
//
// Each chapter is surveyed by itself for words that may be names and for the
// company they keep. The cast is a pure function of the sum of the surveys, so
// the order of chapters does not matter and an edit costs one chapter.
package cast

import (
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/read/language"
)

// Member is one person, place, organisation or object.
type Member struct {
	// Name is the best form to display.
	Name string `json:"name"`
	// Type is character, location, faction or object.
	Type   string      `json:"type"`
	Gender lang.Gender `json:"gender,omitempty"`
	// Aliases lists every other form that the text uses, titled forms
	// included. A form belongs to one member.
	Aliases []string `json:"aliases,omitempty"`
	// Exclude lists longer ordinary words in which a form is a coincidence.
	Exclude []string `json:"exclude,omitempty"`
	// Reveals lists the aliases that are joined only because the text says so.
	Reveals []Reveal `json:"reveals,omitempty"`
	// Maybe names other members that may be the same one.
	Maybe []string `json:"maybe,omitempty"`
}

// Reveal ties an alias to the words that disclose it, so that it can be dated.
type Reveal struct {
	Alias string `json:"alias"`
	// Phrase is a verbatim stretch of the chapter that states the alias.
	Phrase string `json:"phrase"`
}

// Survey is one chapter's candidate names and the evidence for each. It is
// compact, never changes, and does not keep the chapter's text alive.
type Survey struct {
	language *language.Language
	sheet    clue.Sheet
}

// Take surveys a chapter by the rules of the language it is written in.
func Take(chapterText string) *Survey {
	l := read.LanguageOf(chapterText)
	return &Survey{l, clue.Gather(chapterText, l.Survey)}
}

// Tally is a sum of surveys. The zero value is empty and ready to use.
type Tally struct {
	ledgers map[*language.Language]*clue.Ledger
}

// Add counts a survey in.
func (t *Tally) Add(s *Survey) { t.post(s, 1) }

// Remove takes back a survey that was added.
func (t *Tally) Remove(s *Survey) { t.post(s, -1) }

func (t *Tally) post(s *Survey, sign int32) {
	if s == nil {
		return
	}
	if t.ledgers == nil {
		t.ledgers = map[*language.Language]*clue.Ledger{}
	}
	if t.ledgers[s.language] == nil {
		t.ledgers[s.language] = &clue.Ledger{}
	}
	t.ledgers[s.language].Post(s.sheet, sign)
}

// Members returns the cast, the most often named first. It depends only on
// which surveys are in the tally, never on the order they came or went in.
func (t *Tally) Members() []Member {
	var figures []*clue.Figure
	for _, l := range read.Languages {
		if ledger := t.ledgers[l]; ledger != nil {
			for _, figure := range l.Resolve(ledger) {
				figures = append(figures, figure)
				if ledger.Floor() > 1 { // a short text has few votes, and is soon read again
					figure.ForgetChanceVotes()
				}
			}
		}
	}
	return members(figures)
}
