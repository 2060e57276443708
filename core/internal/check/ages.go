package check

import (
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// looksBack reports whether the text gives an age so far below the last that it
// is likelier a memory with no signal than a slip.
func (c *checker) looksBack(before, s statement) bool {
	language := c.book().language
	return s.kind == claim.Age && s.Origin == graph.Rules &&
		5*read.Years(s.value, language) < 3*read.Years(before.value, language)
}

// agesConflict finds an age that falls, or that rises faster than the years pass.
func (c *checker) agesConflict(e *story.Entity, a, b statement) (conflict, sure bool) {
	book := c.book()
	growth := read.Years(b.value, book.language) - read.Years(a.value, book.language)
	excuse := c.excuse(e, a.Source, b.Source, claim.BodyChanged, claim.Returns)
	if excuse == explained {
		return false, false
	}
	if growth < 0 {
		return true, a.Ch != nil && excuse == unexplained // an undated age may be that of any point in the story
	}
	years := book.yearsBetween(a.Source, b.Source)
	const birthday = 1 // may fall in any stretch, however short
	// A text that says nothing of the time between may have let years go by.
	timed := len(book.between(changeKey{kind: claim.YearsPass}, a.Source, b.Source)) > 0
	return years != unknownYears && growth > years+birthday, timed && a.Ch != nil && book.close(a.Source, b.Source)
}

// checkPastAge reports someone who is younger than she has already been. It
// leaves to the usual rule anyone whose age was given outright before.
func (c *checker) checkPastAge(e *story.Entity) {
	years := func(s statement) int { return read.Years(s.value, c.book().language) }
	var reached statement
	for _, s := range c.statements(e) {
		if s.kind == claim.PastAge && years(s) > years(reached) {
			reached, reached.kind = s, claim.Age
		} else if s.kind == claim.Age {
			if years(s) > 0 && years(s) < years(reached) {
				s.unsure = s.unsure || c.looksBack(reached, s)
				c.compareTraits(e, reached, s)
			}
			return
		}
	}
}
