package agent

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/recall"
	"mnemograph/core/internal/search"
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
	AgentID       string      `json:"agentId,omitempty" doc:"Only this agent's messages."`
	Scenario      string      `json:"scenario,omitempty" doc:"Only this scenario's messages."`
	action.AsOfParam
}

type timeRange struct {
	Days float64 `json:"days"`
}

type recalled struct {
	Entities  []recalledEntity `json:"entities"`
	Relations []recalledFact   `json:"relations" doc:"Nearest first, and the best first at each depth."`
	Memories  []memory         `json:"memories"`
	Truncated bool             `json:"truncated"`
	Message   string           `json:"message"`
}

type recalledEntity struct {
	Name  string `json:"name"`
	Type  string `json:"type"`
	Depth int    `json:"depth" doc:"0 for a starting point."`
}

type recalledFact struct {
	ID           string  `json:"id"`
	Subject      string  `json:"subject"`
	Relation     string  `json:"relation"`
	Object       string  `json:"object"`
	Confidence   float64 `json:"confidence"`
	Status       string  `json:"status" enum:"active,deleted,superseded"`
	SupersededBy string  `json:"supersededBy,omitempty" doc:"The id of the fact that took its place."`
	SessionID    *string `json:"sessionId" doc:"The session that last asserted it."`
	TurnID       *int    `json:"turnId"`
	CreatedAt    *string `json:"createdAt" doc:"When that was, in ISO 8601."`
	Ch           *int    `json:"ch,omitempty"`
	Depth        int     `json:"depth" doc:"1 for a fact about a starting point."`
}

func recallFacts(tx *action.Tx, p recallParams) (result recalled, err error) {
	v, viewErr := tx.ViewAsOf(p.AsOfParam)
	limit, limitErr := action.LimitOf(p.Limit, usualFacts)
	if err := cmp.Or(viewErr, limitErr, action.CheckQuery(p.QueryIntent)); err != nil {
		return result, err
	}
	q := recall.Query{
		Intent: strings.TrimSpace(p.QueryIntent), Seeds: p.SeedEntities, Depth: usualDepth, Limit: limit, Session: p.SessionFilter, History: p.History,
		Resolve: func(name string) []*story.Entity { return action.MeantBy(v, name) },
	}
	if action.Assign(&q.Depth, p.Depth); q.Depth < 0 {
		return result, fault.Invalid.Errorf("depth is %d; it cannot be negative", q.Depth)
	}
	if p.TimeRange != nil {
		if p.TimeRange.Days <= 0 {
			return result, fault.Invalid.Errorf("timeRange.days is %v; give a number of days above 0", p.TimeRange.Days)
		}
		q.Since = int64(max(1, float64(tx.Now.Millis)-p.TimeRange.Days*float64(24*time.Hour/time.Millisecond)))
	}
	found := recall.Walk(v, q)
	result = recalled{
		Entities:  list.Map(found.Nodes, func(n recall.Reached) recalledEntity { return recalledEntity{n.Name, n.Type, n.Depth} }),
		Relations: list.Map(found.Edges, showFact),
		Memories:  recallMemories(tx, p, q),
		Truncated: found.Truncated,
	}
	result.Message = fmt.Sprintf("Found %d entities, %d relations and %d memories.", len(result.Entities), len(result.Relations), len(result.Memories))
	if result.Truncated {
		result.Message += " There are more: narrow the query or raise limit."
	}
	return result, nil
}

func recallMemories(tx *action.Tx, p recallParams, q recall.Query) []memory {
	words := cmp.Or(q.Intent, strings.Join(q.Seeds, " "))
	if words == "" {
		return nil
	}
	scope := scopeFilter{scope: scope{p.SessionFilter, p.AgentID, p.Scenario}}
	query := search.Query{Text: words, Limit: min(q.Limit, usualResults), Filter: scope.filter()}
	return findMemories(tx, catalog.Request{Query: query, AsOf: p.AsOf, Since: q.Since})
}

func showFact(e *recall.Edge) recalledFact {
	shown := recalledFact{
		ID: e.ID, Subject: e.From.Name, Relation: e.Relation, Object: e.To.Name, Confidence: e.Confidence,
		Status: cmp.Or(string(e.Status), "active"), SupersededBy: e.SupersededBy, TurnID: e.Turn, Ch: e.Ch, Depth: e.Depth,
	}
	if e.Session != "" {
		shown.SessionID = &e.Session
	}
	if e.At != 0 {
		shown.CreatedAt = new(showTimestamp(e.At))
	}
	return shown
}
