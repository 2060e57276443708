// Dictionary makes the list of Chinese words from the dict.txt of jieba 0.42.1:
//
//	go run ./cmd/dictionary < dict.txt > core/internal/lang/zh/dictionary/words.bin
//
// The list's form is described in core/internal/read/dictionary.
package main

import (
	"bufio"
	"fmt"
	"log"
	"math"
	"os"
	"slices"
	"strings"
	"unicode/utf8"
)

type word struct {
	spelling, class string
	uses            float64
}

func main() {
	var words []word
	var total float64
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var w word
		if _, err := fmt.Sscan(lines.Text(), &w.spelling, &w.uses, &w.class); err != nil {
			log.Fatalf("%q is not a word, a count and a class: %v", lines.Text(), err)
		}
		if total += w.uses; w.isWorthKeeping() {
			words = append(words, w)
		}
	}
	lines := make([]string, len(words))
	for i, w := range words {
		zero := 'a'
		if w.isProper() {
			zero = 'A'
		}
		lines[i] = fmt.Sprintf("%s%c", w.spelling, zero+rune(math.Round(math.Log(total/w.uses))))
	}
	slices.Sort(lines)
	if _, err := os.Stdout.Write(pack(lines)); err != nil {
		log.Fatal(err)
	}
}

func (w word) isProper() bool {
	return w.isPersonal() || w.class == "ns" || w.class == "nt" || w.class == "nz"
}

func (w word) isPersonal() bool { return strings.HasPrefix(w.class, "nr") }

// isWorthKeeping leaves out what a novel seldom has, and the full names of people, which
// would swallow those of its characters. A count of 3 or less is jieba's mark for "unknown".
func (w word) isWorthKeeping() bool {
	switch size := utf8.RuneCountInString(w.spelling); {
	case size > 6 || strings.ContainsFunc(w.spelling, func(r rune) bool { return r < '一' || r > 0x9FFF }):
		return false
	case size == 1:
		return w.uses >= 50
	case w.class == "m" && strings.IndexAny(w.spelling, "二两三四五六七八九十几数多") == 0:
		return false // a number and what it counts are two words
	case w.isPersonal():
		return size == 2 && w.uses >= 50 // many are ordinary words too
	case w.isProper():
		return size == 2 && w.uses >= 10 || size == 3 && w.uses >= 100
	case size == 2 || w.class == "i": // idioms
		return w.uses > 3
	}
	return w.uses >= 15
}
