package story

import (
	"slices"
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/text"
)

// What the author types is seldom spelt just as the book spells it.

var nameMarks = strings.NewReplacer(".", " ", "-", " ", "·", " ", "・", " ", "•", " ")

// spelling is the same for names that differ only in the marks between their parts.
func spelling(name string) string {
	if name = text.Fold(nameMarks.Replace(text.Fold(name))); strings.ContainsFunc(name, text.IsCJK) {
		return text.Squeeze(name)
	}
	return name
}

// LookupTyped is Lookup for a name that may lack its stops and hyphens, if only one entity fits.
func (v *View) LookupTyped(name string) *Entity {
	if e := v.Lookup(name); e != nil || len(v.chapters) == 0 { // a graph of facts is spared listing its cast
		return e
	}
	typed := spelling(name)
	fits := list.Filter(v.Entities(), func(e *Entity) bool { return fitOf(e, typed) == wholeName })
	if len(fits) != 1 {
		return nil
	}
	return fits[0]
}

// fit is how well a name answers to what was typed. The better fit is the lower.
type fit int

const (
	wholeName fit = iota
	wholeWords
	startOfWord
	withinWord
	noFit
)

// Matching lists the entities with that text in a name, the best fit first and otherwise as given.
func Matching(entities []*Entity, part string) []*Entity {
	var byFit [noFit + 1][]*Entity
	typed := spelling(part)
	for _, e := range entities {
		f := fitOf(e, typed)
		byFit[f] = append(byFit[f], e)
	}
	return slices.Concat(byFit[:noFit]...)
}

func fitOf(e *Entity, typed string) fit {
	best := noFit
	for _, name := range e.Names() {
		best = min(best, fitIn(spelling(name), typed))
	}
	return best
}

func fitIn(name, typed string) fit {
	first, _ := utf8.DecodeRuneInString(typed)
	switch {
	case name == typed:
		return wholeName
	case !strings.Contains(name, typed):
		return noFit
	case text.IsCJK(first), strings.Contains(" "+name+" ", " "+typed+" "):
		return wholeWords
	case strings.Contains(" "+name, " "+typed):
		return startOfWord
	}
	return withinWord
}

// TraitKey returns the key under which e already has the trait that key means, or else key itself.
func (v *View) TraitKey(e *Entity, key string) string {
	keys := list.Map(v.CurrentTraits(e), func(t Trait) string { return t.Key })
	if slices.Contains(keys, key) {
		return key
	}
	for _, known := range keys {
		if text.Fold(known) == text.Fold(key) || len(v.chapters) > 0 && areOneTrait(known, key) {
			return known
		}
	}
	return key
}

func areOneTrait(known, key string) bool {
	kind := read.TraitKind(key)
	return kind != "" && (known == kind || read.TraitKind(known) == kind)
}
