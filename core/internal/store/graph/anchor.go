package graph

import (
	"cmp"
	"slices"
)

// Anchor dates a decision and ties it to a passage, which it follows through rewrites.
type Anchor struct {
	Ch    *int   `json:"ch,omitempty"`
	Quote string `json:"quote,omitempty"`
	// QuoteCh is the chapter that holds Quote, where the author dated the decision by another.
	QuoteCh *int `json:"quoteCh,omitempty"`
	// Lost says that a revision took the passage out, so no sentence that only resembles it is it.
	Lost bool `json:"lost,omitempty"`
}

// Home is the chapter in which to look for the passage.
func (a Anchor) Home() *int { return cmp.Or(a.QuoteCh, a.Ch) }

// Redate makes the decision known from another chapter, or from the start, and leaves the passage where it is.
func (a *Anchor) Redate(ch *int) {
	if a.QuoteCh, a.Ch = a.Home(), ch; a.Quote == "" || a.QuoteCh == nil || ch != nil && *a.QuoteCh == *ch {
		a.QuoteCh = nil
	}
}

// EditAnchors passes a copy of every anchor to edit, and stores those that it changed.
func (g *Graph) EditAnchors(edit func(*Anchor)) {
	moved := false
	visit := func(a *Anchor) {
		was := *a
		edit(a)
		moved = moved || *a != was
	}
	changed := func() bool {
		defer func() { moved = false }()
		return moved
	}
	rewrite(&g.Relations, changed, func(r *Relation) { visit(&r.Anchor) })
	rewrite(&g.Events, changed, func(e *Event) { visit(&e.Anchor) })
	rewrite(&g.Causes, changed, func(c *Cause) { visit(&c.Anchor) })
	rewrite(&g.Concepts, changed, func(c *Concept) { visit(&c.Anchor) })
	rewrite(&g.States, changed, func(s *State) { visit(&s.Anchor) })
	rewrite(&g.Attributions, changed, func(a *Attribution) { visit(&a.Anchor) })
	rewrite(&g.Threads, changed, func(t *Thread) {
		t.Steps = slices.Clone(t.Steps)
		for i := range t.Steps {
			visit(&t.Steps[i].Anchor)
		}
	})
}
