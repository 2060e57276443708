package search

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/lang"
	sorting "mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// speakers numbers the names on messages from 1, and finds them in queries.
type speakers struct {
	names   []string
	numbers map[string]uint32
	// matcher is nil until a query needs it, and again after each new name.
	matcher *text.Matcher
	bearers [][]uint32 // for each of its patterns, the speakers so called
}

func (s *speakers) name(number uint32) string {
	if number == 0 {
		return ""
	}
	return s.names[number-1]
}

func (s *speakers) number(name string) uint32 {
	if name == "" {
		return 0
	}
	number := s.numbers[name]
	if number == 0 {
		if s.numbers == nil {
			s.numbers = map[string]uint32{}
		}
		s.names = append(s.names, name)
		number = uint32(len(s.names))
		s.numbers[name], s.matcher = number, nil
	}
	return number
}

// find returns the places where a folded query names speakers, whole or by one
// word of the name. A match's Pattern indexes bearers.
func (s *speakers) find(query string) []text.Match {
	if len(s.names) == 0 {
		return nil
	}
	if s.matcher == nil {
		s.buildMatcher()
	}
	return s.matcher.Find(query)
}

func (s *speakers) buildMatcher() {
	var patterns []text.Pattern
	known := map[string]int{}
	s.bearers = nil
	for i, name := range s.names {
		name = text.Fold(name)
		for _, form := range append(strings.Fields(name), name) {
			if lang.SearchStops.Has(form) || lang.SearchHanParticles.Has(form) || lang.SearchKanaParticles.Has(form) {
				continue
			}
			if _, ok := known[form]; !ok {
				known[form] = len(patterns)
				patterns = append(patterns, text.Pattern{Name: form})
				s.bearers = append(s.bearers, nil)
			}
			s.bearers[known[form]] = append(s.bearers[known[form]], uint32(i+1))
		}
	}
	s.matcher = text.NewMatcher(patterns)
}

// speakerName is a place where a query names speakers.
type speakerName struct {
	text.Span
	bearers []uint32
}

// speakersIn returns the names in a folded query of those from whom it can see a message. Any other name is just a word.
func (s *searcher) speakersIn(query string) (names []speakerName) {
	heard := map[int]bool{}
	for _, m := range s.speakers.find(query) {
		if _, known := heard[m.Pattern]; !known {
			heard[m.Pattern] = slices.ContainsFunc(s.speakers.bearers[m.Pattern], s.hears)
		} else if heard[m.Pattern] && len(names) >= termSetSize {
			names = append(names, speakerName{m.Span, names[0].bearers}) // a long query only needs it marked
			continue
		}
		if heard[m.Pattern] {
			names = append(names, speakerName{m.Span, s.speakers.bearers[m.Pattern]})
		}
	}
	const longestQuestion = 300
	if len(s.speakers.names) == 0 || s.query.TextOf == nil || len(query) > longestQuestion {
		return names
	}
	for t := nextToken(query, 0); t.Start < t.End; t = nextToken(query, t.End) {
		known := slices.ContainsFunc(names, func(n speakerName) bool { return n.Start == t.Start })
		if speaker := s.introducedAs(t.In(query)); speaker != 0 && !known {
			names = append(names, speakerName{t.Span, []uint32{speaker}})
		}
	}
	sorting.Sort(names, func(a, b speakerName) int { return a.Start - b.Start })
	return names
}

func (s *searcher) hears(speaker uint32) bool {
	t := speakerTerm(s.speakers.name(speaker))
	return len(s.visiblePostings(t, 1)) > 0 || len(s.visiblePostings(t, math.MaxInt)) > 0
}

var introductionCues = cues(lang.SearchIntroductions)

// introducedAs returns the speaker who first wrote a name, if that was to say that it is their own. A handle often is not.
func (s *searcher) introducedAs(word string) uint32 {
	stem, _ := readWord(word)
	found := s.visiblePostings(stemTerm(stem), 1)
	if stem == "" || len(found) == 0 {
		return 0
	}
	first := found[0].slot()
	said := text.Head(s.query.TextOf(s.key(first)), longestStatement)
	for _, cue := range introductionCues().Find(said) {
		name := nextToken(said, cue.End).In(said)
		given, _ := readWord(name)
		if given == stem && unicode.IsUpper(rune(name[0])) && strings.Contains(s.query.Text, name) {
			return s.entries[first].speaker
		}
	}
	return 0
}
