// Package align matches the chapters of a revised manuscript with the stored
// ones. A wrong match would overwrite a chapter and a missed one only keeps
// both, so where the evidence leaves doubt there is no match.
//
// The text decides. Headings and file names are hints, since authors renumber
// and retitle. Only a chapter's place between its old neighbours can stand in for its text.
package align

import (
	"cmp"
	"slices"
	"sync"

	"mnemograph/core/internal/list"
)

// Chapter is a chapter on either side. Any field but Text may be empty.
type Chapter struct {
	Volume, Number string // as the author counts
	Name           string // the title without the number
	File           string // only where the file holds this chapter alone
	Text           string
	// Sketch, if set, returns SketchOf(Text) from wherever the caller keeps it.
	Sketch func() *Sketch
}

func (c *Chapter) sketch() *Sketch {
	if c.Sketch != nil {
		return c.Sketch()
	}
	return SketchOf(c.Text)
}

// Unmatched is the match of an incoming chapter that is new.
const Unmatched = -1

// Match returns, for each incoming chapter, the index of the stored chapter that it is a version of, or Unmatched.
// No stored chapter is matched twice. Known gives the matches that are already settled, by incoming index.
func Match(incoming, stored []Chapter, known map[int]int) []int {
	m := matcher{
		incoming: incoming, stored: stored, numbers: map[string]bool{},
		matches: slices.Repeat([]int{Unmatched}, len(incoming)), taken: make([]bool, len(stored)),
		boilerplate: sync.OnceValue(func() boilerplate { return boilerplateOf(incoming, stored) }),
	}
	for i, in := range incoming {
		m.numbers[in.Number] = in.Number != ""
		if j, settled := known[i]; settled {
			m.matches[i] = j
			if j != Unmatched {
				m.taken[j] = true
			}
		}
	}
	m.known = known
	for _, pass := range []func() []pair{m.identical, m.similar, m.sameNumber, m.betweenNeighbours} {
		if slices.Contains(m.matches, Unmatched) && slices.Contains(m.taken, false) {
			m.settle(pass())
		}
	}
	return m.matches
}

type matcher struct {
	incoming, stored []Chapter
	known            map[int]int
	matches          []int
	taken            []bool
	numbers          map[string]bool // those of the incoming chapters
	boilerplate      func() boilerplate
}

type pair struct {
	incoming, stored int
	score            float64
}

// open reports whether incoming chapter i may still be matched.
func (m *matcher) open(i int) bool {
	_, settled := m.known[i]
	return !settled && m.matches[i] == Unmatched
}

// settle takes the best pairs first.
func (m *matcher) settle(pairs []pair) {
	list.SortStable(pairs, func(a, b pair) int { return cmp.Compare(b.score, a.score) })
	for _, p := range pairs {
		if m.open(p.incoming) && !m.taken[p.stored] {
			m.matches[p.incoming], m.taken[p.stored] = p.stored, true
		}
	}
}

func (m *matcher) identical() (pairs []pair) {
	lengths, byText := map[int]bool{}, map[string][]int{}
	for _, in := range m.incoming {
		lengths[len(in.Text)] = true
	}
	for j, s := range m.stored {
		if lengths[len(s.Text)] { // which spares hashing the whole book
			byText[s.Text] = append(byText[s.Text], j)
		}
	}
	for i, in := range m.incoming {
		same := byText[in.Text]
		switch at := slices.IndexFunc(same, func(j int) bool { return m.hints(i, j).agree() }); {
		case at >= 0:
			pairs, byText[in.Text] = append(pairs, pair{i, same[at], 1}), slices.Delete(same, at, at+1)
		case len(same) > 0 && (len(in.Text) >= shortText || !m.hints(i, same[0]).otherNumber):
			pairs = append(pairs, pair{i, same[0], 0})
		}
	}
	return pairs
}

// similar judges the pairs that share more than chance would give.
func (m *matcher) similar() (pairs []pair) {
	const chance = 0.15
	var sketches []*Sketch
	var owners []int
	for i, in := range m.incoming {
		if m.open(i) {
			sketches, owners = append(sketches, in.sketch()), append(owners, i)
		}
	}
	index := indexOf(sketches)
	for j, s := range m.stored {
		if m.taken[j] {
			continue
		}
		for k, shared := range index.compare(s.sketch()) {
			// Under a heading that agrees, a footer may be all that makes two texts look unlike.
			likeness := shared.likeness()
			if likeness >= hintedLikeness || likeness >= chance && m.hints(owners[k], j).agree() {
				pairs = m.appendIfRevision(pairs, owners[k], j)
			}
		}
	}
	return pairs
}

// sameNumber finds chapters written to a formula, whose shingles are too common for similar to count.
func (m *matcher) sameNumber() (pairs []pair) {
	byNumber := map[string][]int{}
	for j, s := range m.stored {
		if s.Number != "" && !m.taken[j] {
			byNumber[s.Number] = append(byNumber[s.Number], j)
		}
	}
	for i, in := range m.incoming {
		for _, j := range byNumber[in.Number] {
			if m.open(i) && overlapOf(in.Text, m.stored[j].Text).likeness() >= plainLikeness {
				pairs = m.appendIfRevision(pairs, i, j)
			}
		}
	}
	return pairs
}

// hints is what the headings and file names of two chapters say.
type hints struct {
	sameNumber, sameName, sameFile bool
	// otherNumber says that the incoming one is numbered as another chapter, in an input that is no renumbering.
	otherNumber bool
	otherName   bool // by its title or its file
}

func (h hints) agree() bool { return h.sameNumber || h.sameFile || h.sameName && !h.otherName }

func (h hints) differ() bool { return h.otherNumber || h.otherName && !h.agree() }

func (m *matcher) hints(i, j int) hints {
	in, s := m.incoming[i], m.stored[j]
	// A renumbering covers the stored number or, where a chapter was cut, comes up to it.
	renumbering := len(m.incoming) > 1 && (m.numbers[s.Number] || j > 0 && m.numbers[m.stored[j-1].Number])
	return hints{
		sameNumber:  same(in.Number, s.Number) && !different(in.Volume, s.Volume),
		sameName:    same(in.Name, s.Name),
		sameFile:    in.Number == "" && same(in.File, s.File),
		otherNumber: different(in.Number, s.Number) && !renumbering,
		otherName:   different(in.Name, s.Name) || in.Number == "" && different(in.File, s.File),
	}
}

func same(a, b string) bool      { return a != "" && a == b }
func different(a, b string) bool { return a != "" && b != "" && a != b }
