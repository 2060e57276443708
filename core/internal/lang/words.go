package lang

import (
	"embed"
	"io/fs"
	"slices"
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
	given := shares()[w.pool]
	if i := slices.IndexFunc(given, func(s share) bool { return s.language == language }); i >= 0 {
		return List(given[i].words)
	}
	return List("")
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

// OccursIn reports whether s holds a word of the list, even as part of another.
func (w *Words) OccursIn(s string) bool {
	return slices.ContainsFunc(w.All(), func(word string) bool { return strings.Contains(s, word) })
}

// Starts reports whether s starts with a word of the list.
func (w *Words) Starts(s string) bool {
	_, found := w.CutPrefix(s)
	return found
}

// Ends reports whether s ends with a word of the list.
func (w *Words) Ends(s string) bool {
	_, found := w.CutSuffix(s)
	return found
}

// CutPrefix removes the longest word of the list that s starts with.
func (w *Words) CutPrefix(s string) (rest string, found bool) {
	rest = s
	for _, word := range w.All() {
		if after, starts := strings.CutPrefix(s, word); starts && len(after) < len(rest) {
			rest, found = after, true
		}
	}
	return rest, found
}

// CutSuffix removes the longest word of the list that s ends with.
func (w *Words) CutSuffix(s string) (rest string, found bool) {
	rest = s
	for _, word := range w.All() {
		if before, ends := strings.CutSuffix(s, word); ends && len(before) < len(rest) {
			rest, found = before, true
		}
	}
	return rest, found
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
