package graph

import (
	"cmp"
	"slices"

	sorting "mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// Assertion is one occasion on which a relation was stated.
type Assertion struct {
	Session string `json:"session,omitempty"`
	Turn    *int   `json:"turn,omitempty"`
	At      int64  `json:"at,omitempty"`      // epoch milliseconds
	Message ID     `json:"message,omitempty"` // the one that says so, if known
}

func (a Assertion) sameOccasion(b Assertion) bool {
	return a.Session == b.Session && a.Message == b.Message
}

// EarlierAssertion is an assertion that is not its relation's latest. It has a row of its own,
// so that restating a fact costs the same however many sessions have stated it.
type EarlierAssertion struct {
	Row
	Relation ID `json:"relation"`
	Assertion
}

type occasion struct {
	relation ID
	session  string
}

// Spelt returns the names of the relation's ends as it spells them, given those of their entities.
func (r *Relation) Spelt(from, to string) (subject, object string) {
	either := func(own, name string) string {
		if own != "" && text.Fold(own) == text.Fold(name) { // not so after a rename
			return own
		}
		return name
	}
	return either(r.Subject, from), either(r.Object, to)
}

// Certainty returns the relation's confidence, which is 1 unless it was given another.
func (r *Relation) Certainty() float64 {
	if r.Confidence == nil {
		return 1
	}
	return *r.Confidence
}

// Latest returns the relation's latest assertion, or none.
func (r *Relation) Latest() (latest Assertion) {
	for _, a := range r.Assertions {
		if a.At >= latest.At {
			latest = a
		}
	}
	return latest
}

// SinceEver is the ValidFrom of a fact of which only the end is known: the start of the year 1.
const SinceEver = -62135596800000

// Began returns when the relation came to hold, in epoch milliseconds, or 0 if that is not known.
func (r *Relation) Began() int64 {
	if r.ValidFrom != 0 || len(r.Assertions) == 0 {
		return r.ValidFrom
	}
	return slices.MinFunc(r.Assertions, byTime).At
}

// HeldSince returns the date by which open relations of one kind are ordered: when this one began, if that was
// given, or else when it was last asserted. Several may be true, but if only one is, it is the latest.
func (r *Relation) HeldSince() int64 { return cmp.Or(r.ValidFrom, r.Latest().At) }

// Ended returns when a superseded relation ceased to hold, and 0 for any other.
func (r *Relation) Ended() int64 {
	if r.Status != Superseded {
		return 0
	}
	return cmp.Or(r.ValidUntil, r.ClosedAt)
}

// HeldAt reports whether the relation was true at a moment. A deleted one never was.
func (r *Relation) HeldAt(moment int64) bool {
	return r.Began() <= moment && (r.Open() || moment < r.Ended())
}

func byTime(a, b Assertion) int { return cmp.Compare(a.At, b.At) }

// AssertionsOf returns every assertion of a relation, the latest last.
func (g *Graph) AssertionsOf(r *Relation) []Assertion {
	if len(g.earlier[r.ID]) == 0 {
		return r.Assertions
	}
	return append(g.assertions(g.earlier[r.ID]), r.Assertions...)
}

// LatestAssertions returns about the last n of them.
func (g *Graph) LatestAssertions(r *Relation, n int) []Assertion {
	earlier := g.earlier[r.ID]
	return append(g.assertions(earlier[max(0, len(earlier)+1-n):]), r.Assertions...)
}

// AssertionIn returns a session's latest assertion of a relation.
func (g *Graph) AssertionIn(r *Relation, session string) (latest Assertion, found bool) {
	for _, a := range append(g.assertions(g.occasions[occasion{r.ID, session}]), r.Assertions...) {
		if a.Session == session && a.At >= latest.At {
			latest, found = a, true
		}
	}
	return latest, found
}

func (g *Graph) assertions(ids []ID) (all []Assertion) {
	for _, id := range ids {
		all = append(all, g.Assertions.Get(id).Assertion)
	}
	return all
}

// Assert stores a relation with one more assertion, in place of any of the same occasion.
func (g *Graph) Assert(r Relation, a Assertion) *Relation {
	began := min(cmp.Or(r.Began(), a.At), a.At)
	for _, id := range slices.Clone(g.occasions[occasion{r.ID, a.Session}]) {
		if g.Assertions.Get(id).sameOccasion(a) {
			g.Assertions.Remove(id)
		}
	}
	all := append(slices.DeleteFunc(slices.Clone(r.Assertions), a.sameOccasion), a)
	if sorting.SortStable(all, byTime); began != all[len(all)-1].At {
		r.ValidFrom = began
	}
	return g.putAsserted(r, all)
}

// Reassert stores a relation with only these assertions.
func (g *Graph) Reassert(r Relation, all []Assertion) *Relation {
	g.dropEarlier(r.ID)
	return g.putAsserted(r, sorting.Sorted(slices.Values(all), byTime))
}

// putAsserted keeps the last of the assertions in the relation, and gives the others rows.
func (g *Graph) putAsserted(r Relation, sorted []Assertion) *Relation {
	last := max(0, len(sorted)-1)
	r.Assertions = slices.Clone(sorted[last:])
	stored := g.Relations.Put(&r)
	for _, a := range sorted[:last] {
		g.Assertions.Put(&EarlierAssertion{Relation: stored.ID, Assertion: a})
	}
	return stored
}

// RemoveRelation erases a relation and its assertions.
func (g *Graph) RemoveRelation(id ID) {
	g.dropEarlier(id)
	g.Relations.Remove(id)
}

func (g *Graph) dropEarlier(relation ID) {
	for _, id := range slices.Backward(slices.Clone(g.earlier[relation])) {
		g.Assertions.Remove(id)
	}
}

func (g *Graph) indexAssertion(before, after *EarlierAssertion) {
	if before != nil {
		unlist(g.earlier, before.Relation, before.ID)
		unlist(g.occasions, occasion{before.Relation, before.Session}, before.ID)
	}
	if after != nil {
		list(g.earlier, after.Relation, after.ID)
		list(g.occasions, occasion{after.Relation, after.Session}, after.ID)
	}
}
