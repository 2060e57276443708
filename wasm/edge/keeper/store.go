package keeper

import (
	"bytes"
	"fmt"
	"math"
	"slices"

	"mnemograph/core"
	"mnemograph/core/fault"
)

// store makes the engine's last write durable, or takes it back.
func (g *Graph) store(s *state, engine *core.Engine, reply core.Reply, c call) (err error) {
	before, change, whole := *s, Change{Log: reply.Entry}, true
	limit, grown := g.Limits.GraphBytes, s.GrownBytes+len(reply.Entry)
	if c.frees {
		if limit = g.Limits.FileCeiling(); s.FileBytes > limit { // the operator has lowered it since
			limit = math.MaxInt
		}
	}
	// A log cannot be replayed onto archived rows, so a write to those is folded at once.
	edited := len(reply.Archived.Rows) > 0
	if edited {
		s.edit(reply.Archived)
	}
	var blobs []core.Blob
	if reply.Erased {
		if blobs, err = g.eraseVectors(s, engine, reply.Archived.Rows); err != nil {
			return err
		}
	}
	mayBeFull := s.FileBytes+fileBytesPerLogByte*grown > limit
	if reply.Rewrite || edited || !s.exists() || mayBeFull || grown > max(s.FileBytes/4, minFoldBytes) {
		reply.Entry, change.Log = nil, nil // not needed, and perhaps as large as the file
		g.makeRoomBeside(engine, *s, copiesInFold*(s.FileBytes+grown))
		if edited {
			change, whole = g.fold(engine)
		} else if change, whole, err = g.foldWithin(s, engine, s.FileBytes+grown); err != nil {
			return err
		}
	}
	change.Rows, change.Blobs, change.Receipt = reply.Archived.Rows, blobs, c.receipt.answered(reply.Envelope)
	if change.Redact, change.Sweep = reply.Erased, reply.Erased; c.receipt != nil && reply.Erased {
		c.receipt.Request = "" // a hash of what was purged would be a trace of it
	}

	if size := change.File.Len(); size > max(limit, s.FileBytes) {
		err = g.tooLarge(size)
	} else {
		err = g.revise(s, change, reply.Rewrite || !s.exists())
	}
	if err != nil {
		if !edited && blobs == nil && s.Archive.Through == before.Archive.Through {
			engine.Rollback()
			g.Keeper.engines.keep(before, engine)
		}
		return err
	}
	if change.Replace {
		engine.Folded()
	}
	if whole {
		g.Keeper.engines.keep(*s, engine)
	}
	return nil
}

// foldWithin is fold, after archiving older messages if the file is crowded. estimate spares a fold that is sure to be.
func (g *Graph) foldWithin(s *state, engine *core.Engine, estimate int) (change Change, whole bool, err error) {
	if !g.crowded(*s, engine, estimate) {
		if change, whole = g.fold(engine); !g.crowded(*s, engine, change.File.Len()) {
			return change, whole, nil
		}
		change = Change{}
	}
	if err = g.sweep(*s); err == nil {
		err = g.shed(s, engine)
	}
	if err == nil {
		change, _ = g.fold(engine)
	}
	return change, false, err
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
	return fault.Unavailable.New("no_room",
		"there is not enough memory to add {request} to a graph of {graph}; send less at a time",
		megabytes(requestBytes), megabytes(s.FileBytes))
}

func (g *Graph) tooLarge(size int) error {
	return fault.TooLarge.New("graph_full",
		"the graph would be {size}, and this deployment's limit is {limit}; purge some of it, or start another graph",
		megabytes(size), megabytes(g.Limits.GraphBytes))
}

func megabytes(n int) string { return fmt.Sprintf("%.2f MB", float64(n)/(1<<20)) }
