package pattern

import (
	"cmp"
	"strings"

	"mnemograph/core/internal/text"
)

// Match is a rule that fits a sentence.
type Match struct {
	Kind, Rule   string
	Cue, A, B, V Capture
	// Clause runs from the mark before the cue to the mark after it.
	Clause text.Span
}

// Capture is what some steps matched, with the tag of a word among them.
type Capture struct {
	text.Span
	Tag string
}

// slotted is a part of the capture A, B or V.
type slotted struct {
	slot byte
	Capture
}

// Found reports whether anything was captured.
func (c Capture) Found() bool { return c.End > c.Start }

// Edges knows where words end in a script without spaces.
type Edges interface {
	// Stands reports whether a span of s is a word or words of its own, and shares no letter with another.
	Stands(s string, span text.Span, isName bool) bool
}

// Scanner applies a Set to the sentences of one text.
type Scanner struct {
	// Fired, if set, is told of every pattern that fits, exceptions included.
	Fired func(rule, pattern string)
	// Edges, if set, keeps a cue from being found inside another word.
	Edges Edges

	set    *Set
	text   string
	tokens []token
	free   []int     // for each grammar, the first token that none of its cues has taken
	kept   []slotted // by the rule being tried
	// spelt holds, for each direction, the gap at which the words nearest the cue were taken.
	spelt [2]int
}

// Scanner returns a Scanner for a text.
func (s *Set) Scanner(body string) *Scanner {
	return &Scanner{set: s, text: body, free: make([]int, s.grammars)}
}

// Append appends the matches in a sentence, in the order of their cues. The
// names are those inside it, in order.
func (sc *Scanner) Append(matches []Match, sentence text.Span, names []Name) []Match {
	sc.tokens = appendSentence(sc.tokens[:0], sc.text, sentence, names)
	clear(sc.free)
	starts, tokens := &sc.set.cueStarts, sc.tokens
	for at := range tokens {
		if at+1 < len(tokens) {
			if n := starts.first(pairKey(tokens[at].symbol, tokens[at+1].symbol)); n > 0 {
				matches = sc.appendChain(matches, n, at)
			}
		}
		if n := starts.first(singleKey(tokens[at].symbol)); n > 0 {
			matches = sc.appendChain(matches, n, at)
		}
	}
	return matches
}

// appendChain tries, at one token, the cues in a chain from number n on.
func (sc *Scanner) appendChain(matches []Match, n int32, at int) []Match {
	for ; n > 0; n = sc.set.cueStarts.next[n] {
		if c := sc.set.cues[n-1]; at >= sc.free[c.grammar] && c.startsAt(sc.tokens, at) {
			sc.free[c.grammar] = at + len(c.symbols)
			if r := sc.try(c, at); r != nil {
				matches = append(matches, Match{})
				sc.describe(&matches[len(matches)-1], r, c, at)
			}
		}
	}
	return matches
}

// try returns the first rule of a cue that fits, or nil if there is none or it is an exception.
func (sc *Scanner) try(c *cue, start int) *rule {
	end := start + len(c.symbols)
	from := [...]int{forward: end, backward: start}
	for _, r := range c.rules {
		one, other := r.first, backward-r.first
		sc.kept, sc.spelt = sc.kept[:0], [2]int{-1, -1}
		if !sc.follow(r.steps[one], from[one], one) || !sc.follow(r.steps[other], from[other], other) {
			continue
		}
		if r.kind != "none" && !sc.stands(start, end) {
			sc.free[c.grammar] = start // what is no word hides nothing
			continue
		}
		sc.free[c.grammar] = end
		if sc.Fired != nil {
			sc.Fired(r.name, r.source)
		}
		if r.kind == "none" {
			return nil
		}
		return r
	}
	return nil
}

// describe fills in the match of a rule that has just been tried, and fits.
func (sc *Scanner) describe(m *Match, r *rule, c *cue, start int) {
	end := start + len(c.symbols)
	m.Kind, m.Rule, m.Cue = r.kind, r.name, Capture{sc.span(start, end), c.tag}
	for !sc.atEdge(start, backward) {
		start--
	}
	for !sc.atEdge(end, forward) {
		end++
	}
	m.Clause = sc.span(start, end)
	for _, k := range sc.kept {
		capture := &m.V
		switch k.slot {
		case 'A':
			capture = &m.A
		case 'B':
			capture = &m.B
		}
		if capture.Found() {
			k.Span = text.Span{Start: min(k.Start, capture.Start), End: max(k.End, capture.End)}
		}
		*capture = Capture{k.Span, cmp.Or(k.Tag, capture.Tag)}
	}
}

// stands reports whether the cue of a pattern that fits is a word there. It may
// run on into a word that the pattern spells out beside it, and never runs into a name.
func (sc *Scanner) stands(start, end int) bool {
	if sc.Edges == nil || sc.tokens[start].symbol&wordBit != 0 {
		return true
	}
	const context = 6 // tokens
	from, to := start, end
	for sc.spelt[backward] != start && from > max(0, start-context) && sc.tokens[from-1].symbol&wordBit == 0 {
		from--
	}
	for sc.spelt[forward] != end && to < min(len(sc.tokens), end+context) && sc.tokens[to].symbol&wordBit == 0 {
		to++
	}
	around, cue := sc.span(from, to), sc.span(start, end)
	return sc.Edges.Stands(around.In(sc.text), text.Span{
		Start: cue.Start - around.Start, End: cue.End - around.Start,
	}, false)
}

func (sc *Scanner) span(start, end int) text.Span {
	return text.Span{Start: sc.tokens[start].Start, End: sc.tokens[end-1].End}
}

// keep notes that a capture holds the tokens between two gaps.
func (sc *Scanner) keep(slot byte, from, to int, tag string) {
	if slot != 0 && from != to {
		sc.kept = append(sc.kept, slotted{slot, Capture{sc.span(min(from, to), max(from, to)), tag}})
	}
}

// Tags returns the tags of the words of a class in a phrase, in order, and whether it
// has no other words. Any number in digits is the word 0, and is its own tag.
func (s *Set) Tags(class, phrase string) (tags []string, whole bool) {
	var room [96]token
	c, tokens := s.optional(class), appendTokens(room[:0], phrase, 0)
	whole = true
	for at := 0; at < len(tokens); {
		size, tag := c.longest(tokens, at, forward)
		if size == 1 && tokens[at].symbol == digits {
			tag = text.Fold(tokens[at].In(phrase))
		}
		if tag != "" {
			tags = append(tags, tag)
		}
		whole = whole && (size > 0 || tokens[at].pause)
		at += max(size, 1)
	}
	return tags, whole
}

// Word returns the word of a class that has just that tag, or "".
func (s *Set) Word(class, tag string) string {
	for _, p := range s.optional(class).phrases {
		if p.tag == tag {
			return strings.ReplaceAll(p.word, "_", " ")
		}
	}
	return ""
}

// AtEdge returns the word of a class with which a phrase ends or, failing that, starts. It is "" if there is none.
func (s *Set) AtEdge(class, phrase string) string {
	c, tokens := s.optional(class), appendTokens(nil, phrase, 0)
	if size, _ := c.longest(tokens, len(tokens), backward); size > 0 {
		return phrase[tokens[len(tokens)-size].Start:]
	}
	if size, _ := c.longest(tokens, 0, forward); size > 0 {
		return phrase[:tokens[size-1].End]
	}
	return ""
}

// optional returns a class that code asks for by name. A language that lacks it knows no such words.
func (s *Set) optional(name string) *class { return cmp.Or(s.classes[name], noWords) }

var noWords = new(class).index()
