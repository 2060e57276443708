package manuscript

import (
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// unwrap removes what libraries, sites and editors put around and into a story.
func unwrap(s string, r *report) string {
	s = cutGutenberg(s, r)
	s = cleanBackup(s, r)
	s = cleanAozora(s, r)
	s = cleanPixiv(s, r)
	s = cleanScrivener(s, r)
	return cutAdverts(s, r)
}

// cutFrontMatter removes the YAML block that note apps put at the top. A story
// may open with a rule too, so every line must have the shape of YAML.
func cutFrontMatter(s string, markdown bool, r *report) string {
	rest, opened := strings.CutPrefix(s, "---\n")
	if !opened {
		return s
	}
	block, body, closed := strings.Cut(rest, "\n---\n")
	if !closed {
		return s
	}
	for line := range strings.Lines(block) {
		key, _, isPair := strings.Cut(line, ":")
		isKey := isPair && (markdown && !isProse(key) || strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789_-") == "")
		if !isKey && (len(line) == len(block) || !strings.ContainsRune(" -#\n", rune(line[0]))) {
			return s
		}
	}
	if !strings.Contains(block, ":") {
		return s
	}
	r.setAside(asideMetadata, block)
	return body
}

// cutGutenberg keeps what lies between Project Gutenberg's start and end lines.
func cutGutenberg(s string, r *report) string {
	const longestMarker = 300
	if !strings.Contains(s, "utenberg") && !strings.Contains(s, "UTENBERG") {
		return s
	}
	start, end, offset := 0, len(s), 0
	for line := range strings.Lines(s) {
		offset += len(line)
		_, content := cutMark(line)
		content = strings.TrimLeft(content, "* ")
		if len(line) > longestMarker || line[0] == labelMark || content == "" ||
			!strings.ContainsRune("SsEe", rune(content[0])) {
			continue
		}
		starts, ends := gutenbergMarker(text.Fold(content))
		if starts && start == 0 {
			start = offset
			// A long title wraps the marker onto a second line.
			next, _, _ := strings.Cut(s[offset:], "\n")
			if !strings.HasSuffix(line, "*\n") && strings.HasSuffix(next, "***") {
				start += len(next)
			}
		} else if ends && offset-len(line) >= start {
			end = offset - len(line)
			break
		}
	}
	r.setAside(asideGutenberg, s[:start])
	r.setAside(asideGutenberg, s[end:])
	return s[start:end]
}

func gutenbergMarker(line string) (starts, ends bool) {
	if strings.HasPrefix(line, "end") && strings.Contains(line, "small print!") {
		return true, false // the oldest files put their licence first
	}
	for _, article := range []string{"", "the ", "this "} {
		starts = starts || strings.HasPrefix(line, "start of "+article+"project gutenberg")
		ends = ends || strings.HasPrefix(line, "end of "+article+"project gutenberg")
	}
	return starts, ends
}

// cutAdverts removes short lines that give a web address in a download site's
// words. A character who reads out an address does so in quotation marks.
func cutAdverts(s string, r *report) string {
	const longestAdvert = 300
	if !hasAddress(s) {
		return s
	}
	return rewriteLines(s, func(line string) string {
		if len(line) > longestAdvert || !hasAddress(line) || hasDialogue(line) || strings.Contains(line, "第") ||
			!lang.HeadingAdvertSigns.OccursIn(text.Fold(line)) || text.ScriptOf(line) == text.InKana ||
			!strings.ContainsFunc(line, text.IsHan) {
			return line
		}
		r.setAside(asideAdvert, line)
		return ""
	})
}

func hasAddress(s string) bool {
	return strings.Contains(s, "www.") || strings.Contains(s, "WWW.") || strings.Contains(s, "://")
}
