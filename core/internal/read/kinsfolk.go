package read

import (
	"slices"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/read/scene"
)

// Chinese narration says "Mother" and "Master" as the person whom it follows would.

// followed returns whose relative a bare word for kin is: the one named subject of the narration just before.
// Other bare words for kin do not count, nor the names beside them: 母亲周兰带着妹妹 is not about 周兰's sister.
func (c *chapter) followed(m *scene.Match, relative *scene.Name) (owner *scene.Name) {
	const reach = 3 // sentences
	role := claim.ParseRole(m.Cue.Tag)
	if !c.Language.KinFollowsViewpoint || c.Spoken(m.Cue.Start) || c.Viewpoint().FirstPerson ||
		!role.Kind.IsKin() && role.Kind != claim.Teacher || !c.opensWithKin(m) {
		return nil
	}
	end := c.PeopleBefore(c.Sentences[m.Sentence].Start)
	for i := end - 1; i >= max(0, end-scene.MostInView) && m.Sentence-c.People[i].Sentence <= reach; i-- {
		if r := c.People[i]; r.Spoken || r.Part&scene.Subject == 0 || r.Name == nil && !r.Pronoun {
			continue
		}
		name := c.Antecedent(i, relative)
		isRival := owner != nil && !scene.SamePerson(name, owner)
		if name == nil || name == scene.Unnamed || scene.SamePerson(name, relative) || isRival {
			return nil
		}
		owner = name
	}
	return owner
}

// opensWithKin reports whether the first person in a match's sentence is a bare word for kin.
func (c *chapter) opensWithKin(m *scene.Match) bool {
	first := c.People[min(c.PeopleBefore(c.Sentences[m.Sentence].Start), len(c.People)):]
	if len(first) == 0 || first[0].Start >= m.Cue.Start {
		return true
	}
	before := c.Matches[:c.matchAt(m)]
	return slices.ContainsFunc(before[max(0, len(before)-scene.MostInView):], func(other scene.Match) bool {
		isBare := other.Sentence == m.Sentence && !other.B.Found() && (other.Kind == "kin" || other.Kind == "role")
		return isBare && other.Cue.Start <= first[0].Start
	})
}

// leadInTalk guesses that an unknown "I" or "you" is the person whom the chapter follows, if the other party is
// someone else.
func (c *chapter) leadInTalk(word pattern.Capture) *scene.Name {
	turn, lead := c.TurnAt(word.Start), c.Viewpoint().Person
	other := map[string]*scene.Name{"speaker": turn.Hearer, "hearer": turn.Speaker}[word.Tag]
	if other == nil || scene.SamePerson(other, lead) {
		return nil
	}
	return lead
}
