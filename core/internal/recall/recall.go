// Package recall walks an agent's memory outward from some names: the facts of
// the graph, the persona and the tasks, as one network.
package recall

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"mnemograph/core/internal/lens"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// Query says where to start and how far to go.
type Query struct {
	// Intent names entities to start from, and its words rank what is found.
	Intent string
	Seeds  []string
	// Matches gives the stored facts that a search for the intent found, with their scores.
	Matches      map[graph.ID]float64
	Depth, Limit int
	// Lens picks the records. Its session, and Since, keep only facts asserted there and then.
	Lens  *lens.Lens
	Since int64
	// At, if set, is the moment at which the facts held. Both are in epoch milliseconds.
	At int64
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
	ID       string
	From, To Node
	// Subject and Object are the names of the ends, as the fact spells them.
	Subject, Relation, Object string
	Record                    *graph.Relation // nil for what the text states, and for a task's
	Confidence                float64
	Status                    graph.Status
	SupersededBy              string
	Ch                        *int
	// Assertion is the latest that the query accepts, if the fact has any.
	graph.Assertion
	// Depth is 1 for an edge at a seed.
	Depth int

	match            float64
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
	matching []*graph.Relation
	persona  func() []*graph.Relation
	tasks    []*graph.Task
	links    map[Node][]*Edge // of the tasks
	reached  map[Node]bool
	listed   map[statement]bool
}

// statement is what an edge says. Merges and scopes can make several records say the same.
type statement struct {
	from, to Node
	kind     string
	status   graph.Status
	ended    int64
}

func (e *Edge) statement() statement {
	s := statement{e.From, e.To, graph.TypeKey(e.Relation), e.Status, 0}
	if e.Record != nil {
		s.ended = e.Record.Ended()
	}
	return s
}

// Walk goes breadth-first from the seeds, along edges both ways. With neither
// seeds nor an intent, it lists the latest facts.
func Walk(v *story.View, q Query) Result {
	g := v.Graph()
	w := &walker{Query: q, view: v, keywords: keywordsOf(q.Intent), reached: map[Node]bool{}, listed: map[statement]bool{}}
	w.persona = sync.OnceValue(func() []*graph.Relation { return Persona(g, q.Lens) })
	w.tasks = list.Filter(Tasks(g, q.Lens), func(t *graph.Task) bool { return q.At == 0 || t.At <= q.At })
	w.links, w.matching = taskEdges(v, w.tasks), list.Map(slices.Sorted(maps.Keys(q.Matches)), g.Relations.Get)
	if q.Intent == "" && len(q.Seeds) == 0 {
		w.take(w.latestFacts(), 1)
		return w.Result
	}
	frontier := w.reach(w.seeds(), 0)
	for depth := 1; depth <= q.Depth && len(frontier) > 0 && !w.full(); depth++ {
		var edges []*Edge
		for _, node := range frontier {
			// Every task is a TaskNode and most share a state, so passing through a value would list them all.
			if node.entity != nil || node.task != nil || depth == 1 {
				edges = append(append(edges, w.facts(node.entity)...), w.links[node]...)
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
		e.relevance, e.place = w.keywords.count(e.Subject, e.Relation, e.Object), i
	}
	list.Sort(edges, better)
	putLaterFirst(edges)
	var ends []Node
	for _, e := range edges {
		said := e.statement()
		if w.listed[said] {
			continue
		}
		if len(w.Edges) == w.Limit {
			w.Truncated = true
			break
		}
		w.listed[said], e.Depth = true, depth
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
	case a.relevance == b.relevance && a.match != b.match:
		return cmp.Compare(b.match, a.match)
	case a.relevance != b.relevance:
		return b.relevance - a.relevance
	case a.Confidence != b.Confidence:
		return cmp.Compare(b.Confidence, a.Confidence)
	case a.At != b.At:
		return cmp.Compare(b.At, a.At)
	}
	return a.place - b.place
}

// putLaterFirst has an agent's open facts of one subject and relation change places, so that they are in order
// of date where they match about equally well.
func putLaterFirst(edges []*Edge) {
	const likely, nearlyAsGood = 0.5, 0.95
	if !slices.ContainsFunc(edges, func(e *Edge) bool { return e.Record != nil && e.Record.ValidFrom != 0 }) {
		return
	}
	type rivalry struct {
		from      Node
		kind      string
		relevance int
	}
	places := map[rivalry][]int{}
	for i, e := range edges {
		if r := e.Record; r != nil && r.Origin == graph.Agent && r.Open() && e.Confidence >= likely {
			key := rivalry{e.From, graph.TypeKey(e.Relation), e.relevance}
			if at := places[key]; at == nil || e.match >= nearlyAsGood*edges[at[0]].match {
				places[key] = append(at, i)
			}
		}
	}
	for _, at := range places {
		rivals := list.Map(at, func(i int) *Edge { return edges[i] })
		list.SortStable(rivals, func(a, b *Edge) int { return cmp.Compare(b.Record.HeldSince(), a.Record.HeldSince()) })
		for i, e := range rivals {
			edges[at[i]] = e
		}
	}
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
	return (w.Lens.Session == "" || a.Session == w.Lens.Session) && a.At >= w.Since
}
