package agent

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/lens"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/recall"
	"mnemograph/core/internal/store/graph"
)

// maxValueBytes bounds a persona's value and a task's description, which may be paragraphs.
const maxValueBytes = 64 << 10

func personaActions() []action.Action {
	return []action.Action{
		action.Writes("persona_update", "Set attributes of your own persona, such as your name or tone.", updatePersona),
		action.Writes("persona_clear", "Remove your whole persona.", clearPersona),
	}
}

type attributeValue struct {
	Attribute string `json:"attribute"`
	Value     string `json:"value"`
}

type personaUpdate struct {
	Attributes []attributeValue `json:"attributes"`
	Mode       string           `json:"mode,omitempty" enum:"merge,replace" doc:"Merge replaces only the attributes given; replace drops the others."`
	owner
}

type personaUpdated struct {
	Status            string `json:"status"`
	UpdatedAttributes int    `json:"updatedAttributes"`
}

const success = "success"

func updatePersona(tx *action.Tx, p personaUpdate) (result personaUpdated, err error) {
	if len(p.Attributes) > action.MaxLimit {
		return result, fault.TooLarge.New("many_attributes",
			"there are {count} attributes and the most is {most}", len(p.Attributes), action.MaxLimit)
	}
	whose, err := p.asStored()
	if err != nil {
		return result, err
	}
	old, successors := ownAttributes(tx, whose), make([]*graph.Relation, len(p.Attributes))
	for i, a := range p.Attributes {
		if successors[i], err = setAttribute(tx, whose, a); err != nil {
			return result, err
		}
	}
	for _, edge := range old {
		sameName := func(r *graph.Relation) bool { return graph.TypeKey(r.Type) == graph.TypeKey(edge.Type) }
		switch at := slices.IndexFunc(successors, sameName); {
		case slices.Contains(successors, edge):
		case at >= 0:
			action.CloseRelation(tx, *edge, graph.Superseded, successors[at].ID)
		case p.Mode == "replace":
			action.CloseRelation(tx, *edge, graph.Deleted, 0)
		}
	}
	return personaUpdated{success, len(p.Attributes)}, nil
}

func setAttribute(tx *action.Tx, whose graph.Owner, a attributeValue) (*graph.Relation, error) {
	name, nameErr := action.CleanName("attribute", a.Attribute)
	value, valueErr := cleanValue("the value of "+name, a.Value)
	if err := cmp.Or(nameErr, valueErr); err != nil {
		return nil, err
	}
	edge := graph.Relation{
		Fact: graph.Fact{Origin: graph.Agent}, Standing: graph.Persona, Owner: whose,
		From: personaNode(tx, recall.Self), To: personaNode(tx, value), Type: name,
		Assertions: []graph.Assertion{{At: tx.Now.Millis}},
	}
	for _, twin := range tx.Graph.Between(edge.From, edge.To, name) {
		if twin.Owner == whose && twin.Open() {
			return twin, nil
		} else if twin.Owner == whose {
			edge.Row = twin.Row
		}
	}
	return tx.Graph.Relations.Put(&edge), nil
}

// personaNode returns the persona's own entity of that name. It never is one of the story's.
func personaNode(tx *action.Tx, name string) graph.ID {
	if record := recall.PersonaNode(tx.Graph, name); record != nil {
		return record.ID
	}
	return tx.Graph.Entities.Put(&graph.Entity{
		Name: name, Type: "persona", Origin: graph.Agent, Standing: graph.Persona,
	}).ID
}

// ownAttributes returns those that were set in exactly that scope, which alone its writes change.
func ownAttributes(tx *action.Tx, whose graph.Owner) []*graph.Relation {
	return list.Filter(recall.Persona(tx.Graph, &lens.Lens{}), func(r *graph.Relation) bool { return r.Owner == whose })
}

type attribute struct {
	attributeValue
	owned
}

func personaAttributes(tx *action.Tx, l *lens.Lens) []attribute {
	return list.Map(recall.Persona(tx.Graph, l), func(r *graph.Relation) attribute {
		return attribute{attributeValue{r.Type, tx.Graph.Entities.Get(r.To).Name}, ownedBy(r.Owner)}
	})
}

type personaClear struct {
	Confirm bool `json:"confirm,omitempty" doc:"Nothing is removed unless this is true."`
	owner
}

type personaCleared struct {
	Status       string `json:"status" enum:"success,cancelled"`
	DeletedCount int    `json:"deletedCount"`
}

func clearPersona(tx *action.Tx, p personaClear) (personaCleared, error) {
	whose, err := p.asStored()
	if err != nil || !p.Confirm {
		return personaCleared{Status: "cancelled"}, err
	}
	edges := ownAttributes(tx, whose)
	for _, edge := range edges {
		action.CloseRelation(tx, *edge, graph.Deleted, 0)
	}
	return personaCleared{success, len(edges)}, nil
}

func cleanValue(parameter, value string) (string, error) {
	if len(value) > maxValueBytes {
		return "", fault.TooLarge.New("long_value", "{parameter} is over {kilobytes} KB; shorten it",
			parameter, maxValueBytes>>10)
	}
	if value = strings.TrimSpace(value); value == "" {
		return "", fault.Invalid.New("blank_value", "{parameter} is blank; give it some text", parameter)
	}
	return value, nil
}
