package pattern

import (
	"math/bits"
	"slices"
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
	var room [8]token
	symbols := list.Map(appendTokens(room[:0], word, 0), func(t token) symbol { return t.symbol })
	return phrase{symbols, word, tag}
}

// startsAt reports whether the phrase is spelt by the tokens from start.
func (p *phrase) startsAt(tokens []token, start int) bool {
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
	byEdge [2]chains
}

// chains files the numbers from 1 under symbols. It is several times quicker than a map,
// since it leaves to its user the symbols that share a chain.
type chains struct{ heads, next []int32 }

func newChains(count int, symbolOf func(i int) symbol) chains {
	c := chains{make([]int32, 4<<bits.Len(uint(count))), make([]int32, count+1)}
	for n := count; n > 0; n-- {
		head := &c.heads[symbolOf(n-1)&symbol(len(c.heads)-1)]
		c.next[n], *head = *head, int32(n)
	}
	return c
}

// first returns the lowest number that may be filed under s. A chain ends with 0.
func (c *chains) first(s symbol) int32 { return c.heads[s&symbol(len(c.heads)-1)] }

// index files the phrases, once.
func (c *class) index() *class {
	if c.byEdge[forward].heads == nil {
		c.phrases = longestFirst(c.phrases, func(p phrase) int { return len(p.symbols) })
		c.byEdge[forward] = newChains(len(c.phrases), func(i int) symbol { return c.phrases[i].symbols[0] })
		c.byEdge[backward] = newChains(len(c.phrases), func(i int) symbol {
			return c.phrases[i].symbols[len(c.phrases[i].symbols)-1]
		})
	}
	return c
}

// longestFirst is a stable sort for items that come in a few small sizes.
func longestFirst[T any](items []T, size func(T) int) []T {
	sorted, sizes := make([]T, 0, len(items)), list.Map(items, size)
	for wanted := slices.Max(append(sizes, 0)); wanted > 0; wanted-- {
		for i, item := range items {
			if sizes[i] == wanted {
				sorted = append(sorted, item)
			}
		}
	}
	return sorted
}

// longest returns the size and tag of the longest phrase that starts at the
// gap before token at or, going backward, ends there. The size is 0 if none does.
func (c *class) longest(tokens []token, at int, way direction) (size int, tag string) {
	next, filed := at-int(way), &c.byEdge[way]
	if next < 0 || next >= len(tokens) {
		return 0, ""
	}
	for n := filed.first(tokens[next].symbol); n > 0; n = filed.next[n] {
		if p := &c.phrases[n-1]; p.startsAt(tokens, at-int(way)*len(p.symbols)) {
			return len(p.symbols), p.tag
		}
	}
	return 0, ""
}
