package codec

// Most fields of a stored record are empty, plain text or whole numbers. Reaching those by their offsets,
// and not through reflect.Value, halves the time that opening and saving a large graph spend here.

import (
	"reflect"
	"unsafe"
)

// record is the address of a struct, or nil if it has none.
type record struct{ at unsafe.Pointer }

func recordOf(v reflect.Value) record {
	if !v.CanAddr() {
		return record{}
	}
	return record{v.Addr().UnsafePointer()}
}

// fieldAs returns a field, whose type must have the memory layout of T.
func fieldAs[T any](r record, f *field) *T { return (*T)(unsafe.Add(r.at, f.offset)) }

// surelyEmpty is a quick isEmpty, which does not know every kind.
func (r record) surelyEmpty(f *field) bool {
	if r.at == nil {
		return false
	}
	switch f.layout.kind {
	case reflect.String:
		return *fieldAs[string](r, f) == ""
	case reflect.Slice:
		return len(*fieldAs[[]struct{}](r, f)) == 0
	case reflect.Pointer:
		return *fieldAs[unsafe.Pointer](r, f) == nil
	case reflect.Int:
		return *fieldAs[int](r, f) == 0
	case reflect.Int64:
		return *fieldAs[int64](r, f) == 0
	case reflect.Bool:
		return !*fieldAs[bool](r, f)
	}
	return false
}

// readPlain reads the next value into a field, if that is a string or a whole number written in the usual way.
func (r record) readPlain(f *field, from *Reader) bool {
	switch first := from.Next(); f.layout.kind {
	case reflect.String:
		if first == '"' && !f.layout.raw {
			*fieldAs[string](r, f) = from.text()
			return true
		}
	case reflect.Int:
		if n, plain := from.plainInteger(); plain {
			*fieldAs[int](r, f) = int(n)
			return true
		}
	case reflect.Int64:
		if n, plain := from.plainInteger(); plain {
			*fieldAs[int64](r, f) = n
			return true
		}
	}
	return false
}
