package search

import (
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// Keywords returns the stems of the uncommon words of s, and each pair of
// characters where it has no spaces, for a caller that ranks without the index.
func Keywords(s string) (keywords []string) {
	for t := nextToken(s, 0); t.Start < t.End; t = nextToken(s, t.End) {
		if !t.unspaced {
			if stem, _ := readWord(t.In(s)); stem != "" {
				keywords = append(keywords, stem)
			}
			continue
		}
		run := []rune(foldRun(t.In(s)))
		for i := 1; i < len(run); i++ {
			keywords = append(keywords, string(run[i-1:i+1]))
		}
	}
	return keywords
}

// Mentions reports whether a text has any word of a relation's name, or a word with which people tell of that.
func Mentions(content, relation string) (found bool) {
	wanted := map[term]bool{}
	eachTerm(relation, func(t term, at text.Span) {
		if first, _ := utf8.DecodeRuneInString(at.In(relation)); t.isStem() || !partsWords(first) ||
			len(topics()[t]) > 0 || t.isPair() {
			wanted[t] = true
		}
		for _, m := range topics()[t] {
			wanted[m.term] = true
		}
	})
	eachTerm(content, func(t term, _ text.Span) { found = found || wanted[t] })
	return found || len(wanted) == 0 // "is" and "has" leave only the value to go by
}
