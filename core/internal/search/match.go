package search

import (
	"math"
	"math/bits"
	"slices"
	"strings"
)

// match finds the documents that share anything with the query.
func (s *searcher) match() {
	for _, t := range s.terms {
		s.matchTerm(t)
	}
	if len(s.terms) <= termSetSize { // a long query has words enough
		s.matchTypos()
		s.matchKin()
		s.matchTopics()
		s.matchNames()
	}
	s.matchPhrase()
	s.matchMeaning()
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

// tooCommon reports whether a word that is not the query's subject is in so many documents, as "user"
// is in an agent's facts, that reading them all would cost much and change little.
func (s *searcher) tooCommon(t queryTerm) bool {
	if t.use < framing || !s.hasSubject {
		return false
	}
	return len(s.visiblePostings(t.term, 2*mostCredited)) > mostCredited
}

const mostCredited = 5000

// withLatestFacts drops all but the latest few thousand facts, which a word that they all have cannot tell apart.
func (s *searcher) withLatestFacts(found []posting) []posting {
	kept, facts := len(found), 0
	for _, p := range slices.Backward(found) {
		if s.views[s.cells[p.slot()].thread].kind == Fact {
			if facts++; facts > mostCredited {
				continue
			}
		}
		kept--
		found[kept] = p
	}
	return found[kept:]
}

func (s *searcher) matchTerm(t queryTerm) {
	if s.tooCommon(t) {
		return
	}
	found := s.visiblePostings(t.term, math.MaxInt)
	worth := t.weight * (1 + repeatWeight*float32(math.Log1p(float64(t.repeats)))) * s.rarity(max(1, len(found)))
	s.focus[t.term] = worth
	if t.use != subject {
		s.focus[t.term] *= particleWeight
	}
	onMessages, onOthers := s.forces(t, worth)
	s.totalWorth += onMessages.worth
	var bit termSet
	if t.use == subject && len(s.worths) < termSetSize {
		bit = 1 << len(s.worths)
		s.worths, s.tracked = append(s.worths, worth), append(s.tracked, t)
	}
	if len(found) > 0 {
		s.foundWorth, s.known = s.foundWorth+onMessages.worth, s.known|bit
	} else {
		s.unknown = append(s.unknown, t)
	}
	if len(s.terms) == 1 && len(found) > mostCredited && !s.query.Selective {
		found = s.withLatestFacts(found)
	}
	s.credit(found, bit, onMessages, onOthers)
}

// standIn is a term that the query does not have, but that stands for some that it has.
type standIn struct {
	term
	replaces          termSet
	weight            float32
	proof, wholeProof proof
}

func (s *searcher) matchStandIn(t standIn) {
	s.creditStandIn(t, s.visiblePostings(t.term, math.MaxInt))
}

// creditStandIn credits it to the documents that have neither what it replaces nor another stand-in for that.
func (s *searcher) creditStandIn(t standIn, found []posting) {
	if len(found) == 0 {
		return
	}
	rarity, replaced := s.rarity(len(found)), float32(bits.OnesCount32(uint32(t.replaces)))
	worth := t.weight * min(max(s.worthOf(t.replaces), standInWeight*rarity), replaced*rarity)
	found = slices.DeleteFunc(found, func(p posting) bool { return s.cells[p.slot()].matched&t.replaces == t.replaces })
	s.focus[t.term] = max(s.focus[t.term], worth)
	for _, p := range found {
		// Where it has one character of a pair, that part is credited already.
		share := s.worthOf(t.replaces&^s.cells[p.slot()].matched) / s.worthOf(t.replaces)
		f := force{share * worth, t.proof, t.wholeProof}
		s.credit([]posting{p}, t.replaces, f, f)
	}
}

func (s *searcher) worthOf(terms termSet) (worth float32) {
	for ; terms != 0; terms &= terms - 1 {
		worth += s.worths[bits.TrailingZeros32(uint32(terms))]
	}
	return worth
}

// partsOf returns the tracked terms that make up a word of the query: itself, and the characters of a pair.
func (s *searcher) partsOf(word queryTerm) (parts termSet) {
	for i, t := range s.tracked {
		if t.term == word.term || word.isPair() && strings.Contains(word.word, t.word) {
			parts |= 1 << i
		}
	}
	return parts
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
