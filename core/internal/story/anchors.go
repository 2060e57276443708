package story

import (
	"slices"

	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Follow returns the source of a stored decision: its passage as the chapter now words it.
// Every kind of correction finds its text this way.
func (v *View) Follow(origin graph.Origin, a graph.Anchor) Source {
	passage := v.passageOf(a)
	if a.QuoteCh != nil {
		passage = Source{Lost: passage.Lost, Chapter: v.SourceOf(origin, a.Ch, "").Chapter}
	}
	passage.Origin, passage.Ch = origin, a.Ch
	return passage
}

// passageOf finds an anchor's passage, whichever chapter the decision is dated by.
func (v *View) passageOf(a graph.Anchor) Source {
	s := v.SourceOf("", a.Home(), a.Quote)
	if s.Quote != "" || !v.Shows(a.Home()) || !a.Lost && (s.Chapter == nil || a.Quote == "") {
		return s
	}
	// A write brings anchors up to date, but the file may also be edited by hand.
	if !a.Lost {
		if span, ok := text.FindReworded(a.Quote, s.Chapter.Text, func(string) bool { return true }); ok {
			return s.Chapter.Passage(span)
		}
	}
	s.Lost = a.Quote
	return s
}

// Orphaned reports whether the passage behind a decision is no longer in the book.
func (s Source) Orphaned() bool { return s.Lost != "" }

// Span is where the quote lies in its chapter.
func (s Source) Span() text.Span { return text.Span{Start: s.Offset, End: s.Offset + len(s.Quote)} }

// Overlaps reports whether two quotes share any text of one chapter.
func (s Source) Overlaps(other Source) bool {
	return s.Chapter != nil && s.Chapter == other.Chapter && s.Span().Overlaps(other.Span())
}

// Sentence returns the whole sentences that the quote is part of.
func (s Source) Sentence() string {
	if s.Quote == "" {
		return ""
	}
	return text.Widen(s.Chapter.Text, s.Span()).In(s.Chapter.Text)
}

// telling is a fact as the rules or a model put it.
type telling struct {
	id, words string
	*Source
}

// correction is a stored record that stands in for a telling.
type correction struct {
	key, words string
	graph.Anchor
	// sweeping says that it takes away all that is told of its passage, however many facts that makes.
	sweeping bool
}

// pair returns, for each correction, the indexes of the tellings that it stands in for: the one with
// its key or, once a rewrite or another reader has changed the wording, the likest from its passage.
func (v *View) pair(corrections []correction, count int, at func(i int) telling) [][]int {
	paired, byKey := make([][]int, len(corrections)), map[string]int{}
	passages, free := make([]Source, len(corrections)), map[*Chapter][]int{}
	for k, c := range corrections {
		if c.key != "" {
			byKey[c.key], passages[k] = k, v.passageOf(c.Anchor)
			free[passages[k].Chapter] = nil
		}
	}
	for i := 0; i < count && len(byKey) > 0; i++ {
		t := at(i)
		if k, corrected := byKey[t.id]; corrected {
			paired[k] = append(paired[k], i)
		} else if others, wanted := free[t.Chapter]; wanted {
			free[t.Chapter] = append(others, i)
		}
	}
	for k, c := range corrections {
		if passage := passages[k]; paired[k] == nil && passage.Chapter != nil && !passage.Orphaned() {
			paired[k] = c.retold(passage, free[passage.Chapter], at)
			free[passage.Chapter] = slices.DeleteFunc(free[passage.Chapter], func(i int) bool {
				return slices.Contains(paired[k], i)
			})
		}
	}
	return paired
}

func (c correction) retold(passage Source, candidates []int, at func(i int) telling) (same []int) {
	const sameWords = 0.8 // a model may tell the same thing and quote another sentence for it
	best, highest := -1, 0.0
	for _, i := range candidates {
		t := at(i)
		score := text.Likeness(t.words, c.words)
		if t.Overlaps(passage) ||
			t.Origin == graph.Model && t.Quote == "" && text.ShareIn(t.words, passage.Quote) >= sameWords {
			same, score = append(same, i), score+1
		} else if t.Origin != graph.Model || score < sameWords {
			continue
		}
		if score > highest {
			best, highest = i, score
		}
	}
	if best < 0 || c.sweeping && len(same) > 0 {
		return same
	}
	return []int{best}
}
