// Package exchange writes a story in other tools' formats and reads theirs.
//
// Every export is made from a story.View, so it shows only what is known as of
// that view's chapter. Every import is parsed whole into a Batch before any of
// it is stored.
package exchange

import (
	"cmp"
	"encoding/csv"
	"strconv"
	"strings"

	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/story"
)

// File is an export. It holds either text or bytes.
type File struct {
	Name  string
	Text  string
	Bytes []byte
}

func fileName(v *story.View, suffix string) string {
	return safeName(cmp.Or(v.Graph().Meta().Name, "story")) + suffix
}

// Manuscript writes the chapters as one text that ingest splits into the same chapters.
func Manuscript(v *story.View) File {
	var chapters []manuscript.Chapter
	for _, c := range v.Chapters() {
		if c.Ch != nil {
			chapters = append(chapters, manuscript.Chapter{Number: *c.Ch, Numbered: true, Title: c.Title, Text: c.Text})
		}
	}
	return File{Name: fileName(v, ".txt"), Text: manuscript.Write(chapters)}
}

// Timeline writes the events as CSV, in reading order.
func Timeline(v *story.View) (File, error) {
	rows := [][]string{{"ch", "time", "event", "entities", "note"}}
	for _, e := range v.Events() {
		ch := ""
		if e.Ch != nil {
			ch = strconv.Itoa(*e.Ch)
		}
		rows = append(rows, []string{
			ch, asText(e.Time), asText(e.Text), asText(strings.Join(v.NamesIn(e), ", ")), asText(e.Note),
		})
	}
	var out strings.Builder
	out.WriteString("\uFEFF") // without the mark, Excel reads UTF-8 as the local encoding
	w := csv.NewWriter(&out)
	w.UseCRLF = true
	err := w.WriteAll(rows)
	return File{Name: fileName(v, "-timeline.csv"), Text: out.String()}, err
}

// formulaStarts are the characters with which a spreadsheet starts a formula.
const formulaStarts = "=+-@＝＋－＠"

// asText keeps a spreadsheet from running a cell as a formula.
func asText(cell string) string {
	if cell = strings.TrimSpace(cell); strings.IndexAny(cell, formulaStarts) == 0 {
		return "'" + cell
	}
	return cell
}
