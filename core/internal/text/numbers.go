package text

import (
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
)

// Notation is a way of writing numbers, or a set of ways.
type Notation uint8

// The notations that CutNumber knows.
const (
	Digits    Notation = 1 << iota // 12, １２
	Han                            // 十二, 二〇二四
	FormalHan                      // Han with 拾, 陆 and 伍, which in prose are names and verbs
	Words                          // twenty-one, first
	Roman                          // XII, Ⅻ
	Circled                        // ⑫
)

// MaxNumber is the largest number that is read. It keeps ids and telephone numbers out.
const MaxNumber = 999_999

// Number is a whole number as it was written.
type Number struct {
	Value    int
	Notation Notation
	Places   int  // how many digits spell it one by one, as in 2024 and 二〇二四
	Ordinal  bool // first, twenty-first
	Rough    bool // 两三 and 十七八 name no one number
}

// CutNumber reads the number that s starts with, in any of the given notations.
// If there is none, rest is s.
func CutNumber(s string, in Notation) (n Number, rest string, ok bool) {
	switch first, size := utf8.DecodeRuneInString(s); {
	case in&Digits != 0 && digitValue(first) >= 0:
		n, rest = cutDigits(s)
	case in&Circled != 0 && circledValue(first) > 0:
		n, rest = Number{Value: circledValue(first), Notation: Circled}, s[size:]
	case in&(Han|FormalHan) != 0 && first >= '○':
		n, rest = cutHan(s, in&FormalHan != 0)
	}
	if n.Notation == 0 && in&Words != 0 {
		n, rest = cutWords(s)
	}
	if n.Notation == 0 && in&Roman != 0 {
		n, rest = cutRoman(s)
	}
	if n.Notation == 0 || n.Value > MaxNumber {
		return Number{}, s, false
	}
	return n, rest, true
}

// FindNumber returns the first number in s that does not start inside a word, and where it is.
func FindNumber(s string, in Notation) (Number, Span, bool) {
	previous := ' '
	for i, r := range s {
		if inWord := IsWordRune(previous) && IsWordRune(r) && unicode.IsDigit(previous) == unicode.IsDigit(r); !inWord {
			if n, rest, ok := CutNumber(s[i:], in); ok {
				return n, Span{Start: i, End: len(s) - len(rest)}, true
			}
		}
		previous = r
	}
	return Number{}, Span{}, false
}

// CutWord returns the folded word that s starts with, in a script that spaces
// its words. Folding turns Ⅻ and ＸＩＩ into xii.
func CutWord(s string) (word, rest string) {
	rest = strings.TrimLeftFunc(s, func(r rune) bool {
		return IsWordRune(r) && !unicode.IsDigit(r) || r >= 'Ⅰ' && r <= 'ⅿ'
	})
	return Fold(s[:len(s)-len(rest)]), rest
}

func digitValue(r rune) int {
	switch {
	case r >= '0' && r <= '9':
		return int(r - '0')
	case r >= '０' && r <= '９':
		return int(r - '０')
	}
	return -1
}

// circledValue knows the runs of enclosed numbers that Unicode has.
func circledValue(r rune) int {
	for _, run := range [...]struct{ first, last, value rune }{
		{'①', '⑳', 1}, {'㉑', '㉟', 21}, {'㊱', '㊿', 36}, {'⑴', '⒇', 1}, {'⒈', '⒛', 1}, {'❶', '❿', 1}, {'㈠', '㈩', 1},
	} {
		if r >= run.first && r <= run.last {
			return int(r - run.first + run.value)
		}
	}
	return 0
}

func cutDigits(s string) (n Number, rest string) {
	n.Notation = Digits
	for i, r := range s {
		digit := digitValue(r)
		if digit < 0 {
			return n, s[i:]
		}
		n.Value, n.Places = min(n.Value*10+digit, MaxNumber+1), n.Places+1
	}
	return n, ""
}

