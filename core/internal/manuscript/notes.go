package manuscript

import "strings"

// pagesOf makes a page of notes of each document. Its styled headings become
// Markdown's, since in a character sheet they say what the lines under them are.
func pagesOf(docs []document, _ *report) ([]section, error) {
	pages := make([]section, len(docs))
	for i, doc := range docs {
		body := trimBody(rewriteLines(doc.text, func(line string) string {
			if level, title := cutMark(line); level > 0 && level <= deepestHeading && line[0] == headingMark {
				return strings.Repeat("#", level) + " " + title
			}
			return line
		}))
		pages[i] = section{heading: heading{title: doc.stem()}, body: body, file: doc.name}
		first, rest := nextLine(body)
		level := markdownLevel(first+" ", "", "", false)
		hasPeers := strings.Contains(rest, "\n"+strings.Repeat("#", level)+" ")
		if rest = trimBody(rest); level > 0 && !hasPeers && rest != "" {
			pages[i].title, pages[i].body = undecorate(first), rest
		}
	}
	return pages, nil
}
