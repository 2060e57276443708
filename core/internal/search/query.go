package search

import (
	"slices"
	"time"
)

// Query is what to look for, and where.
type Query struct {
	Text string
	// Vector, if the index has vectors too, adds what is near it in meaning. It needs TextOf.
	Vector []float32
	// Limit is the most hits to return.
	Limit    int
	MinScore float64
	// Kinds are those to search; none means all.
	Kinds []Kind
	// Sees, if set, takes the documents of other scopes out of the search. They then bear on no rank or score.
	Sees func(Kind, Scope) bool
	// History adds the documents that are Closed.
	History bool
	// HidesChapter, if set, takes documents out of the search by their Chapter.
	// They then bear on no rank or score.
	HidesChapter func(chapter int64) bool
	// Rejects, if set, keeps single documents out of the hits.
	Rejects func(Key) bool
	// Selective says that Rejects may keep out most of them, so that none can be passed over unseen.
	Selective bool
	// TextOf returns a document's text, for the few that are read closely. Without it, no phrase,
	// name or change of fact is looked for.
	TextOf func(Key) string
	// Now is the host's clock in its own zone, against which "last week" is read.
	Now time.Time
	// Explain asks for each hit's Shares.
	Explain bool
}

func (q *Query) sees(p *place) bool {
	return (len(q.Kinds) == 0 || slices.Contains(q.Kinds, p.kind)) &&
		(q.Sees == nil || q.Sees(p.kind, p.scope)) && (q.History || !p.closed) &&
		(p.chapter == 0 || q.HidesChapter == nil || !q.HidesChapter(p.chapter))
}

// Hit is a document that a search found.
type Hit struct {
	Key
	// Score, from 0 to 1, is how well it answers the query. From 0.5, it probably does.
	Score float64
	// Shares, if asked for, are what each signal gave. They add up to Score.
	Shares []Share
}

// Share is the part of a score that one signal gave.
type Share struct {
	Signal Signal
	Score  float64
}

// Search returns the best matches, best first, and what to look for within them.
func (x *Index) Search(q Query) ([]Hit, Focus) {
	s := searcher{Index: x, scratch: &x.scratch, query: &q, focus: Focus{}}
	defer s.clear()
	if q.Limit <= 0 || !s.survey() {
		return nil, nil
	}
	s.intent = s.readIntent()
	s.match()
	return s.hits(s.revise(s.rank(s.shortlist()))), s.focus
}
