package search

import (
	"math"
	"slices"
)

// match finds the documents that share anything with the query.
func (s *searcher) match() {
	for _, t := range s.terms {
		s.matchTerm(t)
	}
	s.matchPeriod()
	if !s.anyProven || !s.hasSubject {
		for _, speaker := range slices.Concat(s.subject, s.others) {
			for _, p := range s.visiblePostings(speakerTerm(s.speakers.name(speaker)), math.MaxInt) {
				s.admit(p.slot())
			}
		}
	}
}

// force is what a term adds to the documents of one kind.
type force struct {
	worth             float32
	proof, wholeProof proof
}

func (s *searcher) matchTerm(t queryTerm) {
	found := s.visiblePostings(t.term, math.MaxInt)
	worth := t.weight * (1 + repeatWeight*float32(math.Log1p(float64(t.repeats)))) * s.rarity(max(1, len(found)))
	s.focus[t.term] = worth
	if t.use > related {
		s.focus[t.term] *= particleWeight
	}
	if t.use == related {
		s.matchRelated(t, found)
		return
	}
	onMessages, onOthers := s.forces(t, worth)
	s.totalWorth += onMessages.worth
	if len(found) > 0 {
		s.foundWorth += onMessages.worth
	}
	var bit termSet
	if t.use == subject && len(s.worths) < termSetSize {
		bit = 1 << len(s.worths)
		s.worths, s.tracked = append(s.worths, worth), append(s.tracked, t.term)
	}
	s.credit(found, bit, onMessages, onOthers)
}

// matchRelated credits a member of a topic to the documents that have neither the
// topic's name nor another member.
func (s *searcher) matchRelated(t queryTerm, found []posting) {
	i := slices.Index(s.tracked, t.topic)
	f := force{t.weight * min(s.worths[i], s.rarity(len(found))), t.proof, t.wholeProof}
	found = slices.DeleteFunc(found, func(p posting) bool { return s.cells[p.slot()].matched>>i&1 != 0 })
	s.credit(found, 1<<i, f, f)
}

// credit adds a term to the score of each document that has it.
func (s *searcher) credit(found []posting, bit termSet, onMessages, onOthers force) {
	cells, views, anyProven := s.cells, s.views, s.anyProven
	const base = saturation * (1 - lengthWeight)
	perTerm := saturation * lengthWeight / s.meanLength
	for _, p := range found {
		c := &cells[p.slot()]
		v, f := &views[c.thread], &onOthers
		if v.kind == Message {
			f = &onMessages
		}
		if c.score == 0 {
			s.touched = append(s.touched, p.slot())
		}
		count := float32(p&mostRepeats + 1)
		gain := f.worth * count * (saturation + 1) / (count + base + perTerm*float32(c.length))
		if p&stated == 0 {
			c.asked += gain
			gain *= questionWeight
		}
		c.score += gain
		c.covered += f.worth
		c.matched |= bit
		if p&wholeWord != 0 {
			c.proof += f.wholeProof
		} else {
			c.proof += f.proof
		}
		if c.proof >= proven {
			c.proof, anyProven = proven, true
		}
		if c.score > v.best {
			v.best = c.score
		}
	}
	s.anyProven = anyProven
}

// forces weighs a term by its use. One that is not the query's subject adds a
// little to a match, and makes none unless the query has nothing better.
func (s *searcher) forces(t queryTerm, worth float32) (onMessages, onOthers force) {
	full := force{worth, t.proof, t.wholeProof}
	switch {
	case t.use == subject, !s.hasSubject && !s.namesAny():
		return full, full
	case t.use == naming && s.hasSubject:
		return force{worth: worth * namingWeight}, full
	case t.use == naming:
		return force{worth * namingWeight, t.proof, t.wholeProof}, full
	case t.use == framing:
		worth *= framingWeight
	default:
		worth *= particleWeight
	}
	return force{worth: worth}, force{worth: worth}
}

// matchPeriod admits the documents of the time that the query names.
func (s *searcher) matchPeriod() {
	if s.period == nil {
		return
	}
	within := 0
	for i := range s.entries {
		if near := s.period.nearness(s.entries[i].time); near > 0 && s.views[s.cells[i].thread].visible {
			within++
			if near == 1 || s.anyProven && s.hasSubject {
				s.admit(slot(i))
			}
		}
	}
	s.periodWorth = s.rarity(within)
}

// admit makes a document a candidate whatever its words.
func (s *searcher) admit(at slot) {
	const trace = 1e-3 // a score of 0 would mean untouched
	c := &s.cells[at]
	if c.score == 0 {
		s.touched, c.score = append(s.touched, at), trace
	}
	if c.proof != proven {
		c.proof = admitted
	}
}
