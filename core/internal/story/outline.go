package story

import (
	"math"
	"slices"
	"sync"

	"mnemograph/core/internal/list"
)

// Outline is the chapters that are known after some chapter, and what the author calls them.
type Outline struct {
	asOf     int
	chapters []*Chapter
	complete bool           // no chapter is hidden
	labels   func() []Label // of the whole book, so that a chapter is called the same as of any other
}

func newOutline(all []*Chapter, asOf int) *Outline {
	o := &Outline{asOf: asOf, chapters: all, labels: sync.OnceValue(func() []Label { return labelsOf(all) })}
	if !o.whole() {
		o.chapters = list.Filter(all, func(c *Chapter) bool { return o.Shows(c.Ch) })
	}
	o.complete = len(o.chapters) == len(all)
	return o
}

// Shows reports whether what is dated ch is known by now. What has no chapter always is.
func (o *Outline) Shows(ch *int) bool { return ch == nil || *ch <= o.asOf }

func (o *Outline) whole() bool { return o.asOf == math.MaxInt }

// Chapters lists the chapters in reading order, then the notes, whose Ch is nil.
func (o *Outline) Chapters() []*Chapter { return o.chapters }

// Chapter returns the chapter with that number, or nil.
func (o *Outline) Chapter(ch int) *Chapter {
	i, found := slices.BinarySearchFunc(o.chapters, &ch, func(c *Chapter, ch *int) int { return CompareCh(c.Ch, ch) })
	if !found {
		return nil
	}
	return o.chapters[i]
}
