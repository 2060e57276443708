package scene

import (
	"math"
	"math/rand"
	"slices"
	"testing"
)

// TestFollowAgreesWithEveryPath checks the sums that stand in for loops against the loops themselves.
func TestFollowAgreesWithEveryPath(t *testing.T) {
	const links, seated = 3, 4
	random := rand.New(rand.NewSource(1))
	chain := make([]link, links)
	for i := range chain {
		k := &chain[i]
		k.seated = random.Perm(seated + 2)[:seated]
		for _, weights := range [][]float64{k.speaks[:], k.hears[:], k.enters[:], k.moves[:]} {
			for j := range weights {
				weights[j] = math.Exp(random.NormFloat64())
			}
		}
	}
	want := make([]pairs, links)
	var walk func(i, speaker, hearer int) float64 // the weight of all paths on from two persons
	var path [links][2]int
	weightSoFar := 1.0
	walk = func(i, speaker, hearer int) float64 {
		if i == links {
			for at, seats := range path {
				want[at][seats[0]][seats[1]] += weightSoFar
			}
			return weightSoFar
		}
		k, before, sum := &chain[i], weightSoFar, 0.0
		for s, nextSpeaker := range k.seated {
			for h, nextHearer := range k.seated {
				was := []int{speaker, hearer}
				from, to := slices.Index(was, nextSpeaker), slices.Index(was, nextHearer)
				move := [3][3]int{{startsAfresh, cutsIn, joinsIn}, {turnsAway, 0, goesOn}, {passesOn, answers, 0}}[from+1][to+1]
				weightSoFar = before * k.weights()[s][h] * k.moves[move] * pick(from < 0, k.enters[s], 1) * pick(to < 0, k.enters[h], 1)
				path[i] = [2]int{s, h}
				sum += walk(i+1, nextSpeaker, nextHearer)
			}
		}
		return sum
	}
	total := walk(0, -1, -1)
	for i, got := range follow(chain) {
		for s := range seated {
			for h := range seated {
				if math.Abs(got[s][h]-want[i][s][h]/total) > 1e-9 {
					t.Errorf("link %d, seats %d and %d: got %g, want %g", i, s, h, got[s][h], want[i][s][h]/total)
				}
			}
		}
	}
}
