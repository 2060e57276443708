package catalog

import (
	"slices"

	"mnemograph/core/internal/lens"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// Revisions returns, for any of some open facts that the user has since said is over, the message that says so.
// The facts stay open, since only rules have read that message.
func (c *Catalog) Revisions(view func() *story.View, l lens.Lens, facts []*graph.Relation) map[graph.ID]*graph.Message {
	if c.graph.LiveMessages() == 0 || !slices.ContainsFunc(facts, c.mayBeInProfile) {
		return nil
	}
	revisions := map[graph.ID]*graph.Message{}
	standing, ended := c.standing(view(), l)
	for _, e := range ended {
		partly := slices.ContainsFunc(standing, func(line search.Line) bool { return line.Key == e.Line })
		if e.Line.Kind == search.Fact && e.By.Kind == search.Message && !partly {
			revisions[graph.ID(e.Line.ID)] = c.graph.Messages.Get(graph.ID(e.By.ID))
		}
	}
	return revisions
}

func (c *Catalog) mayBeInProfile(fact *graph.Relation) bool {
	return fact != nil && fact.Open() && c.isUser(fact.From) &&
		(search.IsStanding(fact.Type) || search.IsVital(fact.Type+" "+c.graph.Entities.Get(fact.To).Name))
}

// markRevised moves such facts down, and gives the place of each to its message if the request admits that.
func (c *Catalog) markRevised(results []Result, r *Request, view func() *story.View) []Result {
	var facts []*graph.Relation
	for _, found := range results {
		if found.Fact != nil {
			facts = append(facts, found.Fact)
		}
	}
	revisions := c.Revisions(view, r.Lens, facts)
	for i := range len(results) {
		fact := results[i]
		if fact.Fact == nil || revisions[fact.Fact.ID] == nil {
			continue
		}
		m := revisions[fact.Fact.ID]
		results[i].RevisedBy = MessageID(m)
		results[i].scale(outdatedWeight)
		if !slices.Contains(r.Kinds, search.Message) || !r.Lens.Hears(m.Scope) || !r.admitsMessage(m) {
			continue
		}
		at := slices.IndexFunc(results, func(other Result) bool { return other.Message == m })
		if at < 0 {
			at, results = len(results), append(results, MessageResult(m))
		}
		if news := &results[at]; news.Score < fact.Score {
			if news.Score, news.focus = fact.Score, fact.focus; r.Explain {
				news.Shares = []search.Share{{Signal: "change", Score: fact.Score}}
			}
		}
	}
	return results
}
