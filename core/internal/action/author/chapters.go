package author

import (
	"cmp"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func chapterActions() []action.Action {
	return []action.Action{
		action.Reads("chapters", "List the chapters in reading order, or the notes.", listChapters),
		action.Reads("chapter", "Get one chapter's text and where it names whom.", readChapter),
		action.Writes("chapter_move", "Give a chapter another number. The chapters between shift by one.", moveChapter),
		action.Writes("chapter_delete", "Delete a chapter and all that was read from it. Later chapters shift down.",
			action.Revising(deleteChapter)),
	}
}

type chaptersParams struct {
	Kind     string `json:"kind,omitempty" enum:"story,notes"`
	Language string `json:"language,omitempty" enum:"en,zh,ja" doc:"The language of the labels."`
	action.AsOfParam
	action.Paging
}

type chapterHead struct {
	ID    string `json:"id"`
	Ch    *int   `json:"ch" doc:"Null for notes."`
	Title string `json:"title"`
}

func headOf(c *story.Chapter) chapterHead { return chapterHead{story.ChapterID(c.ID), c.Ch, c.Title} }

// ownName is what the author calls a chapter. Notes have none.
type ownName struct {
	Volume string `json:"volume,omitempty"`
	Part   int    `json:"part,omitempty" doc:"Counts the volumes from 1, named or not."`
	Number string `json:"number,omitempty" doc:"The author's own, which an interlude or a new volume does not shift. Absent for a chapter that she does not count."`
	Label  string `json:"label,omitempty" doc:"What to call it in front of her, such as \"Book Two, chapter 3\"."`
}

func ownNameOf(v *story.View, ch *int, language lang.Code) ownName {
	if ch == nil {
		return ownName{}
	}
	label := v.Label(*ch)
	return ownName{label.Volume, label.Part, label.Number, label.In(language)}
}

type chapterSummary struct {
	chapterHead
	ownName
	Chars   int  `json:"chars"`
	Edited  bool `json:"edited,omitempty" doc:"Corrected in place since it was last read from a file."`
	Missing bool `json:"missing,omitempty" doc:"Kept, although the whole manuscript that was last read does not hold it."`
	retryMark
	summarized
	ModelRead bool `json:"modelRead,omitempty" doc:"A model has read some or all of it."`
}

type chapterList struct {
	Chapters []chapterSummary `json:"chapters"`
	Total    int              `json:"total"`
}

func listChapters(tx *action.Tx, p chaptersParams) (chapterList, error) {
	v := tx.ViewAsOf(p.AsOfParam)
	all := chaptersOfKind(v, p.Kind)
	shown, err := action.PageOf(all, p.Paging, action.MaxLimit, func(c *story.Chapter) chapterSummary {
		return chapterSummary{
			chapterHead: headOf(c), ownName: ownNameOf(v, c.Ch, lang.Code(p.Language)),
			Chars: text.JSLength(c.Text), Edited: c.Edited, Missing: c.Missing, retryMark: retryMarkOf(c),
			summarized: summaryOf(c), ModelRead: len(extractionOf(c).Read) > 0,
		}
	})
	return chapterList{shown, len(all)}, err
}

const notesKind = "notes"

// outlined is a view, or only its outline.
type outlined interface{ Chapters() []*story.Chapter }

func chaptersOfKind(v outlined, kind string) []*story.Chapter {
	return list.Filter(v.Chapters(), func(c *story.Chapter) bool { return (c.Ch == nil) == (kind == notesKind) })
}

// lastCh is the highest chapter number, or nil if there are no chapters.
func lastCh(v outlined) (last *int) {
	for _, c := range v.Chapters() {
		if c.Ch != nil {
			last = c.Ch
		}
	}
	return last
}

// chapterRef picks a chapter, or a page of notes.
type chapterRef struct {
	Ch *int   `json:"ch,omitempty" doc:"The chapter's number."`
	ID string `json:"id,omitempty" doc:"The id of a chapter or of notes, instead of ch."`
}

func (ref chapterRef) in(v *story.View) (*story.Chapter, error) {
	switch {
	case ref.ID != "":
		for _, c := range v.Chapters() {
			if story.ChapterID(c.ID) == ref.ID {
				return c, nil
			}
		}
		return nil, noChapterWithID(ref.ID)
	case ref.Ch == nil:
		return nil, fault.Invalid.New("missing_ch", `parameter "ch" is missing`)
	case v.Chapter(*ref.Ch) == nil:
		return nil, fault.NotFound.New("no_chapter",
			"there is no chapter {ch}; chapters lists those there are", *ref.Ch)
	}
	return v.Chapter(*ref.Ch), nil
}

func noChapterWithID(id string) error {
	return fault.NotFound.New("no_chapter_id", "no chapter has the id {id:q}; chapters lists them", text.Clip(id, 40))
}

type chapterParams struct {
	chapterRef
	action.AsOfParam
}

type chapter struct {
	chapterHead
	Text       string    `json:"text"`
	Mentions   []mention `json:"mentions"`
	Quotes     []quote   `json:"quotes" doc:"Each stretch of direct speech, with its marks."`
	Paragraphs []extent  `json:"paragraphs" doc:"A line break inside one is only a hard wrap."`
}

type mention struct {
	Name string `json:"name" doc:"The entity's name, whichever form the text uses."`
	extent
}

type quote struct {
	extent
	Speaker   *string `json:"speaker" doc:"The likeliest, by the entity's name. Null for someone who has none, or where the text leaves it open."`
	Hearer    *string `json:"hearer" doc:"Who is spoken to, likewise."`
	Corrected bool    `json:"corrected,omitempty" doc:"The speaker is the author's word."`
}

func showQuote(q story.Quote, measure func(text.Span) extent) quote {
	return quote{measure(q.Span), nameOrNull(q.Speaker), nameOrNull(q.Hearer), q.Record != nil}
}

func nameOrNull(e *story.Entity) *string {
	if e == nil {
		return nil
	}
	return &e.Name
}

type extent struct {
	Start int `json:"start" doc:"An index into text as a JavaScript string."`
	End   int `json:"end"`
}

// extentsIn returns a function that measures spans of s, which must come in order, as JavaScript does.
func extentsIn(s string) func(text.Span) extent {
	offset, index := 0, 0
	return func(span text.Span) extent {
		start := index + text.JSLength(s[offset:span.Start])
		offset, index = span.End, start+text.JSLength(span.In(s))
		return extent{start, index}
	}
}

func readChapter(tx *action.Tx, p chapterParams) (chapter, error) {
	v := tx.ViewAsOf(p.AsOfParam)
	found, err := p.in(v)
	if err != nil {
		return chapter{}, err
	}
	shown := chapter{chapterHead: headOf(found), Text: found.Text, Paragraphs: list.Map(text.Paragraphs(found.Text),
		extentsIn(found.Text))}
	measure := extentsIn(found.Text)
	for _, m := range v.Mentions(found.Text) {
		shown.Mentions = append(shown.Mentions, mention{m.Entity.Name, measure(m.Span)})
	}
	measure = extentsIn(found.Text)
	for _, q := range v.Quotes(found) {
		shown.Quotes = append(shown.Quotes, showQuote(q, measure))
	}
	return shown, nil
}

type moveParams struct {
	chapterRef
	To int `json:"to" doc:"Its new ch."`
}

func moveChapter(tx *action.Tx, p moveParams) (chapterHead, error) {
	moved, err := p.in(tx.View())
	if err = cmp.Or(err, action.CheckCh("to", &p.To)); err != nil {
		return chapterHead{}, err
	}
	if moved.Ch == nil {
		return chapterHead{}, fault.Invalid.New("notes_unordered",
			"notes stand outside the order of the chapters, so they cannot be moved")
	}
	from := *moved.Ch
	tx.Graph.Renumber(func(ch int) int {
		switch {
		case ch == from:
			return p.To
		case from < ch && ch <= p.To:
			return ch - 1
		case p.To <= ch && ch < from:
			return ch + 1
		}
		return ch
	})
	return chapterHead{story.ChapterID(moved.ID), &p.To, moved.Title}, nil
}

type deleteParams struct {
	chapterRef
	Language string `json:"language,omitempty" enum:"en,zh,ja" doc:"The language of the labels."`
	impactAsOf
}

type deletedChapter struct {
	chapterHead
	Impact []impact `json:"impact" doc:"What later chapters relied on."`
}

func deleteChapter(tx *action.Tx, p deleteParams) (deletedChapter, error) {
	before := tx.View()
	gone, err := p.in(before)
	if err != nil {
		return deletedChapter{}, err
	}
	reliances := reliancesOn(tx.Library.View(p.AsOf), gone)
	action.KeepSheetNames(before)
	removeChapter(tx.Graph, gone.ID)
	if gone.Ch != nil && *gone.Ch > 0 { // a prologue takes no number from chapter 1
		tx.Graph.Renumber(shiftFrom(*gone.Ch+1, -1))
	}
	action.DropSheetNames(tx)
	return deletedChapter{headOf(gone), broken(reliances, tx.View(), lang.Code(p.Language))}, nil
}
