package search

import (
	"sort"
	"time"

	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/text"
)

// A period is the time that a query names. It has a stretch for each year when
// the query gives none, in order, and no stretch when it names no time.
type period []stretch

// A stretch runs from one moment until just before another, in epoch milliseconds.
type stretch struct{ from, until int64 }

const dayLength = int64(24 * time.Hour / time.Millisecond)

// nearness is 1 within the period and 0 far from it. The days just after it count
// for something, since people tell of things once they have happened.
func (p period) nearness(moment int64) float32 {
	if len(p) == 0 || moment == 0 {
		return 0
	}
	i := sort.Search(len(p), func(i int) bool { return p[i].from > moment }) - 1
	switch {
	case i < 0:
		return 0
	case moment < p[i].until:
		return 1
	}
	const justAfter, fadesIn = 0.7, 7 * dayLength
	return justAfter * max(0, 1-float32(moment-p[i].until)/float32(fadesIn))
}

// readPeriod returns the first time that a folded query names, and the phrase that names it.
func readPeriod(query string, now time.Time) (p period, phrase text.Span) {
	// A question names its time early, or is a pasted text whose dates are not the point.
	const searched = 400
	stretches, phrase := storytime.Asked(text.Head(query, searched), now)
	for _, s := range stretches {
		p = append(p, stretch{s.From.UnixMilli(), s.Until.UnixMilli()})
	}
	return p, phrase
}
