package story

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/read"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Event is an entry of the timeline.
type Event struct {
	ID               string
	Time, Text, Note string
	Flashback        bool
	// Names are as the cast shows them, and include any that are not in it.
	Names    []string
	Entities []*Entity
	Source
	// Found is the rules' own record and Record the stored one, where there is such.
	Found  *read.Event
	Record *graph.Event

	position int // within its chapter
	view     *View
	index    int // in the view's events
}

// Events lists the timeline in reading order, with those that have no chapter last.
func (v *View) Events() []*Event { return v.events() }

func (v *View) listEvents() []*Event {
	expected := v.graph.Events.Len()
	for _, c := range v.chapters {
		expected += len(c.Reading.Events)
	}
	events := make([]*Event, 0, expected)
	for _, c := range v.chapters {
		events = append(events, v.eventsOf(c)...)
	}
	derived, at := len(events), v.corrected(events)
	for record := range v.graph.Events.All() {
		var e *Event
		if !record.Removed && v.Shows(record.Ch) {
			e = v.storedEvent(record)
		}
		i, corrects := at[record.Key]
		if !corrects && record.Key != "" {
			i = slices.IndexFunc(events[:derived], func(found *Event) bool {
				return found != nil && found.Record == nil && rewords(found.Source, &record.Fact)
			})
			if corrects = i >= 0; corrects && e != nil {
				e.follow(events[i])
			}
		}
		if !corrects {
			events = append(events, e)
			continue
		}
		if e != nil && events[i] != nil && CompareCh(e.Ch, events[i].Ch) == 0 {
			e.position, e.Found = events[i].position, events[i].Found
		}
		events[i] = e
	}
	events = slices.DeleteFunc(events, func(e *Event) bool { return e == nil })
	slices.SortStableFunc(events, func(a, b *Event) int {
		return cmp.Or(CompareCh(a.Ch, b.Ch), cmp.Compare(a.position, b.position))
	})
	for i, e := range events {
		e.view, e.index = v, i
	}
	return events
}

// corrected finds, by id, the events that a stored record stands in for.
func (v *View) corrected(events []*Event) map[string]int {
	keys, at := map[string]bool{}, map[string]int{}
	for record := range v.graph.Events.All() {
		keys[record.Key] = true
	}
	for i, e := range events {
		if keys[e.ID] {
			at[e.ID] = i
		}
	}
	return at
}

// follow moves a corrected event to its reworded sentence. The author's own wording stays.
func (e *Event) follow(found *Event) {
	if e.Text == text.OneLine(e.Record.Quote) {
		e.Text = found.Text
	}
	e.Quote, e.Offset = found.Quote, found.Offset
}

// eventsOf prefers a model's account of a chapter to the rules' pick of its sentences.
func (v *View) eventsOf(c *Chapter) (events []*Event) {
	var account account
	if c.Extraction != nil {
		position := 0
		for _, told := range c.Extraction.Events {
			e := &Event{Time: told.Time, Text: told.Text, Flashback: told.Flashback, Source: c.Quoting(graph.Model, told.Quote)}
			position = max(position, e.Offset)
			e.position, events = position, append(events, v.involve(e, told.Names))
			account.add(c, e.Source)
		}
	}
	mixed := len(events) > 0
	texts, ids := c.wordedEvents()
	picked := make([]Event, len(texts)) // one allocation, since every edit lists the whole book again
	for i, found := range c.Reading.Events {
		if !account.covers(found.Quote) {
			picked[i] = Event{
				ID: ids[i], Time: found.Time, Text: texts[i], Flashback: found.Flashback,
				Source: c.Passage(found.Quote), Found: &c.Reading.Events[i], position: found.Quote.Start,
			}
			events = append(events, v.involve(&picked[i], found.Names))
		}
	}
	if mixed {
		for i, id := range eventIDs(ChapterID(c.ID), textsOf(events)) {
			events[i].ID = id
		}
	}
	return events
}

func textsOf(events []*Event) []string {
	texts := make([]string, len(events))
	for i, e := range events {
		texts[i] = e.Text
	}
	return texts
}

func (v *View) storedEvent(record *graph.Event) *Event {
	e := &Event{
		ID: EventID(record), Time: record.Time, Text: record.Text, Note: record.Note, Flashback: record.Flashback,
		Source: v.SourceOf(record.Origin, record.Ch, record.Quote), Record: record,
	}
	if e.position = e.Offset; e.Quote == "" && e.Chapter != nil {
		e.position = len(e.Chapter.Text)
	}
	return v.involve(e, record.Names)
}

// EventIDsUnder maps each derived event's id to the one it would have, were its chapter's id the one given.
func (v *View) EventIDsUnder(chapterIDs map[graph.ID]string) map[string]string {
	keys := map[string]string{}
	for _, c := range v.chapters {
		events := v.eventsOf(c)
		for i, id := range eventIDs(chapterIDs[c.ID], textsOf(events)) {
			keys[events[i].ID] = id
		}
	}
	return keys
}

// EventID returns the public id of a stored event.
func EventID(record *graph.Event) string { return storedID(eventPrefix, &record.Fact) }

func (v *View) involve(e *Event, names []string) *Event {
	e.Entities, e.Names = slices.Grow(e.Entities, len(names)), slices.Grow(e.Names, len(names))
	for _, name := range names {
		if entity := v.Resolve(name); entity == nil {
			if owner := v.roster.owner(name); owner == nil || !owner.rejected() {
				e.Names = append(e.Names, name)
			}
		} else if !slices.Contains(e.Entities, entity) {
			e.Entities, e.Names = append(e.Entities, entity), append(e.Names, entity.Name)
		}
	}
	return e
}
