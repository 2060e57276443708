package agent

import (
	"maps"
	"slices"

	"mnemograph/core/internal/action"
	"mnemograph/core/internal/store/graph"
)

// finish removes what a hard purge took, with the entities that only it made and those of the
// names that nothing uses. The history is emptied only if something went.
func (f *forgetting) finish(names []graph.ID) {
	if f.Mode != hard {
		return
	}
	g := f.tx.Graph
	for _, id := range slices.Backward(slices.Sorted(maps.Keys(f.erased))) {
		r := f.erased[id]
		g.RemoveRelation(id)
		f.ends = append(f.ends, r.From, r.To)
		if f.view.States(r.From, r.To, r.Type) { // it would be read again from its chapter
			hiding := graph.Relation{Fact: graph.Fact{Origin: graph.Author}, From: r.From, To: r.To, Type: r.Type}
			action.CloseRelation(f.tx, hiding, graph.Deleted, 0)
		}
	}
	linked := action.InfoNodes(f.tx)
	for s := range g.States.All() {
		linked[s.Who] = true
	}
	for a := range g.Attributions.All() {
		linked[a.Speaker] = true
	}
	for i, id := range slices.Concat(f.ends, names) {
		if !linked[id] && onlyFactsMade(g, id) {
			if g.Entities.Remove(id); i >= len(f.ends) {
				f.Deleted++
			}
		}
	}
	f.tx.Erase, f.tx.Shred = f.Deleted+f.Detached > 0, true
}

// onlyFactsMade reports whether an entity has lost its last fact and nobody decided anything about it.
func onlyFactsMade(g *graph.Graph, id graph.ID) bool {
	e := g.Entities.Get(id)
	if e == nil || e.Origin == graph.Author || e.Origin == graph.Script && e.Standing != graph.Implied {
		return false
	}
	return !e.Confirmed && !e.Rejected && e.Retired == nil && e.Merge == nil &&
		len(e.Aliases)+len(e.Tags)+len(e.Apart)+len(g.MergedInto(id))+g.Degree(id) == 0
}
