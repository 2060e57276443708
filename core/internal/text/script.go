package text

import (
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
)

func isCommonHan(r rune) bool { return r >= 0x4E00 && r <= 0x9FFF }

// IsHan reports whether r is a Chinese character, in any of the three languages' use.
func IsHan(r rune) bool {
	return isCommonHan(r) || r == '々' || r == '〇' ||
		r >= 0x3400 && r <= 0x4DBF || r >= 0xF900 && r <= 0xFAFF || r >= 0x20000 && r <= 0x323AF
}

// IsHiragana reports whether r is a hiragana letter.
func IsHiragana(r rune) bool { return r >= 'ぁ' && r <= 'ゟ' }

// IsKatakana reports whether r is a katakana letter or the long-vowel mark.
func IsKatakana(r rune) bool {
	return r >= 'ァ' && r <= 'ヺ' || r == 'ー' || r >= 'ｦ' && r <= 'ﾟ'
}

// IsCJK reports whether r belongs to a script written without spaces.
func IsCJK(r rune) bool { return IsHan(r) || IsHiragana(r) || IsKatakana(r) }

// isWide reports whether r takes two columns, as CJK letters and punctuation do.
func isWide(r rune) bool { return r >= 0x2E80 }

// IsWordRune reports whether r is a letter or digit of a script that spaces its words.
func IsWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return r|0x20 >= 'a' && r|0x20 <= 'z' || r >= '0' && r <= '9'
	}
	if r >= '‐' && r <= '…' { // dashes and quotation marks are most of the rest, and the tables are slow
		return false
	}
	if isWide(r) {
		return r >= '０' && r <= 'ｚ' && IsWordRune(foldRune(r))
	}
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

// Language guesses the language of s from the scripts of its opening. Text
// that is neither Chinese nor Japanese is read by the English rules.
func Language(s string) lang.Code {
	const sample = 6000
	var han, kana, letters int
	for i := 0; i < min(len(s), sample+1); i++ {
		if b := s[i]; b < utf8.RuneSelf {
			if isLower(b|' ') || b-'0' < 10 {
				letters++
			}
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		switch i += size - 1; {
		case IsHan(r):
			han++
		case IsCJK(r):
			kana++
		case IsWordRune(r):
			letters++
		}
	}
	return languageOf(han, kana, letters)
}

func languageOf(han, kana, letters int) lang.Code {
	const lettersPerWord, hanPerKana = 4, 8
	switch {
	case (han+kana)*lettersPerWord <= letters:
		return lang.English
	case kana*hanPerKana > han:
		return lang.Japanese
	}
	return lang.Chinese
}
