package recall

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/text"
)

// An intent is searched for names this far, in bytes, and for names this long.
const longestIntent, longestName = 2000, 100

// seeds returns the nodes that the query names, outright or in its intent.
func (w *walker) seeds() (seeds []Node) {
	tasks := map[string][]Node{text.Fold(taskType.Name): {taskType}}
	for _, t := range slices.Backward(w.tasks) {
		for _, name := range []string{t.Key, t.Description} {
			tasks[text.Fold(name)] = append(tasks[text.Fold(name)], nodeOfTask(t))
		}
	}
	named := func(name string) bool {
		before, key := len(seeds), text.Fold(name)
		meant := Meant(w.view, name)
		switch {
		case lang.SearchUserPossessives.Has(key):
			meant = append(meant, User(w.view)...)
		case lang.SearchPersona.Has(key):
			meant = append(meant, w.view.Backstage(Self)...)
		case lang.SearchTasks.Has(key):
			key = text.Fold(taskType.Name)
		}
		for _, e := range meant {
			if Knows(w.view, w.Lens, e) {
				seeds = append(seeds, nodeOf(e))
			}
		}
		if len(w.tasks) > 0 {
			seeds = append(seeds, tasks[key]...)
		}
		return len(seeds) > before
	}
	for _, seed := range w.Seeds {
		named(seed)
	}
	eachName(w.Intent, named)
	for _, t := range slices.Backward(w.tasks) {
		if w.keywords.count(t.Description) > 0 {
			seeds = append(seeds, nodeOfTask(t))
		}
	}
	return seeds
}

// eachName offers stretches of s that could be names, leftmost and longest
// first, and goes on after each that known accepts. Looking them up costs the
// length of s, where a matcher would cost the size of the graph.
func eachName(s string, known func(name string) bool) {
	var cuts []int // where a name may start or end
	var last rune
	for i, r := range s[:min(len(s), longestIntent)] {
		if !text.IsWordRune(last) || !text.IsWordRune(r) {
			cuts = append(cuts, i)
		}
		last = r
	}
	cuts = append(cuts, min(len(s), longestIntent))
	for start := 0; start < len(cuts); start++ {
		farthest, _ := slices.BinarySearch(cuts, cuts[start]+longestName)
		for end := farthest - 1; end > start; end-- {
			if name := s[cuts[start]:cuts[end]]; name == strings.TrimSpace(name) && known(name) {
				start = end - 1
				break
			}
		}
	}
}

// keywords are the stems of an intent's words, and the pairs of its CJK characters.
type keywords []string

func keywordsOf(intent string) keywords {
	const mostKeywords, shortestKeyword = 64, 3
	var found keywords
	for _, word := range search.Keywords(intent[:min(len(intent), longestIntent)]) {
		if len(found) < mostKeywords && len(word) >= shortestKeyword && !slices.Contains(found, word) {
			found = append(found, word)
		}
	}
	return found
}

// count returns how many of the keywords the texts hold.
func (k keywords) count(texts ...string) (n int) {
	if len(k) == 0 {
		return 0
	}
	words := text.Fold(strings.Join(texts, " ")) // not stemmed, since a hub has thousands of edges
	for _, keyword := range k {
		if strings.Contains(words, keyword) {
			n++
		}
	}
	return n
}
