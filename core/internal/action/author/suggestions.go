package author

import (
	"math"
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func suggestionActions() []action.Action {
	return []action.Action{
		action.Reads("suggestions",
			"List the doubtful aliases, relations, traits, deaths and states, the weightiest first. None is a fact until it is accepted.",
			listSuggestions),
		action.Writes("suggestion_update", "Accept a suggestion as the author's word, or reject it for good.",
			settleSuggestion),
	}
}

type suggestionsParams struct {
	Name string `json:"name,omitempty" doc:"Only those about this entity."`
	action.AsOfParam
	action.Paging
}

type suggestion struct {
	ID       string               `json:"id"`
	Kind     story.SuggestionKind `json:"kind" enum:"alias,relation,trait,death,state"`
	Name     string               `json:"name" doc:"Whom it is about."`
	Other    string               `json:"other,omitempty" doc:"Who that may also be, or the relation's far end."`
	Key      string               `json:"key,omitempty" doc:"The key of the trait or state, or the relation's kind."`
	Value    string               `json:"value,omitempty" doc:"The value of the trait or state, or the relation's type."`
	Chance   float64              `json:"chance" doc:"Roughly how likely it is, from 0 to 1."`
	Evidence []evidence           `json:"evidence"`
}

type suggestionList struct {
	Suggestions []suggestion `json:"suggestions"`
	Total       int          `json:"total"`
}

func listSuggestions(tx *action.Tx, p suggestionsParams) (result suggestionList, err error) {
	v := tx.ViewAsOf(p.AsOfParam)
	all := v.Suggestions()
	if p.Name != "" {
		e, err := action.EntityNamed(v, p.Name)
		if err != nil {
			return result, err
		}
		all = list.Filter(all, func(s story.Suggestion) bool { return s.Who == e || s.Other == e })
	}
	result.Total = len(all)
	result.Suggestions, err = action.PageOf(all, p.Paging, action.UsualLimit, func(s story.Suggestion) suggestion {
		return showSuggestion(v, s)
	})
	return result, err
}

func showSuggestion(v *story.View, s story.Suggestion) suggestion {
	shown := suggestion{ID: s.ID, Kind: s.Kind, Name: s.Who.Name, Key: s.Key, Value: s.Value, Chance: hundredths(s.Chance)}
	if s.Other != nil {
		shown.Other = s.Other.Name
	}
	if s.Kind == story.SuggestedAlias {
		s.Sources = append(v.FirstMention(s.Who), v.FirstMention(s.Other)...)
	}
	shown.Evidence = showEvidence(s.Sources...)
	return shown
}

func hundredths(chance float64) float64 { return math.Round(100*chance) / 100 }

type suggestionUpdate struct {
	ID     string `json:"id" doc:"The suggestion's id."`
	Accept bool   `json:"accept" doc:"True makes it a fact; false rejects it."`
	Type   string `json:"type,omitempty" doc:"With accept, for a relation: what name really is to other, in place of the guess."`
	AsOf   *int   `json:"asOf,omitempty" doc:"The asOf with which it was listed."`
}

func settleSuggestion(tx *action.Tx, p suggestionUpdate) (suggestion, error) {
	if err := (action.AsOfParam{AsOf: p.AsOf}).CheckAsOf(); err != nil {
		return suggestion{}, err
	}
	v := tx.Library.View(p.AsOf)
	all := v.Suggestions()
	at := slices.IndexFunc(all, func(s story.Suggestion) bool { return s.ID == p.ID })
	if at < 0 {
		return suggestion{}, fault.NotFound.New("no_such_suggestion",
			"no suggestion has the id {id:q}; it may be settled already, so list them again", text.Clip(p.ID, 40))
	}
	shown := showSuggestion(v, all[at])
	if p.Accept && p.Type != "" {
		return shown, amendSuggestion(tx, v, all[at], p.Type)
	} else if p.Accept {
		return shown, acceptSuggestion(tx, v, all[at])
	}
	rejectSuggestion(tx, v, all[at])
	return shown, nil
}

func acceptSuggestion(tx *action.Tx, v *story.View, s story.Suggestion) (err error) {
	switch s.Kind {
	case story.SuggestedAlias:
		_, err = mergeEntity(tx, mergeParams{Name: s.Who.Name, Into: s.Other.Name})
	case story.SuggestedRelation:
		tx.Graph.Relations.Put(action.PinRelation(v, s.Relation))
	case story.SuggestedState:
		fact := graph.Fact{Origin: graph.Author, Anchor: graph.Anchor{Ch: s.Sources[0].Ch, Quote: s.Sources[0].Quote}}
		tx.Graph.States.Put(&graph.State{Fact: fact, Who: action.Pin(v, s.Who).ID, Aspect: s.Key, Value: s.Value})
	default:
		record := action.Pin(v, s.Who)
		record.Tags = append(slices.Clip(record.Tags), graph.Tag{
			Key: s.Key, Value: codec.Quote(s.Value), Ch: s.Sources[0].Ch,
		})
		tx.Graph.Entities.Put(record)
	}
	return err
}

// amendSuggestion takes the guess's people and passage, but the author's word for the tie.
func amendSuggestion(tx *action.Tx, v *story.View, s story.Suggestion, word string) error {
	if s.Kind != story.SuggestedRelation {
		return fault.Invalid.New("type_needs_relation", "type goes only with a suggested relation")
	}
	record := action.PinRelation(v, s.Relation)
	record.Key = ""
	rejectSuggestion(tx, v, s)
	var err error
	if record.Type, err = action.CleanName("type", word); err == nil {
		tx.Graph.Relations.Put(record)
	}
	return err
}

func rejectSuggestion(tx *action.Tx, v *story.View, s story.Suggestion) {
	switch s.Kind {
	case story.SuggestedAlias:
		for _, pair := range [][2]*story.Entity{{s.Who, s.Other}, {s.Other, s.Who}} {
			record := action.Pin(v, pair[0])
			record.Apart = append(slices.Clip(record.Apart), pair[1].Name)
			tx.Graph.Entities.Put(record)
		}
	case story.SuggestedRelation:
		action.Close(v, s.Relation, graph.Deleted, tx.Now.Millis)
	default:
		tx.Graph.Dismissals.Put(&graph.Dismissal{Finding: s.ID})
	}
}
