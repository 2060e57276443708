package read

import (
	"cmp"
	"strconv"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/read/scene"
)

// addTrait gives a trait to whomever a match is about.
func (c *chapter) addTrait(found claim.Claim, whose *scene.Match) {
	name, isPortrait := c.bearer(whose), false
	if name == nil && !whose.A.Found() && c.Language.DropsSubjects && found.Key != claim.Status {
		name, isPortrait = c.portrayed(whose), true
	}
	if found.Value == "" || name == nil || name == scene.Unnamed {
		return
	}
	if (name == scene.Narrator || whose.A.Tag == "speaker" && !c.Language.Spaced) && found.Key == claim.Status &&
		found.Value == c.Language.Dead {
		return // whoever says "I was killed" has come back
	}
	found.Kind, found.Who = claim.Trait, name.Form
	if isPortrait {
		found.Strength = max(found.Strength, claim.Resolved)
	} else {
		found.Strength = max(found.Strength, c.pointsTo(name, whose))
	}
	drifts := found.Strength == claim.Resolved && c.stance.Has(claim.Remembered) // a memory is of someone else as often
	if c.guessesSpeaker(c.match) || drifts && found.Key != claim.Status {
		found.Strength = claim.Guessed
	}
	if gender := lang.Gender(whose.A.Tag); gender == lang.Male || gender == lang.Female {
		found.Pronoun = gender
	}
	c.add(found)
}

// pointsTo says how surely a match is about the person taken for it. A pronoun drifts
// as it goes on from the name, and is soon another's if another who fits it is about.
func (c *chapter) pointsTo(name *scene.Name, m *scene.Match) claim.Strength {
	const fewSentences = 2
	last := -1                      // the latest sentence, up to the cue, that names her
	rival, eclipsed := false, false // another who fits is about; one has come up since her name
	end := c.PeopleBefore(max(m.Cue.End, m.A.End))
	for _, r := range c.People[max(0, end-2*scene.MostInView):end] {
		fits := c.GenderOf(r) != "" && c.GenderOf(r) == lang.Gender(m.A.Tag) && r.Start < m.A.Start
		switch {
		case scene.SamePerson(r.Name, name):
			last, eclipsed = r.Sentence, false
		case r.Pronoun, r.Part&scene.Tells != 0: // nobody is both "I" and "she"
		case r.Name == nil:
			eclipsed = eclipsed || fits
		case fits && !r.Spoken && last >= 0 && r.Sentence > last:
			eclipsed = true
		case c.CastGender(r.Name) == "" || c.CastGender(r.Name) == c.CastGender(name):
			rival = true
		}
	}
	switch {
	case eclipsed:
		return claim.Guessed
	case last == m.Sentence:
		return claim.Spelled
	case m.A.Tag == "speaker" || !rival || last >= 0 && m.Sentence-last <= fewSentences:
		return claim.Resolved
	}
	return claim.Guessed
}

func (c *chapter) bearer(m *scene.Match) *scene.Name {
	if !m.A.Found() {
		var killer *scene.Name
		if m.B.Found() {
			killer = c.NameAt(m.Sentence, m.B)
		}
		return c.Owner(m, killer)
	}
	var mourner *scene.Name // nobody buries her own body
	if i := c.PeopleBefore(m.Clause.Start); (m.Kind == "death" || m.Kind == "fades" || m.Kind == "falls") &&
		i < len(c.People) && c.People[i].Start < m.A.Start && c.People[i].Part&scene.Subject != 0 {
		mourner = c.Antecedent(i, nil)
	}
	return c.Who(m, m.A, mourner)
}

// readTrait reads a trait whose value is the text's own words.
func (c *chapter) readTrait(i int) {
	m := &c.Matches[i]
	found := claim.Claim{Key: m.Kind, Value: strings.ToLower(cmp.Or(c.Words(m.V), c.Words(m.Cue)))}
	switch m.Kind {
	case claim.Birthplace, claim.Hometown, claim.Scar:
		found.Value = c.Words(m.V)
	case claim.Occupation:
		if m.Cue.Tag == "ending" { // as 士 is
			found.Value += c.Words(m.Cue)
		}
	case "epithet":
		c.stance &= claim.Spoken // it is said of her as she is, even in a dream
		fallthrough
	case "quality":
		if found.Key = m.Cue.Tag; c.stance.Has(claim.Spoken) {
			found.Strength = claim.Guessed // one character's opinion
		}
	case "repute":
		found.Key, found.Value, _ = strings.Cut(strings.ReplaceAll(m.Cue.Tag, "_", "-"), ".")
		found.Strength = claim.Guessed // one kindness does not make her kind
	case claim.OnlyChild:
		found.Value = c.Language.Yes
	case "ranks":
		found.Key, found.Value = claim.OnlyChild, c.Language.No
	}
	if (m.Kind == claim.Scar || m.Kind == claim.Handedness) && c.mirrored(i) {
		found.Stance = claim.Doubted
	}
	c.addTrait(found, m)
}

func (c *chapter) readAge(i int) {
	m := &c.Matches[i]
	key, number := m.Kind, m.V
	if m.Kind == "aged" { // a bare number, which starts with the cue
		key, number.Start, number.End = claim.Age, m.Cue.Start, max(m.Cue.End, m.V.End)
	}
	c.addTrait(claim.Claim{Key: key, Value: c.number(number)}, m)
}

// number returns in digits what a capture says, or "" if that is no one number.
func (c *chapter) number(words pattern.Capture) string {
	if n := numberIn(c.Words(words)); n > 0 {
		return strconv.Itoa(n)
	}
	return ""
}
