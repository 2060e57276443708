package zh

import (
	"slices"
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// withShortNames adds the single characters by which classical prose goes on calling a man once it has
// named him in full: 程岳 and then 岳曰. One counts only in a chapter where it is seen to speak.
func withShortNames(body string, names []text.Match) []text.Match {
	speakers := shortSpeakers(body)
	if len(speakers) == 0 {
		return names
	}
	all := make([]text.Match, 0, 2*len(names))
	bearers, at := map[rune]int{}, 0 // the pattern of the latest full name to end in each
	for _, name := range append(slices.Clip(names), text.Match{Span: text.Span{Start: len(body), End: len(body)}}) {
		for i, char := range body[at:name.Start] {
			if !opensSlot(body[:at+i]) {
				continue
			}
			span := text.Span{Start: at + i, End: at + i + hanBytes}
			if pattern, known := bearers[char]; known && isShortName(body, span) {
				all = append(all, text.Match{Span: span, Pattern: pattern})
			}
		}
		full := name.In(body)
		if last, _ := utf8.DecodeLastRuneInString(full); speakers[last] && familyName(full)+string(last) == full {
			bearers[last] = name.Pattern
		}
		all, at = append(all, name), name.End
	}
	return all[:len(all)-1]
}

// shortSpeakers returns the characters that stand alone before 曰.
func shortSpeakers(body string) map[rune]bool {
	speakers := map[rune]bool{}
	for before := range strings.SplitSeq(body[:max(0, strings.LastIndex(body, "曰"))], "曰") {
		before = strings.TrimRight(before, "大笑怒惊喜叹问")
		if char, size := utf8.DecodeLastRuneInString(before); text.IsHan(char) && opensSlot(before[:len(before)-size]) {
			speakers[char] = true
		}
	}
	return speakers
}

// opensSlot reports whether a name could follow: a clause starts, or a word that takes a person ends.
func opensSlot(before string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	char, class := lexicon().char(last)
	return !class.Is(han) || class.Is(social) || char == '告' || char == '闻' || char == '报'
}

func isShortName(body string, span text.Span) bool {
	char, _ := utf8.DecodeRuneInString(span.In(body))
	if _, class := lexicon().char(char); class.Is(edge) {
		return strings.HasPrefix(body[span.End:], "曰") // 遂 is a name there, and anywhere else "then"
	}
	return vocabulary.Stands(body, span, false)
}
