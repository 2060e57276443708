package story

import (
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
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
func (v *View) toldTurns(l ladders) (turns []turn) {
	var own []Statement
	for _, c := range v.chapters {
		own = v.appendStatements(own, c, graph.Rules, claim.State, v.ranksIn(c, l))
	}
	told := slices.DeleteFunc(slices.Clone(v.Statements(claim.State)), func(s Statement) bool {
		return s.Key == claim.Rank && s.Origin == graph.Rules &&
			slices.ContainsFunc(own, func(o Statement) bool { return o.Overlaps(s.Source) })
	})
	for _, said := range slices.Concat(v.usesOfThings(), v.Statements(claim.End), own, told) {
		s := &State{Who: said.Who, Key: said.Key, Value: said.Value, Whom: said.Whom, Source: said.Source}
		switch {
		case said.Kind == claim.Use:
			s.Who, s.Key, s.Whom = said.Whom, claim.Holder, said.Who
		case said.Who == nil:
			continue
		}
		who, whom := text.Fold(said.Claim.Who), text.Fold(said.Claim.Whom)
		s.ID = HashID(statePrefix, who, whom, s.Key, text.Fold(s.Value), text.Squeeze(s.Quote))
		turns = append(turns, turn{State: v.understand(s, l), kind: said.Kind})
	}
	return v.withoutPeopleAsThings(turns, l.language)
}

func (v *View) usesOfThings() (statements []Statement) {
	for _, c := range v.chapters {
		statements = v.appendStatements(statements, c, graph.Rules, claim.Use, c.handlings.get(func() []claim.Claim {
			return list.Filter(c.Reading.Of(claim.Use), func(use claim.Claim) bool { return use.Whom != "" })
		}))
	}
	return statements
}

// usesOfFaculties lists e's, a line of speech among them.
func (v *View) usesOfFaculties(e *Entity) []Statement {
	return slices.DeleteFunc(v.StatementsBy(e, claim.Use), func(use Statement) bool { return use.Whom != nil })
}

// defiantTurns lists the uses of a faculty by those who lose one in some turn. No other use can matter.
func (v *View) defiantTurns(turns []turn) (uses []turn) {
	losses := list.Filter(turns, func(t turn) bool { return t.Loss != "" })
	for _, e := range list.Distinct(list.Map(losses, func(t turn) *Entity { return t.Who })) {
		for _, use := range v.usesOfFaculties(e) {
			uses = append(uses, turn{
				State: &State{Who: e, Key: use.Key, Value: use.Value, Source: use.Source}, kind: claim.Use,
			})
		}
	}
	return uses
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
func (v *View) withoutPeopleAsThings(turns []turn, book lang.Code) []turn {
	const handledOneIn = 8
	type habits struct {
		handled int
		passed  bool
	}
	all := map[*Entity]habits{}
	for _, t := range turns {
		if h := all[t.Who]; t.isOfThing() {
			all[t.Who] = habits{h.handled + 1, h.passed || t.kind == claim.State}
		}
	}
	talks := remembered(func(e *Entity) bool {
		return slices.ContainsFunc(v.usesOfFaculties(e), func(use Statement) bool { return use.Value == claim.Voice })
	})
	return slices.DeleteFunc(turns, func(t turn) bool {
		if !t.isOfThing() || t.Origin != graph.Rules || t.Who.Type != Character {
			return false
		}
		h := all[t.Who]
		return h.handled*handledOneIn < t.Who.Mentions ||
			!(h.passed && (h.handled > 1 || read.NamesGoods(t.Who.Name, book))) ||
			talks(t.Who)
	})
}
