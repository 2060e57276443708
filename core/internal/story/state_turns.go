package story

import (
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// turn is a moment in the life of a state.
type turn struct {
	*State
	kind      claim.Kind // State, End or Use
	corrected bool
}

// toldTurns lists what the text, a model or the author's sheets say of states. Within one sentence,
// a use comes before an end, and an end before a start.
func (v *View) toldTurns() (turns []turn) {
	l := v.gatherLadders()
	var own []Statement
	for _, c := range v.chapters {
		own = v.appendStatements(own, c, graph.Rules, claim.State, v.ranksIn(c, l))
	}
	told := slices.DeleteFunc(slices.Clone(v.Statements(claim.State)), func(s Statement) bool {
		return s.Key == claim.Rank && s.Origin == graph.Rules && slices.ContainsFunc(own, func(o Statement) bool { return o.Overlaps(s.Source) })
	})
	for _, said := range slices.Concat(v.Statements(claim.Use), v.Statements(claim.End), own, told) {
		s := &State{Who: said.Who, Key: said.Key, Value: said.Value, Whom: said.Whom, Source: said.Source}
		switch {
		case said.Kind == claim.Use && said.Whom != nil:
			s.Who, s.Key, s.Whom = said.Whom, claim.Holder, said.Who
		case said.Kind == claim.Use:
			turns = append(turns, turn{State: s, kind: claim.Use})
			continue
		case said.Who == nil:
			continue
		}
		who, whom := text.Fold(said.Claim.Who), text.Fold(said.Claim.Whom)
		s.ID = HashID(statePrefix, who, whom, s.Key, text.Fold(s.Value), text.Squeeze(s.Quote))
		turns = append(turns, turn{State: v.understand(s, l), kind: said.Kind})
	}
	return withoutPeopleAsThings(turns, l.language)
}

// understand works out what a state's value means, and shows a holder or a place by the cast's name for it.
func (v *View) understand(s *State, l ladders) *State {
	switch s.Key {
	case claim.Rank:
		s.Rung = l.rungOf(s.Value)
	case claim.Condition:
		s.Loss = read.LossOf(s.Value, l.language)
	case claim.Holder, claim.Place:
		if s.Whom == nil && s.Value != "" {
			s.Whom = v.Lookup(s.Value)
		}
		if s.Whom != nil {
			s.Value = s.Whom.Name
		} else if loss := read.LossOf(s.Value, l.language); s.Key == claim.Holder && loss.IsOfThing() {
			s.Loss = loss
		}
	}
	return s
}

// withoutPeopleAsThings drops what the rules read of an object that is really a person. A name with no type passes
// for a character's. It is a thing's if it never speaks and is often handled, and is named like one or changes hands.
func withoutPeopleAsThings(turns []turn, book lang.Code) []turn {
	const handledOneIn = 8
	type habits struct {
		handled       int
		passed, talks bool
	}
	all := map[*Entity]habits{}
	for _, t := range turns {
		h := all[t.Who]
		if h.talks = h.talks || t.kind == claim.Use && t.Value == claim.Voice; t.isOfThing() {
			h.handled, h.passed = h.handled+1, h.passed || t.kind == claim.State
		}
		all[t.Who] = h
	}
	return slices.DeleteFunc(turns, func(t turn) bool {
		if !t.isOfThing() || t.Origin != graph.Rules || t.Who.Type != Character {
			return false
		}
		h := all[t.Who]
		return h.talks || h.handled*handledOneIn < t.Who.Mentions || !(h.passed && (h.handled > 1 || read.NamesGoods(t.Who.Name, book)))
	})
}
