package manuscript

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"mnemograph/core/internal/lang"
)

// token is a tag or a run of text in XML or HTML. E-books are often not well
// formed and encoding/xml is slow and large, hence this forgiving reader. It
// keeps no stack and expands no declared entity.
type token struct {
	name          string // in lower case and without a namespace; empty for text
	opens, closes bool   // both are set for <br/>
	content       string // the text, unescaped, or a tag's attributes
}

const markupSpace = " \t\r\n"

func tokens(s string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for s != "" {
			var t token
			if t, s = cutToken(s); t != (token{}) && !yield(t) {
				return
			}
		}
	}
}

func cutToken(s string) (t token, rest string) {
	switch {
	case strings.HasPrefix(s, "<!--"):
		_, rest, _ = strings.Cut(s, "-->")
		return token{}, rest
	case strings.HasPrefix(s, "<![CDATA["):
		t.content, rest, _ = strings.Cut(s[len("<![CDATA["):], "]]>")
		return t, rest
	case strings.HasPrefix(s, "<!"), strings.HasPrefix(s, "<?"):
		_, rest, _ = strings.Cut(s, ">")
		return token{}, rest
	case len(s) > 1 && s[0] == '<' && (s[1] == '/' || s[1]|0x20 >= 'a' && s[1]|0x20 <= 'z'):
		return cutTag(s[1:])
	}
	end := len(s)
	if next := strings.IndexByte(s[1:], '<'); next >= 0 {
		end = 1 + next
	}
	return token{content: unescape(s[:end])}, s[end:]
}

func cutTag(s string) (t token, rest string) {
	end := 0
	for ; end < len(s) && s[end] != '>'; end++ {
		if q := s[end]; (q == '"' || q == '\'') && end > 0 && s[end-1] == '=' {
			end += strings.IndexByte(s[end+1:], q) + 1
		}
	}
	tag, isEnd := strings.CutPrefix(s[:end], "/")
	tag, isEmpty := strings.CutSuffix(tag, "/")
	if at := strings.IndexAny(tag, markupSpace); at >= 0 {
		tag, t.content = tag[:at], tag[at:]
	}
	t.name, t.opens, t.closes = localName(tag), !isEnd, isEnd || isEmpty
	if t.name == "" {
		t = token{}
	}
	rest = s[min(len(s), end+1):]
	if t.name == "script" && !t.closes { // a script's < opens no tag
		_, rest, _ = strings.Cut(rest, "</"+tag)
		_, rest, _ = strings.Cut(rest, ">")
		return token{}, rest
	}
	return t, rest
}

func localName(name string) string {
	return strings.ToLower(name[strings.IndexByte(name, ':')+1:])
}

// attribute returns the value of the first attribute with this local name.
func (t token) attribute(name string) string {
	for s := t.content; t.name != ""; {
		key, rest, found := strings.Cut(s, "=")
		if rest = strings.TrimLeft(rest, markupSpace); !found || rest == "" {
			break
		}
		var value string
		if rest[0] == '"' || rest[0] == '\'' {
			value, s, _ = strings.Cut(rest[1:], rest[:1])
		} else {
			value, s, _ = strings.Cut(rest, " ")
		}
		key = strings.TrimRight(key, markupSpace)
		if localName(key[strings.LastIndexAny(key, markupSpace)+1:]) == name {
			return unescape(value)
		}
	}
	return ""
}

func unescape(s string) string {
	const longestEntity = 10
	if !strings.Contains(s, "&") {
		return s
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(s, "&")
		if out.WriteString(before); !found {
			return out.String()
		}
		name, _, closed := strings.Cut(after[:min(len(after), longestEntity)], ";")
		if r, ok := entity(name); closed && ok {
			out.WriteRune(r)
			s = after[len(name)+1:]
		} else {
			out.WriteByte('&')
			s = after
		}
	}
}

func entity(name string) (rune, bool) {
	if digits, numeric := strings.CutPrefix(strings.ToLower(name), "#"); numeric {
		base := 10
		if hex, ok := strings.CutPrefix(digits, "x"); ok {
			digits, base = hex, 16
		}
		n, err := strconv.ParseInt(digits, base, 32)
		if n >= 0x80 && n < 0xA0 { // old pages number their quotes as Windows does
			return charmap.Windows1252.DecodeByte(byte(n)), true
		}
		return rune(n), err == nil && utf8.ValidRune(rune(n))
	}
	if pairs := lang.MarkupEntities.All(); lang.MarkupEntities.Has(name) {
		if i := slices.Index(pairs, name); i%2 == 0 {
			return entity("#x" + pairs[i+1])
		}
	}
	i := slices.Index(lang.MarkupLatin1.All(), name)
	return '\u00A0' + rune(i), i >= 0
}

// skipper passes over an element and all that is in it, keeping its text for a warning.
type skipper struct {
	name   string
	depth  int
	topic  topic // empty for what no reader would miss
	text   []byte
	report *report
}

func (k *skipper) start(t token, why topic) {
	if t.opens && !t.closes {
		k.name, k.depth, k.topic, k.text = t.name, 1, why, k.text[:0]
	}
}

// skips reports whether t is inside the element being passed over.
func (k *skipper) skips(t token) bool {
	switch {
	case k.depth == 0:
		return false
	case t.name == "" && k.topic != "":
		k.text = append(k.text, t.content...)
	case t.name == k.name && !t.closes:
		k.depth++
	case t.name == k.name && !t.opens:
		if k.depth--; k.depth == 0 && k.topic != "" {
			k.report.setAside(k.topic, tidy(string(k.text)))
		}
	}
	return true
}
