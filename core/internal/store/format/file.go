// Package format reads and writes the two things that a store keeps: the JSON
// file and the log of writes that extends it. docs/format.md describes both.
package format

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// Version is the file's meta.format.
const Version = 1

// ownKey holds the stored graph. The script's keys beside it only show the current view.
const ownKey = "mnemograph"

// File is an opened file.
type File struct {
	Graph   *graph.Graph
	Library *story.Library
	Hash    string
	// Converted says that something else wrote or changed the file, so the graph
	// is an interpretation of it that no log should build on.
	Converted bool
	// Script holds the script's keys, for a file that has no others.
	Script *Script
}

// Decode opens a file of ours or of the Memory Graph script. The graph shares
// the memory of data, which must not change afterwards.
func Decode(data []byte) (*File, error) {
	hash, sealed := Hash(data)
	f := &File{Graph: graph.New(), Hash: hash, Converted: !sealed}
	top, err := split(data, sealed)
	if err == nil {
		err = f.load(top)
	}
	if err != nil {
		return nil, fault.Corrupt.Errorf("the graph's file cannot be opened: %v. It was left untouched", err)
	}
	f.Graph.Commit()
	return f, nil
}

// split returns the top-level keys. The script's keys in a sealed file say nothing
// new, so they are passed over unread: only a top-level key starts a line with one space.
func split(data []byte, sealed bool) ([]section, error) {
	if source := text.Shared(data); sealed {
		if _, own, found := strings.Cut(source, "\n \""+ownKey+`":`); found {
			return []section{{"meta", gjson.Get(source, "meta")}, {ownKey, gjson.Result{Type: gjson.JSON, Raw: own}}}, nil
		}
	}
	root, err := parse(data)
	return sections(root), err
}

func parse(data []byte) (gjson.Result, error) {
	source := text.Shared(data)
	if source = strings.TrimPrefix(source, "\ufeff"); !utf8.ValidString(source) || bytes.IndexByte(data, 0) >= 0 {
		decoded, _, damage, err := manuscript.Decode(data, "")
		if err != nil || len(damage) > 0 {
			return gjson.Result{}, fmt.Errorf("it is not text; restore it from a backup")
		}
		source = decoded
	}
	root, err := codec.Parse(source)
	if syntax, ok := errors.AsType[*codec.SyntaxError](err); ok {
		return root, fmt.Errorf("%w (line %d); repair it or restore it from a backup", err, syntax.Line)
	}
	if !root.IsObject() {
		return root, errNotAGraph
	}
	return root, nil
}

// section is one top-level key. They are split out once, since finding one means passing over the others.
type section struct {
	key   string
	value gjson.Result
}

func sections(object gjson.Result) (all []section) {
	object.ForEach(func(key, value gjson.Result) bool {
		all = append(all, section{key.Str, value})
		return true
	})
	return all
}

func find(all []section, key string) gjson.Result {
	for _, s := range all {
		if s.key == key {
			return s.value
		}
	}
	return gjson.Result{}
}
