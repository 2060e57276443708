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
	return one != nil && other != nil && one != other && !s.view.ActsIn(a.Chapter, other) &&
		!s.view.ActsIn(b.Chapter, one) &&
		leadsAnother(a.Chapter) && leadsAnother(b.Chapter)
}

// slips holds a strand that is taken up again, in the focus if there is one, to the time at which it was left.
func (s strands) slips(events []*story.Event, timeline story.Timeline, focus *story.Chapter) (slips []storytime.Slip) {
	var dated []int
	for i, now := range timeline.Moments {
		if now.Stance == storytime.Present && timeline.Entries[i].Stance == storytime.Present && now.Comparable(now) {
			dated = append(dated, i)
		}
	}
	for k, i := range dated {
		e := events[i]
		if k == 0 || focus != nil && e.Chapter != focus || !s.apart(events[dated[k-1]], e) {
			continue
		}
		for _, left := range slices.Backward(dated[:k]) {
			if s.lead(events[left].Chapter) != s.lead(e.Chapter) {
				continue
			}
			if timeline.Moments[i].Before(timeline.Moments[left]) {
				slips = append(slips, storytime.Slip{Fault: storytime.Backward, Entries: []int{left, i}, Sure: true})
			}
			break
		}
	}
	return slips
}
