// Package lang declares the word lists that are shared by all languages, and the languages of messages.
// Each language is a folder here, which gives its share of those lists in words/*.txt.
package lang

// Code names a language.
type Code string

// The languages in which messages are worded. Books may be in others.
const (
	English  Code = "en"
	Chinese  Code = "zh"
	Japanese Code = "ja"
)

// Default is the language of a message for which nobody has chosen one.
const Default = English
