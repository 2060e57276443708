package search

import (
	"strings"

	"mnemograph/core/internal/lang"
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
			if lang.SearchStops.Has(form) || lang.SearchChineseParticles.Has(form) || lang.SearchJapaneseParticles.Has(form) {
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
