package story

import (
	"slices"

	"mnemograph/core/internal/text"
)

// modelCoverage is what a model told of one kind of fact in a chapter. It stands in
// for what the rules found there, except where the model has not read.
type modelCoverage struct {
	gaps   []text.Span
	quotes []text.Span
}

func (a *modelCoverage) add(c *Chapter, told Source) {
	a.gaps = c.Extraction.Gaps
	a.quotes = append(a.quotes, text.Span{Start: told.Offset, End: told.Offset + len(told.Quote)})
}

// covers reports whether the model has spoken for this sentence.
func (a *modelCoverage) covers(sentence text.Span) bool {
	overlaps := func(s text.Span) bool { return s.Start < sentence.End && sentence.Start < s.End }
	return len(a.quotes) > 0 && (!slices.ContainsFunc(a.gaps, overlaps) || slices.ContainsFunc(a.quotes, overlaps))
}
