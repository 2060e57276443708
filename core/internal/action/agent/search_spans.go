package agent

import (
	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

type spans struct {
	Words    []span `json:"words" doc:"The query's words, in whatever form the content has them."`
	Sentence span   `json:"sentence" doc:"The sentence that has most of them."`
	Offset   *int   `json:"offset,omitempty" doc:"Where a whole passage starts in its chapter's text."`
}

type span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

func spansOf(r catalog.Result) *spans {
	measure := func(s text.Span) span {
		return span{text.JSLength(r.Content[:s.Start]), text.JSLength(r.Content[:s.End])}
	}
	words, sentence := r.Marks()
	shown := &spans{Words: list.Map(words, measure), Sentence: measure(sentence)}
	if r.Chapter != nil && !r.Excerpt {
		shown.Offset = new(text.JSLength(r.Before))
	}
	return shown
}
