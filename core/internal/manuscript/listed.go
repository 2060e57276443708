package manuscript

import (
	"slices"
	"strings"

	"mnemograph/core/internal/text"
)

// markListedTitles serves a plain text whose chapters have names but no
// numbers. If its contents page lists lines that then come again, those are its
// headings: it returns s with them marked, and without the list.
func markListedTitles(s string, candidates []heading, r *report) (string, bool) {
	const fewestTitles = 3
	at := slices.IndexFunc(candidates, func(h heading) bool { return h.role == contents })
	if at < 0 {
		return s, false
	}
	label := candidates[at]
	titles, listEnd := listedTitles(s, label.end)
	listed := len(titles)
	book := rewriteLines(s[listEnd:], func(line string) string {
		if level, _ := cutMark(line); level > 0 || len(line) > longestHeading || !titles[titleKey(line)] {
			return line
		}
		delete(titles, titleKey(line))
		return marked(headingMark, 1, line)
	})
	if found := listed - len(titles); found < fewestTitles || found*2 < listed {
		return s, false
	}
	r.setAside(asideContents, s[label.start:listEnd])
	return s[:label.start] + book, true
}

// listedTitles reads entries from start until one comes again or prose begins.
func listedTitles(s string, start int) (titles map[string]bool, end int) {
	const mostTitles = 2000
	titles, end = map[string]bool{}, start
	for line := range strings.Lines(s[start:]) {
		if len(line) > longestHeading || isProse(line) && !isEntry(line) || titles[titleKey(line)] ||
			len(titles) == mostTitles {
			break
		}
		if key := titleKey(line); key != "" {
			titles[key] = true
		}
		end += len(line)
	}
	return titles, end
}

// titleKey is a title without its case, spacing, ornaments and page number.
func titleKey(line string) string {
	return text.Squeeze(text.Fold(strings.TrimRight(strings.TrimFunc(line, isOrnament), "0123456789. \t…·")))
}
