package author

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func threadActions() []action.Action {
	return []action.Action{
		action.Writes("thread_update", "Plant, advance, pay off or abandon a piece of foreshadowing, or set the chapter by which it is due.", updateThread),
		action.Reads("threads", "List the threads of foreshadowing, and how long each has been silent.", listThreads),
	}
}

// maxSteps bounds the steps that one thread shows: its planting and the latest.
const maxSteps = 100

type thread struct {
	Name      string `json:"name"`
	State     string `json:"state" enum:"planted,advanced,paid,abandoned"`
	Due       *int   `json:"due"`
	Overdue   bool   `json:"overdue" doc:"Still open although the book has gone past the due chapter."`
	SilentFor int    `json:"silentFor" doc:"Chapters since the last step; 0 once paid or abandoned."`
	Steps     []step `json:"steps"`
	Truncated bool   `json:"truncated,omitempty" doc:"Steps after the first were left out."`
}

type step struct {
	State string `json:"state" enum:"planted,advanced,paid,abandoned"`
	Ch    *int   `json:"ch"`
	Quote string `json:"quote" doc:"Empty if the chapter no longer holds it."`
	Note  string `json:"note"`
}

func showThread(t *story.Thread) thread {
	steps := slices.Concat(t.Steps[:1], t.Steps[max(1, len(t.Steps)-maxSteps+1):])
	shown := list.Map(steps, func(s story.Step) step { return step{s.State, s.Ch, s.Quote, s.Note} })
	return thread{t.Name, t.State, t.Due, t.Overdue, t.SilentFor, shown, len(steps) < len(t.Steps)}
}

type threadsParams struct {
	State string `json:"state,omitempty" enum:"planted,advanced,paid,abandoned,open" doc:"Only threads in this state; open is planted or advanced."`
	action.AsOfParam
	action.Paging
}

type threadList struct {
	Threads []thread `json:"threads" doc:"In the order in which they were planted."`
	Total   int      `json:"total"`
}

func listThreads(tx *action.Tx, p threadsParams) (threadList, error) {
	v, err := tx.ViewAsOf(p.AsOfParam)
	if err != nil {
		return threadList{}, err
	}
	threads := list.Filter(v.Threads(), func(t *story.Thread) bool {
		return p.State == "" || p.State == t.State || p.State == "open" && t.Open()
	})
	shown, err := action.PageOf(threads, p.Paging, action.UsualLimit, showThread)
	return threadList{shown, len(threads)}, err
}

type threadUpdate struct {
	Name   string `json:"name" doc:"An unknown name plants a new thread."`
	State  string `json:"state,omitempty" enum:"planted,advanced,paid,abandoned" doc:"Without it the thread keeps the state it has."`
	Ch     *int   `json:"ch,omitempty" doc:"The chapter of this step; by default the one that holds the quote."`
	Quote  string `json:"quote,omitempty" doc:"The passage in which it happens."`
	Due    *int   `json:"due,omitempty" doc:"The chapter by which it should be paid off; 0 for none."`
	Note   string `json:"note,omitempty"`
	Remove bool   `json:"remove,omitempty" doc:"Forget the author's steps and due chapter."`
}

func updateThread(tx *action.Tx, p threadUpdate) (thread, error) {
	name, err := action.CleanName("name", p.Name)
	if err := cmp.Or(err, action.CheckCh("ch", p.Ch), action.CheckCh("due", p.Due), p.locateQuote(tx.View())); err != nil {
		return thread{}, err
	}
	old := threadNamed(tx.View(), name)
	if p.Remove {
		return removeThread(tx, old, name)
	}
	record := &graph.Thread{Name: name}
	if old != nil {
		record = new(*cmp.Or(old.Record, &graph.Thread{Name: old.Name}))
	}
	if p.Due != nil {
		if record.Due = p.Due; *p.Due == 0 {
			record.Due = nil
		}
	}
	if old == nil || p.State != "" || p.Ch != nil || p.Note != "" {
		record.Steps = withStep(record.Steps, p.step(old))
	}
	tx.Graph.Threads.Put(record)
	return showThread(threadNamed(tx.View(), name)), nil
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
	return fault.Invalid.Errorf("the quote %q is not in that chapter; copy it exactly, or put it in note", text.Clip(p.Quote, 40))
}

// step returns the step that the update adds. A note alone belongs to the latest step.
func (p threadUpdate) step(old *story.Thread) graph.Step {
	s := graph.Step{State: p.State, Ch: p.Ch, Quote: p.Quote, Note: p.Note}
	switch {
	case p.State != "":
	case old == nil:
		s.State = story.Planted
	default:
		s.State, s.Ch = old.State, cmp.Or(p.Ch, old.Steps[len(old.Steps)-1].Ch)
	}
	return s
}

// withStep adds a step, or completes the last one if it says the same.
func withStep(steps []graph.Step, s graph.Step) []graph.Step {
	steps = slices.Clone(steps)
	if n := len(steps) - 1; n >= 0 && steps[n].State == s.State && story.CompareCh(steps[n].Ch, s.Ch) == 0 &&
		(s.Quote == "" || steps[n].Quote == "" || s.Quote == steps[n].Quote) {
		steps[n].Quote, steps[n].Note = cmp.Or(s.Quote, steps[n].Quote), cmp.Or(s.Note, steps[n].Note)
		return steps
	}
	return append(steps, s)
}

func removeThread(tx *action.Tx, old *story.Thread, name string) (thread, error) {
	switch {
	case old == nil:
		return thread{}, fault.NotFound.Errorf("there is no thread %q; threads lists them", name)
	case old.Record == nil:
		return thread{}, fault.Invalid.Errorf("the thread %q comes from a model's reading; set its state to abandoned instead", name)
	}
	tx.Graph.Threads.Remove(old.Record.ID)
	return showThread(old), nil
}
