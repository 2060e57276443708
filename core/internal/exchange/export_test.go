package exchange

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mnemograph/core/codec"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

const hostile = `<img src=x> [[a|b]] {{user}}, /..`

// sample is a story in which everything about Lark is first known in chapter 2.
func sample(asOf *int) *story.View {
	g := graph.New()
	g.SetMeta(graph.Meta{Name: "Salt/Ash"})
	for i, body := range []string{"Mara left.", "Mara met Lark."} {
		c := g.Chapters.Put(&graph.Chapter{Ch: new(i + 1), Title: []string{"Salt", ""}[i], Undiscovered: true})
		g.Texts.Put(&graph.Text{Row: graph.Row{ID: c.ID}, Body: body})
	}
	add := func(e graph.Entity) graph.ID {
		e.Origin = graph.Author
		return g.Entities.Put(&e).ID
	}
	first, second := graph.Fact{Origin: graph.Author, Anchor: graph.Anchor{Ch: new(1)}}, graph.Fact{Origin: graph.Author, Anchor: graph.Anchor{Ch: new(2)}}
	mara := add(graph.Entity{
		Name: "Mara", Aliases: []graph.Alias{{Name: `No: "Mo"`}, {Name: "Lark's friend", Ch: second.Ch}},
		Tags: []graph.Tag{{Key: "skills", Value: `["rowing","knots"]`}, {Key: "owes", Value: codec.Quote("Lark"), Ch: second.Ch}},
	})
	g.Relations.Put(&graph.Relation{Fact: second, From: mara, To: add(graph.Entity{Name: "Lark"}), Type: "trusts"})
	g.Relations.Put(&graph.Relation{Fact: first, From: mara, To: add(graph.Entity{Name: hostile}), Type: "fears"})
	add(graph.Entity{Name: "盐关", Type: "location", Retired: &graph.Retirement{Reason: "cut"}})
	add(graph.Entity{Name: "Timeline"})
	g.Events.Put(&graph.Event{Fact: first, Time: "-3 days", Text: "=1+1, she said\n\"twice\"", Names: []string{"Mara"}})
	g.Causes.Put(&graph.Cause{Fact: second, From: "Lark called", To: "Mara came"})
	g.Concepts.Put(&graph.Concept{Fact: first, Name: "Brine", Definition: "Salt water"})
	g.Concepts.Put(&graph.Concept{Fact: second, Name: "Lark song"})
	g.Threads.Put(&graph.Thread{Name: "The key", Steps: []graph.Step{{State: "planted", Anchor: graph.Anchor{Ch: first.Ch}}, {State: "paid", Anchor: graph.Anchor{Ch: second.Ch}, Note: "Lark has it"}}})
	g.Threads.Put(&graph.Thread{Name: "Lark's debt", Steps: []graph.Step{{State: "planted", Anchor: graph.Anchor{Ch: second.Ch}}}})
	return story.NewLibrary(g).View(asOf)
}

func vaultOf(t *testing.T, v *story.View) map[string]string {
	t.Helper()
	file, err := Obsidian(v)
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes), int64(len(file.Bytes)))
	if err != nil {
		t.Fatal(err)
	}
	notes := map[string]string{}
	for _, entry := range archive.File {
		data, err := fs.ReadFile(archive, entry.Name)
		if err != nil {
			t.Fatal(err)
		}
		notes[entry.Name] = string(data)
	}
	return notes
}

func expectParts(t *testing.T, s string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(s, part) {
			t.Errorf("no %q in:\n%s", part, s)
		}
	}
}

func TestManuscriptReadsBack(t *testing.T) {
	file := Manuscript(sample(nil))
	book, err := manuscript.Read([]manuscript.File{{Text: file.Text}}, manuscript.Options{})
	want := []manuscript.Chapter{{Number: 1, Numbered: true, Title: "Salt", Text: "Mara left."}, {Number: 2, Numbered: true, Text: "Mara met Lark."}}
	if err != nil || !slices.Equal(book.Chapters, want) || file.Name != "Salt／Ash.txt" {
		t.Errorf("got %+v, %v from %+v", book, err, file)
	}
}

func TestBible(t *testing.T) {
	bible := Bible(sample(nil), nil).Text
	expectParts(t, bible, "# Salt/Ash\n", "## Characters\n\n### Mara\n", "- skills: rowing, knots\n", "- Appears in: ch. 1–2\n",
		"- Mara → trusts → Lark (ch. 2)\n", "## Locations\n\n### 盐关\n\n- Retired: cut\n", "- **Brine**: Salt water\n",
		"- Lark called → Mara came (ch. 2)\n", "- The key\n  - planted (ch. 1)\n  - paid: Lark has it (ch. 2)\n")
	if strings.Contains(bible, "<img") || strings.Contains(bible, "[[") {
		t.Errorf("a name became markup:\n%s", bible)
	}
}

