package action

import (
	"slices"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// Pin returns a copy of e's record, to edit and Put. An entity that was only
// found in the text gets a record first, so that a decision has something to
// point at. The view stays usable for resolving more names in the same write.
func Pin(v *story.View, e *story.Entity) *graph.Entity {
	entities := &v.Graph().Entities
	if e.Record() == nil {
		record := &graph.Entity{Name: e.Name, Origin: e.Origin}
		if e.Origin == graph.Rules {
			record.Type = e.Type // so that no rewrite changes what the decision was about
		}
		v.NoticePinned(e, entities.Put(record))
	}
	return new(*entities.Get(e.Record().ID))
}

// PinNamed is Pin for a known name as it was meant in a chapter. Before a reveal
// that is the masked one, so that the decision gives nothing away.
func PinNamed(v *story.View, name string, ch *int) (graph.ID, error) {
	e, err := EntityNamed(v, name)
	if err != nil {
		return 0, err
	}
	if _, masked := v.Owner(name, ch); masked != nil && v.ByID(masked.ID) == e {
		return masked.ID, nil
	}
	return Pin(v, e).ID, nil
}

// KeepJoined notes in a record the forms that the rules now give it, so that they
// stay its own if a rewrite takes away the evidence.
func KeepJoined(v *story.View, record *graph.Entity) {
	for _, name := range v.FoundNames(record) {
		if !slices.Contains(record.Joined, name) {
			record.Joined = append(slices.Clip(record.Joined), name)
		}
	}
}

// KeepFoundNames is KeepJoined for those of the named who are confirmed, as the story now stands.
func KeepFoundNames(tx *Tx, names []string) {
	if len(names) == 0 || tx.Graph.Chapters.Len() == 0 {
		return
	}
	v := tx.View()
	for _, name := range names {
		if e := v.Lookup(name); e != nil && e.Confirmed {
			record := Pin(v, e)
			had := record.Joined
			if KeepJoined(v, record); !slices.Equal(record.Joined, had) { // a Put makes the next view start afresh
				tx.Graph.Entities.Put(record)
			}
		}
	}
}

// KeepSheetNames is KeepJoined for those whom a sheet confirms. It is called before text is
// replaced or removed, and DropSheetNames after.
func KeepSheetNames(before *story.View) {
	meta := before.Graph().Meta()
	if kept := before.SheetNames(); len(kept) > 0 {
		meta.SheetNames = kept
		before.Graph().SetMeta(meta)
	}
}

// DropSheetNames forgets what was kept for those whose sheets are gone.
func DropSheetNames(tx *Tx) {
	meta := tx.Graph.Meta()
	kept := list.Filter(meta.SheetNames, func(n graph.SheetNames) bool { return tx.View().HasSheet(n.Name) })
	if len(kept) < len(meta.SheetNames) {
		meta.SheetNames = kept
		tx.Graph.SetMeta(meta)
	}
}

// Ensure is Pin for the entity that draft names, which is stored as drafted if
// there is none. Naming an entity outright lifts its rejection, and brings
// into the cast one that was only an info node or the far end of a relation.
// A draft dated before a reveal means the masked one, so that it gives nothing away.
func Ensure(v *story.View, draft graph.Entity) (record *graph.Entity, created bool) {
	entities := &v.Graph().Entities
	switch e, hidden := v.Owner(draft.Name, draft.Ch); {
	case e != nil:
		record = Pin(v, e)
	case hidden != nil:
		record = new(*entities.Get(hidden.ID))
	default:
		return new(*entities.Put(&draft)), true
	}
	promoted := record.Standing.Provisional() && draft.Standing.InStory()
	if promoted {
		record.Origin, record.Standing = draft.Origin, draft.Standing
	}
	earlier := record.Ch != nil && story.CompareCh(draft.Ch, record.Ch) < 0
	if earlier {
		record.Ch = draft.Ch
	}
	if restored := record.Rejected; restored || promoted || earlier {
		record.Rejected = false
		if stored := entities.Put(new(*record)); restored {
			v.NoticeRestored(stored)
		}
	}
	return record, false
}

// PinRelation returns a record for r to edit and Put: a copy of its first, or a
// new one that keeps the id and the first quote of a relation from the text.
func PinRelation(v *story.View, r *story.Relation) *graph.Relation {
	if len(r.Records) > 0 {
		return new(*r.Records[0])
	}
	fact := graph.Fact{Key: r.ID, Origin: graph.Author, Anchor: graph.Anchor{Ch: r.Ch, Quote: r.Sources[0].Quote}}
	from, to := v.EndsAsTold(r)
	return &graph.Relation{Fact: fact, From: Pin(v, from).ID, To: Pin(v, to).ID, Type: r.Type, Note: r.Note}
}

// Close ends a relation, keeping it as history. If the text states it, the
// closed record also keeps it from coming back at the next reading.
func Close(v *story.View, r *story.Relation, status graph.Status, at int64) {
	records := slices.Clone(r.Records)
	if len(records) == 0 {
		records = append(records, PinRelation(v, r))
	}
	for _, record := range records {
		draft := *record
		draft.Status, draft.ClosedAt = status, at
		v.Graph().Relations.Put(&draft)
	}
}

// Rekey points the corrections of events at the public ids that their chapters
// have in another graph, since an event's id is made from its chapter's.
func Rekey(v *story.View, chapterIDs map[graph.ID]string) {
	keys, events := v.EventIDsUnder(chapterIDs), &v.Graph().Events
	for record := range events.All() {
		if key, corrects := keys[record.Key]; corrects {
			moved := *record
			moved.Key = key
			events.Put(&moved)
		}
	}
}
