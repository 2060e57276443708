package story

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/list"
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
func (v *View) Events() []*Event {
	events, _ := v.events()
	return events
}

// OrphanedEvents lists the corrected events whose sentences are gone. They are no part of the story.
func (v *View) OrphanedEvents() []*Event {
	_, orphaned := v.events()
	return orphaned
}

func (v *View) listEvents() (events, orphaned []*Event) {
	expected := v.graph.Events.Len()
	for _, c := range v.chapters {
		expected += len(c.Reading.Events)
	}
	events = make([]*Event, 0, expected)
	for _, c := range v.chapters {
		events = append(events, v.eventsOf(c)...)
	}
	records := slices.Collect(v.graph.Events.All())
	paired := v.pairEvents(records, events)
	for k, record := range records {
		var told *Event
		place := len(events)
		for _, i := range slices.Backward(paired[k]) {
			told, events[i], place = events[i], nil, i
		}
		if record.Removed || !v.Shows(record.Ch) {
			continue
		}
		switch e := v.storedEvent(record, told); {
		case told != nil:
			events[place] = e
		case record.Key != "" && e.Orphaned():
			orphaned = append(orphaned, e)
		default:
			events = append(events, e)
		}
	}
	events = slices.DeleteFunc(events, func(e *Event) bool { return e == nil })
	list.SortStable(events, func(a, b *Event) int {
		return cmp.Or(CompareCh(a.Ch, b.Ch), cmp.Compare(a.position, b.position))
	})
	for i, e := range events {
		e.view, e.index = v, i
	}
	return events, orphaned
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
	picked := make([]Event, len(c.Reading.Events)) // one allocation, since every edit lists the whole book again
	for i, found := range c.Reading.Events {
		if !account.covers(found.Quote) && !c.sheet.InField(found.Quote) {
			events = append(events, v.pickedEvent(&picked[i], c, i))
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

// storedEvent shows a record. told is the derived event that it stands in for, if there is one now.
func (v *View) storedEvent(record *graph.Event, told *Event) *Event {
	e := &Event{
		ID: EventID(record), Time: record.Time, Text: record.Text, Note: record.Note, Flashback: record.Flashback,
		Source: v.Follow(record.Origin, record.Anchor), Record: record,
	}
	if e.position = e.Offset; e.Quote == "" && e.Chapter != nil {
		e.position = len(e.Chapter.Text)
	}
	if told == nil && record.Set != nil {
		told = v.eventIn(v.passageOf(record.Anchor), record)
	}
	if told == nil || record.Set == nil {
		return v.involve(e, record.Names)
	}
	if e.Lost = ""; CompareCh(e.Ch, told.Ch) == 0 {
		e.Chapter, e.position, e.Found = told.Chapter, told.position, told.Found
		if told.Quote != "" {
			e.Quote, e.Offset = told.Quote, told.Offset
		}
	}
	if !record.Set.Text {
		e.Text = told.Text
	}
	if !record.Set.Time {
		e.Time = told.Time
	}
	if !record.Set.Flashback {
		e.Flashback = told.Flashback
	}
	if record.Set.Names {
		return v.involve(e, record.Names)
	}
	e.Names, e.Entities = told.Names, told.Entities
	return e
}

// eventIn reads a corrected event's passage where it is not on the timeline otherwise,
// as when a model's account of the chapter passes over it.
func (v *View) eventIn(passage Source, record *graph.Event) *Event {
	if passage.Quote == "" {
		return nil
	}
	c := passage.Chapter
	for i, found := range c.Reading.Events {
		if found.Quote.Overlaps(passage.Span()) {
			return v.pickedEvent(&Event{}, c, i)
		}
	}
	e := &Event{Text: text.OneLine(passage.Sentence()), Source: passage, position: passage.Offset}
	if strings.Contains(e.Text, record.Time) {
		e.Time = record.Time
	}
	return v.involve(e, list.Map(v.Mentions(e.Text), func(m Mention) string { return m.Form }))
}

// pickedEvent fills e with the rules' event at that index.
func (v *View) pickedEvent(e *Event, c *Chapter, i int) *Event {
	texts, ids := c.wordedEvents()
	found := &c.Reading.Events[i]
	*e = Event{
		ID: ids[i], Time: found.Time, Text: texts[i], Flashback: found.Flashback,
		Source: c.Passage(found.Quote), Found: found, position: found.Quote.Start,
	}
	return v.involve(e, found.Names)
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
