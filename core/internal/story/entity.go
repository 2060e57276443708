package story

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Character is the type of people, and of any story entity until told otherwise.
const Character = "character"

// untyped is the type of what an agent names without saying what it is.
const untyped = "entity"

// Entity is someone or something, with all that is merged into it. Within one
// view, the same entity is the same pointer.
type Entity struct {
	Name, Type string
	Aliases    []string
	Gender     lang.Gender
	Origin     graph.Origin
	Standing   graph.Standing
	Confirmed  bool
	Retired    *graph.Retirement

	Mentions            int
	FirstSeen, LastSeen *int

	view         *View
	parts        []*node // the root first
	appearances  lazy[[]Appearance]
	traitsJudged bool
}

// Record returns the entity's stored record, or nil if nothing was ever decided about it.
func (e *Entity) Record() *graph.Entity { return e.parts[0].record }

// Records returns its own record and those merged into it.
func (e *Entity) Records() []*graph.Entity {
	var records []*graph.Entity
	for _, part := range e.parts {
		if part.record != nil {
			records = append(records, part.record)
		}
	}
	return records
}

// foundAs is a name for making ids, which outlasts a renaming if the rules found the entity.
func (e *Entity) foundAs() string { return cmp.Or(e.parts[0].member, e.Name) }

// Names returns its name, then its aliases.
func (e *Entity) Names() []string { return append([]string{e.Name}, e.Aliases...) }

// Listed reports whether the entity belongs in cast lists and checks.
func (e *Entity) Listed() bool { return e.Standing == graph.Listed }

// entity returns the entity that n is, or is merged into. It is nil if that is
// rejected or not known yet.
func (v *View) entity(n *node) *Entity {
	if n == nil {
		return nil
	}
	for v.mergedInto(n) != nil {
		n = v.mergedInto(n)
	}
	e, built := v.entities[n]
	if !built {
		e = v.build(n)
		v.entities[n] = e
	}
	return e
}

func (v *View) mergedInto(n *node) *node {
	if n.record != nil && n.record.Merge != nil && v.Shows(n.record.Merge.Ch) {
		return v.roster.nodeOf(v.graph.Entities.Get(n.record.Merge.Into))
	}
	reveals := func(c *Chapter) bool {
		return c == n.joinedIn || n.joinedIn == nil && strings.Contains(c.Text, n.reveal)
	}
	if n.into != nil && (v.whole() || slices.ContainsFunc(v.chapters, reveals)) {
		return n.into
	}
	return nil
}

func (v *View) partsOf(root *node) []*node {
	parts := []*node{root}
	for i := 0; i < len(parts); i++ {
		n := parts[i]
		sources := slices.Clip(n.revealed)
		if n.record != nil {
			for _, record := range v.graph.MergedInto(n.record.ID) {
				sources = append(sources, v.roster.nodeOf(record))
			}
		}
		for _, source := range sources {
			if v.mergedInto(source) == n {
				parts = append(parts, source)
			}
		}
	}
	return parts
}

func (v *View) build(root *node) *Entity {
	if root.rejected() {
		return nil
	}
	e := &Entity{Type: root.entityType(), Gender: root.gender, Origin: root.origin, Standing: root.standing}
	e.view, e.parts = v, v.partsOf(root)
	var names []string
	for _, part := range e.parts {
		if v.knows(part) {
			names = append(names, v.knownNames(part)...)
			v.count(e, part)
		}
	}
	if names = distinctNames(names); len(names) == 0 {
		return nil
	}
	e.Name, e.Aliases = names[0], names[1:]
	if record := root.record; record != nil {
		e.Confirmed, e.Retired = record.Confirmed, v.retirement(record)
	}
	e.Confirmed = e.Confirmed || root.declared
	return e
}

// retirement returns the one that is in force by now, or nil.
func (v *View) retirement(record *graph.Entity) *graph.Retirement {
	if record.Retired != nil && v.Shows(record.Retired.Ch) {
		return record.Retired
	}
	for _, absence := range record.Absences {
		if v.Shows(absence.Ch) && !v.Shows(absence.Until) {
			return &graph.Retirement{Reason: absence.Reason, Ch: absence.Ch}
		}
	}
	return nil
}

func distinctNames(names []string) []string {
	if len(names) < 2 {
		return names
	}
	seen := make(map[string]bool, len(names))
	return slices.DeleteFunc(names, func(name string) bool {
		key := text.Fold(name)
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}
