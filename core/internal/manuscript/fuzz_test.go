package manuscript

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"mnemograph/core/fault"
	"mnemograph/core/internal/text"
)

// checkBook holds any result to what Read promises.
func checkBook(t *testing.T, file File, opts Options) {
	book, err := Read([]File{file}, opts)
	if err != nil {
		return
	}
	if len(book.Chapters) == 0 || opts.Whole && len(book.Chapters) > 1 {
		t.Fatalf("%d chapters", len(book.Chapters))
	}
	for i, c := range book.Chapters {
		all := c.Title + c.Text + strings.Join(fault.Texts(book.Warnings), "")
		if !utf8.ValidString(all) || strings.ContainsAny(c.Title+c.Text, "\r\x00\x01\x02") || strings.Contains(c.Title, "\n") {
			t.Fatalf("unclean chapter %+v, %q", c, book.Warnings)
		}
		if i > 0 && c.Numbered && c.Number <= book.Chapters[i-1].Number {
			t.Fatalf("numbers do not increase: %s", describe(book))
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"目录\n第一章 盐\n第二章\n第一章 盐\n甲。\n第二卷\n请假条\n补。\n番外一\n乙。", "# A\n===\nI. x\nII\nChapter One: y.\n```\n# {#ch-3}\nz",
		"澪《みお》｜a《b》※［＃U+53F1］［＃「一」は中見出し］\n底本：", `{\rtf1\u-10179?\'d1{\*\x}\par}`, "<html><h1>a<br>b</h1>&#x1;<pre>x",
		"# a {#b}\n%%c%%<!--d-->[e](f/g)![][h]<br>\\![^1]^[i][[j|k]]\n\n[h]: /l\n[^1]: m", "[chapter:[[rb:a>b]]][b:c]<$Scr_H::1>d",
		"Title: a\n\nINT. B\n\nC (D)\n/*e*/f\n\n@G ^\nh[[i]]", "No.1 a\nb.\nV1C2\nc（三）\nP A R T  I\n- Act 1\n- x:",
		"<html><style>.a{display:none}</style><p class=a>b<sup><a href=#c>1</a></sup><p id=c><img alt=D>",
		"\xFF\xFEa\x00", "\xB5\xDA\xD2\xBB\xD5\xC2", "---\na: b\n---\n*** START OF THE PROJECT GUTENBERG\nx",
	} {
		f.Add([]byte(seed), "第3章.md", false)
		f.Add([]byte(seed), "a", true)
	}
	f.Add(docxOf(f, wordParagraph("Heading1", "A")), "a.docx", false)
	f.Fuzz(func(t *testing.T, data []byte, name string, whole bool) {
		checkBook(t, File{Name: strings.ToValidUTF8(name, ""), Bytes: data}, Options{Whole: whole})
	})
}

// FuzzParts reaches the markup inside archives, which checksums keep FuzzRead from.
func FuzzParts(f *testing.F) {
	f.Add(wordParagraph("H", "A")+`<w:del><w:t>x</w:t></w:del>`, `<w:style w:styleId="H"><w:outlineLvl w:val="0"/><w:numId w:val="1"/><w:lvl><w:lvlText w:val="第%1章"/>`)
	f.Add(`<h1 id="a">A</h1><p epub:type="toc">b</p><text:h>c</text:h>`, `<ol><a href="text/p 0.xhtml#a">A</a><navPoint><content src="%2"/>`)
	f.Fuzz(func(t *testing.T, body, other string) {
		for _, data := range [][]byte{
			docxOf(t, body, "word/styles.xml", other, "word/numbering.xml", other),
			epubOf(t, `<item href="nav" properties="nav"/>`, []string{body, body}, "OPS/nav", other),
			docxOf(t, `<w:altChunk r:id="c"/>`, "word/c", body, "word/_rels/document.xml.rels", `<Relationship Id="c" Target="c"/>`),
			zipOf(t, "mimetype", "", odtBody, body, "styles.xml", other),
		} {
			checkBook(t, File{Bytes: data}, Options{})
		}
	})
}

// FuzzProjects reads a binder, a page of an outline and a file at any path.
func FuzzProjects(f *testing.F) {
	f.Add(binderItemOf("D", "DraftFolder", "D", "", binderItemOf("1", "Text", "A", "Yes")), "Files/Data/1/content.rtf", "A left.")
	f.Add(manuskriptPage("A", "folder", "2", ""), "outline/0-A/1.md", manuskriptPage("B", "md", "2", "B left."))
	f.Add("Chapter 1\nA left.", "Part 1/Chapter 2/Scene 1.fountain", "INT. A\n\nB\nc")
	f.Fuzz(func(t *testing.T, first, name, second string) {
		name = strings.TrimRight(text.Head(name, 200), "/") // a zip cannot give a folder any content
		for _, firstName := range []string{"a.scrivx", "outline/0-A/folder.txt", "Part 1/a.md"} {
			checkBook(t, File{Bytes: zipOf(t, firstName, first, name, second)}, Options{})
		}
	})
}

func BenchmarkRead(b *testing.B) {
	book := func(heading, line string) string {
		var s strings.Builder
		for i := range 200 {
			fmt.Fprintf(&s, heading, i+1)
			s.WriteString(strings.Repeat(line, 150))
		}
		return s.String()
	}
	chinese := book("第%d章 渡口\r\n", "　　沈舟把船推进水里，没有回头。岸上的人喊了三声，他一声也没有应。\r\n")
	for _, c := range []struct {
		name string
		data []byte
	}{
		{"english", []byte(book("Chapter %d\n\n", "Mara pushed the boat out and did not look back, though they called\nafter her from the bank until it was too dark to see.\n\n"))},
		{"chinese", []byte(chinese)},
		{"gb18030", []byte(inGBK(b, chinese))},
		{"docx", docxOf(b, book(wordParagraph("Heading1", "Chapter %d"), wordParagraph("", "Mara pushed the boat out and did not look back.")))},
		{"markdown", []byte(book("# Chapter %d\n\n", "Mara pushed the [boat](boats/a.md) out\\! She did not look back. %% Why? %%\n"))},
		{"html", webPage(book("<h1>Chapter %d</h1>", `<p class="a">Mara pushed the boat out and did not look back.</p>`))},
		{"one line", []byte(strings.Repeat("沈舟把船推进水里。", 400_000))},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(c.data)))
			for b.Loop() {
				if _, err := Read([]File{{Bytes: c.data}}, Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
