package claim

import (
	"strings"

	"mnemograph/core/internal/lang"
)

// Bond is what one end of a tie is to the other, in any language. Results call it the tie's kind.
type Bond string

// The bonds. Uncle and Nephew include aunts and nieces, and foster ties those by adoption or a parent's marriage.
const (
	Parent       Bond = "parent"
	Child        Bond = "child"
	Sibling      Bond = "sibling"
	Spouse       Bond = "spouse"
	Grandparent  Bond = "grandparent"
	Grandchild   Bond = "grandchild"
	Uncle        Bond = "uncle"
	Nephew       Bond = "nephew"
	Cousin       Bond = "cousin"
	InLaw        Bond = "in_law"
	FosterParent Bond = "foster_parent"
	FosterChild  Bond = "foster_child"
	SwornSibling Bond = "sworn_sibling"
	Lover        Bond = "lover"
	Friend       Bond = "friend"
	Enemy        Bond = "enemy"
	Teacher      Bond = "teacher"
	Student      Bond = "student"
	Master       Bond = "master"
	Servant      Bond = "servant"
	Colleague    Bond = "colleague"
	Member       Bond = "member"
	Resident     Bond = "resident"
	Owner        Bond = "owner"
	Other        Bond = "other"
)

// seniors gives the inverse of each bond of a junior.
var seniors = map[Bond]Bond{
	Child: Parent, Grandchild: Grandparent, Nephew: Uncle, FosterChild: FosterParent, Student: Teacher, Servant: Master,
}

// IsJunior reports whether the bond is the inverse of the one by which its tie is known, as Child is of Parent.
func (b Bond) IsJunior() bool { return seniors[b] != "" }

// IsMutual reports whether the bond is the same from either end.
func (b Bond) IsMutual() bool { return b != Other && b.Inverse() == b }

// IsKin reports whether the bond is by birth, marriage, adoption or oath.
func (b Bond) IsKin() bool {
	switch b {
	case Parent, Child, Sibling, Spouse, Grandparent, Grandchild, Uncle, Nephew, Cousin, InLaw,
		FosterParent, FosterChild, SwornSibling:
		return true
	}
	return false
}

// Inverse returns the bond as seen from the other end, or Other if that has no name.
func (b Bond) Inverse() Bond {
	switch b {
	case Parent:
		return Child
	case Grandparent:
		return Grandchild
	case Uncle:
		return Nephew
	case FosterParent:
		return FosterChild
	case Teacher:
		return Student
	case Master:
		return Servant
	case Member, Resident, Owner:
		return Other
	}
	if b.IsJunior() {
		return seniors[b]
	}
	return b
}

// Role is what a word for a tie means: what its first person is to the second.
type Role struct {
	Kind   Bond // empty for a word that is not understood
	Gender lang.Gender
	// Seniority is 1 for an elder sibling or cousin and -1 for a younger.
	Seniority int
	// Side is paternal or maternal, where the word says.
	Side string
	// Step marks kinship that is not by birth, and Former a tie that is over.
	Step, Former bool
	// Pair marks a word for both people, such as 父子, which does not say who is which.
	Pair bool
	// Plural marks a word for several, none of whom can be singled out.
	Plural bool
	// Loose marks a word that is as often meant for the moment, as a partner is at a dance.
	Loose bool
}

// Inverse returns what the second person is to the first, so far as that follows.
func (r Role) Inverse() Role {
	r.Kind, r.Gender, r.Seniority = r.Kind.Inverse(), "", -r.Seniority
	return r
}

// ParseRole reads the tag that a grammar gives to a word for a tie, after that of any word that grades it.
func ParseRole(tag string) (r Role) {
	sworn := false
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
		case "sworn":
			r.Step, sworn = true, true
		case "former":
			r.Former = true
		case "plural":
			r.Plural = true
		case "loose":
			r.Loose = true
		case "pair":
			r.Pair = true
		default:
			if r.Kind != "" && r.Kind != Bond(word) {
				return Role{} // "father's friend" is neither
			}
			r.Kind = Bond(word)
		}
	}
	switch {
	case r.Step && r.Kind == Parent:
		r.Kind = FosterParent
	case r.Step && r.Kind == Child:
		r.Kind = FosterChild
	case sworn && r.Kind == Sibling:
		r.Kind = SwornSibling
	}
	return r
}
