package linear

import (
	"math"
	"testing"
)

func TestFitFindsTheOddsAndLeavesAnUnseenFeatureAtItsPrior(t *testing.T) {
	var choices []Choice
	for i := range 400 {
		choices = append(choices, YesOrNo([]float64{1, 0}, i%4 != 0))
	}
	weights := Fit(choices, []float64{0, 2}, 0.001, 100)
	if got := Chance(weights[0]); math.Abs(got-0.75) > 0.01 || weights[1] != 2 {
		t.Errorf("the chance is %.3f and the weights are %v", got, weights)
	}
}
