package story

import (
	"slices"
	"unicode/utf8"

	"mnemograph/core/internal/read"
)

// LookAlikes lists who else e may be, where the rules were not sure enough to merge.
func (v *View) LookAlikes(e *Entity) []*Entity {
	if len(v.chapters) == 0 {
		return nil // a graph of facts is spared listing its cast
	}
	if !v.whole() {
		return nil // the doubt may stem from a later chapter
	}
	var others []*Entity
	for _, part := range e.parts {
		for _, name := range part.maybe {
			if other := v.Resolve(name); other != nil && other != e && !part.disowns(name) &&
				!e.parts[0].disowns(other.Name) && !slices.Contains(others, other) {
				others = append(others, other)
			}
		}
	}
	if typed := v.standIns()[e]; typed != nil && !slices.Contains(others, typed) && !e.parts[0].disowns(typed.Name) {
		others = append(others, typed)
	}
	return slices.DeleteFunc(others, func(other *Entity) bool { return v.areTwo(e, other) })
}

// areTwo reports whether the book shows two characters to be different people.
func (v *View) areTwo(a, b *Entity) bool {
	if a.Gender.Clashes(b.Gender) {
		return true
	}
	h := v.hearing()
	x, isX := h.numbers[a]
	y, isY := h.numbers[b]
	return isX && isY && (h.meetings().Meet(x, y) || slices.ContainsFunc(v.stated().of[a], func(r *Relation) bool {
		return r.Other(a) == b
	}))
}

// findStandIns gives the leading unconfirmed member of a family the one confirmed
// name in it that the text hardly uses. The text may know him by another, as an
// old Chinese book knows a man by his courtesy name without saying whose it is.
func (v *View) findStandIns() map[*Entity]*Entity {
	const times = 3
	language := v.roster.language
	hasCourtesyNames := read.LanguageFor(language).CourtesyNames
	leaders, unused := map[string]*Entity{}, map[string][]*Entity{}
	for _, e := range v.Entities() {
		family := familyName(e.Name, language)
		switch leader := leaders[family]; {
		case family == "" || e.Type != Character:
		case !e.Confirmed && leader == nil:
			leaders[family] = e
		case !e.Confirmed || leader == nil:
		case e.Mentions == 0,
			hasCourtesyNames && times*e.Mentions < leader.Mentions &&
				utf8.RuneCountInString(e.Name) < utf8.RuneCountInString(leader.Name):
			unused[family] = append(unused[family], e)
		}
	}
	standIns := map[*Entity]*Entity{}
	for family, typed := range unused {
		if len(typed) == 1 {
			standIns[leaders[family]] = typed[0]
		}
	}
	return standIns
}
