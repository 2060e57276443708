package read

import (
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
)

// A family's history names a parent once, and then goes on for sentences about the children.

// lineageReach is how many sentences back the parent, or the child before, may be named.
const lineageReach = 3

// birth is a child whom the chapter has told of.
type birth struct {
	child, parent *scene.Name // the parent may be nil
	sentence      int
	strength      claim.Strength
}

// readChild reads that A is born to B or, with no B, to whoever was named last.
// A "next" child is born to the parent of the one before, and a "sole" one to someone who is not named.
func (c *chapter) readChild(i int) {
	m := &c.Matches[i]
	born := birth{child: c.NameAt(m.Sentence, m.A), sentence: m.Sentence}
	elder := c.lastBirth
	switch {
	case m.B.Found():
		born.parent, born.strength = c.likeliest(m, m.B, born.child)
	case m.Kind == "child":
		born.parent, born.strength = c.lastForebear(m, born.child)
	case m.Kind == "sole_child":
	case elder.child == nil || m.Sentence-elder.sentence > lineageReach:
		if last, strength := c.lastForebear(m, born.child); strength == claim.Spelled {
			born.parent, born.strength = last, claim.Resolved // he may be the elder brother
		}
	case elder.parent != nil:
		born.parent, born.strength = elder.parent, elder.strength
	case !c.areStrangers(born.child, elder.child, claim.Role{Kind: claim.Sibling}):
		c.add(claim.Claim{
			Kind: claim.Tie, Who: born.child.Form, Whom: elder.child.Form, Key: string(claim.Sibling),
			Strength: claim.Resolved,
		})
	}
	if born.parent != nil && (scene.SamePerson(born.parent, born.child) ||
		c.areStrangers(born.child, born.parent, claim.ParseRole(m.Cue.Tag))) {
		born.parent = nil
	}
	if c.lastBirth = born; born.parent != nil {
		c.addTie(claim.Claim{Kind: claim.Tie, Who: born.child.Form, Whom: born.parent.Form, Strength: born.strength})
	}
}

// lastForebear returns who was named last before a birth, in the same voice and paragraph.
// A father's surname spells out whose child it is, and so does a mother in the same sentence.
func (c *chapter) lastForebear(m *scene.Match, child *scene.Name) (*scene.Name, claim.Strength) {
	end := c.PeopleBefore(m.Cue.Start)
	for _, r := range slices.Backward(c.People[max(0, end-scene.MostInView):end]) {
		switch {
		case m.Sentence-r.Sentence > lineageReach || c.Sentences[r.Sentence].Paragraph != c.Sentences[m.Sentence].Paragraph:
			return nil, claim.Guessed
		case r.Name == nil || r.Spoken != c.Spoken(m.Cue.Start):
		case m.Cue.Start == m.Clause.Start &&
			r.Part&scene.Subject == 0: // a bare "eldest son" is that of whom the passage is about
			return nil, claim.Guessed
		case c.bearsSurname(child, r.Name), r.Sentence == m.Sentence && c.CastGender(r.Name) == lang.Female:
			return r.Name, claim.Spelled
		case r.Sentence == m.Sentence:
			return r.Name, claim.Resolved
		default:
			return r.Name, claim.Guessed
		}
	}
	return nil, claim.Guessed
}

func (c *chapter) bearsSurname(child, parent *scene.Name) bool {
	return child.Family != "" && child.Family == parent.Family
}
