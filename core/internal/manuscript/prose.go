package manuscript

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// isProse tells a sentence from a title, a name or an entry in a list. When in
// doubt it says prose, because prose is never set aside.
func isProse(s string) bool {
	const longestTitle, titleWords, titleHan = 300, 6, 24
	if s = strings.TrimFunc(s, isOrnament); len(s) > longestTitle {
		return strings.ContainsFunc(s, unicode.IsLetter)
	}
	han := 0
	for _, r := range s {
		if text.IsCJK(r) {
			han++
		}
	}
	if han > 0 {
		return han > titleHan || strings.ContainsAny(s, "。，！？．…「“") || isStop(text.LastRune(s))
	}
	words := strings.Fields(s)
	lower := 0
	for _, word := range words {
		if unicode.IsLower(text.FirstRune(word)) && !lang.HeadingMinorWords.Has(word) {
			lower++
		}
	}
	if !isStop(text.LastRune(strings.TrimRight(s, `"'”’)]`))) {
		return lower > 0 && (len(words) >= titleWords || strings.HasSuffix(s, ","))
	}
	return lower > 0 || hasDialogue(s) || len(words) == 1 && strings.ContainsFunc(s, unicode.IsLower)
}

// hasProse reports whether any line of s is prose.
func hasProse(s string) bool {
	for line := range strings.Lines(s) {
		if level, line := cutMark(line); level == 0 && isProse(line) {
			return true
		}
	}
	return false
}

func isStop(r rune) bool { return strings.ContainsRune(".!?。！？．…", r) }

func isUpper(s string) bool { return !strings.ContainsFunc(s, unicode.IsLower) }

func hasDialogue(s string) bool { return strings.ContainsAny(s, `“「『"`) }

// breaksOff reports whether s stops in the middle of a sentence.
func breaksOff(s string) bool {
	last := text.LastRune(s)
	return unicode.IsLower(last) || strings.ContainsRune(",，、;", last)
}

// isRule reports whether a line is drawn from three or more ornaments.
func isRule(line string) bool {
	line = strings.TrimSpace(line)
	return len(text.Head(line, 2)) < len(line) && strings.TrimLeftFunc(line, isOrnament) == ""
}

// isCredit reports whether a paragraph says who wrote, made or owns the book.
func isCredit(paragraph string) bool {
	const longestCredit, longestByline = 800, 60
	if len(paragraph) > longestCredit {
		return false
	}
	paragraph = strings.TrimFunc(unmark(paragraph), isOrnament)
	folded := text.Fold(paragraph)
	isByline := strings.HasPrefix(folded, "by ") || strings.HasSuffix(folded, " 著")
	return isByline && len(folded) <= longestByline && !isProse(paragraph) ||
		lang.HeadingCreditOpeners.Starts(folded) || lang.HeadingCreditSigns.OccursIn(folded)
}

// isFullName reports whether s is a few capitalised words, as an author's name is.
func isFullName(s string) bool {
	const longestName = 60
	s = strings.TrimSpace(s)
	return len(s) <= longestName && strings.Contains(s, " ") &&
		!slices.ContainsFunc(strings.Fields(s), func(word string) bool { return !unicode.IsUpper(text.FirstRune(word)) })
}

// cutTitlePage splits the text before the first heading into its title page and
// the story. Titles that lead straight into prose may belong to it, so there
// the page ends with its last credit.
func cutTitlePage(s string) (titlePage, story string) {
	const longestPage = 8 << 10
	end := 0
	for _, span := range text.Paragraphs(s[:min(len(s), longestPage)]) {
		switch paragraph := span.In(s); {
		case isCredit(paragraph):
			_, end = lineAround(s, span.End)
		case hasProse(paragraph):
			return s[:end], s[end:]
		}
	}
	if len(s) > longestPage {
		return s[:end], s[end:]
	}
	return s, ""
}
