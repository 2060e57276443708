package story

import (
	"cmp"

	"mnemograph/core/internal/store/graph"
)

// Owner tells a write whose a name is as of chapter ch. It returns the entity, or else
// the record that the view hides: one that was rejected, or one that is still masked at ch.
func (v *View) Owner(name string, ch *int) (shown *Entity, hidden *graph.Entity) {
	owner := v.roster.owner(name)
	switch e := v.entity(owner); {
	case e != nil && owner.maskedAt(ch):
	case e != nil:
		return e, nil
	case owner != nil && owner.record != nil:
		for v.mergedInto(owner) != nil {
			owner = v.mergedInto(owner)
		}
	default:
		return nil, nil
	}
	return nil, owner.record
}

// FoundNames lists the forms that the rules give to a stored entity, other than its name.
func (v *View) FoundNames(record *graph.Entity) (names []string) {
	for _, f := range v.roster.nodeOf(record).found {
		if f.origin == graph.Rules && f.name != record.Name {
			names = append(names, f.name)
		}
	}
	return names
}

// A write that resolves many names would read the book again for each, were it to ask for a
// new view. So it tells the view of the two changes that alter what a name resolves to.

// NoticePinned tells the view that e, which had no record, now has this one.
func (v *View) NoticePinned(e *Entity, record *graph.Entity) {
	e.parts[0].record, v.roster.stored[record.ID] = record, e.parts[0]
}

// NoticeRestored tells the view that a record is no longer rejected.
func (v *View) NoticeRestored(record *graph.Entity) {
	n := v.roster.nodeOf(record)
	n.record = record
	delete(v.entities, n)
}

// EndsAsTold returns the ends of a relation as they were known where the text first states it.
// What is told of someone in disguise is then stored on the disguise, and gives nothing away.
func (v *View) EndsAsTold(r *Relation) (from, to *Entity) {
	if r.Ch == nil || len(r.Statements) == 0 || len(r.From.parts)+len(r.To.parts) == 2 {
		return r.From, r.To
	}
	first, then := firmest(r.Statements)[0], newView(v.library, *r.Ch)
	from, to = then.Meant(first.Chapter, first.Claim.Who), then.Meant(first.Chapter, first.Claim.Whom)
	if first.Who != r.From {
		from, to = to, from
	}
	return cmp.Or(from, r.From), cmp.Or(to, r.To)
}
