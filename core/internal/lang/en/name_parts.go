package en

import (
	"slices"
	"strings"

	"mnemograph/core/internal/read/language"
)

func nameParts(name string) []string {
	words := language.NameWords(name)
	if len(words) < 2 {
		return nil
	}
	return slices.DeleteFunc(words, func(word string) bool {
		lower := strings.ToLower(strings.TrimSuffix(word, "."))
		return lower == word || len(lower) < len("Ann") || isTitle(lower) || grammarWords.Has(lower) || openers.Has(lower)
	})
}

// isTitle reports whether a word, in lower case, stands before a name and is no name itself.
func isTitle(word string) bool {
	return titles.Has(word) || femaleTitles.Has(word) || maleTitles.Has(word) || kinTitles.Has(word)
}

func nameWord(word string) language.NameWord {
	switch word = strings.ToLower(word); {
	case isTitle(word):
		return language.TitleWord
	case femaleNames.Has(word):
		return language.WomansName
	case maleNames.Has(word):
		return language.MansName
	}
	return language.Unlisted
}

// familyName leaves out the given name that follows Sir or a word for kin.
func familyName(name string) string {
	words := language.NameWords(name)
	if len(words) == 2 {
		title, last := strings.ToLower(strings.TrimSuffix(words[0], ".")), strings.ToLower(words[1])
		if title == "sir" || (title == "lady" || title == "miss" || kinTitles.Has(title)) && femaleNames.Has(last) {
			return ""
		}
	}
	return language.LastWord(name)
}

func titleOf(name string) (language.Title, string) {
	title, rest, _ := strings.Cut(name, " ")
	switch title = strings.ToLower(strings.TrimSuffix(title, ".")); {
	case rest == "" || !isTitle(title) || title == "master":
		return language.Untitled, name
	case title == "miss" || title == "mademoiselle":
		return language.Miss, rest
	case title == "ms", kinTitles.Has(title) && title != "sir" && title != "lord" && title != "lady":
		return language.Untitled, name
	case femaleTitles.Has(title):
		return language.Missus, rest
	}
	return language.Mister, rest
}
