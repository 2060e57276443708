package lang

import (
	"embed"
	"io/fs"
	"strings"
	"sync"
)

// Words is a word list. It is indexed on first use, so that a language nobody
// reads costs nothing when the engine starts.
type Words struct {
	source string
	pool   string // the name of a pooled list, whose source is in the languages' folders
	once   sync.Once
	list   []string
	set    map[string]bool
}

// List declares words separated by white space. An underscore stands for a
// space inside a phrase.
func List(source string) *Words { return &Words{source: source} }

// Pooled joins what every language lists under a name. A heading, a key or a query is too
// short to tell its language by, and authors mix them. A language leaves out the lists that it has no use for.
func Pooled(name string) *Words { return &Words{pool: name} }

// In returns one language's share of a pooled list.
func (w *Words) In(language Code) *Words {
	var source string
	for _, s := range shares()[w.pool] {
		if s.language == language {
			source += s.words
		}
	}
	return List(source)
}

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
	if w.pool != "" {
		for _, s := range shares()[w.pool] {
			w.source += s.words
		}
	}
	w.list = strings.Fields(w.source)
	w.set = make(map[string]bool, len(w.list))
	for i, word := range w.list {
		w.list[i] = strings.ReplaceAll(word, "_", " ")
		w.set[w.list[i]] = true
	}
}

// In these files a list opens with its name and "=", and goes on in lines that are indented. // starts a comment line.
//
//go:embed */words/*.txt
var wordFiles embed.FS

// share is what one language lists under a name.
type share struct {
	language Code
	words    string
}

var shares = sync.OnceValue(func() map[string][]share {
	byName := map[string][]share{}
	paths, _ := fs.Glob(wordFiles, "*/words/*.txt")
	for _, path := range paths {
		folder, _, _ := strings.Cut(path, "/")
		file, _ := wordFiles.ReadFile(path) // embedded, so it cannot fail
		var open *share
		for line := range strings.Lines(string(file)) {
			if line[0] == ' ' {
				open.words += line
			} else if name, words, opens := strings.Cut(line, "="); opens && line[0] != '/' {
				byName[name] = append(byName[name], share{Code(folder), words})
				open = &byName[name][len(byName[name])-1]
			}
		}
	}
	return byName
})
