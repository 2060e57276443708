// Package en is the English language. Its names are runs of capitalised words,
// told apart by the verbs, prepositions and titles around them.
package en

import (
	"embed"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/language"
)

//go:embed rules/*.rules
var folder embed.FS

// Language reads any text that no other language claims.
var Language = &language.Language{
	Code:   lang.English,
	Writes: func(string) bool { return true },
	Rules:  language.Compiled(folder),
	Names: language.Names{
		Survey: surveyNames, Resolve: resolveCast, Parts: nameParts, Family: familyName, Title: titleOf, Word: nameWord,
	},
	Syntax: language.Syntax{Spaced: true},
	Words: language.Words{
		Possessives: []string{"'s", "’s"},
		Ands:        []string{"and"},
		Dead:        "dead", Alive: "alive", Yes: "yes", No: "no",
		Narrator: "Narrator",
	},
}
