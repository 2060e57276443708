package author

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func ingestActions() []action.Action {
	return []action.Action{
		action.Writes("ingest",
			"Read a manuscript, a chapter or notes into the graph. Chapters seen before are recognised by their text.",
			action.Revising(ingest)),
	}
}

type ingestParams struct {
	Text          *string          `json:"text,omitempty" doc:"The text to read. Give this, bytes or files."`
	Bytes         []byte           `json:"bytes,omitempty" doc:"A file: plain text, Markdown, DOCX, EPUB, Fountain, or a zip of a folder or a project."`
	Filename      string           `json:"filename,omitempty"`
	Files         []ingestFile     `json:"files,omitempty" doc:"Several files, read in the natural order of their names. Folders in a name give volumes and chapters."`
	Encoding      string           `json:"encoding,omitempty" doc:"Detected by default."`
	Ch            *int             `json:"ch,omitempty" doc:"The input is this one chapter, and replaces it if it is stored."`
	ID            string           `json:"id,omitempty" doc:"Instead of ch: the id of the chapter or notes to replace."`
	Title         *string          `json:"title,omitempty" doc:"The title, where the input is one chapter. With edited, an empty one clears it."`
	Insert        bool             `json:"insert,omitempty" doc:"With ch: move that chapter and later ones up instead of replacing it."`
	Fates         []fate           `json:"fates,omitempty" doc:"Overrule what a dry run would do with some of its chapters."`
	Cuts          *manuscript.Cuts `json:"cuts,omitempty" doc:"Correct where chapters start. It takes the place of the stored cuts, and holds for later manuscripts."`
	Show          *int             `json:"show,omitempty" doc:"With dryRun: the row whose whole text to return."`
	RemoveMissing bool             `json:"removeMissing,omitempty" doc:"Delete the stored chapters that a whole manuscript no longer holds."`
	Keep          codec.Names      `json:"keep,omitempty" doc:"With removeMissing: the ids of those to keep all the same."`
	Edited        bool             `json:"edited,omitempty" doc:"The text is a correction made in place: keep it as given, and warn before a file overwrites it."`
	Kind          string           `json:"kind,omitempty" enum:"story,notes" doc:"Notes are read and searched, but stand outside the chapter order. Character sheets among them fill the cards."`
	Entities      codec.Names      `json:"entities,omitempty" doc:"Names of characters, which count as confirmed."`
	Discover      *bool            `json:"discover,omitempty" doc:"Look for names that were not given; true by default."`
	Extraction    codec.Raw        `json:"extraction,omitempty" type:"string" ts:"string | object" doc:"A model's reply about the text."`
	DryRun        bool             `json:"dryRun,omitempty" doc:"Report what would happen and store nothing."`
	Language      string           `json:"language,omitempty" enum:"en,zh,ja" doc:"The language of the warnings about the text."`
	impactAsOf
}

type ingestFile struct {
	Filename string `json:"filename,omitempty"`
	Bytes    []byte `json:"bytes,omitempty"`
	Text     string `json:"text,omitempty"`
}

type ingested struct {
	Chapters []ingestedChapter `json:"chapters"`
	Missing  []missingChapter  `json:"missing" doc:"The stored chapters that a whole manuscript no longer holds."`
	Cuts     *manuscript.Cuts  `json:"cuts,omitempty" doc:"Those in force."`
	Added    counts            `json:"added"`
	Encoding string            `json:"encoding"`
	fault.Warned
	Impact []impact `json:"impact" doc:"What later chapters relied on in the text that was replaced or removed."`
}

type ingestedChapter struct {
	chapterHead
	ownName
	Change string `json:"change" enum:"added,replaced,unchanged,skipped"`
	Chars  int    `json:"chars"`
	Text   string `json:"text,omitempty" doc:"In a dry run, its opening words, or all of it for the row that show names."`
	// OverwritesEdit lets the page ask before it loses a correction.
	OverwritesEdit bool `json:"overwritesEdit,omitempty" doc:"The stored text had been corrected in place."`
}

type missingChapter struct {
	chapterHead
	Removed  bool   `json:"removed,omitempty"`
	JoinedTo string `json:"joinedTo,omitempty" doc:"The id of the chapter that holds its text now."`
}

func ingest(tx *action.Tx, p ingestParams) (result ingested, err error) {
	if err := p.validate(); err != nil {
		return result, err
	}
	tx.DryRun = p.DryRun
	before := tx.View()
	counted := countStory(before)
	p.Cuts = settleCuts(tx.Graph, p.Cuts)
	book, err := readManuscript(tx, p, p.Ch != nil || p.ID != "" || p.Kind == notesKind)
	if err != nil {
		return result, err
	}
	if err := checkRoom(tx, 0, sizeOf(book.Chapters)); err != nil {
		return result, err
	}
	plan, err := place(before, book.Chapters, p)
	if err != nil {
		return result, err
	}
	stored := storedText(tx)
	extractions, warnings, err := groundExtraction(before, p, plan.slots)
	if err != nil {
		return result, err
	}
	reliances := plan.reliances(tx.Library.View(p.AsOf))

	if len(plan.missing) > 0 && p.RemoveMissing || slices.ContainsFunc(plan.slots, (*slot).replaces) {
		action.KeepSheetNames(before)
	}
	// A script's cues name its cast, but do not overrule what she has decided about a name.
	cued := list.Filter(book.Cast, func(name string) bool {
		return len(tx.Graph.Named(name)) == 0 && !before.Vouched(name)
	})
	if err := confirmCast(tx, before, append(cued, p.Entities...)); err != nil {
		return result, err
	}
	action.KeepFoundNames(tx, p.Entities) // before the new text can take the evidence away
	result.Missing = settleMissing(tx, plan.missing)
	plan.renumber(tx.Graph)
	for i, s := range plan.slots {
		result.Chapters = append(result.Chapters, storeSlot(tx, s, p, extractions[i]))
	}
	if err := checkRoom(tx, stored, storedText(tx)); err != nil {
		return result, err
	}
	action.KeepFoundNames(tx, p.Entities)
	action.DropSheetNames(tx)
	after, language := tx.View(), lang.Code(p.Language)
	for i, s := range plan.slots {
		result.Chapters[i].ownName, result.Chapters[i].Text = ownNameOf(after, s.ch, language), p.shown(i, s.Text)
	}
	result.Cuts = p.Cuts
	result.Encoding = book.Encoding
	result.Warn(slices.Concat(book.Warnings, plan.warnings(after, result, language), warnings)...)
	warnOfSeveral(tx, p, &result)
	result.Added, result.Impact = countStory(after).since(counted), broken(reliances, after, language)
	return result, nil
}

