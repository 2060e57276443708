package search

import (
	"math"
	"slices"
)

// The nearness of one text to a query says little: "it was so good!" is near to nothing. So once the
// candidates are ranked, their vectors are compared with what is around them, and with each other.

// passageWeights are the parts of a candidate's passage, in which it has 1 itself.
var passageWeights = [len(neighbourhood{})]float32{justBefore: 0.5, secondBefore: 0.3, justAfter: 0.5}

// resonate raises or lowers each candidate by how it stands among the others in three measures.
func (s *searcher) resonate(ranked []candidate) {
	if s.nearness == nil || len(s.exact) > 0 || len(ranked) == 0 {
		return
	}
	passage, novelty := make([]float32, len(ranked)), make([]float32, len(ranked))
	sum := make([]float32, s.vectors.dimensions)
	for i, c := range ranked {
		passage[i], novelty[i] = s.passageCosine(c.slot, sum), -s.repetition(c.slot)
	}
	agreement := s.agreement(ranked)
	standardise(passage)
	standardise(novelty)
	standardise(agreement)
	for i := range ranked {
		ranked[i].resonance = exp(passageWeight*passage[i] + noveltyWeight*novelty[i] + agreementWeight*agreement[i])
		ranked[i].score *= ranked[i].resonance
	}
	s.followExchanges(ranked)
	slices.SortFunc(ranked, s.compare)
}

// followExchanges raises the turns that belong with a strong match. Someone brings a matter up, is asked about it,
// and only then tells, in words that are near to nothing: "Three times a week."
func (s *searcher) followExchanges(ranked []candidate) {
	best := slices.MinFunc(ranked, s.compare).score
	strength := make(map[slot]float32, len(ranked))
	for _, c := range ranked {
		strength[c.slot] = c.score / best * c.score / best
	}
	for i := range ranked {
		c := &ranked[i]
		gain := wholeWeight * s.coverage(c.slot)
		if around := s.neighbours(c.slot); s.converses(c.slot) {
			if s.answers(c.slot, around[justBefore]) {
				gain += followUpWeight * strength[around[secondBefore]]
			}
			if s.answers(around[justAfter], c.slot) {
				gain += promptWeight * strength[around[justAfter]]
			}
		}
		c.score, c.resonance = c.score*exp(gain), c.resonance*exp(gain)
	}
}

// passageCosine compares the query with a document and its neighbours, taken as one text. It overwrites sum.
func (s *searcher) passageCosine(at slot, sum []float32) float32 {
	clear(sum)
	s.vectors.addTo(sum, s.numbers[at], 1)
	for position, other := range s.neighbours(at) {
		if s.converses(at) {
			s.vectors.addTo(sum, s.numbers[other], passageWeights[position])
		}
	}
	return product(sum, s.probe.vector) / lengthOf(sum)
}

// repetition is how near a document is to one just before it. What brings a matter up tells more than the talk about it.
func (s *searcher) repetition(at slot) (most float32) {
	const reach, usual = 4, 0.25
	own := probe{unrelated: s.probe.unrelated}
	if number := s.numbers[at]; number != 0 && s.converses(at) {
		own.vector, own.scale = s.vectors.at(number), s.vectors.scales[number-1]
		for range reach {
			at = s.beside(at, s.entries[at].prev)
			most = max(most, s.vectors.nearness(own, s.numbers[at]))
		}
	}
	return max(most, usual)
}

// agreement is how far each candidate is about what the best are about, beyond what all have in common.
func (s *searcher) agreement(ranked []candidate) []float32 {
	const mostConsulted, sharpness = 20, 4
	v := s.vectors
	centre, best := make([]float32, v.dimensions), make([]float32, v.dimensions)
	for _, c := range ranked {
		v.addTo(centre, s.numbers[c.slot], -1/float32(len(ranked)))
	}
	own := slices.Clone(centre)
	deviation := func(c candidate) (length float32) {
		copy(own, centre)
		v.addTo(own, s.numbers[c.slot], 1)
		return lengthOf(own)
	}
	for _, c := range ranked[:min(len(ranked), mostConsulted)] {
		weight := float32(math.Pow(float64(c.score/ranked[0].score), sharpness)) / deviation(c)
		for i, x := range own {
			best[i] += weight * x
		}
	}
	agreement := make([]float32, len(ranked))
	for i, c := range ranked {
		length := deviation(c)
		agreement[i] = product(own, best) / length
	}
	return agreement
}

// standardise turns values into their distances from the mean, in standard deviations.
func standardise(values []float32) {
	var mean float32
	for _, x := range values {
		mean += x / float32(len(values))
	}
	for i := range values {
		values[i] -= mean
	}
	deviation := lengthOf(values) / float32(math.Sqrt(float64(len(values))))
	for i := range values {
		values[i] /= deviation
	}
}

func product[T int8 | float32](a []float32, b []T) (sum float32) {
	b = b[:len(a)]
	for i, x := range a {
		sum += x * float32(b[i])
	}
	return sum
}

// lengthOf is never 0, so that it can divide, nor so small that it would magnify errors of rounding.
func lengthOf(vector []float32) float32 {
	const least = 1e-3
	return max(least, float32(math.Sqrt(float64(product(vector, vector)))))
}

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }
