package manuscript

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/text"
)

// Markdown stays as it was typed, less what no reader of it sees. So it is not
// rendered: the parser only says where the links, tags and escapes are.

func isMarkdownName(name string) bool {
	return slices.Contains([]string{".md", ".markdown", ".mmd"}, extension(name))
}

// isMarkdown also knows it when pasted or saved as .txt. What Write has numbered was cleaned before.
func isMarkdown(name, s string) bool {
	if first, _, _ := strings.Cut(s, "\n"); isMarkdownName(name) || strings.Contains(first, exactOpener) {
		return isMarkdownName(name)
	}
	return strings.Contains(s, "](data:") || strings.Contains(s, "<!--") ||
		hasLine(s, "# ", func(line string) bool { return markdownLevel(line, "", "", false) > 0 }) ||
		hasLine(s, "%%", func(line string) bool { return strings.Count(line, "%%") == 2 && !strings.Contains(line, "%%%") })
}

func cleanMarkdown(s string, keepWikiLinks bool, r *report) string {
	cleaned := cutFootnotes(cutComments(s, r), r)
	cleaned = rewriteBetween(cleaned, "![[", "]]", func(inner string) (string, bool) { return "", isOneLine(inner) })
	cleaned = rewriteBetween(cleaned, "[[", "]]", func(inner string) (string, bool) {
		return wikiLinkText(inner), !keepWikiLinks && isOneLine(inner) && !isPixivTag(inner)
	})
	if cleaned = rewriteLines(cleaned, cutAttributes); strings.ContainsAny(cleaned, `\]<&`) {
		cleaned = applyEdits(cleaned, parseMarkdown(cleaned).edits)
	}
	if cleaned == s {
		return s
	}
	return closeGaps(cleaned)
}

// wikiLinkText returns what Obsidian shows for the inside of [[folder/note#heading|shown]].
func wikiLinkText(inner string) string {
	if _, shown, ok := strings.Cut(inner, "|"); ok {
		return shown
	}
	note, heading, _ := strings.Cut(inner, "#")
	return cmp.Or(note[strings.LastIndexByte(note, '/')+1:], heading)
}

// cutComments removes HTML's and Obsidian's comments, and CriticMarkup's notes and deletions, outside code.
func cutComments(s string, r *report) string {
	for _, c := range []struct {
		opener, closer string
		why            topic
	}{
		{"<!--", "-->", asideMargin}, {"%%", "%%", asideMargin}, {"{>>", "<<}", asideMargin}, {"{--", "--}", asideDeleted},
		{"<style", "</style>", ""}, {"<script", "</script>", ""},
	} {
		if !strings.Contains(s, c.opener) {
			continue
		}
		masked := maskLiterals(s)
		var edits []edit
		for from := 0; ; {
			before, after, _ := strings.Cut(masked[from:], c.opener)
			inner, _, closed := strings.Cut(after, c.closer)
			if !closed {
				break
			}
			start := from + len(before)
			from = start + len(c.opener) + len(inner) + len(c.closer)
			if edits = append(edits, edit{start: start, end: from}); c.why != "" {
				r.setAside(c.why, s[start+len(c.opener):from-len(c.closer)])
			}
		}
		s = applyEdits(s, edits)
	}
	return s
}

// maskLiterals blanks out the code in s, and rules drawn with %, keeping every offset.
func maskLiterals(s string) string {
	masked := []byte(rewriteLines(s, func(line string) string {
		if strings.Contains(line, "%%%") && strings.Trim(line, "% ") == "" {
			return strings.Repeat(" ", len(line))
		}
		return line
	}))
	if strings.Contains(s, "`") || strings.Contains(s, "~~~") {
		for _, code := range parseMarkdown(s).code {
			clear(masked[code.Start:code.End])
		}
	}
	return text.Shared(masked)
}

// cutFootnotes removes [^1], the notes that such marks point at, and ^[notes in place].
func cutFootnotes(s string, r *report) string {
	if !strings.Contains(s, "[^") && !strings.Contains(s, "^[") {
		return s
	}
	inNote, afterBlank := false, false
	s = rewriteLines(s, func(line string) string {
		label, note, defines := strings.Cut(line, "]:")
		if defines = defines && strings.HasPrefix(label, "[^"); defines {
			r.setAside(asideMargin, note)
		}
		indented := strings.HasPrefix(line, "    ") || strings.HasPrefix(line, "\t")
		runsOn := !afterBlank && unicode.IsLower(text.FirstRune(trimSpaces(line)))
		if inNote, afterBlank = defines || inNote && (line == "" || indented || runsOn), line == ""; inNote {
			return ""
		}
		return line
	})
	s = rewriteBetween(s, "[^", "]", func(label string) (string, bool) {
		return "", isOneLine(label) && !strings.ContainsAny(label, " ^")
	})
	return rewriteBetween(s, "^[", "]", func(note string) (string, bool) {
		if isOneLine(note) {
			r.setAside(asideMargin, note)
		}
		return "", isOneLine(note)
	})
}

// cutAttributes removes a heading's {#id .class}, Pandoc's ::: fences and Obsidian's ^block-id.
func cutAttributes(line string) string {
	if strings.HasPrefix(line, ":::") && (strings.Trim(line, ":") == "" || strings.HasSuffix(line, "}")) {
		return ""
	}
	if _, exact := parseExact(line); exact {
		return line
	}
	line = rewriteBetween(line, "[]{#", "}", func(string) (string, bool) { return "", true })
	if at := strings.LastIndexByte(line, '{'); at >= 0 && strings.HasSuffix(line, "}") {
		if inner := strings.TrimLeft(line[at+1:], ": "); inner == "-}" || inner[0] == '#' ||
			inner[0] == '.' && unicode.IsLetter(text.FirstRune(inner[1:])) {
			return strings.TrimRight(line[:at], ` \`)
		}
	}
	const shortestID = 4
	if at := strings.LastIndex(line, " ^"); at >= 0 && len(line)-at >= len(" ^")+shortestID &&
		strings.Trim(line[at+len(" ^"):], "abcdefghijklmnopqrstuvwxyz0123456789-") == "" {
		return line[:at]
	}
	return line
}
