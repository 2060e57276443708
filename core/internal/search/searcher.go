package search

import "math"

// searcher is one search under way.
type searcher struct {
	*Index
	*scratch
	query *Query
	intent
	meaning
	focus Focus
	// These count only what the query may see.
	documents  int
	meanLength float32
	// The terms that have a bit in a termSet, and their worths: weight times rarity.
	tracked []queryTerm
	worths  []float32
	// foundWorth is that of the terms that some document has; totalWorth, of all.
	foundWorth, totalWorth float32
	periodWorth            float32
	// known has the tracked terms that some document has, and unknown the other terms that none has.
	known   termSet
	unknown []queryTerm
	// topical has the tracked terms that name a topic.
	topical termSet
	// exact has the documents that hold the query as a phrase.
	exact     map[slot]bool
	anyProven bool
	// oldValues has the rare names in the statement that answers best.
	oldValues map[term]bool
}

// scratch is memory that one search leaves to the next.
type scratch struct {
	views     []view
	found     []posting
	touched   []slot
	distances []uint16 // of each document's sketch from the query's
}

// view is a thread as one search sees it.
type view struct {
	visible bool
	kind    Kind
	best    float32 // the highest score of its documents
	nearest float32 // and their highest nearness
}

// termSet has a bit for each of the first terms of a query's subject.
type termSet uint32

const termSetSize = 32

// survey settles which threads the query sees, and reports whether there are any.
func (s *searcher) survey() bool {
	s.views = append(s.views[:0], make([]view, len(s.threads.all))...)
	length := 0
	for i := range s.threads.all {
		if t := &s.threads.all[i]; t.documents > 0 && s.query.sees(&t.place) {
			s.views[i] = view{visible: true, kind: t.kind}
			s.documents, length = s.documents+t.documents, length+t.length
		}
	}
	s.meanLength = float32(max(length, 1)) / float32(max(s.documents, 1))
	return s.documents > 0
}

// visiblePostings returns a slice that the next call overwrites.
func (s *searcher) visiblePostings(t term, enough int) []posting {
	s.found = s.postings.read(s.found[:0], t, enough)
	if s.documents == len(s.cells)-1 { // none is hidden or removed
		return s.found
	}
	found, cells, views, kept := s.found, s.cells, s.views, 0
	for _, p := range found {
		if views[cells[p.slot()].thread].visible {
			found[kept] = p
			kept++
		}
	}
	return found[:kept]
}

// rarity is the inverse document frequency of what so many documents have.
func (s *searcher) rarity(documents int) float32 {
	return float32(math.Log(1 + (float64(s.documents-documents)+0.5)/(float64(documents)+0.5)))
}

// clear undoes what the search wrote in the cells.
func (s *searcher) clear() {
	for _, at := range s.touched {
		c := &s.cells[at]
		*c = cell{thread: c.thread, length: c.length, traits: c.traits}
	}
	s.touched = s.touched[:0]
}
