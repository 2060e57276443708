package search

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// No one clue shows that a statement revises another. "Two weeks at Northern Water, payroll again" has no word
// of change and none of the query, but it shares a rare word with the old job, has a new name and is about a beginning.

// The clues. The first say that a statement is about the matter, and the index has them. For the rest it is read.
const (
	hasQuery = iota
	replyHasQuery
	hasTopic
	hasOldName
	hasOldWords
	nearQuery
	nearOld

	always
	byMeaningToo
	namesQuery
	announces
	repeats
	isTakenAsNews
	hasNewValue
	lacksValue
	hasNewName
	fillsSlot
	begins
	isHabit
	compares
	dismisses
	isOccasion
	isOfOthers
	lacksPerson
	lacksName
	isUnsure
	reminisces
	isSameSitting
	clueCount
)

type clues [clueCount]float32

// odds is the logarithm of the odds that a statement with these clues is the last word.
func (c *clues) odds() (sum float32) {
	for i, value := range c {
		sum += clueWeights[i] * value
	}
	return sum
}

func (c *clues) note(clue int, seen bool) {
	if seen {
		c[clue] = 1
	}
}

// likeness has the clues of each of the user's statements that has anything to do with the matter.
type likeness map[slot]*clues

func (l likeness) add(at slot, clue int, amount float32) {
	if l[at] == nil {
		l[at] = new(clues)
	}
	// Each further word adds less, so that none is more than 1.
	l[at][clue] += (1 - l[at][clue]) * min(1, amount)
}

// likenessTo looks for the query's words in the statements and in the replies to them, for each further word
// of the query's topics, and for the rare words of an anchor.
func (s *searcher) likenessTo(anchors []slot) likeness {
	const perWord = 0.5 // of one that only two documents have
	like, whole := likeness{}, s.worthOf(s.cells[anchors[0]].matched)
	share := func(c *cell, terms termSet) float32 {
		return min(c.covered, s.worthOf(terms)) / max(whole, s.rarity(2))
	}
	add := func(at slot, clue int, amount float32) {
		if amount > 0 && s.mayRevise(at, anchors) {
			like.add(at, clue, amount)
		}
	}
	for _, at := range s.touched {
		if c := &s.cells[at]; s.isOwnWord(at) {
			add(at, hasQuery, share(c, c.matched))
		} else if asked := s.beside(at, s.entries[at].prev); s.isOwnWord(asked) {
			add(asked, replyHasQuery, share(c, c.matched&^s.cells[asked].matched))
		}
	}
	counted := map[term]bool{}
	for _, t := range s.terms {
		counted[t.term] = true
	}
	credit := func(m member, clue, most int, except slot) {
		if counted[m.term] {
			return
		}
		counted[m.term] = true
		if found := s.postingsOf(m); len(found) <= most {
			worth := perWord * s.rarity(len(found)) / s.rarity(2)
			for _, p := range found {
				if at := p.slot(); at != except && s.isOwnWord(at) {
					add(at, clue, worth)
				}
			}
		}
	}
	for _, name := range s.tracked {
		for _, m := range s.membersOf(name) {
			credit(m, hasTopic, math.MaxInt, none)
		}
	}
	s.oldValues = map[term]bool{}
	for _, anchor := range anchors {
		if s.grasp(anchor) < nearlyAsClose*s.grasp(anchors[0]) {
			continue
		}
		said := s.statement(anchor)
		eachTerm(said, func(t term, at text.Span) {
			if !tellsApart(t, at.In(said)) {
				return
			}
			isName := anchor == anchors[0] && isNameAt(said, at)
			if isName {
				credit(member{term: t}, hasOldName, s.few(), anchor)
			}
			credit(member{term: t}, hasOldWords, s.few(), anchor)
			if isName || anchor == anchors[0] && t.isPair() && !roleCues().Occurs(at.In(said)) {
				s.oldValues[t] = true
			}
		})
	}
	s.addNearStatements(like, anchors[0])
	return like
}

// tellsApart reports whether a term could be part of a value, such as a name or a make.
func tellsApart(t term, word string) bool {
	if t.isStem() {
		stem, traits := readWord(word)
		return traits&(dated|personal) == 0 && !vagueStems()[stem] && !framingCues().Occurs(word) &&
			!changeCues().Occurs(word)
	}
	return t.isPair() && !strings.ContainsFunc(word, partsWords) && !framingCues().Occurs(word) &&
		!changeCues().Occurs(word)
}

// isNameAt spots a capital that no sentence starts with, and a word in Latin letters or katakana amid Chinese or Japanese.
func isNameAt(said string, word text.Span) bool {
	first, _ := utf8.DecodeRuneInString(word.In(said))
	before, _ := utf8.DecodeLastRuneInString(strings.TrimRight(said[:word.Start], " "))
	after, _ := utf8.DecodeRuneInString(said[word.End:])
	if isUnspaced(first) {
		return text.IsKatakana(first) || before == '《' || before == '『'
	}
	return unicode.IsLetter(first) && (isUnspaced(before) || isUnspaced(after)) ||
		strings.ContainsFunc(word.In(said), unicode.IsUpper) && word.Start > 0 && !strings.ContainsRune(".!?", before)
}

