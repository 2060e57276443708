package story

import (
	"cmp"
	"iter"
	"slices"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
)

// Relation is an edge that holds. All that say the same of the same two
// entities are one Relation with several sources.
type Relation struct {
	ID         string
	From, To   *Entity
	Type, Note string
	Ch         *int // where it is first known
	Sources    []Source
	// Until is the chapter in which the text ends it, if it does.
	Until *int
	// Statements are the passages that say so in words, sure or not.
	Statements []Statement
	// Inferred marks one that no passage states. It follows from Premises or, with none, from many hints.
	Inferred bool
	Premises []*Relation
	// Chance is how likely the book's evidence makes it, if that was weighed.
	Chance float64
	// Records are the stored relations behind it: none if only the text or a model states it.
	Records []*graph.Relation

	view     *View
	identity edgeKey
}

// Kind says what From is to To.
func (r *Relation) Kind() claim.Bond { return cmp.Or(r.view.RoleOf(r.Type).Kind, claim.Other) }

// SourceName says who is behind the relation: author, agent, model, text or inferred.
func (r *Relation) SourceName() string {
	switch {
	case len(r.Records) > 0:
		return r.Records[0].Origin.Source()
	case r.Inferred:
		return "inferred"
	}
	if i := slices.IndexFunc(r.Sources, func(s Source) bool { return s.Origin != graph.Rules }); i >= 0 {
		return r.Sources[i].Origin.Source()
	}
	return graph.Rules.Source()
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

// edgeKey is the same for all that say the same of two entities.
type edgeKey struct {
	from, to *Entity
	kind     string // a bond, or else a relation's type
}

func (r *Relation) key() edgeKey { return r.identity }

// edgeKey goes by meaning for two people of a story, so that "father of" and "daughter of" are one tie.
// An agent's facts go by their words, which are its own schema.
func (v *View) edgeKey(from, to *Entity, relationType string, ofStory bool) edgeKey {
	if (ofStory || len(v.chapters) > 0) && from != nil && to != nil && from.Type == Character && to.Type == Character {
		if bond := v.RoleOf(relationType).Kind; bond != "" && bond.Inverse() != claim.Other {
			return tieKey(from, bond, to)
		}
	}
	return edgeKey{from, to, " " + graph.TypeKey(relationType)}
}

func tieKey(from *Entity, bond claim.Bond, to *Entity) edgeKey {
	if bond.IsJunior() || bond.IsMutual() && from.foundAs() > to.foundAs() {
		return edgeKey{to, from, string(bond.Inverse())}
	}
	return edgeKey{from, to, string(bond)}
}

func (k edgeKey) id() string { return HashID(relationPrefix, k.from.foundAs(), k.to.foundAs(), k.kind) }

// Relations lists e's relations in both directions: the stored ones, oldest
// first, then those of the text in reading order.
func (v *View) Relations(e *Entity) []*Relation { return v.combine(v.storedEdges(e), v.stated().of[e]) }

func (v *View) storedEdges(e *Entity) iter.Seq[*graph.Relation] {
	return func(yield func(*graph.Relation) bool) {
		for _, end := range e.Records() {
			for record := range v.graph.Edges(end.ID) {
				if !yield(record) {
					return
				}
			}
		}
	}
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
		switch key := v.edgeKey(from, to, record.Type, record.Origin == graph.Author); {
		case !ok, record.Expired(v.library.Now):
		case !record.Open():
			closed[key] = true
		case !v.Shows(record.Ch):
			closed[key] = closed[key] || record.Dated
		default:
			r := open[key]
			if r == nil {
				r = &Relation{ID: RelationID(record), From: from, To: to, Type: record.Type, view: v, identity: key}
				open[key], relations = r, append(relations, r)
			}
			r.Records = append(r.Records, record)
			r.add(record.Note, v.Follow(record.Origin, record.Anchor))
		}
	}
	for _, r := range stated {
		if key := r.key(); open[key] != nil {
			open[key].add(r.Note, r.Sources...)
			open[key].Statements = r.Statements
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

// States reports whether the text or a model states that relation between two stored entities.
func (v *View) States(from, to graph.ID, relationType string) bool {
	if len(v.chapters) == 0 {
		return false
	}
	if v.judged == nil { // else as last weighed, since this is asked between the writes of one commit
		v.stated()
	}
	return v.judged.known[v.edgeKey(v.ByID(from), v.ByID(to), relationType, true)] != nil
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
