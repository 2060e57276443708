package judge

import (
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
)

// Bride is a woman who may be the same as a Mrs., since the same man courted her and she is never with that Mrs.
type Bride struct{ Woman, Wife int }

// findBrides gives each marriage of a Mrs. the likeliest courtship that it may have come of.
func (h *hearing) findBrides() {
	links := h.links(0.5, 1)
	for _, t := range h.ties {
		if t.Bond != claim.Spouse || t.Verdict != Fact {
			continue
		}
		husband, wife := t.From, t.To
		if h.genders[husband] == lang.Female {
			husband, wife = wife, husband
		}
		if h.People[wife].Title != language.Missus || h.surnamesAgree(t.Key) <= 0 {
			continue
		}
		best := 0.0
		for _, l := range links[husband] {
			wedsAnother := slices.ContainsFunc(links[l.other], func(hers link) bool {
				return hers.bond == claim.Spouse && hers.other != husband && hers.tie.Verdict == Fact
			})
			if isCouple(l.bond) && l.tie.Chance > best && !wedsAnother && h.genders[l.other] == lang.Female && h.mayBeOne(l.other, wife) {
				t.Bride, best = &Bride{l.other, wife}, l.tie.Chance
			}
		}
	}
}

// mayBeOne reports whether two of different surnames are never named together, nor one by the other, but for a slip.
func (h *hearing) mayBeOne(a, b int) bool {
	const slips = 1
	return a != b && h.surnamesAgree(Key{From: a, To: b}) <= 0 && h.coupled[pairOf(a, b)] == 0 &&
		h.named[[2]int{a, b}].times()+h.named[[2]int{b, a}].times() <= slips
}
