package author

import (
	"cmp"
	"slices"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func factActions() []action.Action {
	return []action.Action{
		action.Writes("relation_update", "Add, correct or remove a relation. The correction outlasts any re-reading.",
			updateRelation),
		action.Writes("event_update", "Add, correct or remove an event, set its time, or mark it as a flashback.",
			updateEvent),
		action.Writes("causal_update", "Add, correct or remove a causal link.", updateCause),
		action.Writes("concept_update", "Add, correct or remove a concept.", updateConcept),
	}
}

// factUpdate is what the updates of facts share.
type factUpdate struct {
	ID       string     `json:"id,omitempty" doc:"The fact to change. Without it, one is added."`
	Remove   bool       `json:"remove,omitempty"`
	Ch       *int       `json:"ch,omitempty" doc:"The chapter from which it is known."`
	Undate   bool       `json:"undate,omitempty" doc:"Take its chapter away, so that it is known from the start."`
	Quote    *string    `json:"quote,omitempty" doc:"The passage of chapter ch that says so. An empty one keeps an orphaned fact as your own."`
	Evidence []evidence `json:"evidence,omitempty" doc:"As reads return it; the first item stands for ch and quote."`
	// Accepted so that a fact can be sent back as it was read.
	Orphaned  bool   `json:"orphaned,omitempty" doc:"Ignored."`
	LostQuote string `json:"lostQuote,omitempty" doc:"Ignored."`
}

// target finds the fact that p means among all, or returns the zero T if p adds one.
func target[T any](p factUpdate, kind string, all []T, id func(T) string) (found T, err error) {
	if p.ID == "" {
		if p.Remove {
			return found, fault.Invalid.New("remove_needs_id", "remove needs the id of the {kind}", kind)
		}
		return found, nil
	}
	if i := slices.IndexFunc(all, func(fact T) bool { return id(fact) == p.ID }); i >= 0 {
		return all[i], nil
	}
	return found, fault.NotFound.New("no_fact",
		"no {kind} has the id {id:q}; its chapter may have been rewritten, so read it again", kind, text.Clip(p.ID, 40))
}

// date applies the chapter and quote that p gives.
func (p factUpdate) date(v *story.View, fact *graph.Fact) error {
	if len(p.Evidence) > 0 && p.Quote == nil && (p.Ch == nil || story.CompareCh(p.Ch, p.Evidence[0].Ch) == 0) &&
		p.Evidence[0].Ch != nil {
		p.Ch, p.Quote = p.Evidence[0].Ch, &p.Evidence[0].Quote
	}
	if p.Quote != nil {
		fact.Anchor = graph.Anchor{Ch: cmp.Or(p.Ch, fact.Ch), Quote: *p.Quote}
	} else if p.Ch != nil || p.Undate {
		fact.Redate(p.Ch)
	}
	if p.Quote != nil && v.SourceOf(fact.Origin, fact.Ch, fact.Quote).Quote != fact.Quote {
		return fault.Invalid.New("quote_not_found",
			"the quote {quote:q} is not in that chapter; copy it exactly, and give its ch", text.Clip(fact.Quote, 40))
	}
	return action.CheckCh("ch", p.Ch)
}

// correcting returns the start of a record that stands in for a derived fact.
func correcting(id string, source story.Source) graph.Fact {
	return graph.Fact{Key: id, Origin: graph.Author, Anchor: graph.Anchor{Ch: source.Ch, Quote: source.Quote}}
}

// setText applies a given text, which the fact must have in the end.
func setText(parameter string, field, given *string) error {
	if action.Assign(field, given); text.Fold(*field) == "" {
		return fault.Invalid.New("blank_parameter", "parameter {parameter:q} is missing or blank", parameter)
	}
	return nil
}

type relationUpdate struct {
	factUpdate
	From *string `json:"from,omitempty" doc:"A name. An unknown one makes a new entity."`
	To   *string `json:"to,omitempty"`
	Type *string `json:"type,omitempty" doc:"Reads “from is the type of to”, or “from type to”."`
	Note *string `json:"note,omitempty"`
	// Accepted so that a relation can be sent back as it was read.
	Kind          string `json:"kind,omitempty" doc:"Ignored: it follows from type."`
	Source        string `json:"source,omitempty" doc:"Ignored."`
	Until         *int   `json:"until,omitempty" doc:"Ignored."`
	Retired       bool   `json:"retired,omitempty" doc:"Ignored."`
	RetiredReason string `json:"retiredReason,omitempty" doc:"Ignored."`
}

func updateRelation(tx *action.Tx, p relationUpdate) (relation, error) {
	v := tx.View()
	var all []*story.Relation
	if p.ID != "" {
		all = v.AllRelations()
	}
	old, err := target(p.factUpdate, "relation", all, func(r *story.Relation) string { return r.ID })
	if err != nil {
		return relation{}, err
	}
	if p.Remove {
		action.Close(v, old, graph.Deleted, tx.Now.Millis)
		return showRelation(old), nil
	}
	record := &graph.Relation{Fact: graph.Fact{Origin: graph.Author}}
	if old != nil {
		record = action.PinRelation(v, old)
	}
	was := *record
	record.Dated = record.Dated || old != nil && (p.Ch != nil || p.Undate) && story.CompareCh(p.Ch, old.Ch) != 0
	action.Assign(&record.Note, p.Note)
	err = cmp.Or(p.date(v, &record.Fact), setText("type", &record.Type, p.Type))
	if err := cmp.Or(err, setEnd(v, "from", &record.From, p.From, p.Ch),
		setEnd(v, "to", &record.To, p.To, p.Ch)); err != nil {
		return relation{}, err
	}
	if record.From == record.To && (old == nil || was.From != was.To) {
		return relation{}, errSameEnds
	}
	if old == nil {
		reuseTwin(tx, record)
	} else if record.From != was.From || record.To != was.To || !action.SameName(record.Type)(was.Type) {
		closeOldVersion(tx, old, was)
	}
	if tx.Graph.Relations.Put(record); record.Dated && old != nil {
		redateRepeats(tx, old, record.Ch)
	}
	return showStoredRelation(tx, record)
}

func setEnd(v *story.View, parameter string, end *graph.ID, given *string, ch *int) error {
	if given == nil && *end != 0 {
		return nil
	}
	var name string
	if err := setText(parameter, &name, given); err != nil {
		return err
	}
	name, err := action.CleanName(parameter, name)
	if e := v.LookupTyped(name); e != nil && v.Lookup(name) == nil {
		name = e.Name
	}
	if err == nil && (*end == 0 || v.Lookup(name) != v.ByID(*end)) {
		record, _ := action.Ensure(v, graph.Entity{Name: name, Origin: graph.Author, Confirmed: true, Ch: ch})
		*end = record.ID
	}
	return err
}

// redateRepeats keeps the other records of a relation from making it known sooner than the author said.
func redateRepeats(tx *action.Tx, r *story.Relation, ch *int) {
	for _, stored := range r.Records[min(1, len(r.Records)):] {
		repeat := *tx.Graph.Relations.Get(stored.ID)
		repeat.Redate(ch)
		tx.Graph.Relations.Put(&repeat)
	}
}

// reuseTwin makes a new relation update the open one that says the same, if there is one.
func reuseTwin(tx *action.Tx, record *graph.Relation) {
	for _, twin := range tx.Graph.Between(record.From, record.To, record.Type) {
		if twin.Open() {
			note, ch, quote := cmp.Or(record.Note, twin.Note), cmp.Or(record.Ch, twin.Ch), cmp.Or(record.Quote, twin.Quote)
			*record = *twin
			record.Note, record.Ch, record.Quote = note, ch, quote
			return
		}
	}
}

// closeOldVersion closes what else says the old version of a corrected relation: its repeats, and the text.
func closeOldVersion(tx *action.Tx, old *story.Relation, was graph.Relation) {
	closing := list.Map(old.Records[min(1, len(old.Records)):], func(r *graph.Relation) graph.Relation { return *r })
	if old.Stated() {
		was.Row, was.Key = graph.Row{}, ""
		closing = append(closing, was)
	}
	for _, record := range closing {
		action.CloseRelation(tx, record, graph.Superseded, 0)
	}
}

func showStoredRelation(tx *action.Tx, record *graph.Relation) (relation, error) {
	v := tx.View()
	for _, r := range v.Relations(v.ByID(record.From)) {
		if slices.ContainsFunc(r.Records, func(stored *graph.Relation) bool { return stored.ID == record.ID }) {
			return showRelation(r), nil
		}
	}
	return relation{}, errSameEnds
}

var errSameEnds = fault.Invalid.New("same_ends", "from and to are the same entity; a relation needs two")
