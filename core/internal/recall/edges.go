package recall

import (
	"iter"
	"slices"
	"strconv"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// facts returns the edges of an entity, or none for a nil one.
func (w *walker) facts(e *story.Entity) (edges []*Edge) {
	if e == nil {
		return nil
	}
	g := w.view.Graph()
	for _, end := range e.Records() {
		if g.Degree(end.ID) <= w.mostWeighed() {
			edges = w.appendStored(edges, g.Edges(end.ID))
			continue
		}
		// Of a hub's facts, only those that match the intent and the latest have a chance.
		matching := list.Filter(w.matching, func(r *graph.Relation) bool { return r.From == end.ID || r.To == end.ID })
		edges = w.appendStored(w.appendStored(edges, slices.Values(matching)), g.LatestEdges(end.ID))
	}
	if len(w.view.Chapters()) == 0 {
		return edges
	}
	return w.appendStated(edges, w.view.Relations(e))
}

// mostWeighed is how many facts of one entity are compared, so that a walk costs the same in a memory of any size.
func (w *walker) mostWeighed() int { return 500 + w.Limit }

func (w *walker) latestFacts() []*Edge {
	edges := w.appendStored(nil, func(yield func(*graph.Relation) bool) {
		for r := range w.view.Graph().Relations.Backward() {
			if !r.Standing.Backstage() && !yield(r) {
				return
			}
		}
	})
	stated := slices.Clone(w.view.UnrecordedRelations())
	slices.Reverse(stated)
	return w.appendStated(edges, stated)
}

func (w *walker) appendStored(edges []*Edge, records iter.Seq[*graph.Relation]) []*Edge {
	enough := len(edges) + w.mostWeighed()
	for r := range records {
		if len(edges) == enough {
			break
		} else if e := w.storedEdge(r); e != nil {
			edges = append(edges, e)
		}
	}
	return edges
}

// appendStated adds the relations that only the text or a model gives.
func (w *walker) appendStated(edges []*Edge, relations []*story.Relation) []*Edge {
	for _, r := range relations {
		if len(r.Records) == 0 && w.accepts(graph.Assertion{}) && w.Lens.Metadata.Matches(nil) {
			edges = append(edges, &Edge{
				ID: r.ID, From: nodeOf(r.From), To: nodeOf(r.To),
				Subject: r.From.Name, Relation: r.Type, Object: r.To.Name, Confidence: 1, Ch: r.Ch,
			})
		}
	}
	return edges
}

// storedEdge returns nil for a record that the query does not want.
func (w *walker) storedEdge(r *graph.Relation) *Edge {
	g, assertion := w.view.Graph(), r.Latest()
	if w.Lens.Session != "" {
		assertion, _ = g.AssertionIn(r, w.Lens.Session)
	}
	if !w.wants(r) || !w.accepts(assertion) || !w.view.Shows(r.Ch) {
		return nil
	}
	from, to, shown := w.view.Ends(r)
	if !shown {
		return nil
	}
	e := &Edge{
		ID: story.RelationID(r), From: nodeOf(from), To: nodeOf(to), Relation: r.Type, Confidence: r.Certainty(),
		Status: r.Status, Ch: r.Ch, Assertion: assertion, Record: r, match: w.Matches[r.ID],
	}
	e.Subject, e.Object = r.Spelt(from.Name, to.Name)
	if successor := g.Relations.Get(r.SupersededBy); successor != nil && w.Lens.Sees(successor.Owner) {
		e.SupersededBy = story.RelationID(successor)
	}
	return e
}

func (w *walker) wants(r *graph.Relation) bool {
	switch {
	case !w.Lens.ShowsFact(w.view.Graph(), r):
		return false
	case w.At != 0:
		return r.HeldAt(w.At) || w.History && r.Began() <= w.At
	case r.Open() && r.Standing.Backstage():
		return slices.Contains(w.persona(), r)
	}
	return r.Open() || w.History
}

// taskType is the node that every task is linked to.
var taskType = Node{Name: "TaskNode", Type: "type"}

func nodeOfTask(t *graph.Task) Node { return Node{Name: t.Key, Type: taskType.Name, task: t} }

// taskEdges shows the tasks as facts, by each end. They are made for the walk
// and never stored, so no purge can leave a task half there.
func taskEdges(v *story.View, tasks []*graph.Task) map[Node][]*Edge {
	edges := map[Node][]*Edge{}
	var next *graph.Task
	for _, t := range slices.Backward(tasks) {
		links := 0
		link := func(relation string, to Node) {
			links++
			id := "task" + strconv.Itoa(int(t.ID)) + "." + strconv.Itoa(links)
			e := &Edge{ID: id, From: nodeOfTask(t), To: to, Subject: t.Key, Relation: relation, Object: to.Name, Confidence: 1}
			e.At = t.At
			edges[e.From], edges[to] = append(edges[e.From], e), append(edges[to], e)
		}
		link("is_type", taskType)
		link("has_description", Node{Name: t.Description, Type: "description"})
		link("HAS_STATE", Node{Name: t.State, Type: "state"})
		for _, id := range t.InfoNodes {
			if info := v.ByID(id); info != nil {
				link("CONTAINS_INFO", nodeOf(info))
			}
		}
		if next != nil {
			link("NEXT_TASK", nodeOfTask(next))
		}
		next = t
	}
	return edges
}
