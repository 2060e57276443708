package codec

import (
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
)

// layout is what a type and its tags say, worked out once because asking
// reflection about each value would cost more than reading or writing it.
type layout struct {
	of   reflect.Type
	kind reflect.Kind
	// The types that are not written as their kind is.
	raw, object, bytes bool

	elem *layout // of a pointer, a slice or a map

	// Of a struct, with embedded structs flattened.
	fields []field
	rest   *field
	tuple  bool
}

func (l *layout) isList() bool { return l.kind == reflect.Slice && !l.object && !l.bytes }

type field struct {
	name     string
	index    []int
	offset   uintptr
	layout   *layout
	optional bool
	lines    bool
	choices  string // the enum tag, which every parameter read would otherwise look up
	reflect.StructTag
}

func (f *field) in(v reflect.Value) reflect.Value {
	for _, i := range f.index {
		v = v.Field(i)
	}
	return v
}

var (
	layouts     = map[reflect.Type]*layout{}
	layoutsLock sync.Mutex
	// latest spares the lock and the map to a run of records of one type.
	latest atomic.Pointer[layout]
)

func layoutOf(t reflect.Type) *layout {
	if l := latest.Load(); l != nil && l.of == t {
		return l
	}
	layoutsLock.Lock()
	defer layoutsLock.Unlock()
	l := layOut(t)
	latest.Store(l)
	return l
}

func layOut(t reflect.Type) *layout {
	if known := layouts[t]; known != nil {
		return known
	}
	l := &layout{of: t, kind: t.Kind(), raw: t == rawType, object: t == objectType, bytes: t == bytesType}
	layouts[t] = l
	switch l.kind {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		l.elem = layOut(t.Elem())
	case reflect.Struct:
		l.tuple = t.NumField() > 0 && t.Field(0).Tag.Get("codec") == "tuple"
		for _, f := range reflect.VisibleFields(t) {
			name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
			switch mode := f.Tag.Get("codec"); {
			case mode == "rest":
				l.rest = &field{index: f.Index, offset: offsetOf(t, f.Index), layout: layOut(f.Type)}
			case name != "" && name != "-":
				l.fields = append(l.fields, field{
					name: name, index: f.Index, offset: offsetOf(t, f.Index), layout: layOut(f.Type),
					optional: options != "", lines: mode == "lines", choices: f.Tag.Get("enum"), StructTag: f.Tag,
				})
			}
		}
	}
	return l
}

// offsetOf panics on a struct that is embedded by pointer, whose fields are elsewhere.
func offsetOf(t reflect.Type, index []int) (offset uintptr) {
	for _, i := range index {
		offset, t = offset+t.Field(i).Offset, t.Field(i).Type
	}
	return offset
}
