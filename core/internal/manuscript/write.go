package manuscript

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// exactOpener starts a Pandoc heading id that states a chapter's number.
const exactOpener = "{#ch-"

// Write joins chapters into one text that Read splits into the same chapters.
// Where their own titles would not do that, because a chapter was moved or has
// none, every heading states its number: "# The Ford {#ch-7}".
func Write(chapters []Chapter) string {
	plain := join(chapters, func(c Chapter) string { return c.Title })
	book, err := Read([]File{{Text: plain}}, Options{})
	if err == nil && slices.EqualFunc(book.Chapters, chapters, func(a, b Chapter) bool {
		return a.Numbered && a.Number == b.Number && a.Title == b.Title && a.Text == b.Text
	}) {
		return plain
	}
	return join(chapters, func(c Chapter) string {
		return "# " + trimSpaces(fmt.Sprintf("%s %s%d}", strings.ReplaceAll(c.Title, "\n", " "), exactOpener, c.Number))
	})
}

func join(chapters []Chapter, headingOf func(Chapter) string) string {
	var out strings.Builder
	for i, c := range chapters {
		if i > 0 {
			out.WriteString("\n\n")
		}
		if line := headingOf(c); line != "" {
			out.WriteString(line + "\n\n")
		}
		out.WriteString(c.Text)
		out.WriteByte('\n')
	}
	return out.String()
}

func parseExact(line string) (heading, bool) {
	at := strings.LastIndex(line, exactOpener)
	if at < 0 {
		return heading{}, false
	}
	digits, closed := strings.CutSuffix(line[at+len(exactOpener):], "}")
	n, err := strconv.ParseUint(digits, 10, 30)
	title := strings.TrimSpace(strings.TrimPrefix(line[:at], "#"))
	return heading{
		title: title, number: int(n), numbered: true, exact: true, role: chapter, trust: sure,
	}, closed && err == nil
}

// exactHeadings returns the headings of a text that Write numbered, which need no guessing.
func exactHeadings(s string, candidates []heading) []heading {
	if len(candidates) == 0 || !candidates[0].exact || !isBlank(s[:candidates[0].start]) {
		return nil
	}
	return slices.DeleteFunc(candidates, func(h heading) bool { return !h.exact })
}

func exactSections(doc document, headings []heading) []section {
	sections := make([]section, len(headings))
	for i, h := range headings {
		sections[i] = section{heading: h, body: trimBody(under(doc.text, headings, i)), file: doc.name}
	}
	return sections
}
