package check

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

var modelSaw = findingText{"model_finds_contradiction", "laterIn earlierIn why", lang.Phrase{
	EN: "A model finds %[1]s at odds with %[2]s: %[3]s",
	ZH: "大模型认为%[1]s与%[2]s矛盾：%[3]s",
	JA: "モデルは%[1]sが%[2]sと矛盾すると見ています：%[3]s",
}}

// contradictions reports what a model found, for as long as the book has both passages.
func contradictions(c *checker) {
	chapters := c.view.Chapters()
	for i, chapter := range chapters {
		if chapter.Extraction == nil || chapter.Ch == nil {
			continue
		}
		for _, told := range chapter.Extraction.Conflicts {
			earlier := holding(told.EarlierQuote, chapters, i)
			later := chapter.Quoting(graph.Model, told.Quote)
			if earlier == nil || later.Quote == "" {
				continue
			}
			before := earlier.Quoting(graph.Model, told.EarlierQuote)
			c.report(Finding{
				Severity: Warning,
				Source:   graph.Model.Source(),
				Message:  c.tell(modelSaw, c.place(later), c.place(before), told.Why),
				Entities: list.Distinct(list.Map(c.view.NamedIn(told.Why), func(e *story.Entity) string { return e.Name })),
				Evidence: []story.Source{before, later},
			})
		}
	}
}

// holding returns the last chapter up to that index which has the quote or, failing that, the notes that do.
func holding(quote string, chapters []*story.Chapter, upTo int) *story.Chapter {
	notes := list.Filter(chapters, func(c *story.Chapter) bool { return c.Ch == nil })
	for _, c := range slices.Backward(slices.Concat(notes, chapters[:upTo+1])) {
		if strings.Contains(c.Text, quote) {
			return c
		}
	}
	return nil
}
