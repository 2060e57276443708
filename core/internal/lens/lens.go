// Package lens decides what one call may see of the records that agents keep.
package lens

import (
	"slices"

	"mnemograph/core/internal/store/graph"
)

// Lens is the scope that a call names, its filter and its clock. A part left empty lets everything through.
type Lens struct {
	Session, Agent string
	Scenarios      []string
	Metadata       Filter
	// Now, in epoch milliseconds, hides what has expired.
	Now int64
}

// Of returns the lens of a call that names one owner.
func Of(o graph.Owner, now int64) Lens {
	l := Lens{Agent: o.Agent, Now: now}
	if o.Scenario != "" {
		l.Scenarios = []string{o.Scenario}
	}
	return l
}

// Scoped reports whether the lens names an agent or a scenario.
func (l *Lens) Scoped() bool { return l.Agent != "" || len(l.Scenarios) > 0 }

// Owns reports whether a record is the scope's own.
func (l *Lens) Owns(o graph.Owner) bool {
	return (l.Agent == "" || l.Agent == o.Agent) && (len(l.Scenarios) == 0 || slices.Contains(l.Scenarios, o.Scenario))
}

// Sees reports whether a fact, an attribute or a task is the scope's own or shared with it.
func (l *Lens) Sees(o graph.Owner) bool {
	return (l.Agent == "" || o.Agent == "" || l.Agent == o.Agent) &&
		(len(l.Scenarios) == 0 || o.Scenario == "" || slices.Contains(l.Scenarios, o.Scenario))
}

// Hears reports whether a conversation is the scope's. None is ever shared.
func (l *Lens) Hears(s graph.Scope) bool {
	return (l.Session == "" || l.Session == s.Session) && l.Owns(s.Owner())
}

// Admits reports whether a record has not expired, and passes the filter.
func (l *Lens) Admits(labels *graph.Labels) bool {
	return !labels.Expired(l.Now) && l.Metadata.Matches(labels.Metadata)
}

// ShowsMessage reports whether a message is there for the scope.
func (l *Lens) ShowsMessage(m *graph.Message) bool {
	return m.Status != graph.Deleted && l.Hears(m.Scope) && l.Admits(&m.Labels)
}

// ShowsTask reports whether a task is there for the scope.
func (l *Lens) ShowsTask(t *graph.Task) bool { return t.Status == "" && l.Sees(t.Owner) }

// ShowsFact reports whether a relation, open or closed, is there for the scope.
func (l *Lens) ShowsFact(g *graph.Graph, r *graph.Relation) bool {
	return l.Sees(r.Owner) && l.Admits(&r.Labels) && !l.Outgrew(g, r)
}

// Outgrew reports whether the scope superseded a fact that is only shared with it.
// The fact stays for the others, and the scope's closed copy takes its place.
func (l *Lens) Outgrew(g *graph.Graph, shared *graph.Relation) bool {
	return !l.Owns(shared.Owner) &&
		slices.ContainsFunc(g.Between(shared.From, shared.To, shared.Type), func(own *graph.Relation) bool {
			return own.Status == graph.Superseded && own.Owner != shared.Owner && l.Sees(own.Owner) &&
				l.Narrows(own.Owner, shared.Owner) &&
				own.ClosedAt >= shared.Latest().At
		})
}

// Narrows reports whether one owner is more the scope's own than another, so that its word counts first.
func (l *Lens) Narrows(one, other graph.Owner) bool { return l.closeness(one) > l.closeness(other) }

func (l *Lens) closeness(o graph.Owner) (n int) {
	if o.Agent != "" && l.Agent != "" {
		n += 2
	}
	if o.Scenario != "" && len(l.Scenarios) > 0 {
		n++
	}
	return n
}

// Narrowing asks an archive for no more than the lens hears.
func (l *Lens) Narrowing() graph.Query {
	return graph.Query{Session: l.Session, Agent: l.Agent, Scenarios: l.Scenarios}
}
