package pattern

import (
	"strings"

	"mnemograph/core/internal/list"
)

// direction is the way along a sentence in which steps are taken.
type direction int

const (
	forward direction = iota
	backward
)

type phrase struct {
	symbols   []symbol
	word, tag string
}

func newPhrase(word, tag string) phrase {
	if entityType, isName := strings.CutPrefix(word, "#"); isName {
		return phrase{symbols: []symbol{typeSymbol(entityType)}, tag: tag}
	}
	p := phrase{word: word, tag: tag}
	for _, t := range appendTokens(nil, word, 0) {
		p.symbols = append(p.symbols, t.symbol)
	}
	return p
}

// startsAt reports whether the phrase is spelt by the tokens from start.
func (p phrase) startsAt(tokens []token, start int) bool {
	if start < 0 || start+len(p.symbols) > len(tokens) {
		return false
	}
	for i, s := range p.symbols {
		if tokens[start+i].symbol != s {
			return false
		}
	}
	return true
}

// class is a set of phrases.
type class struct {
	phrases []phrase
	// byEdge files them, longest first, under the symbol met first in each direction.
	byEdge [2]map[symbol][]phrase
	edges  [2]filter
}

// filter has a bit for the low bits of some symbols, to spare most others a map lookup.
type filter [filterBits / 64]uint64

const filterBits = 1 << 12

func (f *filter) add(s symbol) { f[s%filterBits/64] |= 1 << (s % 64) }

func (f *filter) mayHave(s symbol) bool { return f[s%filterBits/64]&(1<<(s%64)) != 0 }

// index files the phrases, once.
func (c *class) index() {
	if c.byEdge[forward] != nil {
		return
	}
	list.SortStable(c.phrases, func(a, b phrase) int { return len(b.symbols) - len(a.symbols) })
	c.byEdge = [2]map[symbol][]phrase{{}, {}}
	for _, p := range c.phrases {
		first, last := p.symbols[0], p.symbols[len(p.symbols)-1]
		c.byEdge[forward][first] = append(c.byEdge[forward][first], p)
		c.byEdge[backward][last] = append(c.byEdge[backward][last], p)
		c.edges[forward].add(first)
		c.edges[backward].add(last)
	}
}

// longest returns the size and tag of the longest phrase that starts at the
// gap before token at or, going backward, ends there. The size is 0 if none does.
func (c *class) longest(tokens []token, at int, way direction) (size int, tag string) {
	next := at - int(way)
	if next < 0 || next >= len(tokens) || !c.edges[way].mayHave(tokens[next].symbol) {
		return 0, ""
	}
	for _, p := range c.byEdge[way][tokens[next].symbol] {
		if p.startsAt(tokens, at-int(way)*len(p.symbols)) {
			return len(p.symbols), p.tag
		}
	}
	return 0, ""
}
