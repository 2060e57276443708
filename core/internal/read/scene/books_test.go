package scene_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

var (
	data   = flag.String("data", "", "the folder of labelled books that docs/figures.md describes")
	misses = flag.String("misses", "", "list the lines that are missed in the books with this in their names")
)

// keptAside are never fitted on, so their score is that of a new book.
var keptAside = []string{"en_ARoomWithAView", "en_HardTimes", "en_TheMysteriousAffairAtStyles"}

func TestFitSpeakers(t *testing.T) {
	var chapters []scene.Labelled
	for _, b := range labelledBooks(t) {
		if !slices.Contains(keptAside, b.name) {
			chapters = append(chapters, b.labelled()...)
		}
	}
	if err := scene.Fit(chapters); err != nil {
		t.Fatal(err)
	}
}

// TestScoreSpeakers is the speakers row of make eval, without the wait for WASM.
func TestScoreSpeakers(t *testing.T) {
	totals := map[bool]*score{true: {}, false: {}}
	for _, b := range labelledBooks(t) {
		s, total := b.score(), totals[slices.Contains(keptAside, b.name)]
		*total = score{total.lines + s.lines, total.answered + s.answered, total.right + s.right}
		t.Log(b.name, s)
		if 2*s.right < s.lines {
			t.Errorf("most of the lines of %s are missed", b.name)
		}
	}
	t.Log("fitted on:", totals[false])
	t.Log("kept aside:", totals[true])
}

type score struct{ lines, answered, right int }

func (s score) String() string {
	return fmt.Sprintf("attributed %.3f, precision %.3f", float64(s.right)/float64(s.lines), float64(s.right)/float64(s.answered))
}

// book is a novel as the product reads it, with the labelled speaker of each line.
type book struct {
	name   string
	view   *story.View
	labels map[*story.Entity]string
	lines  map[*story.Chapter][]labelledLine
	count  int
}

type labelledLine struct {
	text.Span
	speaker string
}

func labelledBooks(t *testing.T) []*book {
	if *data == "" {
		t.Skip("needs -data")
	}
	if books == nil {
		paths, _ := filepath.Glob(filepath.Join(*data, "speakers/*.json"))
		for _, path := range paths {
			books = append(books, readLabelled(t, path))
		}
	}
	return books
}

var books []*book

func readLabelled(t *testing.T, path string) *book {
	var labels struct {
		Text   string
		People map[string][]string
		Quotes [][3]any
	}
	if err := json.Unmarshal(readFile(t, path), &labels); err != nil {
		t.Fatal(err)
	}
	source := readFile(t, filepath.Join(*data, labels.Text))
	b := &book{name: strings.TrimSuffix(filepath.Base(path), ".json"), view: viewOf(t, source)}
	b.labels = labelsOf(b.view, labels.People)
	b.lines, b.count = map[*story.Chapter][]labelledLine{}, len(labels.Quotes)

	// Reading may drop headings and change white space, so each line is looked for without any.
	type place struct {
		chapter *story.Chapter
		offset  int
	}
	var squeezed []byte
	var places []place
	for _, c := range b.view.Chapters() {
		for offset, r := range c.Text {
			for i := 0; i < len(string(r)) && !unicode.IsSpace(r); i++ {
				squeezed, places = append(squeezed, c.Text[offset+i]), append(places, place{c, offset + i})
			}
		}
	}
	squeeze := func(runes []rune) string { return strings.Join(strings.Fields(string(runes)), "") }
	runes, whole, from := []rune(string(source)), string(squeezed), 0
	for _, q := range labels.Quotes {
		start, end := int(q[0].(float64)), int(q[1].(float64))
		before, words := squeeze(runes[max(0, start-12):start]), squeeze(runes[start:end])
		if at := strings.Index(whole[from:], before+words); at >= 0 && words != "" {
			from += at
			first, last := places[from+len(before)], places[from+len(before)+len(words)-1]
			found := labelledLine{text.Span{Start: first.offset, End: last.offset + 1}, q[2].(string)}
			b.lines[first.chapter] = append(b.lines[first.chapter], found)
		}
	}
	return b
}

func readFile(t testing.TB, path string) []byte {
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func viewOf(t testing.TB, source []byte) *story.View {
	read, err := manuscript.Read([]manuscript.File{{Name: "book.txt", Bytes: source}}, manuscript.Options{})
	if err != nil {
		t.Fatal(err)
	}
	g := graph.New()
	for i, c := range read.Chapters {
		id := g.Chapters.Put(&graph.Chapter{Ch: new(i + 1), Title: c.Title}).ID
		g.Texts.Put(&graph.Text{Row: graph.Row{ID: id}, Body: c.Text})
	}
	return story.NewLibrary(g).View(nil)
}

// labelsOf returns the labelled person that each entity is, by the first of its names that is hers.
func labelsOf(v *story.View, people map[string][]string) map[*story.Entity]string {
	marks := strings.NewReplacer(".", "", "’", "'")
	plain := func(name string) string { return strings.TrimPrefix(strings.ToLower(marks.Replace(name)), "the ") }
	owners, labels := map[string]string{}, map[*story.Entity]string{}
	for _, label := range slices.Sorted(maps.Keys(people)) {
		for _, name := range people[label] {
			owners[plain(name)] = label
		}
	}
	for _, e := range v.Entities() {
		for _, name := range e.Names() {
			labels[e] = cmp.Or(labels[e], owners[plain(name)])
		}
	}
	return labels
}

// labelled leaves out minor speakers' lines, so a line with no label is not a leading speaker's.
func (b *book) labelled() (chapters []scene.Labelled) {
	leads := map[string]bool{}
	for _, lines := range b.lines {
		for _, l := range lines {
			leads[l.speaker] = true
		}
	}
	for _, c := range b.view.Chapters() {
		says := func(speech text.Span, name *scene.Name) bool {
			var label string
			if name != nil && name != scene.Narrator && b.view.Meant(c, name.Form) == b.view.Narrator(c) {
				return false // within the chapter she is the Narrator, whatever she is called
			} else if name != nil {
				label = b.labels[b.view.Meant(c, name.Form)]
			}
			labelled := false
			for _, l := range b.lines[c] {
				if l.Start < speech.End && speech.Start < l.End {
					if labelled = true; l.speaker == label {
						return true
					}
				}
			}
			return !labelled && !leads[label]
		}
		chapters = append(chapters, scene.Labelled{Read: func() *scene.Scene { return b.view.Scene(c) }, Says: says})
	}
	return chapters
}

func (b *book) score() score {
	s := score{lines: b.count}
	for _, c := range b.view.Chapters() {
		quotes := b.view.Quotes(c)
		for _, l := range b.lines[c] {
			var said *story.Entity
			if i := slices.IndexFunc(quotes, func(q story.Quote) bool { return q.Holds((l.Start + l.End) / 2) }); i >= 0 {
				said = quotes[i].Speaker
			}
			name := "nobody"
			if said != nil {
				s.answered, name = s.answered+1, said.Name
			}
			if b.labels[said] == l.speaker {
				s.right++
			} else if *misses != "" && strings.Contains(b.name, *misses) {
				around := func(from, to int) string { return text.OneLine(c.Text[max(0, from):min(len(c.Text), to)]) }
				fmt.Printf("%s, not %s: %s [[%s]] %s\n", l.speaker, name,
					around(l.Start-90, l.Start), text.Clip(around(l.Start, l.End), 50), around(l.End, l.End+60))
			}
		}
	}
	return s
}
