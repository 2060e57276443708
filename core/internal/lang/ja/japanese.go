// Package ja is the Japanese language.
package ja

import (
	"embed"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/text"
)

//go:embed rules/*.rules
var folder embed.FS

// Language reads text with kana in it.
var Language = &language.Language{
	Code:      lang.Japanese,
	Writes:    func(s string) bool { return text.ScriptOf(s) == text.InKana },
	PassesFor: []lang.Code{lang.Chinese},
	Rules:     language.Compiled(folder),
	Names: language.Names{
		Survey: surveyNames, Resolve: resolveCast, Parts: nameParts, Family: familyName, Title: titleOf,
		AreForeign: areForeign, GrammarInNames: "人",
		Endings: []string{"さん", "くん", "君", "ちゃん", "さま", "様", "殿", "氏", "先輩", "先生", "嬢", "卿"},
	},
	Syntax: language.Syntax{VerbLast: true, DropsSubjects: true, SetsNamesOff: true},
	Words: language.Words{
		Possessives: []string{"の"},
		Ands:        []string{"と"},
		Quotatives:  []string{"と", "って", "などと", "そう"},
		Dead:        "死亡", Alive: "生存", Yes: "はい", No: "いいえ",
		Narrator: "語り手",
		AnswerIn: "内容は日本語で記入してください。",
	},
}
