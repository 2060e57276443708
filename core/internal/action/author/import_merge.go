package author

import (
	"cmp"
	"fmt"
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/graphfile"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// mergeGraph adds what another graph holds and this one lacks. Where they
// disagree about a fact this one wins; a chapter is placed as ingest would
// place it. Merging the same file twice adds nothing.
func mergeGraph(tx *action.Tx, file *graphfile.File) (warnings []string) {
	from := file.Graph
	warnings = mergeChapters(tx, file)
	ids := mergeEntities(tx, from)
	mergeTable(&tx.Graph.Relations, &from.Relations, func(r *graph.Relation) {
		r.From, r.To, r.SupersededBy = ids[r.From], ids[r.To], 0
	}, func(r *graph.Relation) any { return []any{r.From, r.To, r.Type} })
	mergeTable(&tx.Graph.Events, &from.Events, nil, func(e *graph.Event) any {
		if e.Key != "" {
			return e.Key
		}
		return []any{e.Text, e.Ch}
	})
	mergeTable(&tx.Graph.Causes, &from.Causes, nil, func(link *graph.Cause) any { return []any{link.From, link.To} })
	mergeTable(&tx.Graph.Concepts, &from.Concepts, nil, func(concept *graph.Concept) any { return concept.Name })
	mergeTable(&tx.Graph.States, &from.States, func(s *graph.State) { s.Who = ids[s.Who] }, func(s *graph.State) any {
		return []any{s.Who, s.Aspect, s.Value, s.Ch}
	})
	mergeTable(&tx.Graph.Threads, &from.Threads, nil, func(t *graph.Thread) any { return t.Name })
	mergeTable(&tx.Graph.Dismissals, &from.Dismissals, nil, func(d *graph.Dismissal) any { return d.Finding })
	mergeTable(&tx.Graph.Tasks, &from.Tasks, func(t *graph.Task) {
		t.InfoNodes = list.Map(t.InfoNodes, func(id graph.ID) graph.ID { return ids[id] })
	}, func(t *graph.Task) any { return t.Key })
	mergeTable(&tx.Graph.Messages, &from.Messages, nil, func(m *graph.Message) any {
		if m.Key != "" {
			return []any{m.Scope, m.Key}
		}
		return []any{m.Scope, m.At, m.Role, m.Content}
	})
	return warnings
}

// mergeTable copies the records whose identity is new, after adapting each.
func mergeTable[R any, T interface {
	*R
	graph.Record
}](into, from *graph.Table[T], adapt func(T), identity func(T) any) {
	known := map[string]bool{}
	for record := range into.All() {
		known[string(codec.Append(nil, identity(record)))] = true
	}
	for record := range from.All() {
		draft := T(new(*record))
		if adapt != nil {
			adapt(draft)
		}
		if !known[string(codec.Append(nil, identity(draft)))] {
			into.Add(draft)
		}
	}
}

// mergeChapters also renumbers the other graph, so that its facts keep to their chapters.
func mergeChapters(tx *action.Tx, file *graphfile.File) (warnings []string) {
	theirs, moved, ids := file.Library.View(nil), map[int]int{}, map[graph.ID]string{}
	for _, kind := range []string{"", notesKind} {
		chapters := chaptersOfKind(theirs, kind)
		incoming := list.Map(chapters, func(c *story.Chapter) manuscript.Chapter {
			return manuscript.Chapter{Number: *cmp.Or(c.Ch, new(0)), Numbered: c.Ch != nil, Title: c.Title, Text: c.Text, File: c.Filename}
		})
		plan, _ := place(tx.View(), incoming, ingestParams{Kind: kind}) // only an unknown id fails
		plan.renumber(tx.Graph)
		warnings = append(warnings, plan.warnings...)
		for i, s := range plan.slots {
			var reply *graph.Extraction
			if chapters[i].Extraction != nil && (s.stored == nil || s.stored.Extraction == nil || s.replaces()) {
				reply = new(*chapters[i].Extraction)
			}
			if s.replaces() {
				warnings = append(warnings, fmt.Sprintf("%s was replaced by the file's version. Undo brings it back.", s.name(lang.English)))
			}
			if s.stored == nil || s.replaces() || reply != nil {
				ids[chapters[i].ID] = storeSlot(tx, s, ingestParams{Discover: new(!chapters[i].Undiscovered)}, reply).ID
			} else {
				ids[chapters[i].ID] = story.ChapterID(s.stored.ID)
			}
			if s.Numbered {
				moved[s.Number] = *s.ch
			}
		}
	}
	action.Rekey(theirs, ids)
	file.Graph.Renumber(following(moved))
	return warnings
}

// mergeEntities returns the id here of each entity there.
func mergeEntities(tx *action.Tx, from *graph.Graph) map[graph.ID]graph.ID {
	ids := map[graph.ID]graph.ID{}
	var added []*graph.Entity
	for theirs := range from.Entities.All() {
		ours := namesake(tx, theirs)
		if ours == nil {
			draft := *theirs
			draft.Merge = nil
			ids[theirs.ID], added = tx.Graph.Entities.Add(&draft).ID, append(added, theirs)
			continue
		}
		ids[theirs.ID] = tx.Graph.Entities.Put(enriched(*ours, theirs)).ID
	}
	for _, theirs := range added {
		if theirs.Merge != nil && !mergesInto(tx, ids[theirs.Merge.Into], ids[theirs.ID]) {
			draft := *tx.Graph.Entities.Get(ids[theirs.ID])
			draft.Merge = &graph.Merge{Into: ids[theirs.Merge.Into], Ch: theirs.Merge.Ch}
			tx.Graph.Entities.Put(&draft)
		}
	}
	return ids
}

// namesake returns our record of that name, or nil. After a rename there may be
// several, and it is the one that is merged or rejected as theirs is.
func namesake(tx *action.Tx, theirs *graph.Entity) (ours *graph.Entity) {
	for _, e := range tx.Graph.Named(theirs.Name) {
		if !action.SameName(theirs.Name)(e.Name) || e.Standing.Backstage() != theirs.Standing.Backstage() {
			continue
		}
		if e.Name == theirs.Name && e.Rejected == theirs.Rejected && (e.Merge == nil) == (theirs.Merge == nil) {
			return e
		}
		ours = cmp.Or(ours, e)
	}
	return ours
}

func mergesInto(tx *action.Tx, id, target graph.ID) bool {
	for id != target && tx.Graph.Entities.Get(id).Merge != nil {
		id = tx.Graph.Entities.Get(id).Merge.Into
	}
	return id == target
}

// enriched is ours with the aliases, traits and decisions that only theirs has.
func enriched(ours graph.Entity, theirs *graph.Entity) *graph.Entity {
	ours.Type, ours.Retired, ours.Confirmed = cmp.Or(ours.Type, theirs.Type), cmp.Or(ours.Retired, theirs.Retired), ours.Confirmed || theirs.Confirmed
	ours.Aliases = union(ours.Aliases, theirs.Aliases, func(a graph.Alias) string { return a.Name })
	ours.Tags = union(ours.Tags, theirs.Tags, func(t graph.Tag) string { return t.Key })
	ours.Joined = union(ours.Joined, theirs.Joined, func(name string) string { return name })
	ours.Exclude = union(ours.Exclude, theirs.Exclude, func(phrase string) string { return phrase })
	return &ours
}

func union[T any](ours, theirs []T, key func(T) string) []T {
	have := list.Map(ours, key)
	return append(slices.Clip(ours), list.Filter(theirs, func(item T) bool { return !slices.ContainsFunc(have, action.SameName(key(item))) })...)
}
