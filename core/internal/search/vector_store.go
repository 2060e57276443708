package search

// A host with little memory keeps the vectors in a store of numbered blobs. Only their directory is in memory,
// and a search fetches the few that it compares. A vector's blob is numbered by its text's hash, and the pages
// of the directory from -1 downwards.

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	sorting "mnemograph/core/internal/list"
)

// Blob is one thing in a store. One with no Bytes is to be removed.
type Blob struct {
	ID    int64
	Bytes []byte
}

// vectorStore is the part of Vectors that stands in for its pages.
type vectorStore struct {
	get     func(id int64) []byte
	fetched map[uint32][]int8
	// owners has, for each vector, the id of the message outside the index that it is for, or 0.
	// A text has one entry for each such message, and they share a blob.
	owners []uint32
	// What the host has yet to store.
	blobs      []Blob
	dirtyPages map[int]bool
}

// A page has the dimensions, then for each entry its hash, owner, scale and sketch.
const pageHead, entryHead = 2, 8 + 4 + 4

// blobOf keeps 52 bits, which a JavaScript number holds exactly.
func blobOf(hash uint64) int64 { return int64(hash & (1<<52 - 1)) }

func pageID(page int) int64 { return int64(-1 - page) }

// VectorsInStore reads the directory of a store. get returns nil for a blob that is not there.
func VectorsInStore(get func(id int64) []byte) *Vectors {
	v, order := &Vectors{vectorStore: &vectorStore{}}, binary.LittleEndian
	v.Reach(get)
	for page := get(pageID(0)); len(page) > pageHead; page = get(pageID(v.Len() / pageVectors)) {
		v.dimensions = int(order.Uint16(page))
		for entry := range slices.Chunk(page[pageHead:], entryHead+8*v.sketchWords()) {
			v.enter(order.Uint64(entry), math.Float32frombits(order.Uint32(entry[12:])))
			v.owners = append(v.owners, order.Uint32(entry[8:]))
			for word := range slices.Chunk(entry[entryHead:], 8) {
				v.sketches = append(v.sketches, order.Uint64(word))
			}
		}
		if v.Len()%pageVectors != 0 {
			break
		}
	}
	return v
}

// Reach gives the vectors the way to their store for one call, and lets go of those that the last one fetched.
func (v *Vectors) Reach(get func(id int64) []byte) { v.get, v.fetched = get, map[uint32][]int8{} }

// fetch returns a vector from the store. One that is missing is near to nothing.
func (v *Vectors) fetch(number uint32) []int8 {
	if v.fetched[number] == nil {
		v.fetched[number] = make([]int8, v.dimensions)
		if stored := v.get(blobOf(v.hashes[number-1])); len(stored) == v.dimensions {
			signed(v.fetched[number], stored)
		}
	}
	return v.fetched[number]
}

// addToStore takes the vector that was entered last.
func (v *Vectors) addToStore(vector []int8) {
	v.fetched[uint32(v.Len())], v.owners = vector, append(v.owners, 0)
	v.blobs = append(v.blobs, Blob{blobOf(v.hashes[v.Len()-1]), appendUnsigned(nil, vector)})
	v.touch(v.Len() - 1)
}

func (s *vectorStore) touch(entry int) {
	if s.dirtyPages == nil {
		s.dirtyPages = map[int]bool{}
	}
	s.dirtyPages[entry/pageVectors] = true
}

// Own notes that a message outside the index has a text, and reports whether there is a vector for that.
func (v *Vectors) Own(message uint32, content string) bool {
	i := int(v.numbers.get(hashOf(content))) - 1
	switch {
	case i < 0:
		return false
	case v.owners[i] == 0:
		v.owners[i] = message
		v.touch(i)
	case v.owners[i] != message:
		v.sketchAll()
		v.copyEntry(v, i, message)
	}
	return true
}

func (v *Vectors) copyEntry(from *Vectors, i int, owner uint32) {
	words := from.sketchWords()
	v.enter(from.hashes[i], from.scales[i])
	v.owners, v.sketches = append(v.owners, owner), append(v.sketches, from.sketches[i*words:][:words]...)
	v.touch(v.Len() - 1)
}

