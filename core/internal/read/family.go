package read

import (
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
)

// sceneReach, in bytes, is how near a word such as "her brother" the one it means must be named.
const sceneReach = 900

// familyTie reads a word for kin that lacks one of its two people, or both. They
// are taken from the scene, if it holds just two who share a family name.
func (c *chapter) familyTie(m *scene.Match) (relative, owner *scene.Name) {
	role := claim.ParseRole(m.Cue.Tag)
	if !slices.Contains([]string{"role", "has", "calls", "title", "kin"}, m.Kind) || !sharesName(role) || role.Plural {
		return nil, nil
	}
	switch m.Kind {
	case "role":
		relative = c.Who(m, m.A, nil)
		if m.B.Found() && (m.B.Tag == "" || c.party(m, m.B, relative) != nil) {
			return nil, nil
		}
	case "has":
		owner = c.party(m, m.B, nil)
	case "calls", "title":
		if relative, owner = c.addressed(m); owner != nil {
			relative = nil
		}
	case "kin":
		owner = c.unsaidOwner(m, nil)
	}
	switch {
	case relative != nil:
		owner = c.onlyRelative(m, relative)
	case owner != nil && owner != scene.Unnamed:
		relative = c.onlyRelative(m, owner)
	}
	if (relative == nil || owner == nil || !c.fits(relative, role)) && (m.Kind == "kin" || owner == nil && relative == nil) {
		relative, owner = c.pairByGender(m, role.Gender)
	}
	if relative == nil || owner == nil || owner == scene.Unnamed || !c.fits(relative, role) {
		return nil, nil
	}
	return relative, owner
}

// sharesName reports whether kin of that kind often have one family name.
func sharesName(role claim.Role) bool {
	return role.Side != "maternal" && !role.Step && !role.Former && !role.Pair &&
		slices.Contains([]string{"parent", "child", "sibling", "grandparent", "grandchild", "spouse", "uncle", "nephew", "cousin"}, role.Kind)
}

// areStrangers reports whether two family names make a tie unlikely. Chinese
// women keep theirs, so there a mother's differs and a sister's does not.
func (c *chapter) areStrangers(relative, owner *scene.Name, role claim.Role) bool {
	shares := role.Kind == "parent"
	if c.Language.WivesKeepSurname {
		shares = role.Kind == "sibling" || shares && role.Gender != lang.Female || role.Kind == "child" && c.CastGender(owner) != lang.Female
	}
	return shares && !role.Step && relative.Family != "" && owner.Family != "" && relative.Family != owner.Family
}

func (c *chapter) fits(person *scene.Name, role claim.Role) bool {
	return role.Gender == "" || c.CastGender(person) == "" || c.CastGender(person) == role.Gender
}

// inScene lists the people with a family name who are named around a match, each once.
func (c *chapter) inScene(m *scene.Match) (people []*scene.Name) {
	at := c.PeopleBefore(m.Cue.Start)
	from, to := max(c.PeopleBefore(m.Cue.Start-sceneReach), at-2*scene.MostInView), min(c.PeopleBefore(m.Cue.End+sceneReach), at+2*scene.MostInView)
	for _, r := range c.People[from:to] {
		if r.Name != nil && r.Name.Family != "" && !slices.ContainsFunc(people, func(n *scene.Name) bool { return n.Bearer == r.Name.Bearer }) {
			people = append(people, r.Name)
		}
	}
	return people
}

// onlyRelative returns the one other person in the scene with someone's family name, or nil.
func (c *chapter) onlyRelative(m *scene.Match, person *scene.Name) *scene.Name {
	if person.Family == "" {
		return nil
	}
	family := slices.DeleteFunc(c.inScene(m), func(n *scene.Name) bool { return n.Family != person.Family || n.Bearer == person.Bearer })
	if len(family) != 1 {
		return nil
	}
	return family[0]
}

// pairByGender returns the scene's only two of one family, if just the first is of that gender.
func (c *chapter) pairByGender(m *scene.Match, gender lang.Gender) (relative, owner *scene.Name) {
	if gender == "" {
		return nil, nil
	}
	people := c.inScene(m)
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
	switch first, second := c.CastGender(relative), c.CastGender(owner); {
	case first == second:
		return nil, nil
	case second == gender, first != "" && first != gender:
		return owner, relative
	}
	return relative, owner
}
