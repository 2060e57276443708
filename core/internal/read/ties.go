package read

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/read/scene"
)

// readTie reads that one person is something to another.
func (c *chapter) readTie(i int) {
	m := &c.Matches[i]
	from, to, strength := c.tieEnds(m)
	switch {
	case from == nil || from == scene.Unnamed:
	case to == nil && m.Kind == "role":
		c.addTie(claim.Claim{Kind: claim.Relative, Who: from.Form, Near: c.nearForms(m, from)})
	case to == nil || to != scene.Unnamed && scene.SamePerson(from, to) || c.isMisread(m, from, to):
	case slices.Contains(c.Language.SwornToo, c.tieWord(m)) && c.areStrangers(from, to, claim.ParseRole(m.Cue.Tag)):
		c.addTie(claim.Claim{Kind: claim.Tie, Who: from.Form, Whom: to.Form, Key: "sworn", Strength: strength})
	default:
		c.addTie(claim.Claim{Kind: claim.Tie, Who: from.Form, Whom: to.Form, Strength: strength})
	}
}

func (c *chapter) tieEnds(m *scene.Match) (from, to *scene.Name, strength claim.Strength) {
	switch m.Kind {
	case "also":
		if from, to = c.presented(m); from != nil && to != nil {
			return from, to, claim.Resolved
		}
		if !m.B.Found() {
			to = c.Viewpoint().Person
			return c.carriedSubject(m, to), to, c.ownFooting(to)
		}
		to = c.Who(m, m.B, nil)
		return c.carriedSubject(m, to), to, claim.Guessed
	case "we":
		return c.we(m)
	case "they":
		from, to = c.couple(m)
		return from, to, claim.Guessed
	}
	if from, to = c.ends(m); from != nil && to != nil && !c.guessesSpeaker(m) {
		return from, to, c.footing(m, from, to)
	}
	if from == nil && m.A.Found() {
		from, _ = c.likeliest(m, m.A, c.NameAt(m.Sentence, m.B))
	}
	if to == nil && m.B.Found() {
		to, _ = c.likeliest(m, m.B, from)
	}
	return from, to, claim.Guessed
}

// addTie records a claim whose word is the cue of the match in hand. Any Key that it has grades the cue, as V does.
func (c *chapter) addTie(found claim.Claim) {
	m := c.match
	found.Key, found.Value = strings.Trim(cmp.Or(found.Key, m.V.Tag)+"."+m.Cue.Tag, "."), c.tieWord(m)
	if claim.ParseRole(found.Key).Loose {
		found.Strength = min(found.Strength+1, claim.Guessed)
	}
	if c.stance.Has(claim.Imagined) || found.Kind == claim.Regard && c.stance.Has(claim.Hedged) {
		found.Strength = claim.Guessed
	}
	c.add(found)
}

// readEach reads a list, as of children: everyone named from A on, or else after the cue, is that to B.
func (c *chapter) readEach(i int) {
	m := &c.Matches[i]
	owner, strength := c.ownerOf(m)
	if owner == nil {
		return
	}
	start := m.Cue.End
	if m.A.Found() {
		start = m.A.Start
	}
	for _, name := range c.listed(m.Sentence, start) {
		if !scene.SamePerson(name, owner) {
			c.addTie(claim.Claim{Kind: claim.Tie, Who: name.Form, Whom: owner.Form, Strength: strength})
		}
	}
}

// readAll reads a ceremony or a word that binds everyone in a list, which starts at A, to all the others.
func (c *chapter) readAll(i int) {
	m := &c.Matches[i]
	names := c.listed(m.Sentence, m.A.Start)
	for j, to := range names {
		for _, from := range names[:j] {
			c.addTie(claim.Claim{Kind: claim.Tie, Who: from.Form, Whom: to.Form})
		}
	}
}

// listed returns the people who are named close on one another's heels, from a byte offset on.
func (c *chapter) listed(sentence, offset int) (names []*scene.Name) {
	const widestGap = len("；第二个名叫")
	for _, m := range c.Sentences[sentence].Mentions {
		if m.Start < offset || !m.IsPerson() {
			continue
		}
		if m.Start-offset > widestGap || len(names) == scene.MostInView || c.match.Kind == "each" && c.ownsAt(m.Start) {
			break
		}
		if offset = m.End; !slices.ContainsFunc(names, func(n *scene.Name) bool { return scene.SamePerson(n, m.Name) }) {
			names = append(names, m.Name)
		}
	}
	return names
}

// ownsAt reports whether the name at a byte offset is a possessive, and so no item of a list.
func (c *chapter) ownsAt(offset int) bool {
	i := c.PeopleBefore(offset)
	return i < len(c.People) && c.People[i].Part&scene.Owns != 0
}

// isMisread reports whether the wrong gender or family gives away a link that
// the text does not spell out. One that it does may be the author's own slip.
func (c *chapter) isMisread(m *scene.Match, from, to *scene.Name) bool {
	role := claim.ParseRole(m.Cue.Tag)
	if slices.Contains(c.Language.HusbandsOnly, c.tieWord(m)) && c.CastGender(to) == lang.Female {
		return true
	}
	if !m.B.Found() && c.areForeignKin(m, from, to) && !c.isSoleSubject(m, to) {
		return true
	}
	if m.Kind == "is" {
		mayBeOthers := role.Pair && m.B.End == m.Cue.Start // 甲与乙父子 is often 甲, with 乙 and his son
		return !m.A.Found() && !c.fits(from, role) || mayBeOthers && c.areStrangers(from, to, role)
	}
	if c.Language.Spaced && role.Gender == lang.Female && m.A.Start > m.Cue.Start &&
		strings.HasSuffix(from.Bearer, " "+from.Form) {
		return true // "my aunt Gray" is a married woman, whoever goes by Gray
	}
	isLoose := !m.A.Found() || !m.Clause.Holds(m.A.Start) || c.Language.Spaced && m.B.Tag != ""
	return isLoose && !c.fits(from, role) || !c.names(m, to) && !m.V.Found() && c.areStrangers(from, to, role)
}

