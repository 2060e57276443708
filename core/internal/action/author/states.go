package author

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func stateActions() []action.Action {
	return []action.Action{
		action.Reads("states", "List how things stand: ranks, places, who holds what, conditions and who knows what.",
			listStates),
		action.Writes("state_update", "Add, correct, end or remove a state. The correction outlasts any re-reading.",
			updateState),
	}
}

type state struct {
	ID       string     `json:"id"`
	Who      string     `json:"who"`
	Key      string     `json:"key"`
	Value    string     `json:"value"`
	Ch       *int       `json:"ch" doc:"The chapter in which it starts."`
	Until    *int       `json:"until" doc:"The chapter in which it ends."`
	Source   string     `json:"source" enum:"author,agent,model,text,inferred"`
	Evidence []evidence `json:"evidence"`
	orphanMark
}

func showState(s *story.State) state {
	source := s.Origin.Source()
	if s.Inferred {
		source = "inferred"
	}
	return state{
		s.ID, s.Who.Name, s.Key, s.Value, s.Ch, s.Until, source, showEvidence(s.Sources...), orphanMarkOf(s.Sources...),
	}
}

type statesParams struct {
	Name    string `json:"name,omitempty" doc:"Only this entity's, and those of the objects that it holds."`
	Key     string `json:"key,omitempty" doc:"Only this key: rank, place, holder, condition, knows or your own."`
	History bool   `json:"history,omitempty" doc:"Also those that have ended."`
	action.AsOfParam
	action.Paging
}

type stateList struct {
	States []state `json:"states" doc:"In the order in which they start."`
	Total  int     `json:"total"`
}

func listStates(tx *action.Tx, p statesParams) (stateList, error) {
	v := tx.ViewAsOf(p.AsOfParam)
	who, err := entityIfNamed(v, p.Name)
	if err != nil {
		return stateList{}, err
	}
	states := list.Filter(v.StateHistory(), func(s *story.State) bool {
		return (p.History || !s.Over) && (who == nil || s.Concerns(who)) && (p.Key == "" || action.SameName(p.Key)(s.Key))
	})
	shown, err := action.PageOf(states, p.Paging, action.UsualLimit, showState)
	return stateList{shown, len(states)}, err
}

type stateUpdate struct {
	factUpdate
	Who   *string `json:"who,omitempty" alias:"name" doc:"A known name. For holder, the object's."`
	Key   *string `json:"key,omitempty" doc:"rank, place, holder, condition, knows or your own."`
	Value *string `json:"value,omitempty" doc:"With no ch or quote, a new state starts as the last chapter ends."`
	Until *int    `json:"until,omitempty" doc:"The chapter in which it ends; 0 for none."`
	// Accepted so that a state can be sent back as it was read.
	Source string `json:"source,omitempty" doc:"Ignored."`
}

func updateState(tx *action.Tx, p stateUpdate) (state, error) {
	v := tx.View()
	old, err := target(p.factUpdate, "state", v.StateHistory(), func(s *story.State) string { return s.ID })
	if err != nil {
		return state{}, err
	}
	record := stateRecord(v, old)
	if p.Remove {
		record.Removed = true
		putOrRemove(&tx.Graph.States, record, &record.Fact)
		return showState(old), nil
	}
	if err := p.apply(v, record); err != nil {
		return state{}, err
	}
	for twin := range tx.Graph.States.All() {
		if old == nil && !twin.Removed && twin.Who == record.Who && twin.Aspect == record.Aspect &&
			twin.Value == record.Value && story.CompareCh(twin.Ch, record.Ch) == 0 {
			record.Row, record.Key = twin.Row, twin.Key
		}
	}
	tx.Graph.States.Put(record)
	states := tx.View().StateHistory()
	return showState(states[slices.IndexFunc(states, func(s *story.State) bool {
		return s.ID == story.StateID(record)
	})]), nil
}

// stateRecord returns a record to edit and Put: a copy of the state's, or one that stands in for it.
func stateRecord(v *story.View, old *story.State) *graph.State {
	switch {
	case old == nil:
		return &graph.State{Fact: graph.Fact{Origin: graph.Author, Anchor: graph.Anchor{Ch: lastCh(v)}}}
	case old.Record != nil:
		return new(*old.Record)
	}
	return &graph.State{
		Fact: correcting(old.ID, old.Source), Who: action.Pin(v, old.Who).ID, Aspect: old.Key, Value: old.Value,
	}
}

func (p stateUpdate) apply(v *story.View, record *graph.State) error {
	err := cmp.Or(
		p.date(v, &record.Fact), action.CheckCh("until", p.Until),
		setText("key", &record.Aspect, p.Key), setText("value", &record.Value, p.Value),
	)
	if err != nil {
		return err
	}
	if p.Who != nil || record.Who == 0 {
		if record.Who, err = action.PinNamed(v, *cmp.Or(p.Who, new("")), record.Ch); err != nil {
			return err
		}
	}
	record.Aspect, record.Value = strings.TrimSpace(record.Aspect), strings.TrimSpace(record.Value)
	if key := text.Fold(record.Aspect); slices.Contains(claim.StateKeys, key) {
		record.Aspect = key
	}
	if p.Until != nil {
		if record.Until = p.Until; *p.Until == 0 {
			record.Until = nil
		}
	}
	if record.Until != nil && record.Ch != nil && *record.Until < *record.Ch {
		return fault.Invalid.New("ends_before_start", "until is {until}, but the state starts in chapter {ch}",
			*record.Until, *record.Ch)
	}
	return nil
}
