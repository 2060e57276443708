package keeper

import (
	"runtime"
	"runtime/debug"
	"slices"

	"mnemograph/core"
	"mnemograph/core/fault"
)

// Estimates of memory, from measuring the WASM build.
const (
	bytesPerEngine      = 256 << 10
	bytesPerStoredByte  = 7 // for facts or a novel, with the search index; messages take 5
	bytesPerRequestByte = 6
	copiesInFold        = 2 // of the file
	copiesInExport      = 3
	bytesPerBatch       = 24 << 20 // of a purge of archived messages
	// collectAbove is how much must be about to be used for a collection first to be worth its time.
	collectAbove = 16 << 20
)

// loaded is an engine that stands at one revision of its graph.
type loaded struct {
	*core.Engine
	key, revision string
	weight        int
}

// engines holds the idle engines, the least recently used first.
type engines []loaded

func weightOf(s state) int {
	return bytesPerEngine + bytesPerStoredByte*(s.FileBytes+s.GrownBytes) + 2*s.HistoryBytes
}

// take removes the graph's engine, and returns it if it is current. So a call that fails half way leaves none behind.
func (all *engines) take(s state) *core.Engine {
	i := slices.IndexFunc(*all, func(l loaded) bool { return l.key == s.Key })
	if i < 0 {
		return nil
	}
	found := (*all)[i]
	if *all = slices.Delete(*all, i, i+1); found.revision != s.Revision {
		return nil
	}
	return found.Engine
}

func (all *engines) keep(s state, engine *core.Engine) {
	if s.exists() {
		*all = append(*all, loaded{engine, s.Key, s.Revision, weightOf(s) + s.Vectors.weight()})
	}
}

// shrink drops engines until they weigh no more than room.
func (all *engines) shrink(room int) {
	for i, l := range slices.Backward(*all) {
		if room -= l.weight; room < 0 {
			*all = slices.Delete(*all, 0, i+1)
			return
		}
	}
}

// makeRoom prepares for work that is about to use so much memory.
// WASM memory never shrinks, so what is free must be found before the heap grows.
func (g *Graph) makeRoom(work int) {
	g.Keeper.engines.shrink(g.Limits.MemoryBytes - g.Keeper.paused - work)
	if work > collectAbove {
		runtime.GC()
	}
}

// makeRoomBeside is makeRoom for work on an engine that is loaded, which may have to give up its index.
func (g *Graph) makeRoomBeside(engine *core.Engine, s state, work int) {
	room := g.Limits.MemoryBytes - g.Keeper.paused - weightOf(s) - s.Vectors.weight() - work
	g.Keeper.engines.shrink(room)
	if work > collectAbove {
		if room < 0 {
			engine.DropIndex()
		}
		runtime.GC()
	}
}

// takeEngine returns the graph's engine, with room beside it for so many bytes of work.
func (g *Graph) takeEngine(s state, work int) (*core.Engine, error) {
	if engine := g.Keeper.engines.take(s); engine != nil {
		g.makeRoomBeside(engine, s, work)
		return engine, nil
	}
	g.makeRoom(weightOf(s) + s.Vectors.weight() + work)
	file, err := g.Storage.File()
	if err != nil {
		return nil, storageFault(err)
	}
	log, err := g.Storage.Log()
	if err != nil {
		return nil, storageFault(err)
	}
	engine, opened, err := g.load(file, log)
	if err == nil && (len(file) != s.FileBytes || opened.LogBytes != s.HistoryBytes+s.GrownBytes) {
		return nil, fault.Corrupt.New("partly_missing", "part of the stored graph is missing; PUT a backup over it")
	}
	return engine, err
}

// These leave room in an isolate's 128 MB for the copies that reading makes. Prose of maxText makes a file over the limit.
const maxUnpacked, maxText = 16 << 20, 8 << 20

// load opens an engine without pausing to collect, since nearly all that opening allocates stays in use.
func (g *Graph) load(file, log []byte) (*core.Engine, core.Opened, error) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	engine, opened, err := core.Open(file, log, g.Now())
	if err == nil {
		engine.LimitInput(maxUnpacked, min(maxText, g.Limits.GraphBytes))
	}
	return engine, opened, err
}
