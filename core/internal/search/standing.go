package search

import (
	"math"
	"slices"
	"strings"

	lists "mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// IsVital reports whether a fact says what must never be overlooked, such as an allergy.
func IsVital(fact string) bool { return named(vitalMatters, fact) != nil }

// IsStanding reports whether a relation is of a kind that lasts, such as where one lives.
func IsStanding(relation string) bool { return named(standingMatters, relation) != nil }

func named(matters []*matter, words string) *matter {
	words = simplified(words)
	if i := slices.IndexFunc(matters, func(m *matter) bool { return len(m.namesIn(words)) > 0 }); i >= 0 {
		return matters[i]
	}
	return nil
}

// Vital returns the user's messages and facts that have a word for something vital, the latest first.
func (x *Index) Vital(q Query) []Key {
	s := searcher{Index: x, scratch: &x.scratch, query: &q}
	s.survey()
	return lists.Map(s.latestFirst(s.stating(firstTerms(vitalWords()))), x.key)
}

// stating returns the user's documents that have any of some terms, other than in a question.
func (s *searcher) stating(terms []term) (slots []slot) {
	for _, t := range terms {
		for _, p := range s.visiblePostings(t, math.MaxInt) {
			if s.entries[p.slot()].role == User && p&stated != 0 {
				slots = append(slots, p.slot())
			}
		}
	}
	slices.Sort(slots)
	return slices.Compact(slots)
}

func (x *Index) latestFirst(slots []slot) []slot {
	lists.Sort(slots, func(a, b slot) int { return x.byTime(b, a) })
	return slices.Compact(slots)
}

// longestLine is how many characters of a message are read for a profile.
const longestLine = 2400

// A Line is a message or a fact in a profile of the user.
type Line struct {
	Key
	Text string
	// Time is in epoch milliseconds, or 0.
	Time   int64
	claims []claim
}

// MessageLine has the sentences in which a message says something vital of its writer, if there are any.
func MessageLine(key Key, message string, time int64) Line {
	line := Line{Key: key, Time: time}
	message = text.Head(message, longestLine)
	for at := range assertionSpans(message) {
		said := at.In(message)
		if words := simplified(said); anyVitalCues().Occurs(words) || strings.ContainsFunc(words, text.IsKatakana) {
			line.add(said, readSentence(message, at).claims(false))
		}
	}
	return line
}

// FactLine takes a fact that is vital or standing, with its relation and object.
func FactLine(key Key, fact, relation, object string, time int64) Line {
	line := Line{Key: key, Text: fact, Time: time, claims: readSentence(fact, text.Span{End: len(fact)}).claims(true)}
	if m := named(standingMatters, relation); line.claims == nil && m != nil {
		line.claims = []claim{{matter: m, object: termsOf(object), relation: relation}}
	}
	return line
}

func (l *Line) add(said string, claims []claim) {
	for _, c := range claims {
		c.at.Start, c.at.End = c.at.Start+len(l.Text), c.at.End+len(l.Text)
		l.claims = append(l.claims, c)
	}
	if claims != nil {
		l.Text += said
	}
}

// firstTerms returns the term by which to look for each phrase.
func firstTerms(phrases []string) (terms []term) {
	for _, phrase := range phrases {
		if all := termsOf(phrase); all != nil {
			terms = append(terms, all[max(0, slices.IndexFunc(all, term.isPair))])
		}
	}
	return lists.Distinct(terms)
}
