package manuscript

import (
	"cmp"
	"strings"

	"mnemograph/core/internal/list"
)

// rewriteBetween offers rewrite each stretch from an opener to the next closer,
// without them. If it accepts, its answer takes the place of all three.
func rewriteBetween(s, opener, closer string, rewrite func(inner string) (string, bool)) string {
	var out strings.Builder
	kept, end := 0, 0
	for from := 0; ; {
		at := strings.Index(s[from:], opener)
		if at < 0 {
			break
		}
		if from += at + len(opener); end < from { // a closer that was found before still serves
			if at = strings.Index(s[from:], closer); at < 0 {
				break
			}
			end = from + at
		}
		if with, ok := rewrite(s[from:end]); ok {
			out.WriteString(s[kept : from-len(opener)])
			out.WriteString(with)
			kept, from = end+len(closer), end+len(closer)
		}
	}
	if kept == 0 {
		return s
	}
	return out.String() + s[kept:]
}

// edit puts other text in the place of a span.
type edit struct {
	start, end int
	with       string
}

// applyEdits passes over an edit that lies inside another.
func applyEdits(s string, edits []edit) string {
	if len(edits) == 0 {
		return s
	}
	list.SortStable(edits, func(a, b edit) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	var out strings.Builder
	kept := 0
	for _, e := range edits {
		if e.start >= kept {
			out.WriteString(s[kept:e.start])
			out.WriteString(e.with)
			kept = e.end
		}
	}
	return out.String() + s[kept:]
}

// isOneLine reports whether s is short enough, and unbroken, to be the inside of a tag.
func isOneLine(s string) bool {
	return s != "" && len(s) <= longestNotation && !strings.Contains(s, "\n")
}

// closeGaps tidies a text from which parts were cut, and leaves at most one blank line in a row.
func closeGaps(s string) string {
	for s = tidy(s); strings.Contains(s, "\n\n\n"); {
		s = strings.ReplaceAll(s, "\n\n\n", "\n\n")
	}
	return s
}
