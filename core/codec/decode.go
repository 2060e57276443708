package codec

import (
	"fmt"
	"math"
	"reflect"
	"strings"

	"github.com/tidwall/gjson"
)

// Decode is Reader.Decode for a value that gjson found.
func Decode(value gjson.Result, target any) error { return NewReader(value.Raw).Decode(target) }

// Decode reads the next value into what target points to. Keys must be spelt as
// written and values must have their type; null is absent. Strings share the
// memory of the source.
func (r *Reader) Decode(target any) error {
	v := reflect.ValueOf(target).Elem()
	return r.decode(v, layoutOf(v.Type()))
}

func (r *Reader) decode(v reflect.Value, l *layout) error {
	switch first := r.Next(); {
	case l.raw:
		v.SetString(string(r.raw()))
	case first == 'n':
		r.word()
	case l.kind == reflect.String && first == '"':
		v.SetString(r.text())
	case l.kind == reflect.Int || l.kind == reflect.Int64:
		n, plain := r.plainInteger()
		if !plain {
			return setWhole(v, l, r.Value())
		}
		v.SetInt(n)
	case l.kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return r.decode(v.Elem(), l.elem)
	case l.kind == reflect.Slice && first == '[':
		return r.Each(func(string) error { return r.decode(extend(v), l.elem) })
	case l.kind == reflect.Struct && (first == '{' || first == '['):
		return r.structure(v, l)
	default:
		return setWhole(v, l, r.Value())
	}
	return nil
}

// plainInteger reads a number if it is only digits, as most are, which spares it the way through a float.
func (r *Reader) plainInteger() (n int64, plain bool) {
	const mostDigits = 15
	source, end := r.source, r.at
	for ; end < len(source) && source[end]-'0' <= 9; end++ {
		n = 10*n + int64(source[end]-'0')
	}
	if end == r.at || end-r.at > mostDigits || end == len(source) || source[end] == '.' || source[end]|' ' == 'e' {
		return 0, false
	}
	r.at = end
	return n, true
}

// setWhole stores a value that needs no walking into.
func setWhole(v reflect.Value, l *layout, value gjson.Result) error {
	switch {
	case value.Type == gjson.Null:
	case l.kind == reflect.String && value.Type == gjson.String:
		v.SetString(value.Str)
	case l.kind == reflect.Bool && value.IsBool():
		v.SetBool(value.Bool())
	case value.Type == gjson.Number && setNumber(v, value.Num):
	case l.object && value.IsObject():
		v.Set(reflect.ValueOf(Members(value)))
	default:
		return fmt.Errorf("%.40s is not %s", value.Raw, describe(v.Type()))
	}
	return nil
}

func (r *Reader) structure(v reflect.Value, l *layout) error {
	if l.tuple != (r.Next() == '[') {
		return r.Errorf("has the wrong shape")
	}
	direct, last := recordOf(v), -1
	for keyed := r.enter(); r.more(); {
		key := ""
		if keyed {
			key = r.text()
		}
		i := l.fieldAfter(last, key)
		if i < 0 {
			if value := r.Value(); l.rest != nil {
				extend(l.rest.in(v)).Set(reflect.ValueOf(Member{key, RawOf(value)}))
			}
			continue
		}
		f := &l.fields[i]
		if last = i; direct.readPlain(f, r) {
			continue
		}
		if f.lines && f.layout.kind == reflect.String && r.Next() == '[' {
			f.in(v).SetString(r.joinedLines())
		} else if err := r.decode(f.in(v), f.layout); err != nil {
			return fmt.Errorf("%s: %w", f.name, err)
		}
	}
	return nil
}

// fieldAfter finds the field of a key, or returns -1. Keys come in the order in which
// they were written, so the search starts after the last, and for a tuple ends there.
func (l *layout) fieldAfter(last int, key string) int {
	for range l.fields {
		if last++; last == len(l.fields) {
			last = 0
		}
		if l.tuple || l.fields[last].name == key {
			return last
		}
	}
	return -1
}

func (r *Reader) joinedLines() string {
	r.lines = r.lines[:0]
	for r.enter(); r.more(); {
		if r.Next() == '"' {
			r.lines = append(r.lines, r.text())
		} else {
			r.lines = append(r.lines, r.Value().String())
		}
	}
	return strings.Join(r.lines, "\n")
}

// extend lengthens a slice by one and returns the new element.
func extend(slice reflect.Value) reflect.Value {
	n := slice.Len()
	slice.Grow(1)
	slice.SetLen(n + 1)
	return slice.Index(n)
}

// setNumber reports whether v is a number that can hold n.
func setNumber(v reflect.Value, n float64) bool {
	const exactIntegers = 1 << 53
	whole := n == math.Trunc(n) && math.Abs(n) <= exactIntegers
	switch {
	case v.CanFloat() && !math.IsNaN(n) && !math.IsInf(n, 0):
		v.SetFloat(n)
	case v.CanInt() && whole && !v.OverflowInt(int64(n)):
		v.SetInt(int64(n))
	case v.CanUint() && whole && n >= 0 && !v.OverflowUint(uint64(n)):
		v.SetUint(uint64(n))
	default:
		return false
	}
	return true
}

func describe(t reflect.Type) string {
	switch schemaType(t) {
	case "string":
		return "text"
	case "integer":
		return "a whole number"
	case "number":
		return "a number"
	case "boolean":
		return "true or false"
	case "array":
		return "a list"
	}
	return "an object"
}
