package story

import (
	"cmp"
	"math"

	"mnemograph/core/internal/align"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/cast"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/read/sheet"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Chapter is a chapter, or a page of notes, with all that was read from it. It passes
// from view to view until one of those changes, so it holds names as written and no entity.
type Chapter struct {
	*graph.Chapter
	Text       string
	Reading    *read.Reading
	Extraction *graph.Extraction // nil unless a model read it

	*page

	// Each is made on first use.
	heading     lazy[manuscript.Title]
	titleTime   lazy[titleTime]
	kinds       lazy[[]claim.Kind]
	modelClaims lazy[[]claim.Claim]
	handlings   lazy[[]claim.Claim] // the uses of things
	events      lazy[[]*Event]
	causes      lazy[[]*Cause]
	turns       lazy[[]scene.Turn]
	ranks       ownRanks
}

// page is the work on one version of a text, which holds wherever the text stands and whoever is in the cast.
type page struct {
	filing
	sheet  *sheet.Page
	survey lazy[*cast.Survey]
	sieve  lazy[text.Sieve]
	sketch lazy[*align.Sketch]
}

// lazy is a value that is made once. Unlike sync.OnceValue, it costs nothing until then.
type lazy[T any] struct {
	value T
	made  bool
}

func (l *lazy[T]) get(build func() T) T {
	if !l.made {
		l.value, l.made = build(), true
	}
	return l.value
}

// withReading returns the chapter as read anew.
func (c *Chapter) withReading(reading *read.Reading) *Chapter {
	return &Chapter{Chapter: c.Chapter, Text: c.Text, Reading: reading, Extraction: c.Extraction, page: c.page}
}

// Heading is the chapter's title, taken apart.
func (c *Chapter) Heading() manuscript.Title {
	return c.heading.get(func() manuscript.Title { return manuscript.ParseTitle(c.Title) })
}

// MayHold is false only if the text lacks the name.
func (c *Chapter) MayHold(name text.Probe) bool {
	return c.sieve.get(func() text.Sieve { return text.NewSieve(c.Text) }).MayHold(name)
}

// Sketch stands for the text where a revision of it is looked for.
func (c *Chapter) Sketch() *align.Sketch {
	return c.sketch.get(func() *align.Sketch { return align.SketchOf(c.Text) })
}

func (c *Chapter) surveyed() *cast.Survey {
	return c.survey.get(func() *cast.Survey { return cast.Take(c.sheet.Prose) })
}

// compareChapters is the order of reading, with the notes last and the oldest of them first.
func compareChapters(a, b *Chapter) int {
	if order := CompareCh(a.Ch, b.Ch); order != 0 {
		return order
	}
	return int(a.ID - b.ID)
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
