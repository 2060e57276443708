package action

import (
	"slices"
	"strings"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// MeantBy returns what an agent means by a name: an entity of the graph, a node
// of the persona, or both. Where only one is spelt exactly so, it is that one,
// which keeps a heroine called Ai apart from the persona's AI.
func MeantBy(v *story.View, name string) []*story.Entity {
	var meant []*story.Entity
	if e := v.Lookup(name); e != nil {
		meant = append(meant, e)
	}
	meant = append(meant, v.Backstage(name)...)
	if exact := list.Filter(meant, func(e *story.Entity) bool { return slices.Contains(e.Names(), strings.TrimSpace(name)) }); len(exact) > 0 {
		return exact
	}
	return meant
}

func CloseRelation(tx *Tx, record graph.Relation, status graph.Status, successor graph.ID) {
	record.Status, record.ClosedAt, record.SupersededBy = status, tx.Now.Millis, successor
	tx.Graph.Relations.Put(&record)
}

// InfoNodes returns the entities that some task links to.
func InfoNodes(tx *Tx) map[graph.ID]bool {
	linked := map[graph.ID]bool{}
	for t := range tx.Graph.Tasks.All() {
		for _, id := range t.InfoNodes {
			linked[id] = true
		}
	}
	return linked
}
