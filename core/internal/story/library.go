// Package story is the graph as a reader sees it: what rules and models found
// in the chapters, with the author's decisions on top.
//
// A View is a pure function of the stored graph, so no order of edits can leave
// it wrong. The Library only remembers work, so that an edit costs one chapter.
package story

import (
	"math"
	"slices"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/cast"
	"mnemograph/core/internal/store/graph"
)

// Library makes views of one graph. It notices changes by itself.
type Library struct {
	// Progress, if set, is told how far a long reading has come.
	Progress func(done, total int)
	// Now, in epoch milliseconds, is for leaving out an agent's facts that have expired.
	Now int64

	graph  *graph.Graph
	held   map[graph.ID]*holding
	order  []*holding          // that of reading
	recent map[string]*holding // by text: those last put away, which a dry run or an undo soon brings back

	tally   cast.Tally
	recast  bool // the tally, or the chapters that belong in it, have changed since members was made
	members []cast.Member

	sources     sourceRevisions
	chapters    []*Chapter
	concordance concordance
	roster      *roster
	lexicon     *lexicon

	facts       factRevisions
	whole, past *View
}

// holding is a chapter, and how far the library has got with it.
type holding struct {
	*Chapter
	tallied bool
	lexicon *lexicon // under which its reading holds; nil for one from the file
}

type (
	sourceRevisions [5]int // of the tables that decide who is who
	factRevisions   [4]int // of the other tables that a view copies from
)

// NewLibrary returns a library that has read nothing yet.
func NewLibrary(g *graph.Graph) *Library {
	return &Library{graph: g, held: map[graph.ID]*holding{}, concordance: concordance{}}
}

// View returns the story as known after chapter asOf, or all of it if asOf is
// nil. The same *View comes back until something that it shows has changed,
// stored relations aside: those it always reads afresh.
func (l *Library) View(asOf *int) *View {
	g := l.graph
	if l.roster == nil || l.sources != l.sourceRevisions() {
		l.roster, l.whole, l.past = nil, nil, nil
		if l.turnPages(); l.recast {
			l.findCast()
		}
		l.read()
	}
	facts := factRevisions{g.Events.Revision(), g.Causes.Revision(), g.Concepts.Revision(), g.States.Revision()}
	if facts != l.facts {
		l.facts, l.whole, l.past = facts, nil, nil
	}
	slot := &l.whole
	if asOf != nil {
		slot = &l.past
	}
	if *slot == nil || (*slot).asOf != lastShown(asOf) {
		*slot = newView(l, lastShown(asOf))
	}
	return *slot
}

// Outline returns the chapters of that view without reading any, so their readings are not to be used.
func (l *Library) Outline(asOf *int) *Outline {
	l.turnPages()
	return newOutline(l.listChapters(), lastShown(asOf))
}

func lastShown(asOf *int) int {
	if asOf == nil {
		return math.MaxInt
	}
	return *asOf
}

func (l *Library) sourceRevisions() sourceRevisions {
	g := l.graph
	return sourceRevisions{g.Chapters.Revision(), g.Texts.Revision(), g.Extractions.Revision(), g.Entities.Revision(),
		g.Attributions.Revision()}
}

func (l *Library) listChapters() []*Chapter {
	return list.Map(l.order, func(h *holding) *Chapter { return h.Chapter })
}

// turnPages brings the holdings into step with the graph's chapters.
func (l *Library) turnPages() {
	g, gone := l.graph, map[string]*holding{}
	l.order = slices.DeleteFunc(l.order, func(h *holding) bool {
		record := g.Chapters.Get(h.ID)
		if record != nil && g.Texts.Get(h.ID).Body == h.Text && record.Undiscovered == h.Undiscovered &&
			filingOf(record) == h.filing {
			h.file(record, g.Extractions.Get(h.ID))
			return false
		}
		if h.tallied {
			l.tally.Remove(h.surveyed())
		}
		delete(l.held, h.ID)
		h.tallied, gone[h.Text], l.recast = false, h, l.recast || !h.Undiscovered
		return true
	})
	for record := range g.Chapters.All() {
		if l.held[record.ID] == nil {
			h := l.holdingFor(record, g.Texts.Get(record.ID).Body)
			h.file(record, g.Extractions.Get(record.ID))
			l.held[record.ID], l.order, l.recast = h, append(l.order, h), l.recast || !record.Undiscovered
		}
	}
	if len(gone) > 0 {
		l.recent = gone
	}
	list.SortStable(l.order, func(a, b *holding) int { return compareChapters(a.Chapter, b.Chapter) })
}

// holdingFor returns the work on that text if it was put away lately.
func (l *Library) holdingFor(record *graph.Chapter, body string) *holding {
	h := l.recent[body]
	if delete(l.recent, body); h == nil || h.filing != filingOf(record) {
		h = &holding{Chapter: &Chapter{Text: body, page: newPage(filingOf(record), body)}}
	}
	return h
}

// file puts the text under the records that it has now.
func (h *holding) file(record *graph.Chapter, extraction *graph.Extraction) {
	if c := h.Chapter; c.Chapter != record || c.Extraction != extraction {
		h.Chapter = &Chapter{Chapter: record, Text: c.Text, Reading: c.Reading, Extraction: extraction, page: c.page}
	}
}

func (l *Library) findCast() {
	for i, h := range l.order {
		if !h.tallied && !h.Undiscovered {
			l.tally.Add(h.surveyed())
			h.tallied = true
			l.report(i)
		}
	}
	l.members, l.recast = l.tally.Members(), false
}

// read settles who is who, and reads each chapter that is new or holds a name that changed.
func (l *Library) read() {
	roster := newRoster(l.graph, l.listChapters(), l.members)
	now := roster.lexicon(len(l.order) > 0)
	changes := map[*lexicon]*renaming{}
	for i, h := range l.order {
		if changes[h.lexicon] == nil {
			changes[h.lexicon] = now.since(h.lexicon)
		}
		if h.Reading == nil || changes[h.lexicon].outdates(h.Chapter) {
			h.Chapter = h.withReading(new(read.Chapter(h.Text, now.mentions(h.Text))))
			l.report(len(l.order) + i)
		}
		h.lexicon = now
	}
	chapters := l.listChapters()
	l.concordance.revise(l.chapters, chapters)
	now.sight(l.concordance)
	roster.addNarrator(chapters)
	l.chapters, l.roster, l.lexicon, l.sources = chapters, roster, now, l.sourceRevisions()
}

// report counts two steps a chapter: one to find names, one to read.
func (l *Library) report(step int) {
	if l.Progress != nil {
		l.Progress(step+1, 2*len(l.order))
	}
}
