package exchange

import (
	"cmp"
	"slices"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// Batch is what another tool's file holds, read but not yet stored.
type Batch struct {
	Format   string // "cast-list", "lorebook" or "mcp-memory"
	Warnings []fault.Message

	origin  graph.Origin
	members []member
	links   []link
}

type member struct {
	name, kind   string
	aliases      []string
	tags         []graph.Tag
	observations []string
}

type link struct{ from, kind, to string }

// observed is the type of the relation from an entity to something observed of
// it, and of the node that holds those words.
const observed = "observation"

// Names lists whom the batch has a row for.
func (b *Batch) Names() []string { return list.Map(b.members, func(m member) string { return m.name }) }

// Store merges the batch into the view's graph. What is there already is not
// repeated. now, in epoch milliseconds, dates the facts.
func (b *Batch) Store(v *story.View, now int64) {
	// All names come first, so that a row is never taken for an earlier row's alias.
	var order []graph.ID
	rows := map[graph.ID][]member{}
	for _, m := range b.members {
		record, _ := action.Ensure(v, graph.Entity{Name: m.name, Origin: b.origin})
		if rows[record.ID] == nil {
			order = append(order, record.ID)
		}
		rows[record.ID] = append(rows[record.ID], m)
	}
	for _, id := range order {
		b.describe(v.Graph(), id, rows[id])
	}
	relate := b.relater(v.Graph(), now)
	for _, l := range b.links {
		from, _ := action.Ensure(v, graph.Entity{Name: l.from, Origin: b.origin})
		to, _ := action.Ensure(v, graph.Entity{Name: l.to, Origin: b.origin})
		relate(from.ID, l.kind, to.ID)
	}
	for _, id := range order {
		for _, m := range rows[id] {
			for _, fact := range m.observations {
				// As an info node, the sentence can be recalled but stays out of the cast.
				node, _ := action.Ensure(v, graph.Entity{
					Name: fact, Type: observed, Origin: graph.Agent, Standing: graph.Info,
				})
				relate(id, observed, node.ID)
			}
		}
	}
}

// describe gives an entity what its rows say. A later value of a trait replaces an earlier one.
func (b *Batch) describe(g *graph.Graph, id graph.ID, rows []member) {
	before := g.Entities.Get(id)
	e := *before
	e.Aliases, e.Tags = slices.Clone(e.Aliases), slices.Clone(e.Tags)
	e.Confirmed = e.Confirmed || b.origin == graph.Author
	names, tagAt := map[string]bool{text.Fold(e.Name): true}, map[string]int{}
	for _, alias := range e.Aliases {
		names[text.Fold(alias.Name)] = true
	}
	for i, tag := range e.Tags {
		tagAt[tag.Key] = i
	}
	for _, m := range rows {
		e.Type = cmp.Or(m.kind, e.Type)
		for _, alias := range append([]string{m.name}, m.aliases...) {
			if key := text.Fold(alias); !names[key] {
				names[key], e.Aliases = true, append(e.Aliases, graph.Alias{Name: alias})
			}
		}
		for _, tag := range m.tags {
			if i, known := tagAt[tag.Key]; !known {
				tagAt[tag.Key], e.Tags = len(e.Tags), append(e.Tags, tag)
			} else if e.Tags[i].Value != tag.Value || e.Tags[i].Removed {
				e.Tags[i] = tag
			}
		}
	}
	if e.Type != before.Type || e.Confirmed != before.Confirmed || len(e.Aliases) != len(before.Aliases) ||
		!slices.Equal(e.Tags, before.Tags) {
		g.Entities.Put(&e)
	}
}

// relater returns a function that adds a relation unless it holds already. It
// keeps its own set, since Graph.Between is slow for a pair with many relations.
func (b *Batch) relater(g *graph.Graph, now int64) func(from graph.ID, kind string, to graph.ID) {
	type edge struct {
		from, to graph.ID
		kind     string
	}
	holds := map[edge]bool{}
	for r := range g.Relations.All() {
		if r.Open() {
			holds[edge{r.From, r.To, graph.TypeKey(r.Type)}] = true
		}
	}
	return func(from graph.ID, kind string, to graph.ID) {
		if key := (edge{from, to, graph.TypeKey(kind)}); !holds[key] {
			holds[key] = true
			g.Relations.Put(&graph.Relation{
				Fact: graph.Fact{Origin: b.origin}, From: from, To: to, Type: kind,
				Assertions: []graph.Assertion{{At: now}},
			})
		}
	}
}
