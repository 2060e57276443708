package manuscript

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/list"

	"golang.org/x/text/unicode/norm"
)

// tidy removes the differences that depend only on how a text was saved: line
// ends, blanks before them, byte order marks, control characters, and accents
// stored apart from their letters. Tidy text is returned without a copy.
func tidy(s string) string {
	if !utf8.ValidString(s) {
		s = strings.ToValidUTF8(s, "\uFFFD")
	}
	s = replaceControls(s)
	return rewriteLines(s, func(line string) string {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		if hasCombiningMark(line) {
			return norm.NFC.String(line)
		}
		return line
	})
}

func replaceControls(s string) string {
	var out strings.Builder
	kept := 0
	for i := 0; i < len(s); i++ {
		size, with := 1, ""
		switch b := s[i]; {
		case b >= ' ' && b != 0x7F && b != 0xE2 && b != 0xEF && b != 0xC2, b == '\n', b == '\t':
			continue
		case b == '\r':
			// A file converted twice has \r\r\n.
			if !strings.HasPrefix(s[i:], "\r\n") && !strings.HasPrefix(s[i:], "\r\r\n") {
				with = "\n"
			}
		case b == '\f', b == '\v':
			with = "\n"
		case b >= utf8.RuneSelf:
			var r rune
			if r, size = utf8.DecodeRuneInString(s[i:]); r == '\u2028' || r == '\u2029' || r == '\u0085' {
				with = "\n"
			} else if r != '\uFEFF' {
				continue
			}
		}
		if kept == 0 {
			out.Grow(len(s))
		}
		out.WriteString(s[kept:i])
		out.WriteString(with)
		kept = i + size
		i = kept - 1
	}
	if kept == 0 {
		return s
	}
	out.WriteString(s[kept:])
	return out.String()
}

// hasCombiningMark looks for Latin accents and kana voicing marks. Composing
// only such lines spares the variant kanji of names, which NFC would replace.
func hasCombiningMark(line string) bool {
	const accentLead, kanaLead = 0xCC, 0xE3
	for i := range len(line) {
		if b := line[i]; b == accentLead {
			return true
		} else if b == kanaLead && (strings.HasPrefix(line[i:], "\u3099") || strings.HasPrefix(line[i:], "\u309A")) {
			return true
		}
	}
	return false
}

// rewriteLines maps each line, given without its end, and copies s only if one changes.
func rewriteLines(s string, rewrite func(string) string) string {
	var out strings.Builder
	kept, offset := 0, 0
	for line := range strings.SplitSeq(s, "\n") {
		if changed := rewrite(line); changed != line {
			if kept == 0 {
				out.Grow(len(s))
			}
			out.WriteString(s[kept:offset])
			out.WriteString(changed)
			kept = offset + len(line)
		}
		offset += len(line) + 1
	}
	if kept == 0 {
		return s
	}
	out.WriteString(s[kept:])
	return out.String()
}

func isBlank(s string) bool { return strings.TrimLeftFunc(s, unicode.IsSpace) == "" }

// trimBody drops the blank lines around a text but keeps its first indent.
func trimBody(s string) string {
	s = strings.TrimRightFunc(unmark(s), unicode.IsSpace)
	return strings.TrimLeft(s, "\n")
}

// joinBodies puts a blank line between the parts that are not empty.
func joinBodies(parts ...string) string {
	return strings.Join(list.Filter(parts, func(part string) bool { return part != "" }), "\n\n")
}

// lineAround returns the bounds of the line that holds offset i, without its end.
func lineAround(s string, i int) (start, end int) {
	start = strings.LastIndexByte(s[:i], '\n') + 1
	if n := strings.IndexByte(s[i:], '\n'); n >= 0 {
		return start, i + n
	}
	return start, len(s)
}
