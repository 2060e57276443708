package author

import (
	"slices"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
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
		if last := past[len(past)-1]; tx.Writer.Owns(last) && slices.Contains([]string{"ingest", "model_reply"}, last.Action) {
			tx.Kind = format.More
		}
	}
}

type replyParams struct {
	chapterRef
	Chunk string    `json:"chunk,omitempty" doc:"From model_prompts. Without it, the reply is for the whole chapter and replaces any earlier one."`
	Reply codec.Raw `json:"reply" type:"string" ts:"string | object" doc:"What the model wrote, as it wrote it."`
	sameRun
}

type storedReply struct {
	chapterHead
	Added    counts   `json:"added"`
	Unread   int      `json:"unread" doc:"The chapter's chunks that still want a reply."`
	Warnings []string `json:"warnings"`
}

func modelReply(tx *action.Tx, p replyParams) (storedReply, error) {
	before := tx.View()
	chapter, err := p.in(before)
	if err != nil {
		return storedReply{}, err
	}
	chunks := model.Chunks(chapter.Text)
	at := slices.IndexFunc(chunks, func(chunk model.Chunk) bool { return chunk.ID == p.Chunk })
	if p.Chunk != "" && at < 0 {
		return storedReply{}, fault.Conflict.Errorf("the chapter has no chunk %q, or its text has changed since; get the prompts again", text.Clip(p.Chunk, 20))
	}
	reply, warnings, err := model.Parse(p.Reply.Text())
	if err != nil {
		return storedReply{}, fault.LLM.Errorf("%v", err)
	}
	grounded, dropped := model.Ground(reply, []string{chapter.Text}, knownIn(before, nil, reply))
	x := grounded[0]
	if model.Count(x) == 0 && len(dropped) > 0 {
		// Most likely it was pasted into the wrong chapter, which must not then count as read.
		return storedReply{}, fault.LLM.Errorf("nothing in the reply is in this chapter; check that it answers this prompt, or ask again. %s", strings.Join(dropped, " "))
	}
	if at >= 0 {
		x = model.Absorb(extractionOf(chapter), x, chapter.Text, chunks[at])
	} else {
		x.Row, x.Read = extractionOf(chapter).Row, model.IDs(chunks)
	}
	counted := countStory(before)
	tx.Graph.Extractions.Put(&x)
	joinRun(tx, p.sameRun)
	return storedReply{headOf(chapter), countStory(tx.View()).since(counted), len(model.Unread(chunks, x.Read)), append(warnings, dropped...)}, nil
}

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
		return result, fault.Invalid.Errorf("reason is blank; say why the model failed")
	}
	for _, chapter := range withIDs(tx.View().Chapters(), p.IDs) {
		if x := extractionOf(chapter); len(model.Unread(model.Chunks(chapter.Text), x.Read)) > 0 {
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
