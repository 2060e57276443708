package manuscript

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"mnemograph/core/fault"
)

func inGBK(t testing.TB, s string) string {
	encoded, err := simplifiedchinese.GBK.NewEncoder().String(s)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

// zipOf packs names and contents, given in turn.
func zipOf(t testing.TB, entries ...string) []byte {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i := 0; i < len(entries); i += 2 {
		entry, err := w.CreateHeader(&zip.FileHeader{Name: entries[i]})
		if err == nil {
			_, err = entry.Write([]byte(entries[i+1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func docxOf(t testing.TB, body string, more ...string) []byte {
	return zipOf(t, append(more, docxBody, `<?xml version="1.0"?><w:document><w:body>`+body+`</w:body></w:document>`)...)
}

func wordParagraph(style, text string) string {
	return `<w:p><w:pPr><w:pStyle w:val="` + style + `"/><w:tabs><w:tab w:val="left"/></w:tabs></w:pPr><w:r><w:t>` + text + `</w:t></w:r></w:p>`
}

// epubOf makes a book whose spine is pages, stored in the opposite order.
func epubOf(t testing.TB, manifest string, pages []string, more ...string) []byte {
	var spine string
	for i, body := range pages {
		manifest += fmt.Sprintf(`<item id="p%d" href="text/p%%20%d.xhtml" media-type="application/xhtml+xml"/>`, i, i)
		spine += fmt.Sprintf(`<itemref idref="p%d"/>`, i)
		more = append([]string{fmt.Sprintf("OPS/text/p %d.xhtml", i), "<html><head><title>Book</title></head><body>" + body + "</body></html>"}, more...)
	}
	return zipOf(t, append(more, epubContainer, `<container><rootfile full-path="OPS/book.opf"/></container>`,
		"OPS/book.opf", "<package><manifest>"+manifest+"</manifest><spine>"+spine+"</spine></package>")...)
}

func TestFormats(t *testing.T) {
	p := wordParagraph
	for _, c := range []struct {
		name          string
		data          []byte
		want, warning string
	}{
		{"docx headings", docxOf(t, p("Heading1", "Salt")+p("", "A &amp; B &#x201C;left&#8221;.")+p("Heading2", "Noon")+p("", "C left.")+p("Heading1", "Ash")+p("", "D &lt;left&gt;.")),
			"?|Salt|A & B “left”.\n\nNoon\n\nC left. // ?|Ash|D <left>.", ""},
		{"docx local styles", docxOf(t, p("10", "盐 3")+p("a3", "盐")+p("", "甲。")+p("1", "灰")+p("", "乙。"), "word/styles.xml",
			`<w:style w:styleId="1"><w:name w:val="heading 1"/></w:style><w:style w:styleId="a3"><w:basedOn w:val="1"/></w:style><w:style w:styleId="10"><w:name w:val="toc 1"/></w:style>`),
			"?|盐|甲。 // ?|灰|乙。", "contents: “盐 3”"},
		{"docx tracked changes", docxOf(t, `<w:p><w:pPr><w:rPr><w:del w:id="1"/></w:rPr></w:pPr><w:r><w:t xml:space="preserve">Ma</w:t></w:r><w:r><w:t>ra </w:t></w:r>`+
			`<w:del><w:r><w:delText>stayed</w:delText></w:r></w:del><w:moveFrom><w:r><w:t>moved</w:t></w:r></w:moveFrom></w:p>`+
			`<w:p><w:ins><w:r><w:t>left.</w:t><w:br/><w:instrText>PAGE</w:instrText><w:t>Gone.</w:t></w:r></w:ins></w:p>`),
			"?||Mara left.\nGone.", "“stayed”"},
		{"docx ruby", docxOf(t, `<w:p><w:ruby><w:rt><w:r><w:t>みお</w:t></w:r></w:rt><w:rubyBase><w:r><w:t>澪</w:t></w:r></w:rubyBase></w:ruby><w:r><w:t>だ。</w:t></w:r></w:p>`), "?||澪だ。", "みお"},
		{"docx automatic numbers", docxOf(t, p("H", "Salt")+p("", "A left.")+p("H", "")+p("", "B left."),
			"word/styles.xml", `<w:style w:styleId="H"><w:pPr><w:numPr><w:numId w:val="2"/></w:numPr></w:pPr></w:style>`,
			"word/numbering.xml", `<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="4"/><w:lvlText w:val="Chapter %1"/></w:lvl></w:abstractNum><w:num w:numId="2"><w:abstractNumId w:val="0"/></w:num>`),
			"4|Chapter 4 Salt|A left. // 5|Chapter 5|B left.", ""},
		{"odt", zipOf(t, "mimetype", "application/vnd.oasis.opendocument.text", odtBody,
			`<office:text><text:h text:outline-level="1">Salt</text:h><text:p>A<text:s/>left.<office:annotation><text:p>Why?</text:p></office:annotation></text:p></office:text>`),
			"?|Salt|A left.", "Why?"},
		{"epub headings", epubOf(t, "", []string{
			`<section epub:type="titlepage"><h1>Book</h1></section>`, `<nav><ol><li>Chapter 1</li></ol></nav>`,
			"<h2>Chapter 1<br/>Salt</h2><p>A\n <i>left</i>&hellip;<span epub:type='pagebreak'>7</span></p>", "<p>Ren&eacute; too.</p>",
			"<h2>Chapter 2</h2><p><ruby>澪<rp>(</rp><rt>みお</rt></ruby>は\n去った。",
		}), "1|Chapter 1 Salt|A left…\n\nRené too. // 2|Chapter 2|澪は去った。", "title page: “Book”"},
		{"epub ncx", epubOf(t, `<item id="n" href="toc.ncx" media-type="application/x-dtbncx+xml"/>`,
			[]string{`<p>SALT</p><p>A left.</p><p id="b">B left.</p>`, "<p>C left.</p>"}, "OPS/toc.ncx",
			`<navPoint><navLabel><text>Salt</text></navLabel><content src="text/p%200.xhtml"/></navPoint><navPoint><navLabel><text>Ash</text></navLabel><content src="text/p%200.xhtml#b"/></navPoint>`),
			"?|SALT|A left. // ?|Ash|B left.\n\nC left.", ""},
		{"epub nav", epubOf(t, `<item id="n" href="nav.xhtml" properties="nav"/>`,
			[]string{"<p>All rights reserved.</p>", `<p><img src="1.png"/></p><p>A left.</p>`, "<p>B left.</p>"}, "OPS/nav.xhtml",
			`<nav epub:type="toc"><ol><li><a href="text/p 0.xhtml">Copyright</a></li><li><a href="text/p 1.xhtml">Chapter 1</a></li><li><a href="text/p 2.xhtml">Chapter 2</a></li></ol></nav>`),
			"1|Chapter 1|A left. // 2|Chapter 2|B left.", "All rights reserved"},
		{"epub of bare pages", epubOf(t, "", []string{"<p>A left.</p>", "<p>B left.</p>"}, "META-INF/encryption.xml", `<CipherReference URI="OPS/font.otf"/>`), "?||A left. // ?||B left.", ""},
		{"zip of chapters", zipOf(t, "b/10.txt", "C.", "b/9.docx", string(docxOf(t, p("", "B."))), "__MACOSX/b/._9.docx", "\x00", "b/cover.jpg", "\xFF"), "9||B. // 10||C.", "cover.jpg"},
		{"zip made on Windows", zipOf(t, inGBK(t, "第二章.txt"), "乙。", inGBK(t, "第一章.txt"), "甲。"), "1|第一章|甲。 // 2|第二章|乙。", ""},
		{"html", []byte("<!DOCTYPE html><style>p{}</style><h1>Chapter 1</h1><!-- x --><p>1 < 2 &amp; so on.<script>a<b</script><p>Next."), "1|Chapter 1|1 < 2 & so on.\n\nNext.", ""},
		{"html footnotes", []byte(`<!-- saved --><html><p>Mara<a class="sdfootnoteanc" href="#n"><sup>1</sup></a> met Bo<a role="doc-noteref">2</a>.</p>` +
			`<div id="sdfootnote1"><p>Or not.</p></div><div title="footer"><p>7</p></div>`), "?||Mara met Bo.", "Or not."},
		{"html that only mentions notes", []byte(`<html><div class="has-footnotes"><p>A left.<a class="footnote">1<p>B left.</div>`), "?||A left.\n\nB left.", ""},
		{"flat odt", []byte(`<?xml version="1.0"?><office:document><office:master-styles><text:p>7</text:p></office:master-styles>` +
			"<text:h>Chapter 1<text:tab/>Salt</text:h><text:p>A left.<office:binary-data>AAAA</office:binary-data></text:p>"), "1|Chapter 1 Salt|A left.", ""},
		{"epub whose title page has a number", epubOf(t, `<item id="n" href="nav.xhtml" properties="nav"/>`,
			[]string{"<p>Tides</p><p>A. Writer</p>", "<p>Salt</p><p>A left.</p>", "<p>Ash</p><p>B left.</p>"}, "OPS/nav.xhtml",
			`<ol><li><a href="text/p 0.xhtml">Section 1</a></li><li><a href="text/p 1.xhtml">Salt</a></li><li><a href="text/p 2.xhtml">Ash</a></li></ol>`),
			"?|Salt|A left. // ?|Ash|B left.", "title page"},
		{"zip with a book twice", zipOf(t, "a.txt", "第1章\n甲。\n第2章\n乙。", "b.txt", "第1章\n甲。\n第2章\n乙。"), "1|第1章|甲。 // 2|第2章|乙。", "b.txt"},
		{"rtf headings in a list", []byte(`{\rtf1\pard\outlinelevel0{\listtext\pard\tab}{Salt}\par\pard A left.\par{\pard\outlinelevel0 Ash\par}B left.}`),
			"?|Salt|A left. // ?|Ash|B left.", ""},
		{"rtf", []byte(`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fcharset0 Times;}{\f1\fcharset134 \'cb\'ce;}}{\*\generator x;}\f0 Chapter 1\par Zo\'eb \ldblquote left\rdblquote .\` + "\n" + `{\f1 \'d1\'ce}\u28784?\uc0\u-10179\u-8704 \par}`),
			"1|Chapter 1|Zoë “left”.\n\n盐灰😀", ""},
	} {
		t.Run(c.name, func(t *testing.T) { expect(t, []File{{Bytes: c.data}}, Options{}, c.want, c.warning) })
	}
}

func TestRefusalsSayWhatToDo(t *testing.T) {
	docx := docxOf(t, wordParagraph("", "Mara left."))
	for name, c := range map[string]struct {
		data   []byte
		advice string
	}{
		"empty":       {[]byte{}, "empty"},
		"blank":       {[]byte("\xEF\xBB\xBF \r\n"), "empty"},
		"no text":     {docxOf(t, ""), "empty"},
		"pdf":         {[]byte("%PDF-1.7\n"), "export the original"},
		"doc":         {[]byte("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"), "save it as .docx"},
		"kindle":      {[]byte(strings.Repeat("\x00", 60) + "BOOKMOBI"), "convert it to EPUB"},
		"rar":         {[]byte("Rar!\x1A\x07"), "unpack"},
		"picture":     {[]byte("\x89PNG\r\n"), "picture"},
		"other xml":   {[]byte(`<?xml version="1.0"?><FinalDraft/>`), "export it as .docx"},
		"graph":       {[]byte(`{"meta": {}, "entities": {}}`), "import it"},
		"zeros":       {make([]byte, 100), "not text"},
		"cut short":   {docx[:len(docx)/2], "export it again"},
		"flipped":     {bytes.Replace(docx, []byte("Mara"), []byte("Mira"), 1), "export it again"},
		"spreadsheet": {zipOf(t, "xl/workbook.xml", ""), "spreadsheet"},
		"no chapters": {zipOf(t, "a.jpg", ""), "holds no manuscript"},
		"nested":      {zipOf(t, "a.txt", string(zipOf(t, "b.txt", "B."))), "inside another"},
		"drm":         {epubOf(t, "", []string{"x"}, "META-INF/encryption.xml", `<enc:CipherReference URI="OPS/text/p%200.xhtml"/>`), "DRM"},
	} {
		_, err := Read([]File{{Name: "book", Bytes: c.data}}, Options{})
		if err == nil || fault.From(err).Code != fault.Invalid || !strings.Contains(err.Error(), c.advice) {
			t.Errorf("%s: got %v, want advice on %q", name, err, c.advice)
		}
	}
}

func TestLimits(t *testing.T) {
	var bomb bytes.Buffer
	w := zip.NewWriter(&bomb)
	_, err := w.CreateRaw(&zip.FileHeader{Name: docxBody, Method: zip.Deflate, UncompressedSize64: MaxBytes + 1})
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	half := make([]byte, MaxBytes/2+1)
	for name, files := range map[string][]File{
		"size":     {{Bytes: half}, {Bytes: half}},
		"unpacked": {{Bytes: bomb.Bytes()}},
		"entries":  {{Bytes: zipOf(t, make([]string, 2*maxEntries+2)...)}},
		"chapters": {{Text: strings.Repeat("第1章\n甲。\n第2章\n乙。\n", maxChapters/2+1)}},
	} {
		if _, err := Read(files, Options{}); err == nil || fault.From(err).Code != fault.TooLarge {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestHowAFileWasSavedMakesNoDifference(t *testing.T) {
	const clean = "Chapter 1\nZoé left.\n\nが\nChapter 2\nB left.\n"
	for name, saved := range map[string]string{
		"CRLF":       strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":         strings.ReplaceAll(clean, "\n", "\r"),
		"CRCRLF":     strings.ReplaceAll(clean, "\n", "\r\r\n"),
		"separators": strings.ReplaceAll(clean, "\n", "\u2028"),
		"blanks":     strings.ReplaceAll(clean, "\n", " \t\n"),
		"marks":      strings.ReplaceAll(clean, "Chapter", "\uFEFFChapter"),
		"decomposed": strings.NewReplacer("é", "e\u0301", "が", "か\u3099").Replace(clean),
		"padding":    clean + "\x1A\x00\x00\x00\x00",
		"forged":     strings.ReplaceAll(clean, "Zo", "\x01Zo"),
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, []File{{Bytes: []byte(saved)}}, Options{}, "1|Chapter 1|Zoé left.\n\nが // 2|Chapter 2|B left.", "")
		})
	}
}
