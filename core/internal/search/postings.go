package search

import (
	"encoding/binary"
	"math"
)

// A posting says that a term occurs in a document. It holds the document's slot
// above these details.
type posting uint32

const (
	mostRepeats posting = 3 // further repeats would hardly change a score
	wholeWord   posting = 4 // it stands at least once as a word of its own
	stated      posting = 8 // it stands at least once outside a question
	details             = mostRepeats | wholeWord | stated
	slotShift           = 4
)

func (p posting) slot() slot { return slot(p >> slotShift) }

// postings holds, for each term, its documents in slot order.
//
// A list is a chain of blocks cut from shared pages, so it grows without being
// copied. A block holds varints, each a posting with its slot relative to the
// one before, then zeros, then the address of the next block.
type postings struct {
	terms table // from a term to its place in lists, plus one
	lists []list
	pages [][]byte
	free  uint32 // the address of the first byte not yet in a block
}

type list struct {
	head, newest uint32 // the addresses of the first block and the last posting
	last         slot
	room         uint8 // bytes from newest to the end of its block
	width        uint8 // bytes of the last posting
	level        uint8 // picks the last block's size
}

// Most terms occur once or twice, so blocks start small.
var blockSizes = [...]uint32{6, 12, 28, 60, 124, 252}

const (
	linkSize = 4
	pageBits = 15
	pageSize = 1 << pageBits
)

func (p *postings) at(address uint32) []byte {
	return p.pages[address>>pageBits][address&(pageSize-1):]
}

func (p *postings) newBlock(level uint8) uint32 {
	size := blockSizes[level] + linkSize
	if end := uint32(len(p.pages)) << pageBits; p.free+size > end {
		p.pages = append(p.pages, make([]byte, pageSize))
		p.free = max(end, 1) // address 0 ends a chain
	}
	p.free += size
	return p.free - size
}

func nextLevel(level uint8) uint8 { return min(level+1, uint8(len(blockSizes)-1)) }

// listOf returns the number of a term's list, which it starts if need be.
func (p *postings) listOf(t term) uint32 {
	number := p.terms.get(uint64(t))
	if number == 0 {
		block := p.newBlock(0)
		p.lists = append(p.lists, list{head: block, newest: block, room: uint8(blockSizes[0])})
		number = uint32(len(p.lists))
		p.terms.set(uint64(t), number)
	}
	return number
}

// add records an occurrence in a slot, which is the list's last or a later one.
func (p *postings) add(number uint32, s slot, flags posting) {
	l := &p.lists[number-1]
	if l.last == s {
		first := &p.at(l.newest)[0]
		*first |= byte(flags &^ mostRepeats)
		if posting(*first)&mostRepeats < mostRepeats {
			*first++
		}
		return
	}
	var encoded [binary.MaxVarintLen32]byte
	width := uint8(binary.PutUvarint(encoded[:], uint64(s-l.last)<<slotShift|uint64(flags)))
	l.newest, l.room = l.newest+uint32(l.width), l.room-l.width
	if width > l.room {
		l.level = nextLevel(l.level)
		block := p.newBlock(l.level)
		binary.LittleEndian.PutUint32(p.at(l.newest+uint32(l.room)), block)
		l.newest, l.room = block, uint8(blockSizes[l.level])
	}
	for i, into := uint8(0), p.at(l.newest); i < width; i++ {
		into[i] = encoded[i]
	}
	l.last, l.width = s, width
}

// read appends the postings of a term to found, and stops early at the end of a
// block once it has enough.
func (p *postings) read(found []posting, t term, enough int) []posting {
	number := p.terms.get(uint64(t))
	if number == 0 {
		return found
	}
	var current posting
	address := p.lists[number-1].head
	for level := uint8(0); address != 0 && len(found) < enough; level = nextLevel(level) {
		block, size := p.at(address), blockSizes[level]
		for i := uint32(0); i < size && block[i] != 0; i++ {
			step := posting(block[i] & 0x7F)
			for shift := 7; block[i] >= 0x80; shift += 7 {
				i++
				step |= posting(block[i]&0x7F) << shift
			}
			current = current&^details + step
			found = append(found, current)
		}
		address = binary.LittleEndian.Uint32(block[size:])
	}
	return found
}

// termsInOrder returns the term of each list.
func (p *postings) termsInOrder() []term {
	terms := make([]term, len(p.lists))
	for i, number := range p.terms.values {
		if number != 0 {
			terms[number-1] = term(p.terms.keys[i])
		}
	}
	return terms
}

// renumbered returns the postings with each slot changed to moved[slot], and
// without those that move to none.
func (p *postings) renumbered(moved []slot) postings {
	// In the table's own order, the keys would pile up at one end of the new table while it is small.
	terms := p.termsInOrder()
	var kept postings
	var found []posting
	for _, t := range terms {
		found = p.read(found[:0], t, math.MaxInt)
		for _, old := range found {
			if s := moved[old.slot()]; s != none {
				kept.add(kept.listOf(t), s, old&details)
			}
		}
	}
	return kept
}
