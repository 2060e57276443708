package manuscript

import (
	"fmt"
	"strings"
	"testing"

	"mnemograph/core/fault"
)

// outlineOf reads names and contents, given in turn, both as files and as a zip, and writes
// each chapter as "volume/own|title|text".
func outlineOf(t *testing.T, entries ...string) (outline, warnings string) {
	t.Helper()
	var loose []File
	for i := 0; i < len(entries); i += 2 {
		loose = append(loose, File{Name: entries[i], Bytes: []byte(entries[i+1])})
	}
	var outlines [2]string
	for i, files := range [][]File{loose, {{Name: "book.zip", Bytes: zipOf(t, entries...)}}} {
		book, err := Read(files, Options{})
		if err != nil {
			t.Fatal(err)
		}
		var lines []string
		for _, c := range book.Chapters {
			lines = append(lines, fmt.Sprintf("%s/%s|%s|%s", c.Volume, c.Own, c.Title, strings.ReplaceAll(c.Text, "\n\n", " ")))
		}
		outlines[i], warnings = strings.Join(lines, " // "), strings.Join(fault.Texts(book.Warnings), "\n")
	}
	if outlines[0] != outlines[1] {
		t.Errorf("as files %q\nas a zip %q", outlines[0], outlines[1])
	}
	return outlines[0], warnings
}

func TestFolders(t *testing.T) {
	for _, c := range []struct{ name, files, want, warning string }{
		{"volumes", "Tides/Part 2/Chapter 1.md=C.;Tides/Part 1/Chapter 2.md=B.;Tides/Part 1/Chapter 1.md=A.;Tides/Prologue.md=P.",
			"/|Prologue|P. // Part 1/1|Chapter 1|A. // Part 1/2|Chapter 2|B. // Part 2/1|Chapter 1|C.", ""},
		{"scenes", "Chapter 10/Dusk.md=C.;Chapter 9/2.md=B.;Chapter 9/1.md=# Dawn\nA.", "/9|Chapter 9|# Dawn\nA. B. // /10|Chapter 10|C.", ""},
		{"three levels", "第一卷/第一章 盐/1.txt=甲。;第一卷/第一章 盐/2.txt=乙。;第二卷/第一章 灰/1.txt=丙。", "第一卷/1|第一章 盐|甲。 乙。 // 第二卷/1|第一章 灰|丙。", ""},
		{"episodes in 章", "第一章/第1話.txt=甲だ。;第二章/第2話.txt=乙だ。", "第一章/1|第1話|甲だ。 // 第二章/2|第2話|乙だ。", ""},
		{"named by their scenes", "Ash/Scene 1.md=A.;Ash/Scene 2.md=B.;Salt/Scene 1.md=C.", "/|Ash|A. B. // /|Salt|C.", ""},
		{"numbered folders of scenes", "01 Salt/01.md=A.;01 Salt/02.md=B.;02 Ash/01.md=C.", "/1|01 Salt|A. B. // /2|02 Ash|C.", ""},
		{"numbered folders of chapters", "01 Salt/01.md=A.;01 Salt/02.md=B.;02 Ash/03.md=C.", "01 Salt/1||A. // 01 Salt/2||B. // 02 Ash/3||C.", ""},
		{"working folders", "Tides/1.md=A.;Tides/Notes/plot.md=Bo dies.;Tides/02 设定/a.md=乙死。", "/1||A.", "“02 设定”, “Notes”"},
		{"a book kept under Notes", "Notes/1.md=A.;Notes/2.md=B.", "/1||A. // /2||B.", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, warnings := outlineOf(t, strings.FieldsFunc(c.files, func(r rune) bool { return r == ';' || r == '=' })...)
			if got != c.want || !strings.Contains(warnings, c.warning) || c.warning == "" && warnings != "" {
				t.Errorf("got %q, %q\nwant %q", got, warnings, c.want)
			}
		})
	}
}

func TestTwoZipsDoNotMix(t *testing.T) {
	expect(t, []File{
		{Name: "Book 2.zip", Bytes: zipOf(t, "1.txt", "C.")}, {Name: "Book 1.zip", Bytes: zipOf(t, "1.txt", "A.", "2.txt", "B.")},
	}, Options{}, "1||A. // 2||B. // 3||C.", "")
}

