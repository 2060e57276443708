package ja

import (
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// kanaBytes is the size of a kana, and of all but the rarest kanji.
const kanaBytes = 3

func isDot(r rune) bool { return r == '・' || r == '＝' || r == '=' || r == '·' }

// runEnd returns the end of the run of kanji, or of katakana, that starts at i.
func runEnd(s string, i int) int {
	inRun := text.IsKatakana
	isKanji := text.IsHan(text.FirstRune(s[i:]))
	if isKanji {
		inRun = text.IsHan
	}
	for i < len(s) {
		r, size := utf8.DecodeRuneInString(s[i:])
		// 霧ヶ峰, 一ノ瀬 and アン・リー are one word each.
		joins := isKanji && (r == 'ヶ' || r == 'ケ' || r == 'ノ' || r == 'ツ') || !isKanji && isDot(r)
		if !inRun(r) && (!joins || !inRun(text.FirstRune(s[i+size:]))) {
			break
		}
		i += size
	}
	return i
}

// startsWithParticle reports whether the kana after a noun leave it whole.
func startsWithParticle(after string) bool {
	if r := text.FirstRune(after); !text.IsHiragana(r) || strings.ContainsRune("はがをにのともへやでだ", r) {
		return true
	}
	return hasAnyPrefix(after, "から", "まで", "より", "って", "なら", "たち", "ら", "じゃ", "こそ",
		"さえ", "しか", "なん", "ったら", "こと", "か。", "か？")
}

func hasAnyPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s, prefix) {
			return true
		}
	}
	return false
}

func hasAnySuffix(s string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(s, suffix) {
			return true
		}
	}
	return false
}

// honorificAt returns the honorific that s starts with, unless it is only the
// start of another word, as in 様子 or ちゃんと.
func honorificAt(s string) string {
	word := startOf(s, honorific)
	if word == "" ||
		text.IsHan(text.LastRune(word)) && text.IsHan(text.FirstRune(s[len(word):])) &&
			!strings.HasPrefix(s[len(word):], "達") {
		return ""
	}
	return word
}
