package ja

import (
	"slices"

	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/text"
)

func nameParts(name string) []string {
	parts := language.NameWords(name)
	if len(parts) == 1 {
		parts = halves([]rune(name))
	}
	return slices.DeleteFunc(parts, honorifics.Has)
}

func familyName(name string) string {
	if last := language.LastWord(name); last != "" {
		return last
	}
	if parts := halves([]rune(name)); len(parts) == 2 {
		return parts[0]
	}
	return ""
}

// halves returns the surname and the given name of a name that starts in kanji.
func halves(name []rune) []string {
	const usual = 2 // characters in a given name, and in a surname
	if len(name) <= usual || !text.IsHan(name[0]) {
		return nil
	}
	cut := max(usual, len(name)-usual)
	switch kana := slices.IndexFunc(name, func(r rune) bool { return !text.IsHan(r) }); {
	case kana >= usual:
		cut = kana
	case len(name) > usual+1 && surnames.Has(string(name[:usual+1])):
		cut = usual + 1
	case surnames.Has(string(name[0])) && !surnames.Has(string(name[:usual])) && len(name) == usual+1:
		return []string{string(name[1:])} // a surname of one kanji is too often a word
	}
	return []string{string(name[:cut]), string(name[cut:])}
}

var titleOf = language.TitleAfter(map[language.Title][]string{
	language.Mister: {"氏"}, language.Missus: {"夫人"}, language.Miss: {"嬢"},
})

// areForeign reports whether one name starts in katakana and the other in kanji.
func areForeign(a, b string) bool {
	x, y := text.FirstRune(a), text.FirstRune(b)
	return text.IsKatakana(x) && text.IsHan(y) || text.IsHan(x) && text.IsKatakana(y)
}
