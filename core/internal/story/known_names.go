package story

import (
	"slices"
	"strings"

	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// knows reports whether the story has come to n. A name that the author gave
// with no chapter, or in her notes, waits for its first mention, if it has one.
func (v *View) knows(n *node) bool {
	inBook := len(n.uses) > 0 && n.uses[0].debut().Ch != nil
	reached := func(c *Chapter) bool { return v.Shows(c.Ch) && (c.Ch != nil || !inBook) }
	switch {
	case n == v.roster.narrator && len(v.narration().told[n]) > 0,
		slices.ContainsFunc(n.uses, func(u *usage) bool { return reached(u.debut()) && !v.withholds(n, u.form) }),
		slices.ContainsFunc(n.listings, func(l listing) bool { return reached(l.chapter) }):
		return true
	case n.record == nil:
		return false
	case n.record.Ch != nil:
		return v.Shows(n.record.Ch)
	}
	return len(n.uses)+len(n.listings) == 0
}

// withholds reports whether the author said that a form is known to be n's only from a later chapter.
func (v *View) withholds(n *node, form string) bool {
	return !v.whole() && n != nil && n.record != nil && slices.ContainsFunc(n.record.Aliases, func(a graph.Alias) bool {
		return !v.Shows(a.Ch) && a.Name == form
	})
}

// uses says whether the text has named n by a form yet, and whether it ever does.
func (v *View) uses(n *node, form string) (yet, ever bool) {
	if n == v.roster.narrator && form == n.names()[0].name {
		return true, true
	}
	entry := v.lexicon.entries[form]
	if entry == nil || entry.owner != n || entry.usage == nil {
		return false, false
	}
	return v.hasReached(n, entry.usage), true
}

func (v *View) hasReached(n *node, u *usage) bool {
	return v.Shows(u.debut().Ch) && !v.withholds(n, u.form)
}

// knownNames lists the names of n that are known by now, its title first. One that
// has no chapter of its own is known from where the text first uses it.
func (v *View) knownNames(n *node) []string {
	named := slices.ContainsFunc(n.uses, func(u *usage) bool { return v.hasReached(n, u) })
	var names, unwritten []string
	for i, f := range n.names() {
		yet, ever := v.uses(n, f.name)
		if other := v.rivalFor(n, f); !ever && other != nil {
			yet, ever = v.uses(other, f.name)
		}
		if !ever && f.origin == graph.Author {
			yet, ever = v.usesWithin(n, f.name)
		}
		known := v.Shows(f.ch)
		if f.origin == graph.Rules || f.ch == nil && ever && (i > 0 || named) {
			known = yet
		}
		// A model's name is its node's only claim to be listed, so a mention brings it forward.
		switch known = known || f.origin == graph.Model && i == 0 && yet; {
		case known && i > 0 && len(names) == 0 && !yet:
			unwritten = append(unwritten, f.name) // it is no title while the text has one for her
		case known:
			names = append(names, f.name)
		}
	}
	if len(names) == 0 && len(n.uses) > 0 && (named || len(unwritten) == 0) {
		names = []string{n.uses[0].form}
	}
	return append(names, unwritten...)
}

// usesWithin is for a name that the text has only inside longer forms, as "Regent" is in "the Regent".
func (v *View) usesWithin(n *node, name string) (yet, ever bool) {
	for _, u := range n.uses {
		if strings.Contains(u.form, name) {
			yet, ever = yet || v.hasReached(n, u), true
		}
	}
	return yet, ever
}

// rivalFor returns who else holds one of n's stored aliases, where that may hide it.
func (v *View) rivalFor(n *node, f form) *node {
	if entry := v.lexicon.entries[f.name]; !v.whole() && entry != nil && entry.owner != n {
		return entry.owner
	}
	return nil
}

// answersTo reports whether a caller may ask for e by that name yet. The full name that
// the author gave will do once the text has used a part of it, for that gives nothing away.
func (e *Entity) answersTo(name string) bool {
	key := text.Fold(name)
	given := e.Record() != nil && e.Record().Origin != graph.Rules && text.Fold(e.Record().Name) == key
	return slices.ContainsFunc(e.Names(), func(known string) bool {
		return text.Fold(known) == key || given && strings.Contains(key, text.Fold(known))
	})
}

// Exclusions lists the phrases in which e's name is a coincidence, less those of later chapters.
func (v *View) Exclusions(e *Entity) []string {
	if e.Record() == nil {
		return nil
	} else if v.complete {
		return e.Record().Exclude
	}
	return slices.DeleteFunc(slices.Clone(e.Record().Exclude), v.unwritten())
}
