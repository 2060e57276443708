package recall

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/lens"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// Self is the name under which the persona shows as relations.
const Self = "AI"

// Meant returns what an agent means by a name: an entity of the graph, a node
// of the persona, or both. Where only one is spelt exactly so, it is that one,
// which keeps a heroine called Ai apart from the persona's AI.
// Any name of the user means all of them.
func Meant(v *story.View, name string) (meant []*story.Entity) {
	if e := v.Lookup(name); e != nil {
		meant = append(meant, e)
	}
	if lang.SearchUserNames.Has(text.Fold(name)) {
		return list.Distinct(append(meant, User(v)...))
	}
	meant = append(meant, v.Backstage(name)...)
	spelt := func(e *story.Entity) bool { return slices.Contains(e.Names(), strings.TrimSpace(name)) }
	if exact := list.Filter(meant, spelt); len(exact) > 0 {
		return exact
	}
	return meant
}

// User returns the entities that stand for the user. A book's narrator is not one.
func User(v *story.View) (found []*story.Entity) {
	for _, name := range lang.SearchUserNames.All() {
		if e := v.Lookup(name); e != nil && e.Origin == graph.Agent {
			found = append(found, e)
		}
	}
	return list.Distinct(found)
}

// PersonaNode returns the persona's own entity of that name, or nil.
func PersonaNode(g *graph.Graph, name string) *graph.Entity {
	for _, record := range g.Named(name) {
		if record.Standing.Backstage() && record.Name == name {
			return record
		}
	}
	return nil
}

// Persona returns the attributes that a scope sees. Its own takes the place of a shared one of the same name.
func Persona(g *graph.Graph, l *lens.Lens) []*graph.Relation {
	root := PersonaNode(g, Self)
	if root == nil {
		return nil
	}
	seen := list.Filter(slices.Collect(g.Edges(root.ID)), func(r *graph.Relation) bool {
		return r.Open() && l.Sees(r.Owner)
	})
	closest := map[string]graph.Owner{}
	for _, r := range seen {
		if key := graph.TypeKey(r.Type); l.Narrows(r.Owner, closest[key]) {
			closest[key] = r.Owner
		}
	}
	return list.Filter(seen, func(r *graph.Relation) bool { return !l.Narrows(closest[graph.TypeKey(r.Type)], r.Owner) })
}

// Tasks returns the tasks that a scope sees, oldest first.
func Tasks(g *graph.Graph, l *lens.Lens) []*graph.Task {
	return list.Filter(slices.Collect(g.Tasks.All()), l.ShowsTask)
}

// Knows reports whether a scope may learn that an entity exists. One that only
// other scopes' facts and tasks have named is their secret.
func Knows(v *story.View, l *lens.Lens, e *story.Entity) bool {
	if !l.Scoped() || e.Origin != graph.Agent || e.Mentions > 0 || e.Confirmed {
		return true
	}
	for _, record := range e.Records() {
		for r := range v.Graph().LatestEdges(record.ID) {
			if l.Sees(r.Owner) {
				return true
			}
		}
		if slices.ContainsFunc(Tasks(v.Graph(), l), func(t *graph.Task) bool {
			return slices.Contains(t.InfoNodes, record.ID)
		}) {
			return true
		}
	}
	return false
}
