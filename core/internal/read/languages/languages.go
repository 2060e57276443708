// Package languages lists the languages that are read. A new one takes a line here.
package languages

import (
	"mnemograph/core/internal/lang/en"
	"mnemograph/core/internal/lang/ja"
	"mnemograph/core/internal/lang/zh"
	"mnemograph/core/internal/read/language"
)

// All are asked in this order whether a text is theirs. The last takes any.
var All = []*language.Language{
	zh.Language,
	ja.Language,
	en.Language,
}
