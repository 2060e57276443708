package search

import (
	"math"
)

// The scale of scores.
const (
	likelyScore    = 0.5  // from here, a hit probably answers the query
	likelyCoverage = 0.75 // the part of the query that it must cover for that
	faintScore     = 0.1  // what clients filter by, and so the least for a hit that shares a word
	// askedCoverage is what is left of a term to a message that only asks the question too.
	askedCoverage = 0.7
	// onlyDateOrSpeaker is the score of a hit that shares nothing else with the query.
	onlyDateOrSpeaker = 0.3
)

// hits gives each candidate a score that says how well it answers the query,
// whatever else was found, except that none scores more than the one before.
func (s *searcher) hits(ranked []candidate) (hits []Hit) {
	ceiling := 1.0
	for _, c := range ranked[:min(len(ranked), s.query.Limit)] {
		ceiling = min(ceiling, s.score(c))
		if ceiling < s.query.MinScore {
			break
		}
		hit := Hit{Key: s.key(c.slot), Score: ceiling}
		if s.query.Explain {
			hit.Shares = s.shares(c, hit.Score)
		}
		hits = append(hits, hit)
	}
	return hits
}

func (s *searcher) score(c candidate) float64 {
	trust := float64(s.entries[c.slot].trust())
	switch {
	case s.exact[c.slot]:
		return trust
	case s.hasSubject && !s.anyProven:
		return trust * onlyDateOrSpeaker
	case !s.hasSubject && s.namesAny():
		return trust * likelyScore
	}
	covered := float64(max(s.grasp(c.slot), c.inherited))
	if covered >= likelyCoverage && s.isLoose(c) {
		covered = likelyCoverage * askedCoverage
	}
	if covered >= likelyCoverage {
		return trust * (likelyScore + (1-likelyScore)*(covered-likelyCoverage)/(1-likelyCoverage))
	}
	return trust * (faintScore + (likelyScore-faintScore)*math.Sqrt(covered/likelyCoverage))
}

// grasp is how much of the query a document answers, by its words or by its meaning.
func (s *searcher) grasp(at slot) float32 {
	near := s.near(at)
	if s.asks && s.cells[at].traits&asks != 0 {
		near *= askedCoverage // nothing is nearer to a question than the same question
	}
	return max(s.coverage(at), near)
}

// coverage is how much of the query's subject a document and its neighbours have, from 0 to 1.
func (s *searcher) coverage(at slot) float32 {
	c, around := &s.cells[at], s.neighbours(at)
	if len(s.tracked) == 0 || len(s.tracked) == termSetSize {
		// Nothing answers all of a long query, so it asks for less than its sum.
		const termsAsked = 5
		asked := min(s.totalWorth, float32(math.Sqrt(float64(s.totalWorth*termsAsked*s.rarity(1)))))
		return min(1, (c.covered+s.nearbyWorth(c.matched, around))/max(asked, math.SmallestNonzeroFloat32))
	}
	covered := min(c.covered, s.worthOf(c.matched)) // a stand-in is worth less than what it replaces
	if s.asks && c.asked*questionWeight >= c.score {
		covered *= askedCoverage
	}
	lent := s.nearbyWorth(c.matched, around)
	if before := &s.cells[around[justBefore]]; before.asked > 0 && s.answers(at, around[justBefore]) {
		lent = max(lent, relatedWeight*min(before.covered, s.worthOf(before.matched&^c.matched)))
	}
	return min(1, (covered+lent)/s.worthOf(1<<len(s.tracked)-1))
}

// shares splits a score among the signals. What a revision gained in rank is its own.
func (s *searcher) shares(c candidate, score float64) (list []Share) {
	p := s.weigh(c.slot)
	p.boost(byMeaning, max(0, c.resonance-1))
	if c.inherited > 0 {
		p[byChange] = max(0, c.score-p.total())
	}
	for signal, part := range p {
		if part > 0 {
			list = append(list, Share{signalNames[signal], score * float64(part/p.total())})
		}
	}
	return list
}
