package agent

import (
	"cmp"
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// maxTriplets bounds one commit.
const maxTriplets = 100_000

func tripletActions() []action.Action {
	return []action.Action{
		action.Writes("commit", "Remember facts as subject, relation, object. Repeating a fact makes no duplicate.", commitTriplets),
		action.Reads("recall", "Recall the facts around some entities, with the memories that bear on the question.", recallFacts),
		action.Writes("purge", "Forget facts or messages that match every criterion, or replace a fact that has changed.", purge),
		action.Reads("introspect", "Count what the memory holds.", introspect),
	}
}

type commitParams struct {
	Triplets    []triplet    `json:"triplets"`
	SessionID   string       `json:"sessionId,omitempty" doc:"The conversation that asserts them."`
	TurnID      *int         `json:"turnId,omitempty"`
	EntityTypes codec.Object `json:"entityTypes,omitempty" ts:"Record<string, string>" doc:"A type for each name, such as {\"Paris\": \"location\"}."`
	Ch          *int         `json:"ch,omitempty" doc:"For facts of a story: the chapter from which they are known."`
}

type triplet struct {
	Subject    string   `json:"subject"`
	Relation   string   `json:"relation" alias:"predicate"`
	Object     string   `json:"object" alias:"target"`
	Confidence *float64 `json:"confidence,omitempty" doc:"From 0 to 1; 1 by default."`
}

type committed struct {
	CreatedEntities  int `json:"createdEntities"`
	CreatedRelations int `json:"createdRelations"`
}

func commitTriplets(tx *action.Tx, p commitParams) (committed, error) {
	if len(p.Triplets) > maxTriplets {
		return committed{}, fault.TooLarge.Errorf("there are %d triplets and the most is %d; commit them in batches", len(p.Triplets), maxTriplets)
	}
	if err := cmp.Or(action.CheckCh("ch", p.Ch), checkLabel("sessionId", p.SessionID)); err != nil {
		return committed{}, err
	}
	a := asserter{view: tx.View(), ch: p.Ch, types: map[string]string{}}
	a.Assertion = graph.Assertion{Session: p.SessionID, Turn: p.TurnID, At: tx.Now.Millis}
	for _, typed := range p.EntityTypes {
		if typed.Value != "null" {
			a.types[text.Fold(typed.Key)] = typed.Value.Text()
		}
	}
	for _, t := range p.Triplets {
		if _, err := a.assert(t); err != nil {
			return committed{}, err
		}
	}
	return a.committed, nil
}

// asserter stores triplets on one occasion, and counts what is new.
type asserter struct {
	graph.Assertion
	committed
	view  *story.View
	ch    *int
	types map[string]string
}

func (a *asserter) assert(t triplet) (*graph.Relation, error) {
	subject, subjectErr := action.CleanName("a triplet's subject", t.Subject)
	kind, kindErr := action.CleanName("a triplet's relation", t.Relation)
	object, objectErr := action.CleanName("a triplet's object", t.Object)
	if err := cmp.Or(subjectErr, kindErr, objectErr, action.CheckConfidence(t.Confidence)); err != nil {
		return nil, err
	}
	record := graph.Relation{Fact: graph.Fact{Origin: graph.Agent, Anchor: graph.Anchor{Ch: a.ch}}, From: a.entity(subject), To: a.entity(object), Type: kind}
	twins := a.view.Graph().Between(record.From, record.To, kind)
	switch open := slices.IndexFunc(twins, (*graph.Relation).Open); {
	case open >= 0:
		record = *twins[open]
		if record.Ch != nil && a.ch != nil {
			record.Ch = new(min(*record.Ch, *a.ch))
		}
	case len(twins) > 0:
		record.Row = twins[0].Row // a purged fact comes back as itself
		a.CreatedRelations++
	case !a.view.States(record.From, record.To, kind) && !a.view.HoldsByMerge(record.From, record.To, kind):
		a.CreatedRelations++
	}
	record.Confidence = cmp.Or(t.Confidence, record.Confidence)
	record.Assertions = append(withoutSession(record.Assertions, a.Session), a.Assertion)
	return a.view.Graph().Relations.Put(&record), nil
}

func (a *asserter) entity(name string) graph.ID {
	kind := a.types[text.Fold(name)]
	record, created := action.Ensure(a.view, graph.Entity{Name: name, Type: kind, Origin: graph.Agent, Ch: a.ch})
	if created {
		a.CreatedEntities++
	} else if kind != "" && kind != record.Type && !record.Confirmed {
		record.Type = kind
		a.view.Graph().Entities.Put(record)
	}
	return record.ID
}

func withoutSession(assertions []graph.Assertion, session string) []graph.Assertion {
	return list.Filter(assertions, func(a graph.Assertion) bool { return a.Session != session })
}

type introspection struct {
	EntityCount   int `json:"entityCount" doc:"Active entities."`
	RelationCount int `json:"relationCount" doc:"Active relations."`
	MessageCount  int `json:"messageCount"`
	PersonaCount  int `json:"personaCount" doc:"The persona's attributes."`
	TaskCount     int `json:"taskCount"`
}

func introspect(tx *action.Tx, _ action.None) (introspection, error) {
	v := tx.View()
	active := list.Filter(v.Entities(), func(e *story.Entity) bool { return e.Retired == nil })
	return introspection{len(active), len(v.AllRelations()), tx.Graph.Messages.Len(), len(personaAttributes(tx)), tx.Graph.Tasks.Len()}, nil
}
