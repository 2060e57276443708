package text

import (
	"sync"

	"mnemograph/core/internal/lang"
)

// Cues returns a matcher for the words of a list, which is made on first use.
func Cues(list *lang.Words) func() *Matcher {
	return sync.OnceValue(func() *Matcher {
		patterns := make([]Pattern, len(list.All()))
		for i, word := range list.All() {
			patterns[i].Name = word
		}
		return NewMatcher(patterns)
	})
}
