package story

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/cast"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// enlister enters the names of models' replies in a roster.
type enlister struct {
	*roster
	members map[string]*cast.Member // by each of their folded forms
}

func (r *roster) addExtractions(chapters []*Chapter, members []cast.Member) {
	if !slices.ContainsFunc(chapters, func(c *Chapter) bool { return c.Extraction != nil }) {
		return
	}
	en := enlister{r, map[string]*cast.Member{}}
	for i, m := range members {
		for _, name := range append([]string{m.Name}, m.Aliases...) {
			en.members[text.Fold(name)] = &members[i]
		}
	}
	for _, c := range chapters {
		if c.Extraction != nil {
			en.addExtraction(c)
		}
	}
}

func (en enlister) addExtraction(c *Chapter) {
	entities := c.Extraction.Entities
	nodes := make([]*node, len(entities))
	for i := range entities {
		nodes[i] = en.enlist(c, &entities[i])
	}
	for i, e := range entities {
		for _, alias := range e.Aliases {
			en.addAlias(c, nodes[i], e.Name, alias)
		}
	}
	for _, relation := range c.Extraction.Relations {
		en.enlist(c, &graph.ExtractedEntity{Name: relation.From})
		en.enlist(c, &graph.ExtractedEntity{Name: relation.To})
	}
	for _, state := range c.Extraction.States {
		if e := (graph.ExtractedEntity{Name: state.Who}); en.owner(e.Name) == nil && en.members[text.Fold(e.Name)] == nil {
			if state.Key != claim.Rank && state.Key != claim.Knows {
				e.Type = "object" // someone would have been listed, or found by the rules
			}
			en.enlist(c, &e)
		}
	}
}

func (en enlister) enlist(c *Chapter, e *graph.ExtractedEntity) *node {
	n := en.owner(e.Name)
	if m := en.members[text.Fold(e.Name)]; n == nil && m != nil && revealOf(*m, e.Name) == "" {
		n = en.ownerOfPart(e.Name, m)
	}
	if n == nil {
		n = en.newNode(form{e.Name, graph.Model, c.Ch})
	}
	n.enter(graph.Model)
	n.kind = cmp.Or(n.kind, e.Type)
	n.listings = append(n.listings, listing{c, e})
	return n
}

// ownerOfPart returns who has a shorter or a fuller form of a name, where the rules too take both for one person's.
func (en enlister) ownerOfPart(name string, m *cast.Member) *node {
	for _, other := range append([]string{m.Name}, m.Aliases...) {
		n := en.owner(other)
		if n != nil && (extends(name, other) || extends(other, name)) && !n.disowns(name) && !n.took(other) {
			en.give(n, form{name: name, origin: graph.Rules})
			return n
		}
	}
	return nil
}

// addAlias gives n a form. If that is the name of someone whom the book has kept apart so far,
// the reply joins the two from its chapter on. Two that only share an alias stay two,
// which is what alias_conflict reports.
func (en enlister) addAlias(c *Chapter, n *node, name, alias string) {
	other, theirs, ours := en.owner(alias), en.members[text.Fold(alias)], en.members[text.Fold(name)]
	switch {
	case other == n, other.took(alias), n.disowns(alias):
	case other == nil && theirs == nil && read.Describes(alias, en.language):
	case other != nil && text.Fold(other.names()[0].name) == text.Fold(alias) && other.joinable(n):
		join(other, n, c)
	case other == nil && theirs != nil && theirs != ours && text.Fold(theirs.Name) == text.Fold(alias):
		mask := en.newNode(form{name: theirs.Name, origin: graph.Rules})
		mask.kind = n.kind
		join(mask, n, c)
	case other == nil && theirs != nil && ours != nil && theirs != ours: // the rules know it as someone else's
	default:
		en.give(n, form{alias, graph.Model, c.Ch})
	}
}

// joinable reports whether a model's word is enough to make n one with another.
func (n *node) joinable(other *node) bool {
	undecided := n.record == nil || n.onlyPinned()
	return undecided && n.into == nil && other.root() != n && !other.rejected() &&
		(n.kind == "" || other.kind == "" || n.kind == other.kind)
}

func (n *node) root() *node {
	for n.into != nil {
		n = n.into
	}
	return n
}

// join merges one node into another from a chapter on. A full name takes in its short form, not the reverse.
func join(n, into *node, c *Chapter) {
	if extends(n.names()[0].name, into.names()[0].name) && into.joinable(n) {
		n, into = into, n
	}
	n.into, n.joinedIn, into.revealed = into, c, append(into.revealed, n)
}

// extends reports whether a name is a fuller form of another.
func extends(full, short string) bool {
	return len(full) > len(short) && strings.Contains(text.Fold(full), text.Fold(short))
}

// preferFuller makes the rules' name for someone her title, where a model listed her by a part of it.
func (n *node) preferFuller(name string) {
	at := slices.IndexFunc(n.found, func(f form) bool { return f.name == name })
	if n.record == nil && at > 0 && n.found[0].origin == graph.Model && extends(name, n.found[0].name) {
		n.found = slices.Insert(slices.Delete(n.found, at, at+1), 0, form{name: name, origin: graph.Rules})
	}
}
