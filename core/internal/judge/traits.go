package judge

import (
	"slices"

	"mnemograph/core/internal/read/claim"
)

// Described is one claim of a trait. Two agree if they share a meaning, as auburn and red do.
type Described struct {
	*claim.Claim
	Meanings []string
}

// Trait is the judgement on one claim of a trait.
type Trait struct {
	// Support sums the claims that agree with it, itself included. A sure one counts 1.
	Support float64
	Verdict Verdict
}

// guessWeight makes three guesses that agree as good as one sure claim.
const guessWeight = 0.34

// Traits judges the claims of one trait of one person, index for index.
func Traits(claims []Described) []Trait {
	support := map[string]float64{}
	for _, c := range claims {
		for _, meaning := range c.Meanings {
			support[meaning] += max(guessWeight, indicator(c.Sure()))
		}
	}
	traits := make([]Trait, len(claims))
	for i, c := range claims {
		for _, meaning := range c.Meanings {
			traits[i].Support = max(traits[i].Support, support[meaning])
		}
		if traits[i].Verdict = Suggested; traits[i].Support >= 1 {
			traits[i].Verdict = Fact
		} else if traits[i].Support <= guessWeight &&
			(c.Key == claim.Temper || c.Key == claim.Looks || c.Key == claim.Means) {
			traits[i].Verdict = Dismissed // a matter of opinion, said once
		}
	}
	// A guess against what the book is sure of is a misreading, and not worth the author's look.
	if slices.ContainsFunc(traits, func(t Trait) bool { return t.Verdict == Fact }) {
		for i := range traits {
			if traits[i].Verdict == Suggested {
				traits[i].Verdict = Dismissed
			}
		}
	}
	return traits
}
