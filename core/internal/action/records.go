package action

import "mnemograph/core/internal/store/graph"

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
