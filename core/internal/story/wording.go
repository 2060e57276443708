package story

import (
	"strconv"

	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// wording is a reading's events and causes in words, index for index. Each list
// is made on first use and lasts as long as the reading, through many views.
type wording struct {
	events   []string
	eventIDs []string
	idsFor   graph.ID // a reading can pass to another chapter, and its events' ids cannot
	causes   []wordedCause
	ranks    ownRanks
	turns    []scene.Turn
}

type wordedCause struct{ id, from, to string }

func (c *Chapter) wordedEvents() (texts, ids []string) {
	w := c.wording
	for _, found := range c.Reading.Events[len(w.events):] {
		w.events = append(w.events, text.OneLine(found.Quote.In(c.Text)))
	}
	if w.eventIDs == nil || w.idsFor != c.ID {
		w.eventIDs, w.idsFor = eventIDs(ChapterID(c.ID), w.events), c.ID
	}
	return w.events, w.eventIDs
}

// eventIDs tells a repeated sentence by how often its chapter had it before, so
// that no edit elsewhere changes its id.
func eventIDs(chapterID string, texts []string) []string {
	ids, before := make([]string, len(texts)), make(map[string]int, len(texts))
	for i, event := range texts {
		if ids[i] = HashID(eventPrefix, chapterID, event); before[event] > 0 {
			ids[i] = HashID(eventPrefix, ids[i], strconv.Itoa(before[event]))
		}
		before[event]++
	}
	return ids
}

func (c *Chapter) wordedCauses() []wordedCause {
	for _, found := range c.Reading.Causes[len(c.wording.causes):] {
		from, to := text.OneLine(found.From.In(c.Text)), text.OneLine(found.To.In(c.Text))
		c.wording.causes = append(c.wording.causes, wordedCause{derivedCauseID(from, to), from, to})
	}
	return c.wording.causes
}
