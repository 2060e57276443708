package judge

import (
	"math"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
)

// Manner says how one chapter has someone name others, or has her named with them.
type Manner struct {
	Who    int
	How    string // the key of a claim.Manner
	Others []int
}

// Meetings counts how often two are named together, or one by the other.
type Meetings map[pair]int

const slipsOfManner = 1

// Meetings sums the book's manners by pair.
func (b *Book) Meetings() Meetings {
	times := Meetings{}
	for _, m := range b.Manners {
		for _, other := range list.Distinct(m.Others) {
			if times[pairOf(m.Who, other)]++; m.How == claim.Coupled {
				times[pairOf(m.Who, other)] += slipsOfManner // "Ann and Tom" is no slip
			}
		}
	}
	return times
}

// Meet reports whether two meet more often than a slip explains.
func (m Meetings) Meet(x, y int) bool { return m[pairOf(x, y)] > slipsOfManner }

// naming counts the chapters in which one person speaks of another with a title, and without.
type naming struct{ formally, plainly float64 }

func (n naming) times() float64 { return n.formally + n.plainly }

// manners is the sum of a book's.
type manners struct {
	named   map[[2]int]naming // by the speaker, then whom she names
	coupled map[pair]float64
	couples []float64 // by person
}

func (h *hearing) countManners() {
	h.manners = manners{map[[2]int]naming{}, map[pair]float64{}, make([]float64, len(h.People))}
	for _, m := range h.Manners {
		for _, other := range m.Others {
			if other == m.Who {
				continue
			}
			if m.How == claim.Coupled {
				h.coupled[pairOf(m.Who, other)]++
				h.couples[m.Who]++
				h.couples[other]++
				continue
			}
			n := h.named[[2]int{m.Who, other}]
			n.formally += indicator(m.How == claim.Formally)
			n.plainly += indicator(m.How == claim.Plainly)
			h.named[[2]int{m.Who, other}] = n
		}
	}
}

var mannerFeatures = []tieFeature{
	{"a forebear is named", -1.5, func(w weighed) float64 {
		return indicator(isForebear(w.t.Bond)) * math.Log1p(w.upward().times())
	}},
	{"named formally", -0.7, func(w weighed) float64 { return math.Log1p(max(0, -w.intimacy())) }},
	{"named plainly", 0.3, func(w weighed) float64 { return math.Log1p(max(0, w.intimacy())) }},
	{"named plainly both ways", 0, func(w weighed) float64 {
		areEquals := w.t.Bond.IsMutual() && w.t.Bond != claim.Enemy
		return indicator(areEquals) * math.Log1p(min(w.downward().plainly, w.upward().plainly))
	}},
	{"coupled", 0.5, func(w weighed) float64 { return math.Log1p(w.timesCoupled()) }},
	{"coupled with a junior", 0.5, func(w weighed) float64 {
		return w.shareOfCouplings(indicator(!w.t.Bond.IsMutual()) * w.coupled[w.t.pair()])
	}},
	{"share of couplings", 1.5, func(w weighed) float64 { return w.shareOfCouplings(w.timesCoupled()) }},
}

func isForebear(bond claim.Bond) bool { return bond == claim.Parent || bond == claim.Grandparent }

func (w weighed) downward() naming { return w.named[[2]int{w.t.From, w.t.To}] }
func (w weighed) upward() naming   { return w.named[[2]int{w.t.To, w.t.From}] }

// intimacy is how much more often plainly than formally the two name each other, where the tie would have them do so.
func (w weighed) intimacy() float64 {
	down, up := w.downward(), w.upward()
	switch w.t.Bond {
	case claim.Sibling, claim.Cousin, claim.Friend:
		return down.plainly + up.plainly - down.formally - up.formally
	case claim.Parent, claim.Grandparent, claim.Uncle, claim.FosterParent:
		return down.plainly - down.formally
	}
	return 0
}

// timesCoupled counts only for equals: "Ann and Tom" are sooner sister and brother than mother and son.
func (w weighed) timesCoupled() float64 {
	return indicator(w.t.Bond.IsMutual() && w.t.Bond != claim.Enemy && w.t.Bond != claim.InLaw) * w.coupled[w.t.pair()]
}

// shareOfCouplings sets so many against all the times that either of the two is coupled with anyone.
func (w weighed) shareOfCouplings(times float64) float64 {
	return times / math.Sqrt((w.couples[w.t.From]+1)*(w.couples[w.t.To]+1))
}
