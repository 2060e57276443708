package story

import (
	"slices"
	"strings"
	"sync"

	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Snapshot returns a graph of its own that holds only what the view shows.
func (v *View) Snapshot() *graph.Graph {
	g := graph.New()
	g.Become(v.graph)
	unwritten := v.unwritten()
	for c := range g.Chapters.All() {
		if !v.Shows(c.Ch) {
			g.Chapters.Remove(c.ID)
			g.Texts.Remove(c.ID)
			g.Extractions.Remove(c.ID)
		}
	}
	for record := range g.Entities.All() {
		if n := v.roster.nodeOf(record); v.knows(n) && !(record.Rejected && unwritten(record.Name)) {
			g.Entities.Put(v.knownOf(n, unwritten))
		} else {
			g.Entities.Remove(record.ID)
		}
	}
	for record := range g.Entities.All() {
		if record.Merge != nil && (!v.Shows(record.Merge.Ch) || g.Entities.Get(record.Merge.Into) == nil) {
			apart := *record
			apart.Merge = nil
			g.Entities.Put(&apart)
		}
	}
	keep(&g.Relations, func(r *graph.Relation) bool {
		return v.Shows(r.Ch) && g.Entities.Get(r.From) != nil && g.Entities.Get(r.To) != nil
	})
	keep(&g.Events, func(e *graph.Event) bool { return v.Shows(e.Ch) })
	keep(&g.Causes, func(c *graph.Cause) bool { return v.Shows(c.Ch) })
	keep(&g.Dismissals, func(*graph.Dismissal) bool { return false }) // their notes may speak of anything
	v.pruneConcepts(g)
	v.pruneThreads(g)
	pruneTasks(g)
	g.Commit()
	return g
}

// unwritten returns a test of whether the text so far lacks a phrase. It is for
// the phrases that the lexicon does not look for, such as a rejected name.
func (v *View) unwritten() func(phrase string) bool {
	folded := sync.OnceValue(func() string {
		var all strings.Builder
		for _, c := range v.chapters {
			all.WriteString(text.Squeeze(text.Fold(c.Text)))
		}
		return all.String()
	})
	return func(phrase string) bool { return !strings.Contains(folded(), text.Squeeze(text.Fold(phrase))) }
}

func (v *View) knownOf(n *node, unwritten func(phrase string) bool) *graph.Entity {
	e := *n.record
	if names := v.knownNames(n); len(names) > 0 {
		e.Name = names[0] // the full name that the rules found may be still to come
	}
	e.Apart, e.Exclude = slices.DeleteFunc(slices.Clone(e.Apart), unwritten), slices.DeleteFunc(slices.Clone(e.Exclude), unwritten)
	e.Joined = slices.DeleteFunc(slices.Clone(e.Joined), unwritten)
	e.Aliases = slices.DeleteFunc(slices.Clone(e.Aliases), func(a graph.Alias) bool { return !v.Shows(a.Ch) })
	e.Tags = slices.DeleteFunc(slices.Clone(e.Tags), func(t graph.Tag) bool { return !v.Shows(t.Ch) })
	if e.Retired != nil && !v.Shows(e.Retired.Ch) {
		e.Retired = nil
	}
	return &e
}

func (v *View) pruneConcepts(g *graph.Graph) {
	keep(&g.Concepts, func(c *graph.Concept) bool { return c.Removed && v.Shows(c.Ch) })
	for _, c := range v.Concepts() {
		if c.Record != nil {
			known := *c.Record
			known.References = c.References
			g.Concepts.Put(&known)
		}
	}
}

func (v *View) pruneThreads(g *graph.Graph) {
	for thread := range g.Threads.All() {
		known := *thread
		known.Steps = slices.DeleteFunc(slices.Clone(known.Steps), func(s graph.Step) bool { return !v.Shows(s.Ch) })
		if len(known.Steps) == 0 && len(thread.Steps) > 0 {
			g.Threads.Remove(thread.ID)
		} else {
			g.Threads.Put(&known)
		}
	}
}

func pruneTasks(g *graph.Graph) {
	for task := range g.Tasks.All() {
		known := *task
		known.InfoNodes = slices.DeleteFunc(slices.Clone(known.InfoNodes), func(id graph.ID) bool { return g.Entities.Get(id) == nil })
		g.Tasks.Put(&known)
	}
}

func keep[T graph.Record](table *graph.Table[T], wanted func(T) bool) {
	for record := range table.Backward() {
		if !wanted(record) {
			table.Remove(graph.IDOf(record))
		}
	}
}
