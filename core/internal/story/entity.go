package story

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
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
	Appearances         []Appearance

	parts []*node // the root first
}

// Appearance is how often a chapter names an entity.
type Appearance struct {
	Ch    int `json:"ch"`
	Count int `json:"count"`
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
	e := &Entity{Type: root.entityType(), Gender: root.gender, Origin: root.origin, Standing: root.standing, parts: v.partsOf(root)}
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
	e.Appearances = sumByChapter(e.Appearances)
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

func (v *View) count(e *Entity, n *node) {
	widen := func(ch *int) {
		if ch == nil || !v.Shows(ch) {
			return
		}
		if CompareCh(ch, e.FirstSeen) < 0 {
			e.FirstSeen = ch
		}
		if e.LastSeen == nil || *ch > *e.LastSeen {
			e.LastSeen = ch
		}
	}
	e.Appearances = slices.Grow(e.Appearances, len(n.seen))
	for _, s := range slices.Concat(n.seen, v.narration().told[n]) {
		if ch := s.chapter.Ch; v.Shows(ch) && !v.withholds(n, s.form) {
			e.Mentions += s.count
			if widen(ch); ch != nil {
				e.Appearances = append(e.Appearances, Appearance{*ch, s.count})
			}
		}
	}
	for _, l := range n.listings {
		widen(l.chapter.Ch)
	}
	if n.record != nil {
		widen(n.record.Ch)
	}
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

func sumByChapter(appearances []Appearance) []Appearance {
	list.Sort(appearances, func(a, b Appearance) int { return cmp.Compare(a.Ch, b.Ch) })
	sums := appearances[:0]
	for _, a := range appearances {
		if last := len(sums) - 1; last >= 0 && sums[last].Ch == a.Ch {
			sums[last].Count += a.Count
		} else {
			sums = append(sums, a)
		}
	}
	return sums
}
