package author

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/action"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/read/model"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// How many hashes of former texts are remembered, for one chapter and for those cut from the book.
const rememberedTexts, rememberedCuts = 16, 1000

func hashOf(body string) string { return story.HashID("", body)[1:] }

// remember adds hashes to a list of them, and forgets the oldest beyond most.
func remember(hashes []string, most int, more ...string) []string {
	hashes = append(slices.Clip(hashes), more...)
	return hashes[max(0, len(hashes)-most):]
}

// settleCuts stores the cuts that were given, and returns those in force or nil.
func settleCuts(g *graph.Graph, given *manuscript.Cuts) *manuscript.Cuts {
	meta := g.Meta()
	if given != nil {
		meta.Cuts = new(graph.Cuts(given.Clipped()))
		if len(meta.Cuts.Split)+len(meta.Cuts.Join)+len(meta.Cuts.Example) == 0 {
			meta.Cuts = nil
		}
		g.SetMeta(meta)
	}
	return (*manuscript.Cuts)(meta.Cuts)
}

func (plan *placement) renumber(g *graph.Graph) {
	if plan.move != nil {
		g.Renumber(plan.move)
	}
}

// storeSlot writes one slot's chapter, and the model's reply about it if there is one.
func storeSlot(tx *action.Tx, s *slot, p ingestParams, reply *graph.Extraction) ingestedChapter {
	shown := ingestedChapter{
		chapterHead: chapterHead{Ch: s.ch, Title: s.Title}, Change: "added", Chars: text.JSLength(s.Text),
	}
	record := graph.Chapter{Filename: s.File}
	if s.stored != nil {
		record, shown.ID, shown.Change = *s.stored.Chapter, story.ChapterID(s.stored.ID), "unchanged"
	}
	if s.skipped {
		// Its text stays, but it is renumbered with its neighbours.
		if shown.Change = "skipped"; s.stored != nil && s.Own != record.Number && s.Own != "" {
			record.Ch = s.ch
			takeHeading(&record, s.Chapter)
			tx.Graph.Chapters.Put(&record)
		}
		return shown
	}
	if s.replaces() {
		shown.Change, shown.OverwritesEdit = "replaced", record.Edited && !p.Edited
		record.Filename = cmp.Or(s.File, record.Filename)
		record.Earlier = remember(record.Earlier, rememberedTexts, hashOf(s.stored.Text))
	}
	if reply == nil && shown.Change != "unchanged" {
		if reply = draftedReply(tx, s.Text); reply == nil && s.stored != nil && s.stored.Extraction != nil {
			reply = new(model.Surviving(*s.stored.Extraction, s.stored.Text, s.Text))
		}
	}
	if shown.Change != "unchanged" || p.Discover != nil {
		record.Undiscovered = p.Discover != nil && !*p.Discover || p.Edited && record.Undiscovered
	}
	record.Ch, record.Missing = s.ch, record.Missing && p.Edited
	record.Edited = p.Edited && (record.Edited || shown.Change != "unchanged")
	if takeHeading(&record, s.Chapter); p.Edited && p.Title != nil {
		record.Title = s.Title
	}
	id := putChapter(tx, &record, s.Text)
	if reply != nil {
		reply.ID = id
		tx.Graph.Extractions.Put(reply)
	}
	shown.ID, shown.Title = story.ChapterID(id), record.Title
	return shown
}

// takeHeading copies what the input says of a chapter's name. What it leaves unsaid stays as it was.
func takeHeading(record *graph.Chapter, c manuscript.Chapter) {
	record.Title = cmp.Or(c.Title, record.Title)
	if record.Ch == nil {
		return
	}
	record.Volume = cmp.Or(c.Volume, record.Volume)
	if c.Own != "" || c.Numbered {
		record.Number, record.Uncounted = c.Own, c.Own == ""
	}
}

func putChapter(tx *action.Tx, record *graph.Chapter, body string) graph.ID {
	id := tx.Graph.Chapters.Put(record).ID
	if old := tx.Graph.Texts.Get(id); old == nil || old.Body != body {
		tx.Graph.Texts.Put(&graph.Text{Row: graph.Row{ID: id}, Body: body})
	}
	return id
}

// removeChapter leaves the numbers of the others as they are.
func removeChapter(g *graph.Graph, id graph.ID) {
	g.Chapters.Remove(id)
	g.Texts.Remove(id)
	g.Extractions.Remove(id)
}

// settleMissing removes or marks the chapters that the manuscript lacks.
func settleMissing(tx *action.Tx, missing []*absence) (shown []missingChapter) {
	for _, gone := range missing {
		one := missingChapter{chapterHead: headOf(gone.Chapter), Removed: gone.removed}
		if gone.joined != nil {
			one.JoinedTo = story.ChapterID(gone.joined.stored.ID)
		}
		shown = append(shown, one)
		if gone.removed {
			meta := tx.Graph.Meta()
			meta.Dropped = remember(meta.Dropped, rememberedCuts, append(slices.Clip(gone.Earlier), hashOf(gone.Text))...)
			tx.Graph.SetMeta(meta)
			removeChapter(tx.Graph, gone.ID)
		} else {
			kept := *gone.Chapter.Chapter
			kept.Missing = true
			tx.Graph.Chapters.Put(&kept)
		}
	}
	return shown
}
