package clue

import (
	"testing"

	"mnemograph/core/internal/lang"
)

func TestALeadThatChanceExplainsGivesNoGender(t *testing.T) {
	for _, test := range []struct {
		figure Figure
		want   lang.Gender
	}{
		{Figure{Weight: 200, Votes: Votes{Female: 3}}, ""},
		{Figure{Weight: 200, Votes: Votes{Female: 30, Male: 4}}, lang.Female},
		{Figure{Weight: 200, Votes: Votes{Male: Certain, Female: 9}}, lang.Male},
		{Figure{Weight: 4, Votes: Votes{Female: 3}}, lang.Female},
	} {
		votes := test.figure.Votes
		if test.figure.ForgetChanceVotes(); test.figure.SureGender() != test.want {
			t.Errorf("%v: got %q, want %q", votes, test.figure.SureGender(), test.want)
		}
	}
}
