package graph

import (
	"iter"
	"slices"

	"mnemograph/core/internal/text"
)

// lookups are the indexes over the tables. Each list of ids is sorted, so
// results never depend on the order in which changes came.
type lookups struct {
	byName, byAlias map[string][]ID
	mergedInto      map[ID][]ID
	edges           map[ID][]ID
	messages        map[messageKey]ID
	// outgoing holds an entity's relations by end and type, once Between has met it among many.
	outgoing map[ID]map[edgeKey][]ID
}

type edgeKey struct {
	to         ID
	foldedType string
}

func keyOf(r *Relation) edgeKey { return edgeKey{r.To, text.Fold(r.Type)} }

type messageKey struct {
	Scope
	key string
}

func newLookups() lookups {
	return lookups{
		byName: map[string][]ID{}, byAlias: map[string][]ID{}, mergedInto: map[ID][]ID{}, edges: map[ID][]ID{},
		messages: map[messageKey]ID{}, outgoing: map[ID]map[edgeKey][]ID{},
	}
}

// Named returns the entities that answer to name: first those whose name it
// is, then those whose alias it is. There are several where aliases conflict.
func (g *Graph) Named(name string) []*Entity {
	key := text.Fold(name)
	var found []*Entity
	for _, ids := range [][]ID{g.byName[key], g.byAlias[key]} {
		for _, id := range ids {
			found = append(found, g.Entities.Get(id))
		}
	}
	return found
}

// MergedInto returns the entities merged directly into that one.
func (g *Graph) MergedInto(id ID) []*Entity {
	var found []*Entity
	for _, source := range g.mergedInto[id] {
		found = append(found, g.Entities.Get(source))
	}
	return found
}

// Degree counts an entity's relations, open and closed.
func (g *Graph) Degree(entity ID) int { return len(g.edges[entity]) }

// Edges yields an entity's relations in both directions, open and closed,
// oldest first. Relations must not be added or removed meanwhile. Removing
// many is cheapest newest first.
func (g *Graph) Edges(entity ID) iter.Seq[*Relation] {
	return func(yield func(*Relation) bool) {
		for _, id := range g.edges[entity] {
			if !yield(g.Relations.Get(id)) {
				return
			}
		}
	}
}

// Between returns the relations of that type from one entity to another, open
// and closed, oldest first.
func (g *Graph) Between(from, to ID, relationType string) (found []*Relation) {
	const mostScanned = 64
	key := edgeKey{to, text.Fold(relationType)}
	candidates := g.edges[from]
	if others := g.edges[to]; len(others) < len(candidates) {
		candidates = others
	}
	if len(candidates) > mostScanned {
		candidates = g.outgoingOf(from)[key]
	}
	for _, id := range candidates {
		if r := g.Relations.Get(id); r.From == from && r.To == to && keyOf(r) == key {
			found = append(found, r)
		}
	}
	return found
}

func (g *Graph) outgoingOf(entity ID) map[edgeKey][]ID {
	if g.outgoing[entity] == nil {
		g.outgoing[entity] = map[edgeKey][]ID{}
		for r := range g.Edges(entity) {
			if r.From == entity {
				list(g.outgoing[entity], keyOf(r), r.ID)
			}
		}
	}
	return g.outgoing[entity]
}

// MessageByKey returns the message that its sender gave that id in that scope, or nil.
func (g *Graph) MessageByKey(scope Scope, key string) *Message {
	return g.Messages.Get(g.messages[messageKey{scope, key}])
}

func (g *Graph) indexEntity(before, after *Entity) {
	if before != nil {
		g.eachKey(before, unlist[string], unlist[ID])
	}
	if after != nil {
		g.eachKey(after, list[string], list[ID])
	}
}

func (g *Graph) eachKey(e *Entity, byText func(map[string][]ID, string, ID), byID func(map[ID][]ID, ID, ID)) {
	byText(g.byName, text.Fold(e.Name), e.ID)
	for _, alias := range e.Aliases {
		byText(g.byAlias, text.Fold(alias.Name), e.ID)
	}
	if e.Merge != nil {
		byID(g.mergedInto, e.Merge.Into, e.ID)
	}
}

func (g *Graph) indexRelation(before, after *Relation) {
	if before != nil && g.outgoing[before.From] != nil {
		unlist(g.outgoing[before.From], keyOf(before), before.ID)
	}
	if after != nil && g.outgoing[after.From] != nil {
		list(g.outgoing[after.From], keyOf(after), after.ID)
	}
	if before != nil && after != nil && before.From == after.From && before.To == after.To {
		return
	}
	if before != nil {
		unlist(g.edges, before.From, before.ID)
		unlist(g.edges, before.To, before.ID)
	}
	if after != nil {
		list(g.edges, after.From, after.ID)
		list(g.edges, after.To, after.ID)
	}
}

func (g *Graph) indexMessage(before, after *Message) {
	if before != nil && before.Key != "" {
		delete(g.messages, messageKey{before.Scope, before.Key})
	}
	if after != nil && after.Key != "" {
		g.messages[messageKey{after.Scope, after.Key}] = after.ID
	}
}

func list[K comparable](index map[K][]ID, key K, id ID) {
	ids := index[key]
	if i, found := locate(ids, id); !found {
		index[key] = slices.Insert(ids, i, id)
	}
}

func unlist[K comparable](index map[K][]ID, key K, id ID) {
	ids := index[key]
	if i, found := locate(ids, id); found && len(ids) == 1 {
		delete(index, key)
	} else if found {
		index[key] = slices.Delete(ids, i, i+1)
	}
}
