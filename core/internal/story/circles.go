package story

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
)

// CircleKind is what holds a circle together.
type CircleKind string

// The kinds of circle.
const (
	FamilyCircle  CircleKind = "family"
	FactionCircle CircleKind = "faction"
	Following     CircleKind = "following"
)

// Circle is a group of the cast. Each character is in one at most, and only by a tie: a surname alone joins nobody.
type Circle struct {
	Kind CircleKind
	// Head is the faction, the one who is followed, or a family's most prominent member.
	Head *Entity
	// Surname is the one that most of a family share, if they do.
	Surname string
	// Members come most prominent first. Followers serve one of them, or learn from one.
	Members, Followers []*Entity
}

// CastMap is the cast in its circles.
type CastMap struct {
	Circles []*Circle
	// Others are in no circle.
	Others []*Entity
	// Ties join those shown. Of kinship they are only the ones that a family tree needs.
	Ties []*Relation
	// Total counts the characters, with those for whom there was no room.
	Total int
}

// grouping puts people into circles, the firmest ties first.
type grouping struct {
	view     *View
	circleOf map[*Entity]*Circle
	follows  map[*Entity]bool
	surnames map[*Entity][]string // of those who have kin
}

// CastMap groups the characters, with room for that many of the most prominent.
func (v *View) CastMap(room int) CastMap {
	cast := list.Filter(v.Entities(), func(e *Entity) bool { return e.Type == Character && e.Retired == nil })
	holding := list.Filter(v.AllRelations(), func(r *Relation) bool {
		return r.Until == nil && r.From != r.To && r.From.Retired == nil && r.To.Retired == nil
	})
	p, g := v.pedigree(), grouping{v, map[*Entity]*Circle{}, map[*Entity]bool{}, map[*Entity][]string{}}
	g.findFamilies(list.Filter(v.kinLinks(), func(l Link) bool {
		return l.Relation.Until == nil && !slices.Contains(p.misfits, l.Relation)
	}))
	m, shown := CastMap{Total: len(cast)}, map[*Entity]bool{}
	cast = list.Head(cast, room)
	g.freeLoners(cast)
	g.findFactions(holding)
	g.findFollowers(holding)
	g.freeLoners(cast)
	for _, e := range cast {
		shown[e] = true
		m.add(e, g.circleOf[e], g.follows[e])
	}
	for _, c := range m.Circles {
		c.Surname = withParticles(c.Surname, c.Members)
		shown[c.Head] = shown[c.Head] || c.Kind == FactionCircle
	}
	drawn := map[string]bool{}
	for _, links := range p.links {
		for _, l := range links {
			drawn[l.Relation.ID] = true
		}
	}
	m.Ties = list.Filter(holding, func(r *Relation) bool {
		implied := r.Kind().IsKin() && r.Kind() != claim.SwornSibling && !drawn[r.ID]
		return shown[r.From] && shown[r.To] && (!implied || r.Kind() == claim.InLaw && !r.Inferred)
	})
	return m
}

// withParticles gives a surname the "de" or "van der" that one of its bearers has before it.
func withParticles(surname string, bearers []*Entity) string {
	for _, e := range bearers {
		words := strings.Fields(e.Name)
		last := slices.Index(words, surname)
		first := last
		for first > 1 && strings.IndexFunc(words[first-1], unicode.IsLower) == 0 {
			first--
		}
		if first < last {
			return strings.Join(words[first:last+1], " ")
		}
	}
	return surname
}

func (m *CastMap) add(e *Entity, c *Circle, follows bool) {
	if c == nil {
		m.Others = append(m.Others, e)
		return
	}
	if !slices.Contains(m.Circles, c) {
		m.Circles = append(m.Circles, c)
	}
	if follows {
		c.Followers = append(c.Followers, e)
	} else {
		c.Members = append(c.Members, e)
	}
}

