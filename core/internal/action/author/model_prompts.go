package author

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/model"
	"mnemograph/core/internal/story"
)

func modelActions() []action.Action {
	return []action.Action{
		action.Reads("model_pending", "List the chapters and notes that no model has read to the end.", modelPending),
		action.Reads("model_prompts", "Get the prompts that ask a model to read a chapter, one for each chunk not read yet.", modelPrompts),
		action.Writes("model_reply", "Store a model's reply about a chapter, or about one chunk of it.", modelReply),
		action.Writes("model_failed", "Mark chapters for a retry, because a model could not read them.", modelFailed),
		action.Writes("model_forget", "Discard what a model found in a chapter, so that it can be read again.", modelForget),
	}
}

type pendingParams struct {
	IDs []string `json:"ids,omitempty" doc:"Only these chapters or notes."`
	action.AsOfParam
	action.Paging
}

type pendingList struct {
	Chapters []pendingChapter `json:"chapters"`
	Total    int              `json:"total"`
	Unread   int              `json:"unread" doc:"Chunks not read yet in all of them. Each takes one request."`
	Tokens   int              `json:"tokens" doc:"A high estimate of the text in those chunks. A prompt adds up to 2,000."`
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

func modelPending(tx *action.Tx, p pendingParams) (list pendingList, err error) {
	v, err := tx.ViewAsOf(p.AsOfParam)
	if err != nil {
		return list, err
	}
	chapters := v.Chapters()
	if p.IDs != nil {
		chapters = withIDs(chapters, p.IDs)
	}
	var pending []pendingChapter
	for _, chapter := range chapters {
		chunks := model.Chunks(chapter.Text)
		unread := model.Unread(chunks, extractionOf(chapter).Read)
		if len(unread) > 0 {
			pending = append(pending, pendingChapter{headOf(chapter), len(chunks), len(unread), retryMarkOf(chapter)})
		}
		for _, chunk := range unread {
			list.Unread, list.Tokens = list.Unread+1, list.Tokens+chunk.Tokens
		}
	}
	list.Total = len(pending)
	list.Chapters, err = action.PageOf(pending, p.Paging, action.MaxLimit, func(c pendingChapter) pendingChapter { return c })
	return list, err
}

// withIDs passes over unknown ids, since a chapter may be deleted while a model reads the book.
func withIDs(chapters []*story.Chapter, ids []string) []*story.Chapter {
	wanted := setOf(ids)
	return list.Filter(chapters, func(c *story.Chapter) bool { return wanted[story.ChapterID(c.ID)] })
}

type promptsParams struct {
	chapterRef
	All bool `json:"all,omitempty" doc:"Include the chunks that have been read."`
	action.AsOfParam
	action.Paging
}

type promptList struct {
	chapterHead
	Prompts []prompt `json:"prompts"`
	Total   int      `json:"total"`
	Chunks  int      `json:"chunks" doc:"How many the chapter has, read or not."`
}

type prompt struct {
	Chunk  string `json:"chunk" doc:"Give this to model_reply with the reply."`
	Part   int    `json:"part" doc:"The chunk's place in the chapter, from 1."`
	Prompt string `json:"prompt" doc:"The whole message to send."`
}

func modelPrompts(tx *action.Tx, p promptsParams) (promptList, error) {
	const usualLimit = 50
	v, err := tx.ViewAsOf(p.AsOfParam)
	if err != nil {
		return promptList{}, err
	}
	chapter, err := p.in(v)
	if err != nil {
		return promptList{}, err
	}
	chunks := model.Chunks(chapter.Text)
	wanted := chunks
	if !p.All {
		wanted = model.Unread(chunks, extractionOf(chapter).Read)
	}
	// The story only so far: a later alias in the prompt would come back as known in this chapter.
	sofar := tx.Library.View(cmp.Or(chapter.Ch, p.AsOf))
	threads := openThreadNames(sofar)
	prompts, err := action.PageOf(wanted, p.Paging, usualLimit, func(chunk model.Chunk) prompt {
		about := model.Background{Title: chapter.Title, Cast: castFor(sofar, chunk.Text), Threads: threads}
		part := slices.IndexFunc(chunks, func(other model.Chunk) bool { return other.Start == chunk.Start }) + 1
		return prompt{chunk.ID, part, model.Prompt(chunk.Text, about)}
	})
	return promptList{headOf(chapter), prompts, len(wanted), len(chunks)}, err
}

// castFor lists those whom the passage names, then the leads, whom it may call only "she".
func castFor(v *story.View, passage string) []model.Known {
	const leads = 15
	named := map[*story.Entity]bool{}
	for _, m := range v.Mentions(passage) {
		named[m.Entity] = true
	}
	present := list.Filter(v.Entities(), func(e *story.Entity) bool { return named[e] })
	absent := list.Filter(list.Head(v.Entities(), leads), func(e *story.Entity) bool { return !named[e] && e.Retired == nil })
	return list.Map(append(present, absent...), func(e *story.Entity) model.Known {
		return model.Known{Name: e.Name, Type: e.Type, Aliases: e.Aliases}
	})
}

// openThreadNames lists first those that were heard of last.
func openThreadNames(v *story.View) []string {
	open := list.Filter(v.Threads(), (*story.Thread).Open)
	slices.SortStableFunc(open, func(a, b *story.Thread) int { return cmp.Compare(a.SilentFor, b.SilentFor) })
	return list.Map(open, func(t *story.Thread) string { return t.Name })
}

func setOf(keys []string) map[string]bool {
	set := make(map[string]bool, len(keys))
	for _, key := range keys {
		set[key] = true
	}
	return set
}
