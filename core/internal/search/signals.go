package search

import (
	"slices"
	"time"
)

// Signal names one reason for a score.
type Signal string

// The signals, in the order of a hit's shares.
const (
	byWords = iota
	byMeaning
	byNearby
	byReply
	bySession
	byDate
	byCoverage
	bySpeaker
	byWhen
	bySubstance
	byPhrase
	byChange
	signalCount
)

var signalNames = [signalCount]Signal{
	"words", "meaning", "nearby", "reply", "session", "date", "coverage", "speaker", "when",
	"substance", "phrase", "change",
}

// parts is a score by signal.
type parts [signalCount]float32

func (p *parts) total() (sum float32) {
	for _, part := range p {
		sum += part
	}
	return sum
}

// boost raises the score by a fraction, and credits the gain to a signal.
func (p *parts) boost(signal int, fraction float32) { p[signal] += fraction * p.total() }

func (p *parts) scale(by float32) {
	for i := range p {
		p[i] *= by
	}
}

// trust is the part of its score that a document keeps, for all its source's doubt.
func (e *entry) trust() float32 { return 1 - doubtWeight*float32(e.doubt)/100 }

// weigh scores a document: first the evidence that it bears on the query, then
// what makes it a likelier answer than others that do.
func (s *searcher) weigh(at slot) (p parts) {
	c, e := &s.cells[at], &s.entries[at]
	v, around := s.views[c.thread], s.neighbours(at)
	near := s.period.nearness(e.time)

	p[byWords] = c.score
	p[byMeaning] = s.worthOfMeaning(s.near(at))
	p[byNearby] = s.nearbyWorth(c.matched, around)
	lent, depth := s.surroundings(at)
	if before := &s.cells[around[justBefore]]; s.answers(at, around[justBefore]) {
		p[byReply] = askedWeight*before.asked + replyWeight*before.score
	}
	if v.kind.flows() {
		p[bySession] = sessionWeight*v.best + sessionMeaningWeight*s.worthOfMeaning(v.nearest)
	} else { // it is its own best match
		p[byWords] *= 1 + sessionWeight
		p[byMeaning] *= 1 + sessionMeaningWeight
	}
	p[byDate] = near * s.periodWorth

	p.boost(byDate, near*periodBoost)
	if s.foundWorth > 0 {
		p.boost(byCoverage, coverageBoost*min(1, (c.covered+p[byNearby])/s.foundWorth))
		p.boost(byNearby, surroundingBoost*min(1, (s.worthOf(c.matched)+lent)/s.foundWorth))
	}
	p.boost(bySpeaker, s.speakerBoost(e))
	if s.when && c.traits&dated != 0 {
		p.boost(byWhen, whenBoost)
	}
	p.boost(bySubstance, substanceBoost(v.kind, c.traits))
	if s.threads.all[c.thread].scope.Session != "" {
		p.boost(bySubstance, openingBoost*(1-float32(depth)/reach))
	}
	if s.exact[at] {
		p.boost(byPhrase, phraseBoost)
	}
	p.scale(e.trust())
	return p
}

// neighbourhood is the documents around one, or none where the thread ends.
type neighbourhood [4]slot

// The positions in a neighbourhood.
const (
	justBefore = iota
	secondBefore
	justAfter
	secondAfter
)

func (s *searcher) neighbours(at slot) neighbourhood {
	before, after := s.beside(at, s.entries[at].prev), s.beside(at, s.entries[at].next)
	return neighbourhood{before, s.beside(before, s.entries[before].prev), after, s.beside(after, s.entries[after].next)}
}

// beside returns other, unless a long silence parts the two: a host that names
// no sessions still has separate conversations.
func (s *searcher) beside(at, other slot) slot {
	const silence = int64(6 * time.Hour / time.Millisecond)
	if gap := s.entries[at].time - s.entries[other].time; gap > silence || gap < -silence {
		return none
	}
	return other
}

// nearbyWorth credits the terms that a document lacks and its neighbours have.
func (s *searcher) nearbyWorth(own termSet, around neighbourhood) (worth float32) {
	for _, near := range nearbyWeights {
		lent := s.cells[around[near.position]].matched &^ own
		own, worth = own|lent, worth+near.weight*s.worthOf(lent)
	}
	return worth
}

// converses reports whether a document goes on from those before it. Notes saved with no session do not.
func (s *searcher) converses(at slot) bool {
	t := &s.threads.all[s.cells[at].thread]
	return t.kind != Message || t.scope.Session != ""
}

// The talk around a document reaches so far each way, and fades by so much with each step.
const reach, fading = 5, 0.85

// surroundings credits the terms that a document lacks and the talk around it has, the less the farther
// they are. It also counts the documents before it, up to its reach.
func (s *searcher) surroundings(at slot) (lent float32, depth int) {
	if !s.converses(at) {
		return 0, 0
	}
	has, before, after, weight := s.cells[at].matched, at, at, float32(1)
	for range reach {
		before, after = s.beside(before, s.entries[before].prev), s.beside(after, s.entries[after].next)
		if weight *= fading; before != none {
			depth++
		}
		if more := (s.cells[before].matched | s.cells[after].matched) &^ has; more != 0 {
			has, lent = has|more, lent+weight*s.worthOf(more)
		}
	}
	return lent, depth
}

// answers reports whether a message follows another speaker's question.
func (s *searcher) answers(at, before slot) bool {
	return s.cells[before].traits&asks != 0 && s.takesTurn(at, before)
}

func (s *searcher) takesTurn(a, b slot) bool {
	return s.entries[a].speaker != s.entries[b].speaker || s.entries[a].role != s.entries[b].role
}

// mostSpeakerBoost bounds speakerBoost for this query.
func (s *searcher) mostSpeakerBoost() float32 {
	switch {
	case s.subject != nil:
		return subjectBoost
	case s.role != NoRole:
		return roleBoost
	}
	return userBoost
}

func (s *searcher) speakerBoost(e *entry) float32 {
	switch {
	case listed(s.subject, e.speaker):
		return subjectBoost
	case listed(s.others, e.speaker):
		return othersBoost
	case s.subject != nil:
		return 0
	case e.role == s.role && e.role != NoRole, e.role == NoRole && s.role == User:
		return roleBoost
	case s.role == NoRole && e.role != Assistant && e.role != Tool:
		return userBoost
	}
	return 0
}

// listed searches by halves, since thousands of speakers may share a first name.
func listed(sorted []uint32, speaker uint32) bool {
	_, found := slices.BinarySearch(sorted, speaker)
	return found
}

// substanceBoost favours a message that tells something over one that chats.
// The other kinds always tell something.
func substanceBoost(kind Kind, has traits) (boost float32) {
	if has&specific != 0 || kind != Message {
		boost += specificBoost
	}
	if has&personal != 0 || kind != Message {
		boost += personalBoost
	}
	if has&dated != 0 {
		boost += datedBoost
	}
	if has&recounts != 0 || kind != Message {
		boost += recountBoost
	}
	if has&addresses == 0 || kind != Message {
		boost += ownBoost
	}
	if has&asks == 0 || kind != Message {
		boost += tellingBoost
	}
	return boost
}
