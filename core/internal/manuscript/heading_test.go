package manuscript

import (
	"fmt"
	"strings"
	"testing"
)

// bookOf puts a line of story under each heading.
func bookOf(headings []string) string {
	var s strings.Builder
	for i, h := range headings {
		fmt.Fprintf(&s, "%s\n\nMara walked %d miles that day.\n\n", h, i+2)
	}
	return s.String()
}

func TestAnyShapeThatCountsUpIsAHeading(t *testing.T) {
	for headings, want := range map[string]string{
		"No.1 盐;No.2;NO.3 你是谁？":               "1 2 3",
		"1.1 Salt;1.2 Ash;2.1 Rain":           "1.1 1.2 2.1",
		"Salt 1.1;Salt 1.2;The Long Rain 2.1": "1.1 1.2 2.1",
		"1-4;1-5　港;2-1":                       "1.4 1.5 2.1",
		"V1C1 Salt;V1C2: Ash;V2C1":            "1.1 1.2 2.1",
		"①;②盐;③ 灰":                            "1 2 3",
		"盐 第一章;灰 第二章;雨 第三章":                   "1 2 3",
		"盐（一）;盐（二）;夜雨（一）":                     "1 2 1",
		"分卷阅读1;分卷阅读2":                         "1 2",
		"Day One;Day Two;Day Three":           "1 2 3",
		"Log 001 - Salt;Log 002 - Ash":        "1 2",
		"## Salt 1.1;## Salt 1.2":             "1.1 1.2",
		"# Apollo 13;# Room 101":              "- -",
		"P R O L O G U E;C H A P T E R  O N E;C H A P T E R T W O;C H A P T E R 3": "- 1 2 3",
		"The First Chapter;THE SECOND CHAPTER: Ash;Third Chapter":                  "1 2 3",
		"第一章;沈舟番外;林岚的番外二：旧事":                                                       "1 - -",
		"楔子;No.1;No.2": "- 1 2",
	} {
		book, err := Read([]File{{Text: bookOf(strings.Split(headings, ";"))}}, Options{})
		var got []string
		for _, c := range book.Chapters {
			got = append(got, max(c.Own, "-"))
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, %v: %s", headings, got, err, describe(book))
		}
	}
}

func TestLinesOfAStoryAreNoHeadings(t *testing.T) {
	for _, inside := range []string{
		"BOOK I. (Birds), CHAPTER V. (Gulls).—They follow the boats. Nobody likes them.",
		"BOOK I. (Birds), CHAPTER I. (Gulls)\n\nThey follow boats.\n\nBOOK I. (Birds), CHAPTER II. (Terns)\n\nThey dive.",
		"Chapter 9. Whoever takes a boat shall pay. Whoever sinks one shall hang.",
		"Act 1\n\nThe king comes in.\n\nAct 2\n\nHe goes out.\n\nAct 3\n\nHe is back.\n\nAct 4\n\nHe dies.",
		"Part One\n\nSteal the boat.\n\nPart Two\n\nRow it home.",
		"第二部分",
		"The bill named them:\n\nPrologue\n\nMasque\n\nEpilogue\n\nShe read it twice.",
		"- Prologue\n- Epilogue\n\nShe read it twice.",
		"epilogue\n\nShe read it twice.",
		"The first chapter was dull.\n\nThe Second Book of Kings\n\n他写了番外\n\nShe read it twice.",
	} {
		for _, titles := range [][2]string{{"Chapter 1", "Chapter 2"}, {"# Salt", "# Ash"}} {
			if titles[0][0] == '#' && strings.Contains(strings.ToLower(inside), "chapter ") {
				continue
			}
			book, err := Read([]File{{Text: titles[0] + "\n\nA left.\n\n" + inside + "\n\n" + titles[1] + "\n\nB left."}}, Options{})
			if err != nil || len(book.Chapters) != 2 || book.Chapters[0].Text != "A left.\n\n"+inside {
				t.Errorf("under %s: got %q, %v", titles[0], describe(book), err)
			}
		}
	}
	for _, s := range []string{
		"A left.\nRoom 1\nIt was empty.\nRoom 2\nSo was this.", "Page 1\nA left.\nPage 2\nB left.", "Level 1\nA left.\nLevel 2\nB left.",
	} {
		expect(t, []File{{Text: s}}, Options{}, "?||"+s, "")
	}
	expect(t, []File{{Bytes: webPage("<h1>Chapter 1</h1><p>A left.<ul><li>Prologue<li><p>Epilogue</ul><p>B left.")}}, Options{},
		"1|Chapter 1|A left.\n\n• Prologue\n\n• Epilogue\n\nB left.", "")
}

func TestASecondCopyIsSkippedWhereverItStands(t *testing.T) {
	body := func(name string) string { return strings.TrimSpace(strings.Repeat(name+" rowed on. ", 10)) }
	chapter := func(n int, name string) string { return fmt.Sprintf("Chapter %d\n%s\n", n, body(name)) }
	want := fmt.Sprintf("1|Chapter 1|%s // 2|Chapter 2|%s // 3|Chapter 3|%s", body("A"), body("B"), body("C"))
	for _, files := range [][]File{
		{{Text: chapter(1, "A") + chapter(2, "B") + strings.ReplaceAll(chapter(1, "A"), ". ", ".\n") + chapter(3, "C")}},
		{{Text: chapter(3, "C") + chapter(1, "A") + chapter(2, "B") + chapter(3, "C")}},
		{{Name: "1.txt", Text: chapter(1, "A") + chapter(2, "B")}, {Name: "2.txt", Text: chapter(2, "B") + chapter(3, "C")}},
	} {
		expect(t, files, Options{}, want, "second copy")
	}
}
