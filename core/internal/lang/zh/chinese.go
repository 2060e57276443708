// Package zh is the Chinese language. Its rules are written in simplified
// characters, and match traditional ones too.
package zh

import (
	"embed"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/dictionary"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/text"
)

//go:embed rules/*.rules
var folder embed.FS

//go:embed dictionary/words.bin
var wordList []byte

var vocabulary = dictionary.New(wordList, lang.Simplify)

// Language reads text in Han characters with no kana.
var Language = &language.Language{
	Code:   lang.Chinese,
	Writes: func(s string) bool { return text.ScriptOf(s) == text.InHan },
	Rules:  language.Compiled(folder),
	Edges:  vocabulary,
	Names: language.Names{
		Survey: surveyNames, Resolve: resolveCast, Parts: nameParts, Family: familyName, Title: titleOf, Word: nameWord,
		Shortened: withShortNames, WivesKeepSurname: true, TitlesElders: true, CourtesyNames: true,
	},
	Syntax: language.Syntax{DropsSubjects: true, OnePronoun: predatesShe, KinFollowsViewpoint: true},
	Words: language.Words{
		Possessives:  []string{"的"},
		Ands:         []string{"", "和", "与", "與", "跟"},
		KinPrefixes:  "之其",
		SwornToo:     []string{"兄", "弟", "二弟", "三弟", "令弟"},
		CousinsToo:   []string{"哥", "姐"},
		HusbandsOnly: []string{"妾", "爱妾", "小妾", "侍妾", "姨太太"},
		Dead:         "已故", Alive: "在世", Yes: "是", No: "否",
		Narrator: "叙述者",
		AnswerIn: "内容请用中文填写，繁简与原文一致。",
	},
}
