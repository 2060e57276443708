package codec

import (
	"encoding/base64"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core/internal/text"
)

// DecodeParams reads an action's parameters into the struct that target points
// to. It takes what a person or a model plainly meant: either spelling of a
// key, "2" for 2, one item for a list. Anything else is an error that names
// the parameter. Bytes are base64, or {"$blob": i} for blobs[i].
//
// A nested struct with a "rest" field keeps there the keys that it does not know.
func DecodeParams(value gjson.Result, target any, blobs [][]byte) error {
	v := reflect.ValueOf(target).Elem()
	if err := (paramReader{NewReader(value.Raw), blobs}).read(v, layoutOf(v.Type())); err != nil {
		return err
	}
	return nil
}

type paramReader struct {
	*Reader
	blobs [][]byte
}

// paramError gains its path on the way out, so that good parameters pay for none.
type paramError struct{ before, path, after string }

func (e *paramError) Error() string {
	if e.path == "" {
		return e.before + "the parameters" + e.after
	}
	return fmt.Sprintf("%sparameter %q%s", e.before, e.path, e.after)
}

func (e *paramError) within(step string) *paramError {
	if e.path != "" && e.path[0] != '[' {
		step += "."
	}
	e.path = step + e.path
	return e
}

func mustBe(format string, args ...any) *paramError {
	return &paramError{after: " must be " + fmt.Sprintf(format, args...)}
}

func (r paramReader) read(v reflect.Value, l *layout) *paramError {
	switch first := r.Next(); {
	case l.raw:
		v.SetString(string(r.raw()))
	case l.kind == reflect.String && first == '"':
		v.SetString(r.text())
	case l.kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return r.read(v.Elem(), l.elem)
	case l.bytes:
		return r.bytes(v)
	case l.kind == reflect.Struct && first == '{':
		return r.structure(v, l)
	case l.isList() && first == '[':
		return r.list(v, l)
	default:
		return r.interpret(plainMeaning(r.Value(), v.Type()), v, l)
	}
	return nil
}

// interpret reads a value that is a scalar, or was not given in the shape that v has.
func (r paramReader) interpret(value gjson.Result, v reflect.Value, l *layout) *paramError {
	r.Reader = NewReader(value.Raw)
	switch {
	case l.kind == reflect.Struct && value.IsObject(), l.isList() && value.IsArray():
		return r.read(v, l)
	case v.Type() == namesType && value.Type == gjson.String:
		v.Set(reflect.ValueOf(splitNames(value.Str)))
	case l.isList():
		v.SetZero()
		return r.read(extend(v), l.elem)
	case l.kind == reflect.Struct || l.object && !value.IsObject() || setWhole(v, l, value) != nil:
		return mustBe("%s, not %s", describe(v.Type()), text.Clip(value.Raw, 40))
	}
	return nil
}

// plainMeaning undoes the quoting that models add to, or leave off, a value.
func plainMeaning(value gjson.Result, t reflect.Type) gjson.Result {
	wanted := schemaType(t)
	if wanted == "string" && (value.Type == gjson.Number || value.IsBool()) {
		return gjson.Result{Type: gjson.String, Str: value.Raw, Raw: value.Raw}
	}
	if wanted != "string" && value.Type == gjson.String {
		inner, err := Parse(value.Str)
		if err == nil && inner.Type != gjson.Null && (wanted != "array" || inner.Type == gjson.JSON) {
			return inner
		}
	}
	return value
}

