package story

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/list"
)

// concordance says where the book uses each form. An edit costs only the forms of the chapters that it touched.
type concordance map[string]*usage

// usage is never changed, since earlier views hold it.
type usage struct {
	form  string
	seen  []sighting // in reading order, and at least one
	total int
}

type sighting struct {
	chapter *Chapter
	index   int32 // in its reading's Names
	count   int32
}

func compareSightings(a, b sighting) int {
	return cmp.Or(compareChapters(a.chapter, b.chapter), cmp.Compare(a.index, b.index))
}

func newUsage(form string, seen []sighting) *usage {
	u := &usage{form: form, seen: seen}
	for _, s := range seen {
		u.total += int(s.count)
	}
	return u
}

// debut is the first chapter with the form, or else the first page of notes.
func (u *usage) debut() *Chapter { return u.seen[0].chapter }

func (u *usage) inNotes() (times int) {
	for _, s := range slices.Backward(u.seen) {
		if s.chapter.Ch != nil {
			break
		}
		times += int(s.count)
	}
	return times
}

func compareDebuts(a, b *usage) int { return compareSightings(a.seen[0], b.seen[0]) }

// revise turns the concordance of one list of chapters into that of another.
func (x concordance) revise(was, now []*Chapter) {
	gone, added := differences(was, now)
	fresh := map[string][]sighting{}
	for _, c := range gone {
		for _, name := range c.Reading.Names {
			fresh[name.Form] = nil
		}
	}
	for _, c := range added {
		for i, name := range c.Reading.Names {
			fresh[name.Form] = append(fresh[name.Form], sighting{c, int32(i), int32(name.N)})
		}
	}
	for form, seen := range fresh {
		if old := x[form]; old != nil {
			seen = list.Merge(without(old.seen, gone), seen, compareSightings)
		}
		if len(seen) == 0 {
			delete(x, form)
		} else {
			x[form] = newUsage(form, seen)
		}
	}
}

// differences returns the chapters that only one of two lists has. All are in reading order.
func differences(was, now []*Chapter) (gone, added []*Chapter) {
	for len(was) > 0 && len(now) > 0 {
		switch {
		case was[0] == now[0]:
			was, now = was[1:], now[1:]
		case compareChapters(was[0], now[0]) <= 0:
			gone, was = append(gone, was[0]), was[1:]
		default:
			added, now = append(added, now[0]), now[1:]
		}
	}
	return append(gone, was...), append(added, now...)
}

// without returns the sightings, less those in some chapters.
func without(seen []sighting, gone []*Chapter) []sighting {
	if len(gone) == 0 {
		return seen
	}
	if len(gone) > len(seen) {
		return list.Filter(seen, func(s sighting) bool {
			i, found := slices.BinarySearchFunc(gone, s.chapter, compareChapters)
			return !found || gone[i] != s.chapter
		})
	}
	kept := make([]sighting, 0, len(seen))
	for _, c := range gone {
		for i := placeOf(sighting{chapter: c}, seen); i < len(seen) && seen[i].chapter == c; i = 0 {
			kept, seen = append(kept, seen[:i]...), seen[i+1:]
		}
	}
	return append(kept, seen...)
}

func placeOf(s sighting, seen []sighting) int {
	i, _ := slices.BinarySearchFunc(seen, s, compareSightings)
	return i
}
