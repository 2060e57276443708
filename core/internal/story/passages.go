package story

import (
	"iter"
	"slices"

	"mnemograph/core/internal/read"
	"mnemograph/core/internal/text"
)

// Passage is a sentence that names an entity, and the form that it uses.
type Passage struct {
	Source
	Form string
}

// Passages yields each use of one of e's names, in reading order. It scans the
// chapters in which e appears as it goes, so stop early where one is enough.
func (v *View) Passages(e *Entity) iter.Seq[Passage] {
	return func(yield func(Passage) bool) {
		for _, appearance := range e.Appearances() {
			for _, passage := range v.PassagesIn(v.Chapter(appearance.Ch), e) {
				if !yield(passage) {
					return
				}
			}
		}
	}
}

// PassagesIn lists each use of one of e's names in one chapter.
func (v *View) PassagesIn(c *Chapter, e *Entity) (passages []Passage) {
	sentences := text.Sentences(c.Text)
	for _, mention := range v.Mentions(c.Text) {
		if mention.Entity != e {
			continue
		}
		for len(sentences) > 1 && sentences[0].End <= mention.Start {
			sentences = sentences[1:]
		}
		sentence := text.Span{Start: sentences[0].Start, End: max(sentences[0].End, mention.End)}
		passages = append(passages, Passage{c.Passage(sentence), mention.Form})
	}
	return passages
}

// UsesOf returns the first sentence that calls e by one of its names, in each of the first few chapters that do.
func (v *View) UsesOf(e *Entity, name string, most int) (uses []Source) {
	for _, appearance := range e.Appearances() {
		c := v.Chapter(appearance.Ch)
		if len(uses) == most || !slices.ContainsFunc(c.Reading.Names, func(n read.Count) bool { return n.Form == name }) {
			continue
		}
		passages := v.PassagesIn(c, e)
		if i := slices.IndexFunc(passages, func(p Passage) bool { return p.Form == name }); i >= 0 {
			uses = append(uses, passages[i].Source)
		}
	}
	return uses
}
