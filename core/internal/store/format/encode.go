package format

import (
	"iter"

	"mnemograph/core/codec"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Encode hands the file to emit piece by piece, and returns its hash. Emit must not keep a piece.
// writeView writes the script's keys, and cache is carried as it is.
func Encode(g *graph.Graph, writeView func(*codec.Writer), cache any, emit func(piece []byte)) (hash string) {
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
	writeView(w)
	w.Flush()
	inView = false

	writeMembers(w, g.Meta().TopExtra)
	w.Key(ownKey)
	w.Open('{')
	for _, table := range g.Tables() {
		if table.Len() > 0 {
			WriteList(w, table.Name(), table.Records())
		}
	}
	writeMembers(w, g.Meta().OwnExtra)
	w.Member("cache", cache)
	w.Member("viewHash", view.String())
	w.Key("fileHash")
	w.Flush()
	emit([]byte(seal(whole.String())))
	return whole.String()
}

func writeMembers(w *codec.Writer, members codec.Object) {
	for _, member := range members {
		w.Member(member.Key, member.Value)
	}
}

// WriteList writes a member that is a list, one item to a line.
func WriteList[T any](w *codec.Writer, key string, items iter.Seq[T]) {
	w.Key(key)
	w.Open('[')
	for item := range items {
		w.Item(item)
	}
	w.Close(']')
}

// SizeHint spares a large file the copies that growing its buffer would make.
func SizeHint(g *graph.Graph) int {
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
