package agent

import (
	"cmp"
	"slices"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

type purgeParams struct {
	Criteria    criteria     `json:"criteria" doc:"What to forget. Every criterion given must hold."`
	Mode        string       `json:"mode,omitempty" enum:"soft,hard,supersede" doc:"Soft keeps history. Hard leaves no trace and empties the undo history. Supersede marks a fact as outdated."`
	NewRelation *newRelation `json:"newRelation,omitempty" doc:"With supersede: what holds of the same subject now. It is stored even if nothing matched."`
	DryRun      bool         `json:"dryRun,omitempty" doc:"Count what would go and change nothing."`
}

type purged struct {
	Deleted  int    `json:"deleted" doc:"Facts, messages and tasks that are gone."`
	Mode     string `json:"mode"`
	Detached int    `json:"detached" doc:"Facts that lost a session's or a message's word but that others still hold."`
}

const soft, hard, supersede = "soft", "hard", "supersede"

func purge(tx *action.Tx, p purgeParams) (purged, error) {
	if p.NewRelation != nil && p.Mode != supersede {
		return purged{}, fault.Invalid.New("needs_supersede", `newRelation needs mode "supersede"`)
	}
	m, err := p.Criteria.matcher(tx, p.Mode == hard)
	if err != nil {
		return purged{}, err
	}
	found, err := m.selection()
	if err != nil {
		return purged{}, err
	}
	tx.DryRun = p.DryRun
	f := newForgetting(tx, cmp.Or(p.Mode, soft))
	if f.Mode == supersede {
		err := f.supersede(m, found, p.NewRelation)
		return f.purged, err
	}
	for _, record := range found.facts {
		if m.lens.Session == "" {
			f.takeFact(record)
		} else {
			f.withdraw(record, func(a graph.Assertion) bool { return a.Session == m.lens.Session })
		}
	}
	for _, r := range found.stated {
		action.Close(f.view, r, graph.Deleted, tx.Now.Millis) // a closed record keeps the text from stating it again
		f.Deleted++
	}
	f.takeMessages(found.messages)
	f.takeTasks(found.tasks)
	f.finish(found.names)
	return f.purged, nil
}

// forgetting is one purge under way.
type forgetting struct {
	purged
	tx   *action.Tx
	view *story.View
	// erased are the relations that a hard purge has yet to remove, and ends the entities that may go with them.
	erased map[graph.ID]*graph.Relation
	ends   []graph.ID
}

func newForgetting(tx *action.Tx, mode string) *forgetting {
	return &forgetting{purged: purged{Mode: mode}, tx: tx, view: tx.View(), erased: map[graph.ID]*graph.Relation{}}
}

func (f *forgetting) takeFact(record *graph.Relation) {
	f.Deleted++
	switch {
	case record.Owner != graph.Owner{} && f.view.States(record.From, record.To, record.Type):
		f.tx.Graph.RemoveRelation(record.ID) // closing it would hide from everyone what the text says
	case f.Mode == hard:
		f.erased[record.ID] = record
	default:
		action.CloseRelation(f.tx, *record, graph.Deleted, 0)
	}
}

// withdraw takes some assertions from a fact, and the fact too if nothing else holds it up.
func (f *forgetting) withdraw(record *graph.Relation, taken func(graph.Assertion) bool) {
	g := f.tx.Graph
	left := slices.DeleteFunc(slices.Clone(g.AssertionsOf(record)), taken)
	switch {
	case len(left) > 0 || record.Origin != graph.Agent:
		g.Reassert(*record, left)
		f.Detached++
	case record.Open() && (f.view.States(record.From, record.To, record.Type) || f.heldByTwin(record, taken)):
		g.RemoveRelation(record.ID) // closing it would hide what still holds
		f.Detached++
	default:
		f.takeFact(record)
	}
}

// heldByTwin reports whether a merge has made a fact the same as another, which keeps an assertion.
func (f *forgetting) heldByTwin(record *graph.Relation, taken func(graph.Assertion) bool) bool {
	from, to, shown := f.view.Ends(record)
	if !shown {
		return false
	}
	for _, start := range from.Records() {
		for _, end := range to.Records() {
			for _, twin := range f.tx.Graph.Between(start.ID, end.ID, record.Type) {
				if twin.ID != record.ID && twin.Open() && twin.Owner == record.Owner && !taken(twin.Latest()) {
					return true
				}
			}
		}
	}
	return false
}

func (f *forgetting) takeMessages(messages []*graph.Message) {
	for _, m := range messages {
		if f.Deleted++; f.Mode == hard {
			f.tx.Graph.Messages.Remove(m.ID)
		} else {
			closeMessage(f.tx, *m, graph.Deleted)
		}
	}
	f.takeFactsOf(messages)
}

func closeMessage(tx *action.Tx, m graph.Message, status graph.Status) {
	m.Status = status
	tx.Graph.Messages.Put(&m)
}

// takeFactsOf withdraws what these messages asserted. A fact that theirs superseded
// stays closed, since an old value stated as current is worse than none.
func (f *forgetting) takeFactsOf(messages []*graph.Message) {
	if len(messages) == 0 {
		return
	}
	gone := map[graph.ID]bool{}
	for _, m := range messages {
		gone[m.ID] = true
	}
	rests := func(a graph.Assertion) bool { return gone[a.Message] }
	for _, record := range factsResting(f.tx.Graph, rests) {
		if f.erased[record.ID] == nil && (record.Status != graph.Deleted || f.Mode == hard) {
			f.withdraw(record, rests)
		}
	}
}

func (f *forgetting) takeTasks(tasks []*graph.Task) {
	for _, t := range tasks {
		if f.Deleted++; f.Mode == hard {
			f.tx.Graph.Tasks.Remove(t.ID)
			f.ends = append(f.ends, t.InfoNodes...)
		} else {
			closed := *t
			closed.Status = graph.Deleted
			f.tx.Graph.Tasks.Put(&closed)
		}
	}
}

// dropFactsOf closes the facts that rest only on what these messages no longer say.
func dropFactsOf(tx *action.Tx, reworded []*graph.Message) {
	if len(reworded) > 0 {
		newForgetting(tx, soft).takeFactsOf(reworded)
	}
}

// factsResting returns the relations that have such an assertion from a message.
func factsResting(g *graph.Graph, on func(graph.Assertion) bool) (found []*graph.Relation) {
	earlier := map[graph.ID]bool{}
	for a := range g.Assertions.All() {
		if a.Message != 0 && on(a.Assertion) {
			earlier[a.Relation] = true
		}
	}
	for r := range g.Relations.All() {
		if a := r.Latest(); a.Message != 0 && on(a) || earlier[r.ID] {
			found = append(found, r)
		}
	}
	return found
}
