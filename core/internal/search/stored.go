package search

// Indexing is most of what a first search costs, so a host may keep the postings. What it gives back is trusted for
// no message: each lies dormant until Put brings the same id with the same wording, and any other is indexed afresh.

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// Unstored counts the messages that were indexed from their text, and not taken from a stored index.
func (x *Index) Unstored() int { return x.unstored }

// Store returns the index for Restored. release names the program, since another may read words differently.
func (x *Index) Store(release string) []byte {
	if x.removed > 0 {
		x.Compact()
	}
	x.unstored = 0
	body := x.appendTo(binary.LittleEndian.AppendUint64(nil, stampOf(release)))
	return binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

// stampOf also changes with the layout and with how a sample is read, for builds between releases.
func stampOf(release string) uint64 {
	const sample = "You wasn't buying 2 cafés in May? I mailed a@b.example, 555 0101. 她在東京でカタカナのＡＢＣを見た。한국어"
	x := New()
	x.Put(Document{Key: Key{Message, 1}, Text: sample, Speaker: "Ada", Role: User})
	return fingerprint(release, uint64(crc32.ChecksumIEEE(x.appendTo(nil))))
}

func (x *Index) appendTo(out []byte) []byte {
	order, p := binary.LittleEndian, &x.postings
	for _, n := range [...]int{len(x.cells) - 1, len(p.lists), len(p.pages), int(p.free)} {
		out = order.AppendUint32(out, uint32(n))
	}
	for s := 1; s < len(x.cells); s++ {
		out = order.AppendUint32(order.AppendUint64(out, uint64(x.entries[s].id)), x.entries[s].wording)
		out = append(order.AppendUint16(out, x.cells[s].length), byte(x.cells[s].traits))
	}
	for i, t := range p.termsInOrder() {
		l := p.lists[i]
		out = order.AppendUint32(order.AppendUint32(order.AppendUint64(out, uint64(t)), l.head), l.newest)
		out = append(order.AppendUint32(out, uint32(l.last)), l.room, l.width, l.level)
	}
	for _, stems := range x.vocabulary {
		out = append(order.AppendUint32(out, uint32(len(stems))), stems...)
	}
	out = slices.Grow(out, len(p.pages)*pageSize+crc32.Size)
	for _, page := range p.pages {
		out = append(out, page...)
	}
	return out
}

// Restored returns an empty index that has the postings which Store gave, or nil if they are
// damaged or of another release. It keeps stored, and writes to it.
func Restored(stored []byte, release string) *Index {
	const stampSize, entrySize, listSize = 8, 8 + 4 + 2 + 1, 8 + 3*4 + 3
	order, end := binary.LittleEndian, len(stored)-crc32.Size
	if end < stampSize || order.Uint64(stored) != stampOf(release) ||
		order.Uint32(stored[end:]) != crc32.ChecksumIEEE(stored[:end]) {
		return nil
	}
	rest := stored[stampSize:end]
	take := func(n int) (taken []byte) {
		taken, rest = rest[:n:n], rest[n:]
		return taken
	}
	number := func() int { return int(order.Uint32(take(4))) }

	x := New()
	p := &x.postings
	slots, lists, pages := number(), number(), number()
	x.Grow(slots)
	p.terms.reserve(lists)
	p.lists, p.free, x.removed = make([]list, 0, lists), uint32(number()), slots
	for b := range slices.Chunk(take(slots*entrySize), entrySize) {
		e := entry{id: int64(order.Uint64(b)), wording: order.Uint32(b[8:])}
		if e.wording != 0 {
			x.slots.set(Key{Message, e.id}.packed(), uint32(len(x.cells)))
		}
		x.entries = append(x.entries, e)
		x.cells = append(x.cells, cell{length: order.Uint16(b[12:]), traits: traits(b[14])})
	}
	for b := range slices.Chunk(take(lists*listSize), listSize) {
		p.lists = append(p.lists, list{
			order.Uint32(b[8:]), order.Uint32(b[12:]), slot(order.Uint32(b[16:])), b[20], b[21], b[22],
		})
		p.terms.set(order.Uint64(b), uint32(len(p.lists)))
	}
	for i := range x.vocabulary {
		x.vocabulary[i] = take(number())
	}
	for range pages {
		p.pages = append(p.pages, take(pageSize))
	}
	return x
}
