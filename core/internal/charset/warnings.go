package charset

import (
	"strings"
	"unicode/utf8"

	"mnemograph/core/fault"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

const (
	replacement = "\uFFFD"
	quotedRunes = 24
)

var (
	doubtful = lang.Phrase{
		EN: "The encoding is unclear, and {encoding} was the best guess. " +
			"If “{sample}” looks wrong, name another in the encoding parameter, or save the file as UTF-8.",
		ZH: "无法确定编码，已按最可能的 {encoding} 读取。如果“{sample}”是乱码，请另选编码（encoding），或将文件另存为 UTF-8。",
		JA: "文字コードを特定できず、{encoding} として読みました。「{sample}」が文字化けしている場合は、文字コード（encoding）を指定するか UTF-8 で保存し直してください。",
	}
	damaged = lang.Phrase{
		EN: "Some bytes could not be read as {encoding} and became “{mark}” ({count} in all, the first on line {line}). " +
			"If the text looks wrong, name another in the encoding parameter.",
		ZH: "部分字节无法按 {encoding} 读取，已替换为“{mark}”（共{count}处，第一处在第{line}行）。如有乱码，请另选编码（encoding）。",
		JA: "{encoding} として読めないバイトを「{mark}」に置き換えました（{count} か所、最初は{line}行目）。文字化けする場合は別の文字コード（encoding）を指定してください。",
	}
)

// Warnings tells the user of a doubtful encoding, and of damage.
func (d Decoded) Warnings(language lang.Code) (warnings []fault.Message) {
	if d.Doubtful {
		odd := max(0, strings.IndexFunc(d.Text, func(r rune) bool { return r >= utf8.RuneSelf }))
		word := max(strings.LastIndexAny(d.Text[:odd], " \r\n")+1, odd-quotedRunes/2)
		warnings = append(warnings, fault.Say("doubtful_encoding", doubtful.Template(language),
			d.Encoding, text.OneLine(text.Head(d.Text[word:], quotedRunes))))
	}
	if before, _, _ := strings.Cut(d.Text, replacement); d.Damaged > 0 {
		warnings = append(warnings, fault.Say("bad_bytes", damaged.Template(language),
			d.Encoding, replacement, d.Damaged, 1+strings.Count(before, "\n")))
	}
	return warnings
}
