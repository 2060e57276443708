package storytime

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// Typed is what becomes of a time that the author typed.
type Typed struct {
	// Read is the part that counts as a time, which may be empty.
	Read string
	// Partial says that a number or a misspelt month was passed over.
	Partial bool
	// Impossible says that the month has no such day.
	Impossible bool
}

// ReadTyped reads s as Parse does, and says what it could not use.
func ReadTyped(s string) (typed Typed) {
	s = strings.TrimSpace(text.Head(s, longestTime))
	var read []string
	rest, from := "", 0
	for _, e := range (&parser{s: s, tokens: prose().tokenize(s), bare: true}).expressions() {
		read, rest, from = append(read, e.In(s)), rest+s[from:max(from, e.Start)]+" ", e.End
	}
	if rest += s[from:]; len(read) == 0 {
		return typed
	}
	unread := strings.FieldsFunc(rest, func(r rune) bool { return !unicode.IsLetter(r) })
	slips := Resolve([]Entry{{Time: s, Given: true}}).Slips
	return Typed{
		Read:       strings.Join(read, " "),
		Partial:    strings.ContainsFunc(rest, unicode.IsDigit) || slices.ContainsFunc(unread, misspellsMonth),
		Impossible: slices.ContainsFunc(slips, func(slip Slip) bool { return slip.Fault == NoSuchDate }),
	}
}

func misspellsMonth(word string) bool {
	return slices.ContainsFunc(monthsWords.All(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "/")
		return text.Distance(text.Fold(word), name) <= utf8.RuneCountInString(name)/4
	})
}
