package graph

import "slices"

// Renumber moves every chapter, and everything dated by one, to the number
// that to gives for its present one.
func (g *Graph) Renumber(to func(ch int) int) {
	moved := false
	move := func(ch **int) {
		if *ch != nil && to(**ch) != **ch {
			*ch, moved = new(to(**ch)), true
		}
	}
	changed := func() bool {
		defer func() { moved = false }()
		return moved
	}
	rewrite(&g.Chapters, changed, func(c *Chapter) { move(&c.Ch) })
	rewrite(&g.Relations, changed, func(r *Relation) { move(&r.Ch) })
	rewrite(&g.Events, changed, func(e *Event) { move(&e.Ch) })
	rewrite(&g.Causes, changed, func(c *Cause) { move(&c.Ch) })
	rewrite(&g.Concepts, changed, func(c *Concept) {
		move(&c.Ch)
		c.References = edited(c.References, func(ch *int) {
			at := ch
			move(&at)
			*ch = *at
		})
	})
	rewrite(&g.States, changed, func(s *State) {
		move(&s.Ch)
		move(&s.Until)
	})
	rewrite(&g.Attributions, changed, func(a *Attribution) { move(&a.Ch) })
	rewrite(&g.Threads, changed, func(t *Thread) {
		move(&t.Due)
		t.Steps = edited(t.Steps, func(s *Step) { move(&s.Ch) })
	})
	g.EditAnchors(func(a *Anchor) {
		move(&a.QuoteCh)
		moved = false
	})
	rewrite(&g.Entities, changed, func(e *Entity) {
		move(&e.Ch)
		e.Aliases = edited(e.Aliases, func(a *Alias) { move(&a.Ch) })
		e.Tags = edited(e.Tags, func(t *Tag) { move(&t.Ch) })
		e.Absences = edited(e.Absences, func(r *Retirement) {
			move(&r.Ch)
			move(&r.Until)
		})
		if e.Retired != nil {
			e.Retired = new(*e.Retired)
			move(&e.Retired.Ch)
		}
		if e.Merge != nil {
			e.Merge = new(*e.Merge)
			move(&e.Merge.Ch)
		}
	})
}

// rewrite edits a copy of each record, and stores the copies that changed.
func rewrite[R any, T interface {
	*R
	Record
}](t *Table[T], changed func() bool, edit func(T)) {
	for record := range t.All() {
		draft := T(new(*record))
		if edit(draft); changed() {
			t.Put(draft)
		}
	}
}

func edited[T any](items []T, edit func(*T)) []T {
	items = slices.Clone(items)
	for i := range items {
		edit(&items[i])
	}
	return items
}
