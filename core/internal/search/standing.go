package search

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"mnemograph/core/internal/lang"
	lists "mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// mostEndings is how many of the latest messages that may end something are read.
const mostEndings = 300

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
	for said := range assertions(text.Head(message, 4*longestStatement)) {
		line.add(said, claimsIn(said, false))
	}
	return line
}

// FactLine takes a fact that is vital or standing, with its relation and object.
func FactLine(key Key, fact, relation, object string, time int64) Line {
	line := Line{Key: key, Text: fact, Time: time, claims: claimsIn(fact, true)}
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

// endingTerms returns some terms of which a message that ends a claim has one, and any of which it has one too.
func (c claim) endingTerms() (some, also []term) {
	switch {
	case c.strictness > 0:
		for _, diet := range vitalMatters[:c.strictness] {
			if diet.Forbids != nil {
				some = append(some, firstTerms(diet.Forbids.All())...)
			}
		}
		return some, firstTerms(slices.Concat(lang.SearchEats.All(), lang.SearchCanEat.All()))
	case c.Ends != nil:
		some = firstTerms(c.Ends.All())
	}
	if pair := slices.IndexFunc(c.object, term.isPair); c.object != nil {
		some = append(some, c.object[max(0, pair)])
	}
	return some, nil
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

// Standing returns what still holds of some lines, in their order. A line that has ended gives its place to
// the sentence that says so, and one that has partly ended has "…" for that part.
func (x *Index) Standing(q Query, lines []Line) (standing []Line) {
	s := searcher{Index: x, scratch: &x.scratch, query: &q}
	s.survey()
	news := s.newsOf(lines)
	all := slices.Clone(lines)
	for _, n := range news {
		if !slices.ContainsFunc(lines, func(l Line) bool { return l.Key == n.Key }) {
			all = append(all, n.Line)
		}
	}
	lists.Sort(all, func(a, b Line) int { return compareLines(b, a) })
	p := profile{lines: all, news: news, textOf: q.TextOf, now: q.Now}
	for _, line := range lines {
		standing = p.appendStanding(standing, line)
	}
	return standing
}

func compareLines(a, b Line) int { return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.ID, b.ID)) }

// tidings is a message that may end something, by its sentences.
type tidings struct {
	Line
	sentences []string
}

// newsOf returns the user's messages that may end one of some lines, the latest first.
func (s *searcher) newsOf(lines []Line) []tidings {
	var slots []slot
	var asked []claim
	for _, line := range lists.Sorted(slices.Values(lines), compareLines) {
		for _, c := range line.claims {
			if c.stance != holds || slices.ContainsFunc(asked, c.isAbout) {
				continue
			}
			some, also := c.endingTerms()
			both := s.stating(also)
			found := slices.DeleteFunc(s.stating(some), func(at slot) bool {
				_, hasBoth := slices.BinarySearch(both, at)
				return also != nil && !hasBoth || s.entries[at].time < line.Time || s.key(at).Kind != Message
			})
			slots, asked = append(slots, lists.Head(s.latestFirst(found), mostEndings)...), append(asked, c)
		}
	}
	slots = slices.DeleteFunc(s.latestFirst(slots), func(at slot) bool { return s.query.Rejects(s.key(at)) })
	return lists.Map(slots, func(at slot) tidings {
		said := text.Head(s.query.TextOf(s.key(at)), 4*longestStatement)
		return tidings{MessageLine(s.key(at), said, s.entries[at].time), slices.Collect(assertions(said))}
	})
}

func (c claim) isAbout(other claim) bool {
	return c.matter == other.matter && slices.Equal(c.object, other.object)
}

// profile is all that bears on what holds of the user, the latest first.
type profile struct {
	lines  []Line
	news   []tidings
	textOf func(Key) string
	now    time.Time
}

// appendStanding adds what is left of a line, after whatever ended the rest.
func (p *profile) appendStanding(standing []Line, line Line) []Line {
	if slices.ContainsFunc(standing, func(l Line) bool { return l.Key == line.Key }) {
		return standing
	}
	var ended []text.Span
	for _, c := range line.claims {
		if by, found := p.endOf(c, line); found {
			standing, ended = p.appendStanding(standing, by), append(ended, c.at)
		} else if c.stance == holds && c.Days > 0 && line.Time != 0 &&
			p.now.AddDate(0, 0, -c.Days).UnixMilli() > line.Time {
			ended = append(ended, c.at)
		}
	}
	if ended != nil && !slices.ContainsFunc(line.claims, func(c claim) bool { return !slices.Contains(ended, c.at) }) {
		return standing
	}
	lists.Sort(ended, func(a, b text.Span) int { return b.Start - a.Start })
	for _, at := range slices.Compact(ended) {
		line.Text = line.Text[:at.Start] + "…" + line.Text[at.End:]
	}
	line.Text = strings.TrimSpace(line.Text)
	return append(standing, line)
}

// endOf returns the latest line that overrules a claim of an earlier one.
func (p *profile) endOf(c claim, earlier Line) (by Line, found bool) {
	if c.relation != "" {
		return p.endOfFact(c, earlier)
	}
	for _, later := range p.lines {
		if compareLines(later, earlier) <= 0 {
			break
		}
		if slices.ContainsFunc(later.claims, func(l claim) bool { return l.overrules(c) || p.means(l, later, c) }) {
			return later, true
		}
	}
	return by, false
}

// means reports whether "I'm not allergic any more" is of an allergy: its message names that, or there is no other.
func (p *profile) means(end claim, in Line, c claim) bool {
	if end.matter != c.matter || end.stance != over || end.object != nil || c.stance != holds {
		return false
	}
	return !slices.ContainsFunc(p.lines, func(l Line) bool {
		return slices.ContainsFunc(l.claims, func(other claim) bool {
			return other.matter == c.matter && other.stance == holds && !other.isAbout(c)
		})
	})
}

// endOfFact returns the sentence by which the user left a home, a job or whatever a fact gives her.
func (p *profile) endOfFact(c claim, fact Line) (by Line, found bool) {
	for _, n := range p.news {
		if compareLines(n.Line, fact) <= 0 {
			break
		}
		for _, said := range n.sentences {
			switch how, told := readSentence(said).stanceOnFact(c); {
			case told && how == holds:
				return by, false
			case told:
				return Line{Key: n.Key, Text: said, Time: n.Time}, true
			}
		}
	}
	return by, false
}

// stanceOnFact reads "I left Acme" and "I quit my job" as the end of a job at Acme, and "I moved to Ghent" as a home there.
func (s *sentence) stanceOnFact(c claim) (how stance, told bool) {
	_, ends := s.ownCue(c.ends())
	at, names := spanOf(s.said, c.object)
	if !names {
		return over, ends
	}
	if how, own := s.stanceOn(at, at, c.relation); how != holds {
		return how, own && how == over && (!c.IsPlace || Mentions(s.said, c.relation))
	}
	return holds, ends
}

// spanOf returns where a text has a run of terms.
func spanOf(said string, terms []term) (at text.Span, found bool) {
	var all []term
	var spans []text.Span
	eachTerm(said, func(t term, span text.Span) {
		if slices.Contains(terms, t) {
			all, spans = append(all, t), append(spans, span)
		}
	})
	for i := range len(all) - len(terms) + 1 {
		if len(terms) > 0 && slices.Equal(all[i:i+len(terms)], terms) {
			return text.Span{Start: spans[i].Start, End: spans[i+len(terms)-1].End}, true
		}
	}
	return at, false
}
