package en

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
)

// A newcomer may be named only once or twice in the first chapters, so the words that bring her in must do.
var (
	// presenting stand before a name that someone gives or is given.
	presenting = lang.List(`i'm name's name_is name_was i_am call_me this_is that's meet buried
		man_called woman_called girl_called boy_called guy_called`)
	participles = lang.List(`shot taught hired broken spoken written taken given seen known eaten driven chosen sworn forgotten worked`)
	// describing open the words that say who someone is, after a comma.
	describing = lang.List(`a an the my his her our their who aged thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
)

// isIntroduced spots "her brother, Tom", "I'm Tom", and a "Tom Gray." that answers a question about a name.
func (s *surveyor) isIntroduced(name run) bool {
	first, previous := s.words[name.first], s.words[name.first-1]
	switch {
	case first.gap <= comma && previous.class.Is(introducer) && !previous.capital:
		return true
	case first.gap == quote:
		return name.first < name.last && s.words[name.last+1].gap > space && s.asksName(name.first)
	}
	return first.gap == space && !s.words[name.last].clipped && s.isPresented(name.first)
}

// isPresented reports whether the one or two words before word i are among those presenting.
func (s *surveyor) isPresented(i int) bool {
	var buffer [32]byte
	phrase, second := buffer[:0], 0
	for k := max(0, i-2); k < i; k++ {
		second = len(phrase)
		for _, r := range strings.TrimSpace(s.text[s.words[k].start:s.words[k+1].start]) { // with any ending
			if r == '’' {
				r = '\''
			}
			phrase = utf8.AppendRune(phrase, unicode.ToLower(r))
		}
		phrase = append(phrase, ' ')
	}
	phrase = phrase[:len(phrase)-1]
	return presenting.Has(string(phrase[second:])) || presenting.Has(string(phrase))
}

// asksName reports whether the words just before word i ask who someone is.
func (s *surveyor) asksName(i int) bool {
	const reach = 10 // words
	before := strings.ToLower(s.text[s.words[max(0, i-reach)].start:s.words[i].start])
	return strings.Contains(before, "name?") || strings.Contains(before, "are you?")
}

// actsInPerfect spots "Tom had shot", "Tom was fifteen" and "Tom and I", which are not said of places.
func (s *surveyor) actsInPerfect(name run) bool {
	next := name.last + 1
	if next+1 >= len(s.words) || s.words[name.last].clipped || s.words[next].gap != space || s.words[next+1].gap != space ||
		s.words[name.first].gap == space && s.words[name.first-1].class.Is(locative|linking) {
		return false
	}
	switch then := s.span(next+1, next+1); s.span(next, next) {
	case "had":
		return s.words[next+1].class.Is(action|speech) || participles.Has(then)
	case "and":
		return then == "I"
	case "was", "is":
		return describing.Has(then) && strings.HasSuffix(then, "teen")
	}
	return false
}

// isDescribed spots "Tom Gray, the cook, came" and "Tom Gray, Warden of the Gate, came".
func (s *surveyor) isDescribed(name run) bool {
	next := name.last + 1
	if s.words[name.last].clipped || !strings.HasPrefix(s.text[s.words[name.last].end:], ", ") ||
		s.words[next].gap != comma {
		return false
	}
	const reach = 4 // words
	if !describing.Has(s.span(next, next)) && !s.words[next].class.Is(title|office) {
		return false
	}
	for i := next; i < min(next+reach, len(s.words)-1) && (i == next || s.words[i].gap == space); i++ {
		word := s.span(i, i)
		if s.words[i].class.Is(title|office|introducer) || anyone.Has(word) || word == "who" || isAgentNoun(word) {
			return true
		}
	}
	return false
}

// isAgentNoun guesses from its ending that a word is a keeper, a tailor or a fifteen-year-old.
func isAgentNoun(word string) bool {
	for _, ending := range [...]string{"keeper", "maker", "smith", "master", "man", "ist", "teen", "-old"} {
		if len(word) > len(ending) && strings.HasSuffix(word, ending) {
			return true
		}
	}
	return false
}
