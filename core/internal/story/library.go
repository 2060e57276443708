// Package story is the graph as a reader sees it: what rules and models found
// in the chapters, with the author's decisions on top.
//
// A View is a pure function of the stored graph, so no order of edits can leave
// it wrong. The Library only remembers work, so that an edit costs one chapter.
package story

import (
	"cmp"
	"math"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/cast"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/sheet"
	"mnemograph/core/internal/store/graph"
)

// Chapter is a chapter, or a page of notes, with all that was read from it.
type Chapter struct {
	*graph.Chapter
	Text       string
	Reading    *read.Reading
	Extraction *graph.Extraction // nil unless a model read it

	modelClaims []claim.Claim // made on first use
	sheet       *sheet.Page
	wording     *wording
	named       []*node // who owns each of Reading.Names, or nil
}

// Library makes views of one graph. It notices changes by itself.
type Library struct {
	// Progress, if set, is told how far a long reading has come.
	Progress func(done, total int)

	graph   *graph.Graph
	pages   map[graph.ID]*page
	shelf   map[string]*page // by body: those last put away, which a dry run or an undo soon brings back
	tally   cast.Tally
	members []cast.Member
	lexicon *lexicon

	sources  sourceRevisions
	chapters []*Chapter
	roster   *roster

	facts       factRevisions
	whole, past *View
}

// page is the work remembered for one version of a chapter's text.
type page struct {
	body     string
	discover bool
	filing
	sheet   *sheet.Page
	survey  *cast.Survey
	tallied bool
	reading *read.Reading
	wording *wording
	lexicon *lexicon // under which the reading holds; nil for one from the file
}

type (
	sourceRevisions [5]int // of the tables that decide who is who
	factRevisions   [4]int // of the other tables that a view copies from
)

// NewLibrary returns a library that has read nothing yet.
func NewLibrary(g *graph.Graph) *Library {
	return &Library{graph: g, pages: map[graph.ID]*page{}}
}

// View returns the story as known after chapter asOf, or all of it if asOf is
// nil. The same *View comes back until something that it shows has changed,
// stored relations aside: those it always reads afresh.
func (l *Library) View(asOf *int) *View {
	g := l.graph
	if l.roster == nil || l.sources != l.sourceRevisions() {
		l.roster, l.whole, l.past = nil, nil, nil
		if l.turnPages() {
			l.findCast()
		}
		l.read()
	}
	facts := factRevisions{g.Events.Revision(), g.Causes.Revision(), g.Concepts.Revision(), g.States.Revision()}
	if facts != l.facts {
		l.facts, l.whole, l.past = facts, nil, nil
	}
	slot, last := &l.whole, math.MaxInt
	if asOf != nil {
		slot, last = &l.past, *asOf
	}
	if *slot == nil || (*slot).asOf != last {
		*slot = newView(l, last)
	}
	return *slot
}

func (l *Library) sourceRevisions() sourceRevisions {
	g := l.graph
	return sourceRevisions{g.Chapters.Revision(), g.Texts.Revision(), g.Extractions.Revision(), g.Entities.Revision(),
		g.Attributions.Revision()}
}

// turnPages lists the chapters in reading order, notes last, and forgets the
// work on those whose text is gone. It reports whether the cast may have changed.
func (l *Library) turnPages() (recast bool) {
	l.chapters = nil
	pages := make(map[graph.ID]*page, len(l.pages))
	for record := range l.graph.Chapters.All() {
		c := &Chapter{Chapter: record, Text: l.graph.Texts.Get(record.ID).Body, Extraction: l.graph.Extractions.Get(record.ID)}
		p := l.pages[c.ID]
		if p != nil && p.body == c.Text && p.discover != c.Undiscovered && p.filing == filingOf(record) {
			delete(l.pages, c.ID)
		} else {
			p = l.pageFor(c)
			recast = recast || p.discover
		}
		c.sheet = p.readSheet()
		l.chapters, pages[c.ID] = append(l.chapters, c), p
	}
	if len(l.pages) > 0 {
		l.shelf = make(map[string]*page, len(l.pages))
	}
	for _, gone := range l.pages {
		recast = recast || gone.discover
		if gone.tallied {
			l.tally.Remove(gone.survey)
		}
		gone.tallied, l.shelf[gone.body] = false, gone
	}
	l.pages = pages
	list.SortStable(l.chapters, func(a, b *Chapter) int { return CompareCh(a.Ch, b.Ch) })
	return recast
}

func (l *Library) pageFor(c *Chapter) *page {
	p := l.shelf[c.Text]
	if p == nil || p.filing != filingOf(c.Chapter) {
		p = &page{filing: filingOf(c.Chapter)}
	}
	delete(l.shelf, c.Text)
	p.body, p.discover = c.Text, !c.Undiscovered
	return p
}

func (l *Library) findCast() {
	for i, c := range l.chapters {
		if p := l.pages[c.ID]; p.discover && !p.tallied {
			if p.survey == nil {
				p.survey = cast.Take(c.sheet.Prose)
			}
			l.tally.Add(p.survey)
			p.tallied = true
			l.report(i)
		}
	}
	l.members = l.tally.Members()
}

// read settles who is who, and reads each chapter that is new or holds a name that changed.
func (l *Library) read() {
	roster := newRoster(l.graph, l.chapters, l.members)
	now := roster.lexicon(len(l.chapters) > 0)
	outdated := map[*lexicon]func(*page) bool{}
	for i, c := range l.chapters {
		p := l.pages[c.ID]
		if outdated[p.lexicon] == nil {
			outdated[p.lexicon] = now.outdates(p.lexicon)
		}
		if p.reading == nil || outdated[p.lexicon](p) {
			p.reading, p.wording = new(read.Chapter(p.body, now.mentions(p.body))), &wording{}
			l.report(len(l.chapters) + i)
		}
		c.Reading, c.wording, p.lexicon = p.reading, p.wording, now
	}
	now.sight(l.chapters)
	roster.addNarrator(l.chapters)
	l.roster, l.lexicon, l.sources = roster, now, l.sourceRevisions()
}

// report counts two steps a chapter: one to find names, one to read.
func (l *Library) report(step int) {
	if l.Progress != nil {
		l.Progress(step+1, 2*len(l.chapters))
	}
}

// CompareCh orders chapter numbers, with no chapter last.
func CompareCh(a, b *int) int {
	position := func(ch *int) int {
		if ch == nil {
			return math.MaxInt
		}
		return *ch
	}
	return cmp.Compare(position(a), position(b))
}
