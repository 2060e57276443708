package author

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/action"
	"mnemograph/core/internal/store/graph"
)

// mergeRelations lets the later word stand wherever both copies say when they spoke. The other stays as history.
func (m *merger) mergeRelations(messages map[graph.ID]graph.ID) {
	relations := &m.tx.Graph.Relations
	adapt(&m.from.Relations, func(r *graph.Relation) {
		r.From, r.To, r.Assertions = m.entities[r.From], m.entities[r.To], citing(r.Assertions, messages)
	})
	adapt(&m.from.Assertions, func(a *graph.EarlierAssertion) { a.Message = messages[a.Message] })
	successors := map[graph.ID]graph.ID{} // ours, before the merge
	var own []*graph.Relation
	for r := range relations.All() {
		if successors[r.ID] = r.SupersededBy; r.Standing.Backstage() && r.Open() {
			own = append(own, r)
		}
	}
	ids := mergeTable(relations, &m.from.Relations, func(r *graph.Relation) any {
		return []any{r.From, r.To, graph.TypeKey(r.Type), r.Owner}
	}, m.meetRelation)

	openThere := map[graph.ID]bool{}
	for theirs := range m.from.Relations.All() {
		ours := *m.joinAssertions(relations.Get(ids[theirs.ID]), theirs)
		if openThere[ours.ID] = theirs.Open(); successors[ours.ID] == 0 && ours.Status == theirs.Status {
			ours.SupersededBy = ids[theirs.SupersededBy]
			relations.Put(&ours)
		}
	}
	for theirs := range m.from.Relations.All() {
		if successor := successors[ids[theirs.ID]]; successor != 0 && theirs.SupersededBy != 0 {
			m.settle(m.latestFrom(successor),
				m.latestFrom(ids[theirs.SupersededBy])) // each replaced one fact in its own way
		}
		for _, ours := range own {
			if theirs.Standing.Backstage() && theirs.Open() && !openThere[ours.ID] && sameAttribute(ours, theirs) {
				m.settle(relations.Get(ours.ID), relations.Get(ids[theirs.ID]))
			}
		}
	}
}

func sameAttribute(a, b *graph.Relation) bool {
	return a.Owner == b.Owner && graph.TypeKey(a.Type) == graph.TypeKey(b.Type)
}

// citing returns the assertions with the ids that their messages have here.
func citing(assertions []graph.Assertion, messages map[graph.ID]graph.ID) (adapted []graph.Assertion) {
	for _, a := range assertions {
		a.Message = messages[a.Message]
		adapted = append(adapted, a)
	}
	return adapted
}

// joinAssertions gives our relation the occasions on which only theirs was stated.
func (m *merger) joinAssertions(ours, theirs *graph.Relation) *graph.Relation {
	g, had := m.tx.Graph, map[graph.Assertion]bool{}
	occasion := func(a graph.Assertion) graph.Assertion {
		return graph.Assertion{Session: a.Session, Message: a.Message}
	}
	for _, a := range g.AssertionsOf(ours) {
		had[occasion(a)] = true
	}
	for _, a := range m.from.AssertionsOf(theirs) {
		if !had[occasion(a)] {
			ours = g.Assert(*ours, a)
		}
	}
	return ours
}

func (m *merger) meetRelation(ours, theirs *graph.Relation) {
	if ours.Note = cmp.Or(ours.Note, theirs.Note); theirs.Note != "" {
		m.compare("relation", m.inWords(ours), ours.Note, theirs.Note)
	}
	if ours.Open() != theirs.Open() {
		c := clash{Kind: kindOf(ours), Name: m.inWords(ours), Kept: stateOf(ours), Other: stateOf(theirs)}
		// Closing follows asserting, even within one millisecond.
		if at := lastWord(ours); at != 0 && (lastWord(theirs) > at || lastWord(theirs) == at && ours.Open()) {
			ours.Status, ours.ClosedAt, ours.SupersededBy = theirs.Status, theirs.ClosedAt, 0
			ours.ValidUntil = theirs.ValidUntil
			c.Kept, c.Other, c.Taken = c.Other, c.Kept, true
		}
		m.report(c)
	}
}

// lastWord is when a relation was closed or last asserted, or 0 if that is not known.
func lastWord(r *graph.Relation) (at int64) {
	if !r.Open() {
		return r.ClosedAt
	}
	for _, a := range r.Assertions {
		at = max(at, a.At)
	}
	return at
}

// latestFrom follows a fact through all that superseded it.
func (m *merger) latestFrom(id graph.ID) *graph.Relation {
	r := m.tx.Graph.Relations.Get(id)
	for seen := []graph.ID{}; r != nil && r.SupersededBy != 0 && !slices.Contains(seen, r.ID); {
		seen, r = append(seen, r.ID), m.tx.Graph.Relations.Get(r.SupersededBy)
	}
	return r
}

// settle closes the earlier of two facts that cannot both hold.
func (m *merger) settle(ours, theirs *graph.Relation) {
	if ours == nil || theirs == nil || ours.ID == theirs.ID || !ours.Open() || !theirs.Open() {
		return
	}
	kept, other := ours, theirs
	if lastWord(theirs) > lastWord(ours) {
		kept, other = theirs, ours
	}
	action.CloseRelation(m.tx, *other, graph.Superseded, kept.ID)
	m.report(clash{
		Kind: kindOf(kept), Name: m.nameOf(kept.From) + " " + kept.Type,
		Kept: m.nameOf(kept.To), Other: m.nameOf(other.To), Taken: kept == theirs,
	})
}

func (m *merger) nameOf(entity graph.ID) string { return m.tx.Graph.Entities.Get(entity).Name }

func (m *merger) inWords(r *graph.Relation) string {
	return strings.Join([]string{m.nameOf(r.From), r.Type, m.nameOf(r.To)}, " ")
}

func kindOf(r *graph.Relation) string {
	if r.Standing.Backstage() {
		return "persona"
	}
	return "relation"
}

func stateOf(r *graph.Relation) string { return cmp.Or(string(r.Status), "active") }
