package catalog

import (
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// UseVectors has searches go by meaning too, with these vectors and those added to them.
func (c *Catalog) UseVectors(v *search.Vectors) { c.index.UseVectors(v) }

// Vectors returns those in use, or nil.
func (c *Catalog) Vectors() *search.Vectors { return c.index.Vectors() }

// Unembedded returns at most n of the texts that have no vector yet, and about how many there are.
func (c *Catalog) Unembedded(v *story.View, n int) (texts []string, total int) {
	c.updateAll(v)
	return c.index.Unembedded(n, c.textOf)
}

// EmbeddedText returns what a model is given of a message.
func EmbeddedText(m *graph.Message) string { return search.ForEmbedding(m.Name, m.Content) }

// PruneVectors forgets the vectors of texts that are gone, if told to or if they are most. It reports whether it did.
func (c *Catalog) PruneVectors(v *story.View, always bool) bool {
	c.updateAll(v)
	pruning := always || c.index.HasStaleVectors()
	if pruning {
		c.index.PruneVectors(c.textOf)
	}
	return pruning
}

func (c *Catalog) updateAll(v *story.View) {
	c.updateMessages()
	c.updatePassages()
	c.updateStory(v)
}

func (c *Catalog) textOf(key search.Key) string { return c.result(key).Content }
