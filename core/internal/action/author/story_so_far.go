package author

import (
	"slices"
	"strings"

	"mnemograph/core/internal/action"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

type storyParams struct {
	FromCh    *int `json:"fromCh,omitempty" doc:"The first chapter to tell."`
	ToCh      *int `json:"toCh,omitempty" doc:"The last."`
	MaxTokens *int `json:"maxTokens,omitempty" doc:"The budget; 4,000 by default. Past it the earlier chapters get one sentence each, and then some get none."`
	inLanguage
	action.AsOfParam
}

type storySoFar struct {
	Text         string        `json:"text" doc:"A line for each chapter."`
	Chapters     []toldChapter `json:"chapters"`
	Unsummarized int           `json:"unsummarized" doc:"Chapters in the range that no model has summarized."`
	Truncated    bool          `json:"truncated"`
}

// summarized is embedded by whatever shows a chapter's summary.
type summarized struct {
	Summary  string `json:"summary,omitempty" doc:"As a model wrote it."`
	Outdated bool   `json:"summaryOutdated,omitempty" doc:"The chapter was revised since."`
}

func summaryOf(c *story.Chapter) (s summarized) {
	s.Summary, s.Outdated = c.Summary()
	return s
}

type toldChapter struct {
	chapterHead
	summarized
}

var revisedSince = lang.Phrase{EN: " (revised since)", ZH: "（此后已修改）", JA: "（その後改稿）"}

func (c toldChapter) line(v *story.View, language lang.Code) string {
	place := v.Label(*c.Ch).In(language)
	if c.Outdated {
		place += revisedSince.In(language)
	}
	return place + ": " + c.Summary
}

func tellStory(tx *action.Tx, p storyParams) (result storySoFar, err error) {
	const usualTokens = 4000
	budget, err := action.BudgetOf(p.MaxTokens, usualTokens)
	v := tx.ViewAsOf(p.AsOfParam)
	if err != nil {
		return result, err
	}
	inRange := list.Filter(v.Chapters(), func(c *story.Chapter) bool {
		return c.Ch != nil && (p.FromCh == nil || *c.Ch >= *p.FromCh) && story.CompareCh(c.Ch, p.ToCh) <= 0
	})
	told, language := toldChapters(inRange), p.or(v)
	line := func(c toldChapter) string { return c.line(v, language) }
	result.Unsummarized = len(inRange) - len(told)
	result.Chapters, result.Truncated = condense(told, budget, func(c toldChapter) int { return text.Tokens(line(c)) + 1 })
	result.Text = strings.Join(list.Map(result.Chapters, line), "\n")
	return result, nil
}

func toldChapters(chapters []*story.Chapter) (told []toldChapter) {
	for _, c := range chapters {
		if s := summaryOf(c); s.Summary != "" && c.Ch != nil {
			told = append(told, toldChapter{headOf(c), s})
		}
	}
	return told
}

// condense fits summaries to a budget. From the earliest on it keeps each to its first
// sentence, and if that is not enough it keeps chapters at even steps back from the last.
func condense(told []toldChapter, budget int, cost func(toldChapter) int) (kept []toldChapter, truncated bool) {
	sum := func(chapters []toldChapter) (total int) {
		for _, c := range chapters {
			total += cost(c)
		}
		return total
	}
	over := sum(told) - budget
	for i := 0; i < len(told) && over > 0; i++ {
		whole := cost(told[i])
		if sentences := text.Sentences(told[i].Summary); len(sentences) > 1 {
			told[i].Summary = sentences[0].In(told[i].Summary)
		}
		over, truncated = over-whole+cost(told[i]), true
	}
	kept = told
	for step := 2; sum(kept) > budget; step++ {
		kept = nil
		for i := len(told) - 1; i >= 0 && step <= len(told); i -= step {
			kept = append(kept, told[i])
		}
		slices.Reverse(kept)
	}
	return kept, truncated
}
