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
	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// extractionOf returns a copy of what models found in the chapter, which may be nothing yet.
func extractionOf(c *story.Chapter) graph.Extraction {
	if c.Extraction == nil {
		return graph.Extraction{Row: graph.Row{ID: c.ID}}
	}
	return *c.Extraction
}

// sameRun is embedded by the writes that a host makes while a model reads a book.
type sameRun struct {
	SameRun bool `json:"sameRun,omitempty" doc:"Undo this together with the ingest or the reply just before it."`
}

// joinRun keeps a long run from pushing the author's own steps out of the undo history.
func joinRun(tx *action.Tx, p sameRun) {
	if past := tx.History.Past; p.SameRun && len(past) > 0 {
		last := past[len(past)-1]
		if tx.Writer.Owns(last) && slices.Contains([]string{"ingest", "model_reply"}, last.Action) {
			tx.Kind = format.More
		}
	}
}

type replyParams struct {
	chapterRef
	Chunk string    `json:"chunk,omitempty" doc:"From model_prompts. Without it, give ch or id: the reply is for that whole chapter and replaces any earlier one."`
	Reply codec.Raw `json:"reply" type:"string" ts:"string | object" doc:"What the model wrote, as it wrote it."`
	sameRun
}

type storedReply struct {
	chapterHead
	Added     counts        `json:"added"`
	Conflicts int           `json:"conflicts" doc:"The contradictions in the reply that were kept."`
	Read      []chapterHead `json:"read" doc:"The chapters that it was stored for. Any other of the prompt's is still unread."`
	Unread    int           `json:"unread" doc:"The chunks of the prompt's chapters that still want a reply."`
	fault.Warned
}

func modelReply(tx *action.Tx, p replyParams) (result storedReply, err error) {
	counted := countStory(tx.View())
	pieces, err := p.pieces(tx.View())
	if err != nil {
		return result, err
	}
	reply, err := model.Parse(p.Reply.Text())
	if err != nil {
		return result, err
	}
	result.chapterHead = headOf(pieces[0].chapter)
	result.Warn(reply.Warnings...)
	// All are grounded before any is stored, since the numbered facts are those of the prompt.
	var found []graph.Extraction
	var refusal error
	for i, told := range aboutEach(reply, pieces) {
		chapter := pieces[i].chapter
		x, err := groundReply(tx, told, pieces[i], pieces[len(pieces)-1].chapter, &result.Warned)
		if err != nil {
			refusal = cmp.Or(refusal, err)
			result.Warn(fault.Say("left_unread", "{chapter} stays unread: {cause}", nameOfChapter(tx.View(), chapter), err))
			result.Unread += max(1, len(unreadOf(chapter, model.Usual)))
			continue
		}
		if result.Conflicts += len(x.Conflicts); p.Chunk != "" {
			x = model.Absorb(extractionOf(chapter), x, chapter.Text, pieces[i].Chunk)
		} else {
			x.Row = extractionOf(chapter).Row
			model.MarkRead(&x, chapter.Text)
		}
		result.Unread += len(model.Unread(x, chapter.Text, model.Usual.Passage))
		found, result.Read = append(found, x), append(result.Read, headOf(chapter))
	}
	if len(found) == 0 {
		return result, refusal
	}
	for i := range found {
		tx.Graph.Extractions.Put(&found[i])
	}
	joinRun(tx, p.sameRun)
	result.Added = countStory(tx.View()).since(counted)
	return result, nil
}

// pieces returns what the reply is about.
func (p replyParams) pieces(v *story.View) (pieces []piece, err error) {
	if p.Chunk == "" {
		chapter, err := p.in(v)
		if err != nil {
			return nil, err
		}
		return []piece{wholeOf(chapter)}, nil
	}
	if p.chapterRef != (chapterRef{}) {
		if _, err := p.in(v); err != nil {
			return nil, err
		}
	}
	for id := range strings.SplitSeq(p.Chunk, ",") {
		chapterID, chunkID, _ := strings.Cut(id, ":")
		chapter, err := chapterRef{ID: chapterID}.in(v)
		chunk, found := model.Chunk{}, false
		if err == nil && !slices.ContainsFunc(pieces, func(other piece) bool { return other.chapter == chapter }) {
			chunk, found = model.FindChunk(chapter.Text, chunkID)
		}
		if !found {
			return nil, fault.Conflict.New("stale_chunk",
				"the book has no chunk {chunk:q}, or its text has changed since; get the prompts again", text.Clip(id, 30))
		}
		pieces = append(pieces, piece{chapter, chunk})
	}
	return pieces, nil
}

// aboutEach returns what a reply says of each piece. One that ran them all together is shared out by its quotes.
func aboutEach(reply model.Reply, pieces []piece) []graph.Extraction {
	if len(pieces) == 1 {
		return []graph.Extraction{reply.All()}
	}
	if len(reply.Passages) == 0 {
		anyName := model.Book{HasName: func(string) bool { return true }} // each part is grounded again
		all := reply.All()
		conflicts := all.Conflicts
		all.Conflicts = nil
		parts := model.Ground(all, list.Map(pieces, func(p piece) string { return p.Text }), anyName).Chapters
		for i, p := range pieces {
			parts[i].Conflicts = list.Filter(conflicts, func(c graph.ExtractedConflict) bool {
				return model.FindQuote(c.Quote, []string{p.Text}) != ""
			})
		}
		return parts
	}
	parts := make([]graph.Extraction, len(pieces))
	for i := range parts {
		parts[i] = reply.Passages[i+1]
	}
	return parts
}

func nameOfChapter(v *story.View, c *story.Chapter) string { return cmp.Or(placeIn(v, c.Ch), c.Title) }

type failedParams struct {
	IDs    []string `json:"ids" doc:"The chapters or notes. One that has been read to the end is left alone."`
	Reason string   `json:"reason" doc:"Shown as retry in chapters. It is stored, so leave secrets out."`
	sameRun
}

type markedChapters struct {
	Marked int `json:"marked"`
}

func modelFailed(tx *action.Tx, p failedParams) (result markedChapters, err error) {
	const longestReason = 600
	reason := text.Clip(text.OneLine(p.Reason), longestReason)
	if reason == "" {
		return result, fault.Invalid.New("blank_reason", "reason is blank; say why the model failed")
	}
	wanted := setOf(p.IDs) // an unknown id is passed over, since a chapter may be deleted while a model reads the book
	for _, chapter := range tx.View().Chapters() {
		if x := extractionOf(chapter); wanted[story.ChapterID(chapter.ID)] && !model.Finished(&x, chapter.Text) {
			x.Failure = reason
			tx.Graph.Extractions.Put(&x)
			result.Marked++
		}
	}
	joinRun(tx, p.sameRun)
	return result, nil
}

func modelForget(tx *action.Tx, p chapterRef) (chapterHead, error) {
	chapter, err := p.in(tx.View())
	if err != nil {
		return chapterHead{}, err
	}
	tx.Graph.Extractions.Remove(chapter.ID)
	return headOf(chapter), nil
}
