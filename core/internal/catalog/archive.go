package catalog

import (
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
)

const (
	// spareCandidates are taken beyond the limit, since the archive ranks by words alone.
	spareCandidates = 100
	// withNeighbours is how many of the best come with the messages around them.
	withNeighbours = 40
	// candidateBytes is where fetching stops among very long messages.
	candidateBytes = 8 << 20
)

// fetchArchived brings in the archived messages that may match, to be ranked with all else.
func (c *Catalog) fetchArchived(r *Request) {
	if !c.graph.HasArchived() {
		return
	}
	terms, periods := c.index.Cues(r.Query)
	ask := func(terms []string, periods [][]int64) {
		q := r.Lens.Narrowing()
		q.Terms, q.Periods, q.Outline, q.Backward = terms, periods, true, true
		c.fetchBest(r, q)
	}
	if terms != nil {
		ask(terms, nil)
	}
	if periods != nil {
		ask(terms, periods)
	}
	if periods != nil && terms != nil {
		ask(nil, periods)
	}
	if c.Vectors() != nil {
		c.fetchNearest(r)
	}
}

// fetchNearest brings in those that are nearest in meaning, each with the messages around it.
func (c *Catalog) fetchNearest(r *Request) {
	admit := func(messages []uint32) (admitted []uint32) {
		q := r.Lens.Narrowing()
		q.IDs, q.Outline = list.Map(messages, func(id uint32) graph.ID { return graph.ID(id) }), true
		for m := range c.graph.Archived(q) {
			if r.Lens.Hears(m.Scope) && r.admitsMessage(m) {
				admitted = append(admitted, uint32(m.ID))
			}
		}
		return admitted
	}
	for _, id := range c.Vectors().NearestOwners(r.Vector, r.Limit+withNeighbours, admit) {
		if c.graph.Borrowed() > candidateBytes+candidateBytes/2 {
			return
		}
		c.fetchAround(graph.ID(id))
	}
}

func (c *Catalog) fetchAround(id graph.ID) { c.graph.Fetch(id-2, id-1, id, id+1, id+2) }

func (c *Catalog) fetchBest(r *Request, q graph.Query) {
	taken := 0
	for m := range c.graph.Archived(q) {
		if !r.admitsMessage(m) {
			continue
		}
		if taken < withNeighbours {
			c.fetchAround(m.ID)
		} else {
			c.graph.Fetch(m.ID)
		}
		if taken++; taken == r.Limit+spareCandidates || c.graph.Borrowed() > candidateBytes {
			return
		}
	}
}

// fetchOwnWords brings in the user's archived messages that best match some terms, from a moment on.
func (c *Catalog) fetchOwnWords(r *Request, terms []string, since int64, most int) {
	if len(terms) == 0 {
		return
	}
	q, taken := r.Lens.Narrowing(), 0
	q.Terms, q.Outline = terms, true
	for m := range c.graph.Archived(q) {
		if roleOf(m) != search.User || m.At < since || !r.admitsMessage(m) {
			continue
		}
		c.graph.Fetch(m.ID)
		if taken++; taken == most || c.graph.Borrowed() > candidateBytes/2 {
			return
		}
	}
}