func TestObsidian(t *testing.T) {
	notes := vaultOf(t, sample(nil))
	expectParts(t, notes["Characters/Mara.md"], "---\naliases:\n  - \"No: \\\"Mo\\\"\"\n  - \"Lark's friend\"\ntype: \"character\"\nstatus: active\n---\n", "→ [[Lark]] (ch. 2)")
	expectParts(t, notes["Locations/盐关.md"], "aliases: []\n", "status: retired")
	expectParts(t, notes["Timeline (2).md"], "[[Mara]]")
	expectParts(t, notes["Concepts/Brine.md"], "Salt water")
	exists := map[string]bool{}
	for name := range notes {
		exists[strings.TrimSuffix(path.Base(name), ".md")] = true
	}
	for name, note := range notes {
		_, body, _ := strings.Cut(note, "# ")
		for _, link := range regexp.MustCompile(`\[\[(.*?)\]\]`).FindAllStringSubmatch(body, -1) {
			if !exists[link[1]] {
				t.Errorf("%s links to %q, which is no note", name, link[1])
			}
		}
	}
}

func TestNoteNames(t *testing.T) {
	taken := noteNames{}
	for _, c := range [][2]string{
		{"A/B", "A／B"}, {"a／b", "a／b (2)"}, {"A/B", "A／B (3)"}, {"../x", "．．／x"}, {"CON", "_CON"}, {"lpt1.txt", "_lpt1.txt"},
		{".hidden.", "hidden"}, {".", "_"}, {"a\nb\x00", "a b"}, {strings.Repeat("盐", 99), strings.Repeat("盐", 50)},
	} {
		if got := taken.claim(c[0]); got != c[1] {
			t.Errorf("%q: got %q, want %q", c[0], got, c[1])
		}
	}
}

func TestSillyTavern(t *testing.T) {
	var world struct{ Entries map[int]worldEntry }
	if err := json.Unmarshal([]byte(SillyTavern(sample(nil)).Text), &world); err != nil {
		t.Fatal(err)
	}
	entries := map[string]worldEntry{}
	for uid, entry := range world.Entries {
		if entries[entry.Comment] = entry; entry.UID != uid || strings.Contains(entry.Content, "{{") {
			t.Errorf("entry %d is %+v", uid, entry)
		}
	}
	mara, gate := entries["Mara"], entries["盐关"]
	expectParts(t, mara.Content, "Mara (character)\n", "Mara → trusts → Lark")
	if len(entries) != 8 || entries["Lark's debt"].Content == "" || len(mara.Key) != 3 || mara.Disable || !mara.MatchWholeWords || !gate.Disable || gate.MatchWholeWords {
		t.Errorf("got %+v", entries)
	}
	pattern := strings.TrimSuffix(strings.TrimPrefix(entries[hostile].Key[0], "/"), "/i")
	if regexp.MustCompile(pattern).FindString(hostile) != hostile {
		t.Errorf("the key %q misses its name", pattern)
	}
}

func TestTimeline(t *testing.T) {
	file, err := Timeline(sample(new(1)))
	body, marked := strings.CutPrefix(file.Text, "\uFEFF")
	rows, parseErr := csv.NewReader(strings.NewReader(body)).ReadAll()
	want := []string{"1", "'-3 days", "'=1+1, she said\n\"twice\"", "Mara", ""}
	if err != nil || parseErr != nil || !marked || !slices.ContainsFunc(rows, func(row []string) bool { return slices.Equal(row, want) }) {
		t.Errorf("got %q, %v, %v", file.Text, err, parseErr)
	}
}

func TestNoExportSpoilsLaterChapters(t *testing.T) {
	asOf := new(1)
	v := sample(asOf)
	timeline, err := Timeline(v)
	if err != nil {
		t.Fatal(err)
	}
	files := vaultOf(t, v)
	for _, file := range []File{Manuscript(v), Bible(v, asOf), SillyTavern(v), timeline} {
		files[file.Name] = file.Text
	}
	for name, content := range files {
		if strings.Contains(name+content, "Lark") {
			t.Errorf("%s tells of chapter 2:\n%s", name, content)
		}
	}
}
