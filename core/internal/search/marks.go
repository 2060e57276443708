package search

import (
	"slices"

	"mnemograph/core/internal/text"
)

// Marks returns where a text has the telling words of the query, in order, and the sentence that has most of them.
func (f Focus) Marks(content string) (words []text.Span, sentence text.Span) {
	found := f.telling(f.occurrences(content))
	most := float32(-1)
	for _, s := range text.Sentences(content) {
		var worth float32
		seen := map[term]bool{}
		for _, o := range found {
			if s.Start <= o.Start && o.Start < s.End && !seen[o.term] {
				worth, seen[o.term] = worth+f[o.term], true
			}
		}
		if worth > most {
			sentence, most = s, worth
		}
	}
	for _, o := range found {
		if last := len(words) - 1; last >= 0 && o.Start <= words[last].End {
			words[last] = text.Span{Start: min(o.Start, words[last].Start), End: max(o.End, words[last].End)}
		} else {
			words = append(words, o.Span)
		}
	}
	return words, sentence
}

// telling drops the terms that are worth little beside the best, and lone characters where anything longer matched.
func (f Focus) telling(found []occurrence) []occurrence {
	lone := func(o occurrence) bool { return o.term < 1<<runeBits }
	if slices.ContainsFunc(found, func(o occurrence) bool { return !lone(o) }) {
		found = slices.DeleteFunc(found, lone)
	}
	var best float32
	for _, o := range found {
		best = max(best, f[o.term])
	}
	return slices.DeleteFunc(found, func(o occurrence) bool { return f[o.term] <= best*particleWeight })
}
