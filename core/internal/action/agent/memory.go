package agent

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

func memoryActions() []action.Action {
	return []action.Action{
		action.Reads("memory_get", "Get one message or fact by its id, whole.", getMemory),
		action.Writes("memory_update",
			"Correct one message or fact. For a fact that has changed since, use purge with supersede.", updateMemory),
		action.Writes("memory_delete", "Forget one message or fact.", deleteMemory),
	}
}

type memoryRef struct {
	ID string `json:"id" doc:"As save, search or recall gave it."`
	scope
}

func (ref memoryRef) criteria() criteria {
	k := criteria{ID: &ref.ID, AgentID: ref.AgentID, Scenario: ref.Scenario}
	if ref.SessionID != "" {
		k.SessionID = &ref.SessionID
	}
	return k
}

// find returns the one memory that ref means. With history, that may be a closed one.
func (ref memoryRef) find(tx *action.Tx, history bool) (selection, error) {
	m, err := ref.criteria().matcher(tx, history)
	if err != nil {
		return selection{}, err
	}
	m.lens.Now = tx.Now.Millis
	return m.selection()
}

func (ref memoryRef) notFound() error {
	return fault.NotFound.New("no_memory",
		"this scope has no message or fact of its own with the id {id:q}; search or messages lists them",
		text.Clip(ref.ID, 40))
}

// hasID is catalog.MessageID(m) == id, without making a string of each id in a scan.
func hasID(m *graph.Message, id string) bool {
	if m.Key != "" {
		return m.Key == id
	}
	var digits [20]byte
	return strings.HasPrefix(id, "m") && id[1:] == string(strconv.AppendInt(digits[:0], int64(m.ID), 10))
}

// messageCalled looks an id up with no scan. One that the engine gave may be of another scope.
func messageCalled(g *graph.Graph, where graph.Scope, id string) *graph.Message {
	return cmp.Or(g.MessageByKey(where, id), catalog.NumberedMessage(g, id))
}

func messageAt(tx *action.Tx, id string, where scope) (*graph.Message, error) {
	ref := memoryRef{id, where}
	stored, _ := where.stored() // find reports a scope that is wrong
	if m := messageCalled(tx.Graph, stored, id); m != nil && m.Scope == stored && m.Status == "" {
		return m, nil
	}
	found, err := ref.find(tx, false)
	if err != nil || len(found.messages) == 0 {
		return nil, cmp.Or(err, ref.notFound())
	}
	return found.messages[0], nil
}

type memoryGet struct {
	memoryRef
	History bool `json:"history,omitempty" doc:"Also find it if it is deleted or superseded."`
}

func getMemory(tx *action.Tx, p memoryGet) (memory, error) {
	found, err := p.find(tx, p.History)
	switch facts := slices.Concat(found.facts, found.shared); {
	case err != nil:
		return memory{}, err
	case len(found.messages) > 0:
		return showMemory(catalog.MessageResult(found.messages[0])), nil
	case len(facts) > 0:
		return showMemory(catalog.FactResult(tx.View(), facts[0])), nil
	case len(found.stated) > 0:
		return showMemory(catalog.StatedResult(found.stated[0])), nil
	}
	return memory{}, p.notFound()
}

type memoryUpdate struct {
	memoryRef
	Content    *string      `json:"content,omitempty" doc:"A message's new text."`
	Subject    *string      `json:"subject,omitempty" doc:"This and the next three are a fact's."`
	Relation   *string      `json:"relation,omitempty"`
	Object     *string      `json:"object,omitempty" alias:"target"`
	Confidence *float64     `json:"confidence,omitempty"`
	Metadata   codec.Object `json:"metadata,omitempty" doc:"Takes the place of what it has."`
	ExpiresAt  moment       `json:"expiresAt,omitempty" type:"string" ts:"string | number" doc:"In ISO 8601, or never."`
}

func updateMemory(tx *action.Tx, p memoryUpdate) (memory, error) {
	found, err := p.find(tx, false)
	switch {
	case err != nil:
		return memory{}, err
	case len(found.messages) > 0:
		return p.updateMessage(tx, found.messages[0])
	case len(found.facts) > 0 && !found.facts[0].Standing.Backstage():
		return p.updateFact(tx, *found.facts[0])
	}
	return memory{}, p.notFound()
}

func (p memoryUpdate) relabel(l *graph.Labels, now action.Clock) error {
	if p.ExpiresAt.Text() == "never" {
		l.ExpiresAt, p.ExpiresAt = 0, ""
	}
	if p.Metadata != nil {
		l.Metadata = nil
	}
	given, err := labels{p.Metadata, p.ExpiresAt}.stored(now)
	*l = over(*l, given)
	return err
}

func (p memoryUpdate) updateMessage(tx *action.Tx, old *graph.Message) (memory, error) {
	if cmp.Or(p.Subject, p.Relation, p.Object) != nil || p.Confidence != nil {
		return memory{}, fault.Invalid.New("is_a_message", "{id:q} is a message; give its content", p.ID)
	}
	m := *old
	if action.Assign(&m.Content, p.Content); strings.TrimSpace(m.Content) == "" {
		return memory{}, fault.Invalid.New("blank_content", "content is blank; to forget the message, use memory_delete")
	}
	if err := cmp.Or(checkContent(1, m.Content), p.relabel(&m.Labels, tx.Now)); err != nil {
		return memory{}, err
	}
	if m.Content != old.Content {
		m.Status, m.Distilled = "", false
		dropFactsOf(tx, []*graph.Message{old})
	}
	return showMemory(catalog.MessageResult(tx.Graph.Messages.Put(&m))), nil
}

func (p memoryUpdate) updateFact(tx *action.Tx, r graph.Relation) (memory, error) {
	if p.Content != nil {
		return memory{}, fault.Invalid.New("is_a_fact", "{id:q} is a fact; give its subject, relation or object", p.ID)
	}
	a := newAsserter(tx, graph.Assertion{})
	setEnd := func(parameter string, given *string, end *graph.ID, spelling *string) error {
		if given == nil {
			return nil
		}
		name, err := action.CleanName(parameter, *given)
		if err == nil {
			e := a.entity(name)
			*end, *spelling = e.ID, ownSpelling(name, e)
		}
		return err
	}
	var typeErr error
	r.Type, typeErr = action.CleanName("relation", *cmp.Or(p.Relation, &r.Type))
	r.Confidence = cmp.Or(p.Confidence, r.Confidence)
	err := cmp.Or(typeErr, setEnd("subject", p.Subject, &r.From, &r.Subject), setEnd("object", p.Object, &r.To, &r.Object),
		action.CheckConfidence(p.Confidence), p.relabel(&r.Labels, tx.Now))
	if err != nil {
		return memory{}, err
	}
	for _, twin := range tx.Graph.Between(r.From, r.To, r.Type) {
		if twin.ID != r.ID && twin.Open() && twin.Owner == r.Owner {
			action.CloseRelation(tx, *twin, graph.Deleted, 0) // the corrected fact now says it
		}
	}
	stored := tx.Graph.Relations.Put(&r)
	return showMemory(catalog.FactResult(tx.View(), stored)), nil
}

type memoryDelete struct {
	memoryRef
	Mode string `json:"mode,omitempty" enum:"soft,hard" doc:"As for purge: soft keeps history, and hard leaves no trace."`
}

func deleteMemory(tx *action.Tx, p memoryDelete) (purged, error) {
	result, err := purge(tx, purgeParams{Criteria: p.criteria(), Mode: p.Mode})
	if err == nil && result.Deleted+result.Detached == 0 {
		err = p.notFound()
	}
	return result, err
}
