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
func (c *chapter) portrayed(m *scene.Match) *scene.Name {
	at, _ := slices.BinarySearchFunc(c.Matches, m.Cue.Start, func(other scene.Match, start int) int { return other.Cue.Start - start })
	isNear := func(other *scene.Match) bool {
		return max(other.Sentence-m.Sentence, m.Sentence-other.Sentence) < portraitReach && !c.Spoken(other.Cue.Start) &&
			c.Sentences[other.Sentence].Paragraph == c.Sentences[m.Sentence].Paragraph
	}
	// "She is Ann's sister" is still about her, though it names Ann last.
	for i := at - 1; i >= 0 && isNear(&c.Matches[i]); i-- {
		before := &c.Matches[i]
		describes := before.Kind == "is" || before.Kind == claim.Age || before.Kind == claim.Birthplace
		if describes && before.A.Found() && c.PeopleBefore(before.Cue.End) == c.PeopleBefore(m.Cue.Start) {
			return c.Who(before, before.A, c.NameAt(before.Sentence, before.B))
		}
	}
	// A stranger is described, and then: "This was Ann."
	for i := at; i < len(c.Matches) && isNear(&c.Matches[i]); i++ {
		if after := &c.Matches[i]; after.Kind == "unveils" && c.isStranger(c.PeopleBefore(m.Cue.Start)-1, m) {
			return c.NameAt(after.Sentence, after.A)
		}
	}
	return nil
}

// isStranger reports whether the referent with index i is a noun for a person, in a match's own sentence.
func (c *chapter) isStranger(i int, m *scene.Match) bool {
	return i >= 0 && c.People[i].Name == nil && !c.People[i].Pronoun && c.People[i].Sentence == m.Sentence
}
