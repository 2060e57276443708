package model

import (
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Surviving returns what still holds of x once its chapter reads body in place of was: the
// items whose quote is still there, and the entities that it still names. An
// entity kept for its name alone keeps only the aliases and traits that the
// text still spells out, since the rewrite may have been to change them.
func Surviving(x graph.Extraction, was, body string) graph.Extraction {
	quotes, names := newQuoteFinder([]string{body}), findNames(x, []string{body})
	kept := graph.Extraction{
		Row:       x.Row,
		Failure:   x.Failure,
		Relations: stillQuoted(quotes, x.Relations, func(r *graph.ExtractedRelation) *string { return &r.Quote }),
		Events:    stillQuoted(quotes, x.Events, func(e *graph.ExtractedEvent) *string { return &e.Quote }),
		Causes:    stillQuoted(quotes, x.Causes, func(c *graph.ExtractedCause) *string { return &c.Quote }),
		Concepts:  stillQuoted(quotes, x.Concepts, func(c *graph.ExtractedConcept) *string { return &c.Quote }),
		Threads:   stillQuoted(quotes, x.Threads, func(t *graph.ExtractedThread) *string { return &t.Quote }),
		States:    stillQuoted(quotes, x.States, func(s *graph.ExtractedState) *string { return &s.Quote }),
		Conflicts: stillQuoted(quotes, x.Conflicts, func(c *graph.ExtractedConflict) *string { return &c.Quote }),
	}
	for _, verdict := range x.Verdicts { // a dispute rests on the fact's own sentence, wherever that is
		var quoted bool
		if _, verdict.Quote, quoted = quotes.find(verdict.Quote); quoted || !verdict.Ended {
			kept.Verdicts = append(kept.Verdicts, verdict)
		}
	}
	if len(x.Read) > 0 {
		spans, share := changed(x, was, body)
		if share < mostlyNew {
			kept.Summary, kept.Outdated = x.Summary, x.Summary != ""
		}
		setGaps(&kept, body, func(s text.Span) bool { return share >= mostlyNew || slices.ContainsFunc(spans, s.Overlaps) })
	}
	for _, e := range x.Entities {
		var quoted bool
		if _, e.Quote, quoted = quotes.find(e.Quote); !quoted {
			if !slices.ContainsFunc(namesOf(e), names.has) {
				continue
			}
			e.Aliases = list.Filter(e.Aliases, func(alias string) bool { return names.has(alias) })
			e.Tags = slices.DeleteFunc(slices.Clone(e.Tags), func(tag codec.Member) bool {
				_, _, spelt := quotes.find(tag.Value.Text())
				return !spelt
			})
		}
		kept.Entities = append(kept.Entities, e)
	}
	return kept
}

// mostlyNew is the share of new text from which a chapter is read again whole, and its summary dropped.
const mostlyNew = 0.5

// Revises reports whether body is mostly the text that x was a reading of.
func Revises(x graph.Extraction, was, body string) bool {
	_, share := changed(x, was, body)
	return share < mostlyNew
}

func stillQuoted[T any](quotes *quoteFinder, items []T, quoteOf func(*T) *string) []T {
	var kept []T
	for _, item := range items {
		quote := quoteOf(&item)
		if _, exact, found := quotes.find(*quote); found {
			*quote = exact
			kept = append(kept, item)
		}
	}
	return kept
}
