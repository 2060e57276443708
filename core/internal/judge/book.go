// Package judge weighs claims over a whole book, and tells facts from guesses.
// It is the one place that does. It knows people by number and words by their
// meaning, so it is the same for every language and every reader.
package judge

import (
	"iter"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
)

// Book is all the evidence on who is what to whom.
type Book struct {
	People    []Person
	Testimony []Testimony // in reading order
	Manners   []Manner
	// Scenes yields the people who are named together, each once.
	Scenes iter.Seq[[]int]
	// Settled holds the ties that the author has made (true) or removed (false).
	Settled map[Key]bool
	// WivesKeepSurname says that a mother's family name is not her children's.
	WivesKeepSurname bool
}

// Person is what someone's names tell of her.
type Person struct {
	Gender   lang.Gender
	Surnames []string
	// IsOneOfSeveral marks a "Miss Gray" in a house with several daughters: a way to name any of them, and no further one.
	IsOneOfSeveral bool
	// HasNamesake says that the book speaks of a dead man by her name, as in "the late Mr. Gray".
	HasNamesake bool
	Title       language.Title // of the name by which she is best known
}

// Nobody stands for the end of a tie that a passage leaves unnamed.
const Nobody = -1

// Testimony is a claim that Who is the Role of Whom, or a hint at it.
type Testimony struct {
	Kind      claim.Kind
	Who, Whom int
	Near      []int
	Role      claim.Role
	Strength  claim.Strength
	Stance    claim.Stance
	// Vouched marks the word of a reader that understood the passage, as a model does.
	Vouched bool
}

// Key is one tie, however it is worded and from whichever side.
type Key struct {
	From, To int
	Bond     claim.Bond
}

// KeyOf returns the key of the tie in which from is that to another.
func KeyOf(from int, bond claim.Bond, to int) Key {
	if bond.IsJunior() || bond.IsMutual() && from > to {
		return Key{to, from, bond.Inverse()}
	}
	return Key{from, to, bond}
}

// pair is two people in either order, as one number, which a map finds sooner than two.
type pair uint64

func pairOf(a, b int) pair { return pair(uint32(min(a, b)))<<32 | pair(uint32(max(a, b))) }

func (k Key) pair() pair { return pairOf(k.From, k.To) }

// Verdict is how far something is to be believed.
type Verdict int

// The verdicts.
const (
	Dismissed Verdict = iota
	Suggested
	Fact
)

// The chances from which something is stated as a fact, and is worth the author's look.
const factChance, suggestionChance = 0.7, 0.3

func verdictAt(chance float64) Verdict {
	switch {
	case chance >= factChance:
		return Fact
	case chance >= suggestionChance:
		return Suggested
	}
	return Dismissed
}

func indicator(so bool) float64 {
	if so {
		return 1
	}
	return 0
}
