package search

import (
	"strings"
	"sync"

	"mnemograph/core/internal/lang"
)

// topics holds the members of each topic, by the first term of each of its names.
var topics = sync.OnceValue(func() map[term][]term {
	members := map[term][]term{}
	var names []term
	for _, word := range lang.SearchTopics.All() {
		if list, opens := strings.CutSuffix(word, ":"); opens {
			names = names[:0]
			for name := range strings.SplitSeq(list, "/") {
				names = append(names, firstTerm(name))
			}
			continue
		}
		for _, name := range names {
			members[name] = append(members[name], firstTerm(word))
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

// addRelated adds the members of each topic that a short query names. A long one
// has words enough.
func (l *termList) addRelated() {
	if len(l.terms) > termSetSize {
		return
	}
	for _, t := range l.terms {
		for _, member := range topics()[t.term] {
			if _, asked := l.places[member]; !asked && t.use == subject {
				l.add(queryTerm{term: member, use: related, topic: t.term, weight: relatedWeight, wholeProof: proven})
			}
		}
	}
}
