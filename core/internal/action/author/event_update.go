package author

import (
	"cmp"
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

type eventUpdate struct {
	factUpdate
	Event     *string     `json:"event,omitempty" doc:"What happens."`
	Time      *string     `json:"time,omitempty" doc:"The story time, in any usual spelling."`
	Entities  codec.Names `json:"entities,omitempty"`
	Note      *string     `json:"note,omitempty"`
	Flashback *bool       `json:"flashback,omitempty"`
	DryRun    bool        `json:"dryRun,omitempty" doc:"Report what would happen and store nothing."`
	// Accepted so that an event can be sent back as it was read.
	Date      string    `json:"date,omitempty" doc:"Ignored."`
	Mentioned bool      `json:"mentioned,omitempty" doc:"Ignored."`
	TimeSet   bool      `json:"timeSet,omitempty" doc:"Ignored."`
	Warnings  codec.Raw `json:"warnings,omitempty" doc:"Ignored."`
	Details   codec.Raw `json:"warningDetails,omitempty" doc:"Ignored."`
}

type updatedEvent struct {
	event
	fault.Warned
}

func updateEvent(tx *action.Tx, p eventUpdate) (result updatedEvent, err error) {
	tx.DryRun = p.DryRun
	v := tx.View()
	old, err := target(p.factUpdate, "event", slices.Concat(v.Events(), v.OrphanedEvents()),
		func(e *story.Event) string { return e.ID })
	if err != nil {
		return result, err
	}
	record := eventRecord(v, old)
	if p.Remove {
		record.Removed = true
		putOrRemove(&tx.Graph.Events, record, &record.Fact)
		return updatedEvent{event: showEvent(v, old)}, nil
	}
	was := *record
	action.Assign(&record.Time, p.Time)
	action.Assign(&record.Note, p.Note)
	if p.Flashback != nil {
		record.Flashback, record.Present = *p.Flashback, !*p.Flashback
	}
	if p.Entities != nil {
		record.Names, err = action.CleanNames("a name in entities", p.Entities)
	}
	if err := cmp.Or(err, p.date(v, &record.Fact), setText("event", &record.Text, p.Event)); err != nil {
		return result, err
	}
	if set := record.Set; set != nil { // a form sends back what it was shown, which is no decision
		record.Set = &graph.EventFields{
			Text: set.Text || record.Text != was.Text, Time: set.Time || record.Time != was.Time,
			Names: set.Names || !slices.Equal(record.Names, was.Names), Flashback: set.Flashback || p.Flashback != nil,
		}
	}
	if old != nil && old.Text != record.Text {
		reword(tx, v, old.Text, record.Text)
	}
	tx.Graph.Events.Put(record)
	if record.Time != was.Time && record.Time != "" {
		result.Warn(doubtsOfTime(record.Time)...)
	}
	result.event = showEvent(tx.View(), eventAt(tx.View(), story.EventID(record)))
	return result, nil
}

// doubtsOfTime tells of a time that will not place its event as the author may expect.
func doubtsOfTime(time string) []fault.Message {
	switch typed := storytime.ReadTyped(time); {
	case typed.Read == "":
		return []fault.Message{
			fault.Say("time_not_read", "{time:q} is not read as a time, so the event stays where it is told.", time),
		}
	case typed.Partial:
		return []fault.Message{
			fault.Say("time_partly_read", "Of {time:q}, only {read:q} is read as a time.", time, typed.Read),
		}
	case typed.Impossible:
		return []fault.Message{fault.Say("no_such_date", "The calendar has no {time:q}.", time)}
	}
	return nil
}

// eventRecord returns a record to edit that says what the event now shows.
func eventRecord(v *story.View, e *story.Event) *graph.Event {
	if e == nil {
		return &graph.Event{Fact: graph.Fact{Origin: graph.Author}}
	}
	record := &graph.Event{Fact: correcting(e.ID, e.Source), Set: &graph.EventFields{}}
	if e.Record != nil {
		*record = *e.Record
	}
	if record.Time, record.Text, record.Flashback = e.Time, e.Text, e.Flashback; record.Set != nil && !record.Set.Names {
		record.Names = v.NamesIn(e)
	}
	return record
}

// putOrRemove stores a removed fact only if it has a derived one to hide.
func putOrRemove[T graph.Record](table *graph.Table[T], record T, fact *graph.Fact) {
	if fact.Key == "" {
		table.Remove(fact.ID)
	} else {
		table.Put(record)
	}
}

// reword keeps causal links on an event whose text changes, since they know it by its text.
func reword(tx *action.Tx, v *story.View, from, to string) {
	for _, link := range v.Causes() {
		record := causeRecord(link)
		for _, end := range []*string{&record.From, &record.To} {
			if story.EventKey(*end) == story.EventKey(from) {
				*end = to
			}
		}
		if record.From != link.From || record.To != link.To {
			tx.Graph.Causes.Put(record)
		}
	}
}

func causeRecord(link *story.Cause) *graph.Cause {
	switch {
	case link == nil:
		return &graph.Cause{Fact: graph.Fact{Origin: graph.Author}, Confidence: 1}
	case link.Record != nil:
		return new(*link.Record)
	}
	return &graph.Cause{Fact: correcting(link.ID,
		link.Source), From: link.From, To: link.To, Reason: link.Reason, Confidence: link.Confidence}
}

type causeUpdate struct {
	factUpdate
	From       *string  `json:"from,omitempty" doc:"The cause: an event's id, or any text."`
	To         *string  `json:"to,omitempty" doc:"The effect, likewise. Without one the cause is an open thread."`
	Reason     *string  `json:"reason,omitempty"`
	Confidence *float64 `json:"confidence,omitempty" doc:"From 0 to 1."`

	// Accepted so that a link can be sent back as it was read.
	FromEvent string `json:"fromEvent,omitempty" doc:"Ignored."`
	ToEvent   string `json:"toEvent,omitempty" doc:"Ignored."`
}

func updateCause(tx *action.Tx, p causeUpdate) (causalLink, error) {
	v := tx.View()
	old, err := target(p.factUpdate, "causal link", slices.Concat(v.Causes(), v.OrphanedCauses()),
		func(link *story.Cause) string { return link.ID })
	if err != nil {
		return causalLink{}, err
	}
	record := causeRecord(old)
	if p.Remove {
		record.Removed = true
		putOrRemove(&tx.Graph.Causes, record, &record.Fact)
		return showCause(old), nil
	}
	for _, end := range []*string{p.To, p.From} {
		if end != nil {
			e := eventAt(v, *end)
			if *end = e.Text; old == nil && e.Ch != nil && (record.Ch == nil || *e.Ch > *record.Ch) {
				record.Ch = e.Ch // the link is known once both its events are
			}
		}
	}
	action.Assign(&record.To, p.To)
	action.Assign(&record.Reason, p.Reason)
	action.Assign(&record.Confidence, p.Confidence)
	if err := cmp.Or(action.CheckConfidence(p.Confidence), p.date(v, &record.Fact),
		setText("from", &record.From, p.From)); err != nil {
		return causalLink{}, err
	}
	tx.Graph.Causes.Put(record)
	links := slices.Concat(tx.View().Causes(), tx.View().OrphanedCauses())
	return showCause(links[slices.IndexFunc(links, func(link *story.Cause) bool {
		return link.ID == story.CauseID(record)
	})]), nil
}

type conceptUpdate struct {
	factUpdate
	Name       *string     `json:"name,omitempty" alias:"key" doc:"Without an id, the concept of this name is changed or added."`
	Definition *string     `json:"definition,omitempty"`
	References []int       `json:"references,omitempty" doc:"The chapters that define it."`
	Ladder     codec.Names `json:"ladder,omitempty" doc:"Its ranks, from the lowest to the highest. The text is then read for them."`
}

func updateConcept(tx *action.Tx, p conceptUpdate) (concept, error) {
	v := tx.View()
	for _, known := range v.Concepts() {
		if p.Name == nil || !action.SameName(*p.Name)(known.Name) {
			continue
		}
		if p.ID = cmp.Or(p.ID, known.ID); p.ID != known.ID {
			return concept{}, fault.Conflict.New("concept_taken",
				"another concept is already called {name:q}; change that one, or choose another name", known.Name)
		}
	}
	old, err := target(p.factUpdate, "concept", v.Concepts(), func(c *story.Concept) string { return c.ID })
	if err != nil {
		return concept{}, err
	}
	record := &graph.Concept{Fact: graph.Fact{Origin: graph.Author}}
	if old != nil && old.Record != nil {
		*record = *old.Record
	} else if old != nil {
		record = &graph.Concept{Fact: correcting(old.ID, old.Sources[0]), Name: old.Name, Definition: old.Definition}
	}
	if p.Remove {
		record.Removed = true
		tx.Graph.Concepts.Put(record) // it goes on hiding any definition in the text
		return showConcept(old), nil
	}
	if action.Assign(&record.Definition, p.Definition); p.References != nil {
		record.References = p.References
	}
	if p.Ladder != nil {
		record.Ladder, err = action.CleanNames("a rank", p.Ladder)
	}
	if err := cmp.Or(err, p.date(v, &record.Fact), setText("name", &record.Name, p.Name)); err != nil {
		return concept{}, err
	}
	tx.Graph.Concepts.Put(record)
	concepts := tx.View().Concepts()
	return showConcept(concepts[slices.IndexFunc(concepts, func(c *story.Concept) bool {
		return c.ID == story.ConceptID(record)
	})]), nil
}
