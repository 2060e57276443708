package keeper

import (
	"errors"
	"fmt"
	"slices"

	"mnemograph/core"
	"mnemograph/core/codec"
	"mnemograph/core/fault"
)

// open locks the keeper and returns the graph's state. An empty object first takes the file in KV, if there is one.
func (g *Graph) open() (s state, unlock func(), err error) {
	s, unlock, err = g.lock()
	if err != nil || !s.empty() {
		return s, unlock, err
	}
	unlock()
	seed, err := g.Copies.Get(g.Key)
	if err != nil {
		return s, nil, unreadCopy(err)
	}
	seed, names := withoutParts(seed)
	var older archive
	if names != nil {
		if err = g.sweep(s); err == nil {
			older, err = g.fetchParts(s, names)
		}
		if err != nil {
			return s, nil, g.unusableSeed(err)
		}
	}
	if s, unlock, err = g.lock(); err != nil || !s.empty() || seed == nil {
		return s, unlock, err
	}
	if err = g.seed(&s, seed, older); err != nil {
		unlock()
	}
	return s, unlock, err
}

func unreadCopy(err error) error {
	return fault.Storage.New("unread_copy", "KV could not say whether it holds this graph ({cause}); try again", err)
}

func (g *Graph) unusableSeed(err error) error {
	if fault.From(err).Code != fault.Corrupt {
		return err
	}
	return fmt.Errorf("%w. Replace %s in KV, or DELETE the graph", err, g.Key)
}

func (g *Graph) seed(s *state, file []byte, older archive) error {
	engine, err := g.openFile(file)
	if err != nil {
		return g.unusableSeed(err)
	}
	change, _ := g.fold(engine)
	s.Revision, s.Archive = newRevision(), older
	s.Published = s.Revision
	if err := g.commit(s, change); err != nil {
		return err
	}
	engine.Folded()
	g.Keeper.engines.keep(*s, engine)
	return nil
}

// lock returns the state with the keeper locked, unless it fails.
func (g *Graph) lock() (s state, unlock func(), err error) {
	g.Keeper.mu.Lock()
	if s, err = g.loadState(); err != nil {
		g.Keeper.mu.Unlock()
	}
	return s, g.Keeper.mu.Unlock, err
}

func (g *Graph) openFile(file []byte) (*core.Engine, error) {
	if len(file) == 0 {
		return nil, fault.Corrupt.New("empty_graph_file", "the graph's file is empty; give a memory_graph.json")
	}
	g.makeRoom(weightOf(state{FileBytes: len(file)}))
	engine, _, err := g.load(file, nil)
	return engine, err
}

// Revision returns the graph's revision, or "" if there is no graph. It loads no engine.
func (g *Graph) Revision() (string, error) {
	s, unlock, err := g.open()
	if err != nil {
		return "", err
	}
	defer unlock()
	return s.visibleRevision(), nil
}

// Download is a graph's file. One with an archive is too large to hold, so it has Next instead of Pieces.
type Download struct {
	Pieces
	// Next gives a piece with each call, and then nil. Requests are served in between,
	// and it fails if one of them changes the archived messages.
	Next func() ([]byte, error)
}

// File returns the graph as one JSON file. The revision is "" if there is no graph.
func (g *Graph) File() (file Download, revision string, err error) {
	s, unlock, err := g.open()
	if err != nil {
		return file, "", err
	}
	defer unlock()
	if !s.exists() {
		return file, "", nil
	}
	if file.Pieces, err = g.currentFile(s); err != nil || s.Archive.Count == 0 {
		return file, s.Revision, err
	}
	older := g.linesOf(s.Archive, 0, s.Archive.Through)
	return Download{Next: core.WholeFile(slices.Concat(file.Pieces...), func() (string, error) {
		now, err := g.loadState()
		if err == nil && (now.Archive.Generation != s.Archive.Generation || now.Archive.Edits != s.Archive.Edits) {
			err = fault.Conflict.New("changed_while_read", "older messages changed while the file was read; GET it again")
		}
		if err != nil {
			return "", err
		}
		return older()
	})}, s.Revision, nil
}

// currentFile also stores the fold that it may have to make, which shortens
// the next waking. If only that fails, the file is still good.
func (g *Graph) currentFile(s state) (Pieces, error) {
	if s.GrownBytes == 0 {
		g.makeRoom(s.FileBytes)
		file, err := g.Storage.FileInPieces()
		return file, storageFault(err)
	}
	engine, err := g.takeEngine(s, copiesInFold*s.FileBytes)
	if err != nil {
		return nil, err
	}
	change, whole := g.fold(engine)
	if g.commit(&s, change) == nil && whole {
		engine.Folded()
		g.Keeper.engines.keep(s, engine)
	}
	return change.File, nil
}

// Delete removes the graph with its copy in KV and the keys issued for it, and reports whether there was one.
func (g *Graph) Delete(allowed Precondition, idempotencyKey string) (Outcome, error) {
	if g.ReadOnly {
		return Outcome{}, ErrReadOnly
	}
	s, unlock, err := g.open()
	problem, _ := errors.AsType[*fault.Error](err)
	damagedSeed := problem != nil && problem.Code == fault.Corrupt && s.empty()
	if damagedSeed {
		s, unlock, err = g.lock()
	}
	if err != nil {
		return Outcome{}, err
	}
	defer unlock()
	receipt := g.newReceipt(idempotencyKey, "DELETE", nil)
	if first, err := g.replay(receipt); first != nil || err != nil {
		return Outcome{Envelope: first, Revision: s.visibleRevision(), Replayed: true}, err
	}
	found := s.exists() || damagedSeed
	envelope := []byte(codec.Raw(`{"success":true}`).Set("data.deleted", found))
	if err = allowed(s.visibleRevision()); err == nil && found {
		g.Keeper.engines.take(s)
		s.replaceArchive(s.nextArchive())
		s.Keys = nil // another graph may take the name
		err = g.revise(&s, Change{Replace: true, Redact: true, Sweep: true, Receipt: receipt.answered(envelope)}, true)
	}
	return Outcome{Envelope: envelope}, err
}
