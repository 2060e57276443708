package search

import (
	"cmp"
	"slices"
	"time"

	lists "mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// A question about how things are has for its answer the last word on the matter. But that often shares
// few words with it: "we got the keys to the cottage" revises "I live in a flat". So the statements
// that match best serve as anchors, and a later one takes their place if it is about the same thing
// and says or implies that something changed.

const (
	mostAnchors, mostReadClosely = 3, 12
	// mostConsidered bounds the later statements that are read, and longestStatement how far each is.
	mostConsidered, longestStatement = 12, 600
	// leastLikeness, which one rare word in common reaches, makes two statements about one thing.
	// Half of it will do with a new value of the kind that is asked for.
	leastLikeness = 1.0
	// A statement revises from these odds, by whether the change is implied or stated. From sureOdds it probably answers.
	leastOdds, leastStatedOdds, sureOdds = 0, -1, 1
	// Of those within nearlyAsLikely of the best, the latest wins.
	nearlyAsLikely = 1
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
	*clues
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
	lists.SortStable(anchors, func(a, b slot) int { return cmp.Compare(s.grasp(b), s.grasp(a)) })
	if len(anchors) == 0 || s.grasp(anchors[0]) < leastAnchored {
		return ranked
	}
	if s.subject != nil && !slices.ContainsFunc(ranked, func(c candidate) bool { return s.mayRevise(c.slot, anchors) }) {
		return ranked
	}
	for _, r := range s.revisions(anchors) {
		ranked = s.lift(ranked, r)
	}
	slices.SortFunc(ranked, s.compare)
	return ranked
}

// lift puts a revision just above what was said before it, which then no longer answers.
func (s *searcher) lift(ranked []candidate, r revision) []candidate {
	const justAbove = 1.05
	lifted := candidate{slot: r.slot, aside: r.odds() < sureOdds}
	for i := range ranked {
		if c := &ranked[i]; c.slot == r.slot {
			lifted.score = max(lifted.score, c.score)
		} else if s.entries[c.slot].role != NoRole && s.key(c.slot).Kind == Message && s.before(c.slot, r.slot) {
			lifted.score, c.aside = max(lifted.score, justAbove*c.score), true
			lifted.inherited = max(lifted.inherited, relatedWeight*s.grasp(c.slot), c.inherited)
		}
	}
	return append(slices.DeleteFunc(ranked, func(c candidate) bool { return c.slot == r.slot }), lifted)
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
			said := s.statement(c.slot)
			c.aside = s.tellsOfAnother(said) || s.tellsOfNoMove(said)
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
	var c clues
	if s.readStatedClues(&c, own[0].slot, own[1].slot); c.isStated() &&
		!reminiscenceCues().Occurs(s.statement(own[0].slot)) {
		own[0].score, own[1].score = own[1].score, own[0].score
		own[0].aside = true
		slices.SortFunc(ranked, s.compare)
	}
}

func (s *searcher) asksHowThingsAre() bool {
	const longestPhrase = 2 // words: "phone number" is a subject, and more of them a quotation
	return s.tense == present && s.period == nil && s.role != Assistant && len(s.tracked) > 0 &&
		len(s.tracked) < termSetSize &&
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
		said := s.statement(c.slot)
		if s.subject == nil && reminiscenceCues().Occurs(said) && !s.tellsChange(c.slot, said) {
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
		anchor := anchors[slices.IndexFunc(anchors, func(at slot) bool { return s.before(at, r.slot) })]
		if s.revises(r, anchor) {
			found, best = append(found, r), max(best, r.odds())
		}
	}
	found = slices.DeleteFunc(found, func(r revision) bool { return r.odds() < best-nearlyAsLikely })
	lists.Sort(found, func(a, b revision) int { return s.byTime(a.slot, b.slot) })
	return found[max(0, len(found)-mostAnchors):]
}

// revises reads a statement as far as it takes to tell whether it takes an earlier one's place.
func (s *searcher) revises(r revision, anchor slot) bool {
	if r.odds() < leastLikeness && !s.givesNewValue(r.slot, anchor, s.statement(r.slot)) {
		return false
	}
	if s.outlasts(anchor, r.slot) {
		return false
	}
	quotes := len(s.exact) > 0 && !s.asks
	if s.readStatedClues(r.clues, r.slot, anchor); (s.subject != nil || quotes) && !r.isStated() {
		return false // a hint is not enough in a chat between people, nor against the query's own words
	}
	if s.readOtherClues(r.clues, r.slot, anchor); r.clues[isOfOthers] > r.clues[announces] {
		return false
	}
	return r.isStated() && r.odds() > leastStatedOdds || r.isImplied() && r.odds() > leastOdds
}

// outlasts reports whether the query is of an allergy that a later statement does not end. A new one is one more.
func (s *searcher) outlasts(at, later slot) bool {
	asksOfIt := s.ofVital || eatCues().Occurs(simplified(s.text))
	return asksOfIt && slices.ContainsFunc(MessageLine(Key{}, s.statement(at), 0).claims, func(c claim) bool {
		return c.object != nil && c.stance == holds &&
			!slices.ContainsFunc(MessageLine(Key{}, s.statement(later), 0).claims, func(news claim) bool {
				return news.stance != holds && (news.object == nil || news.isAbout(c))
			})
	})
}

// mayRevise reports whether a statement is by the anchors' speaker and later than one of them.
// People who chat say "new" and "now" all the time, so where the query names one, hers must match it well too.
func (s *searcher) mayRevise(at slot, anchors []slot) bool {
	return s.entries[at].speaker == s.entries[anchors[0]].speaker &&
		slices.ContainsFunc(anchors, func(anchor slot) bool { return s.before(anchor, at) }) &&
		(s.subject == nil || s.grasp(at) >= relatedWeight*s.grasp(anchors[0]))
}

// isStated reports whether a statement says that something changed, or gives the new value outright.
func (c *clues) isStated() bool {
	return c[lacksValue] == 0 && c[announces]+c[repeats]+c[isTakenAsNews]+c[hasNewValue] > 0
}

// isImplied reports whether it shows any sign of a change. Most that come back to a matter only talk about it.
func (c *clues) isImplied() bool {
	return c[hasNewName]+c[fillsSlot]+c[begins]+c[isHabit]+c[compares]+c[dismisses] > 0
}

// laterStatements returns what the anchors' speaker said after one of them about the same thing, the closest first.
func (s *searcher) laterStatements(anchors []slot) (later []revision) {
	like, closest := s.likenessTo(anchors), s.leaders(mostConsidered)
	for at, c := range like {
		c.note(byMeaningToo, s.nearness != nil)
		if c.odds() >= leastLikeness/2 && s.mayRevise(at, anchors) {
			closest.offer(candidate{slot: at, score: c.odds()})
		}
	}
	return lists.Map(closest.best, func(c candidate) revision { return revision{c.slot, like[c.slot]} })
}
