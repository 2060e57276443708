package model

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/internal/text"
)

// mender copies the loose JSON that models write as strict JSON. It forgives
// stray and missing commas and brackets, comments, bare keys, other quotation
// marks, Python's literals, and line breaks or unescaped quotation marks inside strings.
type mender struct {
	rest    string
	out     []byte
	tooDeep bool
}

// value copies one value and reports whether it reached its end. An unfinished
// list keeps its whole elements. So does an unfinished object, unless it is in
// a part of the answer: half an item may say something false.
func (m *mender) value(depth int, inPart bool) (whole bool) {
	switch {
	case m.ended():
		return false
	case opensString(m.rest):
		s, whole := m.quoted()
		if whole {
			m.out = append(m.out, codec.Quote(s)...)
		}
		return whole
	case m.rest[0] != '{' && m.rest[0] != '[':
		word := m.bare(",，}]\n")
		if m.rest != "" {
			m.out = append(m.out, literal(word)...)
		}
		return m.rest != ""
	case depth >= codec.MaxDepth:
		m.tooDeep, m.rest = true, ""
		return false
	}
	start, isObject := len(m.out), m.rest[0] == '{'
	if whole = m.container(depth, inPart, isObject); !whole && isObject && inPart {
		m.out = m.out[:start]
	}
	return whole
}

func (m *mender) container(depth int, inPart, isObject bool) (whole bool) {
	closer := byte(']')
	if isObject {
		closer = '}'
	}
	m.out, m.rest = append(m.out, m.rest[0]), m.rest[1:]
	for first := len(m.out); ; {
		if m.skip(",，"); m.ended() {
			break
		}
		if !isObject && strayBrace(m.rest) {
			m.rest = m.rest[1:]
			continue
		}
		// What cannot come next in this container shows that the model forgot to close it.
		if next := m.rest[0]; next == '}' || next == ']' || isObject && next == '{' {
			whole, m.rest = true, strings.TrimPrefix(m.rest, string(closer))
			break
		}
		member, inner := len(m.out), inPart
		if member > first {
			m.out = append(m.out, ',')
		}
		if isObject {
			key := m.key()
			m.out = append(append(m.out, codec.Quote(key)...), ':')
			inner = inPart || partNamed(key) != noPart || listsPassages(key)
		}
		before := len(m.out)
		if !m.value(depth+1, inner) {
			if len(m.out) == before {
				m.out = m.out[:member]
			}
			break
		}
	}
	m.out = append(m.out, closer)
	return whole
}

// strayBrace reports whether s starts with a closing brace after which the list goes on.
func strayBrace(s string) bool {
	s, isBrace := strings.CutPrefix(s, "}")
	if !isBrace {
		return false
	}
	s = trimSpace(strings.TrimPrefix(trimSpace(s), ","))
	return strings.HasPrefix(s, "]") || strings.HasPrefix(s, "{")
}

// ended reports whether the JSON stops here, with the text or with its fence.
func (m *mender) ended() bool {
	return m.rest == "" || strings.HasPrefix(m.rest, "```") || strings.HasPrefix(m.rest, "</")
}

func (m *mender) key() (key string) {
	if opensString(m.rest) {
		key, _ = m.quoted()
	} else {
		key = m.bare(":：,，}]\n")
	}
	m.skip(":：")
	return key
}

// skip passes over white space, comments and the given marks.
func (m *mender) skip(marks string) {
	for {
		m.rest = strings.TrimLeftFunc(m.rest, func(r rune) bool { return isBlank(r) || strings.ContainsRune(marks, r) })
		switch {
		case strings.HasPrefix(m.rest, "//"):
			_, m.rest, _ = strings.Cut(m.rest, "\n")
		case strings.HasPrefix(m.rest, "/*"):
			_, m.rest, _ = strings.Cut(m.rest, "*/")
		default:
			return
		}
	}
}

// bare takes the text up to one of the stops.
func (m *mender) bare(stops string) string {
	end := strings.IndexAny(m.rest, stops)
	if end < 0 {
		end = len(m.rest)
	}
	word := m.rest[:end]
	m.rest = m.rest[end:]
	return strings.TrimSpace(word)
}

// literal returns an unquoted value as JSON.
func literal(word string) codec.Raw {
	switch lower := strings.ToLower(word); lower {
	case "true", "false":
		return codec.Raw(lower)
	case "", "null", "none", "undefined", "nan", "...", "…":
		return "null"
	}
	if gjson.Parse(word).Type == gjson.Number && gjson.Valid(word) {
		return codec.Raw(word)
	}
	return codec.Quote(word)
}

// quoted takes a string and returns its contents.
func (m *mender) quoted() (contents string, whole bool) {
	opener, size := utf8.DecodeRuneInString(m.rest)
	closer := opener
	if opener == '“' {
		closer = '”'
	}
	escaped := []byte{'"'}
	for m.rest = m.rest[size:]; m.rest != ""; {
		r, size := utf8.DecodeRuneInString(m.rest)
		m.rest = m.rest[size:]
		switch {
		case r == closer && followsString(m.rest):
			return gjson.ParseBytes(append(escaped, '"')).Str, true
		case r == '\\' && startsWithEscape(m.rest):
			escaped, m.rest = append(escaped, '\\', m.rest[0]), m.rest[1:]
		case r == '\\': // as in \' and in Markdown's \_
		case r == '"':
			escaped = append(escaped, `\"`...)
		case r < ' ':
			escaped = append(escaped, ' ')
		default:
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return "", false
}

func startsWithEscape(s string) bool {
	const unicodeEscape = len("u0000")
	if strings.HasPrefix(s, "u") {
		return len(s) >= unicodeEscape && strings.Trim(s[1:unicodeEscape], "0123456789abcdefABCDEF") == ""
	}
	return s != "" && strings.Contains(`"\/bfnrt`, s[:1])
}

// followsString reports whether s reads as JSON going on after a string, rather
// than as prose going on after a quotation mark that the model did not escape.
func followsString(s string) bool {
	next := trimSpace(s)
	r, size := utf8.DecodeRuneInString(next)
	switch {
	case next == "", r == '}', r == ']', r == ':', r == '：', strings.HasPrefix(next, "//"), strings.HasPrefix(next, "/*"):
		return true
	case r == ',', r == '，':
		next = trimSpace(next[size:])
		return next == "" || opensString(next) || startsWithBareKey(next) ||
			strings.ContainsAny(next[:1], ",{}[]/`-0123456789") || strings.HasPrefix(next, "null")
	}
	return opensString(next) && strings.Contains(s[:len(s)-len(next)], "\n") // a missing comma
}

func opensString(s string) bool {
	r := text.FirstRune(s)
	return r == '"' || r == '\'' || r == '“'
}

func startsWithBareKey(s string) bool {
	rest := strings.TrimLeftFunc(s, func(r rune) bool { return r == '_' || r < utf8.RuneSelf && unicode.IsLetter(r) })
	return len(rest) < len(s) && strings.HasPrefix(rest, ":")
}

// isBlank also counts the invisible characters that copying from a web page brings.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

func trimSpace(s string) string { return strings.TrimLeftFunc(s, isBlank) }
