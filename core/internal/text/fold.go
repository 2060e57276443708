// Package text is what every reader of prose shares: name folding, paragraphs
// and sentences, the name matcher, and measures of size and likeness.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold returns the key under which spellings of one name are equal: NFKC, one
// case, one kind of apostrophe, and single spaces between words only.
func Fold(s string) string {
	if plain, capitals := isPlain(s); plain && capitals {
		return strings.ToLower(s)
	} else if plain {
		return s
	}
	s = strings.Join(strings.Fields(norm.NFKC.String(s)), " ")
	return strings.ReplaceAll(strings.Map(foldRune, s), "ß", "ss")
}

// isPlain spares the commonest keys, of ASCII or Han with single spaces, the general rules.
func isPlain(s string) (plain, capitals bool) {
	last := ' '
	for _, r := range s {
		if r < ' ' || r >= utf8.RuneSelf && !isCommonHan(r) || r == ' ' && last == ' ' {
			return false, false
		}
		last, capitals = r, capitals || r >= 'A' && r <= 'Z'
	}
	return last != ' ' || s == "", capitals
}

// foldRune is the part of Fold that works on one character, and so keeps the
// matcher's offsets true.
func foldRune(r rune) rune {
	const fullWidthShift = '！' - '!'
	if r >= '！' && r <= '～' {
		r -= fullWidthShift
	}
	switch {
	case r >= 'A' && r <= 'Z':
		return r + 'a' - 'A'
	case r < utf8.RuneSelf, r >= '、' && r <= 0x9FFF && r != '・':
		return r
	case r == '’', r == 'ʼ':
		return '\''
	case r == '・', r == '•', r == '‧':
		return '·'
	}
	return unicode.ToLower(unicode.ToUpper(r))
}

// Squeeze returns s without any white space, for comparing passages that may
// be wrapped differently.
func Squeeze(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return r
	}, s)
}

// OneLine joins wrapped lines and collapses white space, putting no space
// between Chinese or Japanese characters that only a line break parted.
func OneLine(s string) string {
	if isOneLine(s) {
		return s
	}
	var out strings.Builder
	out.Grow(len(s))
	var last rune
	spaced, wrapped := false, false
	for _, r := range s {
		if unicode.IsSpace(r) {
			spaced, wrapped = true, wrapped || r == '\n'
			continue
		}
		if joined := wrapped && isWide(last) && isWide(r); spaced && last != 0 && !joined {
			out.WriteByte(' ')
		}
		out.WriteRune(r)
		last, spaced, wrapped = r, false, false
	}
	return out.String()
}

// isOneLine reports whether the only white space in s is single spaces between words.
func isOneLine(s string) bool {
	last := ' '
	for _, r := range s {
		mayBeSpace := r < ' ' || r >= utf8.RuneSelf && r <= '　'
		if r == ' ' && last == ' ' || r == 0 || r == utf8.RuneError || mayBeSpace && unicode.IsSpace(r) {
			return false
		}
		last = r
	}
	return last != ' '
}
