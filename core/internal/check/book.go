package check

import (
	"cmp"
	"sort"
	"strconv"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/story"
)

// bookIndex holds what several checks ask of the chapters, notes left out.
type bookIndex struct {
	language   lang.Code
	chapters   []*story.Chapter
	starts     []int // where each chapter starts in the whole text, in bytes
	changes    map[changeKey][]story.Statement
	statements map[*story.Entity][]statement // as far as has been needed
	han        *hanWriting                   // made on first use
}

// unknownYears is how many pass where the text does not say.
const unknownYears = -1

func (c *checker) book() *bookIndex {
	if c.index != nil {
		return c.index
	}
	b := &bookIndex{
		language: c.view.Language(), starts: []int{0}, changes: map[changeKey][]story.Statement{},
		statements: map[*story.Entity][]statement{},
	}
	for _, chapter := range c.view.Chapters() {
		if chapter.Ch == nil {
			continue
		}
		b.chapters, b.starts = append(b.chapters, chapter), append(b.starts, b.starts[len(b.chapters)]+len(chapter.Text))
	}
	for _, s := range c.told(claim.Change) {
		key := changeKey{s.Key, s.Who}
		b.changes[key] = append(b.changes[key], s)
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
	return earlier.Ch == nil || b.distance(earlier, later) <= closeBytes
}

// distance is how many bytes of the book lie between two sources.
func (b *bookIndex) distance(one, other story.Source) int {
	apart := b.starts[b.position(one.Ch)] + one.Offset - b.starts[b.position(other.Ch)] - other.Offset
	return max(apart, -apart)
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

// yearsBetween returns the most years that the text lets pass between two sources, or unknownYears.
func (b *bookIndex) yearsBetween(earlier, later story.Source) (years int) {
	for _, c := range b.between(changeKey{kind: claim.YearsPass}, earlier, later) {
		n, err := strconv.Atoi(c.Value)
		if err != nil {
			return unknownYears
		}
		years += n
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
