package check

import (
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/story"
)

var longGone = findingText{"long_absent", "name chapters since", lang.Phrase{
	EN: "%[1]s has not appeared for %[2]d chapters, since %[3]s.",
	ZH: "%[1]s自%[3]s之后已有%[2]d章没有出场。",
	JA: "%[1]sは%[3]sを最後に、%[2]d章のあいだ登場していません。",
}}

const (
	longAbsence = 10 // chapters
	// A major character is among the most named and was in several chapters, or was confirmed by the author.
	majorRank, majorChapters = 20, 3
)

// longAbsences reminds the author of a major character who is alive and has
// been away for long, and for longer than ever before.
func longAbsences(c *checker) {
	book := c.book()
	if c.focus != nil && book.position(c.focus.Ch)+longAbsence >= len(book.chapters) {
		return // nobody's last line there is long past
	}
	rank := 0
	for _, e := range c.active() {
		if e.Type != story.Character || len(e.Appearances()) == 0 {
			continue
		}
		rank++
		major := e.Confirmed && e.Mentions >= majorChapters || rank <= majorRank && len(e.Appearances()) >= majorChapters
		if !major {
			continue
		}
		last, longest := book.position(&e.Appearances()[0].Ch), 0
		for _, appearance := range e.Appearances()[1:] {
			at := book.position(&appearance.Ch)
			last, longest = at, max(longest, at-last-1)
		}
		away := len(book.chapters) - last - 1
		if away < longAbsence || away <= longest || c.isDead(e) {
			continue
		}
		if passages := c.view.PassagesIn(book.chapters[last], e); len(passages) > 0 {
			line := passages[len(passages)-1].Source
			c.report(Finding{
				Severity: Notice,
				Message:  c.tell(longGone, e.Name, away, c.place(line)),
				Entities: []string{e.Name},
				Evidence: []story.Source{line},
				Subject:  e.Name,
			})
		}
	}
}

// isDead reports whether the last word on e, sure or not, is that she died.
func (c *checker) isDead(e *story.Entity) (dead bool) {
	for _, s := range c.statements(e) {
		if died, known := s.fate(); known && !s.outlived {
			dead = died
		}
	}
	return dead
}
