package graph

import (
	"fmt"
	"slices"
)

// Verify checks what every reader of the graph takes for granted. A file is
// verified when it opens, and tests verify after every action.
func (g *Graph) Verify() error {
	numbers := map[int]bool{}
	for c := range g.Chapters.All() {
		if g.Texts.Get(c.ID) == nil {
			return fmt.Errorf("chapter %d has no text", c.ID)
		}
		if c.Ch == nil {
			continue
		}
		if numbers[*c.Ch] || *c.Ch < 0 {
			return fmt.Errorf("chapter number %d is negative or used twice", *c.Ch)
		}
		numbers[*c.Ch] = true
	}
	if g.Texts.Len() != g.Chapters.Len() {
		return fmt.Errorf("%d texts belong to no chapter", g.Texts.Len()-g.Chapters.Len())
	}
	for r := range g.Relations.All() {
		if g.Entities.Get(r.From) == nil || g.Entities.Get(r.To) == nil {
			return fmt.Errorf("relation %d ends at an entity that does not exist", r.ID)
		}
	}
	for t := range g.Tasks.All() {
		if slices.ContainsFunc(t.InfoNodes, func(id ID) bool { return g.Entities.Get(id) == nil }) {
			return fmt.Errorf("task %d links to an entity that does not exist", t.ID)
		}
	}
	return g.verifyMerges()
}

func (g *Graph) verifyMerges() error {
	reachedFrom := map[ID]ID{}
	for start := range g.Entities.All() {
		for e := start; e.Merge != nil && reachedFrom[e.ID] == 0; {
			reachedFrom[e.ID] = start.ID
			if e = g.Entities.Get(e.Merge.Into); e == nil || reachedFrom[e.ID] == start.ID {
				return fmt.Errorf("entity %d is merged into itself or into one that does not exist", start.ID)
			}
		}
	}
	return nil
}
