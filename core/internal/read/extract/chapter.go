// Package extract reads one chapter by rules: who is in it, what happens, and
// what it states about people, causes and terms.
//
// A reading depends on nothing but the chapter's text and the names that occur
// in it. It speaks of names as written, never of entities, so merging
// and moving chapters leave it valid.
package extract

import (
	"cmp"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// Name is one written form of a known entity.
type Name struct {
	Form   string
	Type   string // character, location, object, faction, concept or the author's own
	Gender lang.Gender
	// Bearer is the same for the forms that are one entity's before any merge, and
	// Family for those of people with one family name. Either may be empty.
	Bearer, Family string
}

// IsPerson reports whether the name belongs to a character.
func (n *Name) IsPerson() bool { return n.Type == "character" }

func (n *Name) person() string { return cmp.Or(n.Bearer, n.Form) }

// Mention is a name at a place in the chapter.
type Mention struct {
	text.Span
	*Name
}

// chapter is the text cut up once for every rule.
type chapter struct {
	text      string
	language  lang.Code
	sentences []sentence
	speech    []text.Span // what stands in quotation marks
}

// sentence holds offsets into the whole chapter, as its mentions do.
type sentence struct {
	text.Span
	paragraph int
	mentions  []Mention
}

func parse(body string, mentions []Mention) *chapter {
	c := &chapter{text: body, language: text.Language(body)}
	var spans []text.Span
	start, inside := -1, 0
	for p, paragraph := range text.Paragraphs(body) {
		c.speech = appendSpeech(c.speech, body, paragraph)
		spans = text.AppendSentences(spans[:0], body, paragraph)
		for _, span := range spans {
			if start < 0 {
				start = span.Start
			}
			for inside < len(mentions) && mentions[inside].Start < span.End {
				inside++
			}
			if inside > 0 && mentions[inside-1].End > span.End {
				continue // a name runs on, so the sentence does too
			}
			c.sentences = append(c.sentences, sentence{text.Span{Start: start, End: span.End}, p, mentions[:inside:inside]})
			mentions, start, inside = mentions[inside:], -1, 0
		}
	}
	return c
}
