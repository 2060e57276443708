package story

import (
	"slices"

	"mnemograph/core/internal/store/graph"
)

// Pin returns a copy of e's record, to edit and Put. An entity that was only
// found in the text gets a record first, so that a decision has something to
// point at. The view stays usable for resolving more names in the same write.
func (v *View) Pin(e *Entity) *graph.Entity {
	root := e.parts[0]
	if root.record == nil {
		record := &graph.Entity{Name: e.Name, Origin: root.origin}
		if root.origin == graph.Rules {
			record.Type = e.Type // so that no rewrite changes what the decision was about
		}
		root.record = v.graph.Entities.Put(record)
		v.roster.stored[root.record.ID] = root
	}
	return new(*v.graph.Entities.Get(root.record.ID))
}

// KeepJoined notes in a record the forms that the rules now give it, so that they
// stay its own if a rewrite takes away the evidence.
func (v *View) KeepJoined(record *graph.Entity) {
	n := v.roster.stored[record.ID]
	if n == nil {
		return
	}
	for _, f := range n.found {
		if f.origin == graph.Rules && f.name != record.Name && !slices.Contains(record.Joined, f.name) {
			record.Joined = append(slices.Clip(record.Joined), f.name)
		}
	}
}

// Ensure is Pin for the entity that draft names, which is stored as drafted if
// there is none. Naming an entity outright lifts its rejection, and brings
// into the cast one that was only an info node or the far end of a relation.
// A draft dated before a reveal means the masked one, so that it gives nothing away.
func (v *View) Ensure(draft graph.Entity) (record *graph.Entity, created bool) {
	owner := v.roster.owner(draft.Name)
	switch e := v.entity(owner); {
	case e != nil && owner.maskedAt(draft.Ch):
		record = new(*v.graph.Entities.Get(owner.record.ID))
	case e != nil:
		record = v.Pin(e)
	case owner != nil && owner.record != nil:
		for v.mergedInto(owner) != nil {
			owner = v.mergedInto(owner)
		}
		record = new(*v.graph.Entities.Get(owner.record.ID))
		lifted := *record
		lifted.Rejected, owner.record = false, &lifted
		delete(v.entities, owner) // so that the rest of this write finds it
	default:
		return new(*v.graph.Entities.Put(&draft)), true
	}
	promoted := (record.Origin == graph.Info || record.Origin == graph.Implied) && inStory(draft.Origin)
	if promoted {
		record.Origin = draft.Origin
	}
	earlier := record.Ch != nil && CompareCh(draft.Ch, record.Ch) < 0
	if earlier {
		record.Ch = draft.Ch
	}
	if record.Rejected || promoted || earlier {
		record.Rejected = false
		v.graph.Entities.Put(new(*record))
	}
	return record, false
}
