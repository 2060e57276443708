package story

import (
	"cmp"
	"slices"
)

// Hops walks from e along relations both ways. Level k of the result holds,
// once each, the edges whose nearer end is k steps away, the best attested
// first. It stops after limit edges and reports whether that cut it short.
func (v *View) Hops(e *Entity, hops, limit int) (levels [][]*Relation, truncated bool) {
	reached, listed := map[*Entity]bool{e: true}, map[edgeKey]bool{}
	for frontier := []*Entity{e}; len(levels) < hops && len(frontier) > 0 && !truncated; {
		var level []*Relation
		var next []*Entity
		for _, near := range frontier {
			for _, r := range v.ranked(near) {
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

func (v *View) ranked(e *Entity) []*Relation {
	relations := v.Relations(e)
	slices.SortStableFunc(relations, func(a, b *Relation) int {
		return cmp.Or(cmp.Compare(len(b.Sources), len(a.Sources)), cmp.Compare(b.Other(e).Mentions, a.Other(e).Mentions))
	})
	return relations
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
