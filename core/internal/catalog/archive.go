package catalog

import "mnemograph/core/internal/store/graph"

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
}

func (c *Catalog) fetchBest(r *Request, q graph.Query) {
	taken := 0
	for m := range c.graph.Archived(q) {
		if !r.admitsMessage(m) {
			continue
		}
		if taken < withNeighbours {
			c.graph.Fetch(m.ID-2, m.ID-1, m.ID, m.ID+1, m.ID+2)
		} else {
			c.graph.Fetch(m.ID)
		}
		if taken++; taken == r.Limit+spareCandidates || c.graph.Borrowed() > candidateBytes {
			return
		}
	}
}
