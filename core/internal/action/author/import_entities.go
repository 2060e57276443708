package author

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

func (m *merger) mergeEntities() {
	entities := &m.tx.Graph.Entities
	for theirs := range m.from.Entities.All() {
		if ours := namesake(m.tx, theirs); ours != nil {
			m.entities[theirs.ID] = entities.Put(m.enriched(*ours, theirs)).ID
			continue
		}
		draft := *theirs
		draft.Merge = nil
		m.entities[theirs.ID] = entities.Add(&draft).ID
	}
	for theirs := range m.from.Entities.All() {
		if theirs.Merge != nil {
			m.mergeAsTheyDo(*entities.Get(m.entities[theirs.ID]), entities.Get(m.entities[theirs.Merge.Into]),
				theirs.Merge.Ch)
		}
	}
}

// mergeAsTheyDo makes one entity of two, unless this copy has decided otherwise.
func (m *merger) mergeAsTheyDo(e graph.Entity, into *graph.Entity, ch *int) {
	switch {
	case mergesInto(m.tx, e.ID, into.ID), mergesInto(m.tx, into.ID, e.ID):
	case e.Merge != nil:
		m.compare("entity", e.Name, m.tx.Graph.Entities.Get(e.Merge.Into).Name, into.Name)
	case slices.ContainsFunc(into.Apart, action.SameName(e.Name)):
		m.compare("entity", e.Name, e.Name, into.Name)
	default:
		e.Merge = &graph.Merge{Into: into.ID, Ch: ch}
		m.tx.Graph.Entities.Put(&e)
	}
}

// namesake returns our record of that name, or nil. After a rename there may be
// several, and it is the one that is merged or rejected as theirs is.
func namesake(tx *action.Tx, theirs *graph.Entity) (ours *graph.Entity) {
	for _, e := range tx.Graph.Named(theirs.Name) {
		if !action.SameName(theirs.Name)(e.Name) || e.Standing.Backstage() != theirs.Standing.Backstage() {
			continue
		}
		if e.Name == theirs.Name && e.Rejected == theirs.Rejected && (e.Merge == nil) == (theirs.Merge == nil) {
			return e
		}
		ours = cmp.Or(ours, e)
	}
	return ours
}

func mergesInto(tx *action.Tx, id, target graph.ID) bool {
	for id != target && tx.Graph.Entities.Get(id).Merge != nil {
		id = tx.Graph.Entities.Get(id).Merge.Into
	}
	return id == target
}

// enriched is ours with the aliases, traits and decisions that only theirs has.
func (m *merger) enriched(ours graph.Entity, theirs *graph.Entity) *graph.Entity {
	if ours.Type = cmp.Or(ours.Type, theirs.Type); theirs.Type != "" {
		m.compare("entity", ours.Name, ours.Type, theirs.Type)
	}
	m.compare("entity", ours.Name, unless(ours.Rejected, ours.Name), unless(theirs.Rejected, ours.Name))
	m.mergeRetirement(&ours, theirs)
	ours.Confirmed = ours.Confirmed || theirs.Confirmed

	itself := func(name string) string { return name }
	parted := func(name string) bool { return slices.ContainsFunc(ours.Apart, action.SameName(name)) }
	aliases := list.Filter(theirs.Aliases, func(a graph.Alias) bool {
		m.compare("entity", ours.Name, unless(parted(a.Name), a.Name), a.Name)
		return !parted(a.Name)
	})
	ours.Aliases = union(ours.Aliases, aliases, func(a graph.Alias) string { return a.Name })
	ours.Joined = union(ours.Joined, slices.DeleteFunc(slices.Clone(theirs.Joined), parted), itself)
	ours.Exclude = union(ours.Exclude, theirs.Exclude, itself)
	ours.Apart = union(ours.Apart, list.Filter(theirs.Apart, func(name string) bool {
		held := slices.ContainsFunc(ours.Aliases, func(a graph.Alias) bool { return action.SameName(name)(a.Name) })
		m.compare("entity", ours.Name, unless(!held, name), "")
		return !held
	}), itself)
	admitted := list.Filter(theirs.Tags, func(tag graph.Tag) bool { return m.admits(&ours, tag) })
	ours.Tags = append(slices.Clip(ours.Tags), admitted...)
	return &ours
}

// mergeRetirement takes their word, unless ours has since revived the entity.
func (m *merger) mergeRetirement(ours, theirs *graph.Entity) {
	revived := func(e *graph.Entity, from *graph.Retirement) bool {
		return slices.ContainsFunc(e.Absences, func(a graph.Retirement) bool { return story.CompareCh(a.Ch, from.Ch) == 0 })
	}
	state := func(e *graph.Entity) string {
		if e.Retired == nil {
			return "active"
		}
		return listed("retired", e.Retired.Reason)
	}
	if ours.Retired == nil && theirs.Retired != nil && !revived(ours, theirs.Retired) ||
		ours.Retired != nil && theirs.Retired == nil && revived(theirs, ours.Retired) && !revived(ours, ours.Retired) {
		m.report(clash{Kind: "entity", Name: ours.Name, Kept: state(theirs), Other: state(ours), Taken: true})
		ours.Retired, ours.Absences = theirs.Retired, append(slices.Clip(ours.Absences),
			list.Filter(theirs.Absences, func(a graph.Retirement) bool { return !revived(ours, &a) })...)
	}
	m.compare("entity", ours.Name, state(ours), state(theirs))
}

// admits reports whether a trait of theirs is news, and not another value for a time that ours covers.
func (m *merger) admits(ours *graph.Entity, tag graph.Tag) bool {
	rivals := list.Filter(ours.Tags, func(own graph.Tag) bool {
		return action.SameName(tag.Key)(own.Key) && (own.Ch == nil || tag.Ch == nil || story.CompareCh(own.Ch, tag.Ch) == 0)
	})
	value := func(t graph.Tag) string { return unless(t.Removed, t.Value.Text()) }
	if len(rivals) > 0 && !slices.Contains(list.Map(rivals, value), value(tag)) {
		m.compare("trait", listed(ours.Name, tag.Key), value(rivals[len(rivals)-1]), value(tag))
	}
	return len(rivals) == 0
}
