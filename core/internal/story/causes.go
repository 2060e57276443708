package story

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// DefaultConfidence is that of a causal link whose maker gave none.
const DefaultConfidence = 0.7

// statedConfidence is that of a link which the text spells out.
const statedConfidence = 0.9

// Cause links two events by their text.
type Cause struct {
	ID, From, To, Reason string
	Confidence           float64
	Source
	Record *graph.Cause // nil unless stored
}

// CauseID returns the public id of a stored causal link.
func CauseID(record *graph.Cause) string { return storedID(causePrefix, &record.Fact) }

// Causes lists every causal link in reading order.
func (v *View) Causes() []*Cause {
	causes, _ := v.causes()
	return causes
}

// OrphanedCauses lists the corrected links whose sentences are gone. They are no part of the story.
func (v *View) OrphanedCauses() []*Cause {
	_, orphaned := v.causes()
	return orphaned
}

func (v *View) listCauses() (causes, orphaned []*Cause) {
	told, records := v.toldCauses(), slices.Collect(v.graph.Causes.All())
	paired := v.pair(list.Map(records, func(r *graph.Cause) correction {
		return correction{key: r.Key, words: r.From + " " + r.To, Anchor: r.Anchor}
	}), len(told), func(i int) telling { return telling{told[i].ID, told[i].From + " " + told[i].To, &told[i].Source} })
	for k, r := range records {
		c := &Cause{CauseID(r), r.From, r.To, r.Reason, r.Confidence, v.Follow(r.Origin, r.Anchor), r}
		for _, i := range paired[k] {
			told[i], c.Lost = nil, ""
		}
		switch {
		case r.Removed || !v.Shows(r.Ch):
		case r.Key != "" && c.Orphaned():
			orphaned = append(orphaned, c)
		default:
			causes = append(causes, c)
		}
	}
	causes = append(causes, slices.DeleteFunc(told, func(c *Cause) bool { return c == nil })...)
	list.SortStable(causes, func(a, b *Cause) int { return CompareCh(a.Ch, b.Ch) })
	return causes, orphaned
}

// toldCauses lists the links of the rules and of models, each once.
func (v *View) toldCauses() (causes []*Cause) {
	listed := map[string]bool{}
	state := func(c Cause) {
		if !listed[c.ID] {
			listed[c.ID], causes = true, append(causes, &c)
		}
	}
	for _, c := range v.chapters {
		var account account
		if c.Extraction != nil {
			for _, told := range c.Extraction.Causes {
				confidence := cmp.Or(told.Confidence, DefaultConfidence)
				source := c.Quoting(graph.Model, told.Quote)
				state(Cause{ID: derivedCauseID(told.From, told.To), From: told.From, To: told.To, Reason: told.Reason, Confidence: confidence, Source: source})
				account.add(c, source)
			}
		}
		for i, found := range c.Reading.Causes {
			if account.covers(found.Quote) {
				continue
			}
			worded := c.wordedCauses()[i]
			state(Cause{ID: worded.id, From: worded.from, To: worded.to, Confidence: statedConfidence, Source: c.Passage(found.Quote)})
		}
	}
	return causes
}

func derivedCauseID(from, to string) string { return HashID(causePrefix, EventKey(from), EventKey(to)) }

// EventKey is the form in which two wordings of an event are compared.
func EventKey(event string) string { return strings.TrimRight(text.Fold(event), ".!?。 ") }

// Tells reports whether end, one end of the link c, is the event e: in the
// same words, or as part of its sentence within the same chapter.
func (c *Cause) Tells(end string, e *Event) bool {
	key := EventKey(end)
	if key == "" {
		return false
	}
	event := EventKey(e.Text)
	return event == key || c.Chapter != nil && c.Chapter == e.Chapter && strings.Contains(event, key)
}

// Chain follows causal links from an event for up to hops steps, towards its
// effects or back towards its causes, nearest first.
func (v *View) Chain(e *Event, hops int, forward bool) []*Cause {
	ends := func(c *Cause) (near, far string) {
		if forward {
			return c.From, c.To
		}
		return c.To, c.From
	}
	var chain []*Cause
	leaving := map[string][]*Cause{}
	for _, c := range v.Causes() {
		if near, _ := ends(c); c.Tells(near, e) {
			chain = append(chain, c)
		} else {
			leaving[EventKey(near)] = append(leaving[EventKey(near)], c)
		}
	}
	for start := 0; hops > 1 && start < len(chain); hops-- {
		level := chain[start:]
		start = len(chain)
		for _, c := range level {
			if _, far := ends(c); far != "" {
				chain = append(chain, leaving[EventKey(far)]...)
				delete(leaving, EventKey(far))
			}
		}
	}
	return chain
}