// findFamilies first joins kin of one surname, or a few marriages would make one family of the whole book.
// Whoever is left goes with her closest kin.
func (g grouping) findFamilies(links []Link) {
	for _, l := range links {
		for _, e := range [...]*Entity{l.From, l.To} {
			if _, known := g.surnames[e]; !known {
				g.surnames[e] = g.view.person(e).Surnames
			}
		}
		for _, surname := range g.surnames[l.From] {
			if slices.Contains(g.surnames[l.To], surname) && g.canBear(l.From, surname) && g.canBear(l.To, surname) {
				g.join(l.From, l.To).Surname = surname
			}
		}
	}
	for _, l := range links {
		isClose := l.looseness() <= descents[claim.Grandparent].looseness
		if l.Bond == claim.FosterParent { // a godchild with a surname has a family of her own
			isClose = len(g.surnames[l.To]) == 0
		}
		if isClose && (g.mayJoin(l.From, l.To) || g.mayJoin(l.To, l.From)) {
			g.join(l.From, l.To)
		}
	}
}

// mayJoin keeps a lead with a surname of his own from being filed under his wife's.
func (g grouping) mayJoin(e, kin *Entity) bool {
	theirs := g.circleOf[kin]
	return g.circleOf[e] == nil && (theirs == nil || theirs.Surname == "" ||
		CompareProminence(e, theirs.Head) > 0 || len(g.surnames[e]) == 0)
}

// freeLoners takes out of her circle anyone who would be shown alone in it, unless it is a faction.
func (g grouping) freeLoners(shown []*Entity) {
	sizes := map[*Circle]int{}
	for _, e := range shown {
		sizes[g.circleOf[e]]++
	}
	maps.DeleteFunc(g.circleOf, func(_ *Entity, c *Circle) bool { return sizes[c] < 2 && c.Kind != FactionCircle })
}

// canBear keeps a woman who is known by two surnames from making one family of both.
func (g grouping) canBear(e *Entity, surname string) bool {
	return g.circleOf[e] == nil || g.circleOf[e].Surname == surname
}

func (g grouping) join(a, b *Entity) *Circle {
	kept := cmp.Or(g.circleOf[a], g.circleOf[b], &Circle{Kind: FamilyCircle, Head: a})
	for e, c := range g.circleOf {
		if c != kept && c == g.circleOf[b] && e != b {
			g.circleOf[e] = kept
			kept.Head = slices.MinFunc([]*Entity{kept.Head, e}, CompareProminence)
		}
	}
	g.circleOf[a], g.circleOf[b] = kept, kept
	kept.Head = slices.MinFunc([]*Entity{kept.Head, a, b}, CompareProminence)
	return kept
}

func (g grouping) findFactions(relations []*Relation) {
	factions := map[*Entity]*Circle{}
	for _, r := range slices.Backward(relations) { // the latest allegiance counts
		if g.isMembership(r) && g.circleOf[r.From] == nil {
			factions[r.To] = cmp.Or(factions[r.To], &Circle{Kind: FactionCircle, Head: r.To})
			g.circleOf[r.From] = factions[r.To]
		}
	}
}

// isMembership reports whether a relation makes someone part of a body of people, at its head or its foot.
func (g grouping) isMembership(r *Relation) bool {
	kind := cmp.Or(g.view.RoleOf(r.Type).Kind, g.view.RoleOf(r.Type+" of").Kind) // the page asks "is the … of"
	posts := []claim.Bond{claim.Master, claim.Servant, claim.Teacher, claim.Student}
	return r.From.Type == Character && r.To.Type != Character &&
		(kind == claim.Member || r.To.Type == "faction" && slices.Contains(posts, kind))
}

// findFollowers puts a servant or a student with the one she follows, the most prominent of those first.
func (g grouping) findFollowers(relations []*Relation) {
	var pairs [][2]*Entity
	for _, r := range relations {
		switch kind := r.Kind(); {
		case r.From.Type != Character || r.To.Type != Character:
		case kind == claim.Master || kind == claim.Teacher:
			pairs = append(pairs, [2]*Entity{r.From, r.To})
		case kind == claim.Servant || kind == claim.Student:
			pairs = append(pairs, [2]*Entity{r.To, r.From})
		}
	}
	list.SortStable(pairs, func(a, b [2]*Entity) int { return CompareProminence(a[0], b[0]) })
	for _, pair := range pairs {
		if leader, follower := pair[0], pair[1]; g.circleOf[follower] == nil {
			g.circleOf[leader] = cmp.Or(g.circleOf[leader], &Circle{Kind: Following, Head: leader})
			g.circleOf[follower], g.follows[follower] = g.circleOf[leader], true
		}
	}
}
