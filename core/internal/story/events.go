package story

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Event is an entry of the timeline. One that is not stored lasts as long as its chapter, through many views.
type Event struct {
	ID               string
	Time, Text, Note string
	Flashback        bool
	Source
	// Found is the rules' own record and Record the stored one, where there is such.
	Found  *read.Event
	Record *graph.Event

	forms    []string // the names in it, as written
	position int      // within its chapter

	// Each is made on first use.
	key    lazy[string]
	stated lazy[storytime.Stance]
	dating lazy[dating]
}

// Key is the event's EventKey.
func (e *Event) Key() string { return e.key.get(func() string { return EventKey(e.Text) }) }

// Events lists the timeline in reading order, with those that have no chapter last.
func (v *View) Events() []*Event {
	events, _ := v.events()
	return events
}

// EventsIn lists those of one chapter.
func (v *View) EventsIn(ch int) []*Event {
	events := v.Events()
	from := func(ch int) int {
		return sort.Search(len(events), func(i int) bool { return CompareCh(events[i].Ch, &ch) >= 0 })
	}
	return events[from(ch):from(ch+1)]
}

// OrphanedEvents lists the corrected events whose sentences are gone. They are no part of the story.
func (v *View) OrphanedEvents() []*Event {
	_, orphaned := v.events()
	return orphaned
}

func (v *View) listEvents() (events, orphaned []*Event) {
	expected := v.graph.Events.Len()
	for _, c := range v.chapters {
		expected += len(c.toldEvents())
	}
	events = make([]*Event, 0, expected)
	for _, c := range v.chapters {
		events = append(events, c.toldEvents()...)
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
	list.SortStable(events, compareEvents)
	return events, orphaned
}

func compareEvents(a, b *Event) int {
	return cmp.Or(CompareCh(a.Ch, b.Ch), cmp.Compare(a.position, b.position))
}

func (c *Chapter) toldEvents() []*Event {
	return c.events.get(func() []*Event { return c.eventsUnder(ChapterID(c.ID)) })
}

// eventsUnder lists the chapter's events, with ids made from the one given.
// It prefers a model's account to the rules' pick of its sentences.
func (c *Chapter) eventsUnder(chapterID string) (events []*Event) {
	var byModel modelCoverage
	if c.Extraction != nil {
		position := 0
		for _, told := range c.Extraction.Events {
			e := &Event{
				Time: told.Time, Text: told.Text, Flashback: told.Flashback, Source: c.Quoting(graph.Model, told.Quote),
			}
			position = max(position, e.Offset)
			e.forms, e.position, events = told.Names, position, append(events, e)
			byModel.add(c, e.Source)
		}
	}
	for i, found := range c.Reading.Events {
		if !byModel.covers(found.Quote) && !c.sheet.InField(found.Quote) {
			events = append(events, c.pickedEvent(&c.Reading.Events[i]))
		}
	}
	// A repeated sentence is told by how often its chapter had it before, so that no edit elsewhere changes its id.
	before := make(map[string]int, len(events))
	for _, e := range events {
		if e.ID = HashID(eventPrefix, chapterID, e.Text); before[e.Text] > 0 {
			e.ID = HashID(eventPrefix, e.ID, strconv.Itoa(before[e.Text]))
		}
		before[e.Text]++
	}
	list.SortStable(events, compareEvents)
	return events
}

func (c *Chapter) pickedEvent(found *read.Event) *Event {
	return &Event{
		Time: found.Time, Text: text.OneLine(found.Quote.In(c.Text)), Flashback: found.Flashback,
		Source: c.Passage(found.Quote), Found: found, forms: found.Names, position: found.Quote.Start,
	}
}

// storedEvent shows a record. told is the derived event that it stands in for, if there is one now.
func (v *View) storedEvent(record *graph.Event, told *Event) *Event {
	e := &Event{
		ID: EventID(record), Time: record.Time, Text: record.Text, Note: record.Note, Flashback: record.Flashback,
		Source: v.Follow(record.Origin, record.Anchor), Record: record, forms: record.Names,
	}
	if e.position = e.Offset; e.Quote == "" && e.Chapter != nil {
		e.position = len(e.Chapter.Text)
	}
	if told == nil && record.Set != nil {
		told = v.eventIn(v.passageOf(record.Anchor), record)
	}
	if told == nil || record.Set == nil {
		return e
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
	if !record.Set.Names {
		e.forms = told.forms
	}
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
			return c.pickedEvent(&c.Reading.Events[i])
		}
	}
	e := &Event{Text: text.OneLine(passage.Sentence()), Source: passage, position: passage.Offset}
	if strings.Contains(e.Text, record.Time) {
		e.Time = record.Time
	}
	e.forms = list.Map(v.Mentions(e.Text), func(m Mention) string { return m.Form })
	return e
}

// EventIDsUnder maps each derived event's id to the one it would have, were its chapter's id the one given.
func (v *View) EventIDsUnder(chapterIDs map[graph.ID]string) map[string]string {
	keys := map[string]string{}
	for _, c := range v.chapters {
		for i, e := range c.eventsUnder(chapterIDs[c.ID]) {
			keys[c.toldEvents()[i].ID] = e.ID
		}
	}
	return keys
}

// EventID returns the public id of a stored event.
func EventID(record *graph.Event) string { return storedID(eventPrefix, &record.Fact) }

// EntitiesIn lists who is in an event.
func (v *View) EntitiesIn(e *Event) (entities []*Entity) {
	for _, form := range e.forms {
		if entity := v.Resolve(form); entity != nil && !slices.Contains(entities, entity) {
			entities = append(entities, entity)
		}
	}
	return entities
}

// Involves reports whether someone is in an event.
func (v *View) Involves(e *Event, who *Entity) bool {
	return slices.ContainsFunc(e.forms, func(form string) bool { return v.Resolve(form) == who })
}

// NamesIn lists an event's names as the cast shows them, and any that are not in it.
func (v *View) NamesIn(e *Event) (names []string) {
	for _, form := range e.forms {
		if entity := v.Resolve(form); entity == nil {
			if owner := v.roster.owner(form); owner == nil || !owner.rejected() {
				names = append(names, form)
			}
		} else if !slices.Contains(names, entity.Name) {
			names = append(names, entity.Name)
		}
	}
	return names
}
