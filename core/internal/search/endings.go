package search

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	lists "mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// mostEndings is how many of the latest messages that may end something are read.
const mostEndings = 300

// profile works out what still holds of the user.
type profile struct {
	searcher
	// lines are those that it was given and those that may end a vital one, the latest first.
	lines []Line
	ended []Ending
}

// An Ending is a line that a later one has overruled, in whole or in part.
type Ending struct{ Line, By Key }

// Standing returns what still holds of some lines, in their order. A line that has ended gives its place to
// the sentence that says so, and one that has partly ended has "…" for that part. One that may have ended
// comes after that sentence.
func (x *Index) Standing(q Query, lines []Line) (standing []Line, ended []Ending) {
	p := profile{searcher: searcher{Index: x, scratch: &x.scratch, query: &q}}
	p.lines = lists.Sorted(slices.Values(lines), compareLines)
	p.survey()
	p.addVitalNews()
	for _, line := range lines {
		standing = p.appendStanding(standing, line)
	}
	return standing, p.ended
}

func compareLines(a, b Line) int { return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.ID, b.ID)) }

// addVitalNews adds the messages that end something vital without a word for it, as "I eat meat again" does.
func (p *profile) addVitalNews() {
	var asked []claim
	read := map[Key]bool{}
	for _, line := range p.lines {
		read[line.Key] = true
	}
	for _, line := range p.lines {
		for _, c := range line.claims {
			if c.stance != holds || c.relation != "" || slices.ContainsFunc(asked, c.isAbout) {
				continue
			}
			asked = append(asked, c)
			for _, later := range p.mayEnd(c, line) {
				if news := MessageLine(later.Key, later.Text, later.Time); news.claims != nil && !read[news.Key] {
					p.lines, read[news.Key] = append(p.lines, news), true
				}
			}
		}
	}
	lists.Sort(p.lines, func(a, b Line) int { return compareLines(b, a) })
}

func (c claim) isAbout(other claim) bool {
	return c.matter == other.matter && slices.Equal(c.object, other.object)
}

func (c claim) isRepeatedBy(other claim) bool { return c.isAbout(other) && c.stance == other.stance }

func (c claim) isDoubtedBy(other claim) bool { return c.isAbout(other) && other.stance == doubted }

// mayEnd returns the user's messages after a line that have a word for the end of a claim, the latest first.
func (p *profile) mayEnd(c claim, line Line) (messages []Line) {
	some, also := c.endingTerms()
	both := p.stating(also)
	found := slices.DeleteFunc(p.stating(some), func(at slot) bool {
		_, hasBoth := slices.BinarySearch(both, at)
		return also != nil && !hasBoth || p.key(at).Kind != Message || compareLines(p.lineAt(at), line) <= 0
	})
	for _, at := range lists.Head(p.latestFirst(found), mostEndings) {
		if m := p.lineAt(at); !p.query.Rejects(m.Key) {
			m.Text = text.Head(p.query.TextOf(m.Key), longestLine)
			messages = append(messages, m)
		}
	}
	return messages
}

func (p *profile) lineAt(at slot) Line { return Line{Key: p.key(at), Time: p.entries[at].time} }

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
		if c.Changes != nil {
			some = append(some, firstTerms(c.Changes.All())...)
		}
	}
	if pair := slices.IndexFunc(c.object, term.isPair); c.object != nil {
		some = append(some, c.object[max(0, pair)])
	}
	return some, nil
}

