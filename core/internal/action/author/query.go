package author

import (
	"cmp"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/recall"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func queryActions() []action.Action {
	return []action.Action{
		action.Reads("entities", "List characters, places and other entities, most prominent first.", listEntities),
		action.Reads("query",
			"Get all that is known of one entity: traits, relations to any depth, events and who shares its scenes.",
			queryEntity),
		action.Reads("path", "Find the shortest chain of relations between two entities.", findPath),
		action.Reads("concepts", "List the terms of the story's world, or get one.", listConcepts),
	}
}

type entitiesParams struct {
	Type      string      `json:"type,omitempty" doc:"Only this type: character, location, object, faction, concept or your own."`
	Status    string      `json:"status,omitempty" enum:"active,retired,rejected" doc:"With rejected, the names that entity_reject took out."`
	Match     string      `json:"match,omitempty" doc:"Only those with this text in a name or alias, the best fit first."`
	Names     codec.Names `json:"names,omitempty" doc:"Only these. Unknown names are skipped."`
	Confirmed *bool       `json:"confirmed,omitempty" doc:"Only those that the author has vouched for, or only the others."`
	action.AsOfParam
	action.Paging
}

type entityList struct {
	Entities []entitySummary `json:"entities"`
	Total    int             `json:"total"`
}

func listEntities(tx *action.Tx, p entitiesParams) (entityList, error) {
	v := tx.ViewAsOf(p.AsOfParam)
	all := v.Entities()
	if p.Status == "rejected" {
		all, p.Status = v.Rejected(), ""
	}
	if p.Names != nil {
		named := map[*story.Entity]bool{}
		for _, name := range p.Names {
			named[v.LookupTyped(name)] = true
		}
		all = list.Filter(all, func(e *story.Entity) bool { return named[e] })
	}
	all = list.Filter(all, func(e *story.Entity) bool {
		return (p.Type == "" || text.Fold(p.Type) == text.Fold(e.Type)) && (p.Status == "" || p.Status == statusOf(e)) &&
			(p.Confirmed == nil || *p.Confirmed == e.Confirmed)
	})
	if p.Match != "" {
		all = story.Matching(all, p.Match)
	}
	shown, err := action.PageOf(all, p.Paging, action.UsualLimit, func(e *story.Entity) entitySummary {
		return summarize(v, e)
	})
	return entityList{shown, len(all)}, err
}

type queryParams struct {
	Name  string `json:"name" doc:"A name or alias."`
	Hops  *int   `json:"hops,omitempty" doc:"How many relations away to look; 1 by default."`
	Limit *int   `json:"limit,omitempty" doc:"The most relations, events and companions to return; 100 by default."`
	action.AsOfParam
}

type queryResult struct {
	Entity      entity             `json:"entity"`
	Introduced  []evidence         `json:"introduced" doc:"The sentence that first names it."`
	Profile     []story.Deed       `json:"profile" doc:"Its part in the story, from a model's summaries: how it comes in, and what it did last."`
	States      []state            `json:"states" doc:"How things stand with it now, and the objects that it holds."`
	Relations   []relation         `json:"relations" doc:"Its own, in both directions."`
	Ties        []tie              `json:"ties" doc:"The same relations from its side, in the same order."`
	Hops        [][]relation       `json:"hops" doc:"Entry k holds the relations whose nearer end is k steps away."`
	Events      []event            `json:"events"`
	Appearances []story.Appearance `json:"appearances"`
	Together    []companion        `json:"together"`
	Truncated   bool               `json:"truncated" doc:"The limit cut a list short."`
}

type tie struct {
	Name   string      `json:"name" doc:"The other end."`
	Kind   claim.Bond  `json:"kind" doc:"What that is to this entity, as a relation's kind."`
	Gender lang.Gender `json:"gender,omitempty" doc:"Of the other end, where known."`
}

type companion struct {
	Name  string `json:"name"`
	Count int    `json:"count" doc:"Scenes shared."`
}

