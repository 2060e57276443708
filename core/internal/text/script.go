package text

import (
	"unicode"
	"unicode/utf8"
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

// IsLetter reports whether r is a letter or a digit of any script.
func IsLetter(r rune) bool { return IsWordRune(r) || IsCJK(r) }

// Script is what a text is written in.
type Script int

// The scripts that are told apart.
const (
	InLetters Script = iota // of any alphabet
	InHan                   // with few kana or none
	InKana                  // with Han characters or without
)

// ScriptOf tells the script of s from its opening.
func ScriptOf(s string) Script {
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
	return leadingScript(han, kana, letters)
}

func leadingScript(han, kana, letters int) Script {
	const lettersPerWord, hanPerKana = 4, 8
	switch {
	case (han+kana)*lettersPerWord <= letters:
		return InLetters
	case kana*hanPerKana > han:
		return InKana
	}
	return InHan
}
