package check

import (
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/story"
)

// strands tells whom each chapter follows, in a book that follows several people in turn.
type strands struct {
	lead   map[*story.Chapter]*story.Entity
	leads  map[*story.Entity]int // how many chapters
	staged map[actor]bool
}

type actor struct {
	chapter *story.Chapter
	who     *story.Entity
}

// strands takes a chapter to follow its narrator or else the person whom it names most.
func (c *checker) strands() strands {
	s := strands{map[*story.Chapter]*story.Entity{}, map[*story.Entity]int{}, map[actor]bool{}}
	for _, chapter := range c.book().chapters {
		lead, counts := (*story.Entity)(nil), map[*story.Entity]int{}
		for _, named := range c.view.NamedBy(chapter) {
			if counts[named.Entity] += named.Count; named.Type == story.Character && counts[named.Entity] > counts[lead] {
				lead = named.Entity
			}
		}
		if narrator := c.view.Narrator(chapter); narrator != nil {
			lead = narrator
		}
		s.lead[chapter] = lead
		s.leads[lead]++
	}
	for _, act := range c.told(claim.Act) {
		s.staged[actor{act.Chapter, act.Who}] = true
	}
	return s
}

// apart reports whether two events are in different strands: each chapter follows
// someone who leads others too, and who is not on stage in the other one.
func (s strands) apart(a, b *story.Event) bool {
	one, other := s.lead[a.Chapter], s.lead[b.Chapter]
	return one != nil && other != nil && one != other && s.leads[one] > 1 && s.leads[other] > 1 &&
		!s.staged[actor{a.Chapter, other}] && !s.staged[actor{b.Chapter, one}]
}

// slips holds a strand that is taken up again to the time at which it was left.
func (s strands) slips(events []*story.Event, timeline story.Timeline) (slips []storytime.Slip) {
	left, last := map[*story.Entity]int{}, -1
	for i, e := range events {
		now := timeline.Moments[i]
		if now.Stance != storytime.Present || timeline.Entries[i].Stance != storytime.Present || !now.Comparable(now) {
			continue
		}
		lead := s.lead[e.Chapter]
		if was, resumed := left[lead]; resumed && s.apart(events[last], e) && now.Before(timeline.Moments[was]) {
			slips = append(slips, storytime.Slip{Fault: storytime.Backward, Entries: []int{was, i}, Sure: true})
		}
		left[lead], last = i, i
	}
	return slips
}
