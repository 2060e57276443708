package manuscript

import "strings"

// Every format is first turned into plain text in which a heading's line starts
// with a mark and a level. Marks are control characters, which tidy removes
// from what the user wrote, so they cannot be forged.
const (
	headingMark = '\x01' // the line is styled as a heading
	labelMark   = '\x02' // the line is an e-book's name for this place, and no part of the text
	markLength  = 2
)

// Levels 1 to 6 are those of HTML, Markdown and Word. What an e-book's
// navigation says ranks below them, and a mere change of file lowest.
const (
	deepestHeading = 6
	navLevel       = 7
	fileLevel      = 12
)

func marked(mark byte, level int, line string) string {
	return string([]byte{mark, byte('A' + level)}) + line
}

// cutMark returns a line's level, which is 0 for ordinary text, and the rest of it.
func cutMark(line string) (level int, rest string) {
	if len(line) < markLength || line[0] != headingMark && line[0] != labelMark {
		return 0, line
	}
	return int(line[1] - 'A'), line[markLength:]
}

// unmark returns s as the user wrote it.
func unmark(s string) string {
	if strings.IndexByte(s, headingMark) < 0 && strings.IndexByte(s, labelMark) < 0 {
		return s
	}
	var out strings.Builder
	out.Grow(len(s))
	for line := range strings.Lines(s) {
		if line[0] != labelMark {
			_, rest := cutMark(line)
			out.WriteString(rest)
		}
	}
	return out.String()
}

// page builds marked text from the paragraphs of a word processor's file or an e-book.
type page struct {
	done      strings.Builder
	paragraph []byte
	level     int // of the open paragraph
}

func (p *page) write(s string) { p.paragraph = append(p.paragraph, s...) }

// endParagraph closes the open paragraph, and drops it if it is blank.
func (p *page) endParagraph() {
	s := strings.Trim(tidy(string(p.paragraph)), "\n")
	p.paragraph = p.paragraph[:0]
	if isBlank(s) {
		return
	}
	if p.level > 0 {
		s = marked(headingMark, p.level, strings.ReplaceAll(strings.TrimSpace(s), "\n", " "))
	}
	p.done.WriteString(s)
	p.done.WriteString("\n\n")
}

// label names the place where the next paragraph starts.
func (p *page) label(level int, name string) {
	p.done.WriteString(marked(labelMark, level, strings.Join(strings.Fields(tidy(name)), " ")))
	p.done.WriteByte('\n')
}

func (p *page) text() string {
	p.endParagraph()
	return p.done.String()
}
