package story

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/cast"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// addShortNames gives each confirmed character the parts of her name that are
// nobody else's. An author who lists "Ines Varga" expects "Ines" to be found,
// even in a chapter too short for the rules to see that it is a name. So does one
// who corrected something about Ines Varga, and then cut the full name from the text.
func (r *roster) addShortNames(members []cast.Member) {
	var parts []string
	holder := map[string]*node{} // nil where two people have a claim
	claim := func(part string, n *node) {
		if first, claimed := holder[part]; !claimed {
			holder[part], parts = n, append(parts, part)
		} else if first != n {
			holder[part] = nil
		}
	}
	isLost := func(record *graph.Entity) bool {
		return record.Origin == graph.Rules && !slices.ContainsFunc(members, func(m cast.Member) bool {
			return m.Name == record.Name || slices.Contains(m.Aliases, record.Name)
		})
	}
	for record := range r.graph.Entities.All() {
		if n := r.nodeOf(record); (record.Confirmed || isLost(record)) && !record.Rejected &&
			record.Standing.InStory() && n.entityType() == Character {
			for _, part := range nameParts(record.Name, r.language) {
				claim(part, n)
			}
		}
	}
	for _, n := range r.declared {
		if names := n.names(); !n.rejected() && n.entityType() == Character && len(names) > 0 {
			for _, part := range nameParts(names[0].name, r.language) {
				claim(part, n)
			}
		}
	}
	if len(parts) == 0 {
		return
	}
	for _, m := range members {
		for _, part := range nameParts(m.Name, r.language) {
			if owner := r.owner(m.Name); owner.took(m.Name) {
				claim(part, nil)
			} else {
				claim(part, owner)
			}
		}
	}
	for _, part := range parts {
		if n := holder[part]; n != nil && r.owner(part) == nil {
			r.give(n, form{name: part, origin: graph.Rules})
		}
	}
}

func nameParts(name string, book lang.Code) []string { return read.LanguageIn(name, book).Parts(name) }

func familyName(name string, book lang.Code) string { return read.LanguageIn(name, book).Family(name) }

// beforeGivenName returns what is left of a name in Han characters without the alias that ends it, or "".
func beforeGivenName(m cast.Member) string {
	for _, alias := range m.Aliases {
		family, found := strings.CutSuffix(m.Name, alias)
		if found && !strings.ContainsFunc(family, func(r rune) bool { return !text.IsHan(r) }) {
			return family
		}
	}
	return ""
}
