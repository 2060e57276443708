package text

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// word is a run of letters, or one CJK character, in folded form.
type word struct {
	Span
	key string
}

func appendWords(words []word, s string, within Span) []word {
	start := -1
	finish := func(end int) {
		if start >= 0 {
			words, start = append(words, word{Span{start, end}, Fold(s[start:end])}), -1
		}
	}
	for i, r := range within.In(s) {
		switch i += within.Start; {
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			finish(i)
		case IsCJK(r):
			finish(i)
			start = i
			finish(i + utf8.RuneLen(r))
		case start < 0:
			start = i
		}
	}
	finish(within.End)
	return words
}

func wordsOf(s string) []word { return appendWords(nil, s, Span{0, len(s)}) }

// FoldedWords returns the words of s, folded. Each CJK character is one.
func FoldedWords(s string) (keys []string) {
	for _, w := range wordsOf(s) {
		keys = append(keys, w.key)
	}
	return keys
}

// FindReworded returns the stretch of body that quote has become, if no more than about a
// third of its words changed. It looks only in the sentences that eligible accepts.
// A quote that ended a sentence is widened to whole sentences.
func FindReworded(quote, body string, eligible func(sentence string) bool) (found Span, ok bool) {
	const longest = 400 // words, since the work is quadratic
	sought := wordsOf(quote)
	if len(sought) == 0 || len(sought) > longest {
		return found, false
	}
	least := changeCost*len(sought)/3 + 1
	var run []word
	search := func() {
		if span, cost := closest(sought, run); cost < least {
			found, least, ok = span, cost, true
		}
		run = run[:0]
	}
	for _, sentence := range Sentences(body) {
		if eligible(sentence.In(body)) {
			run = appendWords(run, body, sentence)
		} else {
			search()
		}
	}
	if search(); ok && endsSentence(quote) {
		found = Widen(body, found)
	}
	return found, ok
}

// A word that was put in costs less than one that was changed or cut, since it leaves the quote whole.
const insertCost, changeCost = 1, 2

// closest returns the stretch of run that is cheapest to reach from sought (Sellers' algorithm).
func closest(sought, run []word) (best Span, least int) {
	type cell struct{ cost, first int }
	column := make([]cell, len(sought)+1)
	for i := range column {
		column[i].cost = i * changeCost
	}
	least = len(sought)*changeCost + 1
	for j, w := range run {
		diagonal := column[0]
		column[0].first = j + 1
		for i, s := range sought {
			next := diagonal
			if s.key != w.key {
				next.cost += changeCost
			}
			if inserted := column[i+1]; inserted.cost+insertCost < next.cost {
				next = cell{inserted.cost + insertCost, inserted.first}
			}
			if cut := column[i]; cut.cost+changeCost < next.cost {
				next = cell{cut.cost + changeCost, cut.first}
			}
			diagonal, column[i+1] = column[i+1], next
		}
		if last := column[len(sought)]; last.cost < least && last.first <= j {
			best, least = Span{run[last.first].Start, w.End}, last.cost
		}
	}
	return best, least
}

// Widen returns the whole sentences of body that a span touches.
func Widen(body string, span Span) Span {
	wide := span
	for _, paragraph := range Paragraphs(body) {
		if !paragraph.Overlaps(span) {
			continue
		}
		for _, sentence := range AppendSentences(nil, body, paragraph) {
			if sentence.Overlaps(span) {
				wide = Span{min(wide.Start, sentence.Start), max(wide.End, sentence.End)}
			}
		}
	}
	return wide
}

// Overlaps reports whether two spans share any text.
func (p Span) Overlaps(other Span) bool { return max(p.Start, other.Start) < min(p.End, other.End) }

// Likeness is the share of their words that two short texts have in common, from 0 to 1.
func Likeness(a, b string) float64 {
	ours, theirs := wordsOf(a), wordsOf(b)
	return 2 * float64(countShared(ours, theirs)) / float64(max(len(ours)+len(theirs), 1))
}

// ShareIn is the share of part's words that whole has, from 0 to 1.
func ShareIn(part, whole string) float64 {
	ours := wordsOf(part)
	return float64(countShared(ours, wordsOf(whole))) / float64(max(len(ours), 1))
}

// countShared uses up theirs.
func countShared(ours, theirs []word) (shared int) {
	for _, w := range ours {
		if i := slices.IndexFunc(theirs, func(other word) bool { return other.key == w.key }); i >= 0 {
			theirs, shared = slices.Delete(theirs, i, i+1), shared+1
		}
	}
	return shared
}
