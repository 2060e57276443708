package judge

import (
	"math"
	"slices"

	"mnemograph/core/internal/linear"
	"mnemograph/core/internal/read/claim"
)

// Life is the evidence on whether someone has died. Chapters are counted from 0 in reading order.
type Life struct {
	Deaths   []Report // the passages that say so, in reading order
	Acts     []int    // the chapters in which she acts, each once
	Chapters int
}

// Report is a claim about one person, and its chapter.
type Report struct {
	*claim.Claim
	Chapter int
}

// Death is the judgement on a Life.
type Death struct {
	Chance  float64
	Verdict Verdict
	// Outlived counts the first reports, which the book plainly did not mean, since she goes on and on acting.
	Outlived int
}

// livelyChapters is how many chapters of action after a death make it likelier
// that the rules misread it than that the author forgot it.
const livelyChapters = 4

// mourning is a Life from its first report that is not outlived.
type mourning struct {
	Life
	outlived, actsBefore, actsAfter float64
}

func (m *mourning) count(spoken bool, strength claim.Strength) (n float64) {
	for _, r := range m.Deaths {
		graded := max(r.Strength, claim.Guessed*claim.Strength(indicator(r.Stance.Has(claim.Doubted))))
		n += indicator(r.Stance.Has(claim.Spoken) == spoken && graded == strength)
	}
	return n
}

// DeathFeatures are the reasons for and against a death.
var DeathFeatures = []Feature[*mourning]{
	{"any", -2, func(*mourning) float64 { return 1 }},
	{"narrated at all", 2.5, func(m *mourning) float64 {
		return min(1, m.count(false, claim.Spelled)+m.count(false, claim.Resolved))
	}},
	{"narrated by name", 1.5, func(m *mourning) float64 { return math.Log1p(m.count(false, claim.Spelled)) }},
	{"narrated by pronoun", 1, func(m *mourning) float64 { return math.Log1p(m.count(false, claim.Resolved)) }},
	{"spoken by name", 1.5, func(m *mourning) float64 { return math.Log1p(m.count(true, claim.Spelled)) }},
	{"guessed", 0.5, func(m *mourning) float64 {
		return math.Log1p(m.count(true, claim.Resolved) + m.count(true, claim.Guessed) + m.count(false, claim.Guessed))
	}},
	{"outlived before", -0.5, func(m *mourning) float64 { return math.Log1p(m.outlived) }},
	{"acts after", -1, func(m *mourning) float64 { return m.actsAfter }},
	// How many more chapters she would have acted in, had she gone on as before.
	{"silence after", 1, func(m *mourning) float64 {
		died := m.Deaths[0].Chapter
		if m.actsBefore == 0 {
			return 0
		}
		expected := m.actsBefore / float64(died-m.Acts[0]+2) * float64(m.Chapters-1-died)
		return math.Log1p(min(expected, 10) / (1 + m.actsAfter))
	}},
}

// Fate judges whether someone has died.
func Fate(life Life) Death {
	death, _ := WeighDeath(life, weightsOf(DeathFeatures, deathWeights))
	return death
}

// WeighDeath is Fate under those weights. It also returns the features, unless every report is outlived.
func WeighDeath(life Life, weights []float64) (death Death, features []float64) {
	actsAfter := func(r Report) int {
		at, _ := slices.BinarySearch(life.Acts, r.Chapter+1)
		return len(life.Acts) - at
	}
	death.Outlived = slices.IndexFunc(life.Deaths, func(r Report) bool { return actsAfter(r) < livelyChapters })
	if death.Outlived < 0 {
		return Death{Outlived: len(life.Deaths)}, nil
	}
	life.Deaths = life.Deaths[death.Outlived:]
	after := actsAfter(life.Deaths[0])
	m := &mourning{life, float64(death.Outlived), float64(len(life.Acts) - after), float64(after)}
	features = valuesOf(nil, DeathFeatures, m)
	death.Chance = linear.Chance(linear.Score(weights, features))
	death.Verdict = verdictAt(death.Chance)
	// The narrator's plain word stands against an act or two: those are the slips that a check reports.
	if slices.ContainsFunc(life.Deaths, isNarratorsWord) && m.outlived == 0 {
		death.Verdict = Fact
	}
	return death, features
}

func isNarratorsWord(r Report) bool {
	return r.Sure() && r.Strength == claim.Spelled && !r.Stance.Has(claim.Spoken)
}
