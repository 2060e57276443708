package author

import (
	"slices"

	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/story"
)

func threadActions() []action.Action {
	return []action.Action{
		action.Writes("thread_update",
			"Plant, advance, pay off or abandon a piece of foreshadowing, set the chapter by which it is due, or change one of its steps.",
			updateThread),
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
	ID    string `json:"id"`
	State string `json:"state" enum:"planted,advanced,paid,abandoned"`
	Ch    *int   `json:"ch"`
	Quote string `json:"quote" doc:"As the chapter now words it. Empty if it is gone."`
	Note  string `json:"note"`
	orphanMark
}

func showThread(t *story.Thread) thread {
	steps := slices.Concat(t.Steps[:1], t.Steps[max(1, len(t.Steps)-maxSteps+1):])
	shown := list.Map(steps, func(s story.Step) step {
		return step{s.ID, s.State, s.Ch, s.Quote, s.Note, orphanMarkOf(s.Source)}
	})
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
	v := tx.ViewAsOf(p.AsOfParam)
	threads := list.Filter(v.Threads(), func(t *story.Thread) bool {
		return p.State == "" || p.State == t.State || p.State == "open" && t.Open()
	})
	shown, err := action.PageOf(threads, p.Paging, action.UsualLimit, showThread)
	return threadList{shown, len(threads)}, err
}
