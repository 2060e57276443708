package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
)

// longestSentence, in bytes, keeps quotes short and every rule linear on text
// with no punctuation.
const longestSentence = 1200

// Sentences splits s into sentences, none of which crosses a paragraph.
func Sentences(s string) []Span {
	var sentences []Span
	for _, paragraph := range Paragraphs(s) {
		sentences = AppendSentences(sentences, s, paragraph)
	}
	return sentences
}

// AppendSentences appends the sentences of one paragraph of s. A closing
// quotation mark stays with its sentence, and so does a speech tag that
// follows in lower case or with と.
func AppendSentences(sentences []Span, s string, paragraph Span) []Span {
	s = s[:paragraph.End]
	for start := paragraph.Start; start < len(s); {
		end := sentenceEnd(s, start)
		if sentence := (Span{start, end}).trimmed(s); sentence.Start < sentence.End {
			sentences = append(sentences, sentence)
		}
		start = end
	}
	return sentences
}

func sentenceEnd(s string, start int) int {
	pause := 0
	for i := start; i < len(s); {
		for last := min(len(s)-1, start+longestSentence); i < last && isLower(s[i]); {
			i++
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if i-start >= longestSentence {
			if pause > start+longestSentence/2 {
				return pause
			}
			return i
		}
		stop := i
		i += size
		switch {
		case r == ' ', r == '，', r == '、', r == '；':
			pause = i
		case isStop(r):
			i = skipClosers(s, i)
			if stopsSentence(s[start:stop], r, s[i:]) {
				return i
			}
		}
	}
	return len(s)
}

func skipClosers(s string, i int) int {
	for i < len(s) {
		r, size := utf8.DecodeRuneInString(s[i:])
		if !isStop(r) && !isCloser(r) {
			break
		}
		i += size
	}
	return i
}

// stopsSentence decides whether the mark between before and after ends a sentence.
func stopsSentence(before string, mark rune, after string) bool {
	next, _ := utf8.DecodeRuneInString(after)
	if last, _ := utf8.DecodeLastRuneInString(before); (mark == '．' || mark == '.') && isWide(next) {
		return IsCJK(last) // not in ３．５ or Ａ．Ｂ
	}
	if isWide(mark) || isWide(next) {
		return !quotedByParticle(before, after)
	}
	if !unicode.IsSpace(next) || mark == '.' && endsWithAbbreviation(before) {
		return false
	}
	next, _ = utf8.DecodeRuneInString(strings.TrimLeftFunc(after, unicode.IsSpace))
	isNumbered := mark == '.' && unicode.IsDigit(next) && strings.HasSuffix(before, "No") // as in "at No. 7"
	return !unicode.IsLower(next) && !isNumbered
}

// quotedByParticle spots 「行こう！」と言った, where the sentence runs past the quotation.
func quotedByParticle(before, after string) bool {
	return (strings.HasPrefix(after, "と") || strings.HasPrefix(after, "って")) && strings.ContainsAny(before, "「『")
}

func endsWithAbbreviation(before string) bool {
	start := len(before)
	for start > 0 && before[start-1] < utf8.RuneSelf && IsWordRune(rune(before[start-1])) {
		start--
	}
	word := before[start:]
	if len(word) == 1 {
		return word[0] >= 'A' && word[0] <= 'Z' && word != "I" // an initial
	}
	return len(word) <= len("messrs") && lang.Abbreviations.Has(strings.ToLower(word))
}

func isStop(r rune) bool {
	switch r {
	case '.', '!', '?', '。', '！', '？', '｡', '．':
		return true
	}
	return false
}

func isCloser(r rune) bool {
	switch r {
	case '"', '\'', '”', '’', '」', '』', ')', '）', '】', '»', '_', '*':
		return true
	}
	return false
}
