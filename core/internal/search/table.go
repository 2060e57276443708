package search

import "math/bits"

// table maps 64-bit keys to non-zero values by open addressing. In WASM it is
// several times quicker than a Go map, and the collector never scans it.
type table struct {
	keys   []uint64
	values []uint32
	used   int
	shift  uint8
}

const (
	smallestTable = 16
	goldenRatio   = 0x9E3779B97F4A7C15 // spreads keys that differ only in their low bits
)

// get returns the value of key, or 0.
func (t *table) get(key uint64) uint32 {
	if t.used == 0 {
		return 0
	}
	return t.values[t.find(key)]
}

func (t *table) set(key uint64, value uint32) {
	t.reserve(1)
	i := t.find(key)
	if t.values[i] == 0 {
		t.used++
	}
	t.keys[i], t.values[i] = key, value
}

// find returns the place that holds key, or the free one where it belongs.
func (t *table) find(key uint64) int {
	i := int(key * goldenRatio >> t.shift)
	for t.values[i] != 0 && t.keys[i] != key {
		i = (i + 1) & (len(t.keys) - 1)
	}
	return i
}

// reserve makes room for n more keys, with a quarter of the places left free.
func (t *table) reserve(n int) {
	needed := (t.used + n) * 4 / 3
	if needed < len(t.keys) {
		return
	}
	old, size := *t, max(smallestTable, 1<<bits.Len(uint(needed)))
	t.keys, t.values = make([]uint64, size), make([]uint32, size)
	t.shift = uint8(bits.LeadingZeros64(uint64(size - 1)))
	for i, value := range old.values {
		if value != 0 {
			at := t.find(old.keys[i])
			t.keys[at], t.values[at] = old.keys[i], value
		}
	}
}
