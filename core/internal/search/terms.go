package search

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"golang.org/x/text/unicode/norm"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// A term is what the index looks up: one or two unspaced characters, or the
// hash of a word's stem. With 63 bits, two stems are not expected to collide.
type term uint64

const runeBits = 21

func characterTerm(r rune) term { return term(lang.SearchFold(r)) }

func pairTerm(first, second rune) term { return characterTerm(first)<<runeBits | characterTerm(second) }

func (t term) isStem() bool { return t>>63 != 0 }

func (t term) isPair() bool { return !t.isStem() && t>>runeBits != 0 }

func stemTerm(stem string) term {
	hash := uint64(hashSeed)
	for i := range len(stem) {
		hash = (hash ^ uint64(stem[i])) * hashPrime
	}
	return term(hash | 1<<63)
}

// speakerTerm lists a speaker's messages. No stem has a space, so none is the same.
func speakerTerm(name string) term { return stemTerm(" " + name) }

// traits are what ranking notes about a word, and so about a document that has it.
type traits uint8

const (
	dated     traits = 1 << iota // it says when
	asks                         // it holds a question
	specific                     // it gives a name, a title or a number
	personal                     // its writer speaks of themselves
	recounts                     // it tells what happened
	addresses                    // it speaks of its reader
	wordEdge                     // a character that is often a word alone
	traitBits = iota
)

// readWord returns the stem of a word, or "" for one too common to index.
func readWord(word string) (stem string, t traits) {
	word = withoutAccents(text.Fold(word))
	word, ending, _ := strings.Cut(word, "'")
	if lang.SearchDated.Has(word) || isYear(word) {
		t |= dated
	}
	if len(word) <= len("your") && lang.SearchPersonal.Has(word) {
		t |= personal
	} else if word == "you" || word == "your" {
		t |= addresses
	}
	base, irregular := irregularForms()[word]
	if irregular || strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed") || word == "was" || word == "had" {
		t |= recounts
	}
	if ending == "t" || lang.SearchStops.Has(word) {
		return "", t
	}
	if irregular {
		word = base
	}
	const longestStemmed = 40
	if len(word) > longestStemmed {
		return word, t
	}
	env := snowballstem.NewEnv(word)
	english.Stem(env)
	return env.Current(), t
}

func isYear(word string) bool {
	return len(word) == len("2000") && word >= "1900" && word < "2100" && strings.Trim(word, "0123456789") == ""
}

// withoutAccents lets "cafe" find "café". The marks of other scripts are letters, and stay.
func withoutAccents(word string) string {
	if utf8.RuneCountInString(word) == len(word) {
		return word
	}
	const firstAccent, lastAccent = 0x300, 0x36F
	return strings.Map(func(r rune) rune {
		if r >= firstAccent && r <= lastAccent {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(word))
}

var irregularForms = sync.OnceValue(func() map[string]string {
	bases := map[string]string{}
	for _, entry := range lang.SearchIrregular.All() {
		base, forms, _ := strings.Cut(entry, "/")
		for form := range strings.SplitSeq(forms, "/") {
			bases[form] = base
		}
	}
	return bases
})

// unspacedTraits holds the traits of characters and of pairs of them.
var unspacedTraits = sync.OnceValue(func() *table {
	var known table
	mark := func(words *lang.Words, t traits, length int) {
		for _, word := range words.All() {
			if runes := []rune(word); len(runes) == length && isUnspaced(runes[0]) {
				key := characterTerm(runes[0])
				if length == 2 {
					key = pairTerm(runes[0], runes[1])
				}
				known.set(uint64(key), known.get(uint64(key))|uint32(t))
			}
		}
	}
	mark(lang.SearchHanParticles, wordEdge, 1)
	mark(lang.SearchWordEdges, wordEdge, 1)
	mark(lang.SearchDated, dated, 2)
	return &known
})

// partsWords reports whether a word is likely to end where r stands beside it.
// The end of a run is 0.
func partsWords(r rune) bool {
	return r == 0 || text.IsHiragana(r) || traits(unspacedTraits().get(uint64(characterTerm(r))))&wordEdge != 0
}
