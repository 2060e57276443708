package search

import (
	"math"
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

const (
	// mostCompared is how many documents are compared with the query in full. Their sketches pick them.
	mostCompared = 500
	// Of those, the nearest are admitted with no word in common: as many as the limit, and these more.
	spareNearest = 60
	// leastNear is the nearness that admits one.
	leastNear = 0.12
)

// meaning is what a search knows of its query's vector.
type meaning struct {
	probe      probe
	background []uint32
	// nearness has that of each document compared so far. It is nil in a search by words alone.
	nearness map[slot]float32
	// meaningWorth is what nearness adds to a score, in the measure of the query's words.
	meaningWorth float32
}

// matchMeaning admits the documents that are nearest to the query, whatever their words.
func (s *searcher) matchMeaning() {
	v := s.vectors
	if v == nil || !v.Fits(len(s.query.Vector)) || v.numbersOf(lang.SearchBackground.All()) == nil {
		return
	}
	s.lookUpVectors(s.query.TextOf)
	script := text.ScriptOf(s.query.Text)
	s.background = v.numbersOf(slices.DeleteFunc(slices.Clone(lang.SearchBackground.All()), func(sentence string) bool {
		return text.ScriptOf(sentence) != script
	}))
	s.probe, s.nearness = v.probe(quantised(s.query.Vector), s.background), map[slot]float32{}
	s.meaningWorth = meaningWeight * s.rarity(1) * float32(math.Pow(float64(max(1, s.totalWorth/s.rarity(1))),
		meaningGrowth))

	var nearest []candidate
	for _, place := range s.likelyNearest() {
		at := slot(place)
		if near := s.near(at); near > leastNear {
			nearest = append(nearest, candidate{slot: at, score: near})
			view := &s.views[s.cells[at].thread]
			view.nearest = max(view.nearest, near)
		}
	}
	slices.SortFunc(nearest, s.compare)
	for _, c := range nearest[:min(len(nearest), s.query.Limit+spareNearest)] {
		s.admit(c.slot)
		s.cells[c.slot].proof, s.anyProven = proven, true
	}
}

// near returns how near a document is to the query in meaning, from 0 to 1.
func (s *searcher) near(at slot) float32 {
	near, known := s.nearness[at]
	if !known && s.nearness != nil {
		near = s.vectors.nearness(s.probe, s.numbers[at])
		s.nearness[at] = near
	}
	return near
}

// worthOfMeaning is what a nearness adds to a score.
func (s *searcher) worthOfMeaning(near float32) float32 {
	return s.meaningWorth * max(0, near-chanceNear)
}

// likelyNearest returns the visible documents whose sketches differ least from the query's.
func (s *searcher) likelyNearest() []int {
	v := s.vectors
	v.sketchAll()
	sketch, words := v.appendSketch(nil, s.probe.vector, s.probe.scale), v.sketchWords()
	s.distances = slices.Grow(s.distances[:0], len(s.numbers))[:len(s.numbers)]
	cells, views, distances := s.cells, s.views, s.distances
	for at, number := range s.numbers {
		if distances[at] = unseen; number != 0 && views[cells[at].thread].visible {
			distances[at] = differingSigns(sketch, v.sketches[int(number-1)*words:])
		}
	}
	return closest(distances, mostCompared+s.query.Limit)
}

// addNearStatements notes how near the statements are in meaning to the query and to its best answer.
func (s *searcher) addNearStatements(like likeness, anchor slot) {
	if s.nearness == nil || s.numbers[anchor] == 0 {
		return
	}
	toAnchor := s.vectors.probe(s.vectors.at(s.numbers[anchor]), s.background)
	for at, near := range s.nearness {
		if s.isOwnWord(at) && near > leastNear {
			like.add(at, nearQuery, near)
			if at != anchor {
				like.add(at, nearOld, s.vectors.nearness(toAnchor, s.numbers[at]))
			}
		}
	}
}
