package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// trie holds folded keys. Each node's children lie side by side in rune order,
// so a step is a binary search and the whole is one allocation.
type trie struct {
	nodes []node
	ascii [utf8.RuneSelf]int32 // the root's children by label, since it has the most
}

type node struct {
	label       rune
	first, last int32 // children
	value       int32 // of the key that ends here, or noValue
}

const noValue = -1

type trieKey struct {
	rest  string
	value int32
	place int32 // spares a stable sort, which is several times slower
}

// newTrie takes over keys. Of equal keys the earliest wins.
func newTrie(keys []trieKey) trie {
	for i := range keys {
		keys[i].place = int32(i)
	}
	slices.SortFunc(keys, func(a, b trieKey) int { return cmp.Or(strings.Compare(a.rest, b.rest), int(a.place-b.place)) })
	t := trie{nodes: append(make([]node, 0, 2*len(keys)+1), node{value: noValue})}
	t.grow(0, keys)
	for at := t.nodes[0].first; at < t.nodes[0].last && t.nodes[at].label < utf8.RuneSelf; at++ {
		t.ascii[t.nodes[at].label] = at
	}
	return t
}

func (t *trie) grow(parent int32, keys []trieKey) {
	if len(keys) > 0 && keys[0].rest == "" {
		t.nodes[parent].value = keys[0].value
	}
	for len(keys) > 0 && keys[0].rest == "" {
		keys = keys[1:]
	}
	first := int32(len(t.nodes))
	var groups [][]trieKey
	for len(keys) > 0 {
		label, size := utf8.DecodeRuneInString(keys[0].rest)
		prefix, n := keys[0].rest[:size], 0
		for ; n < len(keys) && strings.HasPrefix(keys[n].rest, prefix); n++ {
			keys[n].rest = keys[n].rest[size:]
		}
		t.nodes = append(t.nodes, node{label: label, value: noValue})
		groups, keys = append(groups, keys[:n]), keys[n:]
	}
	t.nodes[parent].first, t.nodes[parent].last = first, int32(len(t.nodes))
	for i, group := range groups {
		t.grow(first+int32(i), group)
	}
}

// step returns the child of parent with the label, or 0, the root, if it has none.
func (t *trie) step(parent int32, label rune) int32 {
	if parent == 0 && label < utf8.RuneSelf {
		return t.ascii[label]
	}
	low, high := t.nodes[parent].first, t.nodes[parent].last
	for low < high {
		middle := (low + high) >> 1
		switch found := t.nodes[middle].label; {
		case found == label:
			return middle
		case found < label:
			low = middle + 1
		default:
			high = middle
		}
	}
	return 0
}
