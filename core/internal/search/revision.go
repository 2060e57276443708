package search

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	sorting "mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// A question about how things are has for its answer the last word on the matter. But that often shares
// few words with it: "we got the keys to the cottage" revises "I live in a flat". So the statements
// that match best serve as anchors, and a later one takes their place if it is about the same thing
// and says that something changed.

const (
	mostAnchors, mostReadClosely = 3, 12
	// mostConsidered bounds the later statements that are read, and longestStatement how far each is.
	mostConsidered, longestStatement = 100, 600
	// leastAffinity, as a part of the worth of a word that only two documents have, makes two statements about one thing.
	leastAffinity = 0.5
	// leastAnchored is the coverage below which the memory says too little on the matter to revise.
	leastAnchored = 0.3
	nearlyAsClose = 0.75
	// sameSitting is the least time between a statement and one that revises it without saying so.
	sameSitting = int64(time.Hour / time.Millisecond)
	// What is kept by a statement of how things once were, and by one about someone else.
	reminiscenceWeight, asideWeight = 0.6, 0.5
)

// revision is a statement that may be the last word.
type revision struct {
	slot
	affinity float32
}

// revise moves each statement that revises a better match just above it.
func (s *searcher) revise(ranked []candidate) []candidate {
	if s.query.TextOf == nil {
		return ranked
	}
	s.setOthersAside(ranked)
	if s.tense == earlier {
		s.putEarlierFirst(ranked)
	}
	if !s.asksHowThingsAre() {
		return ranked
	}
	anchors := s.anchors(ranked)
	sorting.SortStable(anchors, func(a, b slot) int { return cmp.Compare(s.grasp(b), s.grasp(a)) })
	if len(anchors) == 0 || s.grasp(anchors[0]) < leastAnchored {
		return ranked
	}
	for _, r := range s.revisions(anchors) {
		lifted := candidate{slot: r.slot}
		for _, c := range ranked {
			if c.slot == r.slot {
				lifted.score = max(lifted.score, c.score)
			} else if s.entries[c.slot].role != NoRole && s.key(c.slot).Kind == Message && s.before(c.slot, r.slot) {
				const justAbove = 1.05
				lifted.score = max(lifted.score, justAbove*c.score)
				lifted.inherited = max(lifted.inherited, relatedWeight*s.grasp(c.slot), c.inherited)
			}
		}
		ranked = append(slices.DeleteFunc(ranked, func(c candidate) bool { return c.slot == r.slot }), lifted)
	}
	slices.SortFunc(ranked, s.compare)
	return ranked
}

// setOthersAside moves down what the user says of other people, and what the assistant says of the topic at large,
// where she asks about herself.
func (s *searcher) setOthersAside(ranked []candidate) {
	if s.role != User || len(s.tracked) == termSetSize {
		return
	}
	for i := range ranked[:min(len(ranked), mostReadClosely)] {
		c := &ranked[i]
		switch {
		case s.exact[c.slot]:
		case s.isOwnWord(c.slot):
			c.aside = s.tellsOfAnother(s.statement(c.slot))
		case s.entries[c.slot].role == Assistant && s.coverage(c.slot) >= likelyCoverage:
			c.aside = !s.hasQueryWord(s.statement(c.slot))
		}
		if c.aside {
			c.score *= asideWeight
		}
	}
	slices.SortFunc(ranked, s.compare)
}

// putEarlierFirst has the news of a change give way to the statement that it revised.
func (s *searcher) putEarlierFirst(ranked []candidate) {
	var own []*candidate
	for i := range ranked[:min(len(ranked), mostReadClosely)] {
		if c := &ranked[i]; s.isOwnWord(c.slot) && !c.aside && s.cells[c.slot].proof == proven {
			own = append(own, c)
		}
	}
	if len(own) < 2 || !s.before(own[1].slot, own[0].slot) || s.grasp(own[1].slot) < nearlyAsClose*s.grasp(own[0].slot) {
		return
	}
	if said := s.statement(own[0].slot); !reminiscenceCues().Occurs(said) && s.revises(own[0].slot, own[1].slot, said) {
		own[0].score, own[1].score = own[1].score, own[0].score
		slices.SortFunc(ranked, s.compare)
	}
}

// revises reports whether a statement about the same thing as an earlier one takes its place.
func (s *searcher) revises(at, anchor slot, said string) bool {
	// News with no day in it, and no word of the class, does not say which day the class is.
	if s.lacksValueOf(text.Fold(said), text.Fold(s.statement(anchor))) && !s.namesMatter(at, anchor, said) {
		return false
	}
	return s.tellsChange(at, said) || s.restates(at, anchor, said) || s.isTakenAsChange(at, said) ||
		s.givesNewValue(at, anchor, said)
}

func (s *searcher) asksHowThingsAre() bool {
	const longestPhrase = 2 // words: "phone number" is a subject, and more of them a quotation
	return s.tense == present && s.period == nil && s.role != Assistant && len(s.tracked) > 0 && len(s.tracked) < termSetSize &&
		(len(s.exact) == 0 || len(s.tracked) <= longestPhrase || !s.tracked[0].isStem())
}

func (s *searcher) before(a, b slot) bool { return s.byTime(a, b) < 0 }

func (x *Index) byTime(a, b slot) int {
	return cmp.Or(cmp.Compare(x.entries[a].time, x.entries[b].time), cmp.Compare(x.entries[a].id, x.entries[b].id))
}

// statement returns the start of a message, folded for the cues.
func (s *searcher) statement(at slot) string {
	return simplified(text.Head(s.query.TextOf(s.key(at)), longestStatement))
}

func (s *searcher) isOwnWord(at slot) bool {
	return s.entries[at].role == User && s.views[s.cells[at].thread].kind == Message && s.fromSubject(at)
}

