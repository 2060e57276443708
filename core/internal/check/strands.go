package check

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/story"
)

// strands tells whom each chapter follows, in a book that follows several people in turn.
type strands struct {
	view  *story.View
	leads map[*story.Chapter]*story.Entity // as far as has been needed
}

// lead takes a chapter to follow its narrator or else the person whom it names most.
func (s strands) lead(chapter *story.Chapter) *story.Entity {
	lead, known := s.leads[chapter]
	if known || chapter == nil || chapter.Ch == nil {
		return lead
	}
	counts := map[*story.Entity]int{}
	for _, named := range s.view.NamedBy(chapter) {
		if counts[named.Entity] += named.Count; named.Type == story.Character && counts[named.Entity] > counts[lead] {
			lead = named.Entity
		}
	}
	s.leads[chapter] = cmp.Or(s.view.Narrator(chapter), lead)
	return s.leads[chapter]
}

// apart reports whether two events are in different strands: each chapter follows
// someone who leads others too, and who is not on stage in the other one.
func (s strands) apart(a, b *story.Event) bool {
	leadsAnother := func(chapter *story.Chapter) bool {
		return slices.ContainsFunc(s.lead(chapter).Appearances(), func(in story.Appearance) bool {
			return in.Ch != *chapter.Ch && s.lead(s.view.Chapter(in.Ch)) == s.lead(chapter)
		})
	}
	one, other := s.lead(a.Chapter), s.lead(b.Chapter)
	return one != nil && other != nil && one != other && !s.view.ActsIn(a.Chapter, other) && !s.view.ActsIn(b.Chapter, one) &&
		leadsAnother(a.Chapter) && leadsAnother(b.Chapter)
}

// slips holds a strand that is taken up again to the time at which it was left.
func (s strands) slips(events []*story.Event, timeline story.Timeline) (slips []storytime.Slip) {
	left, last := map[*story.Entity]int{}, -1
	for i, e := range events {
		now := timeline.Moments[i]
		if now.Stance != storytime.Present || timeline.Entries[i].Stance != storytime.Present || !now.Comparable(now) {
			continue
		}
		lead := s.lead(e.Chapter)
		if was, resumed := left[lead]; resumed && now.Before(timeline.Moments[was]) && s.apart(events[last], e) {
			slips = append(slips, storytime.Slip{Fault: storytime.Backward, Entries: []int{was, i}, Sure: true})
		}
		left[lead], last = i, i
	}
	return slips
}
