// Package dictionary tells where words end in a script that has no spaces.
//
// It never cuts a whole text into words. It is asked about one span, and compares the
// likeliest reading of the letters around it with the likeliest that keeps the span whole.
// Most spans have no word across either edge, which costs two look-ups in a set of bits.
package dictionary

import (
	"strings"
	"sync"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// Letters run from kana to the last common Han character, and all have one size in UTF-8.
const (
	firstLetter, lastLetter = 0x3041, 0x9FFF
	letterBytes             = 3
)

// A cost is how unlikely a word is: its share of a text is about e to the minus that.
const (
	nameCost    = 7  // a character's name is among the commonest words of her own book
	unknownCost = 14 // of a letter or a phrase that is not listed
	// slack keeps a span whole inside a word that is hardly commoner than its parts, such as 他家.
	slack = 2
)

// LongestWord is the most letters that a listed word may have.
const LongestWord = 6

// Dictionary is a list of words with their costs. It is safe for concurrent use.
type Dictionary struct {
	index func() *index
}

// index is small enough to make in a few milliseconds. The words stay in the list.
type index struct {
	list   string
	folded [lastLetter - firstLetter + 1]uint16
	starts [lastLetter - firstLetter + 2]int32 // where the words with each first letter start
	pairs  [1 << 15]uint64                     // a bit for two letters that some word has side by side
}

// New returns the dictionary in a list that cmd/dictionary has packed, which is indexed on first use.
// The words are in order, and spelt as fold would spell them.
func New(packed []byte, fold func(rune) rune) *Dictionary {
	return &Dictionary{sync.OnceValue(func() *index { return newIndex(unpack(packed), fold) })}
}

func newIndex(list string, fold func(rune) rune) *index {
	x, filed := &index{list: list}, 0
	for i := range x.folded {
		x.folded[i] = uint16(fold(firstLetter + rune(i)))
	}
	var previous rune
	for at, r := range list {
		switch {
		case r < firstLetter:
			r = 0
		case previous != 0:
			word, bit := x.pair(previous, r)
			*word |= bit
		default:
			for ; filed <= int(r-firstLetter); filed++ {
				x.starts[filed] = int32(at)
			}
		}
		previous = r
	}
	for ; filed < len(x.starts); filed++ {
		x.starts[filed] = int32(len(list))
	}
	return x
}

func (x *index) fold(r rune) rune {
	if isLetter(r) {
		return rune(x.folded[r-firstLetter])
	}
	return r
}

func (x *index) pair(a, b rune) (word *uint64, bit uint64) {
	const spread = 0x9E3779B1 // 2³² over the golden ratio
	hash := (uint32(a)<<16 ^ uint32(b)) * spread >> 11
	return &x.pairs[hash/64], 1 << (hash % 64)
}

// mayJoin reports whether some word may have b straight after a.
func (x *index) mayJoin(a, b rune) bool {
	word, bit := x.pair(a, b)
	return *word&bit != 0 && isLetter(a) && isLetter(b)
}

func isLetter(r rune) bool { return r >= firstLetter && r <= lastLetter }

// Entry is what is known of a word.
type Entry struct {
	// Cost is 4 for the commonest words and 17 for the rarest.
	Cost int
	// Proper marks what is mostly the name of a person, a place or a body.
	Proper bool
}

// Lookup returns the entry of a word, if it is listed.
func (d *Dictionary) Lookup(word string) (Entry, bool) {
	x := d.index()
	word = strings.Map(x.fold, word)
	if first, _ := utf8.DecodeRuneInString(word); !isLetter(first) {
		return Entry{}, false
	}
	return x.find([]byte(word))
}

func (x *index) find(word []byte) (Entry, bool) {
	first, _ := utf8.DecodeRune(word)
	starts := x.starts[first-firstLetter:]
	for lines := x.list[starts[0]:starts[1]]; lines != ""; {
		start := strings.LastIndexByte(lines[:len(lines)/2], '\n') + 1
		end := start + strings.IndexByte(lines[start:], '\n')
		switch listed, mark := lines[start:end-1], lines[end-1]; {
		case listed == string(word):
			return Entry{Cost: int((mark | ' ') - 'a'), Proper: mark < 'a'}, true
		case listed < string(word):
			lines = lines[end+1:]
		default:
			lines = lines[:start]
		}
	}
	return Entry{}, false
}

// Stands reports whether a span of s is a word or words of its own, as 林远 is not in 森林远处.
// A name that the book uses holds its ground better than other words do.
func (d *Dictionary) Stands(s string, span text.Span, isName bool) bool {
	x, start, end := d.index(), span.Start, span.End
	for span.Start-start < LongestWord*letterBytes && x.mayJoinAt(s, start) {
		start -= letterBytes
	}
	for end-span.End < LongestWord*letterBytes && x.mayJoinAt(s, end) {
		end += letterBytes
	}
	if start == span.Start && end == span.End {
		return true
	}
	own := min(x.cheapest(span.In(s)), unknownCost) - slack
	if isName {
		own = min(own, nameCost)
	}
	return x.cheapest(s[start:span.Start])+own+x.cheapest(s[span.End:end]) <= x.cheapest(s[start:end])
}

func (x *index) mayJoinAt(s string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(s[:at])
	after, _ := utf8.DecodeRuneInString(s[at:])
	return x.mayJoin(x.fold(before), x.fold(after))
}

// cheapest returns the cost of the likeliest way to cut a few letters into words.
func (x *index) cheapest(s string) int {
	letters, costs := make([]rune, 0, 4*LongestWord), make([]int, 1, 4*LongestWord)
	spelt := make([]byte, 0, 4*LongestWord*letterBytes)
	for _, r := range s {
		r = x.fold(r)
		letters, spelt = append(letters, r), utf8.AppendRune(spelt, r)
		end := len(letters)
		best := costs[end-1] + unknownCost
		for start := end - 1; isLetter(r); start-- {
			if entry, listed := x.find(spelt[len(spelt)-(end-start)*letterBytes:]); listed {
				best = min(best, costs[start]+entry.Cost)
			}
			if start == 0 || end-start == LongestWord || !x.mayJoin(letters[start-1], letters[start]) {
				break
			}
		}
		costs = append(costs, best)
	}
	return costs[len(letters)]
}
