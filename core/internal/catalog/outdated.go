package catalog

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
)

// outdatedWeight is the part of its score that a message keeps once what it tells has been superseded.
const outdatedWeight = 0.45

// superseded finds the superseded facts that a message may be behind. An entry
// may be stale, so each fact is looked at again before it counts.
type superseded struct {
	backlog   backlog
	byMessage map[graph.ID][]graph.ID
	byObject  map[string][]graph.ID // by the first keyword of its name
}

func (s *superseded) update(g *graph.Graph) {
	if !s.backlog.started() {
		s.byMessage, s.byObject = map[graph.ID][]graph.ID{}, map[string][]graph.ID{}
	}
	drain(&s.backlog, &g.Relations, func(id graph.ID, r *graph.Relation) {
		if r == nil || r.Status != graph.Superseded || r.Origin != graph.Agent || r.Standing.Backstage() {
			return
		}
		for _, a := range g.AssertionsOf(r) {
			if a.Message != 0 {
				s.byMessage[a.Message] = append(s.byMessage[a.Message], id)
			}
		}
		if keywords := search.Keywords(g.Entities.Get(r.To).Name); len(keywords) > 0 {
			s.byObject[keywords[0]] = append(s.byObject[keywords[0]], id)
		}
	})
}

// markOutdated marks the messages behind superseded facts, and may move them down.
func (c *Catalog) markOutdated(results []Result, r *Request, demote bool) {
	for i := range results {
		found := &results[i]
		if found.Outdated = found.Message != nil && c.outdates(found.Message, r); found.Outdated && demote {
			found.scale(outdatedWeight)
		}
	}
	list.SortStable(results, func(a, b Result) int { return cmp.Compare(b.Score, a.Score) })
}

func (r *Result) scale(by float64) {
	r.Score *= by
	for i := range r.Shares {
		r.Shares[i].Score *= by
	}
}

func (c *Catalog) outdates(m *graph.Message, r *Request) bool {
	if m.Status == graph.Superseded || len(c.superseded.byObject)+len(c.superseded.byMessage) == 0 {
		return m.Status == graph.Superseded
	}
	ended := func(id graph.ID) *graph.Relation {
		fact := c.graph.Relations.Get(id)
		if fact == nil || fact.Status != graph.Superseded || !r.Lens.Sees(fact.Owner) || r.At != 0 && fact.HeldAt(r.At) ||
			slices.ContainsFunc(c.graph.Between(fact.From, fact.To, fact.Type), (*graph.Relation).Open) &&
				fact.Owner == (graph.Owner{}) {
			return nil
		}
		return fact
	}
	if slices.ContainsFunc(c.superseded.byMessage[m.ID], func(id graph.ID) bool { return ended(id) != nil }) {
		return true
	}
	const mostRead = 4000 // bytes; a long text is about more than one fact
	if len(m.Content) > mostRead {
		return false
	}
	keywords := search.Keywords(m.Content)
	for _, keyword := range keywords {
		for _, id := range c.superseded.byObject[keyword] {
			if fact := ended(id); fact != nil && c.tells(m, keywords, fact) {
				return true
			}
		}
	}
	return false
}

// tells reports whether a message that no fact cites says what a superseded one did: it is from
// before the change, and has the old value and the relation but not the new value.
func (c *Catalog) tells(m *graph.Message, keywords []string, fact *graph.Relation) bool {
	names := func(entity graph.ID) bool {
		wanted := search.Keywords(c.graph.Entities.Get(entity).Name)
		return !slices.ContainsFunc(wanted, func(keyword string) bool { return !slices.Contains(keywords, keyword) })
	}
	next := c.graph.Relations.Get(fact.SupersededBy)
	if m.At > fact.Ended() || !names(fact.To) || next != nil && names(next.To) {
		return false
	}
	return (c.roleIn(fact) == search.User || names(fact.From)) && search.Mentions(m.Content, fact.Type)
}
