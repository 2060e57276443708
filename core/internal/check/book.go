package check

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/story"
)

// bookIndex holds what several checks ask of the chapters, notes left out.
type bookIndex struct {
	language   lang.Code
	chapters   []*story.Chapter
	starts     []int // where each chapter starts in the whole text, in bytes
	changes    map[changeKey][]change
	siblings   map[*story.Entity][]statement // spoken of, but not named
	statements map[*story.Entity][]statement // as far as has been needed
	sounds     hanSounds                     // made on first use
}

// changeKey has no entity for a change that names nobody.
type changeKey struct {
	kind   string
	entity *story.Entity
}

// unknownYears is the years of a change that does not say how many pass.
const unknownYears = -1

type change struct {
	story.Source
	years int
}

func (c *checker) book() *bookIndex {
	if c.index != nil {
		return c.index
	}
	b := &bookIndex{
		language: c.view.Language(), starts: []int{0}, changes: map[changeKey][]change{},
		siblings: map[*story.Entity][]statement{}, statements: map[*story.Entity][]statement{},
	}
	for _, chapter := range c.view.Chapters() {
		if chapter.Ch == nil {
			continue
		}
		b.chapters, b.starts = append(b.chapters, chapter), append(b.starts, b.starts[len(b.chapters)]+len(chapter.Text))
	}
	for _, s := range c.told(claim.Relative) {
		if role := read.RoleOf(s.Value, b.language); s.Whom != nil && !s.Doubtful && role.Kind == "sibling" && !role.Step {
			b.siblings[s.Whom] = append(b.siblings[s.Whom], statement{Source: s.Source})
		}
	}
	for _, s := range c.told(claim.Change) {
		key := changeKey{s.Key, s.Who}
		years, err := strconv.Atoi(s.Value)
		if err != nil {
			years = unknownYears
		}
		b.changes[key] = append(b.changes[key], change{s.Source, years})
	}
	c.index = b
	return b
}

// told lists the statements of a kind, notes left out.
func (c *checker) told(kind claim.Kind) []story.Statement {
	return list.Filter(c.view.Statements(kind), func(s story.Statement) bool { return !s.InNotes() })
}

// position counts the chapters before the one with that number.
func (b *bookIndex) position(ch *int) int {
	return sort.Search(len(b.chapters), func(i int) bool { return story.CompareCh(b.chapters[i].Ch, ch) >= 0 })
}

// closeBytes is a few chapters of a serial: too little for years to slip by unremarked.
const closeBytes = 40_000

// close reports whether little text lies between two sources.
func (b *bookIndex) close(earlier, later story.Source) bool {
	return b.starts[b.position(later.Ch)]+later.Offset-b.starts[b.position(earlier.Ch)]-earlier.Offset <= closeBytes
}

// closeBy reports whether a word occurs within a few pages of a passage, whichever chapters those fall in.
func (b *bookIndex) closeBy(word string, passage story.Source) bool {
	const reach = 8_000
	at := b.starts[b.position(passage.Ch)] + passage.Offset
	for i := max(0, sort.SearchInts(b.starts, at-reach)-1); i < len(b.chapters) && b.starts[i] < at+reach; i++ {
		body := b.chapters[i].Text
		within := func(offset int) int { return min(max(offset-b.starts[i], 0), len(body)) }
		if strings.Contains(body[within(at-reach):within(at+reach)], word) {
			return true
		}
	}
	return false
}

// between lists the changes from one source to the end of another's chapter,
// since an explanation may follow the surprise.
func (b *bookIndex) between(key changeKey, earlier, later story.Source) []change {
	all := b.changes[key]
	first := sort.Search(len(all), func(i int) bool { return story.CompareCh(all[i].Ch, earlier.Ch) >= 0 })
	end := sort.Search(len(all), func(i int) bool { return story.CompareCh(all[i].Ch, later.Ch) > 0 })
	if earlier.Ch == nil {
		first = 0
	}
	return slices.DeleteFunc(slices.Clone(all[min(first, end):end]), func(c change) bool {
		return earlier.Ch != nil && compareSources(c.Source, earlier) < 0
	})
}

// explained reports whether a change of one of those kinds comes to e between
// two sources. One that names nobody counts only shortly before the later.
func (b *bookIndex) explained(e *story.Entity, earlier, later story.Source, kinds ...string) bool {
	near := func(c change) bool { return b.close(c.Source, later) }
	return slices.ContainsFunc(kinds, func(kind string) bool {
		return len(b.between(changeKey{kind, e}, earlier, later)) > 0 || slices.ContainsFunc(b.between(changeKey{kind: kind}, earlier, later), near)
	})
}

// yearsBetween returns the most years that the text lets pass between two sources, or unknownYears.
func (b *bookIndex) yearsBetween(earlier, later story.Source) (years int) {
	for _, c := range b.between(changeKey{kind: claim.YearsPass}, earlier, later) {
		if c.years == unknownYears {
			return unknownYears
		}
		years += c.years
	}
	return years
}

func compareSources(a, b story.Source) int {
	return cmp.Or(story.CompareCh(a.Ch, b.Ch), cmp.Compare(a.Offset, b.Offset))
}

// severityOf grades a finding. It is a fault only if the checker is sure of both
// sides, and an error only if they contradict each other flatly.
func severityOf(sure, flat bool) Severity {
	switch {
	case !sure:
		return Notice
	case flat:
		return Error
	}
	return Warning
}
