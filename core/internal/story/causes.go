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
	FromKey, ToKey       string // as EventKey gives them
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
		c := newCause(r.From, r.To, r.Confidence, v.Follow(r.Origin, r.Anchor))
		c.ID, c.Reason, c.Record = CauseID(r), r.Reason, r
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
	for _, c := range v.chapters {
		causes = append(causes, c.causes.get(c.listCauses)...)
	}
	listed := make(map[string]bool, len(causes))
	return slices.DeleteFunc(causes, func(c *Cause) bool {
		repeated := listed[c.ID]
		listed[c.ID] = true
		return repeated
	})
}

func (c *Chapter) listCauses() (causes []*Cause) {
	var byModel modelCoverage
	if c.Extraction != nil {
		for _, told := range c.Extraction.Causes {
			cause := newCause(told.From, told.To, cmp.Or(told.Confidence, DefaultConfidence),
				c.Quoting(graph.Model, told.Quote))
			cause.Reason, causes = told.Reason, append(causes, cause)
			byModel.add(c, cause.Source)
		}
	}
	for _, found := range c.Reading.Causes {
		if !byModel.covers(found.Quote) {
			from, to := text.OneLine(found.From.In(c.Text)), text.OneLine(found.To.In(c.Text))
			causes = append(causes, newCause(from, to, statedConfidence, c.Passage(found.Quote)))
		}
	}
	return causes
}

func newCause(from, to string, confidence float64, source Source) *Cause {
	c := &Cause{From: from, To: to, FromKey: EventKey(from), ToKey: EventKey(to), Confidence: confidence, Source: source}
	c.ID = HashID(causePrefix, c.FromKey, c.ToKey)
	return c
}

// EventKey is the form in which two wordings of an event are compared.
func EventKey(event string) string { return strings.TrimRight(text.Fold(event), ".!?。 ") }

// Tells reports whether end, one end of the link c, is the event e: in the
// same words, or as part of its sentence within the same chapter.
func (c *Cause) Tells(end string, e *Event) bool {
	key := EventKey(end)
	if key == "" {
		return false
	}
	event := e.Key()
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
