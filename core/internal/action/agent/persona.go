package agent

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
)

// self is the name under which the persona shows as relations.
const self = "AI"

// maxValueBytes bounds a persona's value and a task's description, which may be paragraphs.
const maxValueBytes = 64 << 10

func personaActions() []action.Action {
	return []action.Action{
		action.Writes("persona_update", "Set attributes of your own persona, such as your name or tone.", updatePersona),
		action.Writes("persona_clear", "Remove your whole persona.", clearPersona),
	}
}

type attribute struct {
	Attribute string `json:"attribute"`
	Value     string `json:"value"`
}

type personaUpdate struct {
	Attributes []attribute `json:"attributes"`
	Mode       string      `json:"mode,omitempty" enum:"merge,replace" doc:"Merge replaces only the attributes given; replace drops the others."`
}

type personaUpdated struct {
	Status            string `json:"status"`
	UpdatedAttributes int    `json:"updatedAttributes"`
}

const success = "success"

func updatePersona(tx *action.Tx, p personaUpdate) (result personaUpdated, err error) {
	if len(p.Attributes) > action.MaxLimit {
		return result, fault.TooLarge.Errorf("there are %d attributes and the most is %d", len(p.Attributes), action.MaxLimit)
	}
	old, kept := personaEdges(tx), map[graph.ID]bool{}
	successors := make([]*graph.Relation, len(p.Attributes))
	for i, a := range p.Attributes {
		name, nameErr := action.CleanName("attribute", a.Attribute)
		value, valueErr := cleanValue("the value of "+name, a.Value)
		if err := cmp.Or(nameErr, valueErr); err != nil {
			return result, err
		}
		successors[i] = setAttribute(tx, name, value)
		kept[successors[i].ID] = true
	}
	for _, edge := range list.Filter(old, func(edge *graph.Relation) bool { return !kept[edge.ID] }) {
		if at := slices.IndexFunc(successors, func(r *graph.Relation) bool { return action.SameName(edge.Type)(r.Type) }); at >= 0 {
			action.CloseRelation(tx, *edge, graph.Superseded, successors[at].ID)
		} else if p.Mode == "replace" {
			action.CloseRelation(tx, *edge, graph.Deleted, 0)
		}
	}
	return personaUpdated{success, len(p.Attributes)}, nil
}

func setAttribute(tx *action.Tx, name, value string) *graph.Relation {
	edge := graph.Relation{Fact: graph.Fact{Origin: graph.Agent}, Standing: graph.Persona, From: personaNode(tx, self), To: personaNode(tx, value), Type: name}
	if twins := tx.Graph.Between(edge.From, edge.To, name); len(twins) > 0 {
		if edge.Row = twins[0].Row; twins[0].Open() {
			return twins[0]
		}
	}
	edge.Assertions = []graph.Assertion{{At: tx.Now.Millis}}
	return tx.Graph.Relations.Put(&edge)
}

// personaNode returns the persona's own entity of that name. It never is one of the story's.
func personaNode(tx *action.Tx, name string) graph.ID {
	if record := findPersonaNode(tx, name); record != nil {
		return record.ID
	}
	return tx.Graph.Entities.Put(&graph.Entity{Name: name, Type: "persona", Origin: graph.Agent, Standing: graph.Persona}).ID
}

func findPersonaNode(tx *action.Tx, name string) *graph.Entity {
	for _, record := range tx.Graph.Named(name) {
		if record.Standing == graph.Persona && record.Name == name {
			return record
		}
	}
	return nil
}

func personaEdges(tx *action.Tx) (edges []*graph.Relation) {
	if root := findPersonaNode(tx, self); root != nil {
		edges = list.Filter(slices.Collect(tx.Graph.Edges(root.ID)), (*graph.Relation).Open)
	}
	return edges
}

func personaAttributes(tx *action.Tx) []attribute {
	return list.Map(personaEdges(tx), func(r *graph.Relation) attribute { return attribute{r.Type, tx.Graph.Entities.Get(r.To).Name} })
}

type personaClear struct {
	Confirm bool `json:"confirm,omitempty" doc:"Nothing is removed unless this is true."`
}

type personaCleared struct {
	Status       string `json:"status" enum:"success,cancelled"`
	DeletedCount int    `json:"deletedCount"`
}

func clearPersona(tx *action.Tx, p personaClear) (personaCleared, error) {
	if !p.Confirm {
		return personaCleared{Status: "cancelled"}, nil
	}
	edges := personaEdges(tx)
	for _, edge := range edges {
		action.CloseRelation(tx, *edge, graph.Deleted, 0)
	}
	return personaCleared{success, len(edges)}, nil
}

func cleanValue(parameter, value string) (string, error) {
	if len(value) > maxValueBytes {
		return "", fault.TooLarge.Errorf("%s is over %d KB; shorten it", parameter, maxValueBytes>>10)
	}
	if value = strings.TrimSpace(value); value == "" {
		return "", fault.Invalid.Errorf("%s is blank; give it some text", parameter)
	}
	return value, nil
}
