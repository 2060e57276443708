package story

import (
	"slices"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// history plays the turns of the story in order, each state ending the one that it replaces.
type history struct {
	view    *View
	ladders Ladders
	states  []*State
	open    map[slot]*State
	// struck holds what the author removed or corrected, so that the text's repeats do not bring it back.
	struck map[slot]string
}

// slot has room for one state at a time.
type slot struct {
	who        *Entity
	key, topic string
}

func (h *history) slotOf(s *State) slot {
	at := slot{who: s.Who, key: text.Fold(s.Key)}
	switch s.Key {
	case claim.Rank:
		at.topic = h.ladders.Place(s.Value).Ladder
	case claim.Condition, claim.Knows:
		at.topic = h.meaning(s)
	}
	return at
}

// meaning is the same for two wordings of one value.
func (h *history) meaning(s *State) string { return text.Fold(s.Value) }

func (h *history) start(s *State) {
	at, meaning := h.slotOf(s), h.meaning(s)
	if s.Record == nil && h.struck[at] == meaning {
		return
	}
	before := h.open[at]
	if before != nil && h.lapsed(before, s.Ch) {
		before = nil
	}
	if before != nil && s.Record == nil && h.meaning(before) == meaning {
		before.Sources = append(before.Sources, s.Source)
		return
	}
	if before != nil {
		before.close(s.Source)
	}
	if s.Record == nil {
		delete(h.struck, at)
	}
	s.Sources, s.Follows = []Source{s.Source}, before
	h.states, h.open[at] = append(h.states, s), s
}

// end closes the state with that value or, with none, every state of its key.
func (h *history) end(ending *State) {
	wanted := h.slotOf(ending)
	for at, s := range h.open {
		if at.who == wanted.who && at.key == wanted.key && !h.lapsed(s, ending.Ch) &&
			(ending.Value == "" || h.meaning(s) == h.meaning(ending)) {
			s.close(ending.Source)
			delete(h.open, at)
		}
	}
}

func (s *State) close(by Source) { s.Until, s.Over, s.Ending = by.Ch, true, by }

// expire ends the states that nothing replaced but whose time has run out.
func (h *history) expire() {
	now := h.view.reached()
	for _, s := range h.states {
		if due := h.due(s); !s.Over && due != nil && h.view.Shows(due) {
			s.Until, s.Over = due, *due <= now || len(h.view.chapters) == 0
		}
	}
}

// lapsed reports whether a state's time has run out before a chapter.
func (h *history) lapsed(s *State, ch *int) bool {
	due := h.due(s)
	return due != nil && ch != nil && *due < *ch
}

// due returns the chapter in which a state ends by itself, or nil. The rules see few of
// someone's journeys, so the place that they read is not vouched for once she is next on stage.
func (h *history) due(s *State) *int {
	if s.Record != nil {
		return s.Record.Until
	}
	last := s.Sources[len(s.Sources)-1]
	if s.Key != claim.Place || last.Origin != graph.Rules || last.Ch == nil {
		return nil
	}
	if i := slices.IndexFunc(s.Who.Appearances, func(a Appearance) bool { return a.Ch > *last.Ch }); i >= 0 {
		return &s.Who.Appearances[i].Ch
	}
	return nil
}
