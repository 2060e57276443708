package read

import (
	"slices"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
)

// Japanese names someone, and says who she is in a later sentence with no subject: "It was Ann. My oldest friend."

// presented returns the two ends of such a sentence, if only one person can be meant.
func (c *chapter) presented(m *scene.Match) (from, to *scene.Name) {
	if !c.Language.VerbLast || c.Spoken(m.Cue.Start) || m.Sentence == 0 {
		return nil, nil
	}
	if to = c.TellerAt(m.Cue.Start); m.B.Found() {
		to = c.Who(m, m.B, nil)
	}
	if to == nil || to == scene.Unnamed {
		return nil, nil
	}
	end := c.PeopleBefore(m.Cue.Start)
	for i := end - 1; i >= max(0, end-scene.MostInView); i-- {
		r := c.People[i]
		if m.Sentence-r.Sentence > portraitReach || from != nil && r.Sentence < c.People[i+1].Sentence {
			break
		}
		isBeside := r.Spoken && r.Part&(scene.Called|scene.Self) != 0 && r.Sentence == m.Sentence-1 ||
			!r.Spoken && c.Sentences[r.Sentence].Paragraph == c.Sentences[m.Sentence].Paragraph
		switch {
		case scene.SamePerson(r.Name, to), r.Name == nil && r.Part&scene.Subject == 0:
		case r.Name == nil && from != nil: // she is the stranger, named
		case r.Name == nil, !isBeside, from != nil && !scene.SamePerson(from, r.Name):
			return nil, nil
		case r.Part&scene.Owns == 0 || r.Part&scene.Subject != 0:
			from = r.Name
		}
	}
	return from, to
}

// namedNext returns who a relative is, if she ends her sentence and the next gives a name: "I have a sister. Ann."
func (c *chapter) namedNext(m *scene.Match) *scene.Name {
	const longestEnding = len("がひとりいる。")
	i := c.PeopleBefore(m.Cue.End)
	if !c.Language.VerbLast || i == len(c.People) || c.People[i].Sentence != m.Sentence+1 || c.Spoken(m.Cue.Start) ||
		c.People[i].Spoken || c.Sentences[m.Sentence].End-m.Cue.End > longestEnding || c.stance.Has(claim.Unasserted) {
		return nil
	}
	for _, next := range c.Matches[c.matchAt(m):] {
		if next.Cue.Start > c.People[i].Start {
			break
		}
		if next.Kind == "named" && next.Cue.Start == c.People[i].Start {
			return c.People[i].Name
		}
	}
	return nil
}

// bareFooting says how surely 妹のアン is that owner's sister, where who else is about settles it.
func (c *chapter) bareFooting(m *scene.Match, relative, owner *scene.Name) (strength claim.Strength, isSettled bool) {
	end, view := c.PeopleBefore(m.Cue.Start), c.Viewpoint()
	recent := c.People[max(0, end-scene.MostInView):end]
	isOther := func(r scene.Referent) bool {
		return r.Name != nil && !r.Spoken && !scene.SamePerson(r.Name, owner) && !scene.SamePerson(r.Name, relative)
	}
	isHerself := func(r scene.Referent) bool { return scene.SamePerson(r.Name, owner) && r.Part&scene.Subject != 0 }
	// A household is told from its head, who need not be the one whom the chapter follows.
	kind := claim.ParseRole(m.Cue.Tag).Kind
	isOfHousehold := kind == "child" || kind == "grandchild" || kind == "spouse"
	switch {
	case view.FirstPerson && view.Person != owner:
		return claim.Guessed, !slices.ContainsFunc(recent, func(r scene.Referent) bool {
			return isHerself(r) && r.Sentence == m.Sentence
		})
	case view.FirstPerson:
		return claim.Guessed, isOfHousehold && slices.ContainsFunc(recent, func(r scene.Referent) bool {
			return isOther(r) && m.Sentence-r.Sentence < portraitReach
		})
	}
	return claim.Resolved, view.Person == owner && !isOfHousehold && !c.pointsToOwner(m, owner) &&
		slices.ContainsFunc(recent, isHerself) && !slices.ContainsFunc(recent, isOther)
}
