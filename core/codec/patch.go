package codec

import (
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"
)

// RawJSON returns a value as JSON.
func RawJSON(value any) Raw { return Raw(Append(nil, value)) }

// Set returns r with a value at an sjson path, making the objects on the way. The empty Raw is an empty
// object. The path is the program's own: a key that comes from elsewhere goes through Key.
func (r Raw) Set(path string, value any) Raw {
	patched, err := sjson.SetRaw(string(r), path, string(RawJSON(value)))
	if err != nil {
		panic("codec: " + err.Error())
	}
	return Raw(patched)
}

// Key returns the part of a path that means this key of an object, whatever characters it has.
func Key(key string) string { return ":" + gjson.Escape(key) }
