package model

import (
	"slices"
	"strings"

	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Absorb returns a chapter's stored extraction with the grounded reply for one
// of its chunks added, and that chunk marked as read.
//
// A model words the same event differently each time. So where the reply has
// items of a kind, they replace those that an earlier reading took from the chunk.
func Absorb(stored, reply graph.Extraction, body string, chunk Chunk) graph.Extraction {
	inChunk := func(quote string) bool {
		return quote != "" && strings.Contains(chunk.Text, quote) && strings.Index(body, quote) >= chunk.Start
	}
	old := graph.Extraction{
		Summary:  stored.Summary,
		Entities: stored.Entities,
		Verdicts: stored.Verdicts,
		States:   superseded(stored.States, reply.States, func(s graph.ExtractedState) bool { return inChunk(s.Quote) }),
		// A reply with no conflict finds that there is none.
		Conflicts: slices.DeleteFunc(slices.Clone(stored.Conflicts), func(c graph.ExtractedConflict) bool {
			return inChunk(c.Quote)
		}),
		Relations: superseded(stored.Relations, reply.Relations, func(r graph.ExtractedRelation) bool {
			return inChunk(r.Quote)
		}),
		Events: superseded(stored.Events, reply.Events, func(e graph.ExtractedEvent) bool { return inChunk(e.Quote) }),
		Causes: superseded(stored.Causes, reply.Causes, func(c graph.ExtractedCause) bool { return inChunk(c.Quote) }),
		Concepts: superseded(stored.Concepts, reply.Concepts, func(c graph.ExtractedConcept) bool {
			return inChunk(c.Quote)
		}),
		Threads: superseded(stored.Threads, reply.Threads, func(t graph.ExtractedThread) bool { return inChunk(t.Quote) }),
	}
	// Chunks may be answered in any order, but events must stay in the order told.
	cut := len(old.Events)
	for i, e := range slices.Backward(old.Events) {
		if e.Quote != "" {
			if strings.Index(body, e.Quote) < chunk.Start {
				break
			}
			cut = i
		}
	}
	later := graph.Extraction{Events: old.Events[cut:]}
	old.Events = old.Events[:cut]

	x := merge(old, reply, later)
	x.Row, x.Outdated = stored.Row, stored.Outdated
	gaps := gapsOf(stored, body)
	setGaps(&x, body, func(s text.Span) bool { return !s.Overlaps(chunk.Span) && slices.ContainsFunc(gaps, s.Overlaps) })
	return x
}

func superseded[T any](stored, fresh []T, fromChunk func(T) bool) []T {
	if len(fresh) == 0 {
		return stored
	}
	return slices.DeleteFunc(slices.Clone(stored), fromChunk)
}
