package manuscript

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/text"
)

const counting = text.Digits | text.Han | text.Circled | text.Words | text.Roman

// byExample leaves alone a text with no line like the example, such as a chapter sent by itself.
func byExample(sections []section, example string) []section {
	like := readerLike(example)
	found := map[string]bool{} // by title, which has lost the ornaments that its line was known by
	split := splitSections(sections, func(line, _ string) (heading, bool) {
		h, ok := like(line)
		if ok {
			found[h.title] = true
		}
		return h, ok
	})
	isLike := func(s section) bool {
		_, ok := like(s.title)
		return ok || found[s.title]
	}
	if !slices.ContainsFunc(split, isLike) {
		return sections
	}
	return joinSections(split, func(previous, s section) bool {
		named := s.role == prologue || s.role == preface || s.role == extra || s.role == afterword
		return !isLike(s) && !named && !s.exact && s.file == previous.file
	})
}

// readerLike returns a reader of the headings that are written as the example is.
func readerLike(example string) func(line string) (heading, bool) {
	frame, _, counts := frameOfNumber(undecorate(example))
	marks := marksOf(example)
	return func(line string) (heading, bool) {
		if !isShortLine(line) {
			return heading{}, false
		}
		if !counts {
			h := headingAt(line)
			return heading{title: h.title}, h.title != "" && marksOf(line) == marks
		}
		title := undecorate(line)
		own, n, ok := frameOfNumber(title)
		if !ok || own.before != frame.before || own.after != frame.after && own.after != "" && frame.after != "" ||
			endsAsProse(title) {
			return heading{}, false
		}
		if h, known := parseHeading(line); known && h.numbered {
			return h, true
		}
		return heading{title: title, number: n, numbered: true, role: chapter}, true
	}
}

func endsAsProse(title string) bool { return isProse(title) && isStop(text.LastRune(title)) }

// numberFrame is what stands on each side of a heading's number, titles aside.
type numberFrame struct{ before, after string }

// frameOfNumber finds a number that counts, as that of "Day Three" does and that of "Three Kings" does not.
func frameOfNumber(title string) (frame numberFrame, number int, ok bool) {
	n, at, found := text.FindNumber(title, counting)
	if !found {
		return frame, 0, false
	}
	before, after := title[:at.Start], title[at.End:]
	frame = numberFrame{text.Fold(before), strings.TrimSpace(text.Head(after, 1))}
	ends := strings.TrimFunc(after, isMark) == ""
	if last := text.LastRune(before); ends && before != "" && unicode.IsPunct(last) {
		frame.before = string(last) // any title may come before: The Ford (2)
	}
	spelt := n.Notation&(text.Digits|text.Circled) == 0
	return frame, n.Value, !spelt || ends || unicode.IsPunct(text.FirstRune(strings.TrimSpace(after))) ||
		strings.HasSuffix(before, "第")
}

// titleMarks is how a title without a number stands out.
type titleMarks struct {
	opening, closing string
	capitals         bool
}

func marksOf(line string) titleMarks {
	words := strings.TrimFunc(line, isMark)
	opening, closing, _ := strings.Cut(line, words)
	return titleMarks{
		text.Squeeze(opening), text.Squeeze(closing), strings.ContainsFunc(words, unicode.IsUpper) && isUpper(words),
	}
}

func isMark(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }
