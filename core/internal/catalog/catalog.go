// Package catalog searches a graph. It keeps one search.Index in step with the
// messages, the chapters and the story's facts, and turns its hits into results.
//
// A change is only noted when it happens. The next search that wants that kind
// of document applies it, so writes and undo cost nothing here.
package catalog

import (
	"maps"
	"slices"

	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// Catalog is the search index of one graph.
type Catalog struct {
	graph *graph.Graph
	index *search.Index

	messages, texts, relations backlog
	passages                   map[graph.ID][]passage
	facts                      facts
	told                       told
	superseded                 superseded
	// someExpire says that a message with an expiry has been indexed.
	someExpire bool
}

// New returns a catalog that has read nothing yet.
func New(g *graph.Graph) *Catalog {
	c := &Catalog{graph: g, index: search.New()}
	c.Reset()
	g.Watch(c.note)
	return c
}

// Reset forgets everything but the vectors, for when a failure may have left the index half changed.
func (c *Catalog) Reset() {
	vectors := c.Vectors()
	*c = Catalog{graph: c.graph, index: search.New(), passages: map[graph.ID][]passage{}}
	c.UseVectors(vectors)
	c.facts.texts = map[graph.ID]uint64{}
}

// Restore starts from a stored index, if that is good and nothing has been indexed yet.
func (c *Catalog) Restore(stored []byte, release string) {
	if c.messages.started() || c.index.Len() > 0 {
		return
	}
	if restored := search.Restored(stored, release); restored != nil {
		restored.UseVectors(c.Vectors())
		c.index = restored
	}
}

// Unstored counts the messages that no stored index had.
func (c *Catalog) Unstored() int { return c.index.Unstored() }

// Store returns the index for Restore.
func (c *Catalog) Store(release string) []byte {
	c.updateMessages()
	return c.index.Store(release)
}

// Scrub frees all that the index still holds of removed records.
func (c *Catalog) Scrub(view func() *story.View) {
	if c.messages.started() {
		c.updateMessages()
	}
	if c.texts.started() {
		c.updatePassages()
	}
	if c.relations.started() {
		c.updateStory(view())
	}
	c.superseded = superseded{}
	c.index.Compact()
}

func (c *Catalog) note(change graph.Change) {
	switch g := c.graph; change.Table {
	case &g.Messages:
		c.messages.add(change.ID)
	case &g.Texts:
		c.texts.add(change.ID)
	case &g.Relations:
		c.relations.add(change.ID)
		c.superseded.backlog.add(change.ID)
	case &g.Entities:
		c.facts.noteEntity(change)
	}
}

// backlog is the rows of one table that the index has yet to see. Until it is
// first drained that is all of them, and it is nil.
type backlog map[graph.ID]struct{}

func (b backlog) started() bool { return b != nil }

func (b backlog) add(id graph.ID) {
	if b.started() {
		b[id] = struct{}{}
	}
}

// drain calls update with each row that changed, in order. A removed one is nil.
func drain[T graph.Record](b *backlog, table *graph.Table[T], update func(graph.ID, T)) {
	if !b.started() {
		for record := range table.All() {
			update(graph.IDOf(record), record)
		}
	} else if len(*b) == 0 {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(*b)) {
		update(id, table.Held(id))
	}
	*b = backlog{}
}
