package author

import (
	"slices"

	"mnemograph/core/internal/align"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/story"
)

// arrangement is the order of the book after an ingest. Stored chapters that stay
// in order are its frame, and the new and the moved ones go in the gaps between them.
type arrangement struct {
	*placement
	stored []*story.Chapter
	index  map[*story.Chapter]int
	slotAt []*slot    // for each stored chapter, its version in the input, if any
	goneAt []*absence // likewise
	moved  map[*slot]bool
	gaps   [][]*slot // gaps[j] comes just before stored[j]
}

// arrange gives every chapter its ch. If the input gives the order, stored chapters follow it and take its numbers.
func (plan *placement) arrange(stored []*story.Chapter, givesOrder bool) {
	a := arrangement{
		placement: plan, stored: stored, index: map[*story.Chapter]int{nil: align.Unmatched}, moved: map[*slot]bool{},
		slotAt: make([]*slot, len(stored)), goneAt: make([]*absence, len(stored)), gaps: make([][]*slot, len(stored)+1),
	}
	for j, c := range stored {
		a.index[c] = j
	}
	for _, gone := range plan.missing {
		a.goneAt[a.index[gone.Chapter]] = gone
	}
	slots := list.Filter(plan.slots, func(s *slot) bool { return s.stored != nil || !s.skipped })
	for i, stays := range align.InOrder(list.Map(slots, func(s *slot) int { return a.index[s.stored] })) {
		if s := slots[i]; s.stored != nil {
			a.slotAt[a.index[s.stored]], a.moved[s] = s, givesOrder && !stays
		}
	}
	a.fillGaps(slots)
	a.number(givesOrder && plan.slots[0].Numbered)
}

func (a *arrangement) stays(s *slot) bool { return s.stored != nil && !a.moved[s] }

// fillGaps takes each run of slots between two that stay.
func (a *arrangement) fillGaps(slots []*slot) {
	for from := 0; len(slots) > 0; {
		n, to := slices.IndexFunc(slots, a.stays), len(a.stored)
		if n < 0 {
			a.placeRun(slots, from, to)
			return
		}
		to = a.index[slots[n].stored]
		if n > 0 {
			a.placeRun(slots[:n], min(from, to), to)
		}
		from, slots = to+1, slots[n+1:]
	}
}

// placeRun puts slots in the gaps from one to another. Where chapters that the input says nothing
// of stand between those, a slot goes by its own number, and failing that after the slot before it.
func (a *arrangement) placeRun(run []*slot, from, to int) {
	end, crowded := len(a.stored), false
	for j := from; j < to; j++ {
		crowded = crowded || a.slotAt[j] == nil && a.goneAt[j] == nil
	}
	gap := from
	if crowded && (from == 0 || to == end) {
		gap = to
	}
	if crowded && from == 0 && a.opensBook(run) {
		gap = 0
	}
	for _, s := range run {
		if s.before != nil {
			gap = a.index[s.before]
		} else if crowded && s.Own != "" && s.stored == nil {
			gap = min(max(a.gapByNumber(s, to == end), from), to)
			from, crowded = gap, gap < to
		}
		a.gaps[gap] = append(a.gaps[gap], s)
	}
}

// opensBook reports whether a run starts with the prologue of the whole book, and not with that of a later volume.
func (a *arrangement) opensBook(run []*slot) bool {
	if !run[0].Numbered || run[0].Number > 0 || *a.stored[0].Ch == 0 {
		return false
	}
	return len(run) == 1 || story.CompareNumbers(run[1].Own, a.view.Label(*a.stored[0].Ch).Number) < 0
}

// gapByNumber finds a new chapter's place in its volume, or else in the latest one. If another chapter has
// its number it goes to the end: it may be a rewrite, but only the author can say.
func (a *arrangement) gapByNumber(s *slot, mayGoLast bool) int {
	end := len(a.stored)
	labels := list.Map(a.stored, func(c *story.Chapter) story.Label { return a.view.Label(*c.Ch) })
	last := end - 1
	for last >= 0 && (labels[last].Number == "" || s.Volume != "" && labels[last].Volume != s.Volume) {
		last--
	}
	if last < 0 {
		return end
	}
	gap := last + 1
	for gap < end && labels[gap].Number == "" {
		gap++
	}
	for j := last; j >= 0 && labels[j].Part == labels[last].Part; j-- {
		switch order := story.CompareNumbers(labels[j].Number, s.Own); {
		case labels[j].Number == "" || a.stored[j].Missing || a.slotAt[j] != nil && order == 0:
		case order == 0:
			if a.displaced, a.rival = s, a.stored[j]; mayGoLast {
				return end
			}
		case order > 0:
			gap = j
		}
	}
	return gap
}

// number walks the new order. Each chapter takes the ch that it asks for, if that is still ahead, and else the next.
func (a *arrangement) number(follow bool) {
	last, left := -1, 0
	take := func(wanted int) *int {
		last = max(last+1, wanted)
		return new(last)
	}
	now := make([]*int, len(a.stored))
	for j, gap := range a.gaps {
		for _, s := range gap {
			if s.Numbered && s.before == nil && (follow || s.stored == nil) {
				s.ch = take(s.Number)
			} else {
				s.ch = take(1)
			}
		}
		if j == len(a.stored) {
			break
		}
		switch s, gone, ch := a.slotAt[j], a.goneAt[j], *a.stored[j].Ch; {
		case s != nil && a.moved[s], gone != nil && gone.removed:
			left += min(ch, 1) // a prologue takes no number from chapter 1
		case s == nil:
			now[j] = take(ch - left)
		case follow:
			s.ch = take(s.Number)
			now[j] = s.ch
		default:
			s.ch = take(ch - left)
			now[j] = s.ch
		}
	}
	a.move = a.renumbering(now)
}

// renumbering moves what is dated by a stored chapter with that chapter or with its text. Any other
// date, as of a chapter that is not written yet, keeps its distance from the chapter before it.
func (a *arrangement) renumbering(now []*int) func(ch int) int {
	numbers, shifts, changed := make([]int, len(a.stored)), make([]int, len(a.stored)), false
	shift := 0
	for j, c := range a.stored {
		switch s, gone := a.slotAt[j], a.goneAt[j]; {
		case now[j] != nil:
			numbers[j], shift = *now[j], *now[j]-*c.Ch
		case s != nil:
			numbers[j] = *s.ch
		case gone.joined != nil:
			numbers[j], shift = *gone.joined.ch, shift-min(*c.Ch, 1)
		default:
			numbers[j], shift = *c.Ch+shift, shift-min(*c.Ch, 1)
		}
		shifts[j], changed = shift, changed || numbers[j] != *c.Ch || shift != 0
	}
	if !changed {
		return nil
	}
	return func(ch int) int {
		j, found := slices.BinarySearchFunc(a.stored, ch, func(c *story.Chapter, ch int) int { return *c.Ch - ch })
		switch {
		case found:
			return numbers[j]
		case j == 0:
			return ch
		}
		return max(0, ch+shifts[j-1])
	}
}
