package core

import (
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/graphfile"
	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/store/history"
)

// Clock is the host's time.
type Clock = action.Clock

// Engine is one open graph.
type Engine struct {
	workspace action.Workspace

	embedding
	ledger
	rollback func()
	folding  string // the hash of what Fold last gave
}

// ledger is how the graph in memory stands to the store. It is a value, so that a rollback can restore it.
type ledger struct {
	fileHash  string
	converted bool // no log may extend this file, so the next write replaces it
	logged    bool // the log has its header
	unfolded  int
	history   history.History
}

// CatchUp applies what another writer appended to the log, and returns how many
// bytes of it were whole lines. The engine keeps tail.
func (e *Engine) CatchUp(tail []byte) (used int, err error) {
	entries, used, err := format.ReadLog(tail, e.workspace.Graph)
	if err != nil {
		return 0, damagedLog(err)
	}
	if len(entries) > 0 && !e.logged && entries[0].File != e.fileHash {
		return 0, fault.Conflict.New("other_log", "the log extends another file; open the graph again")
	}
	e.rollback = nil
	e.replay(entries)
	return used, nil
}

func (e *Engine) replay(entries []format.Entry) {
	for _, entry := range entries {
		if entry.Kind == format.Header {
			e.logged = true
			continue
		}
		if entry.IsWrite() {
			e.workspace.Graph.Apply(entry.Changes...)
			entry.Changes = e.workspace.Graph.Commit()
		}
		e.record(entry)
	}
}

// record enters a committed write, or a step of the history, in the ledger.
func (e *Engine) record(entry format.Entry) {
	if entry.IsWrite() {
		e.unfolded++
	}
	e.history.Record(entry)
	if undone := e.history.Future; len(undone) > 0 {
		e.workspace.Graph.Spend(undone[len(undone)-1].Changes)
	}
}

// Rollback takes back the last Do, whose entry the host could not store.
func (e *Engine) Rollback() {
	if e.rollback != nil {
		e.rollback()
		e.rollback = nil
	}
}

// Fold hands the whole file to emit, which must not keep a piece, and returns the log that
// carries the undo history on from it. Nothing changes until the host has stored both and calls Folded.
func (e *Engine) Fold(emit func(piece []byte)) (log []byte) {
	e.folding = graphfile.Encode(e.workspace.Graph, e.workspace.Library, emit)
	log = format.Entry{Kind: format.Header, File: e.folding}.AppendTo(nil)
	for _, step := range e.history.Steps() {
		log = step.AppendTo(log)
	}
	return log
}

// Folded tells the engine that what Fold last gave is now the store.
func (e *Engine) Folded() {
	e.ledger, e.rollback = ledger{fileHash: e.folding, logged: true, history: e.history}, nil
}

// Unfolded counts the writes that the file lacks.
func (e *Engine) Unfolded() int { return e.unfolded }

// LimitInput is for a host with little memory. It lowers what the archives in one call may unpack to, and
// has ingest refuse, before reading it, text that would take the chapters and notes past so many bytes.
func (e *Engine) LimitInput(unpacked, text int) {
	e.workspace.MaxUnpacked, e.workspace.MaxText = unpacked, text
}

// DropIndex frees the search index, for a host that is short of memory. The next search builds it again.
func (e *Engine) DropIndex() {
	if e.workspace.Catalog != nil {
		e.workspace.Catalog.Reset()
	}
	if e.storeRevision != "" {
		e.workspace.Catalog.UseVectors(nil)
		e.embedding = embedding{}
	}
}
