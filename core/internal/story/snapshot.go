package story

import (
	"slices"
	"strings"
	"sync"

	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Snapshot returns a graph of its own that holds only the story that the view shows. Notes and
// what agents keep have no chapter and may speak of any, so they are left out.
func (v *View) Snapshot() *graph.Graph {
	g := graph.New()
	g.Become(v.graph)
	unwritten := v.unwritten()
	for c := range g.Chapters.All() {
		if c.Ch == nil || !v.Shows(c.Ch) {
			g.Chapters.Remove(c.ID)
			g.Texts.Remove(c.ID)
			g.Extractions.Remove(c.ID)
		}
	}
	for record := range g.Entities.All() {
		n := v.roster.nodeOf(record)
		if record.Standing.InStory() && v.knows(n) && !(record.Rejected && unwritten(record.Name)) {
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
	v.pruneEvents(g)
	keep(&g.Causes, func(c *graph.Cause) bool { return v.Shows(c.Ch) })
	keep(&g.Dismissals, func(*graph.Dismissal) bool { return false }) // their notes may speak of anything
	keep(&g.Versions, func(*graph.Version) bool { return false })
	meta := g.Meta()
	meta.Cuts, meta.Dropped, meta.SheetNames = nil, nil, nil // cuts quote the chapters that they start
	g.SetMeta(meta)
	v.pruneConcepts(g)
	v.pruneStates(g)
	v.pruneThreads(g)
	keep(&g.Attributions, func(a *graph.Attribution) bool { return v.Shows(a.Ch) && !a.Lost })
	keep(&g.Assertions, func(*graph.EarlierAssertion) bool { return false })
	keep(&g.Tasks, func(*graph.Task) bool { return false })
	keep(&g.Messages, func(*graph.Message) bool { return false })
	g.EditAnchors(func(a *graph.Anchor) {
		if !v.Shows(a.QuoteCh) {
			*a = graph.Anchor{Ch: a.Ch}
		}
	})
	g.Commit()
	return g
}

// unwritten returns a test of whether the text so far lacks a phrase. It is for
// the phrases that the lexicon does not look for, such as a rejected name.
func (v *View) unwritten() func(phrase string) bool {
	folded := sync.OnceValue(func() string {
		var all strings.Builder
		for _, c := range v.chapters {
			if c.Ch != nil {
				all.WriteString(text.Squeeze(text.Fold(c.Text)))
			}
		}
		return all.String()
	})
	return func(phrase string) bool { return !strings.Contains(folded(), text.Squeeze(text.Fold(phrase))) }
}

func (v *View) knownOf(n *node, unwritten func(phrase string) bool) *graph.Entity {
	e := *n.record
	names := v.knownNames(n)
	if len(names) > 0 {
		e.Name = names[0] // the full name that the rules found may be still to come
	}
	e.Apart = slices.DeleteFunc(slices.Clone(e.Apart), unwritten)
	e.Exclude = slices.DeleteFunc(slices.Clone(e.Exclude), unwritten)
	e.Joined = slices.DeleteFunc(slices.Clone(e.Joined), unwritten)
	e.Aliases = slices.DeleteFunc(slices.Clone(e.Aliases), func(a graph.Alias) bool {
		return a.Name == e.Name || !slices.Contains(names, a.Name)
	})
	e.Tags = slices.DeleteFunc(slices.Clone(e.Tags), func(t graph.Tag) bool { return !v.Shows(t.Ch) })
	e.Retired = v.retirement(n.record)
	e.Absences = slices.DeleteFunc(slices.Clone(e.Absences), func(r graph.Retirement) bool { return !v.Shows(r.Until) })
	return &e
}

// pruneEvents also gives each the names that are known by now, since a correction keeps those that it was shown.
func (v *View) pruneEvents(g *graph.Graph) {
	keep(&g.Events, func(e *graph.Event) bool { return v.Shows(e.Ch) })
	names := map[*graph.Event][]string{}
	for _, e := range v.Events() {
		names[e.Record] = v.NamesIn(e)
	}
	for record := range g.Events.All() {
		if record.Origin == graph.Author {
			known := *record
			known.Names = names[record]
			g.Events.Put(&known)
		}
	}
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

func (v *View) pruneStates(g *graph.Graph) {
	keep(&g.States, func(s *graph.State) bool { return v.Shows(s.Ch) && g.Entities.Get(s.Who) != nil })
	for record := range g.States.All() {
		if !v.Shows(record.Until) {
			lasting := *record
			lasting.Until = nil
			g.States.Put(&lasting)
		}
	}
}

func (v *View) pruneThreads(g *graph.Graph) {
	for thread := range g.Threads.All() {
		known := *thread
		known.Steps = nil
		shown := v.authorsSteps(thread)
		for i, s := range thread.Steps {
			if s.Removed && v.Shows(s.Ch) || slices.ContainsFunc(shown, func(step Step) bool { return step.Index == i }) {
				known.Steps = append(known.Steps, s)
			}
		}
		if len(known.Steps) == 0 && len(thread.Steps) > 0 {
			g.Threads.Remove(thread.ID)
		} else {
			g.Threads.Put(&known)
		}
	}
}

func keep[T graph.Record](table *graph.Table[T], wanted func(T) bool) {
	for record := range table.Backward() {
		if !wanted(record) {
			table.Remove(graph.IDOf(record))
		}
	}
}