// cutHan reads both counted numerals (一百零三) and positional ones (一〇三).
func cutHan(s string, formal bool) (n Number, rest string) {
	pending, run, unit := 0, 0, 0 // the digits since the last unit, how many they are, and that unit
	for rest = s; n.Value+pending <= MaxNumber; {
		r, size := utf8.DecodeRuneInString(rest)
		if r == '有' && unit > 0 && run == 0 { // 三十有六
			next, width := utf8.DecodeRuneInString(rest[size:])
			r, size = next, size+width
		}
		value, isNumeral := lang.Numeral(r)
		if formal && n.Notation != 0 && strings.ContainsRune("0０OＯ", r) { // typed for 〇
			value, isNumeral = 0, true
		}
		if !isNumeral || !formal && strings.ContainsRune(lang.NumeralsThatAreWords, r) {
			break
		}
		switch {
		case value < 10:
			if run++; run > 1 {
				n.Rough = run == 2 && pending > 0 && (value == pending+1 || pending == 3 && value == 5)
			}
			pending = pending*10 + value
		case value > unit && n.Value > 0:
			n.Value, pending, run, unit = min(n.Value+pending, MaxNumber/value+1)*value, 0, 0, value
		default:
			n.Value, pending, run, unit = n.Value+min(max(pending, 1), MaxNumber/value+1)*value, 0, 0, value
		}
		n.Notation, rest = Han, rest[size:]
	}
	if n.Value += pending; unit == 0 && run > 1 {
		n.Places = run
	}
	return n, rest
}

// cutWords reads "Twenty-One", "first" or "two thousand and six".
func cutWords(s string) (n Number, rest string) {
	const hundred, thousand = 100, 1000
	room := hundred // the next word must be worth less than this
	for next := s; !n.Ordinal; {
		word, after := CutWord(next)
		value, ordinal := wordValue(word)
		switch small := n.Value % thousand; {
		case word == "and" && n.Value > 0 && n.Value%hundred == 0:
			next = pastJoint(after)
			continue
		case word == "and" && n.Value > 0 && n.Value < 10 && strings.HasPrefix(after, "-"): // five-and-twenty
			tens, left := CutWord(after[1:])
			if value, _ := wordValue(tens); value >= 20 && value < hundred {
				n.Value, rest = n.Value+value, left
			}
			return n, rest
		case value == thousand && n.Value < thousand:
			n.Value, room = max(n.Value, 1)*thousand, hundred
		case value == hundred && small < 20:
			n.Value, room = n.Value-small+max(small, 1)*hundred, hundred
		case value >= 0 && value < room:
			if n.Value, room = n.Value+value, 0; value >= 20 {
				room = 10
			}
		default:
			return n, rest
		}
		n.Notation, n.Ordinal, rest, next = Words, ordinal, after, pastJoint(after)
	}
	return n, rest
}

// pastJoint passes over the space or hyphen between two words of a number.
func pastJoint(s string) string {
	if s != "" && (s[0] == ' ' || s[0] == '-' || s[0] == '\n') {
		return s[1:]
	}
	return s
}

// wordValue returns what a cardinal or an ordinal is worth, or -1.
func wordValue(word string) (value int, ordinal bool) {
	if n, known := numberWords()[word]; known {
		return n.Value, n.Ordinal
	}
	return -1, false
}

var numberWords = sync.OnceValue(func() map[string]Number {
	words := map[string]Number{"thousand": {Value: 1000}}
	for _, list := range []*lang.Words{lang.Cardinals, lang.Ordinals} {
		for _, entry := range list.All() {
			word, digits, _ := strings.Cut(entry, "/")
			value, _ := strconv.Atoi(digits)
			words[word] = Number{Value: value, Ordinal: list == lang.Ordinals}
		}
	}
	return words
})

// cutRoman accepts only well-formed numerals below 400, so that "did", "mix"
// and "civil" stay words.
func cutRoman(s string) (n Number, rest string) {
	word, rest := CutWord(s)
	for _, place := range [...]struct {
		letters        string
		value, repeats int
	}{
		{"c", 100, 3}, {"xc", 90, 1}, {"l", 50, 1}, {"xl", 40, 1}, {"x", 10, 3},
		{"ix", 9, 1}, {"v", 5, 1}, {"iv", 4, 1}, {"i", 1, 3},
	} {
		for i := 0; i < place.repeats && strings.HasPrefix(word, place.letters); i++ {
			n.Value, word = n.Value+place.value, word[len(place.letters):]
		}
	}
	if n.Value > 0 && word == "" {
		n.Notation = Roman
	}
	return n, rest
}
