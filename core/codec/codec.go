// Package codec reads, writes and describes JSON from one set of struct tags,
// so that parameters, results, stored records and their schemas cannot drift
// apart. It stands in for encoding/json, which is three times slower in WASM
// and cannot be as forgiving as a model's parameters need.
//
// The tags:
//
//	json:"name,omitempty"  the key; a parameter without omitempty is required
//	doc:"…"                the description in the schema
//	enum:"a,b"             the strings allowed
//	alias:"other"          another key accepted for a parameter
//	type:"string"          the schema type of a Raw field
//	ts:"string | number"   the TypeScript type, where it is wider than the schema's
//	codec:"rest"           an Object that keeps the keys no field claims
//	codec:"lines"          in a file, one element or line of text per line
//	codec:"notnull"        a parameter for which null is an error, not the same as leaving it out
//	codec:"tuple"          on the first field: the struct is written as an array
package codec

import (
	"reflect"
	"slices"

	"github.com/tidwall/gjson"
)

// Raw is any JSON value, kept as written. The empty Raw is absent.
type Raw string

// Text returns a string's contents, or any other value as JSON.
func (r Raw) Text() string { return NewReader(string(r)).Value().String() }

// Quote returns s as a JSON string.
func Quote(s string) Raw { return Raw(appendString(nil, s)) }

// Names is a list that a parameter may also give as one string, split at commas and semicolons.
type Names []string

// Member is one key of an Object.
type Member struct {
	Key   string
	Value Raw
}

// Object is a JSON object that keeps its order.
type Object []Member

// Get returns the value of key, if there is one.
func (o Object) Get(key string) Raw {
	if i := slices.IndexFunc(o, func(m Member) bool { return m.Key == key }); i >= 0 {
		return o[i].Value
	}
	return ""
}

// With returns a copy of o in which key has the value.
func (o Object) With(key string, value Raw) Object {
	return Members(gjson.Parse(string(RawJSON(o).Set(Key(key), value))))
}

// Members returns the keys of a JSON object, less those that skip accepts.
func Members(object gjson.Result, skip ...string) Object {
	var members Object
	if object.IsObject() {
		object.ForEach(func(key, value gjson.Result) bool {
			if !slices.Contains(skip, key.Str) {
				members = append(members, Member{key.Str, RawOf(value)})
			}
			return true
		})
	}
	return members
}

// RawOf returns the value without the white space between its tokens, since a
// record must fit on one line of the log.
func RawOf(value gjson.Result) Raw {
	if value.Type == gjson.JSON {
		return Raw(value.Get("@ugly").Raw)
	}
	return Raw(value.Raw)
}

var (
	rawType    = reflect.TypeFor[Raw]()
	namesType  = reflect.TypeFor[Names]()
	objectType = reflect.TypeFor[Object]()
	bytesType  = reflect.TypeFor[[]byte]()
)
