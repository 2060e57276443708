package model

import (
	"cmp"
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Count returns the number of items in x, of which its summary is one.
func Count(x graph.Extraction) int {
	return len(x.Entities) + len(x.Relations) + len(x.Events) + len(x.Causes) + len(x.Concepts) + len(x.Threads) +
		len(x.States) + len(x.Conflicts) + len(x.Verdicts) + min(1, len(x.Summary))
}

// merge joins the items of several extractions, in order, listing each once.
// Where two say different things of one entity's trait, the first holds.
func merge(parts ...graph.Extraction) graph.Extraction {
	var x graph.Extraction
	for _, part := range parts {
		x.Entities = append(x.Entities, part.Entities...)
		x.Relations = append(x.Relations, part.Relations...)
		x.Events = append(x.Events, part.Events...)
		x.Causes = append(x.Causes, part.Causes...)
		x.Concepts = append(x.Concepts, part.Concepts...)
		x.Threads = append(x.Threads, part.Threads...)
		x.States = append(x.States, part.States...)
		x.Conflicts = append(x.Conflicts, part.Conflicts...)
		x.Verdicts = append(x.Verdicts, part.Verdicts...)
		x.Summary = cmp.Or(part.Summary, x.Summary)
	}
	x.Entities = mergeEntities(x.Entities)
	x.Relations = list.DistinctBy(x.Relations, func(r graph.ExtractedRelation) identity {
		return identity{r.From, r.To, r.Type, r.Quote}
	})
	x.Events = list.DistinctBy(x.Events, func(e graph.ExtractedEvent) identity { return identity{e.Time, e.Text, e.Quote} })
	x.Causes = list.DistinctBy(x.Causes, func(c graph.ExtractedCause) identity { return identity{c.From, c.To, c.Quote} })
	x.Concepts = list.DistinctBy(x.Concepts, func(c graph.ExtractedConcept) identity {
		return identity{c.Name, c.Definition, c.Quote}
	})
	x.Threads = list.DistinctBy(x.Threads, func(t graph.ExtractedThread) identity {
		return identity{t.Name, t.State, t.Quote}
	})
	x.States = list.DistinctBy(x.States, func(s graph.ExtractedState) identity {
		return identity{s.Who, s.Key, s.Value, s.Quote}
	})
	x.Conflicts = list.DistinctBy(x.Conflicts, func(c graph.ExtractedConflict) identity {
		return identity{c.Quote, c.EarlierQuote}
	})
	x.Verdicts = list.DistinctBy(x.Verdicts, func(v graph.ExtractedVerdict) identity { return identity{v.Number, v.Quote} })
	return x
}

// identity is the fields that make two items the same one. The quote is among
// them because it decides the chapter.
type identity [4]string

func mergeEntities(listed []graph.ExtractedEntity) []graph.ExtractedEntity {
	var merged []graph.ExtractedEntity
	at := map[identity]int{}
	for _, e := range listed {
		id := identity{text.Fold(e.Name), e.Quote}
		i, known := at[id]
		if !known {
			i, at[id] = len(merged), len(merged)
			merged = append(merged, graph.ExtractedEntity{Name: e.Name, Quote: e.Quote})
		}
		first := &merged[i]
		first.Type = cmp.Or(first.Type, e.Type)
		first.Aliases, first.Tags = append(first.Aliases, e.Aliases...), append(first.Tags, e.Tags...)
	}
	for i := range merged {
		e := &merged[i]
		name := text.Fold(e.Name)
		others := slices.DeleteFunc(e.Aliases, func(alias string) bool { return text.Fold(alias) == name })
		e.Aliases = list.DistinctBy(others, text.Fold)
		e.Tags = list.DistinctBy(e.Tags, func(tag codec.Member) string { return tag.Key })
	}
	return merged
}
