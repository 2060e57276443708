// Package heap sets the garbage collector for WebAssembly, whose memory never
// shrinks: whatever the heap reaches once, the host pays for from then on.
package heap

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// How far the heap may outgrow what is live. Go's own figure is 100.
const (
	fillingPercent = 200
	usualPercent   = 50
	tightPercent   = 20
)

// Tune sets the usual pace, and is called at the start.
func Tune() { debug.SetGCPercent(usualPercent) }

// Loosen gives a small heap room for garbage, until Tune is called. It is for reading chapters, which would
// otherwise spend a fifth of its time collecting. The room is set by what is live, so call it again as that grows.
func Loosen() {
	const room, smallestHeap = 24 << 20, 4 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(usualPercent, int(100*room/max(live[0].Value.Uint64(), smallestHeap))))
}

// Fill collects seldom, until Tune is called. It is for work that keeps nearly all that it allocates.
func Fill() { debug.SetGCPercent(fillingPercent) }

// Tighten keeps garbage small until relax is called. It is for work that holds
// a whole file in memory, which is when the heap peaks. A small heap is left alone.
func Tighten() (relax func()) {
	const large = 24 << 20
	var stats runtime.MemStats
	if runtime.ReadMemStats(&stats); stats.HeapAlloc < large {
		return func() {}
	}
	runtime.GC()
	debug.SetGCPercent(tightPercent)
	return Tune
}
