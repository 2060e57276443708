package manuscript

import "mnemograph/core/internal/text"

// The notations that follow a Chinese or Japanese unit, and an English one.
const (
	cjkNumerals   = text.Digits | text.FormalHan
	latinNumerals = text.Digits | text.Words | text.Roman
)

// cutNumber reads the number that s starts with, if a heading could have it.
func cutNumber(s string, in text.Notation) (n int, rest string, ok bool) {
	const highest = 99_999 // far above the longest serial, and below a date
	number, rest, ok := text.CutNumber(s, in)
	if !ok && in&text.Words != 0 {
		if word, after := text.CutWord(s); word == "the" {
			number, rest, ok = text.CutNumber(trimSpaces(after), text.Words)
		}
	}
	if !ok || number.Value > highest {
		return 0, s, false
	}
	return number.Value, rest, true
}
