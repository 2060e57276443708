package search

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"
)

// Vectors holds what one model made of some texts, at a byte for each dimension. It knows a
// text only by its hash, so a vector outlives ids, undo and the index.
type Vectors struct {
	model        uint64
	dimensions   int
	numbers      table // from a hash to its vector's number, counted from 1
	hashes       []uint64
	pages        [][]int8 // of pageVectors each, so that growing copies nothing
	scales       []float32
	sketches     []uint64
	centre       []float32
	*vectorStore // nil where they are in pages
}

const pageVectors = 256

// NewVectors returns an empty set for the model with that name.
func NewVectors(model string) *Vectors { return &Vectors{model: hashOf(model)} }

func hashOf(s string) uint64 { return uint64(stemTerm(s)) }

// Len counts the vectors.
func (v *Vectors) Len() int { return len(v.hashes) }

// Fits reports whether a vector of that length can be compared with these.
func (v *Vectors) Fits(dimensions int) bool {
	return dimensions > 0 && dimensions <= math.MaxUint16 && (v.dimensions == 0 || v.dimensions == dimensions)
}

// Add keeps a text's vector, which must fit.
func (v *Vectors) Add(content string, vector []float32) { v.put(hashOf(content), quantised(vector)) }

func (v *Vectors) put(hash uint64, vector []int8) {
	if v.numbers.get(hash) != 0 {
		return
	}
	v.dimensions = len(vector)
	if v.enter(hash, scaleOf(vector)); v.vectorStore != nil {
		v.addToStore(vector)
		return
	}
	if v.Len()%pageVectors == 1 {
		v.pages = append(v.pages, make([]int8, 0, pageVectors*len(vector)))
	}
	page := &v.pages[len(v.pages)-1]
	*page = append(*page, vector...)
}

func (v *Vectors) enter(hash uint64, scale float32) {
	v.hashes, v.scales = append(v.hashes, hash), append(v.scales, scale)
	v.numbers.set(hash, uint32(v.Len()))
}

// only returns the vectors with these numbers.
func (v *Vectors) only(numbers []uint32) *Vectors {
	if v.vectorStore != nil {
		return v.onlyInStore(numbers)
	}
	kept := &Vectors{model: v.model}
	for _, number := range numbers {
		if number != 0 {
			kept.put(v.hashes[number-1], v.at(number))
		}
	}
	return kept
}

func (v *Vectors) at(number uint32) []int8 {
	if v.vectorStore != nil {
		return v.fetch(number)
	}
	i := int(number - 1)
	return v.pages[i/pageVectors][i%pageVectors*v.dimensions:][:v.dimensions]
}

// addTo adds a vector of that length to a sum. Number 0 adds nothing.
func (v *Vectors) addTo(sum []float32, number uint32, length float32) {
	if number == 0 || length == 0 {
		return
	}
	scale, vector := length*v.scales[number-1], v.at(number)
	sum = sum[:len(vector)]
	for i, x := range vector {
		sum[i] += scale * float32(x)
	}
}

func quantised(vector []float32) []int8 {
	var largest float32 = math.SmallestNonzeroFloat32
	for _, x := range vector {
		largest = max(largest, x, -x)
	}
	bytes := make([]int8, len(vector))
	for i, x := range vector {
		bytes[i] = int8(math.Round(float64(x / largest * math.MaxInt8)))
	}
	return bytes
}

// scaleOf returns what gives a vector the length 1.
func scaleOf(vector []int8) float32 {
	return float32(1 / math.Sqrt(float64(max(1, dot(vector, vector)))))
}

func dot(a, b []int8) (sum int64) {
	b = b[:len(a)]
	for i, x := range a {
		sum += int64(x) * int64(b[i])
	}
	return sum
}

// probe is a vector to compare others with.
type probe struct {
	vector []int8
	scale  float32
	// unrelated is its cosine with a text that has nothing to do with it.
	unrelated float32
}

// probe measures a vector against the background, whose vectors have those numbers.
func (v *Vectors) probe(vector []int8, background []uint32) probe {
	p := probe{vector: vector, scale: scaleOf(vector)}
	for _, number := range background {
		p.unrelated += v.cosine(p, number) / float32(len(background))
	}
	return p
}

func (v *Vectors) cosine(p probe, number uint32) float32 {
	return float32(dot(p.vector, v.at(number))) * p.scale * v.scales[number-1]
}

// nearness is 0 for an unrelated text and 1 for the same, whatever the model.
func (v *Vectors) nearness(p probe, number uint32) float32 {
	const leastRange = 0.01 // a model that puts all texts together finds nothing
	if number == 0 || p.unrelated > 1-leastRange {
		return 0
	}
	return min(1, max(0, (v.cosine(p, number)-p.unrelated)/(1-p.unrelated)))
}

func appendUnsigned(out []byte, vector []int8) []byte {
	for _, x := range vector {
		out = append(out, byte(x))
	}
	return out
}

func signed(vector []int8, stored []byte) {
	for i, b := range stored {
		vector[i] = int8(b)
	}
}

// The cache is a run of frames, so that new vectors can be appended to it. A frame has a CRC-32 of the
// rest, the model's hash, the dimensions and a count, then for each vector its text's hash and its bytes.
const frameHead, hashSize = 4 + 8 + 2 + 4, 8

// AppendTo adds to a cache the vectors that came after the first so many.
func (v *Vectors) AppendTo(cache []byte, after int) []byte {
	order := binary.LittleEndian
	for start := after; start < v.Len(); start += pageVectors {
		count, frame := min(pageVectors, v.Len()-start), len(cache)
		cache = order.AppendUint64(order.AppendUint32(cache, 0), v.model)
		cache = order.AppendUint32(order.AppendUint16(cache, uint16(v.dimensions)), uint32(count))
		for i := start; i < start+count; i++ {
			cache = appendUnsigned(order.AppendUint64(cache, v.hashes[i]), v.at(uint32(i+1)))
		}
		order.PutUint32(cache[frame:], crc32.ChecksumIEEE(cache[frame+4:]))
	}
	return cache
}

// Load takes this model's vectors from a cache. It reports false if that also holds another model's, or is damaged.
func (v *Vectors) Load(cache []byte) (clean bool) {
	order := binary.LittleEndian
	for clean = true; len(cache) >= frameHead; {
		dimensions, count := int(order.Uint16(cache[12:])), int(order.Uint32(cache[14:]))
		size := frameHead + count*(hashSize+dimensions)
		if size > len(cache) || crc32.ChecksumIEEE(cache[4:size]) != order.Uint32(cache) {
			return false
		}
		if order.Uint64(cache[4:]) != v.model || !v.Fits(dimensions) {
			clean, cache = false, cache[size:]
			continue
		}
		vector := make([]int8, dimensions)
		for record := range slices.Chunk(cache[frameHead:size], hashSize+dimensions) {
			signed(vector, record[hashSize:])
			v.put(order.Uint64(record), vector)
		}
		cache = cache[size:]
	}
	return clean && len(cache) == 0
}
