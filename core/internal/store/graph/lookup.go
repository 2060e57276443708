package graph

import (
	"iter"
	"slices"
	"strings"

	"mnemograph/core/internal/text"
)

// lookups are the indexes over the tables. Each list of ids is sorted, so
// results never depend on the order in which changes came.
type lookups struct {
	byName, byAlias map[string][]ID
	mergedInto      map[ID][]ID
	edges           map[ID][]ID
	messages        map[messageKey]ID
	liveMessages    int
	// outgoing holds an entity's relations by end and type, once Between has met it among many.
	outgoing map[ID]map[edgeKey][]ID
	// typed holds them by type alone, once Outgoing has.
	typed map[ID]map[string][]ID
	// earlier holds the earlier assertions of each relation, and occasions those of each of its sessions.
	earlier   map[ID][]ID
	occasions map[occasion][]ID
}

type edgeKey struct {
	to         ID
	foldedType string
}

// TypeKey returns the key under which "lives in", "lives_in" and "livesIn" are one type of relation.
func TypeKey(relationType string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '_' || r == '-' {
			return -1
		}
		return r
	}, text.Fold(relationType))
}

func keyOf(r *Relation) edgeKey { return edgeKey{r.To, TypeKey(r.Type)} }

type messageKey struct {
	Scope
	key string
}

func newLookups() lookups {
	return lookups{
		byName: map[string][]ID{}, byAlias: map[string][]ID{}, mergedInto: map[ID][]ID{}, edges: map[ID][]ID{},
		messages: map[messageKey]ID{}, outgoing: map[ID]map[edgeKey][]ID{}, typed: map[ID]map[string][]ID{},
		earlier: map[ID][]ID{}, occasions: map[occasion][]ID{},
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

// LatestEdges is Edges, newest first.
func (g *Graph) LatestEdges(entity ID) iter.Seq[*Relation] {
	return func(yield func(*Relation) bool) {
		for _, id := range slices.Backward(g.edges[entity]) {
			if !yield(g.Relations.Get(id)) {
				return
			}
		}
	}
}

// mostScanned is how many relations of an entity are gone through before they get an index.
const mostScanned = 64

// Outgoing returns the relations of that type from an entity, open and closed, oldest first.
func (g *Graph) Outgoing(from ID, relationType string) (found []*Relation) {
	key, candidates := TypeKey(relationType), g.edges[from]
	if len(candidates) > mostScanned {
		candidates = indexed(g, g.typed, from, typeOf)[key]
	}
	for _, id := range candidates {
		if r := g.Relations.Get(id); r.From == from && typeOf(r) == key {
			found = append(found, r)
		}
	}
	return found
}

func typeOf(r *Relation) string { return TypeKey(r.Type) }

// Between returns the relations of that type from one entity to another, open
// and closed, oldest first.
func (g *Graph) Between(from, to ID, relationType string) (found []*Relation) {
	key := edgeKey{to, TypeKey(relationType)}
	candidates := g.edges[from]
	if others := g.edges[to]; len(others) < len(candidates) {
		candidates = others
	}
	if len(candidates) > mostScanned {
		candidates = indexed(g, g.outgoing, from, keyOf)[key]
	}
	for _, id := range candidates {
		if r := g.Relations.Get(id); r.From == from && r.To == to && keyOf(r) == key {
			found = append(found, r)
		}
	}
	return found
}

// indexed returns an entity's outgoing relations by key, which it lists on first use.
func indexed[K comparable](g *Graph, index map[ID]map[K][]ID, entity ID, key func(*Relation) K) map[K][]ID {
	if index[entity] == nil {
		index[entity] = map[K][]ID{}
		for r := range g.Edges(entity) {
			if r.From == entity {
				list(index[entity], key(r), r.ID)
			}
		}
	}
	return index[entity]
}

// reindex keeps true what indexed has listed.
func reindex[K comparable](index map[ID]map[K][]ID, before, after *Relation, key func(*Relation) K) {
	if before != nil && index[before.From] != nil {
		unlist(index[before.From], key(before), before.ID)
	}
	if after != nil && index[after.From] != nil {
		list(index[after.From], key(after), after.ID)
	}
}

// MessageByKey returns the message that its sender gave that id in that scope, or nil.
func (g *Graph) MessageByKey(scope Scope, key string) *Message {
	if key != "" && g.messages[messageKey{scope, key}] == 0 {
		g.FetchAll(Query{Key: key, Session: scope.Session, Agent: scope.Agent})
	}
	return g.Messages.Held(g.messages[messageKey{scope, key}])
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
	sameEnds := before != nil && after != nil && before.From == after.From && before.To == after.To
	if !sameEnds || before.Type != after.Type {
		reindex(g.outgoing, before, after, keyOf)
		reindex(g.typed, before, after, typeOf)
	}
	if sameEnds {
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

// LiveMessages counts the messages that no purge has taken.
func (g *Graph) LiveMessages() int {
	if g.loan != nil {
		return g.liveMessages + g.loan.Live - g.loan.live
	}
	return g.liveMessages
}

func (g *Graph) indexMessage(before, after *Message) {
	if before != nil && before.Status != Deleted {
		g.liveMessages--
	}
	if after != nil && after.Status != Deleted {
		g.liveMessages++
	}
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
