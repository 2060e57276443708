package story

import (
	"cmp"
	"iter"
	"slices"

	"mnemograph/core/internal/list"
)

// Appearance is how often a chapter names an entity.
type Appearance struct {
	Ch    int `json:"ch"`
	Count int `json:"count"`
}

// Appearances lists the chapters that name e, in order.
func (e *Entity) Appearances() []Appearance { return e.appearances.get(e.listAppearances) }

// FirstNamedIn reports whether c is the first of e's appearances, without listing those of all whom it is not.
func (e *Entity) FirstNamedIn(c *Chapter) bool {
	debuts := func(n *node) bool {
		return e.view.Narrator(c) == e || slices.ContainsFunc(n.uses, func(u *usage) bool { return u.debut().ID == c.ID })
	}
	return slices.ContainsFunc(e.parts, debuts) && len(e.Appearances()) > 0 && e.Appearances()[0].Ch == *c.Ch
}

func (e *Entity) listAppearances() (all []Appearance) {
	for _, part := range list.Filter(e.parts, e.view.knows) {
		for u := range e.view.usesOf(part) {
			all = slices.Grow(all, len(u.seen))
			for _, s := range u.seen {
				if ch := s.chapter.Ch; ch != nil && e.view.Shows(ch) {
					all = append(all, Appearance{*ch, int(s.count)})
				}
			}
		}
	}
	slices.SortFunc(all, func(a, b Appearance) int { return cmp.Compare(a.Ch, b.Ch) })
	sums := all[:0]
	for _, a := range all {
		if last := len(sums) - 1; last >= 0 && sums[last].Ch == a.Ch {
			sums[last].Count += a.Count
		} else {
			sums = append(sums, a)
		}
	}
	return sums
}

// usesOf yields the uses of those forms that are known to be n's, and of "I" where she tells the story.
func (v *View) usesOf(n *node) iter.Seq[*usage] {
	return func(yield func(*usage) bool) {
		for _, u := range n.uses {
			if !v.withholds(n, u.form) && !yield(u) {
				return
			}
		}
		if told := v.narration().told[n]; told != nil {
			yield(newUsage("", told))
		}
	}
}

// timesUsed counts the uses that are known by now.
func (v *View) timesUsed(u *usage) (times int) {
	if v.complete {
		return u.total
	}
	for _, s := range u.seen {
		if v.Shows(s.chapter.Ch) {
			times += int(s.count)
		}
	}
	return times
}

// count adds one of its parts to e's mentions, and to the chapters in which e is first and last seen.
func (v *View) count(e *Entity, n *node) {
	widen := func(ch *int) (known bool) {
		if ch == nil || !v.Shows(ch) {
			return false
		}
		if CompareCh(ch, e.FirstSeen) < 0 {
			e.FirstSeen = ch
		}
		if e.LastSeen == nil || *ch > *e.LastSeen {
			e.LastSeen = ch
		}
		return true
	}
	for u := range v.usesOf(n) {
		e.Mentions += v.timesUsed(u)
		widen(u.debut().Ch)
		for _, s := range slices.Backward(u.seen) {
			if widen(s.chapter.Ch) {
				break
			}
		}
	}
	for _, l := range n.listings {
		widen(l.chapter.Ch)
	}
	if n.record != nil {
		widen(n.record.Ch)
	}
}
