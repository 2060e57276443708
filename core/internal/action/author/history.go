package author

import (
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
)

func historyActions() []action.Action {
	return []action.Action{
		action.Writes("undo", "Revert the latest write, then the one before, up to 50.", undo),
	}
}

type undone struct {
	Undone    string `json:"undone" doc:"The action that was reverted."`
	Remaining int    `json:"remaining" doc:"How many more writes can be undone."`
}

func undo(tx *action.Tx, _ action.None) (undone, error) {
	if len(tx.History) == 0 {
		return undone{}, fault.NotFound.Errorf("there is nothing left to undo")
	}
	step := tx.History[len(tx.History)-1]
	tx.Graph.Apply(step.Changes...)
	tx.Undoing = true
	return undone{step.Action, len(tx.History) - 1}, nil
}
