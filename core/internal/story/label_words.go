package story

import (
	"cmp"
	"fmt"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/text"
)

var (
	labelNumber   = lang.Phrase{EN: "%[2]s %[1]s", ZH: "第%s%s", JA: "第%s%s"}
	labelUnit     = lang.Phrase{EN: "chapter", ZH: "章", JA: "章"}
	labelPart     = lang.Phrase{EN: "part %d", ZH: "第%d部", JA: "第%d部"}
	labelInVolume = lang.Phrase{EN: "%s, %s", ZH: "%s %s", JA: "%s %s"}
	labelAfter    = lang.Phrase{EN: "%s after %s", ZH: "%[2]s后的%[1]s", JA: "%[2]sの後の%[1]s"}
	labelUntitled = lang.Phrase{EN: "the text", ZH: "无题章节", JA: "無題の章"}
	labelOpening  = lang.Phrase{EN: "the opening", ZH: "开篇", JA: "冒頭"}
	labelMissing  = lang.Phrase{EN: "%s (cut)", ZH: "%s（已删）", JA: "%s（削除済み）"}
)

// longestLabel keeps a title that stands for its chapter short, in characters.
const longestLabel = 40

// In words the label for the middle of a sentence: "chapter 12", "Book Two, chapter 3", "Interlude".
func (l Label) In(language lang.Code) string {
	words := text.Clip(l.Name, longestLabel)
	switch {
	case l.Number != "":
		words = labelNumber.In(language, l.Number, l.unitIn(language))
	case l.after != nil:
		words = labelAfter.In(language, cmp.Or(words, labelUntitled.In(language)), l.after.In(language))
	case words == "":
		words = labelOpening.In(language)
	}
	if l.inVolume {
		volume := cmp.Or(manuscript.ParseTitle(l.Volume).Counter, text.Clip(l.Volume, longestLabel),
			labelPart.In(language, l.Part))
		words = labelInVolume.In(language, volume, words)
	}
	if l.missing {
		words = labelMissing.In(language, words)
	}
	if l.nth > 1 {
		words = fmt.Sprintf("%s (%d)", words, l.nth)
	}
	return words
}

// unitIn is her own word where it belongs to the language, since 第3章 and 第3話 can be different things in one book.
func (l Label) unitIn(language lang.Code) string {
	plain := labelUnit.In(language)
	if inHan := text.IsHan(text.FirstRune(plain)); inHan && strings.ContainsFunc(l.Unit, text.IsHan) ||
		!inHan && lang.LabelUnits.Has(l.Unit) {
		return l.Unit
	}
	return plain
}

// Short is for a margin or brackets: "ch. 12".
func (l Label) Short(language lang.Code) string {
	if l.Number == "" {
		return l.In(language)
	}
	return strings.Replace(l.In(language), "chapter "+l.Number, "ch. "+l.Number, 1)
}

// OnlyNumber reports whether the label says no more than "chapter" and a number.
func (l Label) OnlyNumber(language lang.Code) bool {
	return l.Number != "" && l.In(language) == Label{Number: l.Number}.In(language)
}
