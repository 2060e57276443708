package author

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/align"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// slot is an incoming chapter and where it goes.
type slot struct {
	manuscript.Chapter
	stored  *story.Chapter // the chapter that it is a version of
	before  *story.Chapter // for a new one, where the author put it
	skipped bool
	ch      *int // nil for notes
}

func (s *slot) replaces() bool { return s.stored != nil && !s.skipped && s.stored.Text != s.Text }

func slotsOf(chapters []manuscript.Chapter) []*slot {
	return list.Map(chapters, func(c manuscript.Chapter) *slot { return &slot{Chapter: c} })
}

// fate is the author's word on one chapter of the input.
type fate struct {
	Row    int    `json:"row" doc:"Its index in the chapters that a dry run returned."`
	Fate   string `json:"fate" enum:"add,replace,skip"`
	ID     string `json:"id,omitempty" doc:"With replace: the chapter that it replaces."`
	Before string `json:"before,omitempty" doc:"With add: the id of the chapter that it goes before."`
}

// placement is the plan of an ingest. Making it changes nothing.
type placement struct {
	view    *story.Outline
	slots   []*slot
	missing []*absence
	// move is the renumbering of what is stored, or nil for none.
	move func(ch int) int
	// displaced is a new chapter whose number a stored one has, the rival.
	displaced *slot
	rival     *story.Chapter
}

func place(v *story.View, chapters []manuscript.Chapter, p ingestParams) (*placement, error) {
	plan := &placement{view: v.Outline, slots: slotsOf(chapters)}
	switch {
	case len(chapters) == 0:
	case p.ID != "":
		stored, err := chapterRef{ID: p.ID}.in(v)
		if err != nil {
			return nil, err
		}
		plan.slots[0].stored, plan.slots[0].ch = stored, stored.Ch
	case p.Insert:
		plan.slots[0].ch, plan.move = p.Ch, shiftFrom(*p.Ch, 1)
	case p.Ch != nil:
		plan.slots[0].stored, plan.slots[0].ch = v.Chapter(*p.Ch), p.Ch
	default:
		return plan, plan.byContent(p)
	}
	return plan, nil
}

// byContent places chapters that the caller gave no place.
func (plan *placement) byContent(p ingestParams) error {
	stored := chaptersOfKind(plan.view, p.Kind)
	if p.Kind == notesKind {
		for _, s := range plan.slots {
			s.Chapter = asNotes(s.Chapter)
		}
	}
	known, err := plan.obey(p.Fates, stored)
	if err != nil {
		return err
	}
	plan.match(stored, known)
	if p.Kind == notesKind {
		return nil
	}
	whole := plan.findMissing(stored)
	for _, gone := range plan.missing {
		gone.removed = p.RemoveMissing && !slices.Contains(p.Keep, story.ChapterID(gone.ID))
	}
	plan.arrange(stored, plan.givesOrder(whole))
	return nil
}

func asNotes(c manuscript.Chapter) manuscript.Chapter {
	title := cmp.Or(c.Title, strings.TrimSuffix(c.File[strings.LastIndexByte(c.File, '/')+1:], path.Ext(c.File)))
	return manuscript.Chapter{Title: title, Text: c.Text, File: c.File}
}

// obey applies the fates, and returns the matches that they settle.
func (plan *placement) obey(fates []fate, stored []*story.Chapter) (map[int]int, error) {
	known, claimed := map[int]int{}, map[int]bool{}
	for _, f := range fates {
		if f.Row < 0 || f.Row >= len(plan.slots) {
			return nil, fault.Invalid.New("no_row",
				"a fate is for row {row}, but the input has {count} chapters, from row 0", f.Row, len(plan.slots))
		}
		id := cmp.Or(f.ID, f.Before)
		j := slices.IndexFunc(stored, func(c *story.Chapter) bool { return story.ChapterID(c.ID) == id })
		switch s := plan.slots[f.Row]; {
		case f.Fate == "skip":
			s.skipped = true
		case j < 0 && (id != "" || f.Fate == "replace"):
			return nil, noChapterWithID(id)
		case f.Fate == "add":
			if known[f.Row] = align.Unmatched; j >= 0 {
				s.before = stored[j]
			}
		case claimed[j]:
			return nil, fault.Invalid.New("replaced_twice", "two rows replace {title:q}; join them, or add one as new",
				stored[j].Title)
		default:
			known[f.Row], claimed[j] = j, true
		}
	}
	return known, nil
}

func (plan *placement) match(stored []*story.Chapter, known map[int]int) {
	incoming := list.Map(plan.slots, func(s *slot) align.Chapter {
		in := align.Chapter{Volume: s.Volume, Number: s.Own, Name: s.Title, Text: s.Text, File: s.File}
		if in.Number != "" {
			in.Name = manuscript.ParseTitle(s.Title).Name
		}
		return in
	})
	kept := list.Map(stored, func(c *story.Chapter) align.Chapter {
		in := align.Chapter{Name: c.Title, Text: c.Text, File: c.Filename, Sketch: c.Sketch}
		if c.Ch != nil {
			label := plan.view.Label(*c.Ch)
			in.Volume, in.Number = label.Volume, label.Number
		}
		if in.Number != "" {
			in.Name = c.Heading().Name
		}
		return in
	})
	for i, match := range align.Match(asHints(incoming), asHints(kept), known) {
		if match != align.Unmatched {
			plan.slots[i].stored = stored[match]
		}
	}
}

// asHints leaves of titles and file names what can tell one chapter from another.
func asHints(chapters []align.Chapter) []align.Chapter {
	perFile, volumes := map[string]int{}, map[string]string{}
	for _, c := range chapters {
		perFile[c.File]++
	}
	for i := range chapters {
		c := &chapters[i]
		if perFile[c.File] > 1 {
			c.File = ""
		}
		if _, known := volumes[c.Volume]; !known {
			volumes[c.Volume] = cmp.Or(manuscript.ParseTitle(c.Volume).Number, c.Volume)
		}
		c.Name, c.Volume = text.Fold(c.Name), volumes[c.Volume]
	}
	return chapters
}

// givesOrder reports whether the order of the input is the order of the story,
// and not that of some file names or of a few chapters pasted together.
func (plan *placement) givesOrder(whole bool) bool {
	first := plan.slots[0]
	if whole && (first.Numbered || !slices.ContainsFunc(plan.slots, func(s *slot) bool { return s.File != first.File })) {
		return true
	}
	numbers := list.Map(list.Filter(plan.slots, func(s *slot) bool { return s.Own != "" }), func(s *slot) string {
		return s.Own
	})
	return len(numbers) > 1 && slices.IsSortedFunc(numbers, story.CompareNumbers)
}

// shiftFrom is the renumbering that moves chapter first and all after it.
func shiftFrom(first, by int) func(ch int) int {
	return func(ch int) int {
		if ch >= first {
			return ch + by
		}
		return ch
	}
}
