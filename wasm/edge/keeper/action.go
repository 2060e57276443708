package keeper

import (
	"bytes"
	"fmt"
	"slices"

	"mnemograph/core"
	"mnemograph/core/fault"
)

const (
	// minFoldBytes spares a small graph a fold every few writes.
	minFoldBytes = 256 << 10
	// fileBytesPerLogByte is the most that a write is taken to add to the file, which also shows and caches what it stores.
	fileBytesPerLogByte = 8
)

// freeing lists the writes that a graph takes at any size, since they are the way to make it smaller.
var freeing = []string{"purge", "undo", "chapter_delete", "task_delete", "persona_clear", "model_forget"}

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

// Do runs an action. A write is stored before it returns, once for each idempotency key.
// The error is the host's; an action that the engine refuses is an Outcome.
func (g *Graph) Do(action string, params []byte, idempotencyKey string) (Outcome, error) {
	s, unlock, err := g.open()
	if err != nil {
		return Outcome{}, err
	}
	defer unlock()

	named, _ := core.ActionNamed(action) // the engine refuses an unknown one
	write := ""
	if named.Writes {
		write = named.Name
	}
	var receipt *Receipt
	if write != "" {
		receipt = g.newReceipt(idempotencyKey, write, params)
	}
	if first, err := g.replay(receipt); first != nil || err != nil {
		return Outcome{Envelope: first, Revision: s.visibleRevision(), Replayed: true}, err
	}
	frees, work := slices.Contains(freeing, write), bytesPerRequestByte*len(params)
	if write != "" && !frees && s.exists() && weightOf(s)+work > g.Limits.MemoryBytes {
		return Outcome{}, g.noRoom(s, len(params))
	}
	if named.Name == "export" {
		work += copiesInExport * s.FileBytes
	} else if write == "purge" && bytes.Contains(params, []byte("hard")) {
		work += copiesInFold * s.FileBytes // it would copy the index too
	}

	engine, err := g.takeEngine(s, work)
	if err != nil {
		return Outcome{}, err
	}
	reply := engine.Do(core.Request{Action: action, Params: params, Now: g.Now(), Writer: g.Writer})
	switch {
	case reply.Code != "" || write == "" || !s.exists() && (frees || reply.Entry == nil):
	case reply.Entry != nil:
		return g.store(s, engine, reply, receipt.answered(reply.Envelope), frees)
	case receipt != nil: // a write that changed nothing now might if it ran again later
		err = g.commit(&s, Change{Receipt: receipt.answered(reply.Envelope)})
	}
	g.Keeper.engines.keep(s, engine)
	return Outcome{Envelope: reply.Envelope, Code: reply.Code, Revision: s.visibleRevision(), Writer: reply.Writer}, err
}

// store makes the engine's last write durable, or takes it back.
func (g *Graph) store(s state, engine *core.Engine, reply core.Reply, receipt *Receipt, frees bool) (Outcome, error) {
	before, change, whole := s, Change{Log: reply.Entry}, true
	grown := s.GrownBytes + len(reply.Entry)
	mayBeFull := !frees && s.FileBytes+fileBytesPerLogByte*grown > g.Limits.GraphBytes
	if reply.Rewrite || !s.exists() || mayBeFull || grown > max(s.FileBytes/4, minFoldBytes) {
		reply.Entry, change.Log = nil, nil // not needed, and perhaps as large as the file
		g.makeRoomBeside(engine, s, copiesInFold*(s.FileBytes+grown))
		change, whole = g.fold(engine)
	}
	change.Receipt, change.Redact = receipt, reply.Erased
	if receipt != nil && change.Redact {
		receipt.Request = "" // a hash of what was purged would be a trace of it
	}

	var err error
	if size := change.File.Len(); !frees && size > max(g.Limits.GraphBytes, s.FileBytes) {
		err = g.tooLarge(size)
	} else {
		err = g.revise(&s, change, reply.Rewrite || !s.exists())
	}
	if err != nil {
		engine.Rollback()
		g.Keeper.engines.keep(before, engine)
		return Outcome{}, err
	}
	if change.Replace {
		engine.Folded()
	}
	if whole {
		g.Keeper.engines.keep(s, engine)
	}
	return Outcome{Envelope: reply.Envelope, Revision: s.Revision, Writer: reply.Writer, Step: reply.Step}, nil
}

// fold returns the change that replaces the file and the log. The undo history
// may hold whole earlier graphs, so its oldest steps go once it outgrows a
// quarter of the limit. It is then not whole, and the engine must be dropped.
func (g *Graph) fold(engine *core.Engine) (change Change, whole bool) {
	var file Pieces
	log := engine.Fold(file.add)
	header := bytes.IndexByte(log, '\n') + 1
	cut := header
	for len(log)-cut > g.Limits.GraphBytes/4 {
		cut += bytes.IndexByte(log[cut:], '\n') + 1
	}
	return Change{Replace: true, File: file, Log: slices.Delete(log, header, cut)}, cut == header
}

// noRoom explains a write that does not fit in memory beside its graph, even with every other engine dropped.
func (g *Graph) noRoom(s state, requestBytes int) error {
	if s.FileBytes > g.Limits.GraphBytes {
		return g.tooLarge(s.FileBytes)
	}
	return fault.Unavailable.Errorf("there is not enough memory to add %s to a graph of %s; send less at a time",
		megabytes(requestBytes), megabytes(s.FileBytes))
}

func (g *Graph) tooLarge(size int) error {
	return fault.TooLarge.Errorf("the graph would be %s, and this deployment's limit is %s; purge some of it, or start another graph",
		megabytes(size), megabytes(g.Limits.GraphBytes))
}

func megabytes(n int) string { return fmt.Sprintf("%.2f MB", float64(n)/(1<<20)) }
