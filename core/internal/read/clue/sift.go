package clue

import (
	"slices"

	"mnemograph/core/internal/list"
)

// sifting is what one test said of a ledger's entries, which it knows by their places.
type sifting struct {
	tested  []bool
	changed []int32 // since they were tested
	passed  []int32 // the most often seen first
}

// Sift is Select for a long book. Its first test goes by a name, and looks at nothing but the entry
// and the floor, so it is put again only to the entries that have changed. Keep, if set, may look at anything.
func (l *Ledger) Sift(name string, test, keep func(*Entry) bool) []*Entry {
	if l.siftings == nil {
		l.siftings = map[string]*sifting{}
	}
	if l.siftings[name] == nil {
		l.siftings[name] = &sifting{}
	}
	var kept []*Entry
	for _, at := range l.siftings[name].update(l.entries, test) {
		if entry := &l.entries[at]; keep == nil || keep(entry) {
			kept = append(kept, entry)
		}
	}
	return kept
}

func (s *sifting) update(entries []Entry, test func(*Entry) bool) (passed []int32) {
	held := slices.DeleteFunc(s.passed, func(at int32) bool { return !s.tested[at] })
	known := min(len(s.tested), len(entries))
	s.tested = append(s.tested[:known], make([]bool, len(entries)-known)...)
	var fresh []int32
	try := func(at int32) {
		if s.tested[at] = true; entries[at].Seen() > 0 && test(&entries[at]) {
			fresh = append(fresh, at)
		}
	}
	for _, at := range s.changed {
		if int(at) < known {
			try(at)
		}
	}
	for at := known; at < len(entries); at++ {
		try(int32(at))
	}
	order := func(a, b int32) int { return mostSeenFirst(&entries[a], &entries[b]) }
	list.Sort(fresh, order)
	s.changed, s.passed = nil, list.Merge(held, fresh, order)
	return s.passed
}

// retest notes that the entry at a place is about to change or go.
func (l *Ledger) retest(at int32) {
	for _, s := range l.siftings {
		if int(at) < len(s.tested) && s.tested[at] {
			s.tested[at], s.changed = false, append(s.changed, at)
		}
	}
}
