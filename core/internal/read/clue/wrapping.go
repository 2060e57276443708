package clue

import (
	"iter"
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// pieces cuts a huge chapter, at line ends where it can, so that a survey's
// working memory stays small.
func pieces(s string) iter.Seq[string] {
	const largest = 128 << 10
	return func(yield func(string) bool) {
		for len(s) > largest {
			cut := strings.LastIndexByte(s[:largest], '\n') + 1
			if cut < largest/2 {
				for cut = largest; cut > largest-utf8.UTFMax && !utf8.RuneStart(s[cut]); {
					cut--
				}
			}
			if !yield(s[:cut]) {
				return
			}
			s = s[cut:]
		}
		yield(s)
	}
}

// rewrap returns a phrase from unwrapped text as the original has it.
func rewrap(phrase, original string) string {
	if strings.Contains(original, phrase) {
		return phrase
	}
	for at := range phrase {
		for _, lineEnd := range [...]string{"\n", "\r\n"} {
			if wrapped := phrase[:at] + lineEnd + phrase[at:]; strings.Contains(original, wrapped) {
				return wrapped
			}
		}
	}
	return phrase
}

// Unwrap removes the hard line breaks that fall between two Chinese or
// Japanese letters, where they could cut a name in two.
func Unwrap(s string) string {
	const shortestWrap = 54 // bytes: a shorter line is a heading or verse
	var joined strings.Builder
	copied, end := 0, 0
	for line := range strings.Lines(s) {
		end += len(line)
		body := strings.TrimRight(line, "\r\n")
		last := text.LastRune(body)
		next := text.FirstRune(s[end:])
		if len(body) >= shortestWrap && text.IsCJK(last) && text.IsCJK(next) {
			joined.WriteString(s[copied : end-len(line)+len(body)])
			copied = end
		}
	}
	if copied == 0 {
		return s
	}
	joined.WriteString(s[copied:])
	return joined.String()
}
