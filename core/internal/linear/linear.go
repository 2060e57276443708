// Package linear is a choice among candidates by a weighted sum of named
// features, and the fitting of those weights to labelled choices.
package linear

import "math"

// Score is the weighted sum of one candidate's features.
func Score(weights, features []float64) (sum float64) {
	for i, value := range features {
		sum += weights[i] * value
	}
	return sum
}

// Chance turns the score of a yes into its probability, against a no that scores 0.
func Chance(score float64) float64 { return 1 / (1 + math.Exp(-score)) }

// Softmax turns scores into probabilities that sum to 1, in place.
func Softmax(scores []float64) {
	best, sum := math.Inf(-1), 0.0
	for _, score := range scores {
		best = max(best, score)
	}
	for i, score := range scores {
		scores[i] = math.Exp(score - best)
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
}

// Choice is the features of each candidate, and which is right. A candidate with none scores 0.
type Choice struct {
	Candidates [][]float64
	Right      int
}

// YesOrNo is the choice of whether something with those features is so.
func YesOrNo(features []float64, so bool) Choice {
	if so {
		return Choice{[][]float64{features, nil}, 0}
	}
	return Choice{[][]float64{features, nil}, 1}
}

// Fit returns the weights under which the right choices are likeliest. Each is drawn
// towards its prior with that much pull, so that a feature that is seldom seen keeps its sense.
func Fit(choices []Choice, prior []float64, pull float64, rounds int) []float64 {
	return Climb(func(weights []float64) []float64 { return gradient(choices, weights) }, prior, pull, rounds)
}

// Climb is Fit for any likelihood, given the slopes of its logarithm.
func Climb(slopes func(weights []float64) []float64, prior []float64, pull float64, rounds int) []float64 {
	weights := append([]float64(nil), prior...)
	steps, last := make([]float64, len(prior)), make([]float64, len(prior))
	for i := range steps {
		steps[i] = 0.05
	}
	// Resilient propagation: only the gradient's sign is used, so features need no common scale.
	for range rounds {
		for i, slope := range slopes(weights) {
			slope -= pull * (weights[i] - prior[i])
			if slope*last[i] < 0 {
				steps[i], last[i] = steps[i]/2, 0
			} else if slope != 0 {
				steps[i], last[i] = min(steps[i]*1.2, 1), slope
				weights[i] += math.Copysign(steps[i], slope)
			}
		}
	}
	return weights
}

func gradient(choices []Choice, weights []float64) []float64 {
	slopes := make([]float64, len(weights))
	var chances []float64
	for _, choice := range choices {
		chances = chances[:0]
		for _, features := range choice.Candidates {
			chances = append(chances, Score(weights, features))
		}
		Softmax(chances)
		chances[choice.Right]--
		for c, features := range choice.Candidates {
			for i, value := range features {
				slopes[i] -= chances[c] * value
			}
		}
	}
	return slopes
}
