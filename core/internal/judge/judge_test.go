package judge

import (
	"slices"
	"testing"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
)

// People 0 and 1 are men, and 2 and 3 women.
func family(testimony ...[]Testimony) *Book {
	people := []Person{{Gender: lang.Male}, {Gender: lang.Male}, {Gender: lang.Female}, {Gender: lang.Female}}
	return &Book{People: people, Testimony: slices.Concat(testimony...), Scenes: slices.Values([][]int{{0, 1, 2, 3}})}
}

func said(times, who int, bond claim.Bond, whom int) []Testimony {
	return slices.Repeat([]Testimony{{Kind: claim.Tie, Who: who, Whom: whom, Role: claim.Role{Kind: bond}}}, times)
}

func facts(book *Book) (keys []Key) {
	for _, t := range Ties(book) {
		if t.Verdict == Fact {
			keys = append(keys, t.Key)
		}
	}
	slices.SortFunc(keys, compareKeys)
	return keys
}

func TestTheFamilyIsConsistent(t *testing.T) {
	for name, test := range map[string]struct {
		book *Book
		want []Key
	}{
		"a sister said once loses to a wife said nine times": {
			family(said(1, 2, claim.Sibling, 0), said(9, 2, claim.Spouse, 0)), []Key{{0, 2, claim.Spouse}},
		},
		"nobody has two fathers": {
			family(said(1, 1, claim.Parent, 2), said(4, 2, claim.Child, 0)), []Key{{0, 2, claim.Parent}},
		},
		"nobody is her own grandmother": {
			family(said(9, 0, claim.Parent, 2), said(9, 2, claim.Parent, 3), said(1, 3, claim.Parent, 0)),
			[]Key{{0, 2, claim.Parent}, {2, 3, claim.Parent}},
		},
		"a second wife is not taken for the mother": {
			family(said(2, 0, claim.Parent, 3), []Testimony{
				{Kind: claim.Tie, Who: 2, Whom: 0, Role: claim.ParseRole("spouse.f.step")},
			}),
			[]Key{{0, 2, claim.Spouse}, {0, 3, claim.Parent}},
		},
		"a father who gives orders is no master": {
			family(said(2, 0, claim.Parent, 1),
				slices.Repeat([]Testimony{{Kind: claim.Regard, Whom: 1, Role: claim.Role{Kind: claim.Master}}}, 30)),
			[]Key{{0, 1, claim.Parent}},
		},
		"cousins may marry": {
			family(said(2, 0, claim.Cousin, 2), said(2, 0, claim.Spouse, 2)), []Key{{0, 2, claim.Cousin}, {0, 2, claim.Spouse}},
		},
	} {
		if got := facts(test.book); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestAnUnnamedRelativeIsTheNamesakeWhoFits(t *testing.T) {
	brother := Testimony{Kind: claim.Relative, Who: Nobody, Whom: 2, Role: claim.Role{Kind: claim.Sibling, Gender: lang.Male}}
	book := family(slices.Repeat([]Testimony{brother}, 6))
	book.People[0].Surnames, book.People[1].Surnames, book.People[2].Surnames = []string{
		"Roe",
	}, []string{"Gray"}, []string{"Gray"}
	if got, want := facts(book), []Key{{1, 2, claim.Sibling}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAChildDoesNotCallHerFatherByName(t *testing.T) {
	father := Testimony{Kind: claim.Relative, Who: Nobody, Whom: 2, Near: []int{0}, Role: claim.Role{Kind: claim.Parent}}
	book := family(slices.Repeat([]Testimony{father}, 6))
	if len(facts(book)) != 1 {
		t.Fatalf("the one who is always in view is not her father: %v", facts(book))
	}
	book.Manners = slices.Repeat([]Manner{{Who: 2, How: claim.Plainly, Others: []int{0}}}, 6)
	if got := facts(book); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}

func TestAWifeMayBeTheWomanCourted(t *testing.T) {
	book := family(said(3, 0, claim.Lover, 2), said(3, 0, claim.Spouse, 3))
	book.People[0].Surnames, book.People[3].Surnames, book.People[3].Title = []string{"Gray"}, []string{"Gray"}, language.Missus
	offered := func() bool {
		return slices.ContainsFunc(Ties(book), func(tie *Tie) bool {
			return tie.Bride != nil && *tie.Bride == Bride{Woman: 2, Wife: 3}
		})
	}
	if !offered() {
		t.Error("she is not offered")
	}
	if book.Manners = []Manner{{Who: 2, How: claim.Coupled, Others: []int{3}}}; offered() {
		t.Error("she is offered although the two are named together")
	}
}

func TestAMissWhoIsOneOfSeveralIsNoFurtherDaughter(t *testing.T) {
	hint := Testimony{Kind: claim.Relative, Who: Nobody, Whom: 2, Near: []int{0}, Role: claim.Role{Kind: claim.Parent}}
	book := family(slices.Repeat([]Testimony{hint}, 6))
	if book.People[2].IsOneOfSeveral = true; len(Ties(book)) > 0 {
		t.Errorf("got %v", facts(book))
	}
}

func TestGossipMakesNoCoupleOfTwoWhoLoveOthers(t *testing.T) {
	gossip := slices.Repeat([]Testimony{{Kind: claim.Regard, Who: 0, Whom: 3, Role: claim.Role{Kind: claim.Lover}}}, 4)
	match := KeyOf(0, claim.Lover, 3)
	if got := facts(family(gossip, said(9, 0, claim.Lover, 2))); !slices.Contains(got, match) {
		t.Errorf("a man may court two, but got %v", got)
	}
	got := facts(family(gossip, said(9, 0, claim.Lover, 2), said(9, 1, claim.Lover, 3)))
	if slices.Contains(got, match) {
		t.Errorf("got %v", got)
	}
}

func TestSomeoneWhoGoesOnActingDidNotDie(t *testing.T) {
	death := []Report{{&claim.Claim{}, 1}}
	if fate := Fate(Life{Deaths: death, Acts: []int{0, 5}, Chapters: 30}); fate.Verdict != Fact {
		t.Errorf("one act after a death is a slip, but got %+v", fate)
	}
	if fate := Fate(Life{Deaths: death, Acts: []int{0, 5, 6, 9, 20}, Chapters: 30}); fate.Verdict != Dismissed ||
		fate.Outlived != 1 {
		t.Errorf("got %+v", fate)
	}
}

func TestGuessesThatAgreeMakeATrait(t *testing.T) {
	guess := Described{&claim.Claim{Strength: claim.Guessed}, []string{"red"}}
	if one, three := Traits([]Described{guess}), Traits([]Described{guess, guess, guess}); one[0].Verdict != Suggested ||
		three[0].Verdict != Fact {
		t.Errorf("got %v and %v", one, three)
	}
}

func TestEveryFeatureHasAFittedWeight(t *testing.T) {
	if len(kinWeights) != len(TieFeatures) || len(otherWeights) != len(TieFeatures) || len(deathWeights) != len(DeathFeatures) {
		t.Fatal("the features have changed: fit the weights again")
	}
	for _, f := range TieFeatures {
		if _, fitted := kinWeights[f.Name]; !fitted {
			t.Errorf("%q is not fitted", f.Name)
		}
	}
}

func TestNoTieFollowsFromItself(t *testing.T) {
	ties := Ties(family(said(3, 0, claim.Parent, 2), said(3, 0, claim.Parent, 3), said(3, 2, claim.Sibling, 3)))
	if !slices.ContainsFunc(ties, func(tie *Tie) bool { return tie.Premises != nil }) {
		t.Fatal("nothing follows from anything")
	}
	for _, tie := range ties {
		if tie.followsFrom(tie, map[*Tie]bool{}) {
			t.Errorf("%v is among its own premises", tie.Key)
		}
	}
}
