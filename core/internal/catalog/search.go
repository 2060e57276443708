package catalog

import (
	"slices"

	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// Request is a search of the graph. The catalog sets the query's two functions.
type Request struct {
	search.Query
	AsOf *int
	// Since, in epoch milliseconds, leaves out the messages and facts from before it.
	Since int64
}

// Result is something that a search found.
type Result struct {
	ID      string
	Kind    search.Kind
	Content string
	Score   float64
	Shares  []search.Share
	At      int64 // epoch milliseconds, or 0
	Ch      *int

	Message *graph.Message // for a message
	Chapter *graph.Chapter // for a passage
	// An event may have a story Time. One found as a cause says what it LedTo, and the Reason.
	Time, LedTo, Reason string
}

// Search returns the best matches, best first. It asks for the view as of
// r.AsOf only if it needs one, since making it may mean reading a book.
func (c *Catalog) Search(r Request, view func() *story.View) []Result {
	wants := func(kinds ...search.Kind) bool {
		return slices.ContainsFunc(kinds, func(k search.Kind) bool { return slices.Contains(r.Kinds, k) })
	}
	if len(r.Kinds) == 0 {
		r.Kinds = []search.Kind{search.Message, search.Passage, search.Fact, search.Event, search.Concept}
	}
	if wants(search.Event) && search.AsksWhy(r.Text) {
		r.Kinds = append(slices.Clip(r.Kinds), search.Cause)
	}
	if wants(search.Message) {
		c.updateMessages()
	}
	if wants(search.Passage) {
		c.updatePassages()
		r.HidesChapter = c.hidesAfter(r.AsOf)
	}
	if wants(search.Fact, search.Event, search.Concept) {
		c.updateStory(view())
	}
	if r.Since != 0 || r.Filter.Session != "" {
		r.Rejects = func(key search.Key) bool { return c.rejects(&r, key) }
	}

	q := r.Query
	q.Limit *= 2 // some may turn out to be the same
	var results []Result
	for _, hit := range c.index.Search(q) {
		found := c.result(hit.Key)
		found.Score, found.Shares = hit.Score, hit.Shares
		results = append(results, found)
	}
	if wants(search.Cause) {
		results = followCauses(c.told.view, results, r.Explain)
	}
	results = slices.DeleteFunc(distinct(results), func(found Result) bool { return found.Score < r.MinScore })
	return results[:min(r.Limit, len(results))]
}

func (c *Catalog) rejects(r *Request, key search.Key) bool {
	if key.Kind == search.Fact && r.Filter.Session != "" {
		if record := c.graph.Relations.Get(graph.ID(key.ID)); record != nil && onlyOtherSessions(record, r.Filter.Session) {
			return true
		}
	}
	if r.Since == 0 {
		return false
	}
	at := c.result(key).At
	return at != 0 && at < r.Since
}

func (c *Catalog) result(key search.Key) Result {
	switch {
	case key.Kind == search.Message:
		return messageResult(c.graph.Messages.Get(graph.ID(key.ID)))
	case key.Kind == search.Passage:
		return c.passageResult(key)
	case key.ID&toldBit != 0:
		return c.told.items[key].Result
	}
	found, _ := factResult(c.told.view, c.graph.Relations.Get(graph.ID(key.ID)))
	return found
}

// distinct drops a fact that a merge made the same as another, and an event that
// both matched and was reached as a cause.
func distinct(results []Result) []Result {
	seen := map[string]bool{}
	return slices.DeleteFunc(results, func(r Result) bool {
		identity := r.ID
		if r.Kind == search.Fact {
			identity = r.Content
		} else if r.Kind != search.Event {
			return false
		}
		repeated := seen[identity]
		seen[identity] = true
		return repeated
	})
}
