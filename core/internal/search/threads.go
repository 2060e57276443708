package search

// place is all that a filter can ask about a document.
type place struct {
	kind    Kind
	chapter int64
	scope   Scope
	closed  bool
}

// A thread is the documents of one place, such as a session or a chapter.
// Filters pick whole threads, and a document's neighbours are in its own.
type thread struct {
	place
	documents, length int
	// finger is where the thread last changed. Changes come in runs, so the next
	// is nearly always beside it, or else after the last document.
	finger, last slot
}

// threads numbers the threads from 1.
type threads struct {
	all     []thread
	numbers map[place]uint32
	latest  uint32
}

func newThreads() threads {
	return threads{all: make([]thread, 1), numbers: map[place]uint32{}}
}

func (t *threads) number(p place) uint32 {
	if t.latest != 0 && t.all[t.latest].place == p {
		return t.latest
	}
	if t.latest = t.numbers[p]; t.latest == 0 {
		t.latest = uint32(len(t.all))
		t.numbers[p] = t.latest
		t.all = append(t.all, thread{place: p})
	}
	return t.latest
}

// link puts a document in a thread, between those with the nearest IDs.
func (x *Index) link(s slot, number uint32) {
	t, e := &x.threads.all[number], &x.entries[s]
	x.cells[s].thread = number
	t.documents++
	t.length += int(x.cells[s].length)
	if !t.kind.flows() {
		return
	}
	if e.id > x.entries[t.last].id {
		t.finger = t.last
	}
	e.prev, e.next = t.finger, x.entries[t.finger].next
	for e.prev != none && x.entries[e.prev].id > e.id {
		e.prev, e.next = x.entries[e.prev].prev, e.prev
	}
	for e.next != none && x.entries[e.next].id < e.id {
		e.prev, e.next = e.next, x.entries[e.next].next
	}
	x.join(e.prev, s)
	x.join(s, e.next)
	if t.finger = s; e.next == none {
		t.last = s
	}
}

func (x *Index) unlink(s slot) {
	t, e := &x.threads.all[x.cells[s].thread], x.entries[s]
	t.documents--
	t.length -= int(x.cells[s].length)
	x.join(e.prev, e.next)
	if t.finger = e.prev; e.prev == none {
		t.finger = e.next
	}
	if e.next == none {
		t.last = e.prev
	}
	x.entries[s], x.cells[s] = entry{}, cell{}
}

func (x *Index) join(before, after slot) {
	if before != none {
		x.entries[before].next = after
	}
	if after != none {
		x.entries[after].prev = before
	}
}