// anchors returns the user's statements among the best matches. On the way it moves down those that only reminisce.
func (s *searcher) anchors(ranked []candidate) (anchors []slot) {
	const nearlyAsGood = 0.5
	var best float32
	for i := range ranked[:min(len(ranked), mostReadClosely)] {
		c := &ranked[i]
		if !s.isOwnWord(c.slot) || c.aside || s.cells[c.slot].proof != proven {
			continue
		}
		if said := s.statement(c.slot); s.subject == nil && reminiscenceCues().Occurs(said) && !s.tellsChange(c.slot, said) {
			c.score *= reminiscenceWeight
		} else if best = max(best, c.score); c.score >= nearlyAsGood*best && len(anchors) < mostAnchors {
			anchors = append(anchors, c.slot)
		}
	}
	slices.SortFunc(ranked, s.compare)
	return anchors
}

// revisions returns the statements that revise an anchor, oldest first.
func (s *searcher) revisions(anchors []slot) (found []revision) {
	var best float32
	for _, r := range s.laterStatements(anchors) {
		if s.query.Rejects != nil && s.query.Rejects(s.key(r.slot)) {
			continue
		}
		// People who chat say "new" and "now" all the time, so theirs must match the query too.
		if s.subject != nil && s.grasp(r.slot) < relatedWeight*s.grasp(anchors[0]) {
			continue
		}
		if s.revises(r.slot, anchors[0], s.statement(r.slot)) {
			found, best = append(found, r), max(best, r.affinity)
		}
	}
	found = slices.DeleteFunc(found, func(r revision) bool { return r.affinity < nearlyAsClose*best })
	sorting.Sort(found, func(a, b revision) int {
		return s.byTime(a.slot, b.slot)
	})
	return found[max(0, len(found)-mostAnchors):]
}

// laterStatements returns what the anchors' speaker said after one of them about the same thing, the closest first.
func (s *searcher) laterStatements(anchors []slot) (later []revision) {
	first := anchors[0]
	for _, at := range anchors {
		if s.before(at, first) {
			first = at
		}
	}
	for at, affinity := range s.affinities(anchors) {
		if affinity >= leastAffinity*s.rarity(2) && s.before(first, at) &&
			s.entries[at].speaker == s.entries[anchors[0]].speaker {
			later = append(later, revision{at, affinity})
		}
	}
	sorting.Sort(later, func(a, b revision) int {
		return s.compare(candidate{slot: a.slot, score: a.affinity}, candidate{slot: b.slot, score: b.affinity})
	})
	return later[:min(len(later), mostConsidered)]
}

// affinities says how far each of the user's statements is about the matter: by the query's words in it or
// in the reply to it, by each further word of the query's topics, and by the rare words of an anchor.
func (s *searcher) affinities(anchors []slot) map[slot]float32 {
	const fromReply, fromValue, fromTopic, fromAnchor, fromSibling = 0.9, 0.6, 0.3, 0.4, 0.15
	affinity := map[slot]float32{}
	perWord := float32(1)
	if !s.tracked[0].isStem() {
		perWord = 0.5 // a word is two characters and their pair
	}
	for _, at := range s.touched {
		c := &s.cells[at]
		if s.isOwnWord(at) {
			affinity[at] += perWord * min(c.covered, s.worthOf(c.matched))
		} else if asked := s.neighbours(at)[justBefore]; s.isOwnWord(asked) {
			affinity[asked] += perWord * fromReply * min(c.covered, s.worthOf(c.matched&^s.cells[asked].matched))
		}
	}
	counted := map[term]bool{}
	s.oldValues = map[term]bool{}
	for _, t := range s.terms {
		counted[t.term] = true
	}
	credit := func(m member, weight float32, most int, except slot) {
		if counted[m.term] {
			return
		}
		counted[m.term] = true
		if found := s.postingsOf(m); len(found) <= most {
			for _, p := range found {
				if at := p.slot(); at != except && s.isOwnWord(at) {
					affinity[at] += weight * s.rarity(len(found))
				}
			}
		}
	}
	for _, name := range s.tracked {
		for _, m := range s.membersOf(name) {
			if m.term == emailTerm() || m.term == phoneTerm() {
				credit(m, fromValue, math.MaxInt, none)
			}
			credit(m, fromTopic, math.MaxInt, none)
		}
	}
	for _, anchor := range anchors {
		if s.grasp(anchor) < nearlyAsClose*s.grasp(anchors[0]) {
			continue
		}
		said, alike := s.statement(anchor), []member(nil)
		eachTerm(said, func(t term, at text.Span) {
			if tellsApart(t, at.In(said)) {
				isName := anchor == anchors[0] && at.Start > 0 && said[at.Start] >= 'A' && said[at.Start] <= 'Z'
				if isName {
					credit(member{term: t}, fromValue, s.few(), anchor)
				}
				credit(member{term: t}, fromAnchor, s.few(), anchor)
				alike = append(alike, siblings()[t]...)
				if isName || anchor == anchors[0] && t.isPair() && !roleCues().Occurs(at.In(said)) {
					s.oldValues[t] = true
				}
			}
		})
		for _, m := range alike {
			credit(m, fromSibling, s.few(), anchor)
		}
	}
	s.addNearStatements(affinity, anchors[0])
	return affinity
}

// tellsApart reports whether a term could be part of a value, such as a name or a make.
func tellsApart(t term, word string) bool {
	if t.isStem() {
		stem, traits := readWord(word)
		return traits&(dated|personal) == 0 && !vagueStems()[stem] && !framingCues().Occurs(word) && !changeCues().Occurs(word)
	}
	return t.isPair() && !strings.ContainsFunc(word, partsWords) && !framingCues().Occurs(word) && !changeCues().Occurs(word)
}
