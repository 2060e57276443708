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
		action.Adds("commit", "Remember facts as subject, relation, object. Repeating a fact makes no duplicate.",
			commitTriplets),
		action.Reads("recall", "Recall the facts around some entities, with the memories that bear on the question.",
			recallFacts),
		action.Writes("purge",
			"Forget facts or messages that match every criterion, or replace a fact that has changed.", purge),
		action.Reads("introspect", "Count what the memory holds.", introspect),
	}
}

type commitParams struct {
	Triplets    []triplet    `json:"triplets"`
	SessionID   string       `json:"sessionId,omitempty" doc:"The conversation that asserts them."`
	TurnID      *int         `json:"turnId,omitempty"`
	MessageID   string       `json:"messageId,omitempty" doc:"The saved message that says so. Purging it takes them too."`
	EntityTypes codec.Object `json:"entityTypes,omitempty" ts:"Record<string, string>" doc:"A type for each name, such as {\"Paris\": \"location\"}."`
	Ch          *int         `json:"ch,omitempty" doc:"For facts of a story: the chapter from which they are known."`
	owner
	labels
}

type triplet struct {
	Subject    string   `json:"subject"`
	Relation   string   `json:"relation" alias:"predicate"`
	Object     string   `json:"object" alias:"target"`
	Confidence *float64 `json:"confidence,omitempty" doc:"From 0 to 1; 1 by default."`
	ValidFrom  moment   `json:"validFrom,omitempty" type:"string" ts:"string | number" doc:"Since when it is true, in ISO 8601; now by default."`
	ValidUntil moment   `json:"validUntil,omitempty" type:"string" ts:"string | number" doc:"For what is no longer true: when it ended."`
}

type committed struct {
	CreatedEntities  int `json:"createdEntities"`
	CreatedRelations int `json:"createdRelations"`
}

func commitTriplets(tx *action.Tx, p commitParams) (committed, error) {
	if len(p.Triplets) > maxTriplets {
		return committed{}, fault.TooLarge.New("many_triplets",
			"there are {count} triplets and the most is {most}; commit them in batches", len(p.Triplets), maxTriplets)
	}
	a := newAsserter(tx, graph.Assertion{Session: p.SessionID, Turn: p.TurnID, At: tx.Now.Millis})
	var ownerErr, labelErr error
	a.owner, ownerErr = p.asStored()
	a.labels, labelErr = p.labels.stored(tx.Now)
	if err := cmp.Or(ownerErr, labelErr, action.CheckCh("ch", p.Ch), checkLabel("sessionId", p.SessionID)); err != nil {
		return committed{}, err
	}
	if p.MessageID != "" {
		source, err := messageAt(tx, p.MessageID, scope{p.SessionID, p.owner})
		if err != nil {
			return committed{}, err
		}
		a.Message, a.At = source.ID, source.At
	}
	a.ch, a.types = p.Ch, map[string]string{}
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
	tx     *action.Tx
	view   *story.View
	owner  graph.Owner
	labels graph.Labels
	ch     *int
	types  map[string]string
}

func newAsserter(tx *action.Tx, occasion graph.Assertion) *asserter {
	return &asserter{Assertion: occasion, tx: tx, view: tx.View()}
}

func (a *asserter) assert(t triplet) (*graph.Relation, error) {
	subject, subjectErr := action.CleanName("a triplet's subject", t.Subject)
	kind, kindErr := action.CleanName("a triplet's relation", t.Relation)
	object, objectErr := action.CleanName("a triplet's object", t.Object)
	from, until, datesErr := t.dates(a.tx.Now)
	if err := cmp.Or(subjectErr, kindErr, objectErr, datesErr, action.CheckConfidence(t.Confidence)); err != nil {
		return nil, err
	}
	start, end := a.entity(subject), a.entity(object)
	record := graph.Relation{From: start.ID, To: end.ID, Type: kind, Owner: a.owner}
	record.Origin, record.Ch = graph.Agent, a.ch
	if until != 0 && until <= a.tx.Now.Millis {
		record.Status, record.ClosedAt, record.ValidUntil = graph.Superseded, a.tx.Now.Millis, until
		from = cmp.Or(from, graph.SinceEver)
	}
	record = a.continued(record)
	record.Subject, record.Object = ownSpelling(subject, start), ownSpelling(object, end)
	record.Confidence, record.ValidFrom = cmp.Or(t.Confidence, record.Confidence), cmp.Or(from, record.ValidFrom)
	if record.Labels = over(record.Labels, a.labels); until > a.tx.Now.Millis {
		record.ExpiresAt = until
	}
	return a.tx.Graph.Assert(record, a.Assertion), nil
}

func (t triplet) dates(now action.Clock) (from, until int64, err error) {
	from, fromErr := readMoment("validFrom", t.ValidFrom, now)
	until, untilErr := readMoment("validUntil", t.ValidUntil, now)
	switch {
	case from > now.Millis+dayMillis: // a day spares a caller in another time zone
		err = fault.Invalid.New("future_fact", "validFrom is in the future; commit the fact when it holds, or as a plan")
	case until != 0 && from > until:
		err = fault.Invalid.New("ends_before_start", "validUntil is before validFrom; swap them")
	}
	return min(from, now.Millis), until, cmp.Or(fromErr, untilErr, err)
}

// continued returns the record that a draft restates, or else the draft. A deleted or expired
// fact comes back as itself, but one that was superseded keeps the dates in which it held.
func (a *asserter) continued(draft graph.Relation) graph.Relation {
	g := a.tx.Graph
	twins := list.Filter(g.Between(draft.From, draft.To, draft.Type), func(r *graph.Relation) bool {
		return r.Owner == draft.Owner
	})
	restated := slices.IndexFunc(twins, func(r *graph.Relation) bool {
		return r.Status == draft.Status && r.ValidUntil == draft.ValidUntil && !r.Expired(a.tx.Now.Millis)
	})
	if restated >= 0 {
		record := *twins[restated]
		if record.Ch != nil && a.ch != nil {
			record.Ch = new(min(*record.Ch, *a.ch))
		}
		return record
	}
	if gone := slices.IndexFunc(twins, func(r *graph.Relation) bool {
		return r.Status != graph.Superseded
	}); gone >= 0 && draft.Open() {
		draft.Row = g.Reassert(*twins[gone], nil).Row
	}
	if len(twins) > 0 ||
		!a.view.States(draft.From, draft.To, draft.Type) && !a.view.HoldsByMerge(draft.From, draft.To, draft.Type) {
		a.CreatedRelations++
	}
	return draft
}

// ownSpelling returns a name where it is its entity's in another case or width, as "10 Mb" is "10 MB".
func ownSpelling(name string, e *graph.Entity) string {
	if name == e.Name || text.Fold(name) != text.Fold(e.Name) {
		return ""
	}
	return name
}

func (a *asserter) entity(name string) *graph.Entity {
	kind := a.types[text.Fold(name)]
	record, created := action.Ensure(a.view, graph.Entity{Name: name, Type: kind, Origin: graph.Agent, Ch: a.ch})
	if created {
		a.CreatedEntities++
	} else if kind != "" && kind != record.Type && !record.Confirmed {
		record.Type = kind
		a.tx.Graph.Entities.Put(record)
	}
	return record
}
