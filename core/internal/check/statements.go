package check

import (
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// statement is a trait of a kind that the checks understand, whoever stated it.
type statement struct {
	kind, value string
	story.Source
	unsure, implied bool // as the rules marked it
	pronoun         lang.Gender
	outlived        bool // a death that the book plainly did not mean
}

// statements lists what is said of e outside loose notes: first what has no
// chapter and so holds from the start, then the rest in reading order.
func (c *checker) statements(e *story.Entity) []statement {
	said, known := c.book().statements[e]
	if known {
		return said
	}
	for _, t := range c.view.Traits(e) {
		s := statement{kind: t.Key, value: strings.TrimSpace(gjson.Parse(string(t.Value)).String()), Source: t.Source}
		if t.Found != nil {
			s.unsure, s.implied = t.Doubtful, t.Found.Strength != claim.Spelled
			s.pronoun, s.outlived = t.Found.Pronoun, t.Outlived
		} else {
			s.kind, s.unsure = read.TraitKind(t.Key), t.Doubtful
		}
		if s.kind != "" && s.value != "" && !s.InLooseNotes() {
			said = append(said, s)
		}
	}
	list.SortStable(said, func(a, b statement) int { return compareUndatedFirst(a.Source, b.Source) })
	c.book().statements[e] = said
	return said
}

func compareUndatedFirst(a, b story.Source) int {
	if a.Ch == nil || b.Ch == nil {
		return story.CompareCh(b.Ch, a.Ch)
	}
	return compareSources(a, b)
}

// denied reports whether the value is a plain no.
func (s statement) denied() bool { return lang.No.Has(text.Fold(s.value)) }

// fate returns whether a statement says that someone is dead or alive, if it says either.
func (s statement) fate() (dead, known bool) {
	switch value := text.Fold(s.value); s.kind {
	case claim.Status:
		return lang.Dead.Has(value), lang.Dead.Has(value) || lang.Alive.Has(value)
	case "dead":
		return !s.denied(), true
	case "alive":
		return s.denied(), true
	}
	return false, false
}
