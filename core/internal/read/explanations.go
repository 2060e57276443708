package read

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// A chapter keeps at most this many causes and terms.
const mostCauses, mostTerms = 6, 12

// mostSignals is how many words of one sentence are tried, until one explains something.
const mostSignals = 3

// signal is a word that explains something, in its sentence.
type signal struct {
	text.Span
	list     *lang.Words
	sentence int
}

type signalWords struct {
	matcher *text.Matcher
	lists   []*lang.Words // by pattern
}

// explainers finds the words for causes and for terms in one pass.
var explainers = sync.OnceValue(func() signalWords {
	var patterns []text.Pattern
	var lists []*lang.Words
	for _, list := range []*lang.Words{
		lang.CauseOpeners, lang.CauseLinks, lang.CauseClosers,
		lang.TermOpeners, lang.TermLinks, lang.TermWeakLinks, lang.TermNamers, lang.TermLooseNamers, lang.TermNamersAfter,
	} {
		for _, word := range list.All() {
			patterns, lists = append(patterns, text.Pattern{Name: word}), append(lists, list)
		}
	}
	return signalWords{text.NewMatcher(patterns), lists}
})

// explanations returns the causes that the chapter states and the terms that it defines.
func (c *chapter) explanations() (causes []Cause, terms []Term) {
	words := explainers()
	var named []bool
	i, tries := 0, 0
	for _, match := range words.matcher.Find(c.Text) {
		for i < len(c.Sentences) && c.Sentences[i].End < match.End {
			i, tries = i+1, 0
		}
		if tries++; i == len(c.Sentences) || tries > mostSignals || match.Start < c.Sentences[i].Start {
			continue
		}
		s := signal{match.Span, words.lists[match.Pattern], i}
		if cause, ok := c.cause(s); ok {
			causes, named, tries = append(causes, cause), append(named, len(c.Sentences[i].Mentions) > 0), mostSignals
		} else if term, ok := c.term(s); ok && len(terms) < mostTerms {
			if !slices.ContainsFunc(terms, func(t Term) bool { return t.Name == term.Name }) {
				terms, tries = append(terms, term), mostSignals
			}
		}
	}
	return namedFirst(causes, named), terms
}

// namedFirst trims the causes to their limit, dropping first those that name nobody.
func namedFirst(causes []Cause, named []bool) []Cause {
	var kept []Cause
	for _, wanted := range []bool{true, false} {
		for i, cause := range causes {
			if named[i] == wanted && len(kept) < mostCauses {
				kept = append(kept, cause)
			}
		}
	}
	slices.SortFunc(kept, func(a, b Cause) int { return cmp.Compare(a.Quote.Start, b.Quote.Start) })
	return kept
}

// bare returns text[start:end] without the space and punctuation around it.
func (c *chapter) bare(start, end int) text.Span {
	isMark := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }
	end = max(start, end)
	rest := strings.TrimLeftFunc(c.Text[start:end], isMark)
	start = end - len(rest)
	return text.Span{Start: start, End: start + len(strings.TrimRightFunc(rest, isMark))}
}

// upTo returns the part of a span before the first of the marks.
func (c *chapter) upTo(span text.Span, marks string) text.Span {
	if i := strings.IndexAny(span.In(c.Text), marks); i >= 0 {
		return c.bare(span.Start, span.Start+i)
	}
	return span
}

// since returns the part of a span after the last of the marks.
func (c *chapter) since(span text.Span, marks string) text.Span {
	if i := strings.LastIndexAny(span.In(c.Text), marks); i >= 0 {
		return c.bare(span.Start+i, span.End)
	}
	return span
}

// without returns a span less the first word of the list that opens it, and whether one did.
func (c *chapter) without(span text.Span, openers *lang.Words) (text.Span, bool) {
	for _, word := range openers.All() {
		if strings.HasPrefix(span.In(c.Text), word) {
			return c.bare(span.Start+len(word), span.End), true
		}
	}
	return span, false
}

// openingWord returns the first English word of s, in lower case.
func openingWord(s string) string {
	return strings.ToLower(s[:len(s)-len(strings.TrimLeftFunc(s, text.IsWordRune))])
}
