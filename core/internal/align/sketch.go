package align

import (
	"iter"
	"maps"
	"slices"
)

// A shingle is a run of this many bytes, spaces aside: four Chinese characters
// or a few words. Unrelated chapters of one book share a few in a hundred.
const shingleBytes = 12

// sketchSize is about how many shingles stand for a long text.
const sketchSize = 256

// sketch is the hashes of a text's shingles, those above a bound left out.
// Every text keeps the same ones, so two sketches can be compared.
type sketch struct {
	hashes []uint32 // sorted, distinct
	bound  uint32
}

func sketchOf(text string) sketch {
	const multiplier, mix = 16777619, 2654435761
	s := sketch{bound: uint32((1<<32 - 1) / max(1, len(text)/sketchSize))}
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
	s.hashes = slices.Compact(s.hashes)
	return s
}

// size counts the hashes that a sketch with that bound would have kept.
func (s sketch) size(bound uint32) int {
	n, found := slices.BinarySearch(s.hashes, bound)
	if found {
		n++
	}
	return n
}

// index finds the sketches that share shingles with a text without comparing it with each.
type index struct {
	sketches []sketch
	holders  map[uint32][]int
}

// commonShingle is how many chapters may share a shingle before it is a formula that tells nothing.
const commonShingle = 32

func indexOf(sketches []sketch) index {
	x := index{sketches, map[uint32][]int{}}
	for i, s := range sketches {
		for _, hash := range s.hashes {
			x.holders[hash] = append(x.holders[hash], i)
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
	for _, shared := range indexOf([]sketch{sketchOf(in)}).compare(stored) {
		return shared
	}
	return overlap{}
}

// likeness is from 0 to 1. A text that holds the stored one is that chapter extended, if the sample is large enough to tell.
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

// compare yields each sketch that shares anything with a stored text.
func (x index) compare(stored string) iter.Seq2[int, overlap] {
	s, shared := sketchOf(stored), map[int]int{}
	for _, hash := range s.hashes {
		if holders := x.holders[hash]; len(holders) <= commonShingle {
			for _, i := range holders {
				shared[i]++
			}
		}
	}
	return func(yield func(int, overlap) bool) {
		for _, i := range slices.Sorted(maps.Keys(shared)) {
			in, both := x.sketches[i], float64(shared[i])
			sample := s.size(in.bound)
			if !yield(i, overlap{both / float64(in.size(s.bound)), both / float64(sample), sample}) {
				return
			}
		}
	}
}
