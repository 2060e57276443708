package manuscript

import (
	"bytes"
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/text"
)

var (
	errPDF = fault.Invalid.New("pdf",
		"a PDF holds printed pages, not a manuscript: export the original as .docx or .txt, or copy the text and paste it")
	errDamaged = fault.Invalid.New("damaged_archive",
		"the archive is damaged or incomplete: download or export it again, or save it as .txt")
	errDRM = fault.Invalid.New("drm",
		"this e-book is locked with DRM: use a copy without DRM, or the original .docx or .txt")
)

// foreignFormat is one that writers may bring but that is not read.
type foreignFormat struct {
	name       string
	offset     int
	signatures []string
	refusal    error
}

var foreignFormats = []foreignFormat{
	{"a PDF", 0, []string{"%PDF-"}, errPDF},
	{"an old Word or Excel file", 0, []string{"\xD0\xCF\x11\xE0"},
		fault.Invalid.New("old_word",
			"this is an old Word or WPS file (.doc), or one with a password: "+
				"open it and save it as .docx or .txt, without a password")},
	{"a Kindle book", 60, []string{"BOOKMOBI", "TEXtREAd"},
		fault.Invalid.New("kindle",
			"this is a Kindle book: convert it to EPUB, or use the original .docx or .txt")},
	{"a RAR, 7z, gzip or xz archive", 0, []string{"Rar!\x1A", "7z\xBC\xAF", "\x1F\x8B", "\xFD7zXZ"},
		fault.Invalid.New("other_archive",
			"only .zip archives can be opened: unpack this one and choose the files in it")},
	{"a picture", 0, []string{"\x89PNG\r", "\xFF\xD8\xFF", "GIF87a", "GIF89a"},
		fault.Invalid.New("picture",
			"this is a picture, not text: choose a .txt, .md, .docx or .epub file")},
	{"an SQLite database", 0, []string{"SQLite format 3\x00"},
		fault.Invalid.New("database",
			"this is an SQLite database: open it in the program that made it, and export the text as .docx or .txt")},
}

// foreignFormatOf returns the zero format for any other data.
func foreignFormatOf(data []byte) foreignFormat {
	for _, f := range foreignFormats {
		if f.offset <= len(data) && slices.ContainsFunc(f.signatures, func(s string) bool {
			return bytes.HasPrefix(data[f.offset:], []byte(s))
		}) {
			return f
		}
	}
	return foreignFormat{}
}

// FormatOf says what a file is, as in "a Word document", or returns "" for plain text.
func FormatOf(data []byte) string {
	if isZip(data) {
		a, _ := new(opener).openArchive(data) // a damaged one has no entries
		for _, sign := range [][2]string{
			{epubContainer, "an EPUB"}, {"xl/workbook.xml", "an Excel workbook"}, {docxBody, "a Word document"},
			{odtBody, "a LibreOffice file"}, {"Index/Document.iwa", "a Pages or Numbers file"},
		} {
			if a.has(sign[0]) {
				return sign[1]
			}
		}
		return "a zip archive"
	}
	switch start := trimSpaces(strings.TrimPrefix(text.Shared(data), "\uFEFF")); {
	case strings.HasPrefix(start, `{\rtf`):
		return "an RTF document"
	case isHTML(".html", start) && !opensWith(start, "<?xml") || isHTML("", start):
		return "an HTML page"
	case opensWith(start, "<?xml"):
		return "an XML file"
	}
	return foreignFormatOf(data).name
}

// refuseData knows the files that are meant for import.
func refuseData(name, s string) error {
	switch ext := extension(name); {
	case opensWith(s, "{", `"meta"`, `"entities"`):
		return fault.Invalid.New("graph_as_manuscript",
			"this is a saved graph, not a manuscript: import it instead")
	case opensWith(s, "{", `"entries"`, `"key`):
		return fault.Invalid.New("lorebook_as_manuscript",
			"this is a SillyTavern lorebook, not a manuscript: import it instead")
	case opensWith(s, "{", `"entitytype"`):
		return fault.Invalid.New("memory_as_manuscript",
			"this is an MCP memory file, not a manuscript: import it instead")
	case (ext == ".json" || ext == ".jsonl") && (opensWith(s, "{", `":`) || opensWith(s, "[", `":`)):
		return fault.Invalid.New("foreign_json",
			"this is another program's JSON, not a manuscript: open it there and export it as .docx or .txt")
	}
	return nil
}

func nameOfXML(s string) string {
	for _, program := range []string{"FinalDraft", "yWriter", "novelWriter", "FictionBook"} {
		if opensWith(s, "", "<"+strings.ToLower(program)) {
			return "the XML of " + program
		}
	}
	return "another program's XML"
}
