package keeper

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core"
	"mnemograph/core/codec"
	"mnemograph/core/fault"
)

const (
	// minFoldBytes spares a small graph a fold every few writes.
	minFoldBytes = 256 << 10
	// fileBytesPerLogByte is the most that a write is taken to add to the file, which also shows and caches what it stores.
	fileBytesPerLogByte = 8
	// chaptersPerTurn makes a turn of a long reading about a tenth of a second.
	chaptersPerTurn = 3
)

// freeing lists the writes that are the way to make a graph smaller.
var freeing = []string{"purge", "memory_delete", "undo", "chapter_delete", "task_delete", "persona_clear", "model_forget"}

// Outcome is the answer to a request that reached the graph.
type Outcome struct {
	Envelope []byte
	// Code is empty on success.
	Code fault.Code
	// Revision is empty if there is no graph.
	Revision string
	// Replayed says that this is the stored reply to an earlier request.
	Replayed bool
	// Writer and Step are those of core.Reply.
	Writer, Step string
}

// call is one request for an action.
type call struct {
	core.Action
	request core.Request
	receipt *Receipt
	// frees says that it is a way to make a graph smaller, which is taken although the graph is full.
	frees bool
}

// Do runs an action. A write is stored before it returns, once for each idempotency key.
// The error is the host's; an action that the engine refuses is an Outcome.
func (g *Graph) Do(action string, params []byte, idempotencyKey string) (Outcome, error) {
	c := call{request: core.Request{Action: action, Params: params, Now: g.Now(), Writer: g.Writer}}
	if c.Action, _ = core.ActionNamed(action); c.Writes { // the engine refuses an unknown one
		if g.ReadOnly {
			return Outcome{}, ErrReadOnly
		}
		c.receipt = g.newReceipt(idempotencyKey, c.Name, params)
		c.frees = slices.Contains(freeing, c.Name) && !supersedes(c.Name, params)
	}
	s, unlock, err := g.open()
	if err != nil {
		return Outcome{}, err
	}
	defer unlock()
	if first, err := g.replay(c.receipt); first != nil || err != nil {
		return Outcome{Envelope: first, Revision: s.visibleRevision(), Replayed: true}, err
	}
	if err := cmp.Or(g.reindex(&s), g.admitWrite(&s, c)); err != nil {
		return Outcome{}, err
	}
	if query := core.QueryOf(action, params); g.Embedder != nil && query != "" && s.exists() {
		if c.request.Meaning, err = g.meaningOf(&s, query); err != nil {
			return Outcome{}, err
		}
	}
	before := s.Archive
	reply, err := g.run(&s, c, nil)
	erased := reply.Erased
	for err == nil && reply.Resume != 0 {
		c.request.After = reply.Resume
		reply, err = g.run(&s, c, reply.Envelope)
	}
	if err == nil && erased && s.Archive.Edits != before.Edits {
		err = storageFault(g.Storage.Scrub(s.Archive.Generation))
	}
	return Outcome{
		Envelope: reply.Envelope, Code: reply.Code, Revision: s.visibleRevision(), Writer: reply.Writer, Step: reply.Step,
	}, err
}

// supersedes reports whether a purge stores a fact, and so grows the graph like any other write.
func supersedes(action string, params []byte) bool {
	return action == "purge" && slices.ContainsFunc(codec.Members(gjson.ParseBytes(params)), func(m codec.Member) bool {
		return strings.EqualFold(strings.ReplaceAll(m.Key, "_", ""), "newRelation") && m.Value != "null"
	})
}

// admitWrite refuses a write that would not fit in memory beside its graph, unless archiving makes room.
func (g *Graph) admitWrite(s *state, c call) error {
	size := len(c.request.Params)
	fits := func() bool { return g.Keeper.paused+weightOf(*s)+bytesPerRequestByte*size <= g.Limits.MemoryBytes }
	if !c.Writes || c.frees || !s.exists() && g.Keeper.paused == 0 || fits() {
		return nil
	}
	if s.exists() && g.Keeper.paused == 0 {
		engine, err := g.takeEngine(*s, copiesInFold*s.FileBytes)
		if err != nil {
			return err
		}
		if !g.crowded(*s, engine, g.Limits.GraphBytes+1) {
			g.Keeper.engines.keep(*s, engine)
		} else if change, _, err := g.foldWithin(s, engine, g.Limits.GraphBytes+1); err != nil {
			return err
		} else if err := g.revise(s, change, false); err != nil || fits() {
			return err
		}
	}
	return g.noRoom(*s, size)
}

// run has the engine answer, and stores what it wrote. earlier is the envelope of a purge's batches so far.
func (g *Graph) run(s *state, c call, earlier []byte) (core.Reply, error) {
	work := bytesPerRequestByte * len(c.request.Params)
	if c.Name == "export" {
		work += copiesInExport * s.FileBytes
	} else if c.Name == "purge" && bytes.Contains(c.request.Params, []byte("hard")) {
		work += copiesInFold * s.FileBytes // it would copy the index too
	}
	if s.Archive.Through != 0 && c.frees {
		work += bytesPerBatch
	}
	engine, err := g.takeEngine(*s, work)
	if err != nil {
		return core.Reply{}, err
	}
	c.request.Archive = g.lend(s.Archive)
	vectorsFailed := func() error { return nil }
	if c.request.Meaning.Vector != nil {
		vectorsFailed = g.lendVectors(*s, engine)
	}
	reply, err := g.takingTurns(s, engine, c.request, weightOf(*s)+work)
	if err = cmp.Or(err, vectorsFailed()); err != nil {
		return reply, err
	}
	if earlier != nil && reply.Code == "" {
		reply.Envelope = addCounts(reply.Envelope, earlier)
	}
	if reply.Resume != 0 {
		c.receipt = nil
	}
	switch {
	case reply.Code != "" || !c.Writes || !s.exists() && (c.frees || reply.Entry == nil):
	case reply.Entry != nil:
		return reply, g.store(s, engine, reply, c)
	case c.receipt != nil: // a write that changed nothing now might if it ran again later
		err = g.commit(s, Change{Receipt: c.receipt.answered(reply.Envelope)})
	}
	g.Keeper.engines.keep(*s, engine)
	return reply, err
}

// takingTurns lets other graphs in between the chapters of a long reading, since an isolate has one thread.
// This graph's own requests still wait, and its alarm leaves the revision as it is.
func (g *Graph) takingTurns(s *state, engine *core.Engine, request core.Request, weight int) (reply core.Reply, err error) {
	yielded := false
	if g.Yield != nil {
		request.Progress = func(done, _ int) {
			if done == 0 || done%chaptersPerTurn != 0 {
				return
			}
			yielded, g.Keeper.paused = true, g.Keeper.paused+weight
			g.Keeper.mu.Unlock()
			g.Yield()
			g.Keeper.mu.Lock()
			g.Keeper.paused -= weight
		}
	}
	if reply = engine.Do(request); yielded {
		*s, err = g.loadState()
		g.Keeper.engines.take(*s) // one that the alarm loaded
	}
	return reply, err
}

func addCounts(envelope, earlier []byte) []byte {
	sum := codec.Raw(envelope)
	for _, path := range []string{"data.deleted", "data.detached"} {
		sum = sum.Set(path, gjson.GetBytes(envelope, path).Int()+gjson.GetBytes(earlier, path).Int())
	}
	return []byte(sum)
}
