package manuscript

import (
	"strings"
	"unicode"
)

// titleLevel is that of a word processor's Title style, until the page is complete.
const titleLevel = lookLevel + 1

// bullet starts a list's item, which is then not taken for a heading by its words.
const bullet = "• "

// page builds marked text from the paragraphs of a word processor's file or an e-book.
type page struct {
	lines      []pageLine
	paragraph  []byte
	look            // of the open paragraph
	bold       bool // of what is being written
	hasRegular bool // the open paragraph is not all bold
	midPage    bool // something stands between the last page break and the open paragraph
}

// look is how a paragraph is set.
type look struct {
	level   int
	centred bool
	listed  bool
}

type pageLine struct {
	text    string
	level   int
	isLabel bool
}

func (p *page) write(s string) {
	p.paragraph = append(p.paragraph, s...)
	p.hasRegular = p.hasRegular || !p.bold && !isBlank(s)
}

// endParagraph closes the open paragraph, and drops it if it is blank.
func (p *page) endParagraph() {
	line := pageLine{text: strings.Trim(tidy(string(p.paragraph)), "\n"), level: p.level}
	standsOut := !p.midPage && (p.centred || !p.hasRegular)
	if p.paragraph, p.hasRegular = p.paragraph[:0], false; isBlank(line.text) {
		return
	}
	switch {
	case line.level > 0:
	case standsOut && isTitleLike(line.text):
		line.level = lookLevel
	case p.listed:
		line.text = bullet + line.text
	}
	p.lines, p.midPage = append(p.lines, line), true
}

func isTitleLike(s string) bool {
	return !isProse(s) && strings.Count(s, "\n") < 2 &&
		strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
}

func (p *page) breakPage() {
	p.endParagraph()
	p.midPage = false
}

// label names the place where the next paragraph starts.
func (p *page) label(level int, name string) {
	p.lines = append(p.lines, pageLine{strings.Join(strings.Fields(tidy(name)), " "), level, true})
}

// embed adds the marked text of another document.
func (p *page) embed(s string) {
	p.endParagraph()
	for paragraph := range strings.SplitSeq(s, "\n\n") {
		if level, content := cutMark(paragraph); !isBlank(content) {
			p.lines = append(p.lines, pageLine{text: content, level: level})
		}
	}
}

func (p *page) text() string {
	p.endParagraph()
	p.settleLevels()
	var out strings.Builder
	for _, line := range p.lines {
		switch {
		case line.isLabel:
			out.WriteString(marked(labelMark, line.level, line.text) + "\n")
		case line.level > 0:
			out.WriteString(marked(headingMark, line.level,
				strings.ReplaceAll(strings.TrimSpace(line.text), "\n", " ")) + "\n\n")
		default:
			out.WriteString(line.text)
			out.WriteString("\n\n")
		}
	}
	return out.String()
}

// settleLevels ranks the Title style: used once it names the book, and used
// again it heads chapters, above any other heading. A look proves nothing once.
func (p *page) settleLevels() {
	var count [titleLevel + 1]int
	for _, line := range p.lines {
		count[line.level]++
	}
	for i := range p.lines {
		switch level := &p.lines[i].level; {
		case *level == titleLevel && count[titleLevel] > 1:
			*level = 1
		case *level == titleLevel:
			*level = lookLevel
		case *level == lookLevel && count[lookLevel] == 1:
			*level = 0
		case *level > 0 && *level < deepestHeading && count[titleLevel] > 1:
			*level++
		}
	}
}
