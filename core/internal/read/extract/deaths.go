package extract

import (
	"strings"

	"mnemograph/core/internal/lang"
)

// aftermath is how many sentences after a blow or a fall may show that it was fatal.
const aftermath = 3

// fate returns the status that the claim with that index gives someone, if any.
func (f *facts) fate(i int) Trait {
	c := &f.claims[i]
	halfTold := c.Kind == "fades" || c.Kind == "falls"
	implied := halfTold || !c.A.Found()
	if !f.asserted(i) || halfTold && !f.provesFatal(i) || implied && f.goesOn(c) {
		return Trait{}
	}
	// What a character says of a death is so often untrue that only the narrator is believed.
	unsure := f.spoken(c.Cue.Start) || c.Kind == "late" && f.sharesName(c)
	return Trait{Kind: Status, Value: lang.Fate(f.language, c.Kind != "alive"), Unsure: unsure, Implied: implied}
}

// provesFatal reports whether the narration near the claim with that index
// shows that someone has died, and does not say that it is someone else.
func (f *facts) provesFatal(i int) (fatal bool) {
	c := &f.claims[i]
	for j := max(0, i-mostInView); j < min(len(f.claims), i+2*mostInView); j++ {
		sign := &f.claims[j]
		apart := sign.sentence - c.sentence
		if j == i || apart < -1 || apart > aftermath || f.spoken(sign.Cue.Start) {
			continue
		}
		switch sign.Kind {
		case "death":
			if dead := f.bearer(sign); dead != nil && dead != unnamed {
				return false
			}
			fallthrough
		case "lifeless":
			fatal = fatal || (c.Kind == "fades" || j > i && apart < aftermath) && f.asserted(j)
		case "mourning":
			fatal = fatal || c.Kind == "fades" && f.asserted(j)
		}
	}
	return fatal
}

// goesOn reports whether the one who fell speaks or acts later in the chapter.
func (f *facts) goesOn(c *claim) bool {
	name := f.bearer(c)
	for _, r := range f.people[f.peopleBefore(f.sentences[c.sentence].End):] {
		if samePerson(r.name, name) && f.actsNow(r) {
			return true
		}
	}
	return false
}

// sharesName spots "the late Mr. Lane", whose son is now Mr. Lane.
func (f *facts) sharesName(c *claim) bool {
	words := strings.Fields(strings.ToLower(f.words(c.A)))
	return len(words) == 2 && lang.IsTitle(strings.TrimSuffix(words[0], ".")) || f.goesOn(c)
}
