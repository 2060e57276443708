package search

import (
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// longestEmbedded is how many characters of a text are given to a model. Small ones read no further.
const longestEmbedded = 1000

// embedded ties the index's documents to their vectors.
type embedded struct {
	vectors *Vectors
	// numbers has the vector of each slot that has been looked up, or 0 for those in lacking.
	numbers []uint32
	lacking []slot
}

// UseVectors gives the index the vectors of its documents, or more to come.
func (x *Index) UseVectors(v *Vectors) { x.embedded = embedded{vectors: v} }

// Vectors returns what UseVectors was given, or nil.
func (x *Index) Vectors() *Vectors { return x.vectors }

// ForEmbedding returns what a model is given of a text, which may have no speaker.
func ForEmbedding(speaker, content string) string {
	if content = text.Head(content, longestEmbedded); speaker != "" {
		return text.Head(speaker+": "+content, longestEmbedded)
	}
	return content
}

func (x *Index) embeddedText(at slot, textOf func(Key) string) string {
	return ForEmbedding(x.speakers.name(x.entries[at].speaker), textOf(x.key(at)))
}

// lookUpVectors finds the vectors of the documents that are new.
func (x *Index) lookUpVectors(textOf func(Key) string) {
	for at := slot(len(x.numbers)); int(at) < len(x.cells); at++ {
		if x.numbers = append(x.numbers, 0); !x.findVector(at, textOf) {
			x.lacking = append(x.lacking, at)
		}
	}
}

// findVector reports whether a document has its vector now, or needs none.
func (x *Index) findVector(at slot, textOf func(Key) string) bool {
	if thread := x.cells[at].thread; thread == 0 || x.threads.all[thread].closed && x.threads.all[thread].kind == Message {
		return true // what was purged is not sent anywhere
	}
	x.numbers[at] = x.vectors.numbers.get(hashOf(x.embeddedText(at, textOf)))
	return x.numbers[at] != 0
}

// Unembedded returns at most n of the texts that have no vector yet, and about how many there are.
func (x *Index) Unembedded(n int, textOf func(Key) string) (texts []string, total int) {
	x.lookUpVectors(textOf)
	for _, sentence := range lang.SearchBackground.All() {
		if x.vectors.numbers.get(hashOf(sentence)) == 0 {
			texts = append(texts, sentence)
		}
	}
	total, texts = len(texts), texts[:min(n, len(texts))]
	// The latest come first, since they matter most should the embedder stop.
	for i := len(x.lacking) - 1; i >= 0 && len(texts) < n; i-- {
		if at := x.lacking[i]; x.findVector(at, textOf) {
			x.lacking = slices.Delete(x.lacking, i, i+1)
		} else if content := x.embeddedText(at, textOf); !slices.Contains(texts, content) {
			texts = append(texts, content)
		}
	}
	return texts, total + len(x.lacking)
}

// numbersOf returns the vectors of some texts, or nil if one has none.
func (v *Vectors) numbersOf(texts []string) (numbers []uint32) {
	for _, content := range texts {
		if numbers = append(numbers, v.numbers.get(hashOf(content))); numbers[len(numbers)-1] == 0 {
			return nil
		}
	}
	return numbers
}

// HasStaleVectors reports whether most vectors are of texts that are gone.
func (x *Index) HasStaleVectors() bool {
	owned := x.vectors.owned()
	return x.vectors.Len() > 2*x.Len()+owned+owned/8+pageVectors
}

// PruneVectors forgets the vectors of texts that no document has.
func (x *Index) PruneVectors(textOf func(Key) string) {
	x.UseVectors(x.vectors)
	x.lookUpVectors(textOf)
	x.UseVectors(x.vectors.only(slices.Concat(x.vectors.numbersOf(lang.SearchBackground.All()), x.numbers)))
}
