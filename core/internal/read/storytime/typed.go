package storytime

import (
	"slices"
	"strings"
	"time"
	"unicode"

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
	isMark := func(r rune) bool { return !unicode.IsLetter(r) }
	return Typed{
		Read:       strings.Join(read, " "),
		Partial:    strings.ContainsFunc(rest, unicode.IsDigit) || slices.ContainsFunc(strings.FieldsFunc(rest, isMark), misspellsMonth),
		Impossible: slices.ContainsFunc(Resolve([]Entry{{Time: s, Given: true}}).Slips, func(slip Slip) bool { return slip.Fault == NoSuchDate }),
	}
}

func misspellsMonth(word string) bool {
	for month := time.January; month <= time.December; month++ {
		name := strings.ToLower(month.String())
		if text.Distance(text.Fold(word), name) <= len(name)/4 {
			return true
		}
	}
	return false
}
