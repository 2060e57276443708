package search

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// A token is a word, or a run of characters in a script that has no spaces.
type token struct {
	text.Span
	unspaced bool
	// spelling is a hash of a word that ignores ASCII case.
	spelling uint64
}

// The constants of the FNV-1a hash.
const hashSeed, hashPrime = 14695981039346656037, 1099511628211

// nextToken returns the first token of s at or after from, or one that starts
// at the end of s.
func nextToken(s string, from int) token {
	start, spelling := from, uint64(hashSeed)
	for i := from; i < len(s); {
		if c := s[i]; c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' {
			spelling = (spelling ^ uint64(c|0x20)) * hashPrime
			i++
			continue
		}
		r, size := rune(s[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(s[i:])
		}
		switch {
		case r >= utf8.RuneSelf && !isUnspaced(r) && text.IsWordRune(r),
			i > start && (r == '\'' || r == '’') && isEnding(s[i+size:]):
			spelling = (spelling ^ uint64(r)) * hashPrime
		case i > start && (r == '#' || r == '+'):
			i += signsAfter(s[start:i], s[i:])
			return token{Span: text.Span{Start: start, End: i}, spelling: uint64(stemTerm(strings.ToLower(s[start:i])))}
		case i > start:
			return token{Span: text.Span{Start: start, End: i}, spelling: spelling}
		case r >= utf8.RuneSelf && isUnspaced(r):
			return token{
				Span: text.Span{Start: i, End: len(s) - len(strings.TrimLeftFunc(s[i:], isUnspaced))}, unspaced: true,
			}
		default:
			start = i + size
		}
		i += size
	}
	return token{Span: text.Span{Start: min(start, len(s)), End: len(s)}, spelling: spelling}
}

// signsAfter counts the signs that belong to a word, as in C#, C++ and the blood type A+.
func signsAfter(word, rest string) (n int) {
	const longestSigned = len("ab")
	switch {
	case word[0] <= '9':
	case strings.HasPrefix(rest, "++"):
		return len("++")
	case len(word) <= longestSigned && (len(rest) == 1 || !text.IsWordRune(rune(rest[1])) || rest[1] >= utf8.RuneSelf):
		return 1
	}
	return 0
}

// isEnding reports whether s starts with what follows the apostrophe of an
// English contraction or possessive.
func isEnding(s string) bool {
	const longest = len("ll")
	n := 0
	for n < len(s) && n <= longest && s[n] < utf8.RuneSelf && text.IsWordRune(rune(s[n])) {
		n++
	}
	if n > longest {
		return false
	}
	switch strings.ToLower(s[:n]) {
	case "s", "t", "d", "m", "ll", "re", "ve":
		return true
	}
	return false
}

// isUnspaced reports whether r is indexed by character and by pair: Chinese and
// Japanese, and also Korean, Thai, Lao and emoji.
func isUnspaced(r rune) bool {
	const thaiToLao, afterLao, firstWide, firstEmoji, lastEmoji = 0x0E01, 0x0F00, 0x2E80, 0x1F300, 0x1FAFF
	switch {
	case r < firstWide:
		return r >= thaiToLao && r < afterLao
	case text.IsCJK(r), isVoicingMark(r), r >= firstEmoji && r <= lastEmoji:
		return true
	}
	return r >= '가' && unicode.Is(unicode.Hangul, r)
}

// isVoicingMark spots the separate accents with which macOS writes が and ぱ.
func isVoicingMark(r rune) bool { return r == 0x3099 || r == 0x309A }

// foldRun gives a run its usual form, at no cost when it has that already.
func foldRun(run string) string {
	const firstCompatibility, lastCompatibility = 0xF900, 0xFFEF
	for _, r := range run {
		if r >= firstCompatibility && r <= lastCompatibility || isVoicingMark(r) || r < '々' {
			return text.Fold(run)
		}
	}
	return run
}
