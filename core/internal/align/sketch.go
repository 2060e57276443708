package align

import (
	"cmp"
	"iter"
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
		c := text[i]
		if c <= ' ' {
			continue
		}
		if c >= 'A' && c <= 'Z' {
			c += 'a' - 'A'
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

// compare yields each sketch that shares anything with text, and how alike they are.
func (x index) compare(text string) iter.Seq2[int, float64] {
	// One text lying inside the other is an extended or a trimmed chapter, if the sample is large enough to tell.
	const containedWeight, fairSample = 0.8, 40
	s, shared := sketchOf(text), map[int]int{}
	var order []int
	for _, hash := range s.hashes {
		if holders := x.holders[hash]; len(holders) <= commonShingle {
			for _, i := range holders {
				if shared[i]++; shared[i] == 1 {
					order = append(order, i)
				}
			}
		}
	}
	slices.SortFunc(order, cmp.Compare)
	return func(yield func(int, float64) bool) {
		for _, i := range order {
			other := x.sketches[i]
			a, b, both := float64(s.size(other.bound)), float64(other.size(s.bound)), float64(shared[i])
			likeness := 2 * both / (a + b)
			if min(a, b) >= fairSample {
				likeness = max(likeness, containedWeight*both/min(a, b))
			}
			if !yield(i, likeness) {
				return
			}
		}
	}
}
