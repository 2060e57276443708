package judge

// Feature is one named reason for or against something. Its prior is its weight before any fitting.
type Feature[T any] struct {
	Name  string
	Prior float64
	value func(T) float64
}

func valuesOf[T any](values []float64, features []Feature[T], subject T) []float64 {
	for _, feature := range features {
		values = append(values, feature.value(subject))
	}
	return values
}

// weightsOf puts fitted weights in the order of their features.
func weightsOf[T any](features []Feature[T], fitted map[string]float64) []float64 {
	weights := make([]float64, len(features))
	for i, feature := range features {
		weights[i] = fitted[feature.Name]
	}
	return weights
}

// Weights gives TieFeatures their weights for kin and for the other bonds, and DeathFeatures theirs.
type Weights struct{ Kin, Others, Death []float64 }

// FittedWeights returns the weights in use.
func FittedWeights() Weights {
	return Weights{
		weightsOf(TieFeatures, kinWeights), weightsOf(TieFeatures, otherWeights), weightsOf(DeathFeatures, deathWeights),
	}
}
