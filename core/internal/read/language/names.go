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

// Title is what a title says of its bearer's place in a household.
type Title int

// The titles.
const (
	Untitled Title = iota
	Mister         // a grown man, or one of rank
	Missus         // a married woman, under her husband's name
	Miss           // a woman who is not married
	Father         // of someone with the surname
	Mother
)

// TitleAfter returns Names.Title for a language whose titles end a name. The longest that fits is taken.
func TitleAfter(titles map[Title][]string) func(name string) (Title, string) {
	return func(name string) (found Title, bare string) {
		bare = name
		for title, words := range titles {
			for _, word := range words {
				if rest, titled := strings.CutSuffix(name, word); titled && rest != "" && len(rest) < len(bare) {
					found, bare = title, rest
				}
			}
		}
		return found, bare
	}
}

// NameWord is what is known of one word of a name.
type NameWord int

// What a word may be. NoSurname is for a language whose surnames are few enough to list.
const (
	Unlisted NameWord = iota
	TitleWord
	WomansName
	MansName
	Surname
	NoSurname
)

// WordIn returns what is known of one word of a name.
func (n Names) WordIn(word string) NameWord {
	if n.Word == nil {
		return Unlisted
	}
	return n.Word(word)
}
