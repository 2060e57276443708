package read

import (
	"slices"
	"strings"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/read/scene"
)

// readTie reads that one person is something to another.
func (c *chapter) readTie(i int) {
	m := &c.Matches[i]
	from, to, strength := c.statedTie(m)
	if from == nil {
		from, to = c.familyTie(m)
		strength = implied
	}
	if from != nil {
		c.add(claim.Claim{Kind: claim.Tie, Who: from.Form, Whom: to.Form, Value: c.tieWord(m), Strength: strength})
	}
	c.readRelative(m)
}

// readRelative reads that someone has a relative who is spoken of but not named.
func (c *chapter) readRelative(m *scene.Match) {
	found := claim.Claim{Kind: claim.Relative, Value: c.tieWord(m)}
	var owner *scene.Name
	switch m.Kind {
	case "has":
		owner = c.Who(m, m.B, nil)
	case "calls":
		owner = c.TurnAt(m.Cue.Start).Speaker
	}
	if m.Kind == "calls" || c.guessesSpeaker(m) {
		found.Strength = claim.Guessed
	}
	if owner != nil && owner != scene.Unnamed && !c.stance.Has(claim.Unasserted) {
		found.Whom = owner.Form
		c.add(found)
	}
}

const implied = claim.Guessed + 1

func (c *chapter) statedTie(m *scene.Match) (from, to *scene.Name, strength claim.Strength) {
	guess := true
	switch m.Kind {
	case "is", "role":
		from, to = c.ends(m)
		guess = false
	case "also":
		to = c.party(m, m.B, nil)
		from = c.carriedSubject(m, to)
	case "we":
		t := c.TurnAt(m.Cue.Start)
		from, to = t.Speaker, t.Hearer
	case "they":
		from, to = c.couple(m)
	case "title", "calls":
		if m.Kind == "title" || claim.ParseRole(m.Cue.Tag).Kind == "parent" {
			from, to = c.addressed(m)
		}
	case "has", "with":
		if from = c.calledNext(m); from == nil || m.Kind == "with" {
			from = c.introducedNext(m)
		} else {
			guess = false
		}
		if from != nil {
			to = c.party(m, m.B, from)
		}
	}
	if from == nil || to == nil || from == scene.Unnamed || to != scene.Unnamed && scene.SamePerson(from, to) {
		return nil, nil, 0
	}
	if c.isMisread(m, from, to) {
		return nil, nil, 0
	}
	if guess || c.guessesSpeaker(m) {
		return from, to, claim.Guessed
	}
	return from, to, c.footing(m, from, to)
}

// isMisread reports whether the wrong gender or family gives away a link that
// the text does not spell out. One that it does may be the author's own slip.
func (c *chapter) isMisread(m *scene.Match, from, to *scene.Name) bool {
	role := claim.ParseRole(m.Cue.Tag)
	if m.Kind == "is" {
		mayBeOthers := role.Pair && m.B.End == m.Cue.Start // 甲与乙父子 is often 甲, with 乙 and his son
		return !m.A.Found() && !c.fits(from, role) || mayBeOthers && c.areStrangers(from, to, role)
	}
	// "My aunt Gray" is not the man who goes by Gray.
	isLoose := !m.A.Found() || !m.Clause.Holds(m.A.Start) || c.Language.Spaced && m.B.Tag != ""
	return isLoose && !c.fits(from, role) || !c.names(m, to) && !m.V.Found() && c.areStrangers(from, to, role)
}

// names reports whether a match names its B, or its sentence does in narration.
func (c *chapter) names(m *scene.Match, person *scene.Name) bool {
	return (m.B.Found() && m.B.Tag == "" || !c.Spoken(m.Cue.Start)) && slices.ContainsFunc(c.Sentences[m.Sentence].Mentions, func(m scene.Mention) bool { return m.Name == person })
}

// footing tells a sentence that holds both people from one that leans on others.
func (c *chapter) footing(m *scene.Match, from, to *scene.Name) claim.Strength {
	holds := func(end pattern.Capture, name *scene.Name) bool {
		switch {
		case !end.Found(), end.Tag == "hearer":
			return false
		case end.Tag == "speaker":
			mayBeCalled := strings.HasPrefix(c.Text[m.Cue.End:], ",") // "Forgive my friend, Ann."
			return c.TurnAt(end.Start).Tagged && c.IsBrief(end.Start) && !mayBeCalled
		}
		return slices.ContainsFunc(c.Sentences[m.Sentence].Mentions, func(m scene.Mention) bool { return m.Name == name && m.Start <= end.Start })
	}
	if holds(m.A, from) && holds(m.B, to) {
		return claim.Spelled
	}
	return claim.Resolved
}

// tieWord is the cue as the text spells it, after any word that grades it.
func (c *chapter) tieWord(m *scene.Match) string {
	if c.Language.Spaced {
		return strings.ToLower(strings.TrimSpace(c.Words(m.V) + " " + c.Words(m.Cue)))
	}
	return c.Words(m.V) + strings.TrimLeft(c.Words(m.Cue), c.Language.KinPrefixes)
}
