package story

import (
	"cmp"
	"math"
	"slices"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// State is how things stand with an entity for a stretch of the story.
type State struct {
	ID         string
	Who        *Entity
	Key, Value string
	// Whom is the holder or the place, where the value names one.
	Whom *Entity
	// Source is where it starts. Sources adds each passage that says it again.
	Source
	Sources []Source
	// Until is the chapter in which it ends, if that is known by now.
	Until *int
	// Over says that it no longer holds. Ending is the passage that ended it, if one did.
	Over   bool
	Ending Source
	// Follows is the state whose place it took, or nil.
	Follows *State
	Record  *graph.State // nil unless stored
}

// StateID returns the public id of a stored state.
func StateID(record *graph.State) string { return storedID(statePrefix, &record.Fact) }

// StateHistory lists every state in the order in which they start, those with no chapter first.
func (v *View) StateHistory() []*State { return v.states() }

// StatesOf lists the states that hold of e, and those of the objects that e holds.
func (v *View) StatesOf(e *Entity) []*State {
	return list.Filter(v.StateHistory(), func(s *State) bool { return !s.Over && s.Concerns(e) })
}

// Concerns reports whether e is the one whose state it is, or the holder that it names.
func (s *State) Concerns(e *Entity) bool { return s.Who == e || s.Whom == e && s.Key == claim.Holder }

// turn is the start of a state, or the end of those that it describes.
type turn struct {
	*State
	ends, corrected bool
}

func (v *View) listStates() []*State {
	turns, records := v.toldTurns(claim.State), slices.Collect(v.graph.States.All())
	paired := v.pair(list.Map(records, func(r *graph.State) correction {
		return correction{key: r.Key, words: r.Aspect + " " + r.Value, Anchor: r.Anchor}
	}), len(turns), func(i int) telling {
		return telling{turns[i].ID, turns[i].Key + " " + turns[i].Value, &turns[i].Source}
	})
	for k, r := range records {
		for _, i := range paired[k] {
			turns[i].corrected = true
		}
		if who := v.ByID(r.Who); who != nil && !r.Removed && v.Shows(r.Ch) {
			s := &State{ID: StateID(r), Who: who, Key: r.Aspect, Value: r.Value, Source: v.Follow(r.Origin, r.Anchor), Record: r}
			turns = append(turns, turn{State: s})
		}
	}
	turns = append(v.toldTurns(claim.End), turns...)
	slices.SortStableFunc(turns, func(a, b turn) int { return compareStarts(a.Source, b.Source) })
	h := history{view: v, ladders: v.Ladders(), open: map[slot]*State{}, struck: map[slot]string{}}
	for _, t := range turns {
		switch v.nameValue(t.State); {
		case t.ends:
			h.end(t.State)
		case t.corrected:
			h.struck[h.slotOf(t.State)] = h.meaning(t.State)
		default:
			h.start(t.State)
		}
	}
	h.expire()
	return h.states
}

// toldTurns lists what the text, a model or the author's sheets say of states.
func (v *View) toldTurns(kind claim.Kind) (turns []turn) {
	for _, said := range v.Statements(kind) {
		if said.Who == nil || said.Doubtful {
			continue
		}
		s := &State{Who: said.Who, Key: said.Key, Value: said.Value, Whom: said.Whom, Source: said.Source}
		s.ID = HashID(statePrefix, text.Fold(said.Claim.Who), said.Key, text.Fold(said.Value), text.Squeeze(said.Quote))
		turns = append(turns, turn{State: s, ends: kind == claim.End})
	}
	return turns
}

// nameValue shows a holder or a place by the name that the cast gives it.
func (v *View) nameValue(s *State) {
	if s.Whom == nil && (s.Key == claim.Holder || s.Key == claim.Place) {
		s.Whom = v.Lookup(s.Value)
	}
	if s.Whom != nil {
		s.Value = s.Whom.Name
	}
}

// compareStarts puts first what has no chapter, and last in its chapter what has no passage.
func compareStarts(a, b Source) int {
	if a.Ch == nil || b.Ch == nil {
		return CompareCh(b.Ch, a.Ch)
	}
	offset := func(s Source) int {
		if s.Quote == "" {
			return math.MaxInt
		}
		return s.Offset
	}
	return cmp.Or(CompareCh(a.Ch, b.Ch), cmp.Compare(offset(a), offset(b)))
}
