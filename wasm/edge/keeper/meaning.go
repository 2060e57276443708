package keeper

// With an embedder, a search first embeds what is new. The vectors are a cache in the object's database.

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"mnemograph/core"
)

const (
	// embeddedAtOnce is within the limit of the common endpoints.
	embeddedAtOnce = 64
	// One search makes only so many requests, and starts none after its patience ends.
	mostEmbeddings, embeddingPatience = 40, 5 * time.Second
	// embeddedMessages is how far back, in ids, the archive has vectors. Their directory must fit in memory.
	embeddedMessages = 120_000
	// bytesPerVector is what an entry of that directory takes, with the room that it grows into.
	bytesPerVector = 128
	// mostEdited bounds a list in the state. Beyond it, the archive is read again from the first of them.
	mostEdited = 200
)

// Embedder is the operator's endpoint.
type Embedder struct {
	// Model names it. When that changes, every vector is made again.
	Model string
	// Embed waits for the vectors of some texts, and returns them one after another.
	Embed func(texts []string) ([]float32, error)
}

// vectorStore is what an object's state says of its vectors. With no Revision, there are none.
type vectorStore struct {
	Revision string `json:"revision"`
	Model    string `json:"model"`
	Entries  int    `json:"entries"`
	// The archived messages up to Through have their vectors, but for those that were Edited since.
	Through core.MessageID   `json:"through"`
	Edited  []core.MessageID `json:"edited,omitempty"`
}

func (v vectorStore) weight() int { return bytesPerVector * v.Entries }

// edit notes the archived messages that a write changed.
func (v *vectorStore) edit(rows []core.ArchiveRow) {
	v.Edited = slices.Clone(v.Edited)
	for _, row := range rows {
		if row.Record != "" && row.ID <= v.Through {
			v.Edited = append(v.Edited, row.ID)
		}
	}
	if len(v.Edited) > mostEdited {
		v.Through, v.Edited = slices.Min(v.Edited)-1, nil
	}
}

// embedderFailure is an error that leaves a search to go by words.
type embedderFailure struct{ error }

// meaningOf brings the vectors up to date, as far as one request may, and embeds the query.
func (g *Graph) meaningOf(s *state, query string) (meaning core.Meaning, err error) {
	if s.Vectors.Model != g.Embedder.Model {
		s.Vectors = vectorStore{Revision: newRevision(), Model: g.Embedder.Model}
		err = g.commit(s, Change{NoBlobs: true})
	}
	if err == nil {
		meaning.Unembedded, err = g.catchUp(s)
	}
	if err == nil {
		meaning.Vector, err = g.embed(s, []string{query})
	}
	if failure, failed := errors.AsType[embedderFailure](err); failed {
		return core.Meaning{Failure: failure.Error()}, nil
	}
	return meaning, err
}

// catchUp embeds the texts that have no vector, and returns about how many are left.
func (g *Graph) catchUp(s *state) (left int, err error) {
	var vectors []float32
	deadline := after(g.Now().Millis, embeddingPatience)
	for requests := 0; ; {
		var texts []string
		err := g.withVectors(s, func(engine *core.Engine) (err error) {
			if vectors != nil {
				if _, err := engine.Embedded(vectors); err != nil {
					return embedderFailure{err}
				}
			}
			texts, left, err = g.unembedded(s, engine)
			return err
		})
		if vectors = nil; err != nil || left == 0 || requests == mostEmbeddings || g.Now().Millis > deadline {
			return left, err
		}
		if len(texts) > 0 {
			requests++
			if vectors, err = g.embed(s, texts); err != nil {
				return left, err
			}
		}
	}
}

// unembedded returns the next texts to embed: those in the engine, and then those of one stretch of the archive.
func (g *Graph) unembedded(s *state, engine *core.Engine) (texts []string, left int, err error) {
	v, a := &s.Vectors, s.Archive
	forgotten := max(0, a.Through-embeddedMessages)
	v.Through = max(v.Through, forgotten)
	archived := func() int { return len(v.Edited) + min(a.Count, int(a.Through-v.Through)) }
	if texts, left = engine.Unembedded(embeddedAtOnce); len(texts) > 0 {
		return texts, left + archived(), nil
	}
	if archived() == 0 {
		engine.TidyVectorStore(func(id core.MessageID) bool { return id <= forgotten }, false)
		return nil, 0, nil
	}
	q := core.ArchiveQuery{IDs: v.Edited, Through: a.Through}
	if len(v.Edited) == 0 {
		q.IDs, q.After = nil, v.Through
	}
	records, err := g.Storage.Select(a.Generation, q)
	if err != nil {
		return nil, 0, storageFault(err)
	}
	texts, through, err := engine.UnembeddedAmong(records, embeddedAtOnce)
	if records == "" {
		through = a.Through
	}
	if q.IDs == nil {
		v.Through = max(v.Through, through)
	}
	v.Edited = slices.DeleteFunc(slices.Clone(v.Edited), func(id core.MessageID) bool { return id <= through })
	return texts, archived(), err
}

// embed lets the isolate serve other graphs while it waits. This graph's alarm may run too.
func (g *Graph) embed(s *state, texts []string) (vectors []float32, err error) {
	g.Keeper.mu.Unlock()
	vectors, failure := func() ([]float32, error) {
		defer g.Keeper.mu.Lock()
		return g.Embedder.Embed(texts)
	}()
	if *s, err = g.loadState(); err == nil && failure != nil {
		err = embedderFailure{failure}
	}
	return vectors, err
}

// withVectors has the graph's engine work on its vectors, and stores what that changed.
func (g *Graph) withVectors(s *state, work func(*core.Engine) error) error {
	engine, err := g.takeEngine(*s, 0)
	if err != nil {
		return err
	}
	before, failed := s.Vectors, g.lendVectors(*s, engine)
	err = work(engine)
	blobs := s.Vectors.takeChanges(engine)
	if err := failed(); err != nil {
		return err
	}
	if len(blobs) > 0 || s.Vectors.Through != before.Through || len(s.Vectors.Edited) != len(before.Edited) {
		if err := g.commit(s, Change{Blobs: blobs}); err != nil {
			return err
		}
	}
	g.Keeper.engines.keep(*s, engine)
	return err
}

// lendVectors gives an engine its vectors. The result says whether reading one has failed, and the engine is then spent.
func (g *Graph) lendVectors(s state, engine *core.Engine) (failed func() error) {
	var first error
	engine.UseVectorStore(core.VectorStore{Revision: s.Vectors.Revision, Get: func(id int64) []byte {
		blob, err := g.Storage.Blob(id)
		first = cmp.Or(first, err)
		return blob
	}})
	return func() error { return storageFault(first) }
}

func (v *vectorStore) takeChanges(engine *core.Engine) (blobs []core.Blob) {
	next := newRevision()
	if blobs, v.Entries = engine.UnstoredVectors(next); len(blobs) > 0 {
		v.Revision = next
	}
	return blobs
}

// eraseVectors returns what removes the vectors of a hard purge, to be stored with the purge.
func (g *Graph) eraseVectors(s *state, engine *core.Engine, rows []core.ArchiveRow) ([]core.Blob, error) {
	if g.Embedder == nil || s.Vectors.Model != g.Embedder.Model {
		s.Vectors = vectorStore{}
		return nil, nil
	}
	purged := map[core.MessageID]bool{}
	for _, row := range rows {
		purged[row.ID] = row.Record == ""
	}
	failed := g.lendVectors(*s, engine)
	engine.TidyVectorStore(func(id core.MessageID) bool { return purged[id] }, true)
	return s.Vectors.takeChanges(engine), failed()
}