// shown is how much of a row's text goes back to the caller.
func (p ingestParams) shown(row int, body string) string {
	switch {
	case !p.DryRun:
		return ""
	case p.Show != nil && *p.Show == row:
		return body
	}
	return text.Head(body, openingLength)
}

// reliances lists what later chapters take from the text that is about to go.
func (plan *placement) reliances(v *story.View) (all []reliance) {
	for _, s := range plan.slots {
		if s.replaces() {
			all = append(all, reliancesOn(v, s.stored)...)
		}
	}
	for _, gone := range plan.missing {
		if gone.removed && gone.joined == nil {
			all = append(all, reliancesOn(v, gone.Chapter)...)
		}
	}
	return all
}

func (p *ingestParams) validate() error {
	inputs := len(list.Filter([]bool{
		p.Text != nil, p.Bytes != nil, p.Files != nil,
	}, func(given bool) bool { return given }))
	switch {
	case inputs > 1:
		return fault.Invalid.New("several_inputs", "ingest takes one of text, bytes and files, not several")
	case inputs == 0 && (len(p.Entities) == 0 || p.Extraction != ""):
		return fault.Invalid.New("no_input",
			"ingest needs something to read: give text, bytes or files")
	case p.Insert && p.Ch == nil:
		return fault.Invalid.New("insert_needs_ch", "insert needs ch, the number that the new chapter takes")
	case p.Cuts != nil && len(p.Cuts.Split)+len(p.Cuts.Join) > action.MaxLimit:
		return fault.TooLarge.New("many_cuts", "there are over {most} cuts; give one heading as the example instead",
			action.MaxLimit)
	case len(p.Fates) > 0 && (p.Ch != nil || p.ID != ""):
		return fault.Invalid.New("fates_with_place", "fates cannot go with ch or id, which already say where the text goes")
	case p.Ch != nil && (p.Kind == notesKind || p.ID != ""):
		return fault.Invalid.New("stray_ch",
			"ch cannot go with id or with notes, which have no number; leave it out")
	}
	return action.CheckCh("ch", p.Ch)
}

// readManuscript reads the input as chapters or, if whole, as one. Each file of notes is its own.
func readManuscript(tx *action.Tx, p ingestParams, whole bool) (book manuscript.Book, err error) {
	files := list.Map(p.Files, func(f ingestFile) manuscript.File {
		return manuscript.File{Name: f.Filename, Bytes: f.Bytes, Text: f.Text}
	})
	switch {
	case p.Text != nil && p.Edited && whole && strings.TrimSpace(*p.Text) != "" && len(*p.Text) <= manuscript.MaxBytes:
		return manuscript.Book{
			Chapters: []manuscript.Chapter{retitled(manuscript.Chapter{Text: *p.Text}, p.Title)}, Encoding: "utf-8",
		}, nil
	case p.Text != nil:
		files = append(files, manuscript.File{Name: p.Filename, Text: *p.Text})
	case p.Bytes != nil:
		files = append(files, manuscript.File{Name: p.Filename, Bytes: p.Bytes})
	case p.Files == nil:
		return book, nil // only names were given
	}
	book, err = manuscript.Read(files, manuscript.Options{
		Encoding: p.Encoding, Whole: whole && (p.Kind != notesKind || p.ID != ""), Notes: p.Kind == notesKind,
		Cuts: *cmp.Or(p.Cuts, &manuscript.Cuts{}), Language: lang.Code(p.Language), MaxUnpacked: tx.MaxUnpacked,
	})
	if err != nil {
		return book, err
	}
	if len(book.Chapters) == 1 {
		book.Chapters[0] = retitled(book.Chapters[0], p.Title)
	}
	return book, nil
}

// retitled gives a chapter the caller's title, which may also state its number.
func retitled(c manuscript.Chapter, title *string) manuscript.Chapter {
	if title != nil {
		c.Title = cmp.Or(strings.TrimSpace(*title), c.Title)
		c.Own = cmp.Or(manuscript.ParseTitle(*title).Number, c.Own)
	}
	return c
}

// confirmCast stores each name as a confirmed character. One that the rules
// took for someone's alias becomes an entity of its own: the author listed it.
func confirmCast(tx *action.Tx, v *story.View, names []string) error {
	for _, name := range names {
		if strings.TrimSpace(name) == "" {
			continue
		}
		name, err := action.CleanName("a name in entities", name)
		if err != nil {
			return err
		}
		record := &graph.Entity{Name: name, Type: story.Character, Origin: graph.Author}
		if v.Vouched(name) {
			record, _ = action.Ensure(v, *record)
		}
		if record.Confirmed = true; record.Type == "" && record.Origin != graph.Model {
			record.Type = story.Character
		}
		tx.Graph.Entities.Put(record)
	}
	return nil
}
