package core

// A host with too little memory for a graph's vectors calls UseVectorStore before each call that needs them, in place of
// UseModel. It embeds what Unembedded and UnembeddedAmong give, and stores what UnstoredVectors returns.

import (
	"math"
	"strings"

	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
)

// Blob is one thing in a store. One with no Bytes is to be removed.
type Blob = search.Blob

// VectorStore is the host's store of vectors.
type VectorStore struct {
	// Revision names its contents. It is never empty.
	Revision string
	// Get returns a blob, or nil.
	Get func(id int64) []byte
}

// UseVectorStore has searches go by meaning too. It reads the store's directory, unless it has that revision already.
func (e *Engine) UseVectorStore(store VectorStore) {
	if c := e.workspace.Indexed(); e.storeRevision == store.Revision {
		c.Vectors().Reach(store.Get)
	} else {
		c.UseVectors(search.VectorsInStore(store.Get))
		e.embedding = embedding{storeRevision: store.Revision}
	}
}

// UnembeddedAmong is Unembedded for archived records, one to a line. Those that have a vector are found by it from now on.
// through is the id up to which they all have, or 0.
func (e *Engine) UnembeddedAmong(records string, n int) (texts []string, through MessageID, err error) {
	vectors, asked := e.workspace.Catalog.Vectors(), map[string]bool{}
	for record := range strings.Lines(records) {
		m, err := graph.DecodeMessage(record)
		if err != nil {
			return nil, 0, err
		}
		content := catalog.EmbeddedText(m)
		if m.Status != graph.Deleted && m.ID <= math.MaxUint32 && !vectors.Own(uint32(m.ID), content) && !asked[content] {
			texts, asked[content] = append(texts, content), true
		}
		if len(texts) == 0 {
			through = m.ID
		} else if len(texts) == n {
			break
		}
	}
	e.asked = texts
	return texts, through, nil
}

// TidyVectorStore removes the vectors of what is gone, if they are most or regardless. gone picks archived messages.
func (e *Engine) TidyVectorStore(gone func(MessageID) bool, regardless bool) {
	c := e.workspace.Catalog
	c.Vectors().Disown(func(message uint32) bool { return gone(MessageID(message)) })
	c.PruneVectors(e.workspace.Library.View(nil), regardless)
}

// UnstoredVectors returns what to store, and how many entries the store then has.
// If there is any, that makes this revision.
func (e *Engine) UnstoredVectors(revision string) (blobs []Blob, entries int) {
	vectors := e.workspace.Catalog.Vectors()
	if blobs = vectors.Unstored(); len(blobs) > 0 {
		e.storeRevision = revision
	}
	return blobs, vectors.Len()
}
