package search

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// Focus is what a search looked for: the worth of each of its terms.
type Focus map[term]float32

// occurrence is a term of the focus at a place in a text.
type occurrence struct {
	text.Span
	term
}

// ellipsis marks where a text was cut.
const ellipsis = "…"

// Stretch returns the part of a text that best matches and fits so many tokens, with its cuts marked.
// It reports whether that is less than the whole.
func (f Focus) Stretch(content string, tokens int) (stretch string, cut bool) {
	if len(content) <= tokens {
		return content, false
	}
	cost := text.Tokens(content)
	if cost <= tokens {
		return content, false
	}
	room := max(1, tokens-2*text.Tokens(ellipsis))
	size := int(int64(room) * int64(len(content)) / int64(cost)) // in bytes, at this text's usual rate
	match := f.densest(content, size*2/3)
	start := sentenceStart(content, match.Start, (size-(match.End-match.Start))/2)
	if text.Tokens(content[start:match.End]) > room {
		start = match.Start
	}
	rest := content[start:]
	characters := sort.Search(room*5, func(n int) bool { return text.Tokens(text.Head(rest, n+1)) > room })
	stretch = text.Head(rest, characters)
	if len(stretch) < len(rest) {
		stretch = wholeWords(stretch, match.End-start) + ellipsis
	}
	if start > 0 {
		stretch = ellipsis + stretch
	}
	return stretch, true
}

// densest returns the span of at most size bytes whose different terms are worth most.
func (f Focus) densest(content string, size int) (best text.Span) {
	found, inside := f.occurrences(content), map[term]int{}
	var worth, most float64
	first := 0
	for _, last := range found {
		if inside[last.term]++; inside[last.term] == 1 {
			worth += float64(f[last.term])
		}
		for ; found[first] != last && last.End-found[first].Start > size; first++ {
			if inside[found[first].term]--; inside[found[first].term] == 0 {
				worth -= float64(f[found[first].term])
			}
		}
		for ; inside[found[first].term] > 1; first++ {
			inside[found[first].term]--
		}
		if worth > most+1e-6 {
			best, most = text.Span{Start: found[first].Start, End: last.End}, worth
		}
	}
	return best
}

func (f Focus) occurrences(content string) (found []occurrence) {
	eachTerm(content, func(t term, at text.Span) {
		if f[t] > 0 {
			found = append(found, occurrence{at, t})
		}
	})
	return found
}

// eachTerm reads a text as the index does, in order.
func eachTerm(content string, visit func(term, text.Span)) {
	stems := map[uint64]term{}
	for t := nextToken(content, 0); t.Start < t.End; t = nextToken(content, t.End) {
		if t.unspaced {
			eachUnspacedTerm(content, t.Span, visit)
			continue
		}
		known, seen := stems[t.spelling]
		if !seen {
			if stem, _ := readWord(t.In(content)); stem != "" {
				known = stemTerm(stem)
			}
			stems[t.spelling] = known
		}
		if known != 0 {
			visit(known, t.Span)
		}
	}
}

func eachUnspacedTerm(content string, run text.Span, visit func(term, text.Span)) {
	folded := foldRun(run.In(content))
	place := func(start, end int) text.Span {
		if len(folded) != run.End-run.Start {
			return run // folding moved the characters
		}
		return text.Span{Start: run.Start + start, End: run.Start + end}
	}
	var before rune
	for i, r := range folded {
		end := i + utf8.RuneLen(r)
		if i > 0 {
			visit(pairTerm(before, r), place(i-utf8.RuneLen(before), end))
		}
		visit(characterTerm(r), place(i, end))
		before = r
	}
}

// sentenceStart returns where to begin, at most reach bytes before a match: at a sentence, or else at a word.
func sentenceStart(content string, match, reach int) int {
	from := match - max(0, reach)
	if from <= 0 {
		return 0
	}
	for !utf8.RuneStart(content[from]) {
		from++
	}
	lead := content[from:match]
	if end, _ := nextSentence(lead); end < len(lead) {
		lead = lead[end:]
	} else if _, rest, spaced := strings.Cut(lead, " "); spaced {
		lead = rest
	}
	return match - len(strings.TrimLeftFunc(lead, unicode.IsSpace))
}

// wholeWords drops a word that the cut halved, unless it is within the first keep bytes.
func wholeWords(s string, keep int) string {
	if whole := strings.TrimRightFunc(s, text.IsWordRune); len(whole) >= max(keep, len(s)/2) {
		s = whole
	}
	return strings.TrimRightFunc(s, unicode.IsSpace)
}
