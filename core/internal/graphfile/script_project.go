package graphfile

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// project shows a view as the script would keep it.
func project(v *story.View) *Script {
	return &Script{
		projectMeta(v), slices.Collect(projectEntities(v)), slices.Collect(projectEvents(v)),
		slices.Collect(projectCauses(v)), slices.Collect(projectConcepts(v)),
	}
}

func projectMeta(v *story.View) scriptMeta {
	meta := v.Graph().Meta()
	return scriptMeta{meta.Name, meta.Created, meta.Docs + v.Graph().Chapters.Len(), format.Version, meta.Extra}
}

func projectEntities(v *story.View) iter.Seq[scriptEntity] {
	relationsOf := projectRelations(v)
	return lazily(inStoredOrder(v.Entities(), (*story.Entity).Record, byName), func(e *story.Entity) scriptEntity {
		return projectEntity(v, e, relationsOf(e))
	})
}

func projectEvents(v *story.View) iter.Seq[scriptEvent] {
	return lazily(timelineOrder(v.Events()), func(e *story.Event) scriptEvent {
		event := scriptEvent{cmp.Or(e.Time, unknownTime), e.Text, v.NamesIn(e), orZero(e.Ch), e.Note, nil}
		if e.Record != nil && e.Origin == graph.Script {
			event.Time, event.Entities, event.Extra = e.Time, e.Record.Names, e.Record.Extra
		}
		return event
	})
}

func projectCauses(v *story.View) iter.Seq[scriptCause] {
	causes := inStoredOrder(v.Causes(), func(c *story.Cause) *graph.Cause { return c.Record }, nil)
	return lazily(causes, func(c *story.Cause) scriptCause {
		cause := scriptCause{c.From, c.To, c.Reason, c.Confidence, orZero(c.Ch), nil}
		if c.Record != nil {
			cause.Extra = c.Record.Extra
		}
		return cause
	})
}

func projectConcepts(v *story.View) iter.Seq[scriptConcept] {
	return lazily(v.Concepts(), func(c *story.Concept) scriptConcept {
		concept := scriptConcept{c.Name, c.Definition, c.References, nil}
		if c.Record != nil {
			concept.Extra = c.Record.Extra
		}
		return concept
	})
}

// lazily converts one item at a time, so that writing a file needs no second copy of the graph.
func lazily[T, U any](items []T, convert func(T) U) iter.Seq[U] {
	return func(yield func(U) bool) {
		for _, item := range items {
			if !yield(convert(item)) {
				return
			}
		}
	}
}

// timelineOrder is reading order, except that the script's own events keep the order in which it stored them.
func timelineOrder(events []*story.Event) []*story.Event {
	notTheirs := func(e *story.Event) bool { return e.Origin != graph.Script }
	theirs := inStoredOrder(slices.DeleteFunc(slices.Clone(events), notTheirs), func(e *story.Event) *graph.Event {
		return e.Record
	}, nil)
	events = slices.Clone(events)
	for i, e := range events {
		if !notTheirs(e) {
			events[i], theirs = theirs[0], theirs[1:]
		}
	}
	return events
}

func byName(a, b *story.Entity) int { return strings.Compare(a.Name, b.Name) }

// inStoredOrder puts stored items first, as they came, so that the script's
// own file keeps its order. The rest follow by tie, or stay as they are.
func inStoredOrder[T, R any, P interface {
	*R
	graph.Record
}](items []T, record func(T) P, tie func(a, b T) int) []T {
	var ids []int
	var others []T
	stored := map[int]T{}
	for _, item := range items {
		if r := record(item); r != nil {
			id := int(graph.IDOf(r))
			ids, stored[id] = append(ids, id), item
		} else {
			others = append(others, item)
		}
	}
	slices.Sort(ids)
	if tie != nil {
		list.SortStable(others, tie)
	}
	ordered := make([]T, 0, len(items))
	for _, id := range ids {
		ordered = append(ordered, stored[id])
	}
	return append(ordered, others...)
}

func projectEntity(v *story.View, e *story.Entity, relations []scriptRelation) scriptEntity {
	out := scriptEntity{
		Name: e.Name, Type: e.Type, Aliases: e.Aliases, Tags: v.Tags(e),
		FirstSeen: orZero(e.FirstSeen), Status: "active", Relations: relations,
	}
	if e.Record() != nil {
		out.Extra = e.Record().Extra
	}
	if e.Retired != nil {
		out.Status, out.RetiredReason, out.RetiredCh = "retired", &e.Retired.Reason, new(orZero(e.Retired.Ch))
	} else if e.Origin != graph.Script {
		out.RetiredReason, out.RetiredCh = new(""), new(0)
	}
	if out.RetiredReason != nil {
		// An active entity of the script's may carry these from an earlier retirement.
		out.Extra = slices.DeleteFunc(slices.Clone(out.Extra), func(m codec.Member) bool {
			return slices.Contains(retirementKeys, m.Key)
		})
	}
	return out
}

// projectRelations returns the relations from each entity. Each stored record has its own entry, repeats included.
func projectRelations(v *story.View) func(*story.Entity) []scriptRelation {
	type edge struct {
		*graph.Relation
		to *story.Entity
	}
	stored := make(map[*story.Entity][]edge, len(v.Entities()))
	for r := range v.Graph().Relations.All() {
		if from, to, ok := v.Ends(r); ok && r.Open() && v.Shows(r.Ch) && !r.Standing.Backstage() {
			stored[from] = append(stored[from], edge{r, to})
		}
	}
	stated := map[*story.Entity][]scriptRelation{}
	for _, r := range v.UnrecordedRelations() {
		stated[r.From] = append(stated[r.From], scriptRelation{r.To.Name, r.Type, r.Note, orZero(r.Ch), nil})
	}
	return func(e *story.Entity) []scriptRelation {
		edges := stored[e]
		relations := make([]scriptRelation, len(edges))
		for i, r := range edges {
			relations[i] = scriptRelation{r.to.Name, r.Type, r.Note, orZero(r.Ch), r.Extra}
		}
		return append(relations, stated[e]...)
	}
}

func orZero(ch *int) int {
	if ch == nil {
		return 0
	}
	return *ch
}
