package story

import (
	"cmp"
	"math"
	"slices"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
)

// State is how things stand with an entity for a stretch of the story.
type State struct {
	ID         string
	Who        *Entity
	Key, Value string
	// Whom is the holder or the place, Rung the rank and Loss the condition, where the value is understood.
	Whom *Entity
	Rung claim.Rung
	Loss claim.Loss
	// Source is where it starts. Sources adds each passage that says it again.
	Source
	Sources []Source
	// Until is the chapter in which it ends, if that is known by now, and Over says that it has.
	Until *int
	Over  bool
	// Ending is the passage that ended it, if one did.
	Ending Source
	// Inferred marks a holder who is known only by using the thing.
	Inferred bool
	// Follows is the state whose place it took, or nil.
	Follows *State
	// Defiances are the passages in which someone does what the state rules out.
	Defiances []Defiance
	Record    *graph.State // nil unless stored
}

// Defiance is the use of a thing that is gone or is another's, or of a faculty that is lost.
type Defiance struct {
	By *Entity // nil if the text does not say
	Source
}

// StateID returns the public id of a stored state.
func StateID(record *graph.State) string { return storedID(statePrefix, &record.Fact) }

// StateHistory lists every state in the order in which they start, those with no chapter first.
func (v *View) StateHistory() []*State { return v.states().states }

// DoubtfulStates lists those that rest on a guess, and so are no part of the history.
func (v *View) DoubtfulStates() []*State { return v.states().doubtful }

// StatesOf lists the states that hold of e, and those of the objects that e holds, in the order of a card.
func (v *View) StatesOf(e *Entity) []*State {
	states := list.Filter(v.StateHistory(), func(s *State) bool { return !s.Over && s.Concerns(e) })
	place := func(s *State) uint { return uint(slices.Index(claim.StateKeys, s.Key)) } // her own keys last
	list.SortStable(states, func(a, b *State) int { return cmp.Compare(place(a), place(b)) })
	return states
}

// Concerns reports whether e is the one whose state it is, or the holder that it names.
func (s *State) Concerns(e *Entity) bool { return s.Who == e || s.Whom == e && s.Key == claim.Holder }

// Latest is the last passage that says so.
func (s *State) Latest() Source { return s.Sources[len(s.Sources)-1] }

func (s *State) isOfThing() bool { return s.Key == claim.Holder || s.Loss.IsOfThing() }

func (v *View) playStates() *history {
	l := v.gatherLadders()
	turns, records := v.toldTurns(l), slices.Collect(v.graph.States.All())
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
			s := &State{
				ID: StateID(r), Who: who, Key: r.Aspect, Value: r.Value, Source: v.Follow(r.Origin, r.Anchor), Record: r,
			}
			turns = append(turns, turn{State: v.understand(s, l), kind: claim.State})
		}
	}
	turns = append(v.defiantTurns(turns), turns...)
	list.SortStable(turns, func(a, b turn) int { return compareStarts(a.Source, b.Source) })
	h := &history{view: v, open: map[*Entity][]*State{}}
	for _, t := range turns {
		h.play(t)
	}
	h.expire()
	return h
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
