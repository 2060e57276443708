package author

import (
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/model"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// bookBefore is what a reply may draw on besides its own chapters: the view's other text, and names that the author gave.
func bookBefore(v *story.View, own []*story.Chapter, given []string, reply graph.Extraction) model.Book {
	others := list.Filter(v.Chapters(), func(c *story.Chapter) bool { return !slices.Contains(own, c) })
	texts := list.Map(others, func(c *story.Chapter) string { return c.Text })
	listed, written := setOf(list.Map(given, text.Fold)), model.Named(reply, texts)
	return model.Book{Earlier: texts, HasName: func(name string) bool {
		return v.Lookup(name) != nil || listed[text.Fold(name)] || written(name)
	}}
}

// groundReply holds a reply to the piece that it is about, in a prompt that ran up to last.
// It fails if the chapter must not count as read.
func groundReply(
	tx *action.Tx, reply graph.Extraction, p piece, last *story.Chapter, warned *fault.Warned,
) (graph.Extraction, error) {
	if model.Count(reply) == 0 {
		return reply, fault.LLM.New("reply_says_nothing", "the reply has no summary and no items; ask the model again")
	}
	v := tx.Library.View(p.chapter.Ch)
	g := model.Ground(reply, []string{p.chapter.Text}, bookBefore(v, []*story.Chapter{p.chapter}, nil, reply))
	x := g.Chapters[0]
	for _, other := range tx.View().Chapters() {
		if other.ID != p.chapter.ID && answers(reply, g, other) {
			return x, fault.LLM.New("reply_to_another",
				"the reply is about another chapter ({chapter}); copy the one that answers this prompt",
				nameOfChapter(tx.View(), other))
		}
	}
	items := model.Count(x) - min(1, len(x.Summary))
	if g.Quoted == 0 && len(g.Misquoted) > 1 || items == 0 && len(g.Warnings) > 0 {
		return x, fault.LLM.New("reply_not_of_chapter",
			"nothing in the reply is in this chapter; check that it answers this prompt, or ask again. {dropped}",
			g.Warnings[0])
	}
	warned.Warn(g.Warnings...)
	resolveVerdicts(&x, tx.Library.View(last.Ch), p.Text)
	return x, nil
}

// answers reports whether a reply fits another chapter better than the one that it was given for.
func answers(reply graph.Extraction, g model.Grounded, other *story.Chapter) bool {
	const longEnough = 40 // bytes of a summary that no two chapters would share
	if summary, _ := other.Summary(); len(summary) >= longEnough && summary == reply.Summary {
		return true
	}
	isThere := func(quote string) bool { return strings.Contains(other.Text, text.Head(quote, longEnough)) }
	return len(list.Filter(g.Misquoted, isThere)) > g.Quoted
}

// groundExtraction returns the part of the model's reply for each slot: nil for all if there is no reply.
func groundExtraction(v *story.View, p ingestParams, slots []*slot) ([]*graph.Extraction, []fault.Message, error) {
	parts := make([]*graph.Extraction, len(slots))
	if p.Extraction == "" {
		return parts, nil, nil
	}
	reply, err := model.Parse(p.Extraction.Text())
	if err != nil {
		return nil, nil, fault.Invalid.New("bad_extraction", "extraction: {cause}", err)
	}
	all, texts := reply.All(), list.Map(slots, func(s *slot) string { return s.Text })
	replaced := list.Map(slots, func(s *slot) *story.Chapter { return s.stored })
	g := model.Ground(all, texts, bookBefore(v, replaced, p.Entities, all))
	for i := range g.Chapters {
		// A reply may have passed some chapters over. They keep what they had.
		if x := &g.Chapters[i]; model.Count(*x) > 0 {
			resolveVerdicts(x, v, texts[i])
			model.MarkRead(x, texts[i])
			parts[i] = x
		}
	}
	return parts, append(reply.Warnings, g.Warnings...), nil
}

// readDraft gives the draft at ch a model's reply for the length of a check, and remembers it for when the chapter
// is added.
func readDraft(tx *action.Tx, ch int, given string, warned *fault.Warned) error {
	const remembered = 4
	draft := wholeOf(tx.View().Chapter(ch))
	reply, err := model.Parse(given)
	if err != nil {
		return err
	}
	warned.Warn(reply.Warnings...)
	x, err := groundReply(tx, reply.All(), draft, draft.chapter, warned)
	if err != nil {
		return err
	}
	model.MarkRead(&x, draft.Text)
	tx.Drafts = list.Head(slices.Insert(tx.Drafts, 0, action.Draft{Text: strings.Clone(draft.Text), Reply: x}), remembered)
	x.ID = draft.chapter.ID
	tx.Graph.Extractions.Put(&x)
	return nil
}

// draftedReply returns what still holds of the reply about a draft that has become this text, or nil.
func draftedReply(tx *action.Tx, body string) *graph.Extraction {
	for _, d := range tx.Drafts {
		if d.Text == body {
			return &d.Reply
		} else if model.Revises(d.Reply, d.Text, body) {
			return new(model.Surviving(d.Reply, d.Text, body))
		}
	}
	return nil
}
