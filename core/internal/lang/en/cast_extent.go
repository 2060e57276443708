package en

import (
	"strings"
)

func (s *surveyor) startsName(i int) bool {
	w := s.words[i]
	return w.capital && !w.class.Is(grammar) && (w.gap < stop || !w.class.Is(opener|speech|social|locative))
}

// isDate tells the April of "on 10 April Ann left" from April Gray, and from Easter Island.
func (s *surveyor) isDate(i int) bool {
	w, previous, next := s.words[i], s.words[i-1], s.words[i+1]
	if !w.class.Is(date) || next.gap == space && next.capital && next.class.Is(placeHead|factionHead) {
		return false
	}
	isNumber := func(w word) bool { return w.start < w.end && s.text[w.start] >= '0' && s.text[w.start] <= '9' }
	if next.gap == space && isNumber(next) {
		return true
	}
	if w.gap != space {
		return false
	}
	if s.follows(i-1, "of") { // the tenth of April
		day := s.span(i-2, i-2)
		return isNumber(s.words[i-2]) || strings.HasSuffix(day, "th") || monthParts.Has(strings.ToLower(day))
	}
	if previous.class.Is(linking) {
		hasFullNameAfter := next.capital && next.gap == space && s.words[i+2].capital && s.words[i+2].gap == space
		return !w.class.Is(given) || s.span(i-1, i-1) == "By" || hasFullNameAfter
	}
	return isNumber(previous) || previous.class.Is(dateLead) && !next.class.Is(speech) && !w.clipped
}

// isTwoNames spots a clause that starts right after another name, as in
// "she told Ann Tom had left" and "Behind Ann Tom laughed".
func (s *surveyor) isTwoNames(name run) bool {
	first, verb := s.words[name.first], name.last+1
	if name.last != name.first+1 || first.gap != space || first.class.Is(title|placeLead) ||
		s.words[name.last].class.Is(placeHead|factionHead) || s.words[verb].gap != space ||
		!s.words[verb].class.Is(auxiliary|action|speech) || s.follows(verb, "who") {
		return false
	}
	then := s.words[verb+1]
	isInverted := then.gap == space && (then.capital || then.class.Is(article)) // Behind Ann Gray stood a man
	before := s.span(name.first-1, name.first-1)
	return telling.Has(before) || fronted.Has(before) && !isInverted
}

// lastOfName follows capitals, and the small words that names hold:
// Anna van Dijk, the Order of the Rose.
func (s *surveyor) lastOfName(last int) int {
	for {
		if next := s.words[last+1]; s.ownsHead(last) || next.capital && s.text[s.words[last].end:next.start] == " & " {
			return last + 1
		}
		if s.words[last].clipped {
			break
		}
		next := last + 1
		if s.words[last].class.Is(placeHead|placeLead|factionHead|objectHead) && s.follows(next, "of") {
			if next++; s.follows(next, "the") {
				next++
			}
		}
		for s.words[next].gap == space && !s.words[next].capital && s.words[next].class.Is(particle) {
			next++
		}
		w := s.words[next]
		if w.gap != space || !w.capital || w.class.Is(grammar) && !isInitial(s.span(next, next)) {
			break
		}
		then := s.words[next+1]
		if w.class.Is(title) && !s.words[last].class.Is(title) && then.capital && then.gap == space {
			break // "told Ann Mr. Gray had left" holds two names
		}
		last = next
	}
	return last
}

// ownsHead spots the possessive inside Fisher's Rest and the Weavers' Guild.
func (s *surveyor) ownsHead(i int) bool {
	head := s.words[i+1]
	if !head.capital || !head.class.Is(placeHead|factionHead) || head.class.Is(given|title) {
		return false
	}
	switch s.text[s.words[i].end:head.start] {
	case "'s ", "’s ":
		return true
	case "' ", "’ ":
		return strings.HasSuffix(s.span(i, i), "s")
	}
	return false
}
