package extract

import (
	"slices"

	"mnemograph/core/internal/lang"
)

// sceneReach, in bytes, is how near a word such as "her brother" the one it means must be named.
const sceneReach = 900

// familyTie reads a word for kin that lacks one of its two people, or both. They
// are taken from the scene, if it holds just two who share a family name.
func (f *facts) familyTie(i int) (Relation, bool) {
	c := &f.claims[i]
	if !slices.Contains([]string{"role", "has", "calls", "title", "kin"}, c.Kind) || f.frameOf(c)&(dream|unreal) != 0 {
		return Relation{}, false
	}
	role := parseRole(c.Cue.Tag)
	if !sharesName(role) || f.language == lang.English && lang.PluralKin.Has(f.relationType(c)) {
		return Relation{}, false
	}
	var relative, owner *Name
	switch c.Kind {
	case "role":
		relative = f.who(c, c.A, nil)
		if c.B.Found() && (c.B.Tag == "" || f.party(c, c.B, relative) != nil) {
			return Relation{}, false
		}
	case "has":
		owner = f.party(c, c.B, nil)
	case "calls", "title":
		if relative, owner = f.addressed(c); owner != nil {
			relative = nil
		}
	case "kin":
		owner = f.unsaidOwner(c, nil)
	}
	switch {
	case relative != nil:
		owner = f.onlyRelative(c, relative)
	case owner != nil && owner != unnamed:
		relative = f.onlyRelative(c, owner)
	}
	if (relative == nil || owner == nil || !f.fits(relative, role)) && (c.Kind == "kin" || owner == nil && relative == nil) {
		relative, owner = f.pairByGender(c, role.Gender)
	}
	if relative == nil || owner == nil || owner == unnamed || !f.fits(relative, role) {
		return Relation{}, false
	}
	return Relation{From: relative.Form, To: owner.Form, Type: f.relationType(c), Unsure: true, Footing: Implied}, true
}

// sharesName reports whether kin of that kind often have one family name.
func sharesName(role Role) bool {
	return role.Side != "maternal" && !role.Step && !role.Former && !role.Pair &&
		slices.Contains([]string{"parent", "child", "sibling", "grandparent", "grandchild", "spouse", "uncle", "nephew", "cousin"}, role.Kind)
}

// areStrangers reports whether two family names make a tie unlikely. Chinese
// women keep theirs, so there a mother's differs and a sister's does not.
func (f *facts) areStrangers(relative, owner *Name, role Role) bool {
	shares := role.Kind == "parent"
	if f.language == lang.Chinese {
		shares = role.Kind == "sibling" || shares && role.Gender != lang.Female || role.Kind == "child" && f.castGender(owner) != lang.Female
	}
	return shares && !role.Step && relative.Family != "" && owner.Family != "" && relative.Family != owner.Family
}

func (f *facts) fits(person *Name, role Role) bool {
	return role.Gender == "" || f.castGender(person) == "" || f.castGender(person) == role.Gender
}

// inScene lists the people with a family name who are named around a claim, each once.
func (f *facts) inScene(c *claim) (people []*Name) {
	at := f.peopleBefore(c.Cue.Start)
	from, to := max(f.peopleBefore(c.Cue.Start-sceneReach), at-2*mostInView), min(f.peopleBefore(c.Cue.End+sceneReach), at+2*mostInView)
	for _, r := range f.people[from:to] {
		if r.name != nil && r.name.Family != "" && !slices.ContainsFunc(people, func(n *Name) bool { return n.Bearer == r.name.Bearer }) {
			people = append(people, r.name)
		}
	}
	return people
}

// onlyRelative returns the one other person in the scene with someone's family name, or nil.
func (f *facts) onlyRelative(c *claim, person *Name) *Name {
	if person.Family == "" {
		return nil
	}
	family := slices.DeleteFunc(f.inScene(c), func(n *Name) bool { return n.Family != person.Family || n.Bearer == person.Bearer })
	if len(family) != 1 {
		return nil
	}
	return family[0]
}

// pairByGender returns the scene's only two of one family, if just the first is of that gender.
func (f *facts) pairByGender(c *claim, gender lang.Gender) (relative, owner *Name) {
	if gender == "" {
		return nil, nil
	}
	people := f.inScene(c)
	for i, a := range people {
		for _, b := range people[:i] {
			if a.Family != b.Family {
				continue
			}
			if owner != nil {
				return nil, nil
			}
			relative, owner = a, b
		}
	}
	if owner == nil {
		return nil, nil
	}
	switch first, second := f.castGender(relative), f.castGender(owner); {
	case first == second:
		return nil, nil
	case second == gender, first != "" && first != gender:
		return owner, relative
	}
	return relative, owner
}
