package check

import (
	"slices"
	"strings"
	"sync"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// linkIndex is the causal links that checks look at, and the way from their ends to the timeline.
type linkIndex struct {
	all    []*story.Cause
	events func() eventIndex // which few links need
}

func (c *checker) links() *linkIndex {
	if c.linked != nil {
		return c.linked
	}
	x := &linkIndex{events: sync.OnceValue(func() eventIndex { return newEventIndex(c.view.Events()) })}
	anyRetired := len(c.view.Retired()) > 0
	isAside := func(e *story.Event) bool { return e != nil && c.setAside(e) }
	x.all = list.Filter(c.view.Causes(), func(l *story.Cause) bool {
		return !l.InNotes() && !(anyRetired && (isAside(x.cause(l)) || isAside(x.effect(l))))
	})
	c.linked = x
	return x
}

// cause returns the event at the start of a link, or nil. Of events told in
// the same words, the first cause and the last effect are the likeliest to be in order.
func (x *linkIndex) cause(l *story.Cause) *story.Event {
	return x.events().find(l, l.FromKey, x.events().first)
}

func (x *linkIndex) effect(l *story.Cause) *story.Event {
	return x.events().find(l, l.ToKey, x.events().last)
}

// eventIndex finds the event that one end of a link speaks of.
type eventIndex struct {
	first, last map[string]*story.Event
	inChapter   map[int][]keyedEvent
}

type keyedEvent struct {
	key string
	*story.Event
}

func newEventIndex(events []*story.Event) eventIndex {
	const mostCompared = 100 // in one chapter, so that the work stays linear
	x := eventIndex{map[string]*story.Event{}, map[string]*story.Event{}, map[int][]keyedEvent{}}
	for _, e := range events {
		key := e.Key()
		if key == "" || e.InNotes() {
			continue
		}
		if x.last[key] = e; x.first[key] == nil {
			x.first[key] = e
		}
		if e.Ch != nil && len(x.inChapter[*e.Ch]) < mostCompared {
			x.inChapter[*e.Ch] = append(x.inChapter[*e.Ch], keyedEvent{key, e})
		}
	}
	return x
}

// find takes an event in the same words or, in the link's own chapter, one whose words hold them.
func (x eventIndex) find(cause *story.Cause, key string, exact map[string]*story.Event) *story.Event {
	const shortestPart = 6 // bytes; fewer are in any sentence by chance
	if e := exact[key]; e != nil || cause.Ch == nil || len(key) < shortestPart {
		return e
	}
	near := x.inChapter[*cause.Ch]
	if i := slices.IndexFunc(near, func(e keyedEvent) bool { return strings.Contains(e.key, key) }); i >= 0 {
		return near[i].Event
	}
	return nil
}

// brief shortens an event's text for a message.
func brief(event string) string {
	const longest = 80
	return text.Clip(text.OneLine(event), longest)
}
