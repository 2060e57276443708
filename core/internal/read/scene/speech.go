package scene

import (
	"sort"
	"unicode"
	"unicode/utf8"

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
