package read

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/text"
)

// The functions here say what a trait means, whether the rules, a model or the
// author wrote it. The language is that of the book.

// TraitKind returns the kind of trait that a tag's key names, or "". Besides the
// kinds that the rules find, it knows the keys "dead" and "alive".
func TraitKind(key string) string {
	found := LanguageOf(key)
	for _, l := range Languages {
		if l != found && !slices.Contains(l.PassesFor, found.Code) {
			continue
		}
		if tags, whole := l.Rules().Tags("trait_key", key); whole && len(tags) == 1 {
			return tags[0]
		}
	}
	return ""
}

// Colours returns the plain colours that a value may pass for.
func Colours(value string, book lang.Code) []string {
	tags, _ := rulesOf(value, book).Tags("colour", value)
	return strings.FieldsFunc(strings.Join(tags, "."), func(r rune) bool { return r == '.' })
}

// Side returns left or right if a value names just one, and the part of the body it names.
func Side(value string, book lang.Code) (side, part string) {
	rules := rulesOf(value, book)
	if sides, _ := rules.Tags("side", value); len(slices.Compact(sides)) == 1 {
		side = sides[0]
	} else if hands, _ := rules.Tags("hand", value); len(hands) == 1 {
		side = hands[0]
	}
	if parts, _ := rules.Tags("part", value); len(parts) > 0 {
		part = parts[0]
	}
	return side, part
}

// IsRegion reports whether a place is so wide that a town may lie in it.
func IsRegion(place string, book lang.Code) bool {
	tags, _ := rulesOf(place, book).Tags("region", place)
	return len(tags) > 0
}

// Years returns the number of years in an age such as 19, "nineteen" or 十九岁, or 0.
func Years(value string, book lang.Code) int {
	if _, exact := rulesOf(value, book).Tags("age", value); !exact {
		return 0
	}
	return numberIn(value)
}

// numberIn returns the one number that words hold, or 0, as it does for a range such as 十七八.
func numberIn(words string) int {
	const notations = text.Digits | text.Han | text.Words
	n, at, _ := text.FindNumber(words, notations)
	if _, _, more := text.FindNumber(words[at.End:], notations); more || n.Rough {
		return 0
	}
	return n.Value
}

// RoleOf returns the meaning of a relation's type. Its Kind is empty unless every word of the type is known.
func RoleOf(relationType string, book lang.Code) claim.Role {
	tags, whole := rulesOf(relationType, book).Tags("role", relationType)
	if !whole {
		return claim.Role{}
	}
	return claim.ParseRole(strings.Join(tags, "."))
}

func rulesOf(words string, book lang.Code) *pattern.Set { return LanguageIn(words, book).Rules() }

// TieWord returns a language's plain word for someone of that gender in a bond that no passage names.
func TieWord(bond claim.Bond, gender lang.Gender, book lang.Code) string {
	rules := LanguageFor(book).Rules()
	tag := string(bond) + "." + text.Head(string(gender), 1)
	return cmp.Or(rules.Word("plain", tag), rules.Word("plain", string(bond)), string(bond))
}
