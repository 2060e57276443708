package scene

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// Spoken reports whether the byte at offset stands between quotation marks.
func (sc *Scene) Spoken(offset int) bool {
	i := sort.Search(len(sc.Speech), func(i int) bool { return sc.Speech[i].End > offset })
	return i < len(sc.Speech) && sc.Speech[i].Start <= offset
}

// QuotesSpeech reports whether any of a span stands between quotation marks.
func (sc *Scene) QuotesSpeech(span text.Span) bool {
	i := sort.Search(len(sc.Speech), func(i int) bool { return sc.Speech[i].End > span.Start })
	return i < len(sc.Speech) && sc.Speech[i].Start < span.End
}

// appendSpeech appends the outermost quotations of a paragraph, marks included.
// One left open ends with the paragraph, as a speech of several paragraphs does.
func appendSpeech(speech []text.Span, body string, paragraph text.Span) []text.Span {
	s := paragraph.In(body)
	var start int
	var closer rune
	for i, r := range s {
		switch {
		case r > '\'' && r < '«', r > '』': // letters, nearly always
		case closer == 0:
			start, closer = i, closerOf(r, s[:i])
		case r == '“' && closer == '”' && strings.HasSuffix(s[:i], "："):
			// Someone new is said to speak, so the last quotation lost its closing mark at the end of a sentence.
			if stop := strings.LastIndexAny(s[start:i], "。！？．"); stop > 0 {
				speech = append(speech, text.Span{
					Start: paragraph.Start + start, End: paragraph.Start + start + stop + len("。"),
				})
			}
			start = i
		case closes(r, closer, s[:i]):
			speech = append(speech, text.Span{Start: paragraph.Start + start, End: paragraph.Start + i + utf8.RuneLen(r)})
			closer = 0
		}
	}
	if closer != 0 {
		speech = append(speech, text.Span{Start: paragraph.Start + start, End: paragraph.End})
	}
	return speech
}

// closerOf returns the mark that ends a quotation begun by r, or 0 if r begins none.
func closerOf(r rune, before string) rune {
	switch r {
	case '"', '“':
		return '”'
	case '「':
		return '」'
	case '『':
		return '』'
	case '«':
		return '»'
	case '‘':
		return '’'
	case '\'':
		if last, _ := utf8.DecodeLastRuneInString(before); before == "" || unicode.IsSpace(last) {
			return '’'
		}
	}
	return 0
}

func closes(r, closer rune, before string) bool {
	switch closer {
	case '”':
		return r == '”' || r == '"'
	case '’':
		last, _ := utf8.DecodeLastRuneInString(before)
		isApostrophe := text.IsWordRune(last) || unicode.IsSpace(last)
		return (r == '’' || r == '\'') && !isApostrophe
	}
	return r == closer
}

// addScriptLines adds the speech of a script, where a paragraph is a name, a colon and what she says.
// A list of characters looks the same, but in a script someone speaks again after another has.
func (sc *Scene) addScriptLines() {
	var lines []text.Span
	var speakers []*Name
	isScript := false
	for i, s := range sc.Sentences {
		if !sc.OpensParagraph(i) {
			if last := len(lines) - 1; last >= 0 && lines[last].End == sc.Sentences[i-1].End {
				lines[last].End = s.End
			}
			continue
		}
		if len(s.Mentions) == 0 || s.Mentions[0].Start != s.Start || !s.Mentions[0].IsPerson() {
			continue
		}
		name := s.Mentions[0]
		if words := afterCue(sc.Text[name.End:s.End]); words != "" && !sc.Spoken(s.End-len(words)) {
			last := len(speakers) - 1
			isScript = isScript || last > 0 && speakers[last-1] == name.Name && speakers[last] != name.Name
			lines, speakers = append(lines, text.Span{Start: s.End - len(words), End: s.End}), append(speakers, name.Name)
		}
	}
	if !isScript {
		return
	}
	sc.scripted = lines
	sc.Speech = append(slices.DeleteFunc(sc.Speech, sc.isScripted), lines...)
	list.Sort(sc.Speech, func(a, b text.Span) int { return a.Start - b.Start })
}

// isScripted reports whether a span starts inside a line of a script.
func (sc *Scene) isScripted(span text.Span) bool {
	i := sort.Search(len(sc.scripted), func(i int) bool { return sc.scripted[i].End > span.Start })
	return i < len(sc.scripted) && sc.scripted[i].Holds(span.Start)
}

// afterCue returns what follows the colon that s starts with, after any direction in brackets.
func afterCue(s string) string {
	if s = strings.TrimLeft(s, " "); strings.HasPrefix(s, "(") || strings.HasPrefix(s, "（") {
		s = strings.TrimLeft(s[max(0, strings.IndexAny(s, ")）")):], ")） ")
	}
	for _, colon := range [...]string{":", "："} {
		if words, found := strings.CutPrefix(s, colon); found {
			return strings.TrimLeftFunc(words, unicode.IsSpace)
		}
	}
	return ""
}
