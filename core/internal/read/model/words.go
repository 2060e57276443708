package model

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// wordFinder tells whether some passage has the words of an item that came with no quote.
// That proves nothing of its sense, but keeps out what is nowhere in the book.
type wordFinder struct {
	chapterOf []int            // of each sentence
	having    map[string][]int // by stem, the sentences
	names     map[string]bool  // the stems of the reply's names, which any invention could borrow
}

func newWordFinder(chapters []string, names naming) *wordFinder {
	f := &wordFinder{having: map[string][]int{}, names: map[string]bool{}}
	for name := range names {
		for _, stem := range Stems(name) {
			f.names[stem] = true
		}
	}
	for i, body := range chapters {
		for _, sentence := range text.Sentences(body) {
			for _, stem := range Stems(sentence.In(body)) {
				f.having[stem] = append(f.having[stem], len(f.chapterOf))
			}
			f.chapterOf = append(f.chapterOf, i)
		}
	}
	return f
}

// find returns the chapter in which two sentences running have the most of the wording, if that is enough.
func (f *wordFinder) find(wording string) (chapter int, found bool) {
	stems := Stems(wording)
	if own := slices.DeleteFunc(slices.Clone(stems), func(stem string) bool { return f.names[stem] }); len(own) > 0 {
		stems = own
	}
	best, shared := 0, map[int]int{}
	for _, stem := range stems {
		counted := -1
		for _, at := range f.having[stem] {
			for pair := max(at-1, counted+1); pair <= at; pair++ {
				if shared[pair]++; pair == best || shared[pair] > shared[best] {
					best, chapter = pair, f.chapterOf[at]
				}
			}
			counted = at
		}
	}
	oneIn := 3
	if strings.ContainsFunc(wording, text.IsCJK) {
		oneIn = 2 // a character recurs by chance more than a word does
	}
	return chapter, shared[best] > 0 && oneIn*shared[best] >= len(stems)
}

// Stems returns the starts of the words of s that carry its sense, each once.
func Stems(s string) (stems []string) {
	const stemLength = 4
	for _, word := range text.FoldedWords(s) {
		first := text.FirstRune(word)
		if lang.SearchStops.Has(word) || lang.SearchHanParticles.Has(word) || text.IsHiragana(first) {
			continue
		}
		stems = append(stems, text.Head(strings.TrimSuffix(cmp.Or(baseForms()[word], word), "s"), stemLength))
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

// baseForms lets "Ann leaves" meet "Ann left": a model tells in the present what the book tells in the past.
var baseForms = sync.OnceValue(func() map[string]string {
	bases := map[string]string{}
	for _, verb := range lang.SearchIrregular.All() {
		forms := strings.Split(verb, "/")
		for _, form := range forms[1:] {
			bases[form] = forms[0]
		}
	}
	return bases
})
