// Package history keeps the steps that can be undone and redone, and whose they are.
package history

import (
	"slices"

	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/store/graph"
)

// Depth is how many writes can be undone.
const Depth = 50

// History is a value, so that a rollback can restore it. In both lists the next step comes last.
type History struct {
	Past   []format.Entry // each holds the changes that take a write back
	Future []format.Entry // each holds the changes that make an undone write again
}

// Record enters a line of the log. A write's changes must be as the graph committed them.
func (h *History) Record(entry format.Entry) {
	switch entry.Kind {
	case format.Past:
		h.Past = push(h.Past, entry)
	case format.Future:
		h.Future = push(h.Future, entry)
	case format.Undo:
		h.Past, h.Future = move(h.Past, h.Future, inverse(entry, format.Future))
	case format.Redo:
		h.Future, h.Past = move(h.Future, h.Past, inverse(entry, format.Past))
	default:
		step := inverse(entry, format.Past)
		if last := len(h.Past) - 1; entry.Kind == format.More && last >= 0 {
			first := h.Past[last]
			step.Action, step.Step, step.Changes = first.Action, first.Step, append(step.Changes, first.Changes...)
			h.Past = h.Past[:last]
		}
		h.Past, h.Future = push(h.Past, step), nil
	}
}

func inverse(entry format.Entry, kind format.EntryKind) format.Entry {
	changes := graph.Invert(entry.Changes)
	return format.Entry{Kind: kind, Action: entry.Action, By: entry.By, At: entry.At, Step: entry.Step, Changes: changes}
}

// move uses up the next step of one list, and puts its inverse on the other under the same name.
func move(from, to []format.Entry, step format.Entry) (rest, grown []format.Entry) {
	if len(from) == 0 {
		return from, to
	}
	used := from[len(from)-1]
	step.Action, step.Step = used.Action, used.Step
	return from[:len(from)-1], push(to, step)
}

func push(steps []format.Entry, step format.Entry) []format.Entry {
	return append(slices.Clip(steps[max(0, len(steps)+1-Depth):]), step)
}

// Steps lists both kinds in the order of the log.
func (h History) Steps() []format.Entry { return slices.Concat(h.Past, h.Future) }