var (
	habitCues      = simpleCues(lang.SearchHabits)
	occasionCues   = simpleCues(lang.SearchOccasions)
	beginningCues  = simpleCues(lang.SearchBeginnings)
	durationCues   = simpleCues(lang.SearchDurations)
	comparisonCues = simpleCues(lang.SearchComparisons)
	whoCues        = simpleCues(lang.SearchWho)
	welcomeCues    = simpleCues(lang.SearchWelcomes)
)

// readStatedClues adds those by which a statement says outright that it replaces an earlier one.
func (s *searcher) readStatedClues(c *clues, at, anchor slot) {
	said, old := s.statement(at), s.statement(anchor)
	c.note(namesQuery, s.namesMatter(at, anchor, said))
	c.note(announces, s.tellsChange(at, said))
	c.note(repeats, s.restates(at, anchor, said))
	c.note(isTakenAsNews, s.isTakenAsChange(at, said))
	c.note(hasNewValue, s.givesNewValue(at, anchor, said))
	// News with no day in it, and no word of the class, does not say which day the class is.
	c.note(lacksValue, c[namesQuery] == 0 && s.lacksValueOf(text.Fold(said), text.Fold(old)))
}

// readOtherClues adds those that only hint at it, or tell against it.
func (s *searcher) readOtherClues(c *clues, at, anchor slot) {
	said, old := s.statement(at), s.statement(anchor)
	stated, oldIsNamed := strings.Join(slices.Collect(assertions(said)), ""), s.bringsName(anchor, old)
	c.note(always, true)
	c.note(hasNewName, oldIsNamed && s.bringsName(at, said))
	c.note(fillsSlot, refills(old, stated))
	c.note(begins, beginningCues().Occurs(stated) || givesDuration(stated) || welcomeCues().Occurs(s.replyTo(at)))
	c.note(isHabit, habitCues().Occurs(stated))
	c.note(compares, comparisonCues().Occurs(stated))
	c.note(dismisses, s.dismissesOldValue(stated))
	c.note(isOccasion, c[begins] == 0 && occasionCues().Occurs(stated))
	c.note(isOfOthers, s.tellsOfAnother(said) || s.tellsOfNoMove(said))
	c.note(lacksPerson, c[hasOldName] == 0 && selfCues().Occurs(stated) && s.asksOfSomeoneNotIn(said))
	c.note(lacksName, c[hasNewName]+c[hasOldName]+c[hasNewValue] == 0 && oldIsNamed)
	c.note(isUnsure, stated == "" || c[announces] == 0 && planCues().Occurs(stated))
	c.note(reminisces, c[announces] == 0 && reminiscenceCues().Occurs(stated))
	c.note(isSameSitting, c[announces]+c[repeats] == 0 && s.entries[at].time-s.entries[anchor].time < sameSitting)
}

// asksOfSomeoneNotIn reports whether the query is about "my sister", other than who she is, and a statement is not.
func (s *searcher) asksOfSomeoneNotIn(said string) bool {
	query := simplified(s.text)
	return !whoCues().Occurs(query) && slices.ContainsFunc(roleCues().Find(query), func(role text.Match) bool {
		return !strings.Contains(text.Fold(said), role.In(query))
	})
}

// bringsName reports whether a statement has a name that nobody had used before it.
func (s *searcher) bringsName(at slot, said string) (brings bool) {
	eachTerm(said, func(t term, word text.Span) {
		if brings || !isNameAt(said, word) || !tellsApart(t, word.In(said)) {
			return
		}
		found := s.visiblePostings(t, s.few()+1)
		brings = len(found) <= s.few() &&
			!slices.ContainsFunc(found, func(p posting) bool { return s.before(p.slot(), at) })
	})
	return brings
}

// refills reports whether a word of the old statement comes again after another one, as in 建设银行 and 招商银行.
func refills(old, said string) (found bool) {
	qualifiers := func(content string, visit func(head, qualifier term)) {
		ending := map[int]term{}
		eachTerm(content, func(t term, at text.Span) {
			if !tellsApart(t, at.In(content)) {
				return
			}
			if before := ending[len(strings.TrimRight(content[:at.Start], " "))]; before != 0 {
				visit(t, before)
			}
			ending[at.End] = t
		})
	}
	had := map[term]term{}
	qualifiers(old, func(head, qualifier term) { had[head] = qualifier })
	qualifiers(said, func(head, qualifier term) { found = found || had[head] != 0 && had[head] != qualifier })
	return found
}

// givesDuration spots "three weeks" and 半个月, with which people tell how long something has been so.
func givesDuration(said string) bool {
	numerals := numeralCues().Find(said)
	return slices.ContainsFunc(durationCues().Find(said), func(unit text.Match) bool {
		lead := strings.TrimRight(said[:unit.Start], " ")
		return strings.EqualFold(lead, "a") ||
			slices.ContainsFunc(numerals, func(n text.Match) bool { return n.End == len(lead) })
	})
}

// dismissesOldValue reports whether the old answer comes up in a clause that denies something or is in the past.
func (s *searcher) dismissesOldValue(said string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(said, endsClause), func(clause string) bool {
		return s.hasOldValue(clause) && (denialCues().Occurs(clause) || negativeEndingCues().Occurs(clause) ||
			pastCues().Occurs(clause) || planCues().Occurs(clause) || comparisonCues().Occurs(clause) ||
			endingCues().Occurs(clause))
	})
}
