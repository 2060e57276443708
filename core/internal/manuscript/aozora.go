package manuscript

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// The notation of Aozora Bunko, which Japanese web-novel sites share in part.
const (
	noteOpen, noteClose = "［＃", "］"
	rubyOpen, rubyClose = "《", "》"
	missingGlyph        = "※"
	legendTitle         = "テキスト中に現れる記号について"
	colophonOpener      = "\n底本："
	longestNotation     = 600 // bytes; bounds the search for a closing bracket
)

// cleanAozora removes ruby, notes, the legend and the colophon, and marks the
// headings that the notes name.
func cleanAozora(s string, r *report) string {
	size := len(s)
	s = cutColophon(cutLegend(s, r), r)
	fromLibrary := len(s) < size
	if !strings.Contains(s, noteOpen) && !strings.Contains(s, rubyOpen) && !strings.Contains(s, "<ruby>") {
		return s
	}
	blockLevel := 0 // set inside ［＃ここから中見出し］
	return rewriteLines(s, func(line string) string {
		line, level, opensBlock := removeNotes(line, r)
		line = removeRubyTags(removeRuby(line, fromLibrary, r), r)
		switch {
		case isBlank(line):
			if opensBlock {
				blockLevel = level
			}
			return ""
		case level == 0:
			level = blockLevel
		}
		blockLevel = 0
		if existing, _ := cutMark(line); level > 0 && existing == 0 {
			return marked(headingMark, level, strings.TrimSpace(line))
		}
		return line
	})
}

// cutLegend removes the title lines and the ruled box that explains the notation.
func cutLegend(s string, r *report) string {
	const within, rule = 4 << 10, "\n-----"
	head := s[:min(len(s), within)]
	title := strings.Index(head, legendTitle)
	if title < 0 {
		return s
	}
	closing := strings.Index(head[title:], rule)
	if closing < 0 {
		return s
	}
	_, end := lineAround(s, title+closing+1)
	r.setAside(asideAozora, s[:end])
	return s[end:]
}

func cutColophon(s string, r *report) string {
	const within = 16 << 10
	from := max(0, len(s)-within)
	at := strings.Index(s[from:], colophonOpener)
	if at < 0 {
		return s
	}
	r.setAside(asideAozora, s[from+at:])
	return s[:from+at]
}

// removeNotes also returns the level of the heading that a note declares.
func removeNotes(line string, r *report) (cleaned string, level int, opensBlock bool) {
	if !strings.Contains(line, noteOpen) {
		return line, 0, false
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(line, noteOpen)
		if !found {
			return out.String() + line, level, opensBlock
		}
		note, rest, closed := cutNote(after)
		if !closed {
			out.WriteString(line[:len(before)+len(noteOpen)])
			line = after
			continue
		}
		r.setAside(asideNote, line[len(before):len(line)-len(rest)])
		if glyph, ok := glyphOf(note); ok && strings.HasSuffix(before, missingGlyph) {
			before = strings.TrimSuffix(before, missingGlyph) + string(glyph)
		}
		for i, name := range []string{"大見出し", "中見出し", "小見出し"} {
			if strings.HasSuffix(note, name) && !strings.Contains(note, "同行") && !strings.Contains(note, "窓") {
				level, opensBlock = i+1, strings.HasPrefix(note, "ここから")
			}
		}
		out.WriteString(before)
		line = rest
	}
}

// cutNote finds the end of a note, which may quote another.
func cutNote(s string) (note, rest string, ok bool) {
	depth := 1
	for i, r := range s[:min(len(s), longestNotation)] {
		if r == '［' {
			depth++
		} else if r == '］' {
			if depth--; depth == 0 {
				return s[:i], s[i+len(noteClose):], true
			}
		}
	}
	return "", s, false
}

// glyphOf reads the code point in a note such as 「口＋世」、U+546D、12-3.
func glyphOf(note string) (rune, bool) {
	_, code, _ := strings.Cut(note, "U+")
	code, _, _ = strings.Cut(code, "、")
	n, err := strconv.ParseInt(code, 16, 32)
	return rune(n), err == nil && n > 0xA0 && utf8.ValidRune(rune(n))
}

// removeRuby drops 《readings》. The same brackets hold book titles in Chinese
// and the names of spells in Japanese, so outside the library's own files a
// reading must follow a ｜ or be kana after a kanji.
func removeRuby(line string, always bool, r *report) string {
	if !strings.Contains(line, rubyOpen) {
		return line
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(line, rubyOpen)
		if !found {
			return out.String() + line
		}
		reading, _, closed := strings.Cut(after[:min(len(after), longestNotation)], rubyClose)
		rest := strings.TrimPrefix(after[len(reading):], rubyClose)
		head, base, barred := cutRubyBar(before)
		switch {
		case closed && strings.HasPrefix(reading, rubyOpen) && strings.HasPrefix(rest, rubyClose):
			out.WriteString(before + reading[len(rubyOpen):]) // 《《emphasis》》
			line = rest[len(rubyClose):]
		case closed && (always || isReading(reading) && (barred || text.IsHan(text.LastRune(before))) ||
			barred && strings.ContainsFunc(head+rest[:min(len(rest), longestNotation)], text.IsHiragana)):
			r.setAside(asideRuby, reading)
			out.WriteString(head)
			out.WriteString(base)
			line = rest
		default:
			out.WriteString(line[:len(before)+len(rubyOpen)])
			line = after
		}
	}
}

// cutRubyBar splits s around the bar that shows where a reading's base starts.
func cutRubyBar(s string) (head, base string, found bool) {
	const longestBase = 90
	from := max(0, len(s)-longestBase)
	at := strings.LastIndexAny(s[from:], "｜|")
	if at < 0 {
		return s, "", false
	}
	_, size := utf8.DecodeRuneInString(s[from+at:])
	if base = s[from+at+size:]; base == "" {
		return s, "", false
	}
	return s[:from+at], base, true
}

func isReading(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool {
		return !text.IsHiragana(r) && !text.IsKatakana(r) && !strings.ContainsRune("・ 　／″＼ヽヾ", r)
	})
}

// removeRubyTags handles the HTML ruby that Markdown files use.
func removeRubyTags(line string, r *report) string {
	return rewriteBetween(line, "<ruby>", "</ruby>", func(inner string) (string, bool) {
		base, err := readHTML("<ruby>"+inner, r)
		return strings.Join(strings.Fields(unmark(base)), " "), err == nil
	})
}
