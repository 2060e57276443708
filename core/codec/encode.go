package codec

import (
	"encoding/base64"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/list"
)

// Append appends v as JSON on one line. A nil slice is an empty list.
func Append(out []byte, v any) []byte {
	e := encoder{out: out}
	e.dynamic(reflect.ValueOf(v))
	return e.out
}

type encoder struct {
	out []byte

	// Only a Writer's encoder has these.
	emit        func([]byte)
	lastEmitted byte
	depth       int
}

// dynamic writes a value whose type is known only now.
func (e *encoder) dynamic(v reflect.Value) {
	if !v.IsValid() {
		e.out = append(e.out, "null"...)
		return
	}
	e.value(v, layoutOf(v.Type()))
}

func (e *encoder) value(v reflect.Value, l *layout) {
	switch v.Kind() {
	case reflect.String:
		switch {
		case !l.raw:
			e.out = appendString(e.out, v.String())
		case v.Len() == 0:
			e.out = append(e.out, "null"...)
		default:
			e.out = append(e.out, v.String()...)
		}
	case reflect.Bool:
		e.out = strconv.AppendBool(e.out, v.Bool())
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		e.out = strconv.AppendInt(e.out, v.Int(), 10)
	case reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		e.out = strconv.AppendUint(e.out, v.Uint(), 10)
	case reflect.Float32, reflect.Float64:
		if f := v.Float(); math.IsNaN(f) || math.IsInf(f, 0) {
			e.out = append(e.out, '0')
		} else {
			e.out = strconv.AppendFloat(e.out, f, 'f', -1, v.Type().Bits())
		}
	case reflect.Pointer:
		e.value(v.Elem(), l.elem)
	case reflect.Interface:
		e.dynamic(v.Elem())
	case reflect.Slice:
		e.slice(v, l)
	case reflect.Map:
		e.sortedMap(v, l)
	case reflect.Struct:
		e.structure(v, l)
	case reflect.Invalid:
		e.out = append(e.out, "null"...)
	default:
		panic("codec: cannot write " + v.Type().String())
	}
}

func (e *encoder) slice(v reflect.Value, l *layout) {
	switch {
	case l.bytes:
		e.out = append(base64.StdEncoding.AppendEncode(append(e.out, '"'), v.Bytes()), '"')
	case l.object:
		e.out = append(e.out, '{')
		e.members(v)
		e.out = append(e.out, '}')
	default:
		e.out = append(e.out, '[')
		for i := range v.Len() {
			e.separate()
			e.value(v.Index(i), l.elem)
		}
		e.out = append(e.out, ']')
	}
}

func (e *encoder) sortedMap(v reflect.Value, l *layout) {
	keys := v.MapKeys()
	list.Sort(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
	e.out = append(e.out, '{')
	for _, key := range keys {
		e.key(key.String())
		e.value(v.MapIndex(key), l.elem)
	}
	e.out = append(e.out, '}')
}

func (e *encoder) structure(v reflect.Value, l *layout) {
	if l.tuple {
		e.out = append(e.out, '[')
		for i := range l.fields {
			e.separate()
			e.value(l.fields[i].in(v), l.fields[i].layout)
		}
		e.out = append(e.out, ']')
		return
	}
	e.out = append(e.out, '{')
	direct := recordOf(v)
	for i := range l.fields {
		f := &l.fields[i]
		if f.optional && direct.surelyEmpty(f) {
			continue
		}
		value := f.in(v)
		if f.optional && isEmpty(value) {
			continue
		}
		e.separate()
		e.out = append(append(append(e.out, '"'), f.name...), '"', ':') // a tag needs no escaping
		if f.lines && e.emit != nil && value.Len() > 0 {
			e.lines(value, f.layout)
		} else {
			e.value(value, f.layout)
		}
	}
	if l.rest != nil && !direct.surelyEmpty(l.rest) {
		e.members(l.rest.in(v))
	}
	e.out = append(e.out, '}')
}

func isEmpty(v reflect.Value) bool {
	if kind := v.Kind(); kind == reflect.Slice || kind == reflect.Map || kind == reflect.String {
		return v.Len() == 0
	}
	return v.IsZero()
}

func (e *encoder) members(object reflect.Value) {
	for i := range object.Len() {
		member := object.Index(i)
		e.key(member.Field(0).String())
		e.dynamic(member.Field(1))
	}
}

func (e *encoder) key(name string) {
	e.separate()
	e.out = append(appendString(e.out, name), ':')
}

func (e *encoder) separate() {
	last := e.lastEmitted
	if n := len(e.out); n > 0 {
		last = e.out[n-1]
	}
	if last != '[' && last != '{' {
		e.out = append(e.out, ',')
	}
}

func appendString(out []byte, s string) []byte {
	const hex = "0123456789abcdef"
	if !utf8.ValidString(s) {
		s = strings.ToValidUTF8(s, "\ufffd")
	}
	room := len(s) + len(`""`)
	if len(s) > 1<<20 { // such as an export, which would be copied whole to make room for its last escapes
		room += strings.Count(s, `"`) + strings.Count(s, `\`) + strings.Count(s, "\n")
	}
	out = append(slices.Grow(out, room), '"')
	for {
		plain := plainLength(s)
		if out = append(out, s[:plain]...); plain == len(s) {
			return append(out, '"')
		}
		switch c := s[plain]; c {
		case '"', '\\':
			out = append(out, '\\', c)
		case '\n':
			out = append(out, '\\', 'n')
		default:
			out = append(out, '\\', 'u', '0', '0', hex[c>>4], hex[c&0xf])
		}
		s = s[plain+1:]
	}
}
