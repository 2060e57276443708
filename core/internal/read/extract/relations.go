package extract

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/pattern"
)

// relations lists the relations that the chapter states or implies, each once.
func (f *facts) relations() []Relation {
	var relations []Relation
	seen := map[Relation]bool{}
	for i := range f.claims {
		r, ok := f.relation(i)
		if !ok {
			r, ok = f.familyTie(i)
		}
		if !ok || seen[r] {
			continue
		}
		seen[r] = true
		r.Quote = f.sentences[f.claims[i].sentence].Span
		relations = append(relations, r)
	}
	return relations
}

func (f *facts) relation(i int) (Relation, bool) {
	c := &f.claims[i]
	var from, to *Name
	guess := true
	switch c.Kind {
	case "is", "role":
		from, to = f.ends(c)
		guess = false
	case "also":
		to = f.party(c, c.B, nil)
		from = f.carriedSubject(c, to)
	case "we":
		t := f.turnAt(c.Cue.Start)
		from, to = t.speaker, t.hearer
	case "they":
		from, to = f.couple(c)
	case "title", "calls":
		if c.Kind == "title" || parseRole(c.Cue.Tag).Kind == "parent" {
			from, to = f.addressed(c)
		}
	case "has", "with":
		if from = f.calledNext(c); from == nil || c.Kind == "with" {
			from = f.introducedNext(c)
		} else {
			guess = false
		}
		if from != nil {
			to = f.party(c, c.B, from)
		}
	}
	if from == nil || to == nil || from == unnamed || to != unnamed && samePerson(from, to) {
		return Relation{}, false
	}
	if slices.Contains([]string{"is", "also", "we", "they"}, c.Kind) && !f.asserted(i) || f.isMisread(c, from, to) {
		return Relation{}, false
	}
	unsure := guess || f.unsure(c) || f.frameOf(c)&(dream|unreal) != 0
	return Relation{From: from.Form, To: to.Form, Type: f.relationType(c), Unsure: unsure, Footing: f.footing(c, from, to)}, true
}

// isMisread reports whether the wrong gender or family gives away a link that
// the text does not spell out. One that it does may be the author's own slip.
func (f *facts) isMisread(c *claim, from, to *Name) bool {
	role := parseRole(c.Cue.Tag)
	if c.Kind == "is" {
		mayBeOthers := role.Pair && c.B.End == c.Cue.Start // 甲与乙父子 is often 甲, with 乙 and his son
		return !c.A.Found() && !f.fits(from, role) || mayBeOthers && f.areStrangers(from, to, role)
	}
	// "My aunt Gray" is not the man who goes by Gray.
	isLoose := !c.A.Found() || !c.Clause.Holds(c.A.Start) || f.language == lang.English && c.B.Tag != ""
	return isLoose && !f.fits(from, role) || !f.names(c, to) && !c.V.Found() && f.areStrangers(from, to, role)
}

// names reports whether a claim names its B, or its sentence does in narration.
func (f *facts) names(c *claim, person *Name) bool {
	return (c.B.Found() && c.B.Tag == "" || !f.spoken(c.Cue.Start)) && slices.ContainsFunc(f.sentences[c.sentence].mentions, func(m Mention) bool { return m.Name == person })
}

// footing tells a sentence that holds both people from one that leans on others.
func (f *facts) footing(c *claim, from, to *Name) Footing {
	holds := func(end pattern.Capture, name *Name) bool {
		switch {
		case !end.Found(), end.Tag == "hearer":
			return false
		case end.Tag == "speaker":
			mayBeCalled := strings.HasPrefix(f.text[c.Cue.End:], ",") // "Forgive my friend, Ann."
			return f.turnAt(end.Start).tagged && f.isBrief(end.Start) && !mayBeCalled
		}
		return slices.ContainsFunc(f.sentences[c.sentence].mentions, func(m Mention) bool { return m.Name == name && m.Start <= end.Start })
	}
	if holds(c.A, from) && holds(c.B, to) {
		return Spelled
	}
	return Resolved
}

// relationType is the cue as the text spells it, after any word that grades it.
func (f *facts) relationType(c *claim) string {
	if f.language == lang.English {
		return strings.ToLower(strings.TrimSpace(f.words(c.V) + " " + f.words(c.Cue)))
	}
	return f.words(c.V) + strings.TrimLeft(f.words(c.Cue), lang.KinPrefixes)
}
