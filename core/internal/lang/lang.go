// Package lang holds the word lists and patterns for Chinese, English and
// Japanese. It is data: the packages that read text hold the logic.
package lang

import (
	"strings"
	"sync"
)

// Code names a language.
type Code string

// The languages that the rules cover.
const (
	English  Code = "en"
	Chinese  Code = "zh"
	Japanese Code = "ja"
)

// Words is a word list. It is indexed on first use, so that a language nobody
// reads costs nothing when the engine starts.
type Words struct {
	source string
	once   sync.Once
	list   []string
	set    map[string]bool
}

// List declares words separated by white space. An underscore stands for a
// space inside a phrase.
func List(source string) *Words { return &Words{source: source} }

// Has reports whether word is in the list, exactly as written there.
func (w *Words) Has(word string) bool {
	w.once.Do(w.index)
	return w.set[word]
}

// All returns the words in the order written. The caller must not change them.
func (w *Words) All() []string {
	w.once.Do(w.index)
	return w.list
}

func (w *Words) index() {
	w.list = strings.Fields(w.source)
	w.set = make(map[string]bool, len(w.list))
	for i, word := range w.list {
		w.list[i] = strings.ReplaceAll(word, "_", " ")
		w.set[w.list[i]] = true
	}
}
