package search

import (
	"slices"
	"time"
)

// Query is what to look for, and where.
type Query struct {
	Text string
	// Limit is the most hits to return.
	Limit    int
	MinScore float64
	// Kinds are those to search; none means all.
	Kinds []Kind
	// Filter picks messages. It does not apply to the other kinds.
	Filter Filter
	// HidesChapter, if set, takes documents out of the search by their Chapter.
	// They then bear on no rank or score.
	HidesChapter func(chapter int64) bool
	// Rejects, if set, keeps single documents out of the hits.
	Rejects func(Key) bool
	// Now is the host's clock in its own zone, against which "last week" is read.
	Now time.Time
	// Explain asks for each hit's Shares.
	Explain bool
}

// Filter picks scopes. A part left empty matches all.
type Filter struct {
	Session, Agent string
	Scenarios      []string
}

// Matches reports whether the filter picks the scope.
func (f Filter) Matches(s Scope) bool {
	return (f.Session == "" || f.Session == s.Session) && (f.Agent == "" || f.Agent == s.Agent) &&
		(len(f.Scenarios) == 0 || slices.Contains(f.Scenarios, s.Scenario))
}

func (q *Query) sees(p *place) bool {
	return (len(q.Kinds) == 0 || slices.Contains(q.Kinds, p.kind)) &&
		(p.kind != Message || q.Filter.Matches(p.scope)) &&
		(p.chapter == 0 || q.HidesChapter == nil || !q.HidesChapter(p.chapter))
}

// Hit is a document that a search found.
type Hit struct {
	Key
	// Score is from 0 to 1. The first hit has at least 0.5, and more the more of
	// the query it answers; the others are in proportion to it.
	Score float64
	// Shares, if asked for, are what each signal gave. They add up to Score.
	Shares []Share
}

// Share is the part of a score that one signal gave.
type Share struct {
	Signal Signal
	Score  float64
}

// Search returns the best matches, best first.
func (x *Index) Search(q Query) []Hit {
	s := searcher{Index: x, scratch: &x.scratch, query: &q}
	defer s.clear()
	if q.Limit <= 0 || !s.survey() {
		return nil
	}
	s.intent = s.readIntent()
	s.match()
	return s.hits(s.rank(s.shortlist()))
}
