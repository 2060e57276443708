package manuscript

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// maxNumber is far above the longest serial, and keeps dates and ids out.
const maxNumber = 99_999

// cutNumeral reads the number that s starts with, in digits or CJK numerals.
func cutNumeral(s string) (n int, rest string, ok bool) {
	if n, rest, ok = cutDigits(s); ok {
		return n, rest, true
	}
	return cutHanNumber(s)
}

// cutLatinNumber reads the number that s starts with, in digits, English words
// or Roman numerals.
func cutLatinNumber(s string) (n int, rest string, ok bool) {
	if n, rest, ok = cutDigits(s); ok {
		return n, rest, true
	}
	if n, rest, ok = cutNumberWords(s); ok {
		return n, rest, true
	}
	return cutRoman(s)
}

func cutDigits(s string) (n int, rest string, ok bool) {
	for rest = s; ; {
		r, size := utf8.DecodeRuneInString(rest)
		if r >= '０' && r <= '９' {
			r += '0' - '０'
		}
		if r < '0' || r > '9' {
			return n, rest, len(rest) < len(s)
		}
		if n, rest = n*10+int(r-'0'), rest[size:]; n > maxNumber {
			return 0, s, false
		}
	}
}

// cutHanNumber reads both counted numerals (一百零三) and positional ones (一〇三).
func cutHanNumber(s string) (n int, rest string, ok bool) {
	digits, unit := 0, 0 // the digits since the last unit, and that unit
	for rest = s; n+digits <= maxNumber; {
		r, size := utf8.DecodeRuneInString(rest)
		value, isNumeral := lang.HeadingNumeral(r)
		if len(rest) < len(s) && strings.ContainsRune("0０OＯ", r) { // typed for 〇
			value, isNumeral = 0, true
		}
		switch {
		case !isNumeral:
			return n + digits, rest, len(rest) < len(s)
		case value < 10:
			digits = digits*10 + value
		case value > unit && n > 0:
			n, digits, unit = (n+digits)*value, 0, value
		default:
			n, digits, unit = n+max(digits, 1)*value, 0, value
		}
		rest = rest[size:]
	}
	return 0, s, false
}

// cutNumberWords reads "Twenty-One", "the first" or "One Hundred and Two".
func cutNumberWords(s string) (n int, rest string, ok bool) {
	const hundred = 100
	rest = s
	room := hundred // the next word must be worth less than this
	for next := s; ; {
		word, after := cutWord(next)
		value := numberWord(word)
		switch {
		case word == "the" && next == s, word == "and" && n > 0 && n%hundred == 0:
		case value == hundred && n < 10:
			n, room, rest, ok = max(n, 1)*hundred, hundred, after, true
		case value >= 0 && value < room:
			n, room, rest, ok = n+value, 0, after, true
			if value >= 20 {
				room = 10
			}
		default:
			return n, rest, ok
		}
		if next = after; after != "" && (after[0] == ' ' || after[0] == '-') {
			next = after[1:]
		}
	}
}

// numberWord returns what a cardinal or an ordinal is worth, or -1.
func numberWord(word string) int {
	for _, list := range []*lang.Words{lang.HeadingCardinals, lang.HeadingOrdinals} {
		if !list.Has(word) {
			continue
		}
		i := slices.Index(list.All(), word)
		if i > 20 { // the lists go on in tens
			return (i - 18) * 10
		}
		return i
	}
	return -1
}

// cutRoman accepts only well-formed numerals below 400, so that "did", "mix"
// and "civil" stay words.
func cutRoman(s string) (n int, rest string, ok bool) {
	word, rest := cutWord(s)
	for _, place := range []struct {
		letters string
		value   int
		repeats int
	}{{"c", 100, 3}, {"xc", 90, 1}, {"l", 50, 1}, {"xl", 40, 1}, {"x", 10, 3}, {"ix", 9, 1}, {"v", 5, 1}, {"iv", 4, 1}, {"i", 1, 3}} {
		for i := 0; i < place.repeats && strings.HasPrefix(word, place.letters); i++ {
			n, word = n+place.value, word[len(place.letters):]
		}
	}
	if n == 0 || word != "" {
		return 0, s, false
	}
	return n, rest, true
}

// cutWord returns the folded word that s starts with, in a script that spaces
// its words. Folding turns Ⅻ and ＸＩＩ into xii.
func cutWord(s string) (word, rest string) {
	rest = strings.TrimLeftFunc(s, func(r rune) bool {
		return text.IsWordRune(r) && !unicode.IsDigit(r) || r >= 'Ⅰ' && r <= 'ⅿ'
	})
	return text.Fold(s[:len(s)-len(rest)]), rest
}
