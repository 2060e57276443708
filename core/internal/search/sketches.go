package search

// A sketch has the signs of a vector's difference from the centre, which is the mean of the background.
// Counting the signs that differ finds the likely neighbours at a small part of the cost of comparing vectors.

import (
	"math"
	"math/bits"
	"slices"

	"mnemograph/core/internal/lang"
)

// mostSigns is where a sketch ends. More would hardly pick better, and every vector's is read in every search.
const mostSigns = 384

// unseen is the distance of what a search must not pick.
const unseen = math.MaxUint16

func (v *Vectors) sketchWords() int { return (min(v.dimensions, mostSigns) + 63) / 64 }

// sketchAll sketches the vectors that are new.
func (v *Vectors) sketchAll() {
	if v.Len() == 0 {
		return
	}
	if v.centre == nil {
		v.centre = make([]float32, v.dimensions)
		background := v.numbersOf(lang.SearchBackground.All())
		for _, number := range background {
			v.addTo(v.centre, number, 1/float32(len(background)))
		}
	}
	for number := len(v.sketches)/v.sketchWords() + 1; number <= v.Len(); number++ {
		v.sketches = v.appendSketch(v.sketches, v.at(uint32(number)), v.scales[number-1])
	}
}

func (v *Vectors) appendSketch(sketches []uint64, vector []int8, scale float32) []uint64 {
	for start := 0; start < min(len(vector), mostSigns); start += 64 {
		var word uint64
		for i := start; i < min(start+64, len(vector)); i++ {
			if word <<= 1; float32(vector[i])*scale > v.centre[i] {
				word |= 1
			}
		}
		sketches = append(sketches, word)
	}
	return sketches
}

func differingSigns(a, b []uint64) uint16 {
	n := 0
	b = b[:len(a)]
	for i, word := range a {
		n += bits.OnesCount64(word ^ b[i])
	}
	return uint16(n)
}

// closest returns the places of the least distances, at most so many, the last first.
func closest(distances []uint16, room int) (places []int) {
	var counts [mostSigns + 1]int
	for _, distance := range distances {
		if distance != unseen {
			counts[distance]++
		}
	}
	farthest := 0
	for ; farthest < mostSigns && room > counts[farthest]; farthest++ {
		room -= counts[farthest]
	}
	for at, distance := range slices.Backward(distances) {
		if int(distance) == farthest && room > 0 {
			room--
		} else if int(distance) >= farthest {
			continue
		}
		places = append(places, at)
	}
	return places
}
