package story

import (
	"cmp"
	"math"
	"slices"

	"mnemograph/core/internal/judge"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/text"
)

// Suggestion is a guess that waits for the author. It is no fact until she accepts it.
type Suggestion struct {
	ID   string
	Kind SuggestionKind
	// Other is the far end of a relation, or the entity that Who may be.
	Who, Other *Entity
	Key, Value string
	Chance     float64
	Sources    []Source
	Relation   *Relation // of that kind
}

// SuggestionKind is what sort of fact a suggestion would be.
type SuggestionKind string

// The kinds of suggestion.
const (
	SuggestedAlias    SuggestionKind = "alias"
	SuggestedRelation SuggestionKind = "relation"
	SuggestedTrait    SuggestionKind = "trait"
	SuggestedDeath    SuggestionKind = "death"
	SuggestedState    SuggestionKind = "state"
)

// evenChance is that of a suggestion whose evidence was not weighed.
const evenChance = 0.5

// Suggestions lists those that are not settled, the weightiest first.
func (v *View) Suggestions() []Suggestion {
	all := list.Filter(v.stated().marriedNames, func(s Suggestion) bool { return !s.Who.parts[0].disowns(s.Other.Name) })
	for _, e := range v.Entities() {
		all = slices.Concat(all, v.suggestedAliases(e), v.suggestedTraits(e))
	}
	for _, r := range v.stated().doubtful {
		all = append(all, Suggestion{
			ID: HashID(suggestionPrefix, r.ID), Kind: SuggestedRelation, Who: r.From, Other: r.To,
			Key: string(r.Kind()), Value: r.Type, Chance: r.Chance, Sources: r.Sources, Relation: r,
		})
	}
	seen := map[string]bool{}
	all = slices.DeleteFunc(append(all, v.suggestedStates()...), func(s Suggestion) bool {
		repeated := seen[s.ID]
		seen[s.ID] = true
		return repeated || v.rejected(s.ID) || s.Who.Retired != nil || s.Other != nil && s.Other.Retired != nil
	})
	list.SortStable(all, func(a, b Suggestion) int { return cmp.Compare(b.weight(), a.weight()) })
	return all
}

// weight is what settling it is worth: how likely it is, and how much the book has of the lesser of its people.
func (s Suggestion) weight() float64 {
	mentions := s.Who.Mentions
	if s.Other != nil {
		mentions = min(mentions, s.Other.Mentions)
	}
	return s.Chance * math.Log(float64(2+mentions))
}

// rejected reports whether the author has turned down the suggestion with that id.
func (v *View) rejected(id string) bool {
	if revision := v.graph.Dismissals.Revision(); v.dismissed == nil || v.dismissedAt != revision {
		v.dismissed, v.dismissedAt = map[string]bool{}, revision
		for d := range v.graph.Dismissals.All() {
			v.dismissed[d.Finding] = true
		}
	}
	return v.dismissed[id]
}

func (v *View) suggestedAliases(e *Entity) (all []Suggestion) {
	others := v.LookAlikes(e)
	for _, other := range others {
		guess := sameAs(e, other)
		guess.Chance = 1 / float64(1+len(others)) // she is one of them at most
		all = append(all, guess)
	}
	return all
}

// sameAs suggests merging the less prominent of two into the other.
func sameAs(a, b *Entity) Suggestion {
	if CompareProminence(a, b) < 0 {
		a, b = b, a
	}
	id := HashID(suggestionPrefix, min(a.foundAs(), b.foundAs()), max(a.foundAs(), b.foundAs()))
	return Suggestion{ID: id, Kind: SuggestedAlias, Who: a, Other: b, Chance: evenChance}
}

func (v *View) suggestedTraits(e *Entity) (all []Suggestion) {
	if len(v.traits()[e]) == 0 {
		return nil
	}
	current := v.CurrentTraits(e)
	for _, t := range v.Traits(e) {
		known := slices.ContainsFunc(current, func(fact Trait) bool { return fact.Key == t.Key })
		if t.Found == nil || t.Verdict != judge.Suggested || t.Key == claim.PastAge || known {
			continue
		}
		s := Suggestion{
			ID: traitID(e, t), Kind: SuggestedTrait, Who: e, Key: t.Key, Value: t.Found.Value, Chance: t.Support,
		}
		if t.IsDeath() {
			s.Kind = SuggestedDeath
		}
		at := slices.IndexFunc(all, func(first Suggestion) bool { return first.ID == s.ID })
		if at < 0 {
			at, all = len(all), append(all, s)
		}
		all[at].Sources = append(all[at].Sources, t.Source)
	}
	return all
}

func (v *View) suggestedStates() (all []Suggestion) {
	known := map[[3]string]bool{}
	for _, s := range v.StateHistory() {
		known[[3]string{s.Who.Name, s.Key, text.Fold(s.Value)}] = true
	}
	for _, s := range v.DoubtfulStates() {
		if !known[[3]string{s.Who.Name, s.Key, text.Fold(s.Value)}] {
			all = append(all, Suggestion{
				ID: HashID(suggestionPrefix, s.Who.foundAs(), s.Key, text.Fold(s.Value)), Kind: SuggestedState,
				Who: s.Who, Key: s.Key, Value: s.Value, Chance: evenChance, Sources: s.Sources,
			})
		}
	}
	return all
}

// FirstMention returns the sentence in which the book first names an entity, if it does.
func (v *View) FirstMention(e *Entity) (found []Source) {
	if len(e.Appearances()) == 0 {
		return nil
	}
	c := v.Chapter(e.Appearances()[0].Ch)
	mentions := v.Mentions(c.Text)
	at := slices.IndexFunc(mentions, func(m Mention) bool { return m.Entity == e })
	for _, paragraph := range text.Paragraphs(c.Text) {
		if at < 0 || !paragraph.Holds(mentions[at].Start) {
			continue
		}
		for _, sentence := range text.AppendSentences(nil, c.Text, paragraph) {
			if sentence.Holds(mentions[at].Start) {
				found = append(found, c.Passage(sentence))
			}
		}
	}
	return found
}
