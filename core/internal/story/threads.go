package story

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// The states of a thread.
const (
	Planted   = "planted"
	Advanced  = "advanced"
	Paid      = "paid"
	Abandoned = "abandoned"
)

// Thread is a piece of foreshadowing, as the author and models' replies tell it together.
type Thread struct {
	Name, State string
	Due         *int
	Steps       []Step // in reading order, and never empty
	// SilentFor is how many chapters have passed since the last step of an open thread.
	SilentFor int
	Overdue   bool
	Record    *graph.Thread // nil until the author touches it
}

// Step is one turn in a thread's life.
type Step struct {
	ID, State, Note string
	Source
	// Index is its place among the steps of the thread's record, or -1 for a model's.
	Index int

	position int // in chapters
}

// Open reports whether the thread still waits to be paid off.
func (t *Thread) Open() bool { return isOpen(t.State) }

func isOpen(state string) bool { return state != Paid && state != Abandoned }

// Threads lists the threads in the order in which they were planted.
func (v *View) Threads() []*Thread {
	var threads []*Thread
	byName := map[string]*Thread{}
	named := func(name string) *Thread {
		key := text.Fold(name)
		if byName[key] == nil {
			byName[key] = &Thread{Name: name}
			threads = append(threads, byName[key])
		}
		return byName[key]
	}
	for _, c := range v.chapters {
		if c.Extraction == nil || c.Ch == nil {
			continue
		}
		for _, told := range c.Extraction.Threads {
			t := named(told.Name)
			id := HashID(stepPrefix, ChapterID(c.ID), told.State, told.Quote)
			t.Steps = append(t.Steps, Step{id, told.State, told.Note, c.Quoting(graph.Model, told.Quote), -1, *c.Ch})
		}
	}
	for record := range v.graph.Threads.All() {
		t := named(record.Name)
		t.Name, t.Due, t.Record = record.Name, record.Due, record
		t.Steps = append(v.uncorrected(t.Steps, record), v.authorsSteps(record)...)
	}
	threads = slices.DeleteFunc(threads, func(t *Thread) bool { return len(t.Steps) == 0 })
	reached := v.Reached()
	for _, t := range threads {
		t.sumUp(reached)
	}
	list.SortStable(threads, func(a, b *Thread) int { return CompareCh(a.Steps[0].Ch, b.Steps[0].Ch) })
	return threads
}

// uncorrected returns the model's steps for which none of the author's stands in.
func (v *View) uncorrected(told []Step, record *graph.Thread) (kept []Step) {
	paired := slices.Concat(v.pair(list.Map(record.Steps, func(s graph.Step) correction {
		return correction{s.Key, s.Quote, s.Anchor, true}
	}), len(told), func(i int) telling { return telling{told[i].ID, told[i].Quote, &told[i].Source} })...)
	for i, s := range told {
		if !slices.Contains(paired, i) {
			kept = append(kept, s)
		}
	}
	return kept
}

// authorsSteps returns those that are known by now. One with no chapter keeps its turn among
// the others. If none follows it, it is the latest word, and waits for the end of the book.
func (v *View) authorsSteps(record *graph.Thread) (steps []Step) {
	next := math.MaxInt
	for i, s := range slices.Backward(record.Steps) {
		if s.Ch != nil {
			next = *s.Ch
		} else if i == 0 && s.State == Planted {
			next = -1
		}
		if !s.Removed && (next <= v.asOf || s.Ch == nil && v.complete) {
			id := HashID(stepPrefix, strconv.Itoa(i), s.State, s.Note)
			steps = append(steps, Step{id, s.State, s.Note, v.Follow(graph.Author, s.Anchor), i, next})
		}
	}
	slices.Reverse(steps)
	return steps
}

func (t *Thread) sumUp(reached int) {
	list.SortStable(t.Steps, func(a, b Step) int { return cmp.Compare(a.position, b.position) })
	// The author's closing gives way only to a step that she adds afterwards, wherever the older ones fall.
	closedBy, lastHeard := -1, reached
	for i := range t.Steps {
		s := &t.Steps[i]
		switch {
		case s.Origin == graph.Author:
		case i == 0 && s.State == "":
			s.State = Planted
		case i > 0 && isOpen(s.State): // a model reads one chapter, so it may plant again
			s.State = Advanced
		}
		if s.Index >= closedBy {
			if t.State, closedBy = s.State, -1; !isOpen(s.State) {
				closedBy = s.Index
			}
		}
		if s.Ch != nil {
			lastHeard = *s.Ch
		}
	}
	if t.Open() {
		t.SilentFor, t.Overdue = max(0, reached-lastHeard), t.Due != nil && reached > *t.Due
	}
}

// Reached is the last chapter that has text or an event.
func (v *View) Reached() (ch int) {
	for _, c := range v.chapters {
		if c.Ch != nil {
			ch = *c.Ch
		}
	}
	for record := range v.graph.Events.All() {
		if record.Ch != nil && v.Shows(record.Ch) && !record.Removed && record.Origin != graph.Author {
			ch = max(ch, *record.Ch)
		}
	}
	return ch
}
