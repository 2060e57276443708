package lang

import (
	"slices"
	"strings"
)

// IsTitle reports whether a word, in lower case, stands before an English name and is no name itself.
func IsTitle(word string) bool {
	return CastEnTitles.Has(word) || CastEnFemaleTitles.Has(word) || CastEnMaleTitles.Has(word) || CastEnKinTitles.Has(word)
}

// IsSurname reports whether a character is a usual Chinese surname.
func IsSurname(r rune) bool {
	return slices.ContainsFunc(CastZhSurnameChars.All(), func(row string) bool { return strings.ContainsRune(row, Simplify(r)) })
}
