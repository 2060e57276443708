package author

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

type threadUpdate struct {
	Name   string  `json:"name" doc:"An unknown name plants a new thread."`
	Step   string  `json:"step,omitempty" doc:"The id of a step to change or remove. Without it, one is added."`
	State  string  `json:"state,omitempty" enum:"planted,advanced,paid,abandoned" doc:"Without it the thread keeps the state it has."`
	Ch     *int    `json:"ch,omitempty" doc:"The chapter of this step; by default the one that holds the quote or, after the planting, the last."`
	Quote  string  `json:"quote,omitempty" doc:"The passage in which it happens."`
	Due    *int    `json:"due,omitempty" doc:"The chapter by which it should be paid off; 0 for none."`
	Note   *string `json:"note,omitempty"`
	Remove bool    `json:"remove,omitempty" doc:"Remove that step or, without one, the thread."`
}

func updateThread(tx *action.Tx, p threadUpdate) (thread, error) {
	v := tx.View()
	name, err := action.CleanName("name", p.Name)
	if err := cmp.Or(err, action.CheckCh("ch", p.Ch), action.CheckCh("due", p.Due), p.locateQuote(v)); err != nil {
		return thread{}, err
	}
	record, old := &graph.Thread{Name: name}, threadNamed(v, name)
	if old != nil {
		record = new(*cmp.Or(old.Record, &graph.Thread{Name: old.Name}))
	} else if p.Remove || p.Step != "" {
		return thread{}, fault.NotFound.New("no_thread", "there is no thread {name:q}; threads lists them", name)
	} else if emptied := threadRecordNamed(tx.Graph, name); emptied != nil {
		*record = *emptied
	}
	if record.Steps = slices.Clone(record.Steps); p.Due != nil {
		if record.Due = p.Due; *p.Due == 0 {
			record.Due = nil
		}
	}
	switch {
	case p.Step != "":
		if err := p.changeStep(old, record); err != nil {
			return thread{}, err
		}
	case p.Remove:
		for _, s := range old.Steps {
			storedStep(record, s).Removed = true
		}
		record.Due = nil
	case old == nil || p.State != "" || p.Ch != nil || p.note() != "":
		record.Steps = withStep(record.Steps, p.newStep(v, old))
	}
	// A removed step is kept only while it has a model's step to hide.
	record.Steps = slices.DeleteFunc(record.Steps, func(s graph.Step) bool { return s.Removed && s.Key == "" })
	if len(record.Steps) == 0 && (p.Remove || record.Due == nil) {
		tx.Graph.Threads.Remove(record.ID)
	} else {
		tx.Graph.Threads.Put(record)
	}
	return showThread(cmp.Or(threadNamed(tx.View(), name), old)), nil
}

func threadRecordNamed(g *graph.Graph, name string) *graph.Thread {
	for record := range g.Threads.All() {
		if action.SameName(name)(record.Name) {
			return record
		}
	}
	return nil
}

func threadNamed(v *story.View, name string) *story.Thread {
	key := text.Fold(name)
	for _, t := range v.Threads() {
		if text.Fold(t.Name) == key {
			return t
		}
	}
	return nil
}

// locateQuote makes sure that the quote is in the book, and finds its chapter if none was given.
func (p *threadUpdate) locateQuote(v *story.View) error {
	if p.Quote = strings.TrimSpace(p.Quote); p.Quote == "" {
		return nil
	}
	for _, c := range v.Chapters() {
		if c.Ch != nil && (p.Ch == nil || *p.Ch == *c.Ch) && strings.Contains(c.Text, p.Quote) {
			p.Ch = c.Ch
			return nil
		}
	}
	if p.Ch != nil && v.Chapter(*p.Ch) == nil {
		return nil // it shows once that chapter is written
	}
	return fault.Invalid.New("quote_not_found",
		"the quote {quote:q} is not in that chapter; copy it exactly, or put it in note", text.Clip(p.Quote, 40))
}

func (p threadUpdate) note() string { return *cmp.Or(p.Note, new("")) }

// newStep returns the step that the update adds. A note alone belongs to the latest step.
func (p threadUpdate) newStep(v *story.View, old *story.Thread) graph.Step {
	s := graph.Step{State: cmp.Or(p.State, story.Planted), Anchor: graph.Anchor{Ch: p.Ch, Quote: p.Quote}, Note: p.note()}
	if old == nil {
		return s
	}
	latest := old.Steps[len(old.Steps)-1].Ch
	if p.State == "" {
		s.State, s.Ch = old.State, cmp.Or(p.Ch, latest)
	} else if last := lastCh(v); s.Ch == nil && last != nil && s.State != story.Planted {
		s.Ch = new(max(*last, *cmp.Or(latest, last))) // so that it is not known at earlier chapters
	}
	return s
}

// withStep adds a step, or completes the last one if it says the same.
func withStep(steps []graph.Step, s graph.Step) []graph.Step {
	steps = slices.Clone(steps)
	n := len(steps) - 1
	if n >= 0 && !steps[n].Removed && steps[n].State == s.State && story.CompareCh(steps[n].Ch, s.Ch) == 0 &&
		(s.Quote == "" || steps[n].Quote == "" || s.Quote == steps[n].Quote) {
		steps[n].Quote, steps[n].Note = cmp.Or(s.Quote, steps[n].Quote), cmp.Or(s.Note, steps[n].Note)
		return steps
	}
	return append(steps, s)
}

func (p threadUpdate) changeStep(t *story.Thread, record *graph.Thread) error {
	at := slices.IndexFunc(t.Steps, func(s story.Step) bool { return s.ID == p.Step })
	if at < 0 {
		return fault.NotFound.New("no_step",
			"the thread has no step {id:q}; it may have changed, so read it again", text.Clip(p.Step, 40))
	}
	s := storedStep(record, t.Steps[at])
	s.State, s.Removed = cmp.Or(p.State, s.State), p.Remove
	if action.Assign(&s.Note, p.Note); p.Quote != "" {
		s.Anchor = graph.Anchor{Ch: p.Ch, Quote: p.Quote}
	} else if p.Ch != nil {
		s.Redate(p.Ch)
	}
	return nil
}

// storedStep returns a step in the record, to edit. A model's step is given one that stands in for it.
func storedStep(record *graph.Thread, s story.Step) *graph.Step {
	if s.Index >= 0 {
		return &record.Steps[s.Index]
	}
	anchor := graph.Anchor{Ch: s.Ch, Quote: s.Quote}
	record.Steps = append(record.Steps, graph.Step{State: s.State, Anchor: anchor, Note: s.Note, Key: s.ID})
	return &record.Steps[len(record.Steps)-1]
}
