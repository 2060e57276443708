// Package graphfile puts the story into the JSON file and takes it out again: the current
// view under the Memory Graph script's keys, and the readings as a cache. The stored graph
// between them is package format's. docs/format.md describes the file.
package graphfile

import (
	"iter"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/charset"
	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// File is an opened file.
type File struct {
	*format.File
	Library *story.Library
	// Script holds the script's keys, for a file that has no others.
	Script *Script
	// Absorbed says that the script's keys held something which the stored graph lacked.
	Absorbed bool
}

// Decode opens a file of ours or of the Memory Graph script, or a log that was set aside. The graph
// shares the memory of data, which must not change afterwards.
func Decode(data []byte) (*File, error) {
	if !format.IsLog(data) {
		return DecodeWith(data, func(*File) {})
	}
	g, err := format.Salvage(data)
	if err != nil {
		return nil, fault.Corrupt.New("unreadable_salvage", "this log cannot be read: {cause}", err)
	}
	return &File{File: &format.File{Graph: g, Converted: true}, Library: story.NewLibrary(g)}, nil
}

// DecodeWith lets meanwhile change the stored graph before edits to the script's keys are taken in.
func DecodeWith(data []byte, meanwhile func(*File)) (*File, error) {
	stored, err := format.Decode(data, toText)
	f := &File{File: stored}
	if err == nil {
		err = f.interpret(meanwhile)
	}
	if err != nil {
		return nil, fault.Corrupt.New("unreadable_file",
			"the graph's file cannot be opened: {cause}. It was left untouched", err)
	}
	return f, nil
}

func toText(data []byte) (string, error) {
	decoded, err := charset.Decode(data, "")
	if err != nil || decoded.Doubtful || decoded.Damaged > 0 {
		return "", fault.Corrupt.New("graph_not_text", "it is not text; restore it from a backup")
	}
	return decoded.Text, nil
}

// interpret restores the library, and takes in what the script, or a hand, did to the file.
func (f *File) interpret(meanwhile func(*File)) error {
	f.Graph.Commit()
	var cache story.Cache
	if f.Cache != "" && codec.NewReader(f.Cache).Decode(&cache) != nil {
		cache = story.Cache{} // the chapters are simply read again
	}
	// Even an outdated cache shows best what the script's keys held when they were written.
	f.Library = story.RestoreLibrary(f.Graph, cache)
	if f.Edited {
		script, err := readScript(f.Top)
		if err != nil {
			return err
		}
		if f.Older {
			script.dropFormat1Findings(f.Cache, f.Library.View(nil))
		}
		shown := project(f.Library.View(nil))
		meanwhile(f)
		if script.absorb(f.Library.View(nil), shown, true); f.Foreign {
			f.Script = script
		}
		f.Absorbed = len(f.Graph.Commit()) > 0
	} else {
		meanwhile(f)
	}
	if f.Converted || !cache.Current() {
		f.Library = story.NewLibrary(f.Graph)
	}
	return nil
}

// Encode hands the file to emit piece by piece, and returns its hash. Emit must not keep a piece.
func Encode(g *graph.Graph, library *story.Library, emit func(piece []byte)) (hash string) {
	return format.Encode(g, func(w *codec.Writer) { writeView(w, library.View(nil)) }, library.Cache(), emit)
}

// Text is Encode for a caller that needs the file in one piece.
func Text(g *graph.Graph, library *story.Library) string {
	if g.HasArchived() {
		panic(fault.TooLarge.New("export_archived", "the graph is too large to export this way; GET its file instead"))
	}
	var file strings.Builder
	file.Grow(format.SizeHint(g))
	Encode(g, library, func(piece []byte) { file.Write(piece) })
	return file.String()
}

// writeView writes the script's keys.
func writeView(w *codec.Writer, v *story.View) {
	w.Member("meta", projectMeta(v))
	writeObject(w, "entities", projectEntities(v), func(e scriptEntity) string { return e.Name })
	format.WriteList(w, "timeline", projectEvents(v))
	format.WriteList(w, "causal", projectCauses(v))
	writeObject(w, "semantic", projectConcepts(v), func(c scriptConcept) string { return c.name })
}

func writeObject[T any](w *codec.Writer, key string, items iter.Seq[T], keyOf func(T) string) {
	w.Key(key)
	w.Open('{')
	for item := range items {
		w.Member(keyOf(item), item)
	}
	w.Close('}')
}