// Disown forgets the messages outside the index that are gone. Their vectors go with the next pruning.
func (v *Vectors) Disown(gone func(message uint32) bool) {
	for i, owner := range v.owners {
		if owner != 0 && gone(owner) {
			v.owners[i] = 0
			v.touch(i)
		}
	}
}

// owned counts the messages outside the index that have a vector.
func (v *Vectors) owned() (n int) {
	for i := 0; v.vectorStore != nil && i < len(v.owners); i++ {
		if v.owners[i] != 0 {
			n++
		}
	}
	return n
}

// onlyInStore returns the vectors with these numbers, and those of messages outside the index.
func (v *Vectors) onlyInStore(numbers []uint32) *Vectors {
	v.sketchAll()
	kept := &Vectors{dimensions: v.dimensions, vectorStore: &vectorStore{blobs: v.blobs}}
	kept.Reach(v.get)
	for i, owner := range v.owners {
		if owner != 0 {
			kept.copyEntry(v, i, owner)
		}
	}
	for _, number := range numbers {
		if number != 0 && kept.numbers.get(v.hashes[number-1]) == 0 {
			kept.copyEntry(v, int(number-1), 0)
		}
	}
	for i, hash := range v.hashes {
		if kept.touch(i); kept.numbers.get(hash) == 0 {
			kept.blobs = append(kept.blobs, Blob{ID: blobOf(hash)})
		}
	}
	return kept
}

// Unstored returns, once, what the host has yet to store.
func (v *Vectors) Unstored() []Blob {
	v.sketchAll()
	blobs, order, words := v.blobs, binary.LittleEndian, v.sketchWords()
	for number := range v.dirtyPages {
		var page []byte
		if number*pageVectors < v.Len() {
			page = order.AppendUint16(page, uint16(v.dimensions))
		}
		for i := number * pageVectors; i < min((number+1)*pageVectors, v.Len()); i++ {
			page = order.AppendUint32(order.AppendUint64(page, v.hashes[i]), v.owners[i])
			page = order.AppendUint32(page, math.Float32bits(v.scales[i]))
			for _, word := range v.sketches[i*words:][:words] {
				page = order.AppendUint64(page, word)
			}
		}
		blobs = append(blobs, Blob{pageID(number), page})
	}
	v.blobs, v.dirtyPages = nil, nil
	clear(v.fetched)
	return blobs
}

// NearestOwners returns at most n of the messages outside the index that are nearest to a query, the nearest first.
// They are offered to admit a batch at a time, the likeliest first, and it returns those that the search may see.
func (v *Vectors) NearestOwners(query []float32, n int, admit func(messages []uint32) []uint32) []uint32 {
	const batch, mostOffered, enough = 400, 8000, 300
	if v.owned() == 0 || !v.Fits(len(query)) {
		return nil
	}
	v.sketchAll()
	p, words := v.probe(quantised(query), nil), v.sketchWords()
	sketch := v.appendSketch(nil, p.vector, p.scale)
	distances := make([]uint16, v.Len())
	for i, owner := range v.owners {
		if distances[i] = unseen; owner != 0 {
			distances[i] = differingSigns(sketch, v.sketches[i*words:])
		}
	}
	likely := closest(distances, mostOffered)
	sorting.SortStable(likely, func(a, b int) int { return cmp.Compare(distances[a], distances[b]) })
	var admitted []uint32
	cosines := map[uint32]float32{}
	for entries := range slices.Chunk(likely, batch) {
		seen := admit(sorting.Map(entries, func(i int) uint32 { return v.owners[i] }))
		for _, i := range entries {
			if owner := v.owners[i]; slices.Contains(seen, owner) {
				admitted, cosines[owner] = append(admitted, owner), v.cosine(p, uint32(i+1))
			}
		}
		if len(admitted) >= enough {
			break
		}
	}
	sorting.SortStable(admitted, func(a, b uint32) int { return cmp.Compare(cosines[b], cosines[a]) })
	return sorting.Head(admitted, n)
}