func queryEntity(tx *action.Tx, p queryParams) (result queryResult, err error) {
	v := tx.ViewAsOf(p.AsOfParam)
	e, entityErr := action.EntityNamed(v, p.Name)
	if meant := recall.Meant(v, p.Name); len(meant) > 0 {
		e, entityErr = meant[0], nil // which may be the persona
	}
	limit, limitErr := action.LimitOf(p.Limit, action.UsualLimit)
	hops, hopsErr := hopsOf(p.Hops, 1)
	if err := cmp.Or(entityErr, limitErr, hopsErr); err != nil {
		return result, err
	}
	levels, truncated := v.Hops(e, hops, limit)
	events, together := eventsOf(v, e), v.Together(e)
	result = queryResult{
		Entity:      showEntity(v, e),
		States:      list.Map(list.Head(v.StatesOf(e), limit), showState),
		Hops:        list.Map(levels, func(level []*story.Relation) []relation { return list.Map(level, showRelation) }),
		Events:      list.Map(list.Head(events, limit), func(e *story.Event) event { return showEvent(v, e) }),
		Profile:     v.Profile(e),
		Appearances: e.Appearances(),
		Together: list.Map(list.Head(together, limit), func(c story.Companion) companion {
			return companion{c.Name, c.Scenes}
		}),
		Truncated: truncated || len(events) > limit || len(together) > limit,
	}
	result.Relations = result.Hops[0]
	result.Ties = list.Map(levels[0], func(r *story.Relation) tie {
		kind, gender := r.SeenFrom(e)
		return tie{r.Other(e).Name, kind, gender}
	})
	for first := range v.Passages(e) {
		result.Introduced = showEvidence(first.Source)
		break
	}
	return result, nil
}

func hopsOf(given *int, usual int) (int, error) {
	if given != nil && *given < 0 {
		return 0, fault.Invalid.New("negative_hops", "hops is {hops}; it cannot be negative", *given)
	}
	action.Assign(&usual, given)
	return max(1, usual), nil
}

type pathParams struct {
	From string `json:"from" doc:"A name or alias."`
	To   string `json:"to" doc:"A name or alias."`
	action.AsOfParam
}

type pathResult struct {
	Relations []relation `json:"relations" doc:"In order from one to the other, each as stored. Empty if nothing links them."`
	Scenes    []meeting  `json:"scenes" doc:"Where no relations link the two: the steps by which they share scenes instead. These are no ties."`
	Truncated bool       `json:"truncated"`
}

type meeting struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Scenes int    `json:"scenes"`
}

func findPath(tx *action.Tx, p pathParams) (pathResult, error) {
	v := tx.ViewAsOf(p.AsOfParam)
	from, fromErr := action.EntityNamed(v, p.From)
	to, toErr := action.EntityNamed(v, p.To)
	if err := cmp.Or(fromErr, toErr); err != nil {
		return pathResult{}, err
	}
	chain := v.Path(from, to)
	result := pathResult{
		Relations: list.Map(list.Head(chain, action.MaxLimit), showRelation), Truncated: len(chain) > action.MaxLimit,
	}
	if len(chain) == 0 {
		for _, step := range v.PathByScenes(from, to) {
			result.Scenes, from = append(result.Scenes, meeting{from.Name, step.Name, step.Scenes}), step.Entity
		}
	}
	return result, nil
}

type conceptsParams struct {
	Name string `json:"name,omitempty" doc:"Only the concept of this name or, if there is none, those whose names contain it."`
	action.AsOfParam
	action.Paging
}

type conceptList struct {
	Concepts []concept `json:"concepts"`
	Total    int       `json:"total"`
}

func listConcepts(tx *action.Tx, p conceptsParams) (conceptList, error) {
	v := tx.ViewAsOf(p.AsOfParam)
	all := list.Filter(v.Concepts(), func(c *story.Concept) bool { return text.Fold(c.Name) == text.Fold(p.Name) })
	if len(all) == 0 || p.Name == "" {
		all = list.Filter(v.Concepts(), func(c *story.Concept) bool { return containing(p.Name)(c.Name) })
	}
	shown, err := action.PageOf(all, p.Paging, action.UsualLimit, showConcept)
	return conceptList{shown, len(all)}, err
}

func containing(part string) func(name string) bool {
	part = text.Fold(part)
	return func(name string) bool { return strings.Contains(text.Fold(name), part) }
}

// entityIfNamed is for a parameter that narrows a list to one entity. Without the name it returns nil.
func entityIfNamed(v *story.View, name string) (*story.Entity, error) {
	if name == "" {
		return nil, nil
	}
	return action.EntityNamed(v, name)
}
