package model

import (
	"slices"
	"sync"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// naming maps a folded name to the first chapter that uses it.
type naming map[string]int

// findNames looks for every name of x in the chapters.
func findNames(x graph.Extraction, chapters []string) naming {
	// The matcher takes the longest name, so a name that occurs only inside
	// another shows in a later round.
	const rounds = 3
	first, sought := naming{}, patternsOf(x)
	for round := 0; round < rounds && len(sought) > 0; round++ {
		matcher, met := text.NewMatcher(sought), make([]bool, len(sought))
		for i, chapter := range chapters {
			for _, match := range matcher.Find(chapter) {
				if !met[match.Pattern] {
					met[match.Pattern], first[text.Fold(sought[match.Pattern].Name)] = true, i
				}
			}
		}
		sought = slices.DeleteFunc(sought, func(p text.Pattern) bool { return first.has(p.Name) })
	}
	return first
}

// Named returns a test, for the names of x, of whether the texts use one. It
// reads them only if it is asked, and then once for all the names.
func Named(x graph.Extraction, texts []string) func(name string) bool {
	names := sync.OnceValue(func() naming { return findNames(x, texts) })
	return func(name string) bool { return names().has(name) }
}

func patternsOf(x graph.Extraction) []text.Pattern {
	var names []string
	for _, e := range x.Entities {
		names = append(append(names, e.Name), e.Aliases...)
	}
	for _, r := range x.Relations {
		names = append(names, r.From, r.To)
	}
	for _, e := range x.Events {
		names = append(names, e.Names...)
	}
	for _, s := range x.States {
		names = append(names, s.Who)
	}
	for _, c := range x.Concepts {
		names = append(names, c.Name)
	}
	var patterns []text.Pattern
	for _, name := range list.DistinctBy(names, text.Fold) {
		// Folded, so that a model's "Old Mill" is found in "the old mill".
		patterns = append(patterns, text.Pattern{Name: text.Fold(name)})
	}
	return patterns
}

func (n naming) has(name string) bool {
	_, found := n[text.Fold(name)]
	return found
}

// allKnownBy returns the chapter by which the text has used all of the names
// that it uses at all, or otherwise if it uses none.
func (n naming) allKnownBy(otherwise int, names ...string) int {
	latest := -1
	for _, name := range names {
		if chapter, found := n[text.Fold(name)]; found {
			latest = max(latest, chapter)
		}
	}
	if latest < 0 {
		return otherwise
	}
	return latest
}

func namesOf(e graph.ExtractedEntity) []string { return append([]string{e.Name}, e.Aliases...) }
