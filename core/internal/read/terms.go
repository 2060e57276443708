package read

import (
	"slices"
	"strings"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

const mostTerms = 12 // in one chapter

// terms lists the words that the chapter defines. A teacher's words count as the narrator's do.
func (c *chapter) terms() (terms []Term) {
	for i := range c.Matches {
		m := &c.Matches[i]
		if m.Kind != "term" && m.Kind != "kind_of" || len(terms) == mostTerms || c.Stance(m).Has(claim.Hedged) {
			continue
		}
		term := Term{
			Name: text.OneLine(c.bare(m.V.Span).In(c.Text)), Definition: c.definition(m),
			Quote: c.Sentences[m.Sentence].Span,
		}
		if c.isTerm(m, term) && !slices.ContainsFunc(terms, func(t Term) bool { return t.Name == term.Name }) {
			terms = append(terms, term)
		}
	}
	return terms
}

// definition returns a match's B or else the rest of its sentence, with a cue such as "a kind of" that starts it.
func (c *chapter) definition(m *scene.Match) text.Span {
	s := c.Sentences[m.Sentence]
	switch {
	case m.B.Found():
		return c.bare(m.B.Span)
	case m.Kind == "kind_of":
		return c.bare(text.Span{Start: m.Cue.Start, End: s.End})
	case m.V.Start > m.Cue.Start:
		return c.bare(text.Span{Start: s.Start, End: m.Cue.Start})
	}
	return c.bare(text.Span{Start: m.Cue.End, End: s.End})
}

// isTerm reports whether the name is a word of its own, and not a person's, a place's or a title, and the
// definition says enough.
func (c *chapter) isTerm(m *scene.Match, term Term) bool {
	const shortestName, shortest, longest = 3, 12, 300 // bytes
	isKnown := func(mention scene.Mention) bool {
		return mention.Overlaps(m.V.Span) && (mention.IsPerson() || mention.Type == "location")
	}
	phrase, _ := c.Language.Rules().Tags("no_term", term.Name)
	definition := term.Definition.In(c.Text)
	last := c.Language.Rules().AtEdge("no_term", definition)
	if c.Language.Spaced && m.V.Start > m.Cue.Start && last != "" && strings.HasSuffix(definition, last) {
		return false // "he said it was called" tells only who said so
	}
	size := len(definition)
	return len(term.Name) > shortestName && len(phrase) == 0 && size >= shortest && size <= longest &&
		RoleOf(term.Name, c.Language.Code).Kind == "" && !slices.ContainsFunc(c.Sentences[m.Sentence].Mentions, isKnown)
}
