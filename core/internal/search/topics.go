package search

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"mnemograph/core/internal/lang"
)

// member is a word with which people tell of a topic.
type member struct {
	term
	ending   term // the last pair of a longer word
	anywhere bool // a character that counts inside a word too
}

// topics holds the members of each topic, by the first term of each of its names.
var topics = sync.OnceValue(func() map[term][]member {
	members := map[term][]member{}
	var names []term
	for _, word := range lang.SearchTopics.All() {
		if list, opens := strings.CutSuffix(word, ":"); opens {
			names = names[:0]
			for name := range strings.SplitSeq(list, "/") {
				if t := firstTerm(name); !slices.Contains(names, t) {
					names = append(names, t)
				}
			}
			continue
		}
		word, anywhere := strings.CutSuffix(word, "*")
		for _, name := range names {
			members[name] = append(members[name], member{firstTerm(word), endingOf(word), anywhere})
		}
	}
	return members
})

func firstTerm(word string) term {
	switch runes := []rune(word); {
	case !isUnspaced(runes[0]):
		stem, _ := readWord(word)
		return stemTerm(stem)
	case len(runes) == 1:
		return characterTerm(runes[0])
	default:
		return pairTerm(runes[0], runes[1])
	}
}

func endingOf(word string) term {
	if runes := []rune(word); len(runes) > 2 && isUnspaced(runes[0]) {
		return pairTerm(runes[len(runes)-2], runes[len(runes)-1])
	}
	return 0
}

// postingsOf returns the documents that have a member. Like visiblePostings, the next call overwrites it.
func (s *searcher) postingsOf(m member) []posting {
	if m.ending == 0 {
		return s.visiblePostings(m.term, math.MaxInt)
	}
	ends := slices.Clone(s.visiblePostings(m.ending, math.MaxInt))
	return slices.DeleteFunc(s.visiblePostings(m.term, math.MaxInt), func(p posting) bool {
		_, ended := slices.BinarySearchFunc(ends, p.slot(), func(end posting, at slot) int {
			return cmp.Compare(end.slot(), at)
		})
		return !ended
	})
}

// matchTopics looks for the members of each topic that the query names.
func (s *searcher) matchTopics() {
	for _, name := range s.tracked {
		parts := s.partsOf(name)
		for _, m := range s.membersOf(name) {
			t := standIn{term: m.term, replaces: parts, weight: relatedWeight, wholeProof: proven}
			if m.anywhere {
				t.proof = proven
			}
			s.creditStandIn(t, s.postingsOf(m))
			s.topical |= parts
		}
	}
}

// membersOf leaves out those that the query has itself. One character names a topic only as a word of its own.
func (s *searcher) membersOf(name queryTerm) []member {
	if name.wholeProof < proven && !name.isPair() && !s.standsAlone([]rune(name.word)[0]) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(topics()[name.term]), func(m member) bool {
		return slices.ContainsFunc(s.terms, func(t queryTerm) bool { return t.term == m.term })
	})
}
