package read

import (
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/read/languages"
)

// Languages are those that are read.
var Languages = languages.All

// LanguageOf returns the language that a text is written in.
func LanguageOf(text string) *language.Language {
	return Languages[slices.IndexFunc(Languages, func(l *language.Language) bool { return l.Writes(text) })]
}

// LanguageIn returns the language of a word or two from a book. So few may pass
// for another, as kanji alone do for Chinese, so the book's own language is preferred among those written alike.
func LanguageIn(words string, book lang.Code) *language.Language {
	found := LanguageOf(words)
	for _, l := range Languages {
		if l.Code == book && slices.Contains(l.PassesFor, found.Code) {
			return l
		}
	}
	return found
}

// LanguageFor returns the language with that code.
func LanguageFor(code lang.Code) *language.Language {
	if i := slices.IndexFunc(Languages, func(l *language.Language) bool { return l.Code == code }); i >= 0 {
		return Languages[i]
	}
	return LanguageOf("")
}
