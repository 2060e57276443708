package story

import (
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/internal/judge"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/read/languages"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Trait is one statement about an entity: by the text, a model or the author.
type Trait struct {
	Key   string
	Value codec.Raw
	Source
	// Found is the rules' own claim, where they found it, and the fields after it are the judgement on that.
	Found *claim.Claim
	judge.Trait
	// Outlived marks a death that the book plainly did not mean.
	Outlived bool
}

// Traits lists all that is stated of e in reading order, conflicting or not.
func (v *View) Traits(e *Entity) []Trait {
	traits := list.Filter(v.judgedTraits(e), func(t Trait) bool { return t.Found == nil || !v.rejected(traitID(e, t)) })
	for _, record := range slices.Backward(e.Records()) {
		for _, tag := range record.Tags {
			if tag.Removed && v.Shows(tag.Ch) {
				traits = slices.DeleteFunc(traits, func(t Trait) bool { return t.Key == tag.Key })
			} else if v.Shows(tag.Ch) {
				traits = append(traits, Trait{Key: tag.Key, Value: tag.Value, Source: v.SourceOf(graph.Author, tag.Ch, "")})
			}
		}
	}
	list.SortStable(traits, func(a, b Trait) int { return CompareCh(a.Ch, b.Ch) })
	return traits
}

func traitID(e *Entity, t Trait) string {
	return HashID(suggestionPrefix, e.foundAs(), t.Key, string(t.Value))
}

// CurrentTraits gives each key the one fact that holds.
func (v *View) CurrentTraits(e *Entity) []Trait {
	var current []Trait
	at := map[string]int{}
	for _, t := range v.Traits(e) {
		if t.Found == nil && t.Doubtful || t.Found != nil && (t.Verdict != judge.Fact || t.Key == claim.PastAge) {
			continue
		}
		if i, known := at[t.Key]; !known {
			at[t.Key], current = len(current), append(current, t)
		} else if v.replaces(e, t, current[i]) {
			current[i] = t
		}
	}
	return list.Filter(current, func(t Trait) bool {
		overruled := func(own Trait) bool { return own.Origin == graph.Author && read.TraitKind(own.Key) == t.Key }
		return v.endOf(claim.Trait, e, nil, t.Key, t.Value.Text(), t.Source) == nil &&
			(t.Found == nil || !slices.ContainsFunc(current, overruled))
	})
}

// replaces reports whether a later trait takes an earlier one's place. The author's always stands.
// Where a trait does not change, or no passage says that it did, the later must be the better attested.
func (v *View) replaces(e *Entity, later, earlier Trait) bool {
	switch {
	case later.Origin == graph.Author || earlier.Origin == graph.Author:
		return later.Origin == graph.Author
	case later.Found == nil || earlier.Found == nil:
		return true
	case later.Value == earlier.Value:
		return earlier.Doubtful && !later.Doubtful
	case later.Key == claim.Age || later.Key == claim.Occupation || later.Key == claim.Status ||
		later.Support > earlier.Support:
		return true
	}
	return slices.ContainsFunc(v.Statements(claim.Change), func(s Statement) bool {
		return s.Who == e && (s.Key == later.Key || s.Key == claim.BodyChanged) &&
			CompareCh(earlier.Ch, s.Ch) <= 0 && CompareCh(s.Ch, later.Ch) <= 0
	})
}

// Tags is CurrentTraits as a JSON object.
func (v *View) Tags(e *Entity) codec.Object {
	var tags codec.Object
	for _, t := range v.CurrentTraits(e) {
		tags = append(tags, codec.Member{Key: t.Key, Value: t.Value})
	}
	return tags
}

func (v *View) listTraits() map[*Entity][]Trait {
	traits := map[*Entity][]Trait{}
	for _, s := range v.Statements(claim.Trait) {
		t := Trait{Key: s.Key, Value: codec.Raw(s.Value), Source: s.Source}
		if !s.Literal {
			t.Value = codec.Quote(s.Value)
		}
		if s.Origin == graph.Rules {
			t.Found = s.Claim
		}
		traits[s.Who] = append(traits[s.Who], t)
	}
	return traits
}

// judgedTraits weighs what the chapters say of e when she is first asked about.
func (v *View) judgedTraits(e *Entity) []Trait {
	all := v.traits()[e]
	if len(all) == 0 || e.traitsJudged {
		return all
	}
	e.traitsJudged = true
	byKey := map[string][]*Trait{}
	var deaths []*Trait
	for i := range all {
		if t := &all[i]; t.IsDeath() {
			deaths = append(deaths, t)
		} else if t.Found != nil {
			byKey[t.Key] = append(byKey[t.Key], t)
		}
	}
	for _, alike := range byKey {
		for i, judged := range judge.Traits(list.Map(alike, v.described)) {
			alike[i].Trait = judged
		}
	}
	if len(deaths) > 0 {
		markDeaths(deaths, judge.Fate(*v.lifeOf(e)))
	}
	return all
}

// IsDeath reports whether the rules read in t that someone has died.
func (t *Trait) IsDeath() bool { return t.Found != nil && isDeath(t.Found) }

func isDeath(c *claim.Claim) bool {
	return c.Key == claim.Status &&
		slices.ContainsFunc(languages.All, func(l *language.Language) bool { return l.Dead == c.Value })
}

func (v *View) described(t *Trait) judge.Described {
	meanings := []string{text.Fold(t.Found.Value)}
	if t.Key == claim.Eyes || t.Key == claim.Hair {
		meanings = append(meanings, read.Colours(t.Found.Value, v.roster.language)...)
	}
	return judge.Described{Claim: t.Found, Meanings: list.Distinct(meanings)}
}

func markDeaths(deaths []*Trait, fate judge.Death) {
	for i, t := range deaths {
		// What a character says of a death is so often untrue that no check rests on it.
		t.Doubtful = t.Doubtful || t.Found.Stance.Has(claim.Spoken)
		if t.Outlived = i < fate.Outlived; !t.Outlived {
			t.Support, t.Verdict = fate.Chance, fate.Verdict
			t.Doubtful = t.Doubtful || fate.Verdict != judge.Fact
		}
	}
}

// Lives gathers the evidence on each whom the rules read to have died.
func (v *View) Lives() map[*Entity]*judge.Life {
	lives := map[*Entity]*judge.Life{}
	for e, traits := range v.traits() {
		if e != nil && slices.ContainsFunc(traits, func(t Trait) bool { return t.IsDeath() }) {
			lives[e] = v.lifeOf(e)
		}
	}
	return lives
}

func (v *View) lifeOf(e *Entity) *judge.Life {
	life := &judge.Life{Chapters: len(v.chapters)}
	position := func(c *Chapter) int {
		at, _ := slices.BinarySearchFunc(v.chapters, c, compareChapters)
		return at
	}
	for _, t := range v.traits()[e] {
		if t.IsDeath() {
			life.Deaths = append(life.Deaths, judge.Report{Claim: t.Found, Chapter: position(t.Chapter)})
		}
	}
	for _, appearance := range e.Appearances() {
		// Whoever tells a chapter is there to tell it.
		if c := v.Chapter(appearance.Ch); v.ActsIn(c, e) || v.Narrator(c) == e {
			life.Acts = append(life.Acts, position(c))
		}
	}
	return life
}
