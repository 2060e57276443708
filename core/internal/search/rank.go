package search

import (
	"cmp"
	"slices"
)

type candidate struct {
	slot  slot
	score float32
	// inherited is the coverage of the earlier statement that it revises.
	inherited float32
	// aside says that it is no answer, whatever its words: it is about someone else, or out of date.
	aside bool
	// resonance is what its score was multiplied by, if at all, for the meaning of what is around it.
	resonance float32
}

// compare puts the better first. Of equals, the newer message or the earlier passage is.
func (s *searcher) compare(a, b candidate) int {
	if a.score != b.score {
		return cmp.Compare(b.score, a.score)
	}
	x, y := s.key(a.slot), s.key(b.slot)
	if x.Kind == Message && y.Kind == Message {
		return cmp.Compare(y.ID, x.ID)
	}
	return cmp.Or(cmp.Compare(x.Kind, y.Kind), cmp.Compare(x.ID, y.ID))
}

// shortlist picks the matches worth weighing in full, by a rough score.
func (s *searcher) shortlist() []candidate {
	const spare = 50
	list := s.leaders(min(s.query.Limit, len(s.touched)) + spare)
	var hopeless float32 // a rough score that no speaker's boost would lift into the list
	cells, byWordsAlone := s.cells, s.nearness == nil && len(s.exact) == 0
	for _, at := range s.touched {
		c := &cells[at]
		rough := c.score + c.asked
		if !byWordsAlone {
			rough = s.withMeaningAndPhrase(at, rough)
		}
		if rough < hopeless || c.proof < proven {
			continue
		}
		e := &s.entries[at]
		near := s.period.nearness(e.time)
		score := e.trust() * (rough + near*s.periodWorth) * (1 + near*periodBoost) * (1 + s.speakerBoost(e))
		if score < list.floor() {
			continue
		}
		if list.offer(candidate{slot: at, score: score}); s.period == nil {
			const rounding = 1.001
			hopeless = list.floor() / (rounding + s.mostSpeakerBoost())
		}
	}
	return list.best
}

func (s *searcher) withMeaningAndPhrase(at slot, rough float32) float32 {
	rough += s.worthOfMeaning(s.nearness[at])
	if len(s.exact) > 0 && s.exact[at] {
		rough *= 1 + phraseBoost
	}
	return rough
}

// rank weighs the shortlist and the documents around it, and sorts them.
func (s *searcher) rank(shortlist []candidate) []candidate {
	var slots []slot
	for _, c := range shortlist {
		slots = append(slots, c.slot)
		for i, other := range s.neighbours(c.slot) {
			if other != none && (s.cells[other].proof >= proven || s.continues(c.slot, other, i)) {
				slots = append(slots, other)
			}
		}
	}
	slices.Sort(slots)
	slots = slices.Compact(slots)
	room := len(slots) // meaning may yet lift any of them
	if s.nearness == nil {
		room = min(room, s.query.Limit+mostReadClosely)
	}
	ranked := s.leaders(room)
	for _, at := range slots {
		ranked.offer(candidate{slot: at, score: s.finalScore(at)})
	}
	s.resonate(ranked.best)
	return ranked.best
}

// continues reports whether a neighbour that does not match may still carry on
// what a match is about, as "They loved it" does. That takes a dialogue: notes
// saved one after another have nothing to do with each other.
func (s *searcher) continues(match, other slot, position int) bool {
	t := &s.threads.all[s.cells[match].thread]
	switch {
	case t.kind != Message || s.cells[match].proof != proven:
		return false
	case t.scope.Session == "":
		return position == justAfter && s.answers(other, match)
	case position < justAfter:
		return s.takesTurn(match, s.entries[match].prev)
	}
	return s.takesTurn(match, s.entries[match].next)
}

// finalScore keeps a message that does not match below the neighbour that does,
// unless it answers that neighbour's question.
func (s *searcher) finalScore(at slot) float32 {
	p, around := s.weigh(at), s.neighbours(at)
	if s.cells[at].proof >= proven || s.cells[around[justBefore]].asked > 0 {
		return p.total()
	}
	const justBelow = 0.75
	var ceiling float32
	for _, other := range around {
		if s.cells[other].proof >= proven {
			lender := s.weigh(other)
			ceiling = max(ceiling, justBelow*lender.total())
		}
	}
	return min(p.total(), ceiling)
}
