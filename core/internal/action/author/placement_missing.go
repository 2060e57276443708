package author

import (
	"slices"

	"mnemograph/core/internal/align"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/story"
)

// absence is a stored chapter that the manuscript no longer holds.
type absence struct {
	*story.Chapter
	joined  *slot // the chapter that has its text now, if one does
	removed bool
}

// findMissing lists the chapters that were cut or joined, and reports whether the input is a whole manuscript.
// A few chapters sent by themselves say nothing of the others, unless their numbers close over one.
func (plan *placement) findMissing(stored []*story.Chapter) (whole bool) {
	slotOf := map[*story.Chapter]*slot{}
	for _, s := range plan.slots {
		if s.stored != nil {
			slotOf[s.stored] = s
		}
	}
	inScope := list.Filter(stored, inSameFiles(stored, slotOf))
	expected := len(list.Filter(inScope, func(c *story.Chapter) bool { return !c.Missing }))
	whole = len(slotOf) > 0 && len(plan.slots) > 1 && 2*len(slotOf) >= expected
	var previous *slot
	for start := 0; start < len(inScope); {
		if s := slotOf[inScope[start]]; s != nil {
			previous, start = s, start+1
			continue
		}
		run, next := inScope[start:], (*slot)(nil)
		if end := slices.IndexFunc(run, func(c *story.Chapter) bool { return slotOf[c] != nil }); end >= 0 {
			run, next = run[:end], slotOf[run[end]]
		}
		cut := whole && (previous != nil || plan.startsBook()) || plan.closesOver(previous, next)
		for i, c := range run {
			gone := &absence{Chapter: c}
			if cut || min(i, len(run)-1-i) == 0 { // by itself, a chapter can have taken in only a neighbour
				gone.joined = holderOf(c, previous, next)
			}
			if cut || gone.joined != nil {
				plan.missing = append(plan.missing, gone)
			}
		}
		start += len(run)
	}
	return whole
}

// inSameFiles returns a test that leaves out the other volumes: files of several chapters, none of which is in the input.
func inSameFiles(stored []*story.Chapter, slotOf map[*story.Chapter]*slot) func(*story.Chapter) bool {
	held, sent := map[string]int{}, map[string]bool{"": true}
	for _, c := range stored {
		if !c.Missing {
			held[c.Filename]++
		}
		sent[c.Filename] = sent[c.Filename] || slotOf[c] != nil
	}
	return func(c *story.Chapter) bool { return sent[c.Filename] || held[c.Filename] <= 1 }
}

// startsBook reports whether the input opens as a book does, even one whose first chapter was cut.
func (plan *placement) startsBook() bool { return plan.slots[0].Number <= 2 }

// closesOver reports whether the input counts on from one chapter to another without a break.
func (plan *placement) closesOver(previous, next *slot) bool {
	if previous == nil || next == nil || !next.Numbered || next.Own == plan.view.Label(*next.stored.Ch).Number {
		return false
	}
	return next.Number-previous.Number == slices.Index(plan.slots, next)-slices.Index(plan.slots, previous)
}

// holderOf returns the neighbour that has gained the text of c.
func holderOf(c *story.Chapter, neighbours ...*slot) *slot {
	for _, s := range neighbours {
		if s != nil && s.replaces() && align.Holds(s.Text, c.Text) && !align.Holds(s.stored.Text, c.Text) {
			return s
		}
	}
	return nil
}
