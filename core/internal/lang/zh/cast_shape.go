package zh

import (
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/read/clue"
)

// shape is a form taken apart.
type shape struct {
	*clue.Entry
	chars   []rune // simplified
	classes []clue.Class
	family  int // the length of the surname it starts with, or 0
}

func shapeOf(e *clue.Entry) *shape {
	size := utf8.RuneCountInString(e.Form)
	s := &shape{chars: make([]rune, 0, size), classes: make([]clue.Class, 0, size)}
	s.load(e)
	return s
}

// load takes another form apart in the same memory.
func (s *shape) load(e *clue.Entry) {
	t := lexicon()
	*s = shape{Entry: e, chars: s.chars[:0], classes: s.classes[:0]}
	for _, written := range e.Form {
		char, class := t.char(written)
		s.chars, s.classes = append(s.chars, char), append(s.classes, class)
	}
	if s.size() > 2 && s.word(0, 2).Is(surname) {
		s.family = 2
	} else if s.size() > 1 && s.classes[0].Is(surname|faintSurname) {
		s.family = 1
	}
}

func (s *shape) size() int { return len(s.chars) }

func (s *shape) last() clue.Class { return s.classes[s.size()-1] }

// word returns the classes of the characters from i up to j, as one word.
func (s *shape) word(i, j int) clue.Class {
	if j == i+1 {
		return s.classes[i]
	}
	if j <= i || *lexicon().starts.slot(s.chars[i], s.chars[i+1])>>(j-i)&1 == 0 {
		return 0
	}
	var buffer [4 * longestForeign]byte
	word := buffer[:0]
	for _, char := range s.chars[i:j] {
		word = utf8.AppendRune(word, char)
	}
	return lexicon().words[string(word)]
}

// part returns the characters from i up to j as they are written.
func (s *shape) part(i, j int) string {
	offset := func(n int) (at int) {
		for _, char := range s.chars[:n] {
			at += utf8.RuneLen(char)
		}
		return at
	}
	return s.Form[offset(i):offset(j)]
}

// ending returns where the longest final word of those classes starts, and all its classes.
func (s *shape) ending(classes clue.Class) (at int, class clue.Class) {
	for at = max(1, s.size()-3); at < s.size(); at++ {
		if class = s.word(at, s.size()); class.Is(classes) {
			return at, class
		}
	}
	return 0, 0
}

// count returns how many characters from i up to j are of those classes.
func (s *shape) count(i, j int, classes clue.Class) (n int) {
	for _, class := range s.classes[i:j] {
		if class.Is(classes) {
			n++
		}
	}
	return n
}

// all reports whether every character from i on is of those classes.
func (s *shape) all(i int, classes clue.Class) bool {
	return s.count(i, s.size(), classes) == s.size()-i
}

// isFullName reports whether the form is a surname and one or two more characters.
func (s *shape) isFullName() bool { return s.family > 0 && s.size()-s.family <= 2 }

// isForeign reports whether nearly all of a longer form spells by sound.
func (s *shape) isForeign() bool {
	return s.size() > 2 && s.last().Is(foreign) && s.count(0, s.size(), foreign) >= s.size()-s.size()/4
}

// isFamiliar spots 老王, 小雨 and 阿K.
func (s *shape) isFamiliar() bool {
	return s.size() == 2 &&
		(s.chars[0] == '小' || s.chars[0] == '阿' || s.chars[0] == '老' && s.classes[1].Is(surname|latin))
}

// isOrdinal reports whether a numeral is one that names hold. 一 and 两 only count things.
func isOrdinal(char rune) bool { return strings.ContainsRune("二三四五六七八九", char) }

// isNumbered spots 王五 and 王小五, who are named for their place among brothers or servants.
func (s *shape) isNumbered() bool {
	return (s.size() == 2 || s.size() == 3 && s.chars[1] == '小') && s.classes[0].Is(surname) &&
		!s.classes[0].Is(edge|wordySurname) &&
		isOrdinal(s.chars[s.size()-1])
}

// titled returns the surname and the classes of the title in 王老师, 王二嫂 or 小王总.
func (s *shape) titled() (family string, class clue.Class) {
	start, end := 0, s.family
	if s.size() > 2 && (s.chars[0] == '小' || s.chars[0] == '老') && s.classes[1].Is(surname) {
		start, end = 1, 2
	}
	if end == 0 {
		return "", 0
	}
	if class = s.word(end, s.size()); class.Is(title) {
		return s.part(start, end), class
	}
	if end+1 < s.size() && s.classes[end].Is(numeral) {
		if class = s.word(end+1, s.size()); class.Is(title) {
			return s.part(start, end), class | elder // a number singles out one of many
		}
	}
	return "", 0
}

// isFamiliarTitle spots 小王总, who is not 王总.
func (s *shape) isFamiliarTitle() bool {
	_, class := s.titled()
	return class != 0 && s.family == 0
}

// isDoubled spots 桐桐.
func (s *shape) isDoubled() bool { return s.size() == 2 && s.chars[0] == s.chars[1] }

// isPetName spots 雨儿, 雨姐 and a 桐桐 who is only ever spoken of.
func (s *shape) isPetName() bool {
	return s.isDoubled() && s.Share(s.Counts[quoted], 75) ||
		s.petEnding() != 0 && (s.family == 0 || s.classes[0].Is(given) || s.chars[1] == '儿')
}

// petEnding returns the classes of what follows one character of a given name in 雨儿, 雨姑娘 or 雨二爷.
func (s *shape) petEnding() clue.Class {
	from := 1
	if s.size() > 2 && isOrdinal(s.chars[1]) {
		from++
	}
	class := s.word(from, s.size())
	if class.Is(petEnding) && !s.classes[0].Is(numeral) && !strings.ContainsRune("大小老", s.chars[0]) {
		return class
	}
	return 0
}

// isStableFullName reports whether the form is a surname and two characters that
// make no word. Modern names put almost anything in the middle: 周以安, 周不言.
func (s *shape) isStableFullName() bool {
	last := s.last()
	return s.family > 0 && s.size() == s.family+2 && s.Seen() > 1 && (last.Is(given) || !last.Is(edge)) &&
		!s.word(0, 2).Is(common) && !s.word(s.family, s.size()).Is(common) && !s.classes[0].Is(faintSurname) &&
		(!s.classes[0].Is(wordySurname) && !s.classes[s.family].Is(social|speech) || last.Is(given) || s.leadsNarration())
}

// leadsNarration reports whether the form is often what a narrated clause is about.
func (s *shape) leadsNarration() bool {
	c := &s.Counts
	return c[topic] > 1 && c[speaks]+c[acts] > 0 && s.Share(c[topic], 40) && c[quoted] < s.Seen()
}
