package language

import (
	"strings"
	"unicode"
)

// NameWords splits a name at the spaces and dots that part given names from a surname.
func NameWords(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("·・＝", r) })
}

// LastWord returns the last of a name's several words, or "" if it has only one.
func LastWord(name string) string {
	if words := NameWords(name); len(words) > 1 {
		return words[len(words)-1]
	}
	return ""
}
