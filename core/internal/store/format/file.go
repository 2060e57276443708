// Package format reads and writes the two things that a store keeps: the JSON
// file and the log of writes that extends it. docs/format.md describes both.
package format

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Version is the file's meta.format and the log's version. A release drops tables and ignores fields
// that it does not know, so this rises whenever that would lose or misstate something.
const Version = 2

// ownKey holds the stored graph. The script's keys beside it only show the current view.
const ownKey = "mnemograph"

// ScriptKeys are the top-level keys that the Memory Graph script reads and writes.
var ScriptKeys = []string{"meta", "entities", "timeline", "causal", "semantic"}

// File is what a file stores.
type File struct {
	Graph *graph.Graph
	Hash  string
	// Origin is the hash that the file claims: that of the file which it was before any change from outside.
	Origin string
	// Converted says that something else wrote or changed the file, so the graph
	// is an interpretation of it that no log should build on.
	Converted bool
	// Older says that an earlier release could open the file, and would misread a log of this one beside it.
	Older bool
	// Foreign says that the file is the script's own, with no stored graph.
	Foreign bool
	// Edited says that the script's keys, which are in Top, may hold something that the graph lacks.
	Edited bool
	Top    Sections
	// Cache is the JSON that Encode was given to carry, or empty.
	Cache string
}

// Decode reads a file of ours or of the Memory Graph script. toText is for one that
// an editor saved in another encoding. The graph shares the memory of data, which
// must not change afterwards.
func Decode(data []byte, toText func([]byte) (string, error)) (f *File, err error) {
	hash, sealed := Hash(data)
	f = &File{Graph: graph.New(), Hash: hash, Converted: !sealed}
	if f.Top, err = split(data, sealed, toText); err == nil {
		err = f.load()
	}
	return f, err
}

// split returns the top-level keys. The script's keys in a sealed file say nothing
// new, so they are passed over unread: only a top-level key starts a line with one space.
func split(data []byte, sealed bool, toText func([]byte) (string, error)) (Sections, error) {
	if source := text.Shared(data); sealed {
		if _, own, found := strings.Cut(source, "\n \""+ownKey+`":`); found {
			return Sections{{"meta", gjson.Get(source, "meta")}, {ownKey, gjson.Result{Type: gjson.JSON, Raw: own}}}, nil
		}
	}
	root, err := parse(data, toText)
	return SectionsOf(root), err
}

func parse(data []byte, toText func([]byte) (string, error)) (root gjson.Result, err error) {
	source := strings.TrimPrefix(text.Shared(data), "\ufeff")
	if !utf8.ValidString(source) || bytes.IndexByte(data, 0) >= 0 {
		if source, err = toText(data); err != nil {
			return root, err
		}
	}
	root, err = codec.Parse(source)
	if syntax, ok := errors.AsType[*codec.SyntaxError](err); ok {
		return root, fault.Corrupt.New("bad_syntax", "{cause} (line {line}); repair it or restore it from a backup",
			err, syntax.Line)
	}
	if !root.IsObject() {
		return root, errNotAGraph
	}
	return root, nil
}

// Section is one member of an object.
type Section struct {
	Key   string
	Value gjson.Result
}

// Sections are an object's members. They are split out once, since finding one means passing over the others.
type Sections []Section

// SectionsOf splits an object.
func SectionsOf(object gjson.Result) (all Sections) {
	object.ForEach(func(key, value gjson.Result) bool {
		all = append(all, Section{key.Str, value})
		return true
	})
	return all
}

// Get returns the value of a key, which need not exist.
func (all Sections) Get(key string) gjson.Result {
	for _, s := range all {
		if s.Key == key {
			return s.Value
		}
	}
	return gjson.Result{}
}
