package format

import (
	"iter"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// Encode hands the file to emit piece by piece, and returns its hash. Emit must not keep a piece.
func Encode(g *graph.Graph, library *story.Library, emit func(piece []byte)) (hash string) {
	var whole, view checksum64
	inView := false
	w := codec.NewWriter(func(piece []byte) {
		if whole.add(piece); inView {
			view.addIgnoringSpace(text.Shared(piece))
		}
		emit(piece)
	})
	w.Open('{')
	w.Flush()
	inView = true
	writeView(w, library.View(nil))
	w.Flush()
	inView = false

	writeMembers(w, g.Meta().TopExtra)
	w.Key(ownKey)
	w.Open('{')
	for _, table := range g.Tables() {
		if table.Len() > 0 {
			writeList(w, table.Name(), table.Records())
		}
	}
	writeMembers(w, g.Meta().OwnExtra)
	w.Member("cache", library.Cache())
	w.Member("viewHash", view.String())
	w.Key("fileHash")
	w.Flush()
	emit([]byte(seal(whole.String())))
	return whole.String()
}

// Text is Encode for a caller that needs the file in one piece.
func Text(g *graph.Graph, library *story.Library) string {
	var file strings.Builder
	file.Grow(sizeHint(g))
	Encode(g, library, func(piece []byte) { file.Write(piece) })
	return file.String()
}

// writeView writes the script's keys.
func writeView(w *codec.Writer, v *story.View) {
	w.Member("meta", projectMeta(v))
	writeObject(w, "entities", projectEntities(v), func(e scriptEntity) string { return e.Name })
	writeList(w, "timeline", projectEvents(v))
	writeList(w, "causal", projectCauses(v))
	writeObject(w, "semantic", projectConcepts(v), func(c scriptConcept) string { return c.name })
}

func writeMembers(w *codec.Writer, members codec.Object) {
	for _, member := range members {
		w.Member(member.Key, member.Value)
	}
}

func writeList[T any](w *codec.Writer, key string, items iter.Seq[T]) {
	w.Key(key)
	w.Open('[')
	for item := range items {
		w.Item(item)
	}
	w.Close(']')
}

func writeObject[T any](w *codec.Writer, key string, items iter.Seq[T], keyOf func(T) string) {
	w.Key(key)
	w.Open('{')
	for item := range items {
		w.Member(keyOf(item), item)
	}
	w.Close('}')
}

// sizeHint spares a large file the copies that growing its buffer would make.
func sizeHint(g *graph.Graph) int {
	const perShownEntity, perShownRelation = 170, 70 // in the script's keys
	size := perShownEntity*g.Entities.Len() + perShownRelation*g.Relations.Len()
	for _, table := range g.Tables() {
		for record := range table.Records() {
			size += sizeHintOf(record)
		}
	}
	for t := range g.Texts.All() {
		size += len(t.Body) / 2 // for what is read from it
	}
	return size
}

func sizeHintOf(record graph.Record) int {
	const usual = 160
	switch r := record.(type) {
	case nil:
		return 0
	case *graph.Text:
		return usual + len(r.Body) + len(r.Body)/16
	case *graph.Message:
		return usual + len(r.Content)
	}
	return usual
}
