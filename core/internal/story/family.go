package story

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
)

// SeenFrom says what the other end of r is to e, with its gender if that is known.
func (r *Relation) SeenFrom(e *Entity) (claim.Bond, lang.Gender) {
	kind, gender := r.Kind(), cmp.Or(r.view.RoleOf(r.Type).Gender, r.From.Gender)
	if r.From == e {
		kind, gender = kind.Inverse(), r.To.Gender
	}
	if gender == "" && kind.IsKin() {
		gender = r.view.genderByTies(r.Other(e))
	}
	return kind, gender
}

// GenderOf goes by pronouns and titles, and then by ties.
func (v *View) GenderOf(e *Entity) lang.Gender { return cmp.Or(e.Gender, v.genderByTies(e)) }

// genderByTies takes someone's brother for a man, where no pronoun has said so.
func (v *View) genderByTies(e *Entity) lang.Gender {
	for _, r := range v.Relations(e) {
		if gender := v.RoleOf(r.Type).Gender; r.From == e && gender != "" {
			return gender
		}
	}
	return ""
}

// Family is someone's kin by generation.
type Family struct {
	// Members come nearest first, and Generation counts from 0 for the eldest.
	Members    []*Entity
	Generation map[*Entity]int
	// Links are the ties that a tree needs: none that its other lines already show.
	Links []Link
	// Misfits are ties that would put someone in two generations.
	Misfits []*Relation
	// Total counts the kin, with those for whom there was no room.
	Total int
}

// Link is a tie of kin from its senior end, so that its bond is never a junior's.
type Link struct {
	From, To *Entity
	Bond     claim.Bond
	Relation *Relation
}

// descents gives the bonds that fix a generation: how many lie between the ends, and how loosely they say so.
var descents = map[claim.Bond]struct{ generations, looseness int }{
	claim.Parent: {1, 0}, claim.Spouse: {0, 0}, claim.FosterParent: {1, 1}, claim.Sibling: {0, 2},
	claim.Grandparent: {2, 3}, claim.Uncle: {1, 4}, claim.Cousin: {0, 5},
}

func (l Link) looseness() int { return descents[l.Bond].looseness }

// below returns how many generations the link's other end is below e.
func (l Link) below(e *Entity) int {
	if l.From == e {
		return descents[l.Bond].generations
	}
	return -descents[l.Bond].generations
}

// kinLinks lists the ties of kin in the order in which they are believed.
func (v *View) kinLinks() (links []Link) {
	for _, r := range v.AllRelations() {
		link := Link{r.From, r.To, r.Kind(), r}
		if link.Bond.IsJunior() {
			link = Link{r.To, r.From, link.Bond.Inverse(), r}
		}
		if _, fixes := descents[link.Bond]; fixes && r.From != r.To && r.From.Retired == nil && r.To.Retired == nil {
			links = append(links, link)
		}
	}
	doubt := func(l Link) int {
		return slices.Index([]string{"author", "agent", "model", "text", "inferred"}, l.Relation.SourceName())
	}
	slices.SortStableFunc(links, func(a, b Link) int {
		return cmp.Or(a.looseness()-b.looseness(), doubt(a)-doubt(b), cmp.Compare(b.Relation.Chance, a.Relation.Chance))
	})
	return links
}

// pedigree joins people into houses, one link at a time.
type pedigree struct {
	house      map[*Entity]*[]*Entity
	generation map[*Entity]int
	links      map[*Entity][]Link
	misfits    []*Relation
}

func (v *View) pedigree() *pedigree {
	p := &pedigree{house: map[*Entity]*[]*Entity{}, generation: map[*Entity]int{}, links: map[*Entity][]Link{}}
	for _, link := range v.kinLinks() {
		p.add(link)
	}
	return p
}

func (p *pedigree) houseOf(e *Entity) *[]*Entity {
	if p.house[e] == nil {
		p.house[e] = &[]*Entity{e}
	}
	return p.house[e]
}

func (p *pedigree) add(link Link) {
	kept, moved := p.houseOf(link.From), p.houseOf(link.To)
	shift := p.generation[link.From] + link.below(link.From) - p.generation[link.To]
	switch {
	case kept != moved:
		if len(*moved) > len(*kept) {
			kept, moved, shift = moved, kept, -shift
		}
		for _, e := range *moved {
			p.house[e], p.generation[e] = kept, p.generation[e]+shift
		}
		*kept = append(*kept, *moved...)
	case shift != 0 && link.Bond != claim.Cousin: // a cousin may be once removed
		p.misfits = append(p.misfits, link.Relation)
		return
	case link.Bond == claim.Sibling && !p.showsSiblings(link.From, link.To):
	case link.looseness() >= descents[claim.Sibling].looseness:
		return
	}
	p.links[link.From], p.links[link.To] = append(p.links[link.From], link), append(p.links[link.To], link)
}

// showsSiblings reports whether the two already hang from one parent, or are joined through a sibling.
func (p *pedigree) showsSiblings(a, b *Entity) bool {
	reached := []*Entity{a}
	for i := 0; i < len(reached); i++ {
		e := reached[i]
		for _, link := range p.links[e] {
			level := p.generation[e] + link.below(e) - p.generation[a]
			follows := link.Bond == claim.Sibling && level == 0 || link.Bond == claim.Parent && (level == 0 || level == -1)
			if other := link.Relation.Other(e); follows && !slices.Contains(reached, other) {
				reached = append(reached, other)
			}
		}
	}
	return slices.Contains(reached, b)
}

// nearest returns e and up to room of its kin in all. Close ties are followed before loose ones.
func (p *pedigree) nearest(e *Entity, room int) (found []*Entity) {
	distance, waiting := map[*Entity]int{e: 0}, []*Entity{e}
	for len(waiting) > 0 && len(found) < room {
		next := slices.MinFunc(waiting, func(a, b *Entity) int {
			return cmp.Or(distance[a]-distance[b], CompareProminence(a, b))
		})
		found, waiting = append(found, next), slices.DeleteFunc(waiting, func(w *Entity) bool { return w == next })
		for _, link := range p.links[next] {
			other, far := link.Relation.Other(next), distance[next]+1+link.looseness()
			if known, seen := distance[other]; !seen {
				distance[other], waiting = far, append(waiting, other)
			} else {
				distance[other] = min(known, far)
			}
		}
	}
	return found
}

// Family returns e's nearest kin, with room for that many people. With no e it takes the most prominent who has kin.
func (v *View) Family(e *Entity, room int) Family {
	p := v.pedigree()
	if e == nil {
		withKin := list.Filter(v.Entities(), func(e *Entity) bool { return len(p.links[e]) > 0 })
		if len(withKin) == 0 {
			return Family{}
		}
		e = withKin[0]
	}
	f := Family{Members: p.nearest(e, room), Generation: map[*Entity]int{}, Total: len(*p.houseOf(e))}
	eldest := p.generation[e]
	for _, member := range f.Members {
		eldest = min(eldest, p.generation[member])
	}
	for _, member := range f.Members {
		f.Generation[member] = p.generation[member] - eldest
	}
	has := func(e *Entity) bool { _, ok := f.Generation[e]; return ok }
	for _, member := range f.Members {
		f.Links = append(f.Links, list.Filter(p.links[member], func(l Link) bool {
			return l.From == member && has(l.To)
		})...)
	}
	f.Misfits = list.Filter(p.misfits, func(r *Relation) bool { return has(r.From) && has(r.To) })
	return f
}
