package story

import (
	"cmp"
	"iter"
	"slices"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Relation is an edge that holds. All that say the same of the same two
// entities are one Relation with several sources.
type Relation struct {
	ID         string
	From, To   *Entity
	Type, Note string
	Ch         *int // where it is first known
	Sources    []Source
	// Inferred marks one whose far end the text leaves unnamed, and a family name supplies.
	Inferred bool
	// Records are the stored relations behind it: none if only the text or a model states it.
	Records []*graph.Relation
}

// Other returns the end of r that is not e.
func (r *Relation) Other(e *Entity) *Entity {
	if r.From == e {
		return r.To
	}
	return r.From
}

// Stated reports whether the text or a model states the relation.
func (r *Relation) Stated() bool { return len(r.Sources) > len(r.Records) }

// RelationID returns the public id of a stored relation.
func RelationID(record *graph.Relation) string { return storedID(relationPrefix, &record.Fact) }

type edgeKey struct {
	from, to *Entity
	kind     string
}

func (r *Relation) key() edgeKey { return edgeKey{r.From, r.To, graph.TypeKey(r.Type)} }

// statedRelations are those from the chapters, before the author's corrections.
type statedRelations struct {
	all   []*Relation
	of    map[*Entity][]*Relation
	known map[edgeKey]*Relation
}

// Relations lists e's relations in both directions: the stored ones, oldest
// first, then those of the text in reading order.
func (v *View) Relations(e *Entity) []*Relation {
	stored := func(yield func(*graph.Relation) bool) {
		for _, end := range e.Records() {
			for record := range v.graph.Edges(end.ID) {
				if !yield(record) {
					return
				}
			}
		}
	}
	return v.combine(stored, v.stated().of[e])
}

// AllRelations lists every relation of the story, in the order of Relations.
func (v *View) AllRelations() []*Relation {
	stored := func(yield func(*graph.Relation) bool) {
		for record := range v.graph.Relations.All() {
			if !record.Standing.Backstage() && !yield(record) {
				return
			}
		}
	}
	return v.combine(stored, v.stated().all)
}

// Ends returns the entities at the ends of a stored relation. It is not ok if
// either is hidden, or a merge has made them one.
func (v *View) Ends(record *graph.Relation) (from, to *Entity, ok bool) {
	from, to = v.ByID(record.From), v.ByID(record.To)
	return from, to, from != nil && to != nil && (from != to || record.From == record.To)
}

func (v *View) combine(stored iter.Seq[*graph.Relation], stated []*Relation) []*Relation {
	var relations []*Relation
	open, closed := map[edgeKey]*Relation{}, map[edgeKey]bool{}
	for record := range stored {
		from, to, ok := v.Ends(record)
		switch key := (edgeKey{from, to, graph.TypeKey(record.Type)}); {
		case !ok:
		case !record.Open():
			closed[key] = true
		case !v.Shows(record.Ch):
			closed[key] = closed[key] || record.Dated
		default:
			r := open[key]
			if r == nil {
				r = &Relation{ID: RelationID(record), From: from, To: to, Type: record.Type}
				open[key], relations = r, append(relations, r)
			}
			r.Records = append(r.Records, record)
			r.add(record.Note, v.Follow(record.Origin, record.Anchor))
		}
	}
	for _, r := range stated {
		if key := r.key(); open[key] != nil {
			open[key].add(r.Note, r.Sources...)
		} else if !closed[key] {
			relations = append(relations, r)
		}
	}
	return relations
}

func (r *Relation) add(note string, sources ...Source) {
	r.Note, r.Sources = cmp.Or(r.Note, note), append(r.Sources, sources...)
	for _, s := range sources {
		if CompareCh(s.Ch, r.Ch) < 0 {
			r.Ch = s.Ch
		}
	}
	for _, record := range r.Records {
		if record.Dated {
			r.Ch = record.Ch
		}
	}
}

func (v *View) listStated() statedRelations {
	stated := statedRelations{of: map[*Entity][]*Relation{}, known: map[edgeKey]*Relation{}}
	testimony := v.hearTestimony()
	for _, s := range v.Statements(claim.Tie) {
		if s.Strength != implied && (s.Origin == graph.Model || testimony.supports(s)) {
			stated.add(s)
		}
	}
	// What is only implied fills the gaps between people of whom nothing is stated.
	for _, s := range v.Statements(claim.Tie) {
		if s.Strength == implied && testimony.supports(s) && !stated.joins(s.Who, s.Whom) {
			if added := stated.add(s); added != nil {
				added.Inferred = true
			}
		}
	}
	return stated
}

// add returns the relation that a statement is about, or nil if its ends are not two known entities.
func (s *statedRelations) add(said Statement) *Relation {
	r := &Relation{From: said.Who, To: said.Whom, Type: said.Value}
	if r.From == nil || r.To == nil || r.From == r.To {
		return nil
	}
	key := r.key()
	if s.known[key] == nil {
		r.ID, s.known[key] = HashID(relationPrefix, text.Fold(said.Claim.Who), text.Fold(said.Claim.Whom), text.Fold(r.Type)), r
		s.all = append(s.all, r)
		s.of[r.From], s.of[r.To] = append(s.of[r.From], r), append(s.of[r.To], r)
	}
	s.known[key].add(said.Note, said.Source)
	return s.known[key]
}

func (s *statedRelations) joins(a, b *Entity) bool {
	return slices.ContainsFunc(s.of[a], func(r *Relation) bool { return r.Other(a) == b })
}

// States reports whether the text or a model states that relation between two stored entities.
func (v *View) States(from, to graph.ID, relationType string) bool {
	return len(v.chapters) > 0 && v.stated().known[edgeKey{v.ByID(from), v.ByID(to), graph.TypeKey(relationType)}] != nil
}

// HoldsByMerge reports whether that relation is stored and open for records merged into its ends.
func (v *View) HoldsByMerge(from, to graph.ID, relationType string) bool {
	if len(v.graph.MergedInto(from))+len(v.graph.MergedInto(to)) == 0 {
		return false
	}
	return slices.ContainsFunc(v.between(v.ByID(from), v.ByID(to), relationType), (*graph.Relation).Open)
}

// between returns the stored relations of that type from any record of one entity to any of another.
func (v *View) between(from, to *Entity, relationType string) (stored []*graph.Relation) {
	for _, start := range from.Records() {
		for _, end := range to.Records() {
			stored = append(stored, v.graph.Between(start.ID, end.ID, relationType)...)
		}
	}
	return stored
}
