package story

import (
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
)

// Trait is one statement about an entity: by the text, a model or the author.
type Trait struct {
	Key   string
	Value codec.Raw
	Source
	// Found is the rules' own claim, where they found it.
	Found *claim.Claim
}

// Traits lists all that is stated of e in reading order, conflicting or not.
func (v *View) Traits(e *Entity) []Trait {
	traits := slices.Clone(v.traits()[e])
	for _, record := range slices.Backward(e.Records()) {
		for _, tag := range record.Tags {
			if tag.Removed && v.Shows(tag.Ch) {
				traits = slices.DeleteFunc(traits, func(t Trait) bool { return t.Key == tag.Key })
			} else if v.Shows(tag.Ch) {
				traits = append(traits, Trait{Key: tag.Key, Value: tag.Value, Source: v.SourceOf(graph.Author, tag.Ch, "")})
			}
		}
	}
	slices.SortStableFunc(traits, func(a, b Trait) int { return CompareCh(a.Ch, b.Ch) })
	return traits
}

// CurrentTraits gives each key one trait: the author's if there is one, else the
// latest that the rules are sure of.
func (v *View) CurrentTraits(e *Entity) []Trait {
	var current []Trait
	at := map[string]int{}
	for _, t := range v.Traits(e) {
		if t.Found != nil && (t.Doubtful || t.Key == claim.PastAge || v.Outlived(e, t)) {
			continue
		}
		if i, known := at[t.Key]; !known {
			at[t.Key], current = len(current), append(current, t)
		} else if t.Origin == graph.Author || current[i].Origin != graph.Author {
			current[i] = t
		}
	}
	return current
}

// livelyChapters is how many chapters of action after a death make it likelier
// that the rules misread it than that the author forgot it.
const livelyChapters = 4

// Outlived reports whether t is a death that the rules read and the book
// plainly did not mean, since e goes on and on acting.
func (v *View) Outlived(e *Entity, t Trait) bool {
	if t.Found == nil || t.Key != claim.Status || !lang.Dead.Has(t.Found.Value) {
		return false
	}
	lively, last := 0, t.Ch
	for _, act := range v.Statements(claim.Act) {
		if act.Who == e && act.Ch != nil && CompareCh(act.Ch, last) > 0 {
			lively, last = lively+1, act.Ch
		}
	}
	return lively >= livelyChapters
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
			t.Value, t.Found = codec.Quote(s.Value), s.Claim
		}
		// What a character says of a death is so often untrue that only the narrator is believed.
		t.Doubtful = t.Doubtful || s.Key == claim.Status && s.Stance.Has(claim.Spoken)
		traits[s.Who] = append(traits[s.Who], t)
	}
	return traits
}
