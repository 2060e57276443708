// Package manuscript turns the files that writers have into numbered chapters.
//
// Each file is opened into plain text with its styled headings marked (formats.go).
// Every line that could be a heading is listed (scan.go), the book's way of
// heading chapters is worked out from them all (scheme.go), story is told from
// what surrounds it (outline.go, sections.go), and the result is numbered
// (numbering.go). Nothing is set aside without a warning.
package manuscript

import (
	"cmp"

	"mnemograph/core/fault"
	"mnemograph/core/internal/lang"
)

// MaxBytes is the most that one call reads, all files together, and the most
// that their archives may unpack to.
const MaxBytes = 128 << 20

const (
	maxChapters = 50_000
	maxEntries  = 20_000 // files in one archive
)

// File is one input. Text is used when Bytes is nil.
type File struct {
	Name  string
	Bytes []byte
	Text  string
}

// Options adjusts how files are read.
type Options struct {
	// Encoding is any usual label, such as "gbk". When empty, it is detected.
	Encoding string
	// Whole says that the input is one chapter. It is decoded and cleaned but
	// not split, and a leading heading becomes its title.
	Whole bool
	// Notes says that each file is a page of notes, or with Whole that all are one. Front matter and
	// links to other notes are kept.
	Notes bool
	// Cuts apply where the input is split.
	Cuts Cuts
	// Language is that of the warnings; English by default.
	Language lang.Code
	// MaxUnpacked lowers the limit on what archives unpack to, for a host with little memory.
	MaxUnpacked int
}

// Chapter is one chapter as the input gives it.
type Chapter struct {
	// Number is the chapter's place in reading order. It strictly increases
	// through a book, and means nothing unless Numbered is set.
	Number   int
	Numbered bool
	// Own is the author's number for it in Arabic digits, such as "12" or "1.4".
	// A prologue, an interlude or a side story has none.
	Own    string
	Volume string // the heading or folder that it stands under, if any
	Title  string // the heading without its decoration
	Text   string // the body without the heading
	File   string // the name of the file that the chapter starts in
}

// Book is what a set of files holds.
type Book struct {
	Chapters []Chapter
	Cast     []string // the characters who have cues in a screenplay
	Encoding string
	Warnings []fault.Message // what was set aside or looks wrong, for the author to read
}

// Read splits files into chapters, taking the files in natural order.
func Read(files []File, opts Options) (Book, error) {
	size := 0
	for _, file := range files {
		size += cmp.Or(len(file.Bytes), len(file.Text))
	}
	if size > MaxBytes {
		return Book{}, fault.TooLarge.New("large_manuscript",
			"the manuscript is too large: it is over the limit of {megabytes} MB, so send it in parts", MaxBytes>>20)
	}
	o := opener{encoding: opts.Encoding, notes: opts.Notes, limit: min(cmp.Or(opts.MaxUnpacked, MaxBytes), MaxBytes),
		report: report{language: opts.Language}}
	if err := o.openAll(files); err != nil {
		return Book{}, err
	}
	if len(o.documents) == 0 {
		return Book{}, fault.Invalid.New("empty_manuscript",
			"the manuscript is empty: choose a file that holds the story's text")
	}
	read := splitAll
	if opts.Notes && (!opts.Whole || len(o.documents) == 1) {
		read = pagesOf
	} else if opts.Whole {
		read = joinAll
	}
	sections, err := read(o.documents, &o.report)
	if err == nil && !opts.Whole && !opts.Notes {
		sections, err = opts.Cuts.apply(sections)
	}
	if err != nil {
		return Book{}, err
	}
	chapters := number(sections, &o.report)
	return Book{Chapters: chapters, Cast: o.cast, Encoding: o.encodings(), Warnings: o.report.warnings()}, nil
}
