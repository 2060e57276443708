package agent

import (
	"slices"

	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/recall"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

type introspection struct {
	EntityCount   int `json:"entityCount" doc:"Active entities."`
	RelationCount int `json:"relationCount" doc:"Active relations."`
	MessageCount  int `json:"messageCount"`
	PersonaCount  int `json:"personaCount" doc:"The persona's attributes."`
	TaskCount     int `json:"taskCount"`
}

func introspect(tx *action.Tx, p owner) (counts introspection, err error) {
	l, err := p.lens(tx)
	if err != nil {
		return counts, err
	}
	v := tx.View()
	shown := func(r *graph.Relation) bool { return l.ShowsFact(tx.Graph, r) }
	counts.EntityCount = len(list.Filter(v.Entities(), func(e *story.Entity) bool {
		return e.Retired == nil && recall.Knows(v, &l, e)
	}))
	counts.RelationCount = len(list.Filter(v.AllRelations(), func(r *story.Relation) bool {
		return r.Stated() || slices.ContainsFunc(r.Records, shown)
	}))
	for m := range tx.Graph.Outlines(l.Narrowing()) {
		if l.ShowsMessage(m) {
			counts.MessageCount++
		}
	}
	counts.PersonaCount, counts.TaskCount = len(recall.Persona(tx.Graph, &l)), len(recall.Tasks(tx.Graph, &l))
	return counts, nil
}
