package author

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/action"
	"mnemograph/core/internal/align"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// mergeChapters also renumbers the other graph, so that its facts keep to their chapters.
func (m *merger) mergeChapters(theirs *story.View) {
	meta := m.tx.Graph.Meta()
	cut, ids := setOf(meta.Dropped), map[graph.ID]string{}
	meta.Cuts = cmp.Or(meta.Cuts, m.from.Meta().Cuts)
	m.tx.Graph.SetMeta(meta)
	var numbers []int
	for _, kind := range []string{notesKind, ""} {
		chapters := chaptersOfKind(theirs, kind)
		plan := planMerge(m.tx.View(), theirs, chapters, kind, cut)
		plan.renumber(m.tx.Graph)
		for i, s := range plan.slots {
			ids[chapters[i].ID] = m.mergeChapter(plan.view, s, chapters[i])
		}
		numbers = numbersAfterMerge(plan.slots)
	}
	for version := range m.from.Versions.All() {
		m.setAside(0, version.Title, version.Body)
	}
	action.Rekey(theirs, ids)
	chapters := chaptersOfKind(theirs, "")
	m.from.Renumber(func(ch int) int {
		j, found := slices.BinarySearchFunc(chapters, ch, func(c *story.Chapter, ch int) int { return *c.Ch - ch })
		switch {
		case found:
			return numbers[j]
		case j == 0:
			return ch
		}
		return numbers[j-1] + ch - *chapters[j-1].Ch
	})
}

// numbersAfterMerge dates what belonged to a chapter that stays out as removing that chapter did: by the one after it.
func numbersAfterMerge(slots []*slot) []int {
	numbers, next := make([]int, len(slots)), 1
	for i, s := range slots {
		if numbers[i] = next; s.ch != nil {
			numbers[i], next = *s.ch, *s.ch+1
		}
	}
	return numbers
}

// planMerge places the other copy's chapters among ours, whose order stands.
func planMerge(ours, theirs *story.View, chapters []*story.Chapter, kind string, cut map[string]bool) *placement {
	plan := &placement{view: ours.Outline, slots: list.Map(chapters, func(c *story.Chapter) *slot {
		s := &slot{Chapter: manuscript.Chapter{Title: c.Title, Text: c.Text, File: c.Filename}}
		if c.Ch != nil {
			label := theirs.Label(*c.Ch)
			s.Number, s.Numbered, s.Volume, s.Own = *c.Ch, true, label.Volume, label.Number
		}
		return s
	})}
	stored := chaptersOfKind(ours, kind)
	known := byDescent(chapters, stored, cut)
	plan.match(stored, known)
	for i, s := range slices.Backward(plan.slots) {
		// Both copies went on from the same last chapter, each in its own way.
		_, related := known[i]
		if s.stored != nil &&
			(related || !s.replaces() || align.Holds(s.Text, s.stored.Text) || align.Holds(s.stored.Text, s.Text)) {
			break
		}
		s.stored = nil
	}
	for i, match := range known {
		plan.slots[i].skipped = match == align.Unmatched
	}
	if kind != notesKind && len(chapters) > 0 {
		plan.arrange(stored, false)
	}
	return plan
}

// byDescent matches the chapters that once had the same text, however much either has changed since.
// One that was cut from this copy is settled as Unmatched.
func byDescent(theirs, ours []*story.Chapter, cut map[string]bool) map[int]int {
	present, holders := map[string]bool{}, map[string][]int{}
	for _, c := range theirs {
		present[c.Text] = true
	}
	kept := map[string]bool{}
	for j, c := range ours {
		if kept[c.Text] = true; !present[c.Text] {
			for _, hash := range descent(c) {
				holders[hash] = append(holders[hash], j)
			}
		}
	}
	known, claimed := map[int]int{}, map[int]bool{}
	for i, c := range theirs {
		if kept[c.Text] {
			continue
		}
		hashes := descent(c)
		relatives := slices.Concat(list.Map(hashes, func(hash string) []int { return holders[hash] })...)
		if at := slices.IndexFunc(relatives, func(j int) bool { return !claimed[j] }); at >= 0 {
			known[i], claimed[relatives[at]] = relatives[at], true
		} else if cut[hashes[0]] {
			known[i] = align.Unmatched
		}
	}
	return known
}

// descent is the hash of a chapter's text, then those of its former texts.
func descent(c *story.Chapter) []string { return append([]string{hashOf(c.Text)}, c.Earlier...) }

// mergeChapter returns the id here of their chapter. Of two texts ours stays, unless theirs was revised from it.
func (m *merger) mergeChapter(ours *story.Outline, s *slot, theirs *story.Chapter) string {
	if s.skipped {
		name := cmp.Or(theirs.Title, opening(theirs.Text))
		m.report(clash{Kind: "cut_chapter", Name: name, Other: opening(theirs.Text), Version: m.setAside(0,
			theirs.Title, theirs.Text)})
		return ""
	}
	record, body, reply := *theirs.Chapter, theirs.Text, theirs.Extraction
	record.Row, record.Ch = graph.Row{}, s.ch
	if s.stored != nil {
		kept, other := s.stored, theirs
		if s.replaces() && slices.Contains(theirs.Earlier, hashOf(s.stored.Text)) &&
			!slices.Contains(s.stored.Earlier, hashOf(theirs.Text)) {
			kept, other = theirs, s.stored
		}
		record, body, reply = *kept.Chapter, kept.Text, kept.Extraction
		record.Row, record.Ch = s.stored.Row, s.ch
		if s.replaces() {
			c := clash{Kind: "chapter", Name: cmp.Or(s.stored.Title,
				nameIn(ours, headOf(s.stored), lang.Default)), Taken: kept == theirs}
			c.Kept, c.Other = whereTheyPart(kept.Text, other.Text)
			c.Version = m.setAside(s.stored.ID, other.Title, other.Text)
			m.report(c)
		} else {
			reply = cmp.Or(reply, other.Extraction)
		}
	}
	id := putChapter(m.tx, &record, body)
	if reply == nil {
		m.tx.Graph.Extractions.Remove(id)
	} else {
		moved := *reply
		moved.ID = id
		m.tx.Graph.Extractions.Put(&moved)
	}
	return story.ChapterID(id)
}

// setAside keeps a text once, however often it is merged, and returns its id.
func (m *merger) setAside(of graph.ID, title, body string) string {
	for version := range m.tx.Graph.Versions.All() {
		if version.Body == body {
			return versionID(version)
		}
	}
	return versionID(m.tx.Graph.Versions.Put(&graph.Version{Of: of, Title: title, Body: body}))
}
