package codec

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"strings"

	"github.com/tidwall/gjson"
)

// Reader goes through stored JSON once, where gjson would pass over each byte
// again for every level of nesting. It does not validate: text that is not
// JSON gives an error or wrong values, though never a panic.
type Reader struct {
	source string
	at     int
	lines  []string // reused from one text to the next
}

// NewReader returns a reader at the start of source.
func NewReader(source string) *Reader { return &Reader{source: source} }

// Next returns the first byte of the next value, or 0 at the end.
func (r *Reader) Next() byte {
	for source, at := r.source, r.at; at < len(source); at++ {
		if c := source[at]; c > ' ' && c != ',' && c != ':' {
			r.at = at
			return c
		}
	}
	r.at = len(r.source)
	return 0
}

// Value reads the next value, whatever it is.
func (r *Reader) Value() gjson.Result {
	first, start := r.Next(), r.at
	switch first {
	case '"':
		s := r.text()
		return gjson.Result{Type: gjson.String, Str: s, Raw: r.source[start:r.at]}
	case '{', '[':
		r.skipNested()
		return gjson.Result{Type: gjson.JSON, Raw: r.source[start:r.at]}
	}
	return gjson.Parse(r.word())
}

// raw reads the next value without decoding it.
func (r *Reader) raw() Raw {
	if first := r.Next(); first == '{' || first == '[' {
		return RawOf(r.Value())
	}
	start := r.at
	r.skip()
	return Raw(r.source[start:r.at])
}

func (r *Reader) skip() {
	switch r.Next() {
	case '"':
		r.skipString()
	case '{', '[':
		r.skipNested()
	default:
		r.word()
	}
}

// Each calls visit for each member of the next object, or with no key for each
// element of the next list. Visit must read exactly one value.
func (r *Reader) Each(visit func(key string) error) error {
	for keyed := r.enter(); r.more(); {
		key := ""
		if keyed {
			key = r.text()
		}
		if err := visit(key); err != nil {
			return err
		}
	}
	return nil
}

// Errorf describes the next value: its beginning, then the problem.
func (r Reader) Errorf(problem string) error { return fmt.Errorf("%.40s %s", r.Value().Raw, problem) }

// enter steps into a list or an object, and reports whether it is an object.
func (r *Reader) enter() (keyed bool) {
	keyed = r.Next() == '{'
	r.step()
	return keyed
}

// more reports whether the list or object goes on. If not, it steps out of it.
func (r *Reader) more() bool {
	if c := r.Next(); c != '}' && c != ']' && c != 0 {
		return true
	}
	r.step()
	return false
}

func (r *Reader) step() { r.at = min(r.at+1, len(r.source)) }

// word reads a number or a literal.
func (r *Reader) word() string {
	start := r.at
	for r.step(); r.at < len(r.source); r.at++ {
		if c := r.source[r.at]; c <= ' ' || c == ',' || c == '}' || c == ']' {
			break
		}
	}
	return r.source[start:r.at]
}

// text reads a string, which shares the source's memory unless it has escapes.
func (r *Reader) text() string {
	start := r.at
	r.step()
	rest := r.source[r.at:]
	plain := plainLength(rest)
	if r.at += plain; plain < len(rest) && rest[plain] == '"' {
		r.at++
		return rest[:plain]
	}
	r.finishString()
	return unquote(r.source[start:r.at])
}

func (r *Reader) skipString() {
	r.step()
	r.finishString()
}

func (r *Reader) finishString() {
	for ; ; r.step() {
		if r.at += plainLength(r.source[r.at:]); r.at == len(r.source) || r.source[r.at] == '"' {
			r.step()
			return
		}
		if r.source[r.at] == '\\' {
			r.step()
		}
	}
}

func (r *Reader) skipNested() {
	for depth := 0; r.at < len(r.source); {
		switch r.source[r.at] {
		case '"':
			r.skipString()
			continue
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		}
		if r.at++; depth == 0 {
			return
		}
	}
}

// unquote copies prose in runs, and leaves the rarer escapes to gjson.
func unquote(quoted string) string {
	var out strings.Builder
	out.Grow(len(quoted))
	for rest := quoted[min(1, len(quoted)):]; ; rest = rest[len(`\n`):] {
		plain := plainLength(rest)
		out.WriteString(rest[:plain])
		switch rest = rest[plain:]; {
		case rest == `"`:
			return out.String()
		case strings.HasPrefix(rest, `\n`):
			out.WriteByte('\n')
		case strings.HasPrefix(rest, `\"`):
			out.WriteByte('"')
		default:
			return gjson.Parse(quoted).Str
		}
	}
}

// plainLength counts the bytes before the first quote, backslash or control
// character. It tests eight at a time: subtracting from every byte of a word
// sets the top bit of the first one that was too small.
func plainLength(s string) int {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	n := 0
	for ; n+8 <= len(s); n += 8 {
		word := binary.LittleEndian.Uint64([]byte(s[n : n+8]))
		small := (word - ' '*ones) | ((word ^ '"'*ones) - ones) | ((word ^ '\\'*ones) - ones)
		if found := small &^ word & tops; found != 0 {
			return n + bits.TrailingZeros64(found)/8
		}
	}
	for n < len(s) && s[n] >= ' ' && s[n] != '"' && s[n] != '\\' {
		n++
	}
	return n
}
