package search

import (
	"math"
	"slices"
)

// Index is a set of documents that can be searched. It is not safe for
// concurrent use, even by searches alone.
type Index struct {
	slots    table // from a packed key to its slot
	entries  []entry
	cells    []cell
	removed  int // or dormant
	unstored int
	postings postings
	threads  threads
	speakers speakers
	// spellings remembers what each word reads as, so that it is stemmed once.
	spellings  table
	vocabulary vocabulary
	scratch    scratch
	embedded
}

// A slot is a document's place in entries and cells. Slots only grow, which
// keeps postings in order: a replaced document takes a new one.
type slot uint32

// none is the slot of no document. Its entry and cell stay empty.
const none slot = 0

// entry is what ranking knows of a document.
type entry struct {
	id, time   int64
	prev, next slot // its neighbours in its thread
	speaker    uint32
	wording    uint32 // the same for copies of one message, and 0 for any other kind
	doubt      uint8  // in hundredths
	role       Role
}

// cell is the part of a document that each of its postings touches, kept small
// for the processor's cache.
type cell struct {
	thread uint32 // 0 once the document is removed
	length uint16
	traits traits
	// The rest belongs to the search under way, and is zero between searches.
	proof   proof
	matched termSet
	score   float32 // BM25
	asked   float32 // the same for terms that are only in its questions
	covered float32 // the worth of its terms, however often they occur
}

// New returns an empty index.
func New() *Index {
	return &Index{entries: make([]entry, 1), cells: make([]cell, 1), threads: newThreads()}
}

// Len counts the documents.
func (x *Index) Len() int { return len(x.entries) - 1 - x.removed }

// Grow makes room for n more documents, less any that lie dormant.
func (x *Index) Grow(n int) {
	n = max(0, n-x.removed)
	x.entries, x.cells = slices.Grow(x.entries, n), slices.Grow(x.cells, n)
	x.slots.reserve(n)
}

// Put adds a document, replacing any with the same key.
func (x *Index) Put(d Document) {
	x.Remove(d.Key)
	wording, s := d.wording(), slot(x.slots.get(d.packed()))
	if wording != 0 && x.entries[s].wording == wording {
		x.removed-- // it lay dormant
	} else {
		s = x.post(&d)
	}
	x.entries[s] = entry{
		id: d.ID, time: d.Time, role: d.Role, speaker: x.speakers.number(d.Speaker), wording: wording,
		doubt: uint8(100 * d.Doubt),
	}
	x.link(s, x.threads.number(place{d.Kind, d.Chapter, d.Scope, d.Closed}))
}

// post reads a document's text into a new slot.
func (x *Index) post(d *Document) slot {
	s := slot(len(x.entries))
	length, traits := x.addText(s, d.Text)
	if d.Dated {
		traits |= dated
	}
	x.entries, x.cells = append(x.entries, entry{}), append(x.cells, cell{
		length: uint16(min(length, math.MaxUint16)), traits: traits,
	})
	if d.Speaker != "" {
		x.postings.add(x.postings.listOf(speakerTerm(d.Speaker)), s, 0)
	}
	if x.slots.set(d.packed(), uint32(s)); d.Kind == Message {
		x.unstored++
	}
	return s
}

// Remove takes a document out, if it is there.
func (x *Index) Remove(key Key) {
	s := slot(x.slots.get(key.packed()))
	if x.cells[s].thread == 0 {
		return
	}
	x.unlink(s)
	x.removed++
	// Waiting until half is waste spreads the cost evenly over the removals.
	const leastWaste = 64
	if x.removed > max(x.Len(), leastWaste) {
		x.Compact()
	}
}

func (x *Index) key(s slot) Key {
	return Key{x.threads.all[x.cells[s].thread].kind, x.entries[s].id}
}

// Compact frees the slots, postings, terms and threads of removed documents. It
// also happens by itself, now and then.
func (x *Index) Compact() {
	old := *x
	*x = *New()
	x.UseVectors(old.vectors)
	x.unstored = min(old.unstored, old.Len())
	moved := make([]slot, len(old.entries))
	for s, c := range old.cells {
		if c.thread != 0 {
			moved[s] = slot(len(x.cells))
			x.cells = append(x.cells, c)
		}
	}
	for s, e := range old.entries {
		if moved[s] == none {
			continue
		}
		c := &x.cells[moved[s]]
		thread := old.threads.all[c.thread]
		thread.finger, thread.last = moved[thread.finger], moved[thread.last]
		c.thread = x.threads.number(thread.place)
		x.threads.all[c.thread] = thread
		e.prev, e.next = moved[e.prev], moved[e.next]
		e.speaker = x.speakers.number(old.speakers.name(e.speaker))
		x.entries = append(x.entries, e)
		x.slots.set(Key{thread.kind, e.id}.packed(), uint32(moved[s]))
	}
	x.postings = old.postings.renumbered(moved)
	x.vocabulary = old.vocabulary.within(&x.postings)
}