func binderItemOf(id, kind, title, compiled string, children ...string) string {
	return fmt.Sprintf(`<BinderItem UUID="%s" Type="%s"><Title>%s</Title><MetaData><IncludeInCompile>%s</IncludeInCompile></MetaData><Children>%s</Children></BinderItem>`,
		id, kind, title, compiled, strings.Join(children, ""))
}

func TestScrivenerIsReadInBinderOrder(t *testing.T) {
	item := binderItemOf
	binder := `<?xml version="1.0"?><ScrivenerProject><Binder>` + item("R", "ResearchFolder", "Research", "", item("0", "Text", "Plot", "Yes")) +
		item("D", "DraftFolder", "Draft", "", item("V", "Folder", "Part One", "Yes",
			item("F", "Folder", "Salt", "Yes", item("9", "Text", "Scene", "Yes"), item("2", "Text", "Scene", "Yes"), item("3", "Text", "Idea", "No")),
			item("G", "Folder", "Salt", "Yes", item("4", "Text", "Scene", "Yes"), item("E", "Text", "Unwritten", "Yes"))), item("1", "Text", "Ash/Rain", "Yes")) +
		item("T", "TrashFolder", "Trash", "", item("5", "Text", "Cut", "Yes")) + `</Binder></ScrivenerProject>`
	for _, layout := range []string{"T.scriv/Files/Data/%s/content.rtf", "T.scriv/Files/Docs/%s.rtf"} {
		entries := []string{"T.scriv/T.scrivx", binder, "T.scriv/Files/Data/9/notes.rtf", `{\rtf1 Bo dies.}`, "T.scriv/Files/version.txt", "23"}
		for id := range strings.SplitSeq("012345 9", "") {
			entries = append(entries, fmt.Sprintf(layout, id), `{\rtf1 Text `+id+`.}`)
		}
		got, warnings := outlineOf(t, entries...)
		if want := "Part One/|Salt|Text 9. Text 2. // Part One/|Salt|Text 4. // /|Ash/Rain|Text 1."; got != want || !strings.Contains(warnings, "compiled: “Idea”") {
			t.Errorf("got %q, %q", got, warnings)
		}
	}
	for _, file := range []File{{Name: "T.scrivx", Text: binder}, {Name: "T.scriv/Files/Data/1/content.rtf", Text: "A."}} {
		if _, err := Read([]File{file}, Options{}); err == nil || !strings.Contains(err.Error(), "whole .scriv folder") {
			t.Errorf("%s alone: %v", file.Name, err)
		}
	}
}

func manuskriptPage(title, kind, compile, body string) string {
	return "title:          " + title + "\nID:             1\ntype:           " + kind + "\nsummaryFull:    Bo dies,\n                \n                and so on.\ncompile:        " + compile + "\n\n\n" + body
}

func TestManuskript(t *testing.T) {
	page := manuskriptPage
	got, warnings := outlineOf(t, "infos.txt", "Title: Tides", "characters/0-Bo.txt", "Name: Bo",
		"outline/0-Salt/folder.txt", page("Salt", "folder", "2", ""), "outline/0-Salt/1-b.md", page("b", "md", "2", "B."),
		"outline/0-Salt/0-z.md", page("z", "md", "2", "A."), "outline/0-Salt/2-c.md", page("Cut", "md", "0", "Bo died."),
		"outline/1-Ash.md", page("Ash?", "md", "2", "C."))
	if got != "/|Salt|A. B. // /|Ash?|C." || !strings.Contains(warnings, "“Cut”") {
		t.Errorf("got %q, %q", got, warnings)
	}
	if _, err := Read([]File{{Name: "tides.msk", Text: "1"}}, Options{}); err == nil || !strings.Contains(err.Error(), "Manuskript") {
		t.Errorf("the pointer file gave %v", err)
	}
}

func TestAHostCanLowerWhatArchivesUnpackTo(t *testing.T) {
	long := strings.Repeat("Mara left. ", 100)
	docx := docxOf(t, wordParagraph("", long))
	for name, data := range map[string][]byte{
		"docx": docx, "epub": epubOf(t, "", []string{long}), "bundle": zipOf(t, "1.txt", long[:600], "2.txt", long[:600]),
		"nested": zipOf(t, "1.docx", string(docxOf(t, wordParagraph("", long[:500])))),
	} {
		if _, err := Read([]File{{Bytes: data}}, Options{MaxUnpacked: 1000}); err == nil || fault.From(err).Code != fault.TooLarge {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
