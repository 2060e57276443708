package story

import (
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// rewords reports whether a passage is the sentence that a correction was made
// to, since touched up. The correction then follows it, though its id has changed.
func rewords(passage Source, correction *graph.Fact) bool {
	const longest, changedOneIn = 1000, 3 // bytes, letters
	was, now := correction.Quote, passage.Quote
	if correction.Key == "" || was == "" || passage.Chapter == nil || CompareCh(passage.Ch, correction.Ch) != 0 || max(len(was), len(now)) > longest {
		return false
	}
	if strings.Contains(passage.Chapter.Text, was) {
		return was == now && passage.Origin == graph.Rules
	}
	return changedOneIn*text.Distance(was, now) <= utf8.RuneCountInString(was)
}
