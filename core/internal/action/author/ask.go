package author

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/model"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

type askParams struct {
	Question string    `json:"question"`
	Reply    codec.Raw `json:"reply,omitempty" type:"string" ts:"string | object" doc:"What a model wrote to the prompt."`
	Schema   bool      `json:"schema,omitempty" doc:"With the prompt, also return the JSON Schema of its reply."`
	forModel
	action.AsOfParam
}

type asked struct {
	Prompt   string     `json:"prompt,omitempty" doc:"Without a reply: the message to send, with the passages and facts that bear on the question."`
	Tokens   int        `json:"tokens,omitempty" doc:"What the prompt costs, estimated high."`
	Schema   codec.Raw  `json:"schema,omitempty"`
	Answer   string     `json:"answer" doc:"The model's words. Empty if it found none, or if none of its quotations is in the book."`
	Evidence []evidence `json:"evidence" doc:"Its quotations, as the book has them."`
	fault.Warned
}

func ask(tx *action.Tx, p askParams) (result asked, err error) {
	v := tx.ViewAsOf(p.AsOfParam)
	budget, budgetErr := p.budget()
	if err := cmp.Or(budgetErr, action.CheckQuery(p.Question), setText("question", &p.Question, nil)); err != nil {
		return result, err
	}
	if p.Reply != "" {
		return verifyAnswer(v, p.Reply.Text())
	}
	named := list.Distinct(v.NamedIn(p.Question))
	facts := list.Filter(bibleFacts(v, named), func(f bibleFact) bool { return f.state == nil || !f.state.Over })
	shown := list.Map(byBearing(facts, named, p.Question), func(f bibleFact) model.Fact { return f.shown(v) })
	result.Prompt = model.Question(strings.TrimSpace(p.Question), excerptsFor(tx, v, p, budget.Passage),
		shown, budget.Background/2)
	if result.Tokens = text.Tokens(result.Prompt); p.Schema {
		result.Schema = model.AnswerSchema()
	}
	return result, nil
}

// excerptsFor returns the best passages that there is room for, in reading order.
func excerptsFor(tx *action.Tx, v *story.View, p askParams, room int) []model.Passage {
	const most = 40
	query := search.Query{Text: p.Question, Limit: most, Kinds: []search.Kind{search.Passage}}
	found := list.Filter(tx.Find(catalog.Request{Query: query, AsOf: p.AsOf}), func(r catalog.Result) bool {
		room -= text.Tokens(r.Content)
		return room >= 0
	})
	list.SortStable(found, func(a, b catalog.Result) int { return story.CompareCh(a.Ch, b.Ch) })
	return list.Map(found, func(r catalog.Result) model.Passage {
		return model.Passage{Title: cmp.Or(placeIn(v, r.Ch), "the author's notes"), Text: r.Content}
	})
}

// verifyAnswer withholds an answer that the book so far does not bear out, since a model may know how it ends.
func verifyAnswer(v *story.View, reply string) (result asked, err error) {
	const mostQuotes = 12
	answer, quotes, err := model.ParseAnswer(reply)
	if err != nil {
		return result, err
	}
	texts, missing := list.Map(v.Chapters(), func(c *story.Chapter) string { return c.Text }), 0
	for _, quote := range list.Head(list.Distinct(quotes), mostQuotes) {
		if quote = model.FindQuote(quote, texts); quote == "" {
			missing++
			continue
		}
		chapter := v.Chapters()[slices.IndexFunc(texts, func(body string) bool { return strings.Contains(body, quote) })]
		result.Evidence = append(result.Evidence, showEvidence(chapter.Quoting(graph.Model, quote))...)
	}
	if len(result.Evidence) == 0 && answer != "" {
		result.Warn(fault.Say("answer_unsupported",
			"The model's answer is left out, because it quotes nothing that is in the book so far."))
		return result, nil
	}
	if result.Answer = answer; missing > 0 {
		result.Warn(fault.Say("answer_misquotes",
			"{count} of the model's quotations are not in the book so far, and are left out.", missing))
	}
	return result, nil
}
