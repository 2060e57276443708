package extract

import (
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/text"
)

// Role is what a relation's type means, in any language: what its From is to its To.
type Role struct {
	// Kind is parent, sibling, spouse, mentor, enemy, member and so on.
	Kind   string
	Gender lang.Gender
	// Seniority is 1 for an elder sibling or cousin and -1 for a younger.
	Seniority int
	// Side is paternal or maternal, where the word says.
	Side string
	// Step marks kinship that is not by birth, and Former a tie that is over or yet to come.
	Step, Former bool
	// Pair marks a word for both people, such as 父子, which does not say who is which.
	Pair bool
}

// Inverse returns what To is to From, so far as that follows.
func (r Role) Inverse() Role {
	r.Gender, r.Seniority = "", -r.Seniority
	for _, pair := range lang.RoleInverses.All() {
		switch a, b, _ := strings.Cut(pair, "/"); r.Kind {
		case a:
			r.Kind = b
			return r
		case b:
			r.Kind = a
			return r
		}
	}
	return r
}

// RoleOf returns the meaning of a relation's type, whoever wrote it, in a book in
// that language. Its Kind is empty unless every word of the type is known.
func RoleOf(relationType string, book lang.Code) Role {
	tags, whole := rulesOf(relationType, book).Tags("role", relationType)
	if !whole {
		return Role{}
	}
	return parseRole(strings.Join(tags, "."))
}

func parseRole(tag string) (r Role) {
	for word := range strings.SplitSeq(tag, ".") {
		switch word {
		case "":
		case "m":
			r.Gender = lang.Male
		case "f":
			r.Gender = lang.Female
		case "elder":
			r.Seniority = 1
		case "younger":
			r.Seniority = -1
		case "paternal", "maternal":
			r.Side = word
		case "step":
			r.Step = true
		case "former":
			r.Former = true
		case "pair":
			r.Pair = true
		default:
			if r.Kind != "" && r.Kind != word {
				return Role{} // "father's friend" is neither
			}
			r.Kind = word
		}
	}
	return r
}

// rulesOf picks the rules for a word or two, in which kanji alone may be either Chinese or Japanese.
func rulesOf(words string, book lang.Code) *pattern.Set {
	language := text.Language(words)
	if language == lang.Chinese && book == lang.Japanese {
		language = book
	}
	return rulesFor(language)
}
