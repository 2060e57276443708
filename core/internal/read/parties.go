package read

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/read/scene"
)

// ends resolves a named end first, since a pronoun at the other is someone else.
func (c *chapter) ends(m *scene.Match) (from, to *scene.Name) {
	if m.B.Found() {
		to = c.NameAt(m.Sentence, m.B)
	}
	if m.A.Found() {
		from = c.Who(m, m.A, to)
	} else if from = c.Owner(m, to); from == nil {
		from = c.TurnAt(m.Cue.Start).Speaker
	}
	switch {
	case to != nil || from == nil:
	case m.B.Found():
		if to = c.Who(m, m.B, from); to == nil && m.B.Start == m.Clause.Start &&
			(m.B.Tag == string(lang.Male) || m.B.Tag == string(lang.Female)) {
			to = c.lastDescribed(m, m.B.Start)
		}
	default:
		to = c.unsaidOwner(m, from)
	}
	return from, to
}

// evenOdds is how likely a speaker or a hearer must be to be worth a guess.
const evenOdds = 0.5

// likeliest is Who, with a guess where that has none.
func (c *chapter) likeliest(m *scene.Match, word pattern.Capture, other *scene.Name) (*scene.Name, claim.Strength) {
	switch name := c.Who(m, word, other); {
	case name == nil && word.Tag == "speaker":
		return c.TurnAt(word.Start).LikelySpeaker.Above(evenOdds), claim.Guessed
	case name == nil && word.Tag == "hearer":
		return c.TurnAt(word.Start).LikelyHearer.Above(evenOdds), claim.Guessed
	case name == nil || name == scene.Unnamed:
		return c.Likeliest(word, other), claim.Guessed
	case word.Tag == "":
		return name, claim.Spelled
	case c.guessesSpeaker(m):
		return name, claim.Guessed
	default:
		return name, claim.Resolved
	}
}

// ownerOf returns whose relative a match speaks of.
func (c *chapter) ownerOf(m *scene.Match) (*scene.Name, claim.Strength) {
	if m.B.Found() {
		owner, strength := c.likeliest(m, m.B, nil)
		if lead := c.Viewpoint().Person; owner == nil && !c.Spoken(m.B.Start) && lead != nil &&
			c.CastGender(lead) == lang.Gender(m.B.Tag) {
			return lead, claim.Guessed // a chapter may open on "her mother", and name her later
		}
		if owner == nil && c.Language.KinFollowsViewpoint {
			return c.leadInTalk(m.B), claim.Guessed
		}
		return owner, strength
	}
	if owner := c.unsaidOwner(m, nil); owner != scene.Unnamed {
		return owner, claim.Guessed
	}
	return nil, claim.Guessed
}

// unsaidOwner returns whose relative is meant where Chinese or Japanese does not
// say: the speaker's, the sentence's subject's, or that of whom the chapter follows.
func (c *chapter) unsaidOwner(m *scene.Match, relative *scene.Name) *scene.Name {
	if c.Spoken(m.Cue.Start) {
		return c.TurnAt(m.Cue.Start).Speaker
	}
	if name := c.followed(m, relative); name != nil {
		return name
	}
	if name, someone := c.Topic(m, c.PeopleBefore(m.Cue.Start), m.Sentence, relative); someone {
		return name
	}
	if namesake := c.onlyNamesake(m, relative); namesake != nil {
		return namesake
	}
	view := c.Viewpoint()
	if view.FirstPerson {
		return c.TellerAt(m.Cue.Start)
	}
	owner := c.Owner(m, relative)
	if (owner == nil || owner == scene.Unnamed) && !scene.SamePerson(view.Person, relative) {
		return cmp.Or(view.Person, owner)
	}
	return owner
}