func splitNames(list string) Names {
	names := Names{}
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(",，、;；\n", r) }) {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

func (r paramReader) list(v reflect.Value, l *layout) *paramError {
	v.Set(reflect.MakeSlice(v.Type(), 0, 0)) // given, even if empty
	for r.enter(); r.more(); {
		if r.Next() == 'n' {
			r.word()
		} else if err := r.read(extend(v), l.elem); err != nil {
			return err.within("[" + strconv.Itoa(v.Len()-1) + "]")
		}
	}
	return nil
}

func (r paramReader) structure(v reflect.Value, l *layout) *paramError {
	var given uint64 // a bit for each field
	direct := recordOf(v)
	for r.enter(); r.more(); {
		key := r.text()
		i := l.find(key)
		if i < 0 && l.rest == nil {
			return l.unknown(key)
		} else if i >= 0 && r.Next() == 'n' && l.fields[i].Get("codec") == "notnull" {
			return &paramError{path: l.fields[i].name, after: " is null; give it a value or leave it out"}
		} else if r.Next() == 'n' {
			r.skip()
			continue
		} else if i < 0 {
			extend(l.rest.in(v)).Set(reflect.ValueOf(Member{key, Raw(r.Value().Raw)}))
			continue
		}
		f := &l.fields[i]
		given |= 1 << i
		if f.choices == "" && direct.readPlain(f, r.Reader) {
			continue
		}
		target := f.in(v)
		err := r.read(target, f.layout)
		if err == nil && f.choices != "" {
			err = checkChoice(reflect.Indirect(target), f.choices)
		}
		if err != nil {
			return err.within(f.name)
		}
	}
	for i := range l.fields {
		if given&(1<<i) == 0 && !l.fields[i].optional {
			return &paramError{path: l.fields[i].name, after: " is missing"}
		}
	}
	return nil
}

func (l *layout) find(key string) int {
	for i := range l.fields {
		if l.fields[i].name == key {
			return i
		}
	}
	if key == "" {
		return -1
	}
	loose := looseName(key)
	return slices.IndexFunc(l.fields, func(f field) bool { return looseName(f.name) == loose || f.Get("alias") == key })
}

// IgnoredInNames is what a parameter's name may have or lack. Its case does not matter either.
const IgnoredInNames = "_"

// looseName lowers only A to Z, on which a host that screens parameters by name agrees with Go.
func looseName(name string) string {
	loose := []byte(strings.ReplaceAll(name, IgnoredInNames, ""))
	for i, b := range loose {
		if b >= 'A' && b <= 'Z' {
			loose[i] += 'a' - 'A'
		}
	}
	return string(loose)
}

func (l *layout) unknown(key string) *paramError {
	var names []string
	for _, f := range l.fields {
		names = append(names, f.name)
	}
	hint := "the known ones are " + strings.Join(names, ", ")
	if near := text.Nearest(key, names, 1); len(near) > 0 {
		hint = fmt.Sprintf("did you mean %q?", near[0])
	} else if len(names) == 0 {
		hint = "there are none"
	}
	return &paramError{"unknown ", text.Clip(key, 40), "; " + hint}
}

// checkChoice holds a string, or each of a list, to an enum, and corrects its case.
func checkChoice(v reflect.Value, choices string) *paramError {
	if v.Kind() == reflect.Slice {
		for i := range v.Len() {
			if err := checkChoice(v.Index(i), choices); err != nil {
				return err
			}
		}
		return nil
	}
	for choice := range strings.SplitSeq(choices, ",") {
		if strings.EqualFold(choice, strings.TrimSpace(v.String())) {
			v.SetString(choice)
			return nil
		}
	}
	return mustBe("one of %s, not %q", strings.ReplaceAll(choices, ",", ", "), text.Clip(v.String(), 40))
}

func (r paramReader) bytes(v reflect.Value) *paramError {
	value := r.Value()
	if value.IsObject() {
		if blob := value.Get("$blob"); blob.Type == gjson.Number && blob.Uint() < uint64(len(r.blobs)) {
			v.SetBytes(r.blobs[blob.Uint()])
			return nil
		}
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(value.Str, "=\r\n"))
	if value.Type != gjson.String || err != nil {
		return mustBe("bytes, which JSON carries as base64")
	}
	v.SetBytes(data)
	return nil
}
