package story

import (
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
)

// UnrecordedRelations lists the relations that only the text or a model states.
// Unlike AllRelations, it does not go through every stored relation.
func (v *View) UnrecordedRelations() (relations []*Relation) {
	for _, e := range list.Distinct(list.Map(v.stated().all, func(r *Relation) *Entity { return r.From })) {
		relations = append(relations, list.Filter(v.Relations(e), func(r *Relation) bool {
			return r.From == e && r.Records == nil
		})...)
	}
	return relations
}

// ShownName returns the name of the entity that ByID would return, or "". For a
// plain record in a graph with no text, it spares building and keeping the entity.
func (v *View) ShownName(id graph.ID) string {
	record := v.graph.Entities.Get(id)
	if record != nil && len(v.lexicon.entries) == 0 && record.Merge == nil && !record.Rejected && v.Shows(record.Ch) {
		return record.Name
	}
	if e := v.ByID(id); e != nil {
		return e.Name
	}
	return ""
}

// NamesAlike reports whether an entity whose record has not changed is sure to
// be shown alike in both views. With text it is not, since the text names it too.
func (v *View) NamesAlike(other *View) bool {
	return v.asOf == other.asOf && len(v.lexicon.entries) == 0 && len(other.lexicon.entries) == 0
}
