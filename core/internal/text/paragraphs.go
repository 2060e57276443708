package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Span is a stretch of a text, in bytes.
type Span struct {
	Start int `json:"start" codec:"tuple"`
	End   int `json:"end"`
}

// In returns the part of s that the span covers. A span that does not fit s,
// as one from an edited file may not, covers nothing.
func (p Span) In(s string) string {
	if p.Start < 0 || p.End < p.Start || p.End > len(s) {
		return ""
	}
	return s[p.Start:p.End]
}

// Holds reports whether the byte offset lies inside the span.
func (p Span) Holds(offset int) bool { return offset >= p.Start && offset < p.End }

func (p Span) trimmed(s string) Span {
	rest := strings.TrimLeftFunc(s[p.Start:p.End], unicode.IsSpace)
	start := p.End - len(rest)
	return Span{start, start + len(strings.TrimRightFunc(rest, unicode.IsSpace))}
}

// Paragraphs splits s into paragraphs without their surrounding space. A line
// break ends one unless it looks like a hard wrap.
func Paragraphs(s string) []Span {
	var paragraphs []Span
	var previous string
	offset, margin := 0, wrapMargin(s)
	for line := range strings.Lines(s) {
		body := Span{offset, offset + len(line)}.trimmed(s)
		offset += len(line)
		switch {
		case body.Start == body.End:
		case previous != "" && continues(previous, line, margin):
			paragraphs[len(paragraphs)-1].End = body.End
		default:
			paragraphs = append(paragraphs, body)
		}
		previous = body.In(s)
	}
	return paragraphs
}

// A wrapped line is this many bytes long; shorter ones are verse or headings.
const shortestWrap, longestWrap = 36, 400

// wrapMargin returns the length from which a line of s counts as full, or 0
// when s is not hard-wrapped.
func wrapMargin(s string) int {
	var lines, broken, brokenBytes int
	for line := range strings.Lines(s) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		lines++
		if len(line) >= shortestWrap && len(line) <= longestWrap && !endsSentence(line) {
			broken++
			brokenBytes += len(line)
		}
	}
	if broken < 3 || broken*3 < lines {
		return 0
	}
	return brokenBytes / broken * 5 / 6
}

// continues reports whether line carries on the paragraph of the line before.
func continues(previous, line string, margin int) bool {
	first, _ := utf8.DecodeRuneInString(line)
	switch {
	case first == '　', first == '\t':
		return false
	case !endsSentence(previous):
		last, _ := utf8.DecodeLastRuneInString(previous)
		return len(previous) >= shortestWrap || unicode.IsLower(first) || last == ',' || last == '，' || last == '、'
	}
	return margin > 0 && len(previous) >= margin && len(previous) <= 2*margin && first != ' '
}

func endsSentence(line string) bool {
	last, size := utf8.DecodeLastRuneInString(line)
	if last == '.' {
		return !endsWithAbbreviation(line[:len(line)-size])
	}
	return isStop(last) || isCloser(last) || last == '…' || last == '：' || last == ':'
}
