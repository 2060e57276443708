package agent

import (
	"cmp"
	"fmt"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/lens"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/recall"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

const usualDepth, usualFacts = 2, 50

type recallParams struct {
	QueryIntent   string      `json:"queryIntent,omitempty" alias:"query" doc:"A question or keywords. The entities that it names are starting points."`
	SeedEntities  codec.Names `json:"seedEntities,omitempty" doc:"Names to start from. AI gives your persona, and TaskNode your tasks."`
	Depth         *int        `json:"depth,omitempty" doc:"How many relations away to look; 2 by default."`
	SessionFilter string      `json:"sessionFilter,omitempty" doc:"Only what this session asserted or said."`
	TimeRange     *timeRange  `json:"timeRange,omitempty" doc:"Only what was asserted or said lately."`
	History       bool        `json:"history,omitempty" doc:"Add deleted and superseded facts."`
	Limit         *int        `json:"limit,omitempty" doc:"The most facts to return; 50 by default."`
	AsOfDate      moment      `json:"asOfDate,omitempty" type:"string" ts:"string | number" doc:"Give what was true at this time, in ISO 8601. A date alone means its end."`
	owner
	metadataFilter
	action.AsOfParam
}

type recalled struct {
	Entities  []recalledEntity `json:"entities"`
	Relations []recalledFact   `json:"relations" doc:"Nearest first, and the best first at each depth."`
	Memories  []memory         `json:"memories"`
	Truncated bool             `json:"truncated"`
	Message   string           `json:"message"`
	wordsOnly
}

type recalledEntity struct {
	Name  string `json:"name"`
	Type  string `json:"type"`
	Depth int    `json:"depth" doc:"0 for a starting point."`
}

type recalledFact struct {
	ID           string   `json:"id"`
	Subject      string   `json:"subject"`
	Relation     string   `json:"relation"`
	Object       string   `json:"object"`
	Confidence   float64  `json:"confidence"`
	Status       string   `json:"status" enum:"active,deleted,superseded"`
	SupersededBy string   `json:"supersededBy,omitempty" doc:"The id of the fact that took its place."`
	SessionID    *string  `json:"sessionId" doc:"The session that last asserted it."`
	TurnID       *int     `json:"turnId"`
	CreatedAt    *string  `json:"createdAt" doc:"When that was, in ISO 8601."`
	MessageIDs   []string `json:"messageIds,omitempty" doc:"The latest messages that say so."`
	revised
	validity
	owned
	labelled
	Ch    *int `json:"ch,omitempty"`
	Depth int  `json:"depth" doc:"1 for a fact about a starting point."`
}

func recallFacts(tx *action.Tx, p recallParams) (result recalled, err error) {
	v := tx.ViewAsOf(p.AsOfParam)
	limit, limitErr := action.LimitOf(p.Limit, usualFacts)
	l, scopeErr := scopeFilter{scope: scope{p.SessionFilter, p.owner}, metadataFilter: p.metadataFilter}.lens(tx)
	since, sinceErr := p.TimeRange.start("timeRange", tx.Now)
	at, atErr := readDate("asOfDate", p.AsOfDate, tx.Now)
	if err := cmp.Or(limitErr, scopeErr, sinceErr, atErr, action.CheckQuery(p.QueryIntent)); err != nil {
		return result, err
	}
	q := recall.Query{
		Intent: strings.TrimSpace(p.QueryIntent), Seeds: p.SeedEntities, Depth: usualDepth, Limit: limit,
		Lens: &l, Since: since, At: at, History: p.History,
	}
	if action.Assign(&q.Depth, p.Depth); q.Depth < 0 {
		return result, fault.Invalid.New("negative_depth", "depth is {depth}; it cannot be negative", q.Depth)
	}
	find := func(words string, limit int, kinds ...search.Kind) []catalog.Result {
		if words == "" {
			return nil
		}
		query := search.Query{Text: words, Limit: limit, Kinds: kinds, History: p.History}
		return tx.Find(catalog.Request{Query: query, AsOf: p.AsOf, Lens: l, Since: since, At: at})
	}
	q.Matches = map[graph.ID]float64{}
	for _, match := range find(q.Intent, limit, search.Fact) {
		if match.Fact != nil {
			q.Matches[match.Fact.ID] = match.Score
		}
	}
	found := recall.Walk(v, q)
	result = recalled{
		Entities: list.Map(found.Nodes, func(n recall.Reached) recalledEntity {
			return recalledEntity{n.Name, n.Type, n.Depth}
		}),
		Relations: list.Map(found.Edges, func(e *recall.Edge) recalledFact { return showFact(tx.Graph, &l, e) }),
		Memories:  showFound(find(cmp.Or(q.Intent, strings.Join(q.Seeds, " ")), min(limit, usualResults))),
		Truncated: found.Truncated,
		wordsOnly: warnOfMeaning(tx),
	}
	if at == 0 {
		facts := list.Map(found.Edges, func(e *recall.Edge) *graph.Relation { return e.Record })
		revisions := tx.Indexed().Revisions(func() *story.View { return v }, l, facts)
		for i, fact := range facts {
			if fact != nil && revisions[fact.ID] != nil {
				result.Relations[i].RevisedBy = catalog.MessageID(revisions[fact.ID])
			}
		}
	}
	result.Message = fmt.Sprintf("Found %d entities, %d relations and %d memories.",
		len(result.Entities), len(result.Relations), len(result.Memories))
	if result.Truncated {
		result.Message += " There are more: narrow the query or raise limit."
	}
	return result, nil
}

func showFact(g *graph.Graph, l *lens.Lens, e *recall.Edge) recalledFact {
	shown := recalledFact{
		ID: e.ID, Subject: e.Subject, Relation: e.Relation, Object: e.Object, Confidence: e.Confidence,
		Status: cmp.Or(string(e.Status), "active"), SupersededBy: e.SupersededBy, TurnID: e.Turn, Ch: e.Ch, Depth: e.Depth,
	}
	if e.Session != "" {
		shown.SessionID = &e.Session
	}
	if e.At != 0 {
		shown.CreatedAt = new(showMoment(e.At))
	}
	if r := e.Record; r != nil {
		shown.validity, shown.owned, shown.labelled = validityOf(r), ownedBy(r.Owner), showLabels(r.Labels)
		shown.MessageIDs = sourcesOf(g, l, r)
	}
	return shown
}

// sourcesOf returns the ids of the latest messages behind a fact that the scope may read.
func sourcesOf(g *graph.Graph, l *lens.Lens, r *graph.Relation) (ids []string) {
	const mostSources = 5
	for _, a := range g.LatestAssertions(r, mostSources) {
		if m := g.Messages.Get(a.Message); m != nil && l.Owns(m.Owner()) {
			ids = append(ids, catalog.MessageID(m))
		}
	}
	return ids
}
