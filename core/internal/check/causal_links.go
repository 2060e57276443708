package check

import (
	"slices"
	"strings"

	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// link is a causal link with its ends as keys, and as events where the timeline has them.
type link struct {
	*story.Cause
	from, to      string
	cause, effect *story.Event
}

// links returns the causal links that checks look at.
func (c *checker) links() (links []link) {
	causes := c.view.Causes()
	if len(causes) == 0 {
		return nil
	}
	index := newEventIndex(c.view.Events())
	for _, cause := range causes {
		l := link{Cause: cause, from: story.EventKey(cause.From), to: story.EventKey(cause.To)}
		// Of events told in the same words, these are the likeliest to be in order.
		l.cause, l.effect = index.find(cause, l.from, index.first), index.find(cause, l.to, index.last)
		isAside := func(e *story.Event) bool { return e != nil && setAside(e) }
		if !cause.InNotes() && !isAside(l.cause) && !isAside(l.effect) {
			links = append(links, l)
		}
	}
	return links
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
		key := story.EventKey(e.Text)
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
