package lang

import (
	"strings"
	"sync"
)

// The block of common Chinese characters.
const firstHan, lastHan = 0x4E00, 0x9FFF

// Simplify returns the simplified form of a traditional character, and any other
// unchanged. It knows the characters that rules and word lists use.
func Simplify(r rune) rune {
	if r >= firstHan && r <= lastHan {
		if simplifiedOnce.Do(listSimplified); simplified[r-firstHan] != 0 {
			return rune(simplified[r-firstHan])
		}
	}
	return r
}

// Unlike sync.OnceValue, this costs no call for each character.
var (
	simplified     [lastHan - firstHan + 1]uint16
	simplifiedOnce sync.Once
)

func listSimplified() { enterPairs(simplified[:], traditionalPairs) }

// enterPairs fills a table of the common characters from rows of characters, each followed by what it stands for.
func enterPairs(table []uint16, rows string) {
	pairs := []rune(strings.Join(strings.Fields(rows), ""))
	for i := 0; i < len(pairs); i += 2 {
		table[pairs[i]-firstHan] = uint16(pairs[i+1])
	}
}
