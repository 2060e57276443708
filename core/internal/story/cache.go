package story

import (
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/cast"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
)

// Cache is a library's work in a form that the file can carry, so that opening
// a book does not read it again. Nothing is lost without it.
type Cache struct {
	Rules    int             `json:"rules"`
	Cast     []cast.Member   `json:"cast,omitempty" codec:"lines"`
	Readings []cachedReading `json:"readings,omitempty" codec:"lines"`
}

type cachedReading struct {
	Chapter graph.ID `json:"chapter"`
	read.Reading
	claim.Packed // in the place of its Claims
}

// Current reports whether the cache was made by today's rules.
func (c *Cache) Current() bool { return c.Rules == read.Version }

// Cache brings the library up to date and returns its work.
func (l *Library) Cache() Cache {
	cache := Cache{Rules: read.Version}
	for _, c := range l.View(nil).Chapters() {
		saved := cachedReading{c.ID, *c.Reading, claim.Pack(c.Reading.Claims)}
		saved.Claims = nil
		cache.Readings = append(cache.Readings, saved)
	}
	cache.Cast = l.members
	return cache
}

// RestoreLibrary returns the library that saved the cache, given the graph as it was then.
func RestoreLibrary(g *graph.Graph, cache Cache) *Library {
	l := NewLibrary(g)
	l.turnPages()
	l.members, l.recast = cache.Cast, false
	for _, saved := range cache.Readings {
		reading := saved.Reading
		claims, whole := saved.Unpack()
		if whole {
			reading.Claims = claims
		}
		if h := l.held[saved.Chapter]; h != nil && (whole || !cache.Current()) { // an outdated one only shows what was
			h.Reading = &reading
		}
	}
	l.read()
	return l
}

// Borrow takes over the work of a library whose graph this one's has just become.
func (l *Library) Borrow(other *Library) {
	progress, now := l.Progress, l.Now
	other.Progress = progress
	*l = *RestoreLibrary(l.graph, other.Cache())
	l.Progress, l.Now = progress, now
}
