package keeper

import (
	"errors"
	"fmt"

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
		return s, nil, fault.Storage.Errorf("KV could not say whether it holds this graph (%v); try again", err)
	}
	if s, unlock, err = g.lock(); err != nil || !s.empty() || seed == nil {
		return s, unlock, err
	}
	if err = g.seed(&s, seed); err != nil {
		unlock()
	}
	return s, unlock, err
}

func (g *Graph) seed(s *state, file []byte) error {
	engine, err := g.openFile(file)
	if err != nil {
		return fmt.Errorf("%w. Replace %s in KV, or DELETE the graph", err, g.Key)
	}
	change, _ := g.fold(engine)
	s.Revision = newRevision()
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
		return nil, fault.Corrupt.Errorf("the graph's file is empty; give a memory_graph.json")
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

// File returns the graph as one JSON file. The revision is "" if there is no graph.
func (g *Graph) File() (file Pieces, revision string, err error) {
	s, unlock, err := g.open()
	if err != nil {
		return nil, "", err
	}
	defer unlock()
	if !s.exists() {
		return nil, "", nil
	}
	file, err = g.currentFile(s)
	return file, s.Revision, err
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

// Precondition refuses a change, given the graph's revision or "" if there is no graph.
type Precondition func(revision string) error

// Put makes the file the whole graph, with no undo history.
func (g *Graph) Put(file []byte, allowed Precondition, idempotencyKey string) (Outcome, error) {
	s, unlock, err := g.open()
	if err != nil {
		return Outcome{}, err
	}
	defer unlock()
	receipt := g.newReceipt(idempotencyKey, "PUT", file)
	if first, err := g.replay(receipt); first != nil || err != nil {
		return Outcome{Envelope: first, Revision: s.visibleRevision(), Replayed: true}, err
	}
	if err := allowed(s.visibleRevision()); err != nil {
		return Outcome{}, err
	}
	g.Keeper.engines.take(s) // two engines of this size may not fit
	engine, err := g.openFile(file)
	if err != nil {
		refusal := core.Failure(err)
		return Outcome{Envelope: refusal.Envelope, Code: refusal.Code, Revision: s.visibleRevision()}, nil
	}
	change, _ := g.fold(engine)
	if change.File.Len() > g.Limits.GraphBytes {
		return Outcome{}, g.tooLarge(change.File.Len())
	}
	reply := engine.Do(core.Request{Action: "status", Now: g.Now()})
	change.Receipt = receipt.answered(reply.Envelope)
	if err := g.revise(&s, change, !s.exists()); err != nil {
		return Outcome{}, err
	}
	engine.Folded()
	g.Keeper.engines.keep(s, engine)
	return Outcome{Envelope: reply.Envelope, Revision: s.Revision}, nil
}

// Delete removes the graph and its copy in KV, and reports whether there was one.
func (g *Graph) Delete(allowed Precondition, idempotencyKey string) (Outcome, error) {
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
		err = g.revise(&s, Change{Replace: true, Redact: true, Receipt: receipt.answered(envelope)}, true)
	}
	return Outcome{Envelope: envelope}, err
}
