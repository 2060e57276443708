package storytime

import (
	"strconv"
	"strings"
	"sync"
	"unicode"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// kind is the part that a token can play in an expression.
type kind uint8

const (
	noToken kind = iota
	number
	ordinal // 3rd, third
	article // a, another
	some
	unitName
	monthName
	lunarMonth
	lunarMark
	feast
	weekdayName
	seasonName
	dayPart
	clockMark
	later
	earlier
	elapsed
	shiftPhrase
	deicticPhrase
	lapse
	eraName
	beforeEra
	recentPhrase
	latest
)

// meaning is a token's kind and the numbers that its word list gives it.
type meaning struct {
	kind   kind
	values [4]int
}

type lexicon struct {
	matcher  *text.Matcher
	meanings []meaning // by pattern
}

// wordList is the words of one kind of token.
type wordList struct {
	kind  kind
	words *lang.Words
}

// Prose is full of "today", which dates nothing there. In a question it does.
var (
	prose     = sync.OnceValue(func() *lexicon { return newLexicon() })
	questions = sync.OnceValue(func() *lexicon {
		return newLexicon(wordList{recentPhrase, recentWords}, wordList{latest, latestWords})
	})
)

// newLexicon gives a word the meaning of the first list that has it.
func newLexicon(first ...wordList) *lexicon {
	known := map[string]bool{}
	var patterns []text.Pattern
	var meanings []meaning
	for _, list := range append(first, []wordList{
		{article, oneWords}, {some, someWords}, {unitName, unitsWords}, {monthName, monthsWords},
		{monthName, shortMonthsWords},
		{lunarMonth, lunarMonthsWords}, {lunarMark, lunarMarksWords}, {feast, feastsWords},
		{weekdayName, weekdaysWords}, {seasonName, seasonsWords}, {dayPart, dayPartsWords},
		{clockMark, clockWords}, {later, laterWords}, {earlier, earlierWords}, {elapsed, elapsedWords},
		{shiftPhrase, shiftsWords}, {deicticPhrase, deicticsWords}, {eraName, erasWords},
		{beforeEra, beforeEraWords}, {lapse, lapsesWords}, {number, lang.Cardinals}, {ordinal, lang.Ordinals},
	}...) {
		for _, entry := range list.words.All() {
			fields, m := strings.Split(entry, "/"), meaning{kind: list.kind}
			for i, field := range fields[1:] {
				m.values[i], _ = strconv.Atoi(field)
			}
			if word := fields[0]; !known[word] {
				known[word], patterns, meanings = true, append(patterns, text.Pattern{Name: word}), append(meanings, m)
			}
		}
	}
	return &lexicon{text.NewMatcher(patterns), meanings}
}

// opensWith is Words.Starts for whole words, in a script that spaces them.
func opensWith(s string, list *lang.Words) bool {
	return list.Has(firstWord(s)) || text.IsCJK(text.FirstRune(s)) && list.Starts(s)
}

// lead returns where the word of the list that s ends with starts.
func lead(s string, list *lang.Words) (start int, ok bool) {
	if word := lastWord(s); list.Has(word) {
		return max(0, len(strings.TrimRightFunc(s, unicode.IsSpace))-len(word)), true
	}
	rest, ok := list.CutSuffix(s)
	return len(rest), ok && text.IsCJK(text.LastRune(s))
}

// madeOf reports whether s holds nothing but punctuation and words of the list.
func madeOf(s string, list *lang.Words) bool {
	for word := range strings.FieldsFuncSeq(text.Fold(s), isPunctuation) {
		if text.IsCJK(text.FirstRune(word)) {
			for ok := true; ok; {
				word, ok = list.CutPrefix(word)
			}
		}
		if word != "" && !list.Has(word) {
			return false
		}
	}
	return true
}

func isPunctuation(r rune) bool { return !text.IsLetter(r) && r != '\'' }
