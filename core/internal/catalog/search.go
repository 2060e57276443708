package catalog

import (
	"slices"

	"mnemograph/core/internal/lens"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// Request is a search of the graph. The catalog sets the query's functions.
type Request struct {
	search.Query
	AsOf *int
	Lens lens.Lens
	// Since, in epoch milliseconds, leaves out the messages and facts from before it.
	Since int64
	// At, if set, leaves out the messages from after it, and the facts that did not hold then.
	At int64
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

	Message *graph.Message  // for a message
	Fact    *graph.Relation // for a stored fact
	Chapter *graph.Chapter  // for a passage
	// Before is a passage's chapter up to where it starts.
	Before string
	// An event may have a story Time. One found as a cause says what it LedTo, and the Reason.
	Time, LedTo, Reason string

	// Outdated says that what a message tells has been superseded.
	Outdated bool
	// RevisedBy is the id of the message in which the user says that an open fact is over.
	RevisedBy string
	// Excerpt says that Content is only a stretch of the text.
	Excerpt bool
	focus   search.Focus
}

// Marks returns where the content has the query's words, and the sentence that has most of them.
func (r Result) Marks() (words []text.Span, sentence text.Span) { return r.focus.Marks(r.Content) }

// Narrowed returns the result with only the stretch of its content that best matches and fits so many tokens.
func (r Result) Narrowed(tokens int) Result {
	if stretch, cut := r.focus.Stretch(r.Content, tokens); cut {
		r.Content, r.Excerpt = stretch, true
	}
	return r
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
		c.fetchArchived(&r)
		c.updateMessages()
	}
	if wants(search.Passage) {
		c.updatePassages()
		r.HidesChapter = c.hidesAfter(r.AsOf)
	}
	if wants(search.Fact, search.Event, search.Concept) {
		c.updateStory(view())
	}
	c.superseded.update(c.graph)
	pastWanted := search.AsksEarlier(r.Text)
	// Usually the index knows all that bears on a message, which spares looking at hundreds.
	picksMessages := c.someExpire || len(r.Lens.Metadata) > 0 || r.Since != 0 || r.At != 0 || pastWanted

	q := r.Query
	q.Sees, q.TextOf, q.Selective = r.sees, c.textOf, picksMessages || r.Lens.Session != ""
	q.Rejects = func(key search.Key) bool { return (picksMessages || key.Kind != search.Message) && !c.admits(&r, key) }
	q.Limit *= 2 // some may turn out to be the same
	q.History = q.History || r.At != 0 || pastWanted
	var results []Result
	hits, focus := c.index.Search(q)
	for _, hit := range hits {
		found := c.result(hit.Key)
		found.Score, found.Shares, found.focus = hit.Score, hit.Shares, focus
		results = append(results, found)
	}
	if !pastWanted {
		putLaterFactsFirst(results)
	}
	asksOfNow := !pastWanted && r.At == 0
	if asksOfNow {
		results = c.markRevised(results, &r, view)
	}
	c.markOutdated(results, &r, asksOfNow)
	if wants(search.Cause) {
		results = followCauses(c.told.view, results, r.Explain)
	}
	results = slices.DeleteFunc(distinct(results), func(found Result) bool { return found.Score < r.MinScore })
	return results[:min(r.Limit, len(results))]
}

func (r *Request) sees(kind search.Kind, s search.Scope) bool {
	if kind == search.Message {
		return r.Lens.Hears(graph.Scope(s))
	}
	return r.Lens.Sees(graph.Scope(s).Owner())
}

// admits applies to one document what the index does not know of it.
func (c *Catalog) admits(r *Request, key search.Key) bool {
	switch id := graph.ID(key.ID); {
	case key.Kind == search.Message:
		return r.admitsMessage(c.graph.Messages.Get(id))
	case key.Kind == search.Fact && key.ID&toldBit == 0:
		f := c.graph.Relations.Get(id)
		return r.Lens.ShowsFact(c.graph, f) && r.reaches(f.Latest().At) && (r.At == 0 || f.HeldAt(r.At)) &&
			c.inSession(f, r.Lens.Session)
	}
	return r.Lens.Metadata.Matches(nil)
}

func (r *Request) admitsMessage(m *graph.Message) bool {
	return r.Lens.Admits(&m.Labels) && (m.Status != graph.Deleted || r.History) && r.reaches(m.At) &&
		(r.At == 0 || m.At <= r.At)
}

func (r *Request) reaches(at int64) bool { return r.Since == 0 || at == 0 || at >= r.Since }

// inSession is false for a relation that agents asserted, but never in this session.
func (c *Catalog) inSession(record *graph.Relation, session string) bool {
	if session == "" || len(record.Assertions) == 0 {
		return true
	}
	_, asserted := c.graph.AssertionIn(record, session)
	return asserted
}

func (c *Catalog) result(key search.Key) Result {
	switch {
	case key.Kind == search.Message:
		return MessageResult(c.graph.Messages.Get(graph.ID(key.ID)))
	case key.Kind == search.Passage:
		return c.passageResult(key)
	case key.ID&toldBit != 0:
		return c.told.items[key].Result
	}
	found, _ := factResult(c.told.view, c.graph.Relations.Get(graph.ID(key.ID)))
	return found
}

// putLaterFactsFirst orders an agent's open facts of one subject and relation by their dates, where they match
// about equally well.
func putLaterFactsFirst(results []Result) {
	const reach, nearlyAsGood = 20, 0.95
	results = results[:min(reach, len(results))]
	isOpen := func(r *Result) bool { return r.Fact != nil && r.Fact.Origin == graph.Agent && r.Fact.Open() }
	for i := range results {
		for j := i + 1; j < len(results) && isOpen(&results[i]); j++ {
			a, b := &results[i], &results[j]
			if isOpen(b) && b.Score >= nearlyAsGood*a.Score && a.Fact.From == b.Fact.From && a.Fact.Type == b.Fact.Type &&
				b.Fact.HeldSince() > a.Fact.HeldSince() {
				*a, *b = *b, *a
				a.Score, a.Shares, b.Score, b.Shares = b.Score, b.Shares, a.Score, a.Shares
			}
		}
	}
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
