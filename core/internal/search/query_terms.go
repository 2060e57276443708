package search

import (
	"strings"
	"sync"

	"mnemograph/core/internal/lang"
)

// use is the part that a word plays in a query.
type use uint8

const (
	subject    use = iota // what the query is about
	naming                // a speaker or a date, which a message matches by who said it and when
	inflection            // the hiragana that end a Japanese word
	framing               // "tell", "remember"
	particle              // 的, は
)

// proof is how far the terms that a document shares with a query show that it
// shares a word. One character in common may be chance; two in a row are not.
type proof uint8

const (
	proven proof = 60
	// admitted marks a document that shares no word but has the date or the speaker.
	admitted = proven + 1
)

// oneOf is the proof given by each of n parts, more than half of which make a match.
func oneOf(n int) proof {
	needed := n/2 + 1
	return proof((int(proven) + needed - 1) / needed)
}

type queryTerm struct {
	term
	use     use
	weight  float32
	repeats int
	// word is the term as the query spells it: a whole word, or one or two characters.
	word string
	// proof is given by any occurrence, and wholeProof by one as a whole word.
	proof, wholeProof proof
}

// termList gathers the terms of a query, once each.
type termList struct {
	terms  []queryTerm
	places map[term]int
}

func (l *termList) add(t queryTerm) {
	t.wholeProof = max(t.proof, t.wholeProof)
	i, seen := l.places[t.term]
	if !seen {
		l.places[t.term] = len(l.terms)
		l.terms = append(l.terms, t)
		return
	}
	old := &l.terms[i]
	old.use, old.weight = min(old.use, t.use), max(old.weight, t.weight)
	old.repeats++
	old.proof, old.wholeProof = max(old.proof, t.proof), max(old.wholeProof, t.wholeProof)
}

func (l *termList) addWord(word, stem string, u use) {
	t := queryTerm{term: stemTerm(stem), word: word, use: u, weight: 1, proof: proven}
	if vagueStems()[stem] {
		t.weight = vagueWeight
	}
	l.add(t)
}

var vagueStems = sync.OnceValue(func() map[string]bool {
	stems := map[string]bool{}
	for _, word := range lang.SearchVague.All() {
		stem, _ := readWord(word)
		stems[stem] = true
	}
	return stems
})

// queryTerms returns the terms of a folded query, given the use of each byte.
func queryTerms(query string, uses []use) []queryTerm {
	list := termList{places: map[term]int{}}
	var runs [][]character
	characters := 0
	for t := nextToken(query, 0); t.Start < t.End; t = nextToken(query, t.End) {
		if t.unspaced {
			run := readRun(t.In(query), uses[t.Start:t.End])
			for _, c := range run {
				if c.use == subject {
					characters++
				}
			}
			runs = append(runs, run)
		} else if stem, _ := readWord(t.In(query)); stem != "" {
			list.addWord(t.In(query), stem, uses[t.Start])
		}
	}
	for _, run := range runs {
		list.addRun(run, characters)
	}
	for _, cue := range vagueCues().Find(query) {
		for i, t := range list.terms {
			if !t.isStem() && strings.Contains(cue.In(query), t.word) {
				list.terms[i].weight = vagueWeight / 2 // it counts once as a pair and once as characters
			}
		}
	}
	return list.terms
}
