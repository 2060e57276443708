package extract

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mnemograph/core/internal/lang"
)

// The kinds of trait that the rules find.
const (
	Age        = "age"
	PastAge    = "past_age" // at a time that may be long gone, so she is at least as old now
	Eyes       = "eyes"
	Hair       = "hair"
	Scar       = "scar"
	Handedness = "handedness"
	Birthplace = "birthplace"
	OnlyChild  = "only_child"
	Occupation = "occupation"
	Status     = "status" // dead, or alive after all
)

// traits lists what the chapter states of each person, each once.
func (f *facts) traits() []Trait {
	var traits []Trait
	seen := map[Trait]bool{}
	for i := range f.claims {
		c := &f.claims[i]
		t := f.trait(i)
		if t.Value == "" {
			continue
		}
		whose := c
		if t.Kind == Eyes || t.Kind == Hair {
			if whose = f.wearer(i); whose == nil {
				continue
			}
		}
		name := f.bearer(whose)
		if name == nil || name == unnamed {
			continue
		}
		t.Name, t.Unsure = name.Form, t.Unsure || f.unsure(c)
		t.Implied = t.Implied || !slices.ContainsFunc(f.sentences[c.sentence].mentions, func(m Mention) bool { return m.Name == name })
		if !seen[t] {
			seen[t] = true
			t.Quote = f.sentences[c.sentence].Span
			if gender := lang.Gender(whose.A.Tag); gender == lang.Male || gender == lang.Female {
				t.Pronoun = gender
			}
			traits = append(traits, t)
		}
	}
	return traits
}

func (f *facts) bearer(c *claim) *Name {
	if !c.A.Found() {
		return f.owner(c, nil)
	}
	var mourner *Name // nobody buries her own body
	if i := f.peopleBefore(c.Clause.Start); (c.Kind == "death" || c.Kind == "fades" || c.Kind == "falls") && i < len(f.people) && f.people[i].start < c.A.Start && f.people[i].part&subject != 0 {
		mourner = f.antecedent(i, nil, longestChain)
	}
	return f.who(c, c.A, mourner)
}

// trait returns what the claim with that index says, with no Value if it is no
// trait or does not hold in the narrated present.
func (f *facts) trait(i int) Trait {
	c := &f.claims[i]
	t, frame := Trait{Kind: c.Kind}, f.frameOf(c)
	switch c.Kind {
	case Eyes, Hair:
		return f.colouring(i, c.Kind)
	case "they_are":
		if feature := f.featureBefore(i); feature != nil {
			return f.colouring(i, f.featureKind(feature))
		}
	case Scar:
		if frame&(dream|unreal) == 0 {
			t.Value, t.Unsure = f.words(c.V), f.mirrored(i)
		}
	case Age, "aged":
		number := c.V
		if c.Kind == "aged" { // a bare number, which starts with the cue
			number.Start, number.End = c.Cue.Start, max(c.Cue.End, c.V.End)
		}
		if years := numberIn(f.words(number)); years > 0 && frame&recalled == 0 && f.asserted(i) {
			t = Trait{Kind: Age, Value: strconv.Itoa(years)}
		}
	case PastAge:
		if years := numberIn(f.words(c.V)); years > 0 && f.asserted(i) && !f.unsure(c) {
			t.Value = strconv.Itoa(years)
		}
	case Birthplace:
		if f.asserted(i) {
			t.Value = f.words(c.V)
		}
	case Handedness, OnlyChild, Occupation:
		if f.asserted(i) {
			t.Value, t.Unsure = strings.ToLower(cmp.Or(f.words(c.V), f.words(c.Cue))), c.Kind == Handedness && f.mirrored(i)
		}
	case "ranks":
		if f.asserted(i) {
			t = Trait{Kind: OnlyChild, Value: lang.NotSo(f.language)}
		}
	case "death", "late", "fades", "falls", "alive":
		return f.fate(i)
	}
	return t
}
