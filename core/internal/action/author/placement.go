package author

import (
	"path"
	"slices"
	"strings"

	"mnemograph/core/internal/align"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// slot is an incoming chapter and where it goes.
type slot struct {
	manuscript.Chapter
	stored *story.Chapter // the chapter that it is a version of
	ch     *int           // nil for notes
}

func (s *slot) replaces() bool { return s.stored != nil && s.stored.Text != s.Text }

var (
	notesNamed     = lang.Phrase{EN: "The notes %q", ZH: "设定笔记“%s”", JA: "設定ノート「%s」"}
	chapterNamed   = lang.Phrase{EN: "Chapter %d", ZH: "第%d章", JA: "第%d章"}
	correctionLost = lang.Phrase{
		EN: "%s had been corrected in place, and this text replaces the correction. Undo brings it back.",
		ZH: "%s曾在此修改过，新文本会覆盖那些修改。撤销即可找回。",
		JA: "%sはここで修正されていますが、この文章で上書きされます。「元に戻す」で復元できます。",
	}
	chaptersMissing = lang.Phrase{
		EN: "Chapter numbers are missing: chapter %d follows chapter %d.",
		ZH: "缺少章节序号：第%d章紧接在第%d章之后。",
		JA: "章番号の欠落：第%d章が第%d章の直後に来ています。",
	}
	chapterKept = lang.Phrase{
		EN: "Chapter %d is stored with quite different text, so it was kept and the new text became chapter %d (%d added in this way). To replace a chapter, give its number.",
		ZH: "已有的第%d章内容差别很大，因此予以保留，新文本记为第%d章（共%d章如此处理）。要替换某一章，请指定章节号。",
		JA: "保存済みの第%d章は内容が大きく異なるため残し、新しい文章を第%d章としました（同様の追加は%d章）。置き換えるには章番号を指定してください。",
	}
)

func (s *slot) name(language lang.Code) string {
	if s.ch == nil {
		return notesNamed.In(language, s.Title)
	}
	return chapterNamed.In(language, *s.ch)
}

// placement is the plan of an ingest. Making it changes nothing.
type placement struct {
	slots    []*slot
	warnings []string
	language lang.Code
	// moves are the renumberings of what is stored, in order.
	moves []func(ch int) int
	// holders has every number in use, with the slot that takes it or nil for a chapter that the input lacks.
	holders map[int]*slot
}

func place(v *story.View, chapters []manuscript.Chapter, p ingestParams) (*placement, error) {
	plan := &placement{language: lang.Code(p.Language), holders: map[int]*slot{}}
	plan.slots = list.Map(chapters, func(c manuscript.Chapter) *slot { return &slot{Chapter: c} })
	switch {
	case len(chapters) == 0:
	case p.ID != "":
		stored, err := chapterRef{ID: p.ID}.in(v)
		if err != nil {
			return nil, err
		}
		plan.slots[0].stored, plan.slots[0].ch = stored, stored.Ch
	case p.Insert:
		plan.shift(*p.Ch, 1)
		plan.slots[0].ch = p.Ch
	case p.Ch != nil:
		plan.slots[0].stored, plan.slots[0].ch = v.Chapter(*p.Ch), p.Ch
	case p.Kind == notesKind:
		for _, s := range plan.slots {
			if s.Numbered = false; s.Title == "" && s.File != "" {
				s.Title = strings.TrimSuffix(path.Base(s.File), path.Ext(s.File))
			}
		}
		plan.match(chaptersOfKind(v, notesKind))
	default:
		stored := chaptersOfKind(v, "")
		plan.match(stored)
		plan.keepOrFollow(stored)
		plan.numberNew()
		plan.warnOfGap()
	}
	return plan, nil
}

func (plan *placement) match(stored []*story.Chapter) {
	perFile := map[string]int{}
	for _, s := range plan.slots {
		perFile[s.File]++
	}
	incoming := list.Map(plan.slots, func(s *slot) align.Chapter {
		in := align.Chapter{Title: s.Title, Text: s.Text}
		if s.Numbered {
			in.Number = &s.Number
		}
		if perFile[s.File] == 1 {
			in.File = s.File
		}
		return in
	})
	kept := list.Map(stored, func(c *story.Chapter) align.Chapter {
		return align.Chapter{Number: c.Ch, Title: c.Title, Text: c.Text, File: c.Filename}
	})
	for i, match := range align.Match(incoming, kept) {
		if match != align.Unmatched {
			plan.slots[i].stored = stored[match]
		}
	}
}

// keepOrFollow numbers the matched chapters. They follow a manuscript that
// renumbered them, unless that would take a number from a chapter that it lacks.
func (plan *placement) keepOrFollow(stored []*story.Chapter) {
	for _, c := range stored {
		plan.holders[*c.Ch] = nil
	}
	matched := list.Filter(plan.slots, func(s *slot) bool { return s.stored != nil })
	renumbered := map[int]int{}
	for _, s := range matched {
		delete(plan.holders, *s.stored.Ch)
		renumbered[*s.stored.Ch] = s.Number
	}
	follow := len(plan.slots) > 1 && !slices.ContainsFunc(matched, func(s *slot) bool { return !s.Numbered || plan.inUse(s.Number) })
	for _, s := range matched {
		if follow {
			plan.give(s, s.Number)
		} else {
			plan.give(s, *s.stored.Ch)
		}
	}
	if follow {
		plan.moves = append(plan.moves, following(renumbered))
	}
}

// numberNew gives each new chapter its own number if that is free, and else the
// one after the chapter before it. Where a chapter that the input lacks is in
// the way, the new one goes to the end: it may be a rewrite, but only the author can say.
func (plan *placement) numberNew() {
	var displaced []*slot
	var previous *slot
	blocked := plan.opensVolume()
	for i, s := range plan.slots {
		switch {
		case s.stored != nil:
			blocked = false
		case !blocked && s.Numbered && !plan.inUse(s.Number) && (previous == nil || s.Number > *previous.ch):
			plan.give(s, s.Number)
		case !blocked && plan.makeRoom(previous, plan.slots[i:]):
		default:
			displaced, blocked = append(displaced, s), blocked || !s.Numbered || s.Number > 0
			continue
		}
		previous = s
	}
	next := 1
	for ch := range plan.holders {
		next = max(next, ch+1)
	}
	clash := slices.IndexFunc(displaced, func(s *slot) bool { return s.Numbered && plan.inUse(s.Number) })
	for i, s := range displaced {
		plan.give(s, next+i)
	}
	if clash >= 0 {
		plan.warnings = append(plan.warnings, chapterKept.In(plan.language, displaced[clash].Number, *displaced[clash].ch, len(displaced)))
	}
}

// opensVolume reports whether the input is all new and restarts the numbering
// after a prologue, which then goes with it and not before the whole book.
func (plan *placement) opensVolume() bool {
	return len(plan.slots) > 1 && plan.slots[0].Number == 0 && plan.slots[1].Numbered && plan.inUse(plan.slots[1].Number) &&
		!slices.ContainsFunc(plan.slots, func(s *slot) bool { return s.stored != nil })
}

// warnOfGap looks between what is stored and the input. The reader of the manuscript reports the gaps within it.
func (plan *placement) warnOfGap() {
	first, before := plan.slots[0], -1
	for ch := range plan.holders {
		if ch < *first.ch {
			before = max(before, ch)
		}
	}
	if first.stored == nil && before >= 0 && before+1 < *first.ch {
		plan.warnings = append(plan.warnings, chaptersMissing.In(plan.language, *first.ch, before))
	}
}

// makeRoom places the first of rest straight after previous, or before the
// next matched chapter, moving later ones up for the whole run of new chapters.
func (plan *placement) makeRoom(previous *slot, rest []*slot) bool {
	run := slices.IndexFunc(rest, func(s *slot) bool { return s.stored != nil })
	var ch int
	switch {
	case previous != nil:
		ch = *previous.ch + 1
	case run > 0 && !rest[0].Numbered:
		ch = *rest[run].ch
	default:
		return false
	}
	if plan.inUse(ch) {
		if run < 0 || plan.holders[ch] != rest[run] && rest[0].Numbered {
			return false
		}
		plan.shift(ch, run)
	}
	plan.give(rest[0], ch)
	return true
}

func (plan *placement) inUse(ch int) bool {
	_, used := plan.holders[ch]
	return used
}

func (plan *placement) give(s *slot, ch int) { s.ch, plan.holders[ch] = &ch, s }

func (plan *placement) shift(first, by int) {
	move := shiftFrom(first, by)
	holders := make(map[int]*slot, len(plan.holders))
	for ch, s := range plan.holders {
		if holders[move(ch)] = s; s != nil {
			s.ch = graph.At(move(ch))
		}
	}
	plan.holders, plan.moves = holders, append(plan.moves, move)
}

func (plan *placement) renumber(g *graph.Graph) {
	if len(plan.moves) == 0 {
		return
	}
	g.Renumber(func(ch int) int {
		for _, move := range plan.moves {
			ch = move(ch)
		}
		return ch
	})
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

// following is the renumbering that a table of old and new numbers gives.
func following(numbers map[int]int) func(ch int) int {
	return func(ch int) int {
		if to, moved := numbers[ch]; moved {
			return to
		}
		return ch
	}
}
