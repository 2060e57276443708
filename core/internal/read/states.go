package read

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
)

// LossOf returns what a condition means, or "" if it is no loss that the rules know.
func LossOf(condition string, book lang.Code) claim.Loss {
	rules := rulesOf(condition, book)
	if fates, whole := rules.Tags("fate", condition); whole && len(fates) == 1 {
		return claim.Loss(fates[0])
	}
	ailments, whole := rules.Tags("ailment", condition)
	faculties, _ := rules.Tags("faculty", condition)
	switch {
	case len(faculties) == 1 && len(ailments) > 0:
		return claim.Loss(faculties[0])
	case len(ailments) == 1 && ailments[0] != "limb" && whole:
		return claim.Loss(ailments[0])
	}
	return ""
}

// subject returns whom a match is about, or nil. It cannot be other.
func (c *chapter) subject(m *scene.Match, other *scene.Name) *scene.Name {
	var name *scene.Name
	if m.A.Found() {
		name = c.Who(m, m.A, other)
	} else {
		whole := *m // a word such as "right arm" may pass for a person, and so come between a subject and its verb
		if m.V.Found() {
			whole.Cue.Start = min(m.Cue.Start, m.V.Start)
		}
		name = c.Owner(&whole, other)
	}
	if name == scene.Unnamed {
		return nil
	}
	return name
}

// addState gives a state, or its end, to whomever a match is about.
func (c *chapter) addState(found claim.Claim, m *scene.Match) {
	if name := c.subject(m, nil); name != nil && name.IsPerson() {
		found.Who, found.Strength = name.Form, max(found.Strength, c.footingOf(m, name))
		c.add(found)
	}
}

// footingOf says how surely a match points at someone.
func (c *chapter) footingOf(m *scene.Match, name *scene.Name) claim.Strength {
	switch {
	case c.Spoken(m.Cue.Start) && c.guessesSpeaker(m):
		return claim.Guessed
	case !c.Sentences[m.Sentence].Names(name):
		return claim.Resolved
	}
	return claim.Spelled
}

func (c *chapter) readArrival(i int) {
	m := &c.Matches[i]
	c.addState(claim.Claim{Kind: claim.State, Key: claim.Place, Whom: c.NameAt(m.Sentence, m.B).Form}, m)
}

// readLoss reads that someone loses a limb or a sense, or has it again.
func (c *chapter) readLoss(i int) {
	m := &c.Matches[i]
	faculty := cmp.Or(m.V.Tag, m.Cue.Tag)
	found := claim.Claim{Kind: claim.State, Key: claim.Condition, Value: c.Language.Rules().Word("on_card", faculty)}
	switch {
	case m.Kind == "cured":
		found.Kind = claim.End
	case m.Kind == "fails" && !c.lasts(i):
		found.Strength = claim.Guessed // a voice is more often lost for a week than for life
	}
	c.addState(found, m)
}

// lasts reports whether the sentences around the match with that index say that a loss is for good.
func (c *chapter) lasts(i int) bool {
	return slices.ContainsFunc(c.Matches[max(0, i-scene.MostInView):min(len(c.Matches), i+scene.MostInView)],
		func(m scene.Match) bool {
			apart := m.Sentence - c.Matches[i].Sentence
			return m.Kind == "lasting" && apart >= -1 && apart < aftermath
		})
}

// readUse reads that someone uses a limb or a sense.
func (c *chapter) readUse(i int) {
	m := &c.Matches[i]
	if name := c.subject(m, nil); name != nil && name.IsPerson() {
		c.add(claim.Claim{Kind: claim.Use, Who: name.Form, Value: m.Cue.Tag})
	}
}

// voices lists who is shown to speak in the narrated present, and where she first does.
func (c *chapter) voices() (uses []claim.Claim) {
	seen, i := map[*scene.Name]bool{}, 0
	for _, t := range c.Turns() {
		for i+1 < len(c.Sentences) && c.Sentences[i].End <= t.Start {
			i++
		}
		if t.Tagged && t.Speaker != nil && !seen[t.Speaker] && !c.StanceAt(i, t.Start).Has(elsewhen) {
			seen[t.Speaker] = true
			uses = append(uses, claim.Claim{
				Kind: claim.Use, Who: t.Speaker.Form, Value: claim.Voice, Span: c.Sentences[i].Span,
			})
		}
	}
	return uses
}
