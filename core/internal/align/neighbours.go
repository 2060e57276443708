package align

import "sort"

// InOrder marks the most matches that both sides have in the same order. The other matched chapters were moved.
func InOrder(matches []int) []bool {
	var ends []int // ends[n] is the index that ends the lowest rising run of n+1 matches
	before := make([]int, len(matches))
	for i, match := range matches {
		if match == Unmatched {
			continue
		}
		n := sort.Search(len(ends), func(n int) bool { return matches[ends[n]] > match })
		if before[i] = -1; n > 0 {
			before[i] = ends[n-1]
		}
		if n == len(ends) {
			ends = append(ends, i)
		}
		ends[n] = i
	}
	kept := make([]bool, len(matches))
	if len(ends) > 0 {
		for i := ends[len(ends)-1]; i >= 0; i = before[i] {
			kept[i] = true
		}
	}
	return kept
}

// betweenNeighbours matches what was retold, or cut down, where it stood. The first and
// the last chapter have the book's edge for a neighbour, if the input reaches it.
func (m *matcher) betweenNeighbours() (pairs []pair) {
	var anchors []pair
	for i, kept := range InOrder(m.matches) {
		if kept {
			anchors = append(anchors, pair{incoming: i, stored: m.matches[i]})
		}
	}
	previous := pair{incoming: -1, stored: -1}
	for n, next := range append(anchors, pair{incoming: len(m.incoming), stored: len(m.stored)}) {
		incoming := between(previous.incoming, next.incoming, m.open)
		stored := between(previous.stored, next.stored, func(j int) bool { return !m.taken[j] })
		stopsShort := (n == 0 || n == len(anchors)) && len(stored) > len(incoming)
		// A shared preface does not make a sequel a retelling.
		if len(stored) <= len(anchors) && !stopsShort {
			pairs = append(pairs, m.inGap(incoming, stored)...)
		}
		previous = next
	}
	return pairs
}

func between(after, before int, wanted func(int) bool) (indexes []int) {
	for i := after + 1; i < before; i++ {
		if wanted(i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// inGap pairs the chapters between two neighbours by what is left of their text, and else by their headings.
func (m *matcher) inGap(incoming, stored []int) (pairs []pair) {
	const mostCompared = 1000 // pairs of texts
	const byText, byTitle, byPlace, byNumber = 3, 2, 1, 0
	for a, i := range incoming {
		for b, j := range stored {
			in, s, h := m.incoming[i], m.stored[j], m.hints(i, j)
			inherited := 0.0
			if len(incoming)*len(stored) <= mostCompared && !answerOneForm(in.Text, s.Text, h) {
				inherited = overlapOf(m.boilerplate().strip(in.Text), m.boilerplate().strip(s.Text)).inherited
			}
			// Bare numbers shift with every insertion, so their place says more.
			onlyNumbered := in.Name == "" && s.Name == "" && in.Number != "" && s.Number != "" &&
				!different(in.Volume, s.Volume)
			switch {
			case inherited >= plainLikeness:
				pairs = append(pairs, pair{i, j, byText + inherited})
			case h.sameName || h.sameFile:
				pairs = append(pairs, pair{i, j, byTitle})
			case onlyNumbered && a == b && len(incoming) == len(stored):
				pairs = append(pairs, pair{i, j, byPlace})
			case h.sameNumber && !h.otherName:
				pairs = append(pairs, pair{i, j, byNumber})
			}
		}
	}
	return pairs
}

// Holds reports whether most of part is found in whole, as when two chapters were joined.
func Holds(whole, part string) bool { return overlapOf(whole, part).kept >= plainLikeness }
