package manuscript

import (
	"strings"

	"mnemograph/core/internal/text"
)

const longestEntry = 600 // bytes

// foldContents replaces the entries of each contents list with one heading that
// covers them. A list is a run of headings with next to nothing between them,
// whose first number comes again further on.
func foldContents(s string, headings []heading) []heading {
	last := map[identity]int{}
	for i, h := range headings {
		if h.trust > faint || h.role == bare || h.prefix != "" {
			last[h.identity()] = i
		}
	}
	var kept []heading
	for i := 0; i < len(headings); {
		end, isList := contentsRun(s, headings, i, last)
		if isList {
			kept = append(kept, heading{
				start: headings[i].start, end: listEnd(s, headings, end-1),
				title: headings[i].title, role: contents, trust: sure, numbered: true,
			})
		} else {
			kept = append(kept, headings[i:end]...)
		}
		i = end
	}
	return kept
}

// listEnd returns where a list's last entry ends: after its summary, if the entry before has one.
func listEnd(s string, headings []heading, last int) int {
	end := headings[last].end
	if last == 0 || !hasProse(under(s, headings, last-1)) {
		return end
	}
	rest := under(s, headings, last)
	summary, _, _ := strings.Cut(trimSpaces(rest), "\n\n")
	if len(summary) > longestEntry {
		return end
	}
	return end + len(rest) - len(trimSpaces(rest)) + len(summary)
}

// identity is what an entry shares with its heading, however each is written.
type identity struct {
	number   string
	isVolume bool
	title    string
}

func (h heading) identity() identity {
	if h.numbered {
		return identity{number: h.own(), isVolume: h.role == volume}
	}
	return identity{title: titleKey(h.title)}
}

// contentsRun finds where the run that starts at heading i ends, and whether it is a list.
func contentsRun(s string, headings []heading, i int, last map[identity]int) (end int, isList bool) {
	labelled := headings[i].role == contents
	first := i
	if labelled {
		if first++; first == len(headings) || !isEntryText(under(s, headings, i), true) {
			return i + 1, false
		}
	}
	opening := headings[first].identity()
	seen := map[identity]bool{}
	end = first
	for ; end < len(headings); end++ {
		id := headings[end].identity()
		if end > first && id == opening {
			break // the book itself begins
		}
		if !isEntryText(under(s, headings, end), labelled) {
			// The last entry has the book's opening pages under it.
			if end > first && last[id] > end && (!seen[id] || follows(headings[end-1], headings[end])) {
				end++
			}
			break
		}
		seen[id] = true
	}
	if end == first {
		return i + 1, false
	}
	return end, isContents(s, headings[first:end], labelled, func(h heading) bool { return last[h.identity()] >= end })
}

func follows(a, b heading) bool {
	return a.numbered && b.numbered &&
		(b.major == a.major && b.number == a.number+1 || b.major == a.major+1 && b.number <= 1)
}

// isEntryText reports whether s is no more than an entry's title and page.
// Under a "Contents" label it may be a short summary as well.
func isEntryText(s string, labelled bool) bool {
	return len(s) <= longestEntry && (labelled || !hasProse(s))
}

func isContents(s string, entries []heading, labelled bool, recurs func(heading) bool) bool {
	const bookPerList, openingPages = 4, 16 << 10
	recurring, filled := 0, 0
	forms := map[string]int{}
	for i, h := range entries {
		if recurs(h) && h.role != volume {
			forms[h.form]++
			recurring = max(recurring, forms[h.form])
		}
		if i+1 < len(entries) && !isBlank(under(s, entries, i)) {
			filled++
		}
	}
	start, end := entries[0].start, entries[len(entries)-1].end
	switch {
	case recurring < 2 && (!labelled || recurring == 0):
		return false
	case entries[0].role == bare && !labelled && (start > openingPages || hasProse(s[:start])):
		return false // a numbered list in the story
	case filled == 0:
		return true
	}
	// Very short chapters look like a list, but no book follows them.
	return len(s)-end > bookPerList*(end-start) || !hasProse(s[start:end]) && hasProse(s[end:])
}

// cutContents splits what is under a contents heading into the rest of the list
// and any story that follows it.
func cutContents(s string) (list, story string) {
	offset, paragraph := 0, 0
	for line := range strings.Lines(s) {
		if level, content := cutMark(line); isBlank(line) {
			paragraph = offset
		} else if level == 0 && isProse(content) && !isEntry(content) {
			if strings.Count(s[paragraph:offset], "\n") > 2 {
				paragraph = offset
			}
			return s[:paragraph], s[paragraph:]
		}
		offset += len(line)
	}
	return s, ""
}

func isEntry(line string) bool {
	line = strings.TrimSpace(line)
	h, ok := parseHeading(line)
	last := text.LastRune(line)
	return len(line) <= longestHeading && (ok && (h.trust > faint || h.role == bare) || last >= '0' && last <= '9')
}
