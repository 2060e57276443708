package model

import (
	"fmt"
	"slices"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Ground checks x against the chapters that the model read, and returns one
// extraction for each. An item goes to the chapter that holds its quote, which
// becomes that chapter's exact words. One with no quote goes to the chapter
// that names it, or else to the last.
//
// It drops, and reports, items whose quote is in no chapter, entities none of
// whose names is in the book, and relations that end at such a name. inBook is
// asked about the names that these chapters lack; it may be nil.
func Ground(x graph.Extraction, chapters []string, inBook func(name string) bool) ([]graph.Extraction, []string) {
	if len(chapters) == 0 {
		return nil, nil
	}
	g := grounder{quotes: newQuoteFinder(chapters), names: findNames(x, chapters), inBook: inBook, known: map[string]bool{}}
	out := make([]graph.Extraction, len(chapters))
	for _, e := range x.Entities {
		if !g.admit(e) {
			g.unnamed = append(g.unnamed, e.Name)
		} else if i, ok := g.place(&e.Quote, e.Name, namesOf(e)...); ok {
			out[i].Entities = append(out[i].Entities, e)
		}
	}
	for _, r := range x.Relations {
		label := r.From + " → " + r.To
		if !g.knows(r.From) || !g.knows(r.To) {
			g.dangling = append(g.dangling, label)
		} else if i, ok := g.place(&r.Quote, label, r.From, r.To); ok {
			out[i].Relations = append(out[i].Relations, r)
		}
	}
	for _, e := range x.Events {
		if i, ok := g.place(&e.Quote, e.Text, e.Names...); ok {
			out[i].Events = append(out[i].Events, e)
		}
	}
	for _, c := range x.Causes {
		if i, ok := g.place(&c.Quote, c.From+" → "+c.To); ok {
			out[i].Causes = append(out[i].Causes, c)
		}
	}
	for _, c := range x.Concepts {
		if i, ok := g.place(&c.Quote, c.Name, c.Name); ok {
			out[i].Concepts = append(out[i].Concepts, c)
		}
	}
	for _, t := range x.Threads {
		if i, ok := g.place(&t.Quote, t.Name); ok {
			out[i].Threads = append(out[i].Threads, t)
		}
	}
	return out, slices.Concat(
		report("entities whose names are nowhere in the book", g.unnamed),
		report("relations that end at a name which is nowhere in the book", g.dangling),
		report("items whose quote is not in the chapter", g.misquoted))
}

type grounder struct {
	quotes *quoteFinder
	names  naming
	inBook func(name string) bool
	known  map[string]bool // by folded name, since inBook may search the whole book

	unnamed, dangling, misquoted []string
}

func (g *grounder) knows(name string) bool {
	key := text.Fold(name)
	known, asked := g.known[key]
	if !asked {
		known = g.names.has(name) || g.inBook != nil && g.inBook(name)
		g.known[key] = known
	}
	return known
}

// admit reports whether the book has one of the entity's names. If so, a
// relation may call it by any of them.
func (g *grounder) admit(e graph.ExtractedEntity) bool {
	names := namesOf(e)
	if !slices.ContainsFunc(names, g.names.has) && !slices.ContainsFunc(names, g.knows) {
		return false
	}
	for _, name := range names {
		g.known[text.Fold(name)] = true
	}
	return true
}

// place returns an item's chapter and makes its quote exact.
func (g *grounder) place(quote *string, label string, names ...string) (chapter int, ok bool) {
	if *quote == "" {
		return g.names.allKnownBy(len(g.quotes.chapters)-1, names...), true
	}
	if chapter, *quote, ok = g.quotes.find(*quote); !ok {
		g.misquoted = append(g.misquoted, label)
	}
	return chapter, ok
}

func report(what string, dropped []string) []string {
	const mostShown, longest = 12, 60
	if len(dropped) == 0 {
		return nil
	}
	var shown []string
	for _, label := range dropped[:min(len(dropped), mostShown)] {
		shown = append(shown, text.Clip(label, longest))
	}
	if more := len(dropped) - len(shown); more > 0 {
		shown = append(shown, fmt.Sprintf("and %d more", more))
	}
	return []string{fmt.Sprintf("Dropped the model's %s: %s.", what, strings.Join(shown, "; "))}
}

// Surviving returns what still holds of x once its chapter reads newText: the
// items whose quote is still there, and the entities that it still names. An
// entity kept for its name alone keeps only the aliases and traits that the
// text still spells out, since the rewrite may have been to change them.
func Surviving(x graph.Extraction, newText string) graph.Extraction {
	quotes, names := newQuoteFinder([]string{newText}), findNames(x, []string{newText})
	kept := graph.Extraction{
		Row:       x.Row,
		Failure:   x.Failure,
		Relations: stillQuoted(quotes, x.Relations, func(r *graph.ExtractedRelation) *string { return &r.Quote }),
		Events:    stillQuoted(quotes, x.Events, func(e *graph.ExtractedEvent) *string { return &e.Quote }),
		Causes:    stillQuoted(quotes, x.Causes, func(c *graph.ExtractedCause) *string { return &c.Quote }),
		Concepts:  stillQuoted(quotes, x.Concepts, func(c *graph.ExtractedConcept) *string { return &c.Quote }),
		Threads:   stillQuoted(quotes, x.Threads, func(t *graph.ExtractedThread) *string { return &t.Quote }),
	}
	kept.Read, kept.Gaps = coverage(x.Read, newText)
	for _, e := range x.Entities {
		var quoted bool
		if _, e.Quote, quoted = quotes.find(e.Quote); !quoted {
			if !slices.ContainsFunc(namesOf(e), names.has) {
				continue
			}
			e.Aliases = slices.DeleteFunc(slices.Clone(e.Aliases), func(alias string) bool { return !names.has(alias) })
			e.Tags = slices.DeleteFunc(slices.Clone(e.Tags), func(tag codec.Member) bool {
				_, _, spelt := quotes.find(tag.Value.Text())
				return !spelt
			})
		}
		kept.Entities = append(kept.Entities, e)
	}
	return kept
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
