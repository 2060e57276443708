// Package recall walks an agent's memory outward from some names: the facts of
// the graph, the persona and the tasks, as one network.
package recall

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// Query says where to start and how far to go.
type Query struct {
	// Intent names entities to start from, and its words rank what is found.
	Intent string
	Seeds  []string
	// Resolve returns the entities that a name means.
	Resolve      func(name string) []*story.Entity
	Depth, Limit int
	// Session and Since (epoch milliseconds), if set, keep only facts asserted there and then.
	Session string
	Since   int64
	// History adds deleted and superseded facts.
	History bool
}

// Node is an entity, a task, or a value that describes a task.
type Node struct {
	Name, Type string
	entity     *story.Entity
	task       *graph.Task
}

func nodeOf(e *story.Entity) Node { return Node{Name: e.Name, Type: e.Type, entity: e} }

// Edge is one fact.
type Edge struct {
	ID           string
	From, To     Node
	Relation     string
	Confidence   float64
	Status       graph.Status
	SupersededBy string
	Ch           *int
	// Assertion is the latest that the query accepts, if the fact has any.
	graph.Assertion
	// Depth is 1 for an edge at a seed.
	Depth int

	relevance, place int
}

// Reached is a node and its distance from the nearest seed.
type Reached struct {
	Node
	Depth int
}

// Result is what a walk found, nearest first and best first at each distance.
type Result struct {
	Nodes     []Reached
	Edges     []*Edge
	Truncated bool
}

type walker struct {
	Query
	Result
	view     *story.View
	keywords keywords
	tasks    map[Node][]*Edge
	reached  map[Node]bool
	listed   map[string]bool
}

// Walk goes breadth-first from the seeds, along edges both ways. With neither
// seeds nor an intent, it lists the latest facts.
func Walk(v *story.View, q Query) Result {
	w := &walker{Query: q, view: v, keywords: keywordsOf(q.Intent), tasks: taskEdges(v), reached: map[Node]bool{}, listed: map[string]bool{}}
	if q.Intent == "" && len(q.Seeds) == 0 {
		w.take(w.allFacts(), 1)
		return w.Result
	}
	frontier := w.reach(w.seeds(), 0)
	for depth := 1; depth <= q.Depth && len(frontier) > 0 && !w.full(); depth++ {
		var edges []*Edge
		for _, node := range frontier {
			// Every task is a TaskNode and most share a state, so passing through a value would list them all.
			if node.entity != nil || node.task != nil || depth == 1 {
				edges = append(append(edges, w.facts(node.entity)...), w.tasks[node]...)
			}
		}
		frontier = w.take(edges, depth)
	}
	return w.Result
}

// take lists the best new edges that there is room for, and returns the nodes that they newly reach.
func (w *walker) take(edges []*Edge, depth int) []Node {
	edges = slices.DeleteFunc(edges, func(e *Edge) bool { return !w.accepts(e.Assertion) })
	for i, e := range edges {
		e.relevance, e.place = w.keywords.count(e.From.Name, e.Relation, e.To.Name), i
	}
	slices.SortFunc(edges, better)
	var ends []Node
	for _, e := range edges {
		if w.listed[e.ID] {
			continue
		}
		if len(w.Edges) == w.Limit {
			w.Truncated = true
			break
		}
		w.listed[e.ID], e.Depth = true, depth
		w.Edges, ends = append(w.Edges, e), append(ends, e.From, e.To)
	}
	return w.reach(ends, depth)
}

func (w *walker) full() bool { return w.Truncated && len(w.Edges) == w.Limit }

// better puts open edges first, then the more relevant, the surer and the later.
func better(a, b *Edge) int {
	switch {
	case a.Status != b.Status:
		return cmp.Compare(a.Status, b.Status)
	case a.relevance != b.relevance:
		return b.relevance - a.relevance
	case a.Confidence != b.Confidence:
		return cmp.Compare(b.Confidence, a.Confidence)
	case a.At != b.At:
		return cmp.Compare(b.At, a.At)
	}
	return a.place - b.place
}

func (w *walker) reach(nodes []Node, depth int) (first []Node) {
	for _, node := range nodes {
		if depth == 0 && len(first) >= max(w.Limit, 1) {
			w.Truncated = true
			break
		}
		if !w.reached[node] {
			w.reached[node], first = true, append(first, node)
			w.Nodes = append(w.Nodes, Reached{node, depth})
		}
	}
	return first
}

func (w *walker) accepts(a graph.Assertion) bool {
	return (w.Session == "" || a.Session == w.Session) && a.At >= w.Since
}
