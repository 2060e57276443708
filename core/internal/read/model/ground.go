package model

import (
	"fmt"
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Book is what lies outside the chapters that a reply is about.
type Book struct {
	// HasName is asked about the names that the chapters lack.
	HasName func(name string) bool
	// Earlier holds the text before them, in which a conflict's earlier quotation may be.
	Earlier []string
}

// Grounded is a reply once it has been held to the text.
type Grounded struct {
	Chapters []graph.Extraction
	Warnings []fault.Message
	// Quoted counts the items whose quote was found, and Misquoted holds the quotes that were not.
	Quoted    int
	Misquoted []string
}

// Ground checks x against the chapters that the model read, and returns one
// extraction for each. An item goes to the chapter that holds its quote, which
// becomes that chapter's exact words. One with no quote goes to the chapter
// that has its words or its names. What the text does not bear out is dropped, with a warning.
func Ground(x graph.Extraction, chapters []string, book Book) Grounded {
	if len(chapters) == 0 {
		return Grounded{}
	}
	g := grounder{Book: book, quotes: newQuoteFinder(chapters), names: findNames(x, chapters), known: map[string]bool{}}
	g.Chapters = make([]graph.Extraction, len(chapters))
	out := g.Chapters
	for _, e := range x.Entities {
		if e = g.admit(e); e.Name == "" {
			continue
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
	for _, s := range x.States {
		if !g.knows(s.Who) && !g.describes(s.Who, s.Quote) {
			g.unnamed = append(g.unnamed, s.Who)
		} else if i, ok := g.placeTold(&s.Quote, s.Who+": "+s.Value, s.Value); ok {
			out[i].States = append(out[i].States, s)
		}
	}
	for _, e := range x.Events {
		if i, ok := g.placeTold(&e.Quote, e.Text, e.Text); ok {
			out[i].Events = append(out[i].Events, e)
		}
	}
	for _, c := range x.Causes {
		if i, ok := g.placeTold(&c.Quote, c.From+" → "+c.To, c.From); ok {
			out[i].Causes = append(out[i].Causes, c)
		}
	}
	for _, c := range x.Concepts {
		if c.Quote == "" && !g.knows(c.Name) {
			g.untold = append(g.untold, c.Name)
		} else if i, ok := g.place(&c.Quote, c.Name, c.Name); ok {
			out[i].Concepts = append(out[i].Concepts, c)
		}
	}
	for _, t := range x.Threads {
		if i, ok := g.place(&t.Quote, t.Name); ok { // its name is a label, which no text need have
			out[i].Threads = append(out[i].Threads, t)
		}
	}
	for _, verdict := range x.Verdicts {
		if !verdict.Ended {
			verdict.Quote = ""
		}
		if i, ok := g.place(&verdict.Quote, "#"+verdict.Number); ok {
			out[i].Verdicts = append(out[i].Verdicts, verdict)
		}
	}
	g.conflicts(x.Conflicts)
	if len(chapters) == 1 {
		out[0].Summary = x.Summary
	}
	g.report()
	return g.Grounded
}

type grounder struct {
	Book
	Grounded
	quotes *quoteFinder
	names  naming
	known  map[string]bool // by folded name, since HasName may search the whole book
	words  *wordFinder

	unnamed, dangling, misquoted, untold, unproven []string
}

func (g *grounder) knows(name string) bool {
	key := text.Fold(name)
	known, asked := g.known[key]
	if !asked {
		known = g.names.has(name) || g.HasName != nil && g.HasName(name)
		g.known[key] = known
	}
	return known
}

// admit returns the entity with the aliases that the book has, or with no name if the book
// has none of its names. A relation may call one that is admitted by its name, whatever that is.
func (g *grounder) admit(e graph.ExtractedEntity) graph.ExtractedEntity {
	e.Aliases = slices.DeleteFunc(slices.Clone(e.Aliases), func(alias string) bool {
		if !g.knows(alias) {
			g.unnamed = append(g.unnamed, alias)
		}
		return !g.knows(alias)
	})
	isThing := e.Type == "object" || e.Type == "location"
	if len(e.Aliases) == 0 && !g.knows(e.Name) && !(isThing && g.describes(e.Name, e.Quote)) {
		g.unnamed = append(g.unnamed, e.Name)
		return graph.ExtractedEntity{}
	}
	g.known[text.Fold(e.Name)] = true
	return e
}

// describes reports whether a name is put together from the text's own words, one of them in a true quote.
// A thing seldom has a name, so a model makes "horn lantern" of "a lantern, a poor thing of horn".
func (g *grounder) describes(name, quote string) bool {
	_, exact, found := g.quotes.find(quote)
	stems, quoted := Stems(name), Stems(exact)
	return found && slices.ContainsFunc(stems, func(stem string) bool { return slices.Contains(quoted, stem) }) &&
		!slices.ContainsFunc(stems, func(stem string) bool { return g.wordFinder().having[stem] == nil })
}

func (g *grounder) wordFinder() *wordFinder {
	if g.words == nil {
		g.words = newWordFinder(g.quotes.chapters, g.names)
	}
	return g.words
}

// place returns an item's chapter and makes its quote exact.
func (g *grounder) place(quote *string, label string, names ...string) (chapter int, ok bool) {
	given := *quote
	if given == "" {
		return g.names.allKnownBy(len(g.Chapters)-1, names...), true
	}
	if chapter, *quote, ok = g.quotes.find(given); ok {
		g.Quoted++
	} else {
		g.misquoted, g.Misquoted = append(g.misquoted, label), append(g.Misquoted, given)
	}
	return chapter, ok
}

// placeTold is place for an item that, with no quote, must at least share its words with some passage.
func (g *grounder) placeTold(quote *string, label, wording string) (chapter int, ok bool) {
	if *quote != "" {
		return g.place(quote, label)
	}
	if chapter, ok = g.wordFinder().find(wording); !ok {
		g.untold = append(g.untold, label)
	}
	return chapter, ok
}

// conflicts keeps those of which the book has both sides.
func (g *grounder) conflicts(reported []graph.ExtractedConflict) {
	for _, c := range reported {
		i, ok := g.place(&c.Quote, c.Why)
		if !ok {
			continue
		}
		c.EarlierQuote = FindQuote(c.EarlierQuote, slices.Concat(g.Earlier, g.quotes.chapters[:i+1]))
		if c.EarlierQuote == "" || strings.Contains(c.Quote, c.EarlierQuote) || strings.Contains(c.EarlierQuote, c.Quote) {
			g.unproven = append(g.unproven, c.Why)
		} else {
			g.Chapters[i].Conflicts = append(g.Chapters[i].Conflicts, c)
		}
	}
}

func (g *grounder) report() {
	warn := func(dropped []string, say func(items string) fault.Message) {
		if len(dropped) > 0 {
			g.Warnings = append(g.Warnings, say(someOf(dropped)))
		}
	}
	warn(g.unnamed, func(items string) fault.Message {
		return fault.Say("model_names_dropped", "Dropped the model's names that are nowhere in the book: {items}.", items)
	})
	warn(g.dangling, func(items string) fault.Message {
		return fault.Say("model_relations_dropped",
			"Dropped the model's relations that end at a name which is nowhere in the book: {items}.", items)
	})
	warn(g.misquoted, func(items string) fault.Message {
		return fault.Say("model_quotes_dropped",
			"Dropped the model's items whose quote is not in the chapter: {items}.", items)
	})
	warn(g.untold, func(items string) fault.Message {
		return fault.Say("model_untold_dropped",
			"Dropped the model's items that have no quote, and whose words the chapter lacks: {items}.", items)
	})
	warn(g.unproven, func(items string) fault.Message {
		return fault.Say("model_conflicts_dropped",
			"Dropped the model's conflicts whose earlier quote is not in the book: {items}.", items)
	})
}

func someOf(labels []string) string {
	const mostShown, longest = 12, 60
	var shown []string
	for _, label := range labels[:min(len(labels), mostShown)] {
		shown = append(shown, text.Clip(label, longest))
	}
	if more := len(labels) - len(shown); more > 0 {
		shown = append(shown, fmt.Sprintf("+%d", more))
	}
	return strings.Join(shown, "; ")
}
