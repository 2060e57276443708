package storytime

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// token is a number or a word of time.
type token struct {
	text.Span
	meaning
	// digits is how many digits spell a number one by one, as in 2024 and 二〇二四.
	digits int
}

func (t token) value() int { return t.values[0] }

// longestNumber, in digits, is more than any year needs.
const longestNumber = 6

// tokenize finds the words of time in s and the numbers between them.
func tokenize(s string) []token {
	lexicon := words()
	matches := lexicon.matcher.Find(s)
	tokens := make([]token, 0, len(matches)+len(matches)/4)
	from := 0
	for _, match := range matches {
		word := token{Span: match.Span, meaning: lexicon.meanings[match.Pattern]}
		tokens = appendDigits(tokens, s, from, match.Start)
		tokens = appendNumeral(tokens, s, from, word)
		tokens = appendWord(tokens, s, word)
		from = match.End
	}
	return appendDigits(tokens, s, from, len(s))
}

// appendWord joins "twenty-first" and "two hundred and six" into one number.
func appendWord(tokens []token, s string, word token) []token {
	const hundred = 100
	if len(tokens) == 0 || word.kind != number && word.kind != ordinal {
		return append(tokens, word)
	}
	last := &tokens[len(tokens)-1]
	gap, n := s[last.End:word.Start], last.value()
	switch {
	case last.kind != number || last.digits > 0 || gap != " " && gap != "-" && gap != "\n" && gap != " and ":
		return append(tokens, word)
	case word.value() == hundred && n < 10:
		n *= hundred
	case n >= hundred && n%hundred == 0, n >= 20 && n%10 == 0 && word.value() < 10 && gap != " and ":
		n += word.value()
	default:
		return append(tokens, word)
	}
	last.End, last.kind, last.values[0] = word.End, word.kind, n
	return tokens
}

// appendDigits adds the numbers that s[from:to] writes in digits of either width.
func appendDigits(tokens []token, s string, from, to int) []token {
	const fullWidthLead = 0xEF
	for i := from; i < to; i++ {
		if c := s[i]; (c < '0' || c > '9') && c != fullWidthLead {
			continue
		}
		t := token{Span: text.Span{Start: i, End: i}, meaning: meaning{kind: number}}
		for digit, size := digitAt(s[t.End:to]); size > 0; digit, size = digitAt(s[t.End:to]) {
			t.values[0], t.digits, t.End = t.value()%1e6*10+digit, t.digits+1, t.End+size
		}
		i = max(i, t.End-1)
		switch strings.ToLower(s[t.End:min(t.End+2, to)]) {
		case "st", "nd", "rd", "th":
			t.kind, t.End = ordinal, t.End+2
		}
		if t.digits > 0 && t.digits <= longestNumber {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

func digitAt(s string) (digit, size int) {
	switch r, size := utf8.DecodeRuneInString(s); {
	case r >= '0' && r <= '9':
		return int(r - '0'), size
	case r >= '０' && r <= '９':
		return int(r - '０'), size
	}
	return 0, 0
}

// appendNumeral adds the Chinese numeral just before a word. Numerals are
// everywhere in prose, so they are read only where a unit calls for one.
func appendNumeral(tokens []token, s string, from int, word token) []token {
	if word.kind != unitName && word.kind != clockMark && word.kind != some && word.kind != dayPart {
		return tokens
	}
	start := word.Start
	for range 2 * longestNumber {
		r, size := utf8.DecodeLastRuneInString(s[from:start])
		if _, ok := numeral(r); !ok {
			break
		}
		start -= size
	}
	if t, ok := readNumeral(s[:word.Start], start); ok {
		return append(tokens, t)
	}
	return tokens
}

// numeral leaves out the formal numerals, which in prose are names and verbs.
func numeral(r rune) (int, bool) {
	if strings.ContainsRune(lang.TimeNotNumerals, r) {
		return 0, false
	}
	return lang.HeadingNumeral(r)
}

// readNumeral reads the counted (二十三) or positional (二〇二四) numeral at start.
func readNumeral(s string, start int) (token, bool) {
	t := token{Span: text.Span{Start: start, End: start}, meaning: meaning{kind: number}}
	total, pending, run, counted := 0, 0, 0, false
	for _, r := range text.Head(s[start:], 2*longestNumber) {
		value, ok := numeral(r)
		if !ok {
			break
		}
		t.End += utf8.RuneLen(r)
		if value >= 10 {
			total, pending, run, counted = total+max(pending, 1)*value, 0, 0, true
			continue
		}
		if run++; run == 2 && pending > 0 && (value == pending+1 || pending == 3 && value == 5) {
			t.kind = some // 两三 and 三五 are "a few", unless more digits follow
		} else if run > 2 {
			t.kind = number
		}
		pending = pending%1e6*10 + value
	}
	if t.values[0] = total + pending; !counted && run > 1 {
		t.digits = run
	}
	return t, t.End > start && t.value() < 1e6
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

// tail returns at most the last n characters of s.
func tail(s string, n int) string {
	start := len(s)
	for ; n > 0 && start > 0; n-- {
		_, size := utf8.DecodeLastRuneInString(s[:start])
		start -= size
	}
	return s[start:]
}

// reach, in characters, bounds every look around a token.
const reach = 24

// lastWord returns the English word that s ends with, in lower case.
func lastWord(s string) string {
	s = strings.TrimRightFunc(tail(s, reach), unicode.IsSpace)
	return strings.ToLower(s[len(strings.TrimRightFunc(s, text.IsWordRune)):])
}

// firstWord returns the English word that s starts with, in lower case.
func firstWord(s string) string {
	s = strings.TrimLeftFunc(text.Head(s, reach), unicode.IsSpace)
	return strings.ToLower(s[:len(s)-len(strings.TrimLeftFunc(s, text.IsWordRune))])
}

// lastClause returns the unspaced run of letters that s ends with.
func lastClause(s string) string {
	s = tail(s, reach)
	return s[len(strings.TrimRightFunc(s, text.IsCJK)):]
}
