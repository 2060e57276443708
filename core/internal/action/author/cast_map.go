package author

import (
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/story"
)

type castMapParams struct {
	Limit *int `json:"limit,omitempty" doc:"The most people to return, the most prominent; 100 by default."`
	action.AsOfParam
}

type castMap struct {
	Groups []group    `json:"groups" doc:"That of the most prominent character first. Nobody is in two."`
	Others []string   `json:"others" doc:"Those whom no tie puts in a group."`
	Ties   []relation `json:"ties" doc:"Those that hold among them and their factions, less the kinship that the others imply."`
	Total  int        `json:"total" doc:"How many characters the whole cast has."`
}

type group struct {
	Kind      story.CircleKind `json:"kind" enum:"family,faction,following"`
	Head      string           `json:"head" doc:"The faction, the one who is followed, or a family's most prominent member."`
	Surname   string           `json:"surname,omitempty" doc:"The one that a family shares, if it does."`
	Members   []string         `json:"members"`
	Followers []string         `json:"followers" doc:"Their servants and students."`
}

func mapCast(tx *action.Tx, p castMapParams) (castMap, error) {
	v := tx.ViewAsOf(p.AsOfParam)
	limit, err := action.LimitOf(p.Limit, action.UsualLimit)
	if err != nil {
		return castMap{}, err
	}
	m := v.CastMap(limit)
	groups := list.Map(m.Circles, func(c *story.Circle) group {
		return group{c.Kind, c.Head.Name, c.Surname, list.Map(c.Members, nameOf), list.Map(c.Followers, nameOf)}
	})
	return castMap{groups, list.Map(m.Others, nameOf), list.Map(m.Ties, showRelation), m.Total}, nil
}
