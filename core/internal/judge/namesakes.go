package judge

import (
	"math"

	"mnemograph/core/internal/read/claim"
)

// mostNamesakes is the size from which those of one surname are a clan, or strangers, and no household.
const mostNamesakes = 8

// weighNamesakes offers each slot to those who bear the family's name, in view or not:
// if Ann Gray keeps speaking of her brother and the book has one other Gray, it is likely he.
func (h *hearing) weighNamesakes() {
	families := map[string][]int{}
	for i, person := range h.People {
		if len(person.Surnames) > 0 {
			families[person.Surnames[0]] = append(families[person.Surnames[0]], i)
		}
	}
	fitting := make([][]int, len(h.slots))
	wanted := map[[2]int]float64{} // the uses of all of one person's slots that another would fit
	for i, s := range h.slots {
		if surnames := h.People[s.person].Surnames; len(surnames) > 0 && len(families[surnames[0]]) <= mostNamesakes {
			for _, other := range families[surnames[0]] {
				if h.mayFill(s, other) {
					fitting[i] = append(fitting[i], other)
					wanted[[2]int{s.person, other}] += h.relative[s].uses
				}
			}
		}
	}
	for i, s := range h.slots {
		u, familiar := h.relative[s], func(other int) float64 { return 1 + h.shared[pairOf(s.person, other)] }
		all := 0.0
		for _, other := range fitting[i] {
			all += familiar(other)
		}
		for _, other := range fitting[i] {
			t := h.tie(KeyOf(other, s.bond, s.person))
			fit := math.Log1p(u.uses) * u.uses / wanted[[2]int{s.person, other}] * familiar(other) / all
			end := t.end(s.person)
			t.namesake[end], t.outdone = max(t.namesake[end], fit), max(t.outdone, u.best-t.near[end].surprise)
			t.near[end].crowding = max(t.near[end].crowding, min(1, float64(len(fitting[i])-1)/(2*u.uses)))
			if len(t.Hints) == 0 {
				t.Hints = append(t.Hints, u.evidence...)
			}
		}
	}
}

// mayFill reports whether a namesake's gender, title and name suit a slot.
func (h *hearing) mayFill(s slot, other int) bool {
	key := KeyOf(other, s.bond, s.person)
	switch {
	case other == s.person, s.gender.Clashes(h.genders[other]), !h.mayShareName(key) && s.bond != claim.Uncle:
		return false
	case key.Bond == claim.Uncle:
		return h.maturity(key.From) > h.maturity(key.To)
	case key.Bond == claim.Parent:
		return h.maturity(key.From) >= h.maturity(key.To) && h.named[[2]int{key.To, key.From}].plainly < 2
	}
	return true
}