// areForeignKin reports whether a match's word for kin would join two whose names are of different peoples.
func (c *chapter) areForeignKin(m *scene.Match, a, b *scene.Name) bool {
	return c.Language.AreForeign != nil && c.Language.AreForeign(a.Form, b.Form) && claim.ParseRole(m.Cue.Tag).Kind.IsKin()
}

// names reports whether a match names its B, or its sentence does in narration.
func (c *chapter) names(m *scene.Match, person *scene.Name) bool {
	return (m.B.Found() && m.B.Tag == "" || !c.Spoken(m.Cue.Start)) &&
		slices.ContainsFunc(c.Sentences[m.Sentence].Mentions, func(m scene.Mention) bool { return m.Name == person })
}

// pointsToOwner reports whether a match's sentence names someone before its cue, or names nobody else but its A.
func (c *chapter) pointsToOwner(m *scene.Match, person *scene.Name) bool {
	mentions := c.Sentences[m.Sentence].Mentions
	return slices.ContainsFunc(mentions, func(named scene.Mention) bool {
		return named.Name == person && (named.Start < m.Cue.Start || len(mentions) == 2)
	})
}

// isSoleSubject reports whether a narrated sentence opens with someone as its subject, and names only one other.
func (c *chapter) isSoleSubject(m *scene.Match, person *scene.Name) bool {
	s := c.Sentences[m.Sentence]
	first := c.People[min(c.PeopleBefore(s.Start), len(c.People)-1)]
	return len(s.Mentions) == 2 && first.Name == person && first.Part&scene.Subject != 0 && !first.Spoken &&
		first.Start < m.Cue.Start && c.PeopleBefore(m.Cue.Start) == c.PeopleBefore(s.Start)+1
}

// footing tells a sentence that holds both people from one that leans on others.
func (c *chapter) footing(m *scene.Match, from, to *scene.Name) claim.Strength {
	holds := func(end pattern.Capture, name *scene.Name) bool {
		switch {
		case !end.Found(), end.Tag == "hearer":
			return false
		case end.Tag == "speaker":
			mayBeCalled := strings.HasPrefix(c.Text[m.Cue.End:], ",") // "Forgive my friend, Ann."
			return !c.Spoken(end.Start) || c.TurnAt(end.Start).Tagged && c.IsBrief(end.Start) && !mayBeCalled
		}
		return slices.ContainsFunc(c.Sentences[m.Sentence].Mentions, func(m scene.Mention) bool {
			return m.Name == name && m.Start <= end.Start
		})
	}
	if c.OneGender && lang.Gender(m.B.Tag) == lang.Male {
		return claim.Guessed
	}
	if !m.B.Found() && c.followed(m, from) == to {
		return claim.Resolved
	}
	isNamesake := to.Family != "" && to.Family == from.Family
	if c.Language.VerbLast && !m.B.Found() && !c.Spoken(m.Cue.Start) && !isNamesake && to != scene.Unnamed {
		if strength, isSettled := c.bareFooting(m, from, to); isSettled {
			return strength
		}
	}
	if !m.B.Found() && !c.Spoken(m.Cue.Start) && !c.pointsToOwner(m, to) && !isNamesake && to != scene.Unnamed {
		return c.ownFooting(to) // 兄の恭平 may be the brother of anyone about
	}
	if holds(m.A, from) && (holds(m.B, to) || !m.B.Found() && c.isSoleSubject(m, to)) {
		return claim.Spelled
	}
	return claim.Resolved
}

// ownFooting says how surely a relative whose owner goes unsaid is that person's. One who says "I" need not say "my".
func (c *chapter) ownFooting(owner *scene.Name) claim.Strength {
	if view := c.Viewpoint(); view.FirstPerson && view.Person == owner {
		return claim.Resolved
	}
	return claim.Guessed
}

// tieWord is the cue as the text spells it, after any word that grades it.
func (c *chapter) tieWord(m *scene.Match) string {
	if c.Language.Spaced {
		return strings.ToLower(strings.TrimSpace(c.Words(m.V) + " " + c.Words(m.Cue)))
	}
	return c.Words(m.V) + strings.TrimLeft(c.Words(m.Cue), c.Language.KinPrefixes)
}

// areStrangers reports whether two family names make a tie unlikely. Chinese
// women keep theirs, so there a mother's differs and a sister's does not.
func (c *chapter) areStrangers(relative, owner *scene.Name, role claim.Role) bool {
	shares := role.Kind == "parent"
	if c.Language.WivesKeepSurname {
		shares = role.Kind == "sibling" || shares && role.Gender != lang.Female ||
			role.Kind == "child" && c.CastGender(owner) != lang.Female
	}
	return shares && !role.Step && relative.Family != "" && owner.Family != "" && relative.Family != owner.Family
}

func (c *chapter) fits(person *scene.Name, role claim.Role) bool {
	return role.Gender == "" || c.CastGender(person) == "" || c.CastGender(person) == role.Gender
}
