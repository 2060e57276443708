package core

import (
	"slices"
	"time"

	"mnemograph/core/fault"
	"mnemograph/core/internal/graphfile"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/store/history"
	"mnemograph/core/internal/story"
)

// Opened tells the host what Open made of the log.
type Opened struct {
	// LogBytes is how much of the log is good. The host cuts off the rest before
	// it appends. At 0, the next write starts a new log.
	LogBytes int
	// SetAside counts the writes in the log that do not fit the file. If there are any, the host keeps the log under
	// another name. If some writes did fit, it keeps a copy there instead, and then folds.
	SetAside int
	// Unfolded counts the writes that the log holds and the file lacks.
	Unfolded int
}

// Open loads a file, or a new graph if file is empty, and the log that extends
// it. The engine keeps both slices, which must not change afterwards.
func Open(file, log []byte, now Clock) (*Engine, Opened, error) {
	e := &Engine{}
	var entries []format.Entry
	var used int
	var damage error
	readLog := func(f *graphfile.File) {
		e.workspace.Graph = f.Graph
		entries, used, damage = format.ReadLog(log, f.Graph)
		if damage == nil && len(entries) > 0 && f.Converted && entries[0].File == f.Origin {
			e.carryOver(f, entries[1:])
		}
	}
	f, err := openFile(file, now, readLog)
	if err != nil {
		return nil, Opened{}, err
	}
	e.workspace.Library, e.fileHash, e.converted = f.Library, f.Hash, f.Converted || f.Older
	if f.Absorbed { // an undo could take away what the edit builds on
		e.history = history.History{}
	}
	if damage == nil && len(entries) > 0 && entries[0].File == f.Hash {
		e.converted = e.converted || entries[0].Version < format.Version
		if e.replay(entries); e.unfolded > 0 {
			damage = f.Graph.Verify()
		}
	} else {
		used = 0
	}
	if damage != nil {
		return nil, Opened{}, damagedLog(damage)
	}
	writes := len(list.Filter(entries, format.Entry.IsWrite))
	return e, Opened{LogBytes: used, SetAside: writes - e.unfolded, Unfolded: e.unfolded}, nil
}

func openFile(file []byte, now Clock, meanwhile func(*graphfile.File)) (*graphfile.File, error) {
	if len(file) > 0 {
		return graphfile.DecodeWith(file, meanwhile)
	}
	g := graph.New()
	g.SetMeta(graph.Meta{Created: now.Time().Format(time.DateOnly)})
	g.Commit()
	hash, _ := format.Hash(nil)
	f := &graphfile.File{File: &format.File{Graph: g, Hash: hash}, Library: story.NewLibrary(g)}
	meanwhile(f)
	return f, nil
}

// carryOver replays a log onto its own file after an editor, a formatter or a script has saved that.
// A write whose records were edited there too is left out, since the edit came later.
func (e *Engine) carryOver(f *graphfile.File, entries []format.Entry) {
	if graphfile.Encode(f.Graph, f.Library, func([]byte) {}) == f.Origin { // only its spelling changed
		e.replay(entries)
		return
	}
	writes := list.Filter(entries, format.Entry.IsWrite)
	for _, wary := range []bool{false, true} { // checking the graph after each write is slow, and seldom needed
		var made [][]graph.Change
		for _, write := range writes {
			if changes, applied := write.Reapply(f.Graph, wary); applied {
				made = append(made, changes)
			}
		}
		if f.Graph.Verify() == nil {
			e.unfolded = len(made)
			return
		}
		f.Graph.Revert(slices.Concat(made...))
	}
}

func damagedLog(err error) error {
	return fault.Corrupt.New("unreadable_log", "the graph's log cannot be read: {cause}. It was left untouched; "+
		"move it away to open the file as it was last saved", err)
}