// appendStanding adds what is left of a line, after whatever ended the rest.
func (p *profile) appendStanding(standing []Line, line Line) []Line {
	if line.Text == "" || slices.ContainsFunc(standing, func(l Line) bool { return l.Key == line.Key }) {
		return standing
	}
	var ended []text.Span
	for _, c := range line.claims {
		by, sure := p.endOf(c, line)
		if standing = p.appendStanding(standing, by); sure {
			ended = append(ended, c.at)
			if !slices.ContainsFunc(by.claims, c.isRepeatedBy) {
				p.ended = append(p.ended, Ending{line.Key, by.Key})
			}
		} else if p.hasLapsed(c, line) {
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

func (p *profile) hasLapsed(c claim, in Line) bool {
	return c.stance == holds && c.Days > 0 && in.Time != 0 && in.Time < p.query.Now.AddDate(0, 0, -c.Days).UnixMilli()
}

// endOf returns the latest line that overrules a claim of an earlier one, or else the latest that may.
func (p *profile) endOf(c claim, earlier Line) (by Line, sure bool) {
	if c.relation != "" {
		return p.endOfFact(c, earlier)
	}
	for _, later := range p.lines {
		if compareLines(later, earlier) <= 0 {
			break
		}
		if slices.ContainsFunc(later.claims, func(l claim) bool { return l.overrules(c) || p.means(l, c) }) &&
			!predates(later.Text, earlier.Time) {
			return later, true
		}
		if by.Text == "" && c.stance == holds && slices.ContainsFunc(later.claims, c.isDoubtedBy) {
			by = later
		}
	}
	return by, false
}

// means reports whether "I'm not allergic any more" is of an allergy, since there is no other.
func (p *profile) means(end, c claim) bool {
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
// That is empty if a later fact of the kind has outdated it in its turn.
func (p *profile) endOfFact(c claim, fact Line) (by Line, sure bool) {
	for _, later := range p.mayEnd(c, fact) {
		for at := range assertionSpans(later.Text) {
			news := Line{Key: later.Key, Text: at.In(later.Text), Time: later.Time}
			if !c.mayEndIn(simplified(news.Text)) || predates(news.Text, fact.Time) {
				continue
			}
			if c.Ends != nil && p.hasLater(c.matter, news) {
				news.Text = ""
			}
			switch how, told := readSentence(later.Text, at).stanceOnFact(c); {
			case !told:
			case how == holds:
				return by, false
			case how == over, c.IsPlace && news.Text == "":
				return news, true
			case by.Text == "":
				by = news
			}
		}
	}
	return by, false
}

func (p *profile) hasLater(m *matter, than Line) bool {
	return slices.ContainsFunc(p.lines, func(l Line) bool {
		return compareLines(l, than) > 0 && slices.ContainsFunc(l.claims, func(c claim) bool { return c.matter == m })
	})
}

var anyEndingCues = joinedCues(lang.SearchDenials, lang.SearchOverBefore, lang.SearchOverAfter, lang.SearchLeavings)

func (c claim) mayEndIn(said string) bool {
	if c.ends().Occurs(said) || c.changes().Occurs(said) {
		return true
	}
	_, named := spanOf(said, c.object)
	return named && anyEndingCues().Occurs(said)
}

// stanceOnFact reads "I left Acme" and "I quit my job" as the end of a job at Acme, and "I moved to Ghent" as a home there.
func (s *sentence) stanceOnFact(c claim) (how stance, told bool) {
	end, ends := s.ownCue(c.ends())
	change, changes := s.ownCue(c.changes())
	at, names := spanOf(s.said, c.object)
	if names {
		if how, own := s.stanceOn(at, at, c.relation); how != holds {
			return how, own && how != denied && (!c.IsPlace || ends || changes || Mentions(s.said, c.relation))
		}
	}
	switch {
	case names && ends && !changes && s.touch(end.End, at.Start, c.relation) &&
		!sequelCues().Occurs(s.said[min(end.End, at.Start):at.Start]):
		return s.unlessDoubted(over, text.Span{Start: end.Start, End: max(end.End, at.End)}, c.relation), true
	case names:
		return holds, ends || changes
	case c.IsPlace && (changes && !s.leavesTown(change) || ends && !s.leavesTown(end)):
		return doubted, true
	case changes:
		return s.unlessFramed(change), true
	case ends:
		return s.unlessDoubted(over, end, c.relation), true
	}
	return holds, false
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
