package search

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// isLoose reports whether a document that covers the query is unlikely to answer it all the same.
func (s *searcher) isLoose(c candidate) bool {
	switch {
	case c.aside, s.asks && !s.fromSubject(c.slot):
		return true
	case s.query.TextOf == nil:
		return false
	case s.wantsAmount && !s.givesAmount(c.slot):
		return true
	case s.ofHome && s.isOwnWord(c.slot) && s.mayBeNoHome(s.statement(c.slot)):
		return true
	}
	return c.inherited == 0 && (s.tellsOfOneOccasion(c.slot) || s.onlySharesTopic(c.slot))
}

// tellsOfOneOccasion spots "I borrowed a camera yesterday", where the user asks what camera she has.
func (s *searcher) tellsOfOneOccasion(at slot) bool {
	return s.asks && s.role == User && !s.when && s.asksHowThingsAre() && s.isOwnWord(at) &&
		occasionCues().Occurs(s.statement(at))
}

// onlySharesTopic reports whether a document covers the query through some member of a topic, as "a flat white" does
// "where do I live". That is enough only for news with a name in it, such as "I moved to Porto".
func (s *searcher) onlySharesTopic(at slot) bool {
	borrowed := s.cells[at].matched & s.topical
	if borrowed == 0 || s.near(at) >= likelyCoverage {
		return false
	}
	said := s.statement(at)
	eachTerm(said, func(t term, _ text.Span) {
		if i := slices.IndexFunc(s.tracked, func(q queryTerm) bool { return q.term == t }); i >= 0 {
			borrowed &^= 1 << i
		}
	})
	return s.worthOf(borrowed) > (1-likelyCoverage)*s.worthOf(1<<len(s.tracked)-1) &&
		!(s.tense == present && s.isOwnWord(at) && s.tellsChange(at, said) && s.bringsName(at, said))
}

// tellsOfNoMove spots "Anna moved to Ghent", "I haven't moved" and "I moved the sofa", where the user asks of her home.
func (s *searcher) tellsOfNoMove(said string) (none bool) {
	for sentence, move := range s.moves(said) {
		lead := sentence.said[sentence.clauseAt(move).Start:move.Start]
		isOfAnother := !selfCues().Occurs(lead) && len(sentence.runsIn(move.Start-len(lead), move.Start)) > 0
		if none = isOfAnother || sentence.isNegated(move.Start) ||
			opensWith(sentence.said[move.Start:], handlingCues()); !none {
			return false
		}
	}
	return none
}

// mayBeNoHome spots "I moved to" anything but a known place.
func (s *searcher) mayBeNoHome(said string) bool {
	for sentence := range s.moves(said) {
		if move, told := sentence.ownCue(home.changes()); told {
			return !sentence.leavesTown(move)
		}
	}
	return false
}

// moves yields each "moved" of a message that answers a question about the user's home with none of its words.
func (s *searcher) moves(said string) iter.Seq2[*sentence, text.Span] {
	return func(yield func(*sentence, text.Span) bool) {
		if !s.ofHome || s.hasQueryWord(said) {
			return
		}
		for at := range assertionSpans(said) {
			if moved := movedCues().Find(at.In(said)); len(moved) > 0 && !yield(readSentence(said, at), moved[0].Span) {
				return
			}
		}
	}
}

var (
	home      = standingMatters[slices.IndexFunc(standingMatters, func(m *matter) bool { return m.IsPlace })]
	movedCues = simpleCues(lang.SearchMoved)
)

// givesAmount reports whether a document has a number or a date. One that only mentions a birthday does not say when it is.
func (s *searcher) givesAmount(at slot) bool {
	if s.cells[at].traits&dated != 0 {
		return true
	}
	said := s.query.TextOf(s.key(at))
	return strings.ContainsFunc(said, unicode.IsDigit) || numeralCues().Occurs(said)
}
