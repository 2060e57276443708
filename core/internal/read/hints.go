package read

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/read/scene"
)

// The claims here state no tie. Each is a hint, and only their sum over a book tells anything.

// readRelative reads that someone has a relative who is spoken of but not named.
func (c *chapter) readRelative(i int) {
	m := &c.Matches[i]
	owner, strength := c.ownerOf(m)
	if owner == nil {
		return
	}
	if c.stance.Has(claim.Unasserted) {
		strength = claim.Guessed
	}
	c.addTie(claim.Claim{Kind: claim.Relative, Whom: owner.Form, Near: c.nearForms(m, owner), Strength: strength})
	c.noteRelative(m, owner, strength == claim.Guessed && c.Spoken(m.Cue.Start))
	if named := c.namedNext(m); named != nil && !scene.SamePerson(named, owner) && !c.isMisread(m, named, owner) {
		footing := c.ownFooting(owner)
		if m.B.Found() {
			footing = max(strength, claim.Resolved)
		}
		c.addTie(claim.Claim{Kind: claim.Tie, Who: named.Form, Whom: owner.Form, Strength: footing})
	}
	if named := c.calledNext(m); m.B.Found() && m.Kind != "with" && named != nil &&
		!scene.SamePerson(named, owner) && !c.isMisread(m, named, owner) {
		c.addTie(claim.Claim{Kind: claim.Tie, Who: named.Form, Whom: owner.Form, Strength: max(strength, claim.Resolved)})
	}
}

// readAddress reads that someone is called "Mother" or the like to her face.
func (c *chapter) readAddress(i int) {
	m := &c.Matches[i]
	turn := c.TurnAt(m.Cue.Start)
	hearer, strength := turn.Hearer, claim.Guessed
	isPlain := turn.Speaker != nil
	turn.Speaker = turn.LikelySpeaker.Above(evenOdds)
	if m.A.Found() {
		hearer = c.NameAt(m.Sentence, m.A)
	}
	switch answerer := c.Answerer(m.Cue.Start); {
	case turn.Speaker == nil, !turn.Tagged && scene.SamePerson(answerer, turn.Speaker): // nobody answers herself
		return
	case hearer == nil && !isPlain: // two guesses make no evidence
		return
	case !c.Language.Spaced && !m.A.Found() && c.isDisputed(turn, answerer):
		hearer = nil
	case hearer == nil:
		if answerer != nil && !c.fits(answerer, claim.ParseRole(m.Cue.Tag)) && m.Kind != "styles" {
			answerer = nil
		}
		hearer = cmp.Or(answerer, turn.LikelyHearer.Above(evenOdds))
	case turn.Tagged && (m.A.Found() || scene.SamePerson(answerer, hearer)),
		!c.Language.Spaced && min(turn.LikelySpeaker.Chance, turn.LikelyHearer.Chance) > beyondDoubt:
		strength = claim.Resolved
	}
	if hearer == nil {
		hearer = c.onlyNamesake(m, turn.Speaker)
	}
	isIdle := strength == claim.Guessed && slices.Contains(c.Language.CousinsToo, c.tieWord(m))
	if hearer != nil && !scene.SamePerson(hearer, turn.Speaker) && !isIdle {
		found := claim.Claim{Kind: claim.Address, Who: hearer.Form, Whom: turn.Speaker.Form, Strength: strength}
		if m.Kind == "styles" { // the word is the speaker's for herself
			found.Who, found.Whom = found.Whom, found.Who
		}
		c.addTie(found)
	}
	if m.Kind == "calls" && claim.ParseRole(m.Cue.Tag).Kind != claim.Sibling {
		near := c.nearForms(m, turn.Speaker)
		c.noteRelative(m, turn.Speaker, !isPlain)
		c.addTie(claim.Claim{Kind: claim.Relative, Whom: turn.Speaker.Form, Near: near, Strength: claim.Guessed})
	}
}

// isDisputed reports whether someone other than a line's likely hearer answers it.
func (c *chapter) isDisputed(turn scene.Turn, answerer *scene.Name) bool {
	return answerer != nil && turn.Hearer != nil && turn.LikelyHearer.Chance < beyondDoubt &&
		!scene.SamePerson(answerer, turn.Hearer) && !scene.SamePerson(answerer, turn.Speaker)
}

// readRegard reads something done or felt between A and B or, if the rule finds neither, the sentence's two people.
// With B alone, it is the subject in force or the speaker who does it.
func (c *chapter) readRegard(i int) {
	m := &c.Matches[i]
	var from, to *scene.Name
	strength := claim.Guessed
	if c.isPossessive(m.B) { // he punched her ticket
		return
	}
	if m.A.Found() && m.B.Found() {
		var second claim.Strength
		from, strength = c.likeliest(m, m.A, c.NameAt(m.Sentence, m.B))
		to, second = c.likeliest(m, m.B, from)
		strength = max(strength, second)
	} else if m.B.Found() {
		to, strength = c.NameAt(m.Sentence, m.B), claim.Resolved
		if !c.Spoken(m.Cue.Start) {
			from, _ = c.Topic(m, c.PeopleBefore(m.Cue.Start), m.Sentence, to)
		} else if !c.Language.VerbLast { // Japanese speech leaves out anyone, not only "I"
			from, strength = c.TurnAt(m.Cue.Start).Speaker, claim.Guessed
		}
	} else if people := c.Involved(m.Sentence); len(people) == 2 {
		from, to = people[0], people[1]
	}
	if from != nil && from != scene.Unnamed && to != nil && !scene.SamePerson(from, to) {
		found := claim.Claim{Kind: claim.Regard, Who: from.Form, Whom: to.Form, Strength: strength}
		if m.A.Tag == "speaker" && m.B.Tag == "hearer" && !c.stance.Has(claim.Unasserted) {
			found.Stance = claim.Avowed
		}
		c.addTie(found)
	}
}

// readCouple reads "Mr. and Mrs. Gray", where the cue is the husband's title and A is the wife.
func (c *chapter) readCouple(i int) {
	m := &c.Matches[i]
	wife := c.NameAt(m.Sentence, m.A)
	title, surname := c.Language.Title(wife.Form)
	if title == language.Missus {
		husband := c.Words(m.V) + " " + surname
		c.add(claim.Claim{
			Kind: claim.Tie, Who: husband, Whom: wife.Form, Key: string(claim.Spouse), Strength: claim.Resolved,
		})
	}
}

func (c *chapter) nearForms(m *scene.Match, known *scene.Name) (forms []string) {
	for _, name := range c.InView(m, known) {
		if !c.areForeignKin(m, known, name) {
			forms = append(forms, name.Form)
		}
	}
	return forms
}
