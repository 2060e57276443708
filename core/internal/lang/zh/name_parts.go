package zh

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/text"
)

// nameParts returns the words of a foreign name, or a given name of two characters.
func nameParts(name string) []string {
	const givenLength = 2
	parts := language.NameWords(name)
	if len(parts) == 1 {
		letters := []rune(name)
		cut := len(letters) - givenLength
		if cut < 1 || !text.IsHan(letters[0]) || cut > 1 && !doubleSurnames.Has(string(letters[:cut])) {
			return nil
		}
		parts = []string{string(letters[cut:])}
	}
	return slices.DeleteFunc(parts, func(part string) bool {
		return titles.Has(part) || femaleTitles.Has(part) || maleTitles.Has(part) || styles.Has(part) ||
			ordinaryWords.Has(part)
	})
}

func familyName(name string) string {
	switch letters := []rune(name); {
	case language.LastWord(name) != "", len(letters) < 2:
		return language.LastWord(name)
	case doubleSurnames.Has(string(letters[:2])):
		return string(letters[:2])
	case isUsualSurname(letters[0]):
		return string(letters[0])
	}
	return ""
}

// isUsualSurname reports whether a character is a usual surname.
func isUsualSurname(r rune) bool {
	return slices.ContainsFunc(surnameChars.All(), func(row string) bool {
		return strings.ContainsRune(row, lang.Simplify(r))
	})
}

func nameWord(word string) language.NameWord {
	if runes := []rune(word); len(runes) == 1 && isUsualSurname(runes[0]) || doubleSurnames.Has(word) {
		return language.Surname
	}
	return language.NoSurname
}

func titleOf(name string) (language.Title, string) {
	if slices.Contains(dowagerTitles, name) {
		return language.Mother, ""
	}
	return titleAfterSurname(name)
}

var titleAfterSurname = language.TitleAfter(map[language.Title][]string{
	language.Mister: {"先生", "老爷", "将军", "师长", "总长", "局长", "厂长", "老板", "教授"},
	language.Missus: {"太太"},
	language.Father: {"父"},
	language.Mother: {"母", "老娘"},
	language.Miss:   {"小姐", "姑娘"},
})
