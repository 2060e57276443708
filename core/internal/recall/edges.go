package recall

import (
	"slices"
	"strconv"

	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// facts returns the edges of an entity, or none for a nil one.
func (w *walker) facts(e *story.Entity) (edges []*Edge) {
	if e == nil {
		return nil
	}
	for _, r := range w.view.Relations(e) {
		edges = append(edges, w.openEdge(r))
	}
	for _, end := range e.Records() {
		if w.History {
			edges = append(edges, w.closedEdges(slices.Collect(w.view.Graph().Edges(end.ID)))...)
		}
	}
	return edges
}

func (w *walker) allFacts() (edges []*Edge) {
	for _, r := range slices.Backward(w.view.AllRelations()) {
		edges = append(edges, w.openEdge(r))
	}
	if w.History {
		edges = append(edges, w.closedEdges(slices.Collect(w.view.Graph().Relations.Backward()))...)
	}
	return edges
}

func (w *walker) openEdge(r *story.Relation) *Edge {
	e := &Edge{ID: r.ID, From: nodeOf(r.From), To: nodeOf(r.To), Relation: r.Type, Ch: r.Ch}
	return w.assertedBy(e, r.Records...)
}

func (w *walker) closedEdges(records []*graph.Relation) (edges []*Edge) {
	for _, r := range records {
		from, to := w.view.ByID(r.From), w.view.ByID(r.To)
		if r.Open() || from == nil || to == nil || !w.view.Shows(r.Ch) {
			continue
		}
		e := &Edge{ID: story.RelationID(r), From: nodeOf(from), To: nodeOf(to), Relation: r.Type, Status: r.Status, Ch: r.Ch}
		if successor := w.view.Graph().Relations.Get(r.SupersededBy); successor != nil {
			e.SupersededBy = story.RelationID(successor)
		}
		edges = append(edges, w.assertedBy(e, r))
	}
	return edges
}

func (w *walker) assertedBy(e *Edge, records ...*graph.Relation) *Edge {
	e.Confidence = 1
	for _, r := range records {
		if r.Confidence != nil {
			e.Confidence = *r.Confidence
		}
		for _, a := range r.Assertions {
			if w.accepts(a) && a.At >= e.At {
				e.Assertion = a
			}
		}
	}
	return e
}

// taskType is the node that every task is linked to.
var taskType = Node{Name: "TaskNode", Type: "type"}

func nodeOfTask(t *graph.Task) Node { return Node{Name: t.Key, Type: taskType.Name, task: t} }

// taskEdges shows the tasks as facts, by each end. They are made for the walk
// and never stored, so no purge can leave a task half there.
func taskEdges(v *story.View) map[Node][]*Edge {
	edges := map[Node][]*Edge{}
	var next *graph.Task
	for t := range v.Graph().Tasks.Backward() {
		links := 0
		link := func(relation string, to Node) {
			links++
			id := "task" + strconv.Itoa(int(t.ID)) + "." + strconv.Itoa(links)
			e := &Edge{ID: id, From: nodeOfTask(t), To: to, Relation: relation, Confidence: 1, Assertion: graph.Assertion{At: t.At}}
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
