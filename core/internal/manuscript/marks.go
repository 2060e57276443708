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
// navigation says ranks below them, then a mere change of file, and lowest a
// line that only looks like a title.
const (
	deepestHeading = 6
	navLevel       = 7
	fileLevel      = 12
	lookLevel      = 13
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
