package align

import (
	"iter"
	"slices"
)

// A shingle is a run of this many bytes, spaces aside: four Chinese characters
// or a few words. Unrelated chapters of one book share a few in a hundred.
const shingleBytes = 12

// sketchSize is about how many shingles stand for a long text.
const sketchSize = 256

// Sketch is the hashes of a text's shingles, those above a bound left out.
// Every text keeps the same ones, so two sketches can be compared.
type Sketch struct {
	hashes []uint32 // sorted, distinct
	bound  uint32
}

// SketchOf reads a text. A caller that matches many times keeps the result.
func SketchOf(text string) *Sketch {
	const multiplier, mix = 16777619, 2654435761
	s := &Sketch{bound: uint32((1<<32 - 1) / max(1, len(text)/sketchSize))}
	var window [shingleBytes]byte
	var hash, leaving uint32 = 0, 1
	for range shingleBytes {
		leaving *= multiplier
	}
	at := 0
	for i := range len(text) {
		c := lower(text[i])
		if c <= ' ' {
			continue
		}
		hash, window[at] = hash*multiplier+uint32(c)-uint32(window[at])*leaving, c
		if at++; at == shingleBytes {
			at = 0
		}
		if mixed := hash * mix; mixed <= s.bound {
			s.hashes = append(s.hashes, mixed)
		}
	}
	slices.Sort(s.hashes)
	s.hashes = slices.Clone(slices.Compact(s.hashes))
	return s
}

func lower(c byte) byte {
	if c >= 'A' && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

// size counts the hashes that a sketch with that bound would have kept.
func (s *Sketch) size(bound uint32) int {
	n, found := slices.BinarySearch(s.hashes, bound)
	if found {
		n++
	}
	return n
}

// index finds the sketches that share shingles with a text without comparing it with each.
type index struct {
	sketches []*Sketch
	holders  map[uint32][]int
	endings  [1 << 10]uint64 // a bit for the last two bytes of each hash, to pass over the rest quickly
	shared   []int           // scratch, for each sketch
}

// commonShingle is how many chapters may share a shingle before it is a formula that tells nothing.
const commonShingle = 32

func indexOf(sketches []*Sketch) *index {
	x := &index{sketches: sketches, holders: map[uint32][]int{}, shared: make([]int, len(sketches))}
	for i, s := range sketches {
		for _, hash := range s.hashes {
			x.holders[hash] = append(x.holders[hash], i)
			x.endings[uint16(hash)/64] |= 1 << (hash % 64)
		}
	}
	return x
}

// overlap is how much an incoming text and a stored one have in common.
type overlap struct {
	inherited float64 // the share of the incoming text that the stored one has
	kept      float64 // the share of the stored text that the incoming one has
	sample    int     // how many shingles of the stored text were compared
}

func overlapOf(in, stored string) overlap {
	for _, shared := range indexOf([]*Sketch{SketchOf(in)}).compare(SketchOf(stored)) {
		return shared
	}
	return overlap{}
}

// likeness is from 0 to 1. A text that holds the stored one is that chapter extended, if the sample is large enough
// to tell.
func (o overlap) likeness() float64 {
	const extendedWeight, fairSample = 0.8, 40
	if o.kept == 0 {
		return 0
	}
	likeness := 2 * o.kept * o.inherited / (o.kept + o.inherited)
	if o.sample >= fairSample {
		likeness = max(likeness, extendedWeight*o.kept)
	}
	return likeness
}

// compare returns what each of the sketches shares with a stored text, if that is anything.
func (x *index) compare(stored *Sketch) iter.Seq2[int, overlap] {
	return func(yield func(int, overlap) bool) {
		var sharers []int
		for _, hash := range stored.hashes {
			if at := uint16(hash); x.endings[at/64]&(1<<(at%64)) == 0 {
				continue
			}
			holders := x.holders[hash]
			if len(holders) > commonShingle {
				continue
			}
			for _, i := range holders {
				if x.shared[i]++; x.shared[i] == 1 {
					sharers = append(sharers, i)
				}
			}
		}
		defer clear(x.shared)
		slices.Sort(sharers)
		for _, i := range sharers {
			in, both := x.sketches[i], float64(x.shared[i])
			sample := stored.size(in.bound)
			if !yield(i, overlap{both / float64(in.size(stored.bound)), both / float64(sample), sample}) {
				return
			}
		}
	}
}
