package read

import (
	"slices"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
)

// Chinese and Japanese describe someone in a run of clauses with no subject, before her name or after it.

// portraitReach is how many sentences such a run may span.
const portraitReach = 3

// portrayed returns whom a trait with no subject belongs to, where the subject in force is unclear.
// A stranger may be described first, and then: "This was Ann."
func (c *chapter) portrayed(m *scene.Match) *scene.Name {
	if name := c.lastDescribed(m, m.Cue.Start); name != nil {
		return name
	}
	for i := c.matchAt(m); i < len(c.Matches) && c.areOnePortrait(m, &c.Matches[i]); i++ {
		if after := &c.Matches[i]; after.Kind == "unveils" && c.isStranger(c.PeopleBefore(m.Cue.Start)-1, m) {
			return c.NameAt(after.Sentence, after.A)
		}
	}
	return nil
}

// lastDescribed returns the subject of a statement that nobody has come up since, up to a byte offset.
// "She is Ann's sister" is about her, though it names Ann last.
func (c *chapter) lastDescribed(m *scene.Match, offset int) *scene.Name {
	for i := c.matchAt(m) - 1; i >= 0 && c.Language.DropsSubjects && c.areOnePortrait(m, &c.Matches[i]); i-- {
		before := &c.Matches[i]
		describes := before.Kind == "is" || before.Kind == claim.Age || before.Kind == claim.Birthplace
		if describes && before.A.Found() && before.A.Start < before.Cue.Start &&
			c.PeopleBefore(before.Cue.End) == c.PeopleBefore(offset) {
			return c.Who(before, before.A, c.NameAt(before.Sentence, before.B))
		}
	}
	return nil
}

func (c *chapter) matchAt(m *scene.Match) int {
	at, _ := slices.BinarySearchFunc(c.Matches, m.Cue.Start, func(other scene.Match, start int) int {
		return other.Cue.Start - start
	})
	return at
}

// areOnePortrait reports whether two matches are narrated close together in one paragraph.
func (c *chapter) areOnePortrait(a, b *scene.Match) bool {
	return max(a.Sentence-b.Sentence, b.Sentence-a.Sentence) < portraitReach && !c.Spoken(a.Cue.Start) &&
		!c.Spoken(b.Cue.Start) &&
		c.Sentences[a.Sentence].Paragraph == c.Sentences[b.Sentence].Paragraph
}

// isStranger reports whether the referent with index i is a noun for a person, in a match's own sentence.
func (c *chapter) isStranger(i int, m *scene.Match) bool {
	return i >= 0 && c.People[i].Name == nil && !c.People[i].Pronoun && c.People[i].Sentence == m.Sentence
}
