package story

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// node gathers, over the whole book, all that is said of one entity before any
// merge: by its stored record if it has one, by models, and by the rules.
type node struct {
	record   *graph.Entity
	origin   graph.Origin
	standing graph.Standing
	found    []form // the forms that models and rules gave it, its name first if it has no record
	member   string // the name under which the rules found it, which no decision changes
	family   string // as the rules split that name
	kind     string
	gender   lang.Gender
	declared bool // by one of the author's sheets

	listings []listing
	uses     []*usage // of its forms, the earliest first
	exclude  []string
	maybe    []string

	// A node that the text reveals to be another is merged from that passage on, and one that a model joins from
	// its chapter.
	into     *node
	reveal   string
	joinedIn *Chapter
	revealed []*node
}

// form is a name and who vouches for it from when. One that the rules found is
// known from wherever the text first uses it.
type form struct {
	name   string
	origin graph.Origin
	ch     *int
}

// listing is a model naming the entity in a chapter.
type listing struct {
	chapter *Chapter
	*graph.ExtractedEntity
}

// names lists every form, the proper name first.
func (n *node) names() []form {
	if n.record == nil {
		return n.found
	}
	forms := make([]form, 0, 1+len(n.record.Aliases)+len(n.found))
	forms = append(forms, form{name: n.record.Name, origin: graph.Author})
	if n.record.Origin == graph.Model && len(n.listings) > 0 {
		forms[0] = form{
			n.record.Name, graph.Model, n.listings[0].chapter.Ch,
		} // a decision about it does not make its name known sooner
	}
	for _, alias := range n.record.Aliases {
		forms = append(forms, form{alias.Name, graph.Author, alias.Ch})
	}
	return append(forms, n.found...)
}

// disowns reports whether the author said that name is not this node's.
func (n *node) disowns(name string) bool {
	return n.record != nil &&
		slices.ContainsFunc(n.record.Apart, func(apart string) bool { return text.Fold(apart) == text.Fold(name) })
}

// took reports whether the author moved that one form to this node from someone else.
func (n *node) took(name string) bool {
	return n != nil && n.record != nil && slices.ContainsFunc(n.record.Aliases, func(a graph.Alias) bool {
		return a.Taken && text.Fold(a.Name) == text.Fold(name)
	})
}

// maskedAt reports whether the node is merged into another only after chapter ch.
func (n *node) maskedAt(ch *int) bool {
	return n.record != nil && n.record.Merge != nil && n.record.Merge.Ch != nil && CompareCh(ch, n.record.Merge.Ch) < 0
}

// enter brings into the cast a node that was only an info node or the far end of a relation, now that the story has it.
func (n *node) enter(foundBy graph.Origin) {
	if n.standing.Provisional() {
		n.origin, n.standing = foundBy, graph.Listed
	}
}

func (n *node) rejected() bool { return n.record != nil && n.record.Rejected }

func (n *node) excluded() []string {
	if n.record == nil {
		return n.exclude
	}
	return slices.Concat(n.record.Exclude, n.exclude)
}

func (n *node) entityType() string {
	fallback := Character
	if n.origin == graph.Agent {
		fallback = untyped
	}
	if n.record == nil {
		return cmp.Or(n.kind, fallback)
	}
	return cmp.Or(n.record.Type, n.kind, fallback)
}

// onlyPinned reports whether the node has a record only for some other decision to point at.
func (n *node) onlyPinned() bool {
	r := n.record
	return r != nil && r.Origin == graph.Rules && !r.Confirmed && !r.Rejected && r.Merge == nil &&
		n.member == "" && n.into == nil
}
