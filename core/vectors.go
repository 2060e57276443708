package core

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/search"
)

// To search by meaning, a host calls UseModel once. Before each search it embeds what Unembedded gives
// until nothing is left, appends what Embedded returns to a cache of its own, and sends the query's vector.

// Meaning is a query's vector, or why the host has none.
type Meaning = action.Meaning

// embedding is how the engine stands with its host's embedder.
type embedding struct {
	asked         []string // what Unembedded last gave
	untidy        bool     // the host's cache holds more than it should
	storeRevision string   // the revision of the host's store that the vectors match, if they are in one
}

// UseModel takes a model's vectors from the host's cache. Those of any other model are left out.
func (e *Engine) UseModel(name string, cache []byte) {
	vectors := search.NewVectors(name)
	e.embedding = embedding{untidy: !vectors.Load(cache)}
	e.workspace.Indexed().UseVectors(vectors)
}

// Unembedded returns at most n texts for the host to embed, and about how many are left.
func (e *Engine) Unembedded(n int) (texts []string, total int) {
	e.asked, total = e.workspace.Catalog.Unembedded(e.workspace.Library.View(nil), n)
	return e.asked, total
}

// Embedded takes the vectors of those texts, one after another, and returns what to append to the cache.
func (e *Engine) Embedded(numbers []float32) (more []byte, err error) {
	asked, vectors := e.asked, e.workspace.Catalog.Vectors()
	if e.asked = nil; len(asked) == 0 {
		return nil, nil
	}
	dimensions, before := len(numbers)/len(asked), vectors.Len()
	notFinite := func(x float32) bool { return math.IsNaN(float64(x - x)) }
	if len(numbers)%len(asked) != 0 || !vectors.Fits(dimensions) || slices.ContainsFunc(numbers, notFinite) {
		return nil, fault.LLM.New("unfit_vectors",
			"the vectors are not numbers, or not as long as this model's earlier ones; give another model another name")
	}
	for i, content := range asked {
		vectors.Add(content, numbers[i*dimensions:][:dimensions])
	}
	return vectors.AppendTo(nil, before), nil
}

// TidyCache returns a cache to replace the host's, or nil if that will do. After a write that
// erased something, the host deletes its cache and asks for a new one regardless.
func (e *Engine) TidyCache(regardless bool) []byte {
	if !e.workspace.Catalog.PruneVectors(e.workspace.Library.View(nil), regardless || e.untidy) {
		return nil
	}
	e.untidy = false
	return e.workspace.Catalog.Vectors().AppendTo([]byte{}, 0)
}

// QueryOf returns the part of a call's query that a model is given, or "" if it does not search.
func QueryOf(action string, params []byte) string {
	if a, _ := ActionNamed(action); !slices.Contains([]string{"search", "recall", "context"}, a.Name) {
		return ""
	}
	for _, m := range codec.Members(gjson.ParseBytes(params)) {
		key := strings.ToLower(strings.ReplaceAll(m.Key, "_", ""))
		if query := m.Value.Text(); (key == "query" || key == "queryintent") && strings.TrimSpace(query) != "" {
			return search.ForEmbedding("", query)
		}
	}
	return ""
}

// Floats reads the bytes of a Float32Array.
func Floats(bytes []byte) []float32 {
	numbers := make([]float32, len(bytes)/4)
	for i := range numbers {
		numbers[i] = math.Float32frombits(binary.LittleEndian.Uint32(bytes[4*i:]))
	}
	return numbers
}
