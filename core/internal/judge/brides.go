package judge

import (
	"slices"
	"sync"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
)

// Bride is a woman who may be the same as a Mrs., since the same man courted her and she is never with that Mrs.
type Bride struct{ Woman, Wife int }

// findBrides gives each marriage of a Mrs. the likeliest courtship that it may have come of.
func (h *hearing) findBrides() {
	meetings := sync.OnceValue(h.Meetings) // few books have a bride to test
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
			isOutsider := h.genders[l.other] == lang.Female && h.surnamesAgree(Key{From: l.other, To: wife}) <= 0
			if isCouple(l.bond) && l.other != wife && l.tie.Chance > best && isOutsider && !wedsAnother &&
				!meetings().Meet(l.other, wife) {
				t.Bride, best = &Bride{l.other, wife}, l.tie.Chance
			}
		}
	}
}
