package author

import (
	"slices"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/store/format"
)

func historyActions() []action.Action {
	return []action.Action{
		action.Writes("undo", "Revert the latest write, then the one before, up to 50. "+
			"Once you have written, another writer's is refused.", undo),
		action.Writes("redo", "Repeat what undo took back, until something else is written.", redo),
	}
}

type redoParams struct {
	Force bool `json:"force,omitempty" doc:"Go ahead although the step is another writer's."`
}

type undoParams struct {
	Step string `json:"step,omitempty" doc:"Only this write, by the id that onWrite or the header Mnemograph-Step gave."`
	redoParams
}

type undone struct {
	Undone    string `json:"undone" doc:"The action that was reverted."`
	Remaining int    `json:"remaining" doc:"How many more writes can be undone."`
	outcome
}

type redone struct {
	Redone    string `json:"redone" doc:"The action that was repeated."`
	Remaining int    `json:"remaining" doc:"How many more writes can be redone."`
	outcome
}

func undo(tx *action.Tx, p undoParams) (undone, error) {
	past := tx.History.Past
	tx.Kind = format.Undo
	if idle := tx.Writer.Idle; idle != "" && p.Step == "" {
		tx.Idle = true
		said := "The latest write, " + idle + ", changed nothing, so nothing was taken back."
		return undone{idle, len(past), outcome{Summary: said}}, nil
	}
	if len(past) == 0 {
		return undone{}, fault.NotFound.New("nothing_to_undo", "there is nothing left to undo")
	}
	step := past[len(past)-1]
	switch {
	case p.Step != "" && p.Step != step.Step:
		return undone{}, fault.Conflict.New("step_not_latest",
			"that write is no longer the latest, which is {action}, so nothing was undone", step.Action)
	case p.Step == "" && !p.Force && anothers(tx, step):
		return undone{}, fault.Conflict.New("anothers_write",
			"the latest write, {action}, is another writer's; give force to undo it all the same", step.Action)
	}
	return undone{step.Action, len(past) - 1, takeStep(tx, "Undid", step)}, nil
}

func redo(tx *action.Tx, p redoParams) (redone, error) {
	future := tx.History.Future
	if len(future) == 0 {
		return redone{}, fault.NotFound.New("nothing_to_redo", "there is nothing to redo")
	}
	step := future[len(future)-1]
	if !p.Force && anothers(tx, step) {
		return redone{}, fault.Conflict.New("anothers_undo",
			"another writer undid {action}; give force to redo it all the same", step.Action)
	}
	tx.Kind = format.Redo
	return redone{step.Action, len(future) - 1, takeStep(tx, "Redid", step)}, nil
}

// anothers leaves every step to a handle that has not written, since a command is a new handle each time.
func anothers(tx *action.Tx, step format.Entry) bool {
	return !tx.Writer.Owns(step) && !tx.Writer.Inherits(step) && tx.Writer.HasWritten(tx.History)
}

func takeStep(tx *action.Tx, verb string, step format.Entry) outcome {
	net := tx.Graph.ApplyNet(step.Changes)
	if tx.Kind == format.Undo {
		slices.Reverse(net) // into the order in which they were written
	}
	changes := describeChanges(tx.Graph, net)
	return outcome{verb + " " + step.Action + ": " + changesInWords(changes) + ".", changes}
}
