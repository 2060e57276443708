package manuscript

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// sceneLevel ranks a script's scenes below its acts, so that they are its chapters only if it has no acts.
const sceneLevel = deepestHeading

// isFountain knows a screenplay by its name, or by scene headings with cues among them.
func isFountain(name, s string) bool {
	if extension(name) == ".fountain" || extension(name) == ".spmd" {
		return true
	}
	if !strings.Contains(s, "INT") && !strings.Contains(s, "EXT") {
		return false
	}
	const bytesPerCue = 1000 // a novel that quotes a script has far fewer
	scenes, cues := 0, 0
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		if line = strings.TrimSpace(line); isUpper(line) && isSceneHeading(line) && line[0] != '.' {
			scenes++
		} else if scenes > 0 && cueAt(lines, i) != "" {
			cues++
		}
	}
	return cues > 1 && len(s) < cues*bytesPerCue
}

// readFountain returns a screenplay without its markup, and the characters who have cues.
func readFountain(s string, r *report) (script string, cast []string) {
	s = cutScriptTitle(s, r)
	for _, marks := range [][2]string{{"/*", "*/"}, {"[[", "]]"}} {
		// A note between a cue and its speech must not leave a blank line.
		s = rewriteBetween(s, marks[0], marks[1], func(inner string) (string, bool) {
			isNote := marks[0] == "/*" || !strings.Contains(inner, "\n\n\n")
			if isNote {
				r.setAside(asideMargin, inner)
			}
			return "\x00", isNote
		})
	}
	lines := slices.DeleteFunc(strings.Split(s, "\n"), func(line string) bool {
		return line != "" && strings.Trim(line, "\x00 \t") == ""
	})
	lines = strings.Split(tidy(strings.Join(lines, "\n")), "\n")
	out, known := make([]string, len(lines)), map[string]bool{}
	for i, line := range lines {
		cue := cueAt(lines, i)
		if cue == "" {
			out[i] = scriptLine(strings.TrimSpace(line), i == 0 || lines[i-1] == "", r)
			continue
		}
		out[i] = cue
		for _, name := range namesInCue(cue) {
			if !known[name] {
				known[name], cast = true, append(cast, name)
			}
		}
	}
	return strings.Join(out, "\n"), cast
}

// cutScriptTitle removes the "Key: value" lines that open a script.
func cutScriptTitle(s string, r *report) string {
	s = strings.TrimLeft(s, "\n")
	key, _, _ := strings.Cut(s[:min(len(s), longestName)], ":")
	if !lang.ScriptTitleKeys.Has(text.Fold(key)) {
		return s
	}
	titlePage, script, _ := strings.Cut(s, "\n\n")
	r.setAside(asideTitlePage, titlePage)
	return script
}

// scriptLine reads any line but a cue.
func scriptLine(line string, afterBlank bool, r *report) string {
	rest := strings.TrimLeft(line, "#")
	switch level := len(line) - len(rest); {
	case level > 0 && !isBlank(rest):
		return marked(headingMark, min(level, sceneLevel-1), trimSpaces(rest))
	case strings.HasPrefix(line, "==="):
		return ""
	case strings.HasPrefix(line, "="):
		r.setAside(asideMargin, line[1:]) // a synopsis
		return ""
	case afterBlank && isSceneHeading(line):
		if at := strings.Index(line, " #"); at > 0 && strings.HasSuffix(line, "#") {
			line = line[:at] // the scene's number
		}
		return marked(headingMark, sceneLevel, strings.TrimPrefix(line, "."))
	case strings.HasPrefix(line, ">"):
		return strings.TrimSpace(strings.TrimSuffix(line[1:], "<"))
	}
	return strings.TrimLeft(line, "!~")
}

func isSceneHeading(line string) bool {
	if forced, ok := strings.CutPrefix(line, "."); ok {
		return unicode.IsLetter(text.FirstRune(forced)) || unicode.IsDigit(text.FirstRune(forced))
	}
	end := strings.IndexAny(line, ". ")
	return end > 0 && lang.ScriptSettings.Has(strings.ToLower(line[:end]))
}

// cueAt returns line i without its markup if it is a cue: capitals after a blank line, with speech straight under them.
func cueAt(lines []string, i int) string {
	if i > 0 && lines[i-1] != "" || i+1 == len(lines) || lines[i+1] == "" {
		return ""
	}
	cue, forced := strings.CutPrefix(strings.TrimSpace(strings.TrimSuffix(lines[i], "^")), "@")
	name, _, _ := strings.Cut(cue, "(")
	switch name = strings.TrimSpace(name); {
	case forced:
		return cue
	case !isUpper(name), !unicode.IsUpper(text.FirstRune(name)), len(name) > longestName, isSceneHeading(name),
		strings.ContainsAny(name, ":!?,"), strings.ContainsFunc(name, text.IsCJK):
		return ""
	}
	if h, ok := parseHeading(name); ok && h.trust == sure { // ACT ONE
		return ""
	}
	return cue
}

// namesInCue spells "MARA & DR. O'NEIL (V.O.)" as "Mara" and "Dr. O'Neil".
func namesInCue(cue string) (names []string) {
	if at := strings.IndexAny(cue, "(（"); at >= 0 {
		cue = cue[:at]
	}
	for name := range strings.FieldsFuncSeq(strings.ReplaceAll(cue, " AND ", "&"), func(r rune) bool {
		return r == '&' || r == '/'
	}) {
		name = strings.TrimSpace(name)
		for _, voice := range []string{"'S VOICE", "’S VOICE"} {
			name = strings.TrimSuffix(name, voice)
		}
		if name != "" && len(name) <= 2*longestName && !lang.ScriptCrowds.Has(text.Fold(name)) {
			names = append(names, asName(name))
		}
	}
	return names
}

func asName(capitals string) string {
	if !isUpper(capitals) {
		return capitals
	}
	var name []rune
	for _, r := range capitals {
		if n := len(name); n > 0 && unicode.IsLetter(name[n-1]) && !strings.HasSuffix(string(name), "Mc") {
			r = unicode.ToLower(r)
		}
		name = append(name, r)
	}
	return strings.NewReplacer("'S ", "'s ", "’S ", "’s ").Replace(string(name))
}