// onlyNamesake returns the one other of someone's family who is in view of a word for kin, or nil.
func (c *chapter) onlyNamesake(m *scene.Match, person *scene.Name) *scene.Name {
	if person == nil || person.Family == "" || !claim.ParseRole(m.Cue.Tag).Kind.IsKin() {
		return nil
	}
	about := append(c.Involved(m.Sentence), c.InView(m, person)...)
	about = list.Filter(about, func(n *scene.Name) bool {
		return n.Family == person.Family && !scene.SamePerson(n, person)
	})
	if len(about) == 0 || slices.ContainsFunc(about, func(n *scene.Name) bool { return !scene.SamePerson(n, about[0]) }) {
		return nil
	}
	return about[0]
}

// carriedSubject returns whom a clause with no subject goes on about: the
// subject in force or, failing that, the only other person in the sentence before.
func (c *chapter) carriedSubject(m *scene.Match, other *scene.Name) *scene.Name {
	if name := c.Owner(m, other); name != nil || c.Spoken(m.Cue.Start) {
		return name
	}
	if named := c.lastNamed(m, 1, other); len(named) == 1 {
		return named[0]
	}
	return nil
}

// we returns who "we" are: a speaker and her hearer, or the narrator and the one other who is about.
func (c *chapter) we(m *scene.Match) (from, to *scene.Name, strength claim.Strength) {
	if !c.Spoken(m.Cue.Start) {
		teller := c.TellerAt(m.Cue.Start)
		if named := c.lastNamed(m, 2, teller); len(named) == 1 {
			to = named[0]
		}
		return teller, to, claim.Guessed
	}
	t := c.TurnAt(m.Cue.Start)
	if t.Tagged && t.LikelyHearer.Chance >= beyondDoubt {
		return t.Speaker, t.Hearer, claim.Resolved
	}
	return t.Speaker, t.Hearer, claim.Guessed
}

// couple returns who "the two of them" are, if the narration has only two in view.
func (c *chapter) couple(m *scene.Match) (from, to *scene.Name) {
	const reach = 3 // sentences
	for back := 1; back <= reach && !c.Spoken(m.Cue.Start) && !c.OpensParagraph(m.Sentence); back++ {
		if named := c.lastNamed(m, back, c.TellerAt(m.Cue.Start)); len(named) == 2 {
			return named[1], named[0]
		}
	}
	return nil, nil
}

// lastNamed lists, the latest first, the people narrated from so many sentences before a match.
func (c *chapter) lastNamed(m *scene.Match, sentences int, other *scene.Name) (named []*scene.Name) {
	end := c.PeopleBefore(m.Cue.Start)
	for i := end - 1; i >= max(0, end-scene.MostInView) && c.People[i].Sentence >= m.Sentence-sentences; i-- {
		r := c.People[i]
		isNew := !scene.SamePerson(r.Name, other) &&
			!slices.ContainsFunc(named, func(n *scene.Name) bool { return scene.SamePerson(n, r.Name) })
		if r.Name != nil && !r.Spoken && isNew {
			named = append(named, r.Name)
		}
	}
	return named
}

// calledNext returns whom a quotation opens by calling, if it comes straight
// after the match's sentence, as in: She turned to her son. "Tom, sit down."
func (c *chapter) calledNext(m *scene.Match) *scene.Name {
	next, i := m.Sentence+1, c.PeopleBefore(m.Cue.End)
	if c.Spoken(m.Cue.Start) || i == len(c.People) {
		return nil
	}
	r := c.People[i]
	if r.Part&scene.Called == 0 || r.Sentence > next ||
		c.Sentences[r.Sentence].Paragraph != c.Sentences[m.Sentence].Paragraph || c.Spoken(r.Start-len("“")-1) {
		return nil
	}
	return r.Name
}

// isPossessive reports whether a capture is a pronoun such as the "her" of "her coat".
func (c *chapter) isPossessive(word pattern.Capture) bool {
	i := c.PeopleBefore(word.Start)
	return word.Found() && c.ownsAt(word.Start) && c.People[i].Start == word.Start && c.People[i].Pronoun
}
