package zh

import (
	"unicode/utf8"

	"mnemograph/core/internal/read/clue"
)

// cell is one character and the listed words that touch it.
type cell struct {
	char    rune  // simplified
	at      int32 // its offset in the text
	class   clue.Class
	starts  clue.Class // of the longest listed word that starts here, or else of the character
	ends    clue.Class // of the longer words that end here
	size    uint8      // of that longest word, in characters
	depth   uint8      // how far into a common word it lies
	inQuote bool
}

// margin is the number of blank cells at each end of a line, which spares the
// rules any test of bounds.
const margin = 16

// line is a text as a row of cells.
type line struct {
	*tables
	text   string
	simple []byte // the text in simplified characters, at the same offsets
	cells  []cell
}

// read fills the line with a text, reusing its memory.
func (l *line) read(text string) {
	l.tables, l.text = lexicon(), text
	l.simple = append(l.simple[:0], text...)
	l.cells = append(l.cells[:0], make([]cell, margin)...)
	inQuote := false
	for at, written := range text {
		char, class := l.char(written)
		if char != written {
			utf8.EncodeRune(l.simple[at:], char)
		}
		switch char {
		case '“', '「':
			inQuote = true
		case '”', '」', '\n':
			inQuote = false
		case '"':
			inQuote = !inQuote
		}
		l.cells = append(l.cells, cell{char: char, at: int32(at), class: class, starts: class, size: 1, inQuote: inQuote})
	}
	for range margin {
		l.cells = append(l.cells, cell{at: int32(len(text))})
	}
	for i := margin; i < len(l.cells)-margin; i++ {
		l.markWords(i)
	}
}

func (l *line) markWords(i int) {
	first := &l.cells[i]
	for size := range l.starts.of(first.char, l.cells[i+1].char) {
		class := l.word(i, i+size)
		if class == 0 || !l.cells[i+size-1].class.Is(han) {
			continue
		}
		first.starts, first.size = class, uint8(size)
		l.cells[i+size-1].ends |= class
		if class.Is(common|surname) && first.depth == 0 {
			for depth := 1; depth < size; depth++ {
				l.cells[i+depth].depth = uint8(depth)
			}
		}
	}
}

// word returns the classes of the cells from i up to j, as one word.
func (l *line) word(i, j int) clue.Class {
	if j == i+1 {
		return l.cells[i].class
	}
	return l.words[string(l.simple[l.cells[i].at:l.cells[j].at])]
}

// written returns the cells from i up to j as the text has them.
func (l *line) written(i, j int) string { return l.text[l.cells[i].at:l.cells[j].at] }

// before returns the classes of the words that end just before i.
func (l *line) before(i int) clue.Class {
	previous := &l.cells[i-1]
	if previous.ends != 0 {
		return previous.ends
	}
	return previous.class
}

// isBreak reports whether the cell is punctuation or space.
func (l *line) isBreak(i int) bool { return !l.cells[i].class.Is(han|latin) && !isDot(l.cells[i].char) }

// isDot reports whether a character parts the words of a foreign name.
func isDot(char rune) bool {
	return char == '·' || char == '・' || char == '•' || char == '‧'
}

func (l *line) isFreeLeft(i int) bool {
	previous := &l.cells[i-1]
	return l.isBreak(i-1) || previous.class.Is(edge) || previous.ends.Is(common)
}

func (l *line) isFreeRight(j int) bool {
	next := &l.cells[j]
	return l.isBreak(j) || next.class.Is(edge) || next.size > 1 && next.starts.Is(common) || l.isVerbLike(j)
}

// isVerbLike spots an unlisted verb by its aspect or its doubling: 拎着, 耸耸.
func (l *line) isVerbLike(j int) bool {
	then := l.cells[j+1].char
	return (then == '了' || then == '着' || then == l.cells[j].char) && !l.cells[j].class.Is(given)
}

// verbAt returns the classes of the verb at j, looking past adverbs.
func (l *line) verbAt(j int) clue.Class {
	const mostAdverbs = 2
	for range mostAdverbs {
		if next := &l.cells[j]; next.starts.Is(adverb) {
			j += int(next.size)
		}
	}
	return l.cells[j].starts & (speech | action)
}

// isAddressed spots a name called out at the start or the end of a speech.
func (l *line) isAddressed(i, j int) bool {
	before, after := l.cells[i-1].char, l.cells[j].char
	if before == '“' || before == '「' || before == '"' && l.cells[i].inQuote {
		return after == '，' || after == '！' || after == ',' || after == '？' && j-i > 2
	}
	// The end of a speech holds many other words, so only a form of address counts there.
	isLast := before == '，' && l.cells[i].inQuote && l.isBreak(j) && !l.cells[j+1].inQuote
	return isLast && l.surnameAt(i) == 1 && l.word(i+1, j).Is(title)
}

// surnameAt returns the length of the surname at i, or 0.
func (l *line) surnameAt(i int) int {
	switch c := &l.cells[i]; {
	case c.size > 1 && c.starts.Is(surname):
		return 2
	case c.class.Is(surname | faintSurname):
		return 1
	}
	return 0
}
