package lang

import (
	"strings"
	"sync"
)

// The block of common Chinese characters.
const firstHan, lastHan = 0x4E00, 0x9FFF

// Simplify returns the simplified form of a traditional character, and any other
// unchanged. It knows the characters that rules and word lists use.
func Simplify(r rune) rune { return Simplifier().Of(r) }

// Simplifier is Simplify for a loop, which it spares three calls for each character.
var Simplifier = sync.OnceValue(func() *HanTable {
	var table HanTable
	enterPairs(table[:], traditionalPairs)
	return &table
})

// HanTable has what each common character stands for, or 0 if that is itself.
type HanTable [lastHan - firstHan + 1]uint16

// Of returns what any character stands for.
func (t *HanTable) Of(r rune) rune {
	if r >= firstHan && r <= lastHan && t[r-firstHan] != 0 {
		return rune(t[r-firstHan])
	}
	return r
}

// enterPairs fills a table of the common characters from rows of characters, each followed by what it stands for.
func enterPairs(table []uint16, rows string) {
	pairs := []rune(strings.Join(strings.Fields(rows), ""))
	for i := 0; i < len(pairs); i += 2 {
		table[pairs[i]-firstHan] = uint16(pairs[i+1])
	}
}
