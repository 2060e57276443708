package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"mnemograph/core/internal/list"
)

// Tokens estimates what s costs a language model, erring high: a token for
// each CJK character or mark, and one for every four letters of a word.
func Tokens(s string) int {
	const lettersPerToken = 4
	tokens, letters := 0, 0
	for _, r := range s {
		if r < utf8.RuneSelf && IsWordRune(r) {
			if letters%lettersPerToken == 0 {
				tokens++
			}
			letters++
			continue
		}
		letters = 0
		if r != ' ' {
			tokens += utf16.RuneLen(r)
		}
	}
	return tokens
}

// JSLength is the length of s as a JavaScript string.
func JSLength(s string) int {
	n := len(s)
	for i := 0; i < len(s); i++ {
		if isCommonHanAt(s, i) {
			n, i = n-2, i+2
		} else if s[i] >= utf8.RuneSelf {
			r, size := utf8.DecodeRuneInString(s[i:])
			n, i = n-size+utf16.RuneLen(r), i+size-1
		}
	}
	return n
}

// isCommonHanAt spots U+4000 to U+9FFF without decoding them.
func isCommonHanAt(s string, i int) bool {
	return s[i]-0xE4 <= 0xE9-0xE4 && i+2 < len(s) && s[i+1]&0xC0 == 0x80 && s[i+2]&0xC0 == 0x80
}

// Head returns at most the first n characters of s, which stay a substring of it.
func Head(s string, n int) string {
	for i := range s {
		if n == 0 {
			return s[:i]
		}
		n--
	}
	return s
}

// FirstRune returns the character that s starts with, or U+FFFD if it is empty.
func FirstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

// LastRune is like [FirstRune].
func LastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

// Clip shortens s to n characters for display, marking the cut.
func Clip(s string, n int) string {
	if head := Head(s, n); len(head) < len(s) {
		return strings.TrimRightFunc(head, unicode.IsSpace) + "…"
	}
	return s
}

// Distance counts the insertions, deletions, substitutions and swaps of
// neighbours that turn a into b. It is quadratic, so it is for names.
func Distance(a, b string) int {
	x, y := []rune(a), []rune(b)
	older, old, row := make([]int, len(y)+1), make([]int, len(y)+1), make([]int, len(y)+1)
	for j := range row {
		row[j] = j
	}
	for i := range x {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range y {
			substitute := old[j]
			if x[i] != y[j] {
				substitute++
			}
			row[j+1] = min(substitute, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && x[i] == y[j-1] && x[i-1] == y[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(y)]
}

// Nearest returns up to n candidates that word may have meant, closest first.
func Nearest(word string, candidates []string, n int) []string {
	const longest = 64
	type near struct {
		name     string
		distance int
	}
	word = Fold(Head(word, longest))
	length := utf8.RuneCountInString(word)
	reach := max(1, (length+1)/3)
	var found []near
	for _, name := range candidates {
		key := Fold(name)
		gap := utf8.RuneCountInString(key) - length
		gap = max(gap, -gap)
		if len(word) > 2 && len(key) > 2 && (strings.Contains(key, word) || strings.Contains(word, key)) {
			found = append(found, near{name, min(gap, reach)})
		} else if gap <= reach {
			if d := Distance(word, key); d <= reach && d < length {
				found = append(found, near{name, d})
			}
		}
	}
	list.SortStable(found, func(a, b near) int { return cmp.Compare(a.distance, b.distance) })
	var names []string
	for _, f := range found {
		if len(names) < n && !slices.Contains(names, f.name) {
			names = append(names, f.name)
		}
	}
	return names
}
