package pattern

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// mostRepeats bounds * and +, and with them the cost of a rule.
const mostRepeats = 6

// gap says what a run of unspecified tokens may cross. Its value is the length of its sign.
type gap int

const (
	inClause gap = iota + 1
	overCommas
	overAnything
)

// step is one field of a rule.
type step struct {
	classes     []*class
	shapes      []func(word string) bool
	edge        bool
	gap         gap
	least, most int
	slot        byte // where the match is kept, if anywhere
	absent      bool // the step holds where its choices do not, in the direction looks
	looks       direction
}

func shapeTest(choice string) func(string) bool {
	switch choice {
	case "%capital":
		return func(word string) bool {
			r, _ := utf8.DecodeRuneInString(word)
			return unicode.IsUpper(r)
		}
	case "%noun":
		return func(word string) bool {
			r, size := utf8.DecodeRuneInString(word)
			return size == len(word) && (text.IsHan(r) || text.IsKatakana(r))
		}
	}
	ending := choice[1:]
	return func(word string) bool { return len(word) > len(ending)+1 && strings.HasSuffix(word, ending) }
}

// follow reports whether the steps fit from the gap before token at, and if so
// keeps their captures. Gaps take as little as they can, and repeats as much.
func (sc *Scanner) follow(steps []step, at int, way direction) bool {
	if len(steps) == 0 {
		return true
	}
	switch st := &steps[0]; {
	case st.gap > 0:
		return sc.skip(steps, at, way)
	case st.absent:
		size, _ := sc.choose(st, at, st.looks)
		return size == 0 && (!st.edge || !sc.atEdge(at, st.looks)) && sc.follow(steps[1:], at, way)
	}
	return sc.repeat(steps, 0, at, way)
}

func (sc *Scanner) repeat(steps []step, done, at int, way direction) bool {
	st := &steps[0]
	if done < st.most {
		if size, tag := sc.choose(st, at, way); size > 0 {
			if next := way.move(at, size); sc.repeat(steps, done+1, next, way) {
				sc.keep(st.slot, at, next, tag)
				sc.spelt[way] = at
				return true
			}
		}
	}
	return (done >= st.least || st.edge && sc.atEdge(at, way)) && sc.follow(steps[1:], at, way)
}

func (sc *Scanner) skip(steps []step, from int, way direction) bool {
	st := &steps[0]
	for at, left := from, st.most; ; at, left = way.move(at, 1), left-1 {
		if sc.follow(steps[1:], at, way) {
			sc.keep(st.slot, from, at, "")
			return true
		}
		if left == 0 || !sc.crosses(st.gap, at, way) {
			return false
		}
	}
}

func (sc *Scanner) crosses(g gap, at int, way direction) bool {
	t := sc.next(at, way)
	switch {
	case t == nil:
		return false
	case g == overAnything:
		return true
	case t.pause:
		return g == overCommas && t.symbol == comma
	case sc.set.barrier == nil:
		return true
	}
	size, _ := sc.set.barrier.longest(sc.tokens, at, way)
	return size == 0
}

// choose returns the size and tag of the step's longest choice that fits.
func (sc *Scanner) choose(st *step, at int, way direction) (size int, tag string) {
	next := sc.next(at, way)
	if next == nil {
		return 0, ""
	}
	for _, c := range st.classes {
		if c.byEdge[way].first(next.symbol) == 0 {
			continue
		}
		if n, t := c.longest(sc.tokens, at, way); n > size {
			size, tag = n, t
		}
	}
	for _, fits := range st.shapes {
		if size == 0 && fits(next.In(sc.text)) {
			return 1, ""
		}
	}
	return size, tag
}

func (sc *Scanner) next(at int, way direction) *token {
	if i := at - int(way); i >= 0 && i < len(sc.tokens) {
		return &sc.tokens[i]
	}
	return nil
}

func (sc *Scanner) atEdge(at int, way direction) bool {
	t := sc.next(at, way)
	return t == nil || t.pause
}

func (way direction) move(at, tokens int) int {
	if way == backward {
		return at - tokens
	}
	return at + tokens
}
