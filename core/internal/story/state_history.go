package story

import (
	"slices"
	"sort"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// history plays the turns of the story in order, each state ending the one that it replaces.
type history struct {
	view             *View
	states, doubtful []*State
	open             map[*Entity][]*State
	// struck holds what the author removed or corrected, so that the text's repeats do not bring it back.
	struck []*State
}

// rivals reports whether two states of one entity cannot both hold.
func rivals(a, b *State) bool {
	switch {
	case a.isOfThing() || b.isOfThing():
		return a.isOfThing() && b.isOfThing()
	case text.Fold(a.Key) != text.Fold(b.Key):
		return false
	case a.Key == claim.Rank:
		return a.Rung.Ladder == b.Rung.Ladder
	}
	return a.Key != claim.Condition && a.Key != claim.Knows || b.repeats(a)
}

// repeats reports whether s says no more than an earlier state does, in whatever words.
func (s *State) repeats(earlier *State) bool {
	switch {
	case s.Who != earlier.Who:
		return false
	case s.Rung.Ladder != "":
		return s.Rung == earlier.Rung || s.Rung == claim.Rung{Ladder: earlier.Rung.Ladder, Height: earlier.Rung.Height}
	case s.Loss != "":
		return s.Loss == earlier.Loss
	}
	return text.Fold(s.Key) == text.Fold(earlier.Key) && text.Fold(s.Value) == text.Fold(earlier.Value)
}

func (h *history) play(t turn) {
	h.open[t.Who] = slices.DeleteFunc(h.open[t.Who], func(s *State) bool { return s.Over || h.lapsed(s, t.Ch) })
	switch {
	case t.corrected:
		h.struck = append(h.struck, t.State)
	case t.Doubtful:
		if t.kind == claim.State && !slices.ContainsFunc(slices.Concat(h.struck, h.open[t.Who], h.doubtful), t.repeats) {
			t.Sources, h.doubtful = []Source{t.Source}, append(h.doubtful, t.State)
		}
	case t.kind == claim.State:
		h.start(t.State)
	case t.kind == claim.End:
		h.end(t.State)
	case t.Key == claim.Holder:
		h.useThing(t.State)
	default:
		h.useFaculty(t.State)
	}
}

func (h *history) start(s *State) {
	if s.Record == nil && slices.ContainsFunc(h.struck, s.repeats) {
		return
	}
	for _, before := range h.open[s.Who] {
		if !rivals(before, s) {
			continue
		}
		if s.Record == nil && s.repeats(before) {
			before.Sources = append(before.Sources, s.Source)
			return
		}
		before.Until, before.Over, before.Ending, s.Follows = s.Ch, true, s.Source, before
	}
	if s.Record == nil {
		h.struck = slices.DeleteFunc(h.struck, func(struck *State) bool { return struck.Who == s.Who && rivals(struck, s) })
	}
	s.Sources = []Source{s.Source}
	h.states, h.open[s.Who] = append(h.states, s), append(h.open[s.Who], s)
}

// end closes the state with that value or, with none, every state of its key.
func (h *history) end(ending *State) {
	for _, s := range h.open[ending.Who] {
		sameKey := text.Fold(s.Key) == text.Fold(ending.Key) || ending.Key == claim.Holder && s.Loss == claim.Lost
		if ending.Value == "" && sameKey || ending.repeats(s) {
			s.Until, s.Over, s.Ending = ending.Ch, true, ending.Source
		}
	}
}

// useThing makes the user of an object its holder, whatever was said of it before.
func (h *history) useThing(use *State) {
	for _, s := range h.open[use.Who] {
		if s.Loss.IsOfThing() || s.Key == claim.Holder && use.Whom != nil && s.Whom != use.Whom {
			s.Defiances = append(s.Defiances, Defiance{use.Whom, use.Source})
		}
	}
	if use.Whom != nil {
		use.Inferred = true
		h.start(use)
	}
}

// useFaculty ends a loss that the rules read once the book has plainly left it behind.
func (h *history) useFaculty(use *State) {
	const outlivedAfter = 3 // chapters
	for _, s := range h.open[use.Who] {
		counted := s.Latest()
		if n := len(s.Defiances); n > 0 {
			counted = s.Defiances[n-1].Source
		}
		if s.Loss == "" || !s.Loss.RulesOut(use.Value) || CompareCh(counted.Ch, use.Ch) == 0 {
			continue
		}
		s.Defiances = append(s.Defiances, Defiance{use.Who, use.Source})
		if len(s.Defiances) == outlivedAfter && s.Origin == graph.Rules && !s.Loss.IsOfLimb() {
			s.Until, s.Over = s.Defiances[0].Ch, true
		}
	}
}

// expire ends the states that nothing replaced but whose time has run out.
func (h *history) expire() {
	now := h.view.Reached()
	for _, s := range h.states {
		if due := h.due(s); !s.Over && due != nil && h.view.Shows(due) {
			s.Until, s.Over = due, *due <= now || len(h.view.chapters) == 0
		}
	}
}

// lapsed reports whether a state's time has run out by a chapter.
func (h *history) lapsed(s *State, ch *int) bool {
	due := h.due(s)
	return due != nil && ch != nil && *due <= *ch
}

// due returns the chapter in which a state ends by itself, or nil. The rules see few of
// someone's journeys, so the place that they read is not vouched for once she is next on stage.
func (h *history) due(s *State) *int {
	if s.Record != nil {
		return s.Record.Until
	}
	last := s.Latest()
	if s.Key != claim.Place || last.Origin != graph.Rules || last.Ch == nil {
		return nil
	}
	seen := s.Who.Appearances()
	if i := sort.Search(len(seen), func(i int) bool { return seen[i].Ch > *last.Ch }); i < len(seen) {
		return &seen[i].Ch
	}
	return nil
}
