// Package languages lists the languages that are read. A new one takes a line here.
package languages

import (
	"mnemograph/core/internal/read/en"
	"mnemograph/core/internal/read/ja"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/read/zh"
)

// All are asked in this order whether a text is theirs. The last takes any.
var All = []*language.Language{
	zh.Language,
	ja.Language,
	en.Language,
}
