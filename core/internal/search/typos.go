package search

import (
	"math"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// vocabulary holds the stems of the index that a typo could mean, by their first two letters, each followed by a space.
type vocabulary [alphabet * alphabet][]byte

const alphabet = 'z' - 'a' + 1

func openingOf(stem string) int { return int(stem[0]-'a')*alphabet + int(stem[1]-'a') }

// Shorter words are too often one letter from another, and longer ones are not typed by hand.
const shortestMended, longestMended = 4, 24

func mendable(word string) bool {
	return len(word) >= shortestMended && len(word) <= longestMended &&
		strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == ""
}

func (v *vocabulary) add(stem string) {
	if mendable(stem) {
		v[openingOf(stem)] = append(append(v[openingOf(stem)], stem...), ' ')
	}
}

// within returns the stems that still have postings.
func (v *vocabulary) within(p *postings) (kept vocabulary) {
	for _, stems := range v {
		for stem := range strings.FieldsSeq(text.Shared(stems)) {
			if p.terms.get(uint64(stemTerm(stem))) != 0 {
				kept.add(stem)
			}
		}
	}
	return kept
}

// matchTypos looks for what the query may have meant by the words that no document has.
func (s *searcher) matchTypos() {
	for _, t := range s.unknown {
		switch {
		case t.isStem() && t.use == subject && len(topics()[t.term]) == 0:
			s.mendWord(t)
		case t.isPair():
			s.mendPair(t)
		}
	}
}

func (s *searcher) mendWord(t queryTerm) {
	stem, _ := readWord(t.word)
	if !mendable(t.word) || !mendable(stem) {
		return
	}
	var meant []string
	for _, stems := range s.vocabulary[int(stem[0]-'a')*alphabet:][:alphabet] {
		for known := range strings.FieldsSeq(text.Shared(stems)) {
			gap := len(known) - len(stem)
			if gap >= -3 && gap <= 3 && (mistypes(stem, known) || mistypesStart(t.word, known)) {
				meant = append(meant, known)
			}
		}
	}
	slices.Sort(meant)
	for _, known := range meant {
		s.matchStandIn(standIn{stemTerm(known), s.partsOf(t), typoWeight, proven, proven})
	}
}

// matchKin looks for the words that the stemmer keeps apart from one of the query's, as it does "allergy" and "allergic".
func (s *searcher) matchKin() {
	for i, t := range s.tracked {
		if !t.isStem() {
			continue
		}
		stem, _ := readWord(t.word)
		for _, known := range s.vocabulary.kinOf(stem) {
			s.matchStandIn(standIn{stemTerm(known), 1 << i, kinWeight, proven, proven})
		}
	}
}

// kinOf returns, in order, the other stems that begin with this one or that it begins with, but for a last letter.
func (v *vocabulary) kinOf(stem string) (kin []string) {
	const shortest = 5
	if len(stem) < shortest || !mendable(stem) {
		return nil
	}
	stems := text.Shared(v[openingOf(stem)])
	for start := 0; start+shortest < len(stems); start++ {
		if stems[start+2] != stem[2] || start > 0 && stems[start-1] != ' ' ||
			stems[start:start+shortest] != stem[:shortest] {
			continue
		}
		known, _, _ := strings.Cut(stems[start:], " ")
		if n := min(len(known), len(stem)) - 1; known != stem && known[:n] == stem[:n] {
			kin = append(kin, known)
		}
	}
	slices.Sort(kin)
	return kin
}

// mistypesStart is for a typo that keeps the stemmer from finding a word's ending.
func mistypesStart(word, stem string) bool {
	const longestEnding, shortestStem = 3, 6
	for n := max(len(stem)-1, len(word)-longestEnding); len(stem) >= shortestStem && n <= min(len(stem)+1, len(word)); n++ {
		if word[:n] != stem[:min(n, len(stem))] && !strings.HasPrefix(word, stem) && mistypes(word[:n], stem) {
			return true
		}
	}
	return false
}

// mistypes reports whether one word is a likely slip for another. With no dictionary, a word that is only
// absent looks like a typo too, so the shorter it is, the fewer kinds of slip it is allowed.
func mistypes(typed, known string) bool {
	const anySlipFrom, twoSlipsFrom = 6, 9
	length := max(len(typed), len(known))
	if differences := letters(typed) ^ letters(known); bits.OnesCount32(differences) > 4 {
		return false // the usual case, spared the distance
	}
	switch distance := text.Distance(typed, known); {
	case distance == 1 && length < anySlipFrom:
		return letters(typed) == letters(known) // swapped, doubled or undoubled
	case distance <= 1, distance == 2 && length >= twoSlipsFrom:
		return true
	default:
		return distance <= 3 && length > anySlipFrom && sound(typed) == sound(known)
	}
}

func letters(word string) (set uint32) {
	for i := range len(word) {
		set |= 1 << (word[i] - 'a')
	}
	return set
}

var soundAlikes = strings.NewReplacer("ph", "f", "gh", "", "ck", "k", "c", "k", "q", "k", "z", "s",
	"a", "", "e", "", "i", "", "o", "", "u", "", "y", "")

// sound returns a word's consonants as they are heard.
func sound(word string) string { return string(slices.Compact([]byte(soundAlikes.Replace(word)))) }

// mendPair tries a pair with a character that an input method offers for the same sound.
func (s *searcher) mendPair(t queryTerm) {
	first, size := utf8.DecodeRuneInString(t.word)
	second, _ := utf8.DecodeRuneInString(t.word[size:])
	for i, wrong := range [...]rune{first, second} {
		if !s.standsAlone(wrong) {
			continue
		}
		for _, right := range homophones()[lang.SearchFold(wrong)] {
			pair := [...]term{pairTerm(right, second), pairTerm(first, right)}[i]
			if found := len(s.visiblePostings(pair, math.MaxInt)); found > 0 && found <= s.few() && s.partsOf(t) != 0 {
				s.matchStandIn(standIn{pair, s.partsOf(t), typoWeight, proven, proven})
			}
		}
	}
}

// standsAlone reports whether no document has a character of the query beside either of its neighbours there.
func (s *searcher) standsAlone(r rune) bool {
	return !slices.ContainsFunc(s.terms, func(t queryTerm) bool {
		return t.isPair() && strings.ContainsRune(t.word, r) && !slices.Contains(s.unknown, t)
	})
}

// few is the most documents that a rare word is in.
func (s *searcher) few() int { return max(8, s.documents/30) }

// inKnownKana respells each word of a query that the index has only in the other kana, as めだか for メダカ.
func (s *searcher) inKnownKana(query string) string {
	const longestQuery, shortestWord = 300, 3
	if len(query) > longestQuery || !strings.ContainsFunc(query, func(r rune) bool { return otherKana(r) != 0 }) {
		return query
	}
	runes := []rune(query)
	has := func(a, b rune) bool {
		return a != 0 && b != 0 && len(s.visiblePostings(pairTerm(a, b), math.MaxInt)) > 0
	}
	for start := 0; start < len(runes); start++ {
		end, asTyped := start+1, true
		for ; end < len(runes) && has(otherKana(runes[end-1]), otherKana(runes[end])); end++ {
			asTyped = asTyped && has(runes[end-1], runes[end])
		}
		if end-start >= shortestWord && !asTyped {
			for i := start; i < end; i++ {
				runes[i] = otherKana(runes[i])
			}
			start = end - 1
		}
	}
	return string(runes)
}

func otherKana(r rune) rune {
	const shift = 'ア' - 'あ'
	switch {
	case r == 'ー':
		return r
	case r >= 'ぁ' && r <= 'ゖ':
		return r + shift
	case r >= 'ァ' && r <= 'ヶ':
		return r - shift
	}
	return 0
}

var homophones = sync.OnceValue(func() map[rune][]rune {
	alike := map[rune][]rune{}
	for _, row := range lang.HanSounds.All() {
		for _, r := range simplified(row) {
			alike[r] = append(alike[r], []rune(row)...)
		}
	}
	return alike
})
