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
	size := min(s.query.Limit, len(s.touched)) + spare
	list := make([]candidate, 0, 2*size)
	cut := func() {
		slices.SortFunc(list, s.compare)
		list = s.withoutCopies(list)
		list = list[:min(size, len(list))]
	}
	var floor candidate
	for _, at := range s.touched {
		c := &s.cells[at]
		rough := c.score + c.asked
		if s.nearness != nil {
			rough += s.worthOfMeaning(s.nearness[at])
		}
		if len(s.exact) > 0 && s.exact[at] {
			rough *= 1 + phraseBoost
		}
		if c.proof < proven || s.period == nil && rough*(1+subjectBoost) < floor.score {
			continue
		}
		e := &s.entries[at]
		near := s.period.nearness(e.time)
		next := candidate{slot: at, score: e.trust() * (rough + near*s.periodWorth) * (1 + near*periodBoost) * (1 + s.speakerBoost(e))}
		if next.score < floor.score || s.compare(next, floor) > 0 || s.query.Rejects != nil && s.query.Rejects(s.key(at)) {
			continue
		}
		if list = append(list, next); len(list) == cap(list) {
			if cut(); len(list) == size {
				floor = list[size-1]
			}
		}
	}
	cut()
	return list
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
	var ranked []candidate
	for _, at := range slices.Compact(slots) {
		if s.query.Rejects == nil || !s.query.Rejects(s.key(at)) {
			ranked = append(ranked, candidate{slot: at, score: s.finalScore(at)})
		}
	}
	slices.SortFunc(ranked, s.compare)
	return s.withoutCopies(ranked)
}

// withoutCopies keeps the first of the messages that one speaker worded alike.
func (s *searcher) withoutCopies(sorted []candidate) []candidate {
	seen := map[uint32]bool{}
	return slices.DeleteFunc(sorted, func(c candidate) bool {
		wording := s.entries[c.slot].wording
		copied := wording != 0 && seen[wording]
		seen[wording] = true
		return copied
	})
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
