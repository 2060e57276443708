package author

import (
	"slices"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func explainActions() []action.Action {
	return []action.Action{
		action.Reads("explain",
			"Say why a fact is held: each passage behind it, the rule that read it, and what it follows from.", explain),
	}
}

type explainParams struct {
	ID    string `json:"id,omitempty" doc:"The id of a relation, a state or a suggestion."`
	Name  string `json:"name,omitempty" doc:"Or an entity, with the key of one of its traits."`
	Key   string `json:"key,omitempty"`
	Alias string `json:"alias,omitempty" doc:"Instead of key: one of its names, for the first sentences that use it."`
	action.AsOfParam
}

type explanation struct {
	Grounds     []ground   `json:"grounds"`
	FollowsFrom []relation `json:"followsFrom" doc:"The relations from which an inferred one follows."`
	Chance      float64    `json:"chance,omitempty" doc:"How likely the whole book makes it, where that was weighed."`
}

type ground struct {
	Ch       *int   `json:"ch"`
	Quote    string `json:"quote"`
	Source   string `json:"source" enum:"author,agent,model,text"`
	Rule     string `json:"rule,omitempty" doc:"The name of the rule that read it."`
	Doubtful bool   `json:"doubtful" doc:"It may be a lie, or rests on a guess at who is meant."`
}

func explanationOf(sources []story.Source, chance float64) explanation {
	return explanation{Chance: hundredths(chance),
		Grounds: list.Map(list.Head(sources, action.UsualLimit), func(s story.Source) ground {
			return ground{s.Ch, s.Quote, s.Origin.Source(), s.Rule, s.Doubtful}
		})}
}

func explain(tx *action.Tx, p explainParams) (explanation, error) {
	v := tx.ViewAsOf(p.AsOfParam)
	switch {
	case p.ID == "" && p.Alias != "":
		return explainAlias(v, p)
	case p.ID == "":
		return explainTrait(v, p)
	}
	for _, r := range v.AllRelations() {
		if r.ID == p.ID {
			shown := explanationOf(r.Sources, r.Chance)
			shown.FollowsFrom = list.Map(r.Premises, showRelation)
			return shown, nil
		}
	}
	for _, s := range v.StateHistory() {
		if s.ID == p.ID {
			return explanationOf(list.Distinct(append([]story.Source{s.Source}, s.Sources...)), 0), nil
		}
	}
	for _, s := range v.Suggestions() {
		if s.ID == p.ID {
			return explanationOf(s.Sources, s.Chance), nil
		}
	}
	return explanation{}, fault.NotFound.New("no_such_fact", "no relation, state or suggestion has the id {id:q}",
		text.Clip(p.ID, 40))
}

func explainTrait(v *story.View, p explainParams) (explanation, error) {
	e, err := action.EntityNamed(v, p.Name)
	if err != nil {
		return explanation{}, err
	}
	traits := slices.DeleteFunc(v.Traits(e), func(t story.Trait) bool { return t.Key != p.Key })
	if len(traits) == 0 {
		return explanation{}, fault.NotFound.New("no_such_trait",
			"{name} has no trait {key:q}; query lists its traits", e.Name, text.Clip(p.Key, 40))
	}
	return explanationOf(list.Map(traits, func(t story.Trait) story.Source { return t.Source }), 0), nil
}

func explainAlias(v *story.View, p explainParams) (explanation, error) {
	e, err := action.EntityNamed(v, p.Name)
	if err != nil {
		return explanation{}, err
	}
	return explanationOf(v.UsesOf(e, p.Alias, maxEvidence), 0), nil
}
