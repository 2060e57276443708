package claim

import (
	"strings"

	"mnemograph/core/internal/lang"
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
	// Plural marks a word for several, none of whom can be singled out.
	Plural bool
}

// Inverse returns what To is to From, so far as that follows.
func (r Role) Inverse() Role {
	r.Gender, r.Seniority = "", -r.Seniority
	for a, b := range inverses {
		switch r.Kind {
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

// inverses pairs the kinds that differ by direction. Every other kind is its own inverse.
var inverses = map[string]string{
	"parent": "child", "grandparent": "grandchild", "ancestor": "descendant", "uncle": "nephew", "mentor": "pupil",
	"superior": "subordinate", "guardian": "ward", "admirer": "beloved", "member": "group", "resident": "home",
}

// ParseRole reads the tag that a grammar gives to a word for a tie.
func ParseRole(tag string) (r Role) {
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
		case "plural":
			r.Plural = true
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
