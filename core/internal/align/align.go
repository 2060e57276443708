// Package align matches the chapters of a revised manuscript with the stored
// ones, by their text. Headings and file names are only hints, since authors
// renumber and retitle, and a wrong match would overwrite a chapter.
package align

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// Chapter is a chapter on either side.
type Chapter struct {
	Number      *int
	Title, Text string
	File        string // only where the file holds this chapter alone
}

// Unmatched is the match of an incoming chapter that is new.
const Unmatched = -1

// How alike two texts must be, from 0 to 1, to be versions of one chapter.
const (
	hintedLikeness = 0.3
	plainLikeness  = 0.5
	// A short text, or one that claims another number, has to be nearly the same.
	doubtedLikeness = 0.85
	shortText       = 600 // bytes
)

// Match returns, for each incoming chapter, the index of the stored chapter
// that it is a version of, or Unmatched. No stored chapter is matched twice.
func Match(incoming, stored []Chapter) []int {
	m := matcher{incoming: incoming, stored: stored, matches: make([]int, len(incoming)), taken: make([]bool, len(stored))}
	for i := range m.matches {
		m.matches[i] = Unmatched
	}
	m.settle(m.identical())
	m.settle(m.similar())
	m.settle(m.inPlace())
	return m.matches
}

type matcher struct {
	incoming, stored []Chapter
	matches          []int
	taken            []bool
}

type pair struct {
	incoming, stored int
	score            float64
}

// settle takes the best pairs first.
func (m *matcher) settle(pairs []pair) {
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.score, a.score) })
	for _, p := range pairs {
		if m.matches[p.incoming] == Unmatched && !m.taken[p.stored] {
			m.matches[p.incoming], m.taken[p.stored] = p.stored, true
		}
	}
}

func (m *matcher) identical() (pairs []pair) {
	byText := map[string][]int{}
	for j, s := range m.stored {
		byText[s.Text] = append(byText[s.Text], j)
	}
	numbers := m.incomingNumbers()
	for i, in := range m.incoming {
		same := byText[in.Text]
		at := slices.IndexFunc(same, func(j int) bool { return hinted(in, m.stored[j]) })
		if at < 0 && len(same) > 0 && (len(in.Text) >= shortText || !claimsAnother(in, m.stored[same[0]], numbers)) {
			pairs = append(pairs, pair{i, same[0], 0})
		} else if at >= 0 {
			pairs, byText[in.Text] = append(pairs, pair{i, same[at], 1}), slices.Delete(same, at, at+1)
		}
	}
	return pairs
}

func (m *matcher) similar() (pairs []pair) {
	if !slices.Contains(m.matches, Unmatched) || !slices.Contains(m.taken, false) {
		return nil
	}
	var sketches []sketch
	var owners []int
	for i, in := range m.incoming {
		if m.matches[i] == Unmatched {
			sketches, owners = append(sketches, sketchOf(in.Text)), append(owners, i)
		}
	}
	index, numbers := indexOf(sketches), m.incomingNumbers()
	for j, s := range m.stored {
		if m.taken[j] {
			continue
		}
		for k, likeness := range index.compare(s.Text) {
			in, needed := m.incoming[owners[k]], plainLikeness
			switch {
			case hinted(in, s):
				needed = hintedLikeness
			case claimsAnother(in, s, numbers) && (len(in.Text) < shortText || likeness >= doubtedLikeness && oneTemplate(in.Text, s.Text)):
				continue
			case claimsAnother(in, s, numbers), len(in.Text) < shortText && len(m.incoming) == 1:
				needed = doubtedLikeness
			}
			if likeness >= needed {
				pairs = append(pairs, pair{owners[k], j, likeness + (plainLikeness-min(needed, plainLikeness))/2})
			}
		}
	}
	return pairs
}

// inPlace compares what is left with the stored chapter of the same number. It
// finds chapters written to a formula, whose shingles are too common for similar to count.
func (m *matcher) inPlace() (pairs []pair) {
	byNumber := map[int]int{}
	for j, s := range m.stored {
		if s.Number != nil && !m.taken[j] {
			byNumber[*s.Number] = j
		}
	}
	for i, in := range m.incoming {
		if in.Number == nil || m.matches[i] != Unmatched {
			continue
		}
		if j, found := byNumber[*in.Number]; found {
			for _, likeness := range indexOf([]sketch{sketchOf(in.Text)}).compare(m.stored[j].Text) {
				if likeness >= plainLikeness {
					pairs = append(pairs, pair{i, j, likeness})
				}
			}
		}
	}
	return pairs
}

// oneTemplate reports whether two texts differ only in their figures, as the entries of a log do.
func oneTemplate(a, b string) bool {
	return slices.Equal(strings.FieldsFunc(a, unicode.IsDigit), strings.FieldsFunc(b, unicode.IsDigit))
}

func (m *matcher) incomingNumbers() map[int]bool {
	numbers := map[int]bool{}
	for _, in := range m.incoming {
		if in.Number != nil {
			numbers[*in.Number] = true
		}
	}
	return numbers
}

func hinted(a, b Chapter) bool {
	sameNumber := a.Number != nil && b.Number != nil && *a.Number == *b.Number
	return sameNumber || a.Title != "" && a.Title == b.Title || a.Number == nil && a.File != "" && a.File == b.File
}

// claimsAnother reports whether in is numbered as a different chapter from
// stored, in an input that is no renumbering: it neither covers stored's number
// nor comes up to it, as it would if a chapter had been cut.
func claimsAnother(in, stored Chapter, incomingNumbers map[int]bool) bool {
	return in.Number != nil && stored.Number != nil && !incomingNumbers[*stored.Number] &&
		(len(incomingNumbers) == 1 || !incomingNumbers[*stored.Number-1])
}
