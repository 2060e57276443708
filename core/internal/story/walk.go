package story

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
)

// Hops walks from e along relations both ways. Level k of the result holds,
// once each, the edges whose nearer end is k steps away, the closest
// first. It stops after limit edges and reports whether that cut it short.
func (v *View) Hops(e *Entity, hops, limit int) (levels [][]*Relation, truncated bool) {
	reached, listed := map[*Entity]bool{e: true}, map[edgeKey]bool{}
	for frontier := []*Entity{e}; len(levels) < hops && len(frontier) > 0 && !truncated; {
		var level []*Relation
		var next []*Entity
		for _, near := range frontier {
			for _, r := range v.Closest(near) {
				if listed[r.key()] {
					continue
				}
				if truncated = len(listed) == limit; truncated {
					break
				}
				listed[r.key()], level = true, append(level, r)
				if far := r.Other(near); !reached[far] {
					reached[far], next = true, append(next, far)
				}
			}
			if truncated {
				break
			}
		}
		if frontier = next; len(level) > 0 || len(levels) == 0 {
			levels = append(levels, level)
		}
	}
	return levels, truncated
}

// Closest lists e's relations as a reader would name them: those that hold before those that are over,
// a household before its cousins, and then by how much the book has of the other.
func (v *View) Closest(e *Entity) []*Relation {
	relations := v.Relations(e)
	list.SortStable(relations, func(a, b *Relation) int {
		return cmp.Or(a.distance()-b.distance(), cmp.Compare(b.Other(e).Mentions, a.Other(e).Mentions),
			len(b.Sources)-len(a.Sources))
	})
	return relations
}

func (r *Relation) distance() int {
	switch bond := claim.Bond(r.identity.kind); {
	case r.Until != nil:
		return 3
	case bond == claim.Spouse || bond == claim.Lover || bond == claim.Parent || bond == claim.Sibling:
		return 0
	case r.Inferred && bond.IsKin():
		return 2
	}
	return 1
}

// Path returns a shortest chain of relations from one entity to another, or none.
func (v *View) Path(from, to *Entity) []*Relation {
	via := map[*Entity]*Relation{from: nil}
	for queue := []*Entity{from}; len(queue) > 0 && via[to] == nil && from != to; queue = queue[1:] {
		for _, r := range v.Relations(queue[0]) {
			far := r.Other(queue[0])
			if _, reached := via[far]; !reached {
				via[far], queue = r, append(queue, far)
			}
		}
	}
	var chain []*Relation
	for at := to; via[at] != nil; at = via[at].Other(at) {
		chain = append(chain, via[at])
	}
	slices.Reverse(chain)
	return chain
}

// PathByScenes returns the steps from one entity to another by shared scenes: the other
// herself if they meet, else through whoever shares most with both, else none.
func (v *View) PathByScenes(from, to *Entity) (steps []Companion) {
	withLast := map[*Entity]int{}
	for _, c := range v.Together(to) {
		withLast[c.Entity] = c.Scenes
	}
	if withLast[from] > 0 {
		return []Companion{{Entity: to, Scenes: withLast[from]}}
	}
	most := 0
	for _, c := range v.Together(from) {
		if shared := min(c.Scenes, withLast[c.Entity]); shared > most && from != to {
			most, steps = shared, []Companion{c, {Entity: to, Scenes: withLast[c.Entity]}}
		}
	}
	return steps
}
