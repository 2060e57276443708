package manuscript

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/fault"
	"mnemograph/core/internal/text"
)

// maxCandidates bounds the memory that a file made of numbered lines can take.
const maxCandidates = 4 * maxChapters

// starBullet is how downloads from some serial sites mark every heading, numbered or not.
const starBullet = "☆、"

// scan lists every line of s that could be a heading. Markdown's "---" under a
// line makes a heading only in a Markdown file; elsewhere it is a scene break.
func scan(s string, markdown bool) ([]heading, error) {
	var found []heading
	var previous string
	var list listWatch
	offset, fenced, bareOnes := 0, false, 0
	for raw := range strings.Lines(s) {
		start := offset
		offset += len(raw)
		level, line := cutMark(raw)
		line = strings.TrimSpace(line)
		before := previous
		if previous = line; level > 0 {
			previous = ""
		}
		if strings.HasPrefix(line, "```") && (fenced || strings.Contains(s[offset:], "```")) {
			fenced = !fenced
		}
		if fenced && !strings.Contains(line, exactOpener) || line == "" && level == 0 {
			continue
		}
		if level == 0 {
			level = markdownLevel(line, before, s[offset:], markdown)
		}
		if level == 0 && strings.HasPrefix(line, starBullet) && !isProse(line[len(starBullet):]) {
			level, line = episodeLevel, line[len(starBullet):]
		}
		h, ok := readLine(line, before, level)
		if listed := list.holds(line, s[offset:], level > 0 || ok && h.role == chapter); !ok {
			continue
		} else if listed && level == 0 {
			h.trust, h.listed = faint, true
		}
		h.isLabel = raw[0] == labelMark
		if level == 0 && h.numbered && wrapsIntoProse(line, s[offset:]) {
			h.trust = min(h.trust, likely)
		}
		if h.role == bare && level == 0 {
			if bareOnes++; bareOnes > maxChapters {
				continue
			}
		}
		if len(found) == maxCandidates {
			return nil, errTooManyChapters()
		}
		h.start, h.end = start, offset
		if h.runIn {
			h.end = start + max(0, strings.LastIndex(raw, h.name))
		} else {
			h.start, h.end = withRules(s, start, offset)
		}
		if n := len(found); n > 0 {
			h.start = max(h.start, found[n-1].end)
		}
		found = append(found, h)
	}
	return withoutIdleCounts(found), nil
}

// listWatch is shown each line that is not blank, and knows the items of lists.
type listWatch struct{ afterBullet, announced bool }

// holds goes by bullets on neighbouring lines, or by a sentence that ends in a colon. A chapter ends such a list.
func (w *listWatch) holds(line, after string, isChapter bool) bool {
	bulleted := hasBullet(line)
	listed := bulleted && w.afterBullet
	if bulleted && !listed {
		next, _ := nextLine(after)
		listed = hasBullet(next)
	}
	if w.afterBullet = bulleted; strings.HasSuffix(line, ":") || strings.HasSuffix(line, "：") {
		const shortestSentence = 18 // bytes; anything shorter is a label
		first, rest := nextLine(after)
		second, _ := nextLine(rest)
		w.announced = len(line) > shortestSentence && !isProse(first) && !isProse(second)
		return listed
	}
	w.announced = w.announced && !isChapter && !isProse(line)
	return listed || w.announced
}

func nextLine(s string) (line, rest string) {
	line, rest, _ = strings.Cut(trimSpaces(s), "\n")
	return line, rest
}

func hasBullet(line string) bool {
	first, size := utf8.DecodeRuneInString(line)
	return (first == '・' || strings.ContainsRune("•-*+", first) && strings.HasPrefix(line[size:], " ")) &&
		!isOrnament(text.LastRune(line))
}

func errTooManyChapters() error {
	return fault.TooLarge.New("many_chapters",
		"the manuscript is too large: it has more than {most} chapters, so send it in parts", maxChapters)
}

// readLine parses a line in the light of its style and of the line before.
func readLine(line, before string, level int) (heading, bool) {
	if level == 0 {
		h, ok := parseHeading(line)
		if ok && len(before) >= wrappedLine && breaksOff(before) {
			// Hard wrapping put these words at the start of a line.
			if h.trust == sure && h.numbered && !unicode.IsLower(text.FirstRune(line)) {
				h.trust = likely
			} else {
				h.trust, ok = faint, h.role == chapter
			}
		}
		return h, ok
	}
	if h, ok := parseExact(line); ok {
		h.level = level
		return h, true
	}
	if len(line) > longestHeading {
		return heading{}, false
	}
	h, ok := parseHeading(line)
	switch {
	case !ok, h.runIn && h.role != chapter, h.trust == faint && h.role != bare && h.role != chapter:
		h = heading{title: strings.TrimFunc(line, isOrnament)}
	case h.runIn:
		h.runIn, h.title = false, undecorate(line)
	}
	h.level, h.trust, h.prefix = level, sure, ""
	return h, true
}

// wrappedLine is the length in bytes from which a line may have been wrapped.
const wrappedLine = 50

// wrapsIntoProse reports whether a line is the first of a hard-wrapped paragraph.
func wrapsIntoProse(line, after string) bool {
	next := text.FirstRune(after)
	return len(line) >= wrappedLine && unicode.IsLetter(next) && (breaksOff(line) || unicode.IsLower(next)) && isProse(line)
}

func markdownLevel(line, before, after string, markdown bool) int {
	if line[0] == '#' {
		name := strings.TrimLeft(line, "#")
		if level := len(line) - len(name); level <= deepestHeading && unicode.IsSpace(text.FirstRune(name)) &&
			strings.TrimFunc(name, isOrnament) != "" {
			return level
		}
		return 0
	}
	underlined := strings.HasPrefix(after, "===") || markdown && strings.HasPrefix(after, "---")
	if !underlined || before != "" || isRule(line) || isProse(line) {
		return 0
	}
	switch under, _, _ := strings.Cut(after, "\n"); {
	case strings.Trim(under, "=") == "":
		return 1
	case strings.Trim(under, "-") == "":
		return 2
	}
	return 0
}

// withRules widens a heading's line to the rule under it, and then to one over it.
func withRules(s string, start, end int) (int, int) {
	_, underEnd := lineAround(s, end)
	if !isRule(s[end:underEnd]) {
		return start, end
	}
	if start > 0 {
		if overStart, _ := lineAround(s, start-1); isRule(s[overStart:start]) {
			start = overStart
		}
	}
	return start, min(len(s), underEnd+1)
}

// under returns the text between heading i and the next.
func under(s string, headings []heading, i int) string {
	if i+1 < len(headings) {
		return s[headings[i].end:headings[i+1].start]
	}
	return s[headings[i].end:]
}
