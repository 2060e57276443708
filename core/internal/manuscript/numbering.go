package manuscript

import (
	"slices"
	"strings"
)

// number gives each section its place in reading order.
func number(sections []section, r *report) []Chapter {
	sections = gatherOpening(sections)
	chapters := make([]Chapter, len(sections))
	previous, stated := -1, -1 // the last number given out, and the last that a heading stated
	volume := ""               // of that heading
	for i, s := range sections {
		n := previous + 1
		switch {
		case !s.numbered:
		case !s.exact && isStray(sections, i, stated):
			if stated < 1 {
				n = max(n, 1, nextStated(sections, i)-1)
			}
			r.add(renumbered, quote(s.label()))
			stated = max(stated+1, 1)
		default:
			n = max(n, s.number)
			reportStep(r, s, n, previous, stated, s.volume != volume)
			stated, volume = s.number, s.volume
		}
		title := strings.ReplaceAll(s.title, "\t", " ")
		chapters[i] = Chapter{Own: s.own(), Volume: s.volume, Title: title, Text: s.body, File: s.file}
		if s.exact || s.opening {
			chapters[i].Own = ownIn(title)
		}
		if sections[0].numbered {
			chapters[i].Number, chapters[i].Numbered = n, true
		}
		previous = n
	}
	return chapters
}

// ownIn returns the number in a title, for a chapter whose place was given by other means.
func ownIn(title string) string {
	if h, ok := parseHeading(title); ok && h.role != volume &&
		(h.role != bare || !strings.HasSuffix(h.form, " ") && (!h.isCounted() || h.dotted != "")) {
		return h.own()
	}
	return ""
}

// reportStep warns where the numbering breaks, but not for every chapter that
// is shifted from then on.
func reportStep(r *report, s section, n, previous, stated int, newVolume bool) {
	switch missing := s.number - stated - 1; {
	case stated < 0, stated == 0 && n == s.number, s.dotted != "":
	case missing == 1 && n == s.number && n == previous+1:
		// A chapter without a number took the place.
	case missing == 1:
		r.add(gap, missingOne.In(r.language, stated+1, quote(s.label())))
	case missing > 1:
		r.add(gap, missingRun.In(r.language, stated+1, s.number-1, quote(s.label())))
	case missing < 0 && s.number <= 1 && newVolume:
	case missing < -1 && s.number <= 1:
		r.add(restarted, quote(s.label()))
	case missing < 0:
		r.add(renumbered, quote(s.label()))
	}
}

func (s section) label() string {
	if s.title == "" {
		return s.file
	}
	return s.title
}

// strayReach is how many headings in a row may be wrong before the count resumes.
const strayReach = 4

// isStray reports whether section i jumps ahead of a count that then carries on
// without it, as 40 does in 3, 40, 5.
func isStray(sections []section, i, stated int) bool {
	n := sections[i].number
	if n <= max(stated, 0)+1 {
		return false
	}
	if stated < 1 {
		next := nextStated(sections, i)
		return next > 1 && next < n
	}
	for k, later := range sections[i+1 : min(len(sections), i+1+strayReach)] {
		if later.numbered && later.number <= stated {
			return false
		}
		if later.numbered && later.number < n && later.number <= stated+k+2 {
			return true
		}
	}
	return false
}

func nextStated(sections []section, i int) int {
	if i+1 < len(sections) && sections[i+1].numbered {
		return sections[i+1].number
	}
	return 0
}

// gatherOpening makes one chapter 0 of all that comes before the first numbered chapter.
func gatherOpening(sections []section) []section {
	first := slices.IndexFunc(sections, func(s section) bool { return s.numbered && s.number > 0 })
	if first < 0 {
		// With no numbers to go by, a prologue still says where the story starts.
		for i, s := range sections {
			if s.role == prologue || s.role == preface || s.numbered {
				first = i + 1
			} else if i > 0 || s.title != "" {
				break
			}
		}
	}
	if first <= 0 {
		return sections
	}
	opening := sections[0]
	if first == 1 && len(sections) > 1 && sections[1].number == 2 && opening.role == plain {
		opening.number, opening.numbered = 1, true // chapter 1 lacks its heading
		return append([]section{opening}, sections[1:]...)
	}
	parts := []string{opening.body}
	for _, s := range sections[1:first] {
		if opening.title == "" {
			opening.title, s.title = s.title, ""
		}
		parts = append(parts, s.title, s.body)
	}
	opening.body, opening.number, opening.numbered, opening.opening = joinBodies(parts...), 0, true, true
	return append([]section{opening}, sections[first:]...)
}
