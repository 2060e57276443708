package agent

import (
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/store/graph"
)

type newRelation struct {
	Relation  string `json:"relation"`
	Target    string `json:"target" alias:"object"`
	ValidFrom moment `json:"validFrom,omitempty" type:"string" ts:"string | number" doc:"When it changed, in ISO 8601; now by default."`
}

// supersede marks what was found as outdated, and stores what holds instead.
func (f *forgetting) supersede(m *matcher, found selection, next *newRelation) error {
	old := found.facts
	for _, r := range found.stated {
		old = append(old, action.PinRelation(f.view, r))
	}
	for _, shared := range found.shared {
		old = append(old, new(ownCopy(*shared, m.owner)))
	}
	for _, said := range found.messages {
		closeMessage(f.tx, *said, graph.Superseded)
	}
	f.Deleted = len(old) + len(found.messages)
	if next == nil || f.tx.After != 0 {
		for _, record := range old {
			action.CloseRelation(f.tx, *record, graph.Superseded, 0)
		}
		return nil
	}
	if len(old) == 0 {
		return f.succeedNothing(m, *next)
	}
	for _, record := range old {
		if err := f.succeed(*record, *next); err != nil {
			return err
		}
	}
	return nil
}

// ownCopy returns the record that a scope closes in the place of a shared fact, which the others keep.
func ownCopy(shared graph.Relation, whose graph.Owner) graph.Relation {
	shared.Row, shared.Key, shared.Owner = graph.Row{}, "", whose
	return shared
}

// succeed stores what now holds of a fact's subject, in its scope and in the session that last asserted it.
func (f *forgetting) succeed(old graph.Relation, next newRelation) (err error) {
	var successor *graph.Relation
	if old.Standing.Backstage() {
		successor, err = setAttribute(f.tx, old.Owner, attributeValue{next.Relation, next.Target})
	} else {
		a := newAsserter(f.tx, graph.Assertion{Session: old.Latest().Session, At: f.tx.Now.Millis})
		a.view, a.owner, a.labels.Metadata = f.view, old.Owner, old.Metadata
		subject, _ := old.Spelt(f.view.ShownName(old.From), "")
		successor, err = a.assert(next.of(subject))
	}
	if err == nil && successor.ID != old.ID {
		if next.ValidFrom != "" {
			old = endedAt(old, successor.ValidFrom)
		}
		action.CloseRelation(f.tx, old, graph.Superseded, successor.ID)
	}
	return err
}

// endedAt returns a fact with its end. If it was only learnt after that, its start is not known.
func endedAt(r graph.Relation, until int64) graph.Relation {
	if r.ValidUntil = until; r.Began() > until {
		r.ValidFrom = graph.SinceEver
	}
	return r
}

func (next newRelation) of(subject string) triplet {
	return triplet{Subject: subject, Relation: next.Relation, Object: next.Target, ValidFrom: next.ValidFrom}
}

// succeedNothing stores the new fact although the memory never had the old one.
func (f *forgetting) succeedNothing(m *matcher, next newRelation) error {
	if m.Subject == nil {
		return fault.NotFound.New("nothing_to_supersede",
			"no fact matches, so newRelation has no subject; give one in criteria, or use commit")
	}
	a := newAsserter(f.tx, graph.Assertion{Session: m.lens.Session, At: f.tx.Now.Millis})
	a.view, a.owner = f.view, m.owner
	_, err := a.assert(next.of(*m.Subject))
	return err
}
