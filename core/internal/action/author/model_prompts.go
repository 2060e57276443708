package author

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/model"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func modelActions() []action.Action {
	return []action.Action{
		action.Reads("model_pending", "List the chapters and notes that no model has read to the end.", modelPending),
		action.Reads("model_prompts",
			"Get the prompt that asks a model, which may be you, to read a chapter, the next several, or a draft.",
			modelPrompts),
		action.Writes("model_reply", "Store a model's reply to a prompt, or about a whole chapter.", modelReply),
		action.Writes("model_failed", "Mark chapters for a retry, because a model could not read them.", modelFailed),
		action.Writes("model_forget", "Discard what a model found in a chapter, so that it can be read again.",
			modelForget),
		action.Reads("story_so_far", "Tell any range of chapters from their summaries, which a model wrote.", tellStory),
		action.Reads("ask",
			"Get the prompt that answers a question from the book, or check the quotations in a model's reply to it.",
			ask),
	}
}

// forModel is embedded by the reads that write prompts.
type forModel struct {
	Context *int `json:"context,omitempty" doc:"The model's context in tokens, to which each prompt and its reply are fitted. By default they need up to 12,000."`
}

func (p forModel) budget() (model.Budget, error) {
	if p.Context == nil {
		return model.Usual, nil
	} else if *p.Context < model.SmallestContext {
		return model.Usual, fault.Invalid.New("small_context",
			"a context of {context} tokens is too small; the least is {least}", *p.Context, model.SmallestContext)
	}
	return model.Fitting(*p.Context), nil
}

type pendingParams struct {
	IDs []string `json:"ids,omitempty" doc:"Only these chapters or notes."`
	forModel
	action.AsOfParam
	action.Paging
}

type pendingList struct {
	Chapters []pendingChapter `json:"chapters"`
	Total    int              `json:"total"`
	Unread   int              `json:"unread" doc:"Chunks not read yet in all of them. Each takes one request."`
	Tokens   int              `json:"tokens" doc:"A high estimate of their prompts, with the instructions and the facts."`
}

type pendingChapter struct {
	chapterHead
	Chunks int `json:"chunks"`
	Unread int `json:"unread"`
	retryMark
}

// retryMark is embedded by every list of chapters.
type retryMark struct {
	Retry string `json:"retry,omitempty" doc:"Why a model failed to read it. It was read by rules, and waits for another try."`
}

func retryMarkOf(c *story.Chapter) retryMark { return retryMark{extractionOf(c).Failure} }

func modelPending(tx *action.Tx, p pendingParams) (result pendingList, err error) {
	v := tx.ViewAsOf(p.AsOfParam)
	budget, err := p.budget()
	if err != nil {
		return result, err
	}
	var pending []pendingChapter
	wanted, passed := setOf(p.IDs), 0
	for _, chapter := range v.Chapters() {
		// The bible of a short book is small: it grows by about a token for every ten bytes that are read.
		const bytesPerToken = 10
		if passed += len(chapter.Text); p.IDs != nil && !wanted[story.ChapterID(chapter.ID)] {
			continue
		}
		unread := unreadOf(chapter, budget)
		if len(unread) > 0 {
			chunks := max(len(unread), len(model.Chunks(chapter.Text, budget.Passage)))
			pending = append(pending, pendingChapter{headOf(chapter), chunks, len(unread), retryMarkOf(chapter)})
		}
		for _, piece := range unread {
			result.Unread++
			result.Tokens += model.Overhead() + min(budget.Background, passed/bytesPerToken) + piece.Tokens
		}
	}
	result.Total = len(pending)
	result.Chapters, err = action.PageOf(pending, p.Paging, action.MaxLimit, func(c pendingChapter) pendingChapter {
		return c
	})
	return result, err
}

// piece is a chunk of some chapter.
type piece struct {
	chapter *story.Chapter
	model.Chunk
}

func piecesOf(c *story.Chapter, chunks []model.Chunk) []piece {
	return list.Map(chunks, func(chunk model.Chunk) piece { return piece{c, chunk} })
}

func unreadOf(c *story.Chapter, budget model.Budget) []piece {
	return piecesOf(c, model.Unread(extractionOf(c), c.Text, budget.Passage))
}

func wholeOf(c *story.Chapter) piece {
	return piece{c, model.ChunkAt(c.Text, text.Span{End: len(c.Text)})}
}

func (p piece) whole() bool {
	return len(strings.TrimSpace(p.Text)) == len(strings.TrimSpace(p.chapter.Text))
}

type promptsParams struct {
	chapterRef
	Chapters int    `json:"chapters,omitempty" doc:"Get one prompt for up to this many unread chapters, from ch or from the first. Store its reply before you ask for the next."`
	Draft    string `json:"draft,omitempty" doc:"Get the prompt for an unsaved chapter. Give the reply to check, with the same draft."`
	All      bool   `json:"all,omitempty" doc:"Include the chunks that have been read."`
	Schema   bool   `json:"schema,omitempty" doc:"Also return the JSON Schema of a reply about one passage."`
	forModel
	action.AsOfParam
	action.Paging
}

type promptList struct {
	chapterHead
	Prompts []prompt  `json:"prompts"`
	Total   int       `json:"total"`
	Chunks  int       `json:"chunks" doc:"How many the chapter has, read or not."`
	Schema  codec.Raw `json:"schema,omitempty"`
}

