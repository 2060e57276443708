package author

import (
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/story"
)

func familyActions() []action.Action {
	return []action.Action{
		action.Reads("family",
			"Get someone's family tree: the nearest kin by generation, and the ties that join them.", getFamily),
		action.Reads("cast_map", "Get the characters grouped by family and faction, with the ties among them.", mapCast),
	}
}

type familyParams struct {
	Name  string `json:"name,omitempty" doc:"A name or alias. By default, the most prominent character who has kin."`
	Limit *int   `json:"limit,omitempty" doc:"The most people to return; 100 by default."`
	action.AsOfParam
}

type familyResult struct {
	People  []relative   `json:"people" doc:"The nearest first, starting with the one asked about."`
	Links   []familyLink `json:"links" doc:"Without those that the others show, such as two sisters of one parent."`
	Misfits []relation   `json:"misfits" doc:"Ties left out because they would put someone in two generations."`
	Total   int          `json:"total" doc:"How many people the whole family has."`
}

type relative struct {
	Name       string      `json:"name"`
	Gender     lang.Gender `json:"gender,omitempty" doc:"Where known."`
	Generation int         `json:"generation" doc:"0 for the eldest returned."`
}

type familyLink struct {
	From     string     `json:"from"`
	To       string     `json:"to"`
	Kind     claim.Bond `json:"kind" enum:"parent,foster_parent,spouse,sibling,grandparent,uncle,cousin" doc:"What from is to to."`
	Relation relation   `json:"relation"`
}

func getFamily(tx *action.Tx, p familyParams) (result familyResult, err error) {
	v := tx.ViewAsOf(p.AsOfParam)
	limit, err := action.LimitOf(p.Limit, action.UsualLimit)
	if err != nil {
		return result, err
	}
	centre, err := entityIfNamed(v, p.Name)
	if err != nil {
		return result, err
	}
	family := v.Family(centre, limit)
	return familyResult{
		People: list.Map(family.Members, func(e *story.Entity) relative {
			return relative{e.Name, v.GenderOf(e), family.Generation[e]}
		}),
		Links: list.Map(family.Links, func(l story.Link) familyLink {
			return familyLink{l.From.Name, l.To.Name, l.Bond, showRelation(l.Relation)}
		}),
		Misfits: list.Map(family.Misfits, showRelation),
		Total:   family.Total,
	}, nil
}
