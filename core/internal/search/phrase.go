package search

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// mostRead bounds the documents that are read for a phrase, the best matches first.
const mostRead = 300

var quotation = regexp.MustCompile(`"[^"]+"|“[^”]+”|「[^」]+」`)

// matchPhrase finds the documents that hold the query word for word, or the part of it in quotation marks.
func (s *searcher) matchPhrase() {
	const longestPhrase = 500 // bytes
	if s.query.TextOf == nil || len(s.text) > longestPhrase {
		return
	}
	quoted := quotation.FindString(s.text)
	phrase := bareWords(cmp.Or(quoted, s.text))
	if !isPhrase(phrase) {
		return
	}
	// A message that repeats a question is no answer to it.
	for _, at := range s.mayHold(cmp.Or(quoted, s.text), !s.asks || quoted != "") {
		if !strings.Contains(bareWords(s.query.TextOf(s.key(at))), unpadded(phrase)) {
			continue
		}
		if s.exact == nil {
			s.exact = map[slot]bool{}
		}
		s.admit(at)
		s.exact[at], s.cells[at].proof, s.anyProven = true, proven, true
	}
}

// isPhrase reports whether bare words are more than the index finds alone: two words, or three characters.
func isPhrase(words string) bool {
	words = strings.TrimSpace(words)
	return strings.Contains(words, " ") || strings.ContainsFunc(words, isUnspaced) && utf8.RuneCountInString(words) > 2
}

// mayHold returns the documents that have every word of a phrase. One of only
// common words, which the index lacks, could be in any passage.
func (s *searcher) mayHold(phrase string, messagesToo bool) (slots []slot) {
	if !messagesToo && !slices.ContainsFunc(s.views, func(v view) bool { return v.visible && v.kind != Message }) {
		return nil
	}
	var needed termSet
	eachTerm(phrase, func(t term, _ text.Span) {
		if i := slices.IndexFunc(s.tracked, func(q queryTerm) bool { return q.term == t }); i >= 0 {
			needed |= 1 << i
		}
	})
	if len(s.terms) == 0 {
		for at := range s.cells {
			if v := s.views[s.cells[at].thread]; v.visible && v.kind == Passage {
				slots = append(slots, slot(at))
			}
		}
		return slots
	}
	for _, at := range s.touched {
		if c := &s.cells[at]; c.matched&needed == needed && (messagesToo || s.views[c.thread].kind != Message) {
			slots = append(slots, at)
		}
	}
	if len(slots) > mostRead {
		slices.SortFunc(slots, func(a, b slot) int {
			return s.compare(candidate{slot: a, score: s.cells[a].covered}, candidate{slot: b, score: s.cells[b].covered})
		})
	}
	return slots[:min(len(slots), mostRead)]
}

// bareWords folds a text to its words, with one space around each that is spaced.
func bareWords(content string) string {
	var out strings.Builder
	out.WriteByte(' ')
	last, parted := ' ', false
	for _, r := range content {
		switch {
		case r == '\'' || r == '’':
		case !text.IsWordRune(r) && !isUnspaced(r) && r != '#' && r != '+':
			parted = true
		default:
			if last != ' ' && (parted && !isUnspaced(r) || isUnspaced(last) != isUnspaced(r)) {
				out.WriteByte(' ')
			}
			out.WriteRune(lang.SearchFold(unicode.ToLower(r)))
			last, parted = r, false
		}
	}
	return out.String() + " "
}

// unpadded drops the space at an end of a phrase whose script has none between words.
func unpadded(phrase string) string {
	inner := strings.TrimSpace(phrase)
	if first, _ := utf8.DecodeRuneInString(inner); isUnspaced(first) {
		phrase = phrase[1:]
	}
	if last, _ := utf8.DecodeLastRuneInString(inner); isUnspaced(last) {
		phrase = phrase[:len(phrase)-1]
	}
	return phrase
}