type prompt struct {
	Chunk    string        `json:"chunk" doc:"Give this to model_reply with the reply."`
	Part     int           `json:"part" doc:"The chunk's place in the chapter, from 1."`
	Prompt   string        `json:"prompt" doc:"The whole message to send."`
	Tokens   int           `json:"tokens" doc:"What it costs, estimated high."`
	Chapters []chapterHead `json:"chapters" doc:"Those that it holds."`
}

func modelPrompts(tx *action.Tx, p promptsParams) (result promptList, err error) {
	const usualLimit = 50
	v := tx.ViewAsOf(p.AsOfParam)
	budget, err := p.budget()
	if err != nil {
		return result, err
	}
	var wanted [][]piece
	switch {
	case strings.TrimSpace(p.Draft) != "":
		wanted, budget, err = p.draftPieces(tx, v, budget)
	case p.Chapters > 0:
		wanted, budget, err = p.spanningPieces(v, budget)
	default:
		var chapter *story.Chapter
		if chapter, err = p.in(v); err == nil {
			pieces := unreadOf(chapter, budget)
			if result.chapterHead = headOf(chapter); p.All {
				pieces = piecesOf(chapter, model.Chunks(chapter.Text, budget.Passage))
			}
			wanted, result.Chunks = slices.Collect(slices.Chunk(pieces, 1)), len(model.Chunks(chapter.Text, budget.Passage))
		}
	}
	if err != nil {
		return result, err
	}
	if result.Total = len(wanted); len(wanted) > 0 {
		result.chapterHead, result.Chunks = headOf(wanted[0][0].chapter), max(result.Chunks, len(wanted))
	}
	if p.Schema {
		result.Schema = model.Schema()
	}
	result.Prompts, err = action.PageOf(wanted, p.Paging, usualLimit, func(pieces []piece) prompt {
		// The story only so far: a later alias in the prompt would come back as known in this chapter.
		return promptFor(tx.Library.View(cmp.Or(pieces[len(pieces)-1].chapter.Ch, p.AsOf)), pieces, budget)
	})
	return result, err
}

// draftPieces gives a draft one prompt however long it is, so that it takes one exchange.
func (p promptsParams) draftPieces(tx *action.Tx, v *story.View, budget model.Budget) ([][]piece, model.Budget, error) {
	ch, err := addDraft(tx, v.Outline, p.Draft)
	if err != nil {
		return nil, budget, err
	}
	draft := wholeOf(tx.View().Chapter(*ch))
	if p.Context != nil {
		room := model.Room(*p.Context) - draft.Tokens
		if budget.Background = min(model.Usual.Background, room); room < 0 {
			return nil, budget, fault.TooLarge.New("draft_over_context",
				"the draft does not fit a context of {context} tokens; check it in parts, or give the model a larger context",
				*p.Context)
		}
	}
	return [][]piece{{draft}}, budget, nil
}

// spanningPieces fills one prompt with the unread text of the next chapters.
func (p promptsParams) spanningPieces(v *story.View, budget model.Budget) ([][]piece, model.Budget, error) {
	const usualContext, backgroundShare = 100_000, 6
	chapters := v.Chapters()
	if p.chapterRef != (chapterRef{}) {
		first, err := p.in(v)
		if err != nil {
			return nil, budget, err
		}
		chapters = chapters[slices.Index(chapters, first):]
	}
	room := model.Room(*cmp.Or(p.Context, new(usualContext)))
	budget.Background = min(max(budget.Background, room/backgroundShare), p.Chapters*budget.Background)
	budget.Passage = max(budget.Passage, room-budget.Background)
	var pieces []piece
	taken, left := 0, budget.Passage
	for _, c := range chapters {
		unread := unreadOf(c, budget)
		if len(unread) == 0 {
			continue
		}
		left -= unread[0].Tokens
		if taken > 0 && (taken == p.Chapters || left < 0 || (c.Ch == nil) != (pieces[0].chapter.Ch == nil)) {
			break
		}
		if pieces, taken = append(pieces, unread[0]), taken+1; len(unread) > 1 {
			break // the rest of this chapter comes before the next
		}
	}
	if len(pieces) == 0 {
		return nil, budget, nil
	}
	return [][]piece{pieces}, budget, nil
}

func promptFor(v *story.View, pieces []piece, budget model.Budget) (shown prompt) {
	var passages []model.Passage
	var ids []string
	for _, p := range pieces {
		passage := model.Passage{Title: cmp.Or(p.chapter.Title, placeIn(v, p.chapter.Ch)), Text: p.Text}
		if !p.whole() {
			passage.Summary, _ = p.chapter.Summary()
		}
		passages, shown.Chapters = append(passages, passage), append(shown.Chapters, headOf(p.chapter))
		ids = append(ids, story.ChapterID(p.chapter.ID)+":"+p.ID())
	}
	first := pieces[0]
	chunks := model.Chunks(first.chapter.Text, budget.Passage)
	shown.Part = 1 + max(0, slices.IndexFunc(chunks, func(c model.Chunk) bool { return c.End > first.Start }))
	shown.Chunk, shown.Prompt = strings.Join(ids, ","), model.Prompt(passages, backgroundFor(v, pieces), budget.Background)
	shown.Tokens = text.Tokens(shown.Prompt)
	return shown
}

func setOf(keys []string) map[string]bool {
	set := make(map[string]bool, len(keys))
	for _, key := range keys {
		set[key] = true
	}
	return set
}
