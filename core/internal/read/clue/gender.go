package clue

import "mnemograph/core/internal/lang"

// Votes weighs what titles, given names and pronouns say of a person.
type Votes struct{ Female, Male int32 }

// Certain outweighs the pronouns around any name, as a title such as Mrs. does.
const Certain = 10_000

// VotesFor casts n votes for a gender, or none if it is unknown.
func VotesFor(gender lang.Gender, n int32) Votes {
	switch gender {
	case lang.Female:
		return Votes{Female: n}
	case lang.Male:
		return Votes{Male: n}
	}
	return Votes{}
}

// Vote adds more votes.
func (v *Votes) Vote(more Votes) {
	v.Female += more.Female
	v.Male += more.Male
}

// Gender is the side with two votes in three, if there is one.
func (v Votes) Gender() lang.Gender {
	switch {
	case v.Female > 0 && v.Female/2 >= v.Male:
		return lang.Female
	case v.Male > 0 && v.Male/2 >= v.Female:
		return lang.Male
	}
	return ""
}

// SureGender is Gender, unless that rests on a single vote.
func (v Votes) SureGender() lang.Gender {
	if v.Female+v.Male < 2 {
		return ""
	}
	return v.Gender()
}

// ForgetChanceVotes drops the votes on someone who is often named, where chance would explain their lead.
// Chapters are read in the light of a gender, so hers must not come and go with each pronoun that is added.
func (f *Figure) ForgetChanceVotes() {
	const often, squaredDeviations = 8, 8
	lead, all := int64(f.Female-f.Male), int64(f.Female+f.Male)
	if f.Weight > often && lead*lead < squaredDeviations*all {
		f.Votes = Votes{}
	}
}
