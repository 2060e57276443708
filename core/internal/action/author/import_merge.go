package author

import (
	"cmp"
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/graphfile"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// merger adds what another graph holds and this one lacks. Where they disagree this one
// stands, unless the other is known to be later. Merging the same file twice adds nothing.
type merger struct {
	tx       *action.Tx
	from     *graph.Graph
	entities map[graph.ID]graph.ID // the id here of each entity there
	clashes  []clash
}

func mergeGraph(tx *action.Tx, file *graphfile.File) []clash {
	m := &merger{tx: tx, from: file.Graph, entities: map[graph.ID]graph.ID{}}
	m.mergeChapters(file.Library.View(nil))
	m.mergeEntities()
	m.mergeRelations(m.mergeMessages())
	m.mergeStory()
	m.mergeStates()
	m.mergeAttributions()
	m.mergeThreads()
	m.mergeTasks()
	return m.clashes
}

// mergeTable copies the records whose identity is new, and returns the id here of each record there.
// It hands each pair with one identity to meet, which may edit its copy of ours.
func mergeTable[R any, T interface {
	*R
	graph.Record
}](into, from *graph.Table[T], identity func(T) any, meet func(ours, theirs T)) map[graph.ID]graph.ID {
	key := func(record T) string { return string(codec.Append(nil, identity(record))) }
	known, ids := map[string][]T{}, map[graph.ID]graph.ID{}
	for record := range into.All() {
		known[key(record)] = append(known[key(record)], record)
	}
	for record := range from.All() {
		draft, identified := T(new(*record)), key(record)
		if twins := known[identified]; len(twins) == 0 {
			into.Add(draft)
		} else {
			draft, known[identified] = T(new(*twins[0])), twins[1:]
			meet(draft, record)
			into.Put(draft)
		}
		ids[graph.IDOf(record)] = graph.IDOf(draft)
	}
	return ids
}

// adapt edits each record of the other graph, so that it speaks of our ids.
func adapt[R any, T interface {
	*R
	graph.Record
}](table *graph.Table[T], edit func(T)) {
	for record := range table.All() {
		draft := T(new(*record))
		edit(draft)
		table.Put(draft)
	}
}

func (m *merger) mergeStory() {
	g := m.tx.Graph
	mergeTable(&g.Events, &m.from.Events, func(e *graph.Event) any {
		if e.Key != "" {
			return e.Key
		}
		return []any{e.Text, e.Ch}
	}, func(ours, theirs *graph.Event) {
		m.compare("event", cmp.Or(ours.Text, theirs.Text, ours.Quote), describeEvent(ours), describeEvent(theirs))
	})
	mergeTable(&g.Causes, &m.from.Causes, func(link *graph.Cause) any { return []any{link.From, link.To} },
		func(ours, theirs *graph.Cause) {
			m.compare("cause", ours.From+" → "+ours.To, unless(ours.Removed, ours.Reason),
				unless(theirs.Removed, theirs.Reason))
		})
	mergeTable(&g.Concepts, &m.from.Concepts, func(concept *graph.Concept) any { return concept.Name },
		func(ours, theirs *graph.Concept) {
			if len(ours.Ladder) == 0 {
				ours.Ladder = theirs.Ladder
			} else if len(theirs.Ladder) > 0 {
				m.compare("concept", ours.Name, listed(ours.Ladder...), listed(theirs.Ladder...))
			}
			m.compare("concept", ours.Name, unless(ours.Removed, ours.Definition),
				unless(theirs.Removed, theirs.Definition))
		})
	mergeTable(&g.Dismissals, &m.from.Dismissals, func(d *graph.Dismissal) any { return d.Finding },
		func(ours, theirs *graph.Dismissal) { ours.Note = cmp.Or(ours.Note, theirs.Note) })
}

func describeEvent(e *graph.Event) string {
	flashback := ""
	if e.Flashback {
		flashback = "flashback"
	}
	return unless(e.Removed, listed(e.Text, e.Time, e.Note, flashback))
}

func (m *merger) mergeStates() {
	adapt(&m.from.States, func(s *graph.State) { s.Who = m.entities[s.Who] })
	mergeTable(&m.tx.Graph.States, &m.from.States, func(s *graph.State) any {
		if s.Key != "" {
			return s.Key
		}
		return []any{s.Who, s.Aspect, s.Value, s.Ch}
	}, func(ours, theirs *graph.State) {
		ours.Until = cmp.Or(ours.Until, theirs.Until)
		name := listed(m.nameOf(ours.Who), ours.Aspect)
		m.compare("state", name, unless(ours.Removed, ours.Value), unless(theirs.Removed, theirs.Value))
	})
}

func (m *merger) mergeAttributions() {
	speakerOf := func(a *graph.Attribution) string {
		return cmp.Or(m.tx.Graph.Entities.Get(a.Speaker), &graph.Entity{}).Name
	}
	adapt(&m.from.Attributions, func(a *graph.Attribution) { a.Speaker = m.entities[a.Speaker] })
	mergeTable(&m.tx.Graph.Attributions, &m.from.Attributions, func(a *graph.Attribution) any {
		return []any{a.Ch, a.Quote, a.Before}
	}, func(ours, theirs *graph.Attribution) {
		m.compare("speaker", ours.Quote, speakerOf(ours), speakerOf(theirs))
	})
}

func (m *merger) mergeThreads() {
	mergeTable(&m.tx.Graph.Threads, &m.from.Threads, func(t *graph.Thread) any {
		return t.Name
	}, func(ours, theirs *graph.Thread) {
		if ours.Due = cmp.Or(ours.Due, theirs.Due); theirs.Due != nil {
			m.compare("thread", ours.Name, m.chapterName(ours.Due), m.chapterName(theirs.Due))
		}
		m.mergeSteps(ours, theirs.Steps)
	})
}

func (m *merger) mergeSteps(thread *graph.Thread, theirs []graph.Step) {
	steps := slices.Clone(thread.Steps)
	for _, step := range theirs {
		same := func(ours graph.Step) bool { return sameStep(ours, step) }
		noted := func(ours graph.Step) bool { return same(ours) && (step.Note == "" || ours.Note == step.Note) }
		if i := slices.IndexFunc(thread.Steps, same); i < 0 {
			steps = append(steps, step)
		} else if !slices.ContainsFunc(thread.Steps, noted) {
			steps[i].Note = cmp.Or(steps[i].Note, step.Note)
			m.compare("thread", thread.Name, steps[i].Note, step.Note)
		}
	}
	if len(steps) > len(thread.Steps) {
		list.SortStable(steps, func(a, b graph.Step) int { return story.CompareCh(a.Ch, b.Ch) })
	}
	thread.Steps = steps
}

// sameStep allows for a passage that one copy has reworded.
func sameStep(a, b graph.Step) bool {
	const reworded = 0.5
	if a.Key != "" || b.Key != "" {
		return a.Key == b.Key
	}
	return a.State == b.State && story.CompareCh(a.Ch, b.Ch) == 0 &&
		(a.Quote == b.Quote || a.Quote == "" || b.Quote == "" || text.Likeness(a.Quote, b.Quote) >= reworded)
}

func (m *merger) mergeTasks() {
	adapt(&m.from.Tasks, func(t *graph.Task) {
		t.InfoNodes = list.Map(t.InfoNodes, func(id graph.ID) graph.ID { return m.entities[id] })
	})
	mergeTable(&m.tx.Graph.Tasks, &m.from.Tasks, func(t *graph.Task) any {
		return []any{t.Key, t.Owner}
	}, func(ours, theirs *graph.Task) {
		m.compare("task", ours.Key, listed(ours.State, ours.Description), listed(theirs.State, theirs.Description))
		ours.InfoNodes = list.Distinct(slices.Concat(ours.InfoNodes, theirs.InfoNodes))
	})
}

func (m *merger) mergeMessages() map[graph.ID]graph.ID {
	adapt(&m.from.Messages, func(theirs *graph.Message) {
		if ours := m.tx.Graph.MessageByKey(theirs.Scope, theirs.Key); ours != nil && ours.Content != theirs.Content {
			m.compare("message", ours.Key, ours.Content, theirs.Content)
			theirs.Key, theirs.Status = "", cmp.Or(theirs.Status, graph.Superseded) // kept, as outdated
		}
	})
	moments := map[int64]bool{}
	for said := range m.from.Messages.All() { // brings its twin out of the archive, if there is one
		if said.Key == "" && !moments[said.At] {
			moments[said.At] = true
			m.tx.Graph.FetchAll(graph.Query{Periods: [][]int64{{said.At, said.At + 1}}})
		}
	}
	return mergeTable(&m.tx.Graph.Messages, &m.from.Messages, func(said *graph.Message) any {
		if said.Key != "" {
			return []any{said.Scope, said.Key}
		}
		return []any{said.Scope, said.At, said.Role, said.Content}
	}, func(_, _ *graph.Message) {})
}

func union[T any](ours, theirs []T, key func(T) string) []T {
	have := list.Map(ours, key)
	lacking := list.Filter(theirs, func(item T) bool { return !slices.ContainsFunc(have, action.SameName(key(item))) })
	return append(slices.Clip(ours), lacking...)
}
