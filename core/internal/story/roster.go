package story

import (
	"cmp"
	"iter"
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/cast"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// roster settles whose name each form is. The author's records come first,
// then her sheets, then what models listed, in reading order, then the cast that the rules found.
type roster struct {
	graph    *graph.Graph
	language lang.Code
	stored   map[graph.ID]*node // filled on demand, so a write to a large graph stays cheap
	loose    []*node            // those with no record
	declared []*node            // those that the author's sheets name
	found    map[string]*node   // by folded form, for the forms that no record holds
	narrator *node              // one who has no name, if the book is told in the first person
}

func newRoster(g *graph.Graph, chapters []*Chapter, members []cast.Member) *roster {
	r := &roster{graph: g, stored: map[graph.ID]*node{}, found: make(map[string]*node, 2*len(members))}
	if len(chapters) > 0 {
		r.language = read.LanguageOf(chapters[len(chapters)/2].Text).Code
	}
	r.addSheets(chapters)
	defer r.finishSheets(chapters)
	r.addExtractions(chapters, members)
	if len(chapters) > 0 {
		r.addShortNames(members)
	}
	if len(members) == 0 {
		return r // so that a write to a graph of facts does not scan it
	}
	keepers := r.keepers()
	for _, member := range members {
		r.addMember(member, keepers[member.Name])
	}
	return r
}

// keepers returns, by form, the confirmed entity to which the rules once joined it.
func (r *roster) keepers() map[string]*node {
	keepers := map[string]*node{}
	for _, kept := range r.graph.Meta().SheetNames {
		for _, name := range kept.Joined {
			if n := r.owner(kept.Name); n != nil && n.declared && !n.rejected() && !n.disowns(name) {
				keepers[name] = n
			}
		}
	}
	for record := range r.graph.Entities.All() {
		for _, name := range record.Joined {
			if n := r.nodeOf(record); !record.Rejected && !n.disowns(name) {
				keepers[name] = n
			}
		}
	}
	return keepers
}

func (r *roster) nodeOf(record *graph.Entity) *node {
	n := r.stored[record.ID]
	if n == nil {
		n = &node{record: record, origin: record.Origin, standing: record.Standing}
		r.stored[record.ID] = n
	}
	return n
}

func (r *roster) nodes() iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for record := range r.graph.Entities.All() {
			if !yield(r.nodeOf(record)) {
				return
			}
		}
		for _, n := range r.loose {
			if n.record == nil && !yield(n) {
				return
			}
		}
	}
}

// owner returns the node that name belongs to, or nil. Where several records
// claim it, a name beats an alias, and one still in the story beats one that is not.
func (r *roster) owner(name string) *node {
	var best *graph.Entity
	key, bestClaim := text.Fold(name), 0
	for _, record := range r.graph.Named(key) {
		if claim := claimOn(record, name, key); claim > bestClaim {
			best, bestClaim = record, claim
		}
	}
	if best != nil {
		return r.nodeOf(best)
	}
	return r.found[key]
}

func claimOn(record *graph.Entity, name, key string) (claim int) {
	if record.Standing.Backstage() {
		return 0
	}
	for _, merit := range []bool{
		true, record.Name == name, text.Fold(record.Name) == key, !record.Rejected, record.Retired == nil,
	} {
		if claim <<= 1; merit {
			claim++
		}
	}
	return claim
}

// give adds a form to a node, which owns it unless another already does.
func (r *roster) give(n *node, f form) {
	key := text.Fold(f.name)
	if key == "" || n.disowns(f.name) || slices.ContainsFunc(n.found, func(had form) bool { return had.name == f.name }) {
		return
	}
	n.found = append(n.found, f)
	if r.found[key] == nil {
		r.found[key] = n
	}
}

func (r *roster) newNode(f form) *node {
	n := &node{origin: f.origin}
	r.loose = append(r.loose, n)
	r.give(n, f)
	return n
}

// addMember hands a found member's free forms to whoever owns one of its others.
// Failing that they go to its keeper, unless the text now has someone else whose they may be.
func (r *roster) addMember(m cast.Member, keeper *node) {
	forms := slices.DeleteFunc(append([]string{m.Name}, m.Aliases...), func(name string) bool {
		return r.owner(name).took(name)
	})
	if len(forms) == 0 {
		return
	}
	if keeper != nil && slices.ContainsFunc(forms, keeper.disowns) {
		keeper = nil // she parted the two
	}
	m.Name, m.Aliases = forms[0], forms[1:]
	n := r.owner(m.Name)
	for _, alias := range m.Aliases {
		if owner := r.owner(alias); n == nil && owner != nil && !owner.rejected() && revealOf(m, alias) == "" {
			n = owner
		}
	}
	if n == nil && !slices.ContainsFunc(m.Maybe, func(name string) bool { return r.owner(name) != keeper }) {
		n = keeper
	}
	if n == nil {
		n = r.newNode(form{name: m.Name, origin: graph.Rules})
	}
	n.enter(graph.Rules)
	n.family = cmp.Or(n.family, beforeGivenName(m))
	n.member, n.kind, n.gender = cmp.Or(n.member, m.Name), cmp.Or(n.kind, m.Type), cmp.Or(n.gender, m.Gender)
	n.exclude, n.maybe = append(n.exclude, m.Exclude...), append(n.maybe, m.Maybe...)
	for _, name := range forms {
		f := form{name: name, origin: graph.Rules}
		switch phrase := revealOf(m, name); {
		case n.disowns(name):
		case r.owner(name) != nil:
			if mask := r.owner(name); phrase != "" && mask != n && mask.onlyPinned() && !n.rejected() {
				mask.into, mask.reveal, n.revealed = n, phrase, append(n.revealed, mask)
			}
		case phrase == "" || n.rejected():
			r.give(n, f)
		default:
			mask := r.newNode(f)
			mask.kind, mask.into, mask.reveal = m.Type, n, phrase
			n.revealed = append(n.revealed, mask)
		}
	}
	n.preferFuller(m.Name)
}

func revealOf(m cast.Member, alias string) string {
	for _, reveal := range m.Reveals {
		if reveal.Alias == alias {
			return reveal.Phrase
		}
	}
	return ""
}
