package story

import (
	"strings"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/text"
)

// Ladders are the story's systems of ranks.
type Ladders struct {
	rungs map[string]claim.Rung // the author's, by folded name
}

// Ladders gathers the ladders of the concepts.
func (v *View) Ladders() Ladders {
	l := Ladders{rungs: map[string]claim.Rung{}}
	for _, c := range v.Concepts() {
		for i, rank := range c.Ladder {
			l.rungs[text.Fold(rank)] = claim.Rung{Ladder: c.ID, Height: i + 1}
		}
	}
	return l
}

// Place returns where a rank stands. The longest name of a rung that it holds decides.
func (l Ladders) Place(rank string) (found claim.Rung) {
	rank, best := text.Fold(rank), ""
	for name, rung := range l.rungs {
		if (len(name) > len(best) || len(name) == len(best) && name < best) && strings.Contains(rank, name) {
			found, best = rung, name
		}
	}
	return found
}
