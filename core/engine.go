package core

import (
	"slices"
	"time"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/graphfile"
	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// undoDepth is how many writes can be undone.
const undoDepth = 50

// Clock is the host's time.
type Clock = action.Clock

// Engine is one open graph.
type Engine struct {
	workspace action.Workspace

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
	history   []format.Entry // of kind Past, oldest first
}

// Opened tells the host what Open made of the log.
type Opened struct {
	// LogBytes is how much of the log is good. The host cuts off the rest before
	// it appends. At 0, the next write starts a new log.
	LogBytes int
	// SetAside says that the log held writes for another file. The host keeps it under another name.
	SetAside bool
	// Unfolded counts the writes that the log holds and the file lacks.
	Unfolded int
	Warnings []string
}

// Open loads a file, or a new graph if file is empty, and the log that extends
// it. The engine keeps both slices, which must not change afterwards.
func Open(file, log []byte, now Clock) (*Engine, Opened, error) {
	e := &Engine{}
	if len(file) == 0 {
		e.workspace.Graph = graph.New()
		e.workspace.Graph.SetMeta(graph.Meta{Created: now.Time().Format(time.DateOnly)})
		e.workspace.Graph.Commit()
		e.workspace.Library = story.NewLibrary(e.workspace.Graph)
		e.fileHash, _ = format.Hash(nil)
	} else {
		f, err := graphfile.Decode(file)
		if err != nil {
			return nil, Opened{}, err
		}
		e.workspace.Graph, e.workspace.Library, e.fileHash, e.converted = f.Graph, f.Library, f.Hash, f.Converted
	}
	opened, err := e.openLog(log)
	if err != nil {
		return nil, opened, err
	}
	return e, opened, nil
}

func (e *Engine) openLog(log []byte) (opened Opened, err error) {
	entries, used, err := format.ReadLog(log, e.workspace.Graph)
	if err != nil {
		return opened, damagedLog(err)
	}
	if len(entries) == 0 {
		return opened, nil
	}
	if entries[0].File != e.fileHash {
		if slices.ContainsFunc(entries, func(entry format.Entry) bool { return entry.Kind != format.Header && entry.Kind != format.Past }) {
			opened.SetAside = true
			opened.Warnings = []string{"The file was replaced while its log still held writes, so they were not applied. The log was set aside, not deleted."}
		}
		return opened, nil
	}
	if e.replay(entries); e.unfolded > 0 {
		if err := e.workspace.Graph.Verify(); err != nil {
			return opened, damagedLog(err)
		}
	}
	return Opened{LogBytes: used, Unfolded: e.unfolded}, nil
}

func damagedLog(err error) error {
	return fault.Corrupt.Errorf("the graph's log cannot be read: %v. It was left untouched; move it away to open the file as it was last saved", err)
}

// CatchUp applies what another writer appended to the log, and returns how many
// bytes of it were whole lines. The engine keeps tail.
func (e *Engine) CatchUp(tail []byte) (used int, err error) {
	entries, used, err := format.ReadLog(tail, e.workspace.Graph)
	if err != nil {
		return 0, damagedLog(err)
	}
	if len(entries) > 0 && !e.logged && entries[0].File != e.fileHash {
		return 0, fault.Conflict.Errorf("the log extends another file; open the graph again")
	}
	e.rollback = nil
	e.replay(entries)
	return used, nil
}

func (e *Engine) replay(entries []format.Entry) {
	for _, entry := range entries {
		switch entry.Kind {
		case format.Header:
			e.logged = true
		case format.Past:
			e.remember(entry)
		default:
			e.workspace.Graph.Apply(entry.Changes...)
			entry.Changes = e.workspace.Graph.Commit()
			e.record(entry)
		}
	}
}

// record enters a committed write in the ledger.
func (l *ledger) record(entry format.Entry) {
	l.unfolded++
	if entry.Kind == format.Undo {
		l.history = l.history[:max(0, len(l.history)-1)]
		return
	}
	step := format.Entry{Kind: format.Past, Action: entry.Action, Changes: graph.Invert(entry.Changes)}
	if last := len(l.history) - 1; entry.Kind == format.More && last >= 0 {
		step.Action, step.Changes = l.history[last].Action, append(step.Changes, l.history[last].Changes...)
		l.history = l.history[:last]
	}
	l.remember(step)
}

func (l *ledger) remember(step format.Entry) {
	kept := l.history[max(0, len(l.history)+1-undoDepth):]
	l.history = append(slices.Clip(kept), step)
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
	for _, step := range e.history {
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

// DropIndex frees the search index, for a host that is short of memory. The next search builds it again.
func (e *Engine) DropIndex() {
	if e.workspace.Catalog != nil {
		e.workspace.Catalog.Reset()
	}
}
