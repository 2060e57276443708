package read

import (
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/read/scene"
)

// aftermath is how many sentences after a blow or a fall may show that it was fatal.
const aftermath = 3

// readFate reads a death, or that someone is alive after all.
func (c *chapter) readFate(i int) {
	m := &c.Matches[i]
	halfTold := m.Kind == "fades" || m.Kind == "falls"
	implied := halfTold || !m.A.Found()
	if halfTold && !c.provesFatal(i) || implied && c.goesOn(m) {
		return
	}
	if m.A.Found() && c.NameAt(m.Sentence, m.A) == nil && c.followsLateNamesake(i) {
		return
	}
	found := claim.Claim{Key: claim.Status, Value: c.Language.Dead}
	if m.Kind == "alive" {
		found.Value = c.Language.Alive
	}
	if implied {
		found.Strength = claim.Resolved
	}
	if m.Kind == "late" && c.mayBeNamesake(m) {
		found.Strength = claim.Guessed
	}
	c.addTrait(found, m)
}

// provesFatal reports whether the narration near the match with that index
// shows that someone has died, and does not say that it is someone else.
func (c *chapter) provesFatal(i int) (fatal bool) {
	m := &c.Matches[i]
	for j := max(0, i-scene.MostInView); j < min(len(c.Matches), i+2*scene.MostInView); j++ {
		sign := &c.Matches[j]
		apart := sign.Sentence - m.Sentence
		if j == i || apart < -1 || apart > aftermath || c.Spoken(sign.Cue.Start) {
			continue
		}
		switch sign.Kind {
		case "fades", "falls":
			if j > i && sign.A.Found() && c.NameAt(sign.Sentence, sign.A) != nil &&
				!scene.SamePerson(c.bearer(sign), c.bearer(m)) {
				return fatal // what follows is about her
			}
		case "death":
			if dead := c.bearer(sign); dead != nil && dead != scene.Unnamed {
				return false
			}
			fallthrough
		case "lifeless":
			fatal = fatal || (m.Kind == "fades" || j > i && apart < aftermath) && !c.Stance(sign).Has(claim.Unasserted)
		case "mourning":
			fatal = fatal || m.Kind == "fades" && !c.Stance(sign).Has(claim.Unasserted)
		}
	}
	return fatal
}

// goesOn reports whether the one who fell speaks or acts later in the chapter.
func (c *chapter) goesOn(m *scene.Match) bool {
	name := c.bearer(m)
	for _, r := range c.People[c.PeopleBefore(c.Sentences[m.Sentence].End):] {
		if scene.SamePerson(r.Name, name) && c.ActsNow(r) {
			return true
		}
	}
	return false
}

// followsLateNamesake spots the "his widow" after "the late Mr. Lane", which is no second proof, nor a surer one.
func (c *chapter) followsLateNamesake(i int) (follows bool) {
	m := &c.Matches[i]
	for late := range c.beside(i, "late") {
		if late.Cue.Start < m.Cue.Start && c.mayBeNamesake(late) {
			follows = scene.SamePerson(c.bearer(late), c.bearer(m))
		}
	}
	return follows
}

// mayBeNamesake spots "the late Mr. Lane", whose son is now Mr. Lane.
func (c *chapter) mayBeNamesake(m *scene.Match) bool {
	name := c.Words(m.A)
	return len(language.NameWords(name)) == 2 && len(c.Language.Parts(name)) == 1 || c.goesOn(m)
}
