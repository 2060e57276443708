package storytime

import (
	"strings"
	"unicode"
	"unicode/utf8"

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
func (lexicon *lexicon) tokenize(s string) []token {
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
	if len(tokens) == 0 || tokens[len(tokens)-1].kind != number || word.kind != number && word.kind != ordinal {
		return append(tokens, word)
	}
	last := &tokens[len(tokens)-1]
	n, rest, ok := text.CutNumber(s[last.Start:word.End], text.Words)
	if !ok || rest != "" {
		return append(tokens, word)
	}
	last.End, last.kind, last.values[0] = word.End, word.kind, n.Value
	return tokens
}

// appendDigits adds the numbers that s[from:to] writes in digits of either width.
func appendDigits(tokens []token, s string, from, to int) []token {
	const fullWidthLead, longestEnding = 0xEF, 4
	for i := from; i < to; i++ {
		if c := s[i]; (c < '0' || c > '9') && c != fullWidthLead {
			continue
		}
		end := to - len(strings.TrimLeftFunc(s[i:to], unicode.IsDigit))
		if end == i {
			continue
		}
		n, _, ok := text.CutNumber(s[i:to], text.Digits)
		t := token{text.Span{Start: i, End: end}, meaning{number, [4]int{n.Value}}, n.Places}
		i = end - 1
		next := strings.ToLower(s[end:min(end+longestEnding, to)])
		if rest, ok := ordinalEndingsWords.CutPrefix(next); ok {
			t.kind, t.End = ordinal, end+len(next)-len(rest)
		}
		if ok && t.digits <= longestNumber {
			tokens = append(tokens, t)
		}
	}
	return tokens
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
		if !isNumeral(r) {
			break
		}
		start -= size
	}
	if t, ok := readNumeral(s[:word.Start], start); ok {
		return append(tokens, t)
	}
	return tokens
}

func isNumeral(r rune) bool {
	_, _, ok := text.CutNumber(string(r), text.Han)
	return ok
}

// readNumeral reads the counted (二十三) or positional (二〇二四) numeral at start.
func readNumeral(s string, start int) (token, bool) {
	n, rest, ok := text.CutNumber(s[start:], text.Han)
	t := token{text.Span{Start: start, End: len(s) - len(rest)}, meaning{number, [4]int{n.Value}}, n.Places}
	if n.Rough {
		t.kind = some
	}
	return t, ok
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

// lastWord returns the spaced word that s ends with, in lower case.
func lastWord(s string) string {
	s = strings.TrimRightFunc(tail(s, reach), unicode.IsSpace)
	return strings.ToLower(s[len(strings.TrimRightFunc(s, text.IsWordRune)):])
}

// firstWord returns the spaced word that s starts with, in lower case.
func firstWord(s string) string {
	s = strings.TrimLeftFunc(text.Head(s, reach), unicode.IsSpace)
	return strings.ToLower(s[:len(s)-len(strings.TrimLeftFunc(s, text.IsWordRune))])
}

// lastClause returns the unspaced run of letters that s ends with.
func lastClause(s string) string {
	s = tail(s, reach)
	return s[len(strings.TrimRightFunc(s, text.IsCJK)):]
}
