package manuscript

import (
	"strings"

	"mnemograph/core/internal/text"
)

// properties are what a word processor's style, paragraph or run sets, by name.
type properties map[string]string

// styleSheet holds a document's styles by their ids.
type styleSheet map[string]properties

// basedOn is the property that names the style which another inherits from.
const basedOn = "basedOn"

// lookUp returns a property of a style, or of the nearest that it inherits from.
func (sheet styleSheet) lookUp(id, property string) string {
	const longestChain = 8
	for i := 0; i < longestChain && sheet[id] != nil; i++ {
		if value := sheet[id][property]; value != "" {
			return value
		}
		id = sheet[id][basedOn]
	}
	return ""
}

// levelOfStyle goes by the names of built-in styles, which files hold in English in every language.
func levelOfStyle(name string) int {
	name = text.Squeeze(strings.ToLower(name))
	if rest, ok := strings.CutPrefix(name, "heading"); ok {
		level, _, _ := cutNumber(rest, text.Digits)
		return min(level, deepestHeading)
	}
	switch name {
	case "title":
		return titleLevel
	case "chapter", "chaptertitle", "chapterheading":
		return 1
	}
	return 0
}
