package manuscript

import (
	"strings"

	"mnemograph/core/internal/text"
)

// cleanPixiv reads the tags of pixiv's novels, and marks the chapters that they name.
func cleanPixiv(s string, r *report) string {
	cleaned := rewriteBetween(s, "[[", "]]", func(inner string) (string, bool) {
		if !isOneLine(inner) || !isPixivTag(inner) {
			return "", false
		}
		tag, rest, _ := strings.Cut(inner, ":")
		words, reading, _ := strings.Cut(strings.Replace(rest, "＞", ">", 1), ">")
		if tag == "rb" {
			r.setAside(asideRuby, reading)
		}
		return strings.TrimSpace(words), true
	})
	return rewriteBetween(cleaned, "[", "]", func(inner string) (string, bool) {
		if !isOneLine(inner) {
			return "", false
		}
		switch tag, words, hasWords := strings.Cut(inner, ":"); tag {
		case "chapter":
			return "\n" + marked(headingMark, episodeLevel, strings.TrimSpace(unmark(words))) + "\n", hasWords
		case "newpage":
			return "\n", true
		case "pixivimage", "uploadedimage", "jump":
			return "", hasWords
		case "b", "i":
			return unmark(words), hasWords
		}
		return "", false
	})
}

func isPixivTag(inner string) bool {
	tag, _, _ := strings.Cut(inner, ":")
	return tag == "rb" || tag == "jumpuri" || tag == "emphasismark"
}

// cleanScrivener removes what Scrivener keeps inside its rich text: the tags of
// styles and pictures, inline annotations and footnotes.
func cleanScrivener(s string, r *report) string {
	if !strings.Contains(s, "$Scr") && !strings.Contains(s, "$SCR") && !strings.Contains(s, `\Scrv_`) {
		return s
	}
	for _, kind := range []string{"annot", "fn"} {
		s = rewriteBetween(s, `{\Scrv_`+kind, `\end_Scrv_`+kind+`}`, func(inner string) (string, bool) {
			r.setAside(asideMargin, strings.TrimLeft(inner[max(0, strings.Index(inner, `\text=`)):], `\tex=`))
			return "", true
		})
	}
	return rewriteLines(s, func(line string) string {
		level, line := cutMark(line)
		if _, after, found := strings.Cut(line, "<$Scr_H::"); found {
			level, _, _ = cutNumber(after, text.Digits)
			level = min(level, deepestHeading)
		}
		for _, tag := range [][2]string{{"<$Scr", ">"}, {"<!$Scr", ">"}, {"{$SCR", "}"}, {`{\Scrv_ps=`, ""},
			{`\end_Scrv_ps}`, ""}} {
			line = rewriteBetween(line, tag[0], tag[1], func(string) (string, bool) { return "", true })
		}
		if line = strings.TrimRight(line, " \t"); level > 0 && !isBlank(line) {
			return marked(headingMark, level, trimSpaces(line))
		}
		return line
	})
}
