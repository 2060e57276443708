package charset

import (
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

const (
	replacement = "\uFFFD"
	quotedRunes = 24
)

var (
	doubtful = lang.Phrase{
		EN: "The encoding is unclear, and %s was the best guess. If “%s” looks wrong, name another in the encoding parameter, or save the file as UTF-8.",
		ZH: "无法确定编码，已按最可能的 %s 读取。如果“%s”是乱码，请另选编码（encoding），或将文件另存为 UTF-8。",
		JA: "文字コードを特定できず、%s として読みました。「%s」が文字化けしている場合は、文字コード（encoding）を指定するか UTF-8 で保存し直してください。",
	}
	damaged = lang.Phrase{
		EN: "Some bytes could not be read as %s and became “%s” (%d in all, the first on line %d). If the text looks wrong, name another in the encoding parameter.",
		ZH: "部分字节无法按 %s 读取，已替换为“%s”（共%d处，第一处在第%d行）。如有乱码，请另选编码（encoding）。",
		JA: "%s として読めないバイトを「%s」に置き換えました（%d か所、最初は%d行目）。文字化けする場合は別の文字コード（encoding）を指定してください。",
	}
)

// Warnings tells the user of a doubtful encoding, and of damage.
func (d Decoded) Warnings(language lang.Code) (warnings []string) {
	if d.Doubtful {
		odd := max(0, strings.IndexFunc(d.Text, func(r rune) bool { return r >= utf8.RuneSelf }))
		word := max(strings.LastIndexAny(d.Text[:odd], " \r\n")+1, odd-quotedRunes/2)
		warnings = append(warnings, doubtful.In(language, d.Encoding, text.OneLine(text.Head(d.Text[word:], quotedRunes))))
	}
	if before, _, _ := strings.Cut(d.Text, replacement); d.Damaged > 0 {
		warnings = append(warnings, damaged.In(language, d.Encoding, replacement, d.Damaged, 1+strings.Count(before, "\n")))
	}
	return warnings
}
