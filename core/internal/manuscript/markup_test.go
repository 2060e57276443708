package manuscript

import (
	"encoding/base64"
	"strings"
	"testing"
)

type fileCase struct {
	name, filename string
	data           []byte
	want, warning  string
}

func runFileCases(t *testing.T, cases []fileCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) { expect(t, []File{{Name: c.filename, Bytes: c.data}}, Options{}, c.want, c.warning) })
	}
}

func wordRun(properties, text string) string {
	return `<w:r><w:rPr>` + properties + `</w:rPr><w:t xml:space="preserve">` + text + `</w:t></w:r>`
}

func wordBlock(properties string, runs ...string) string {
	return `<w:p><w:pPr>` + properties + `</w:pPr>` + strings.Join(runs, "") + `</w:p>`
}

func odtOf(t testing.TB, styles, body string) []byte {
	return zipOf(t, "mimetype", "", odtBody, `<office:automatic-styles>`+styles+`</office:automatic-styles><office:text>`+body+`</office:text>`)
}

func webPage(body string) []byte { return []byte("<html>" + body) }

func TestWhatIsHiddenIsLeftOut(t *testing.T) {
	const seen = "?||Mara left. She slept."
	runFileCases(t, []fileCase{
		{"word", "", docxOf(t, wordBlock(`<w:rPr><w:vanish/></w:rPr>`,
			wordRun("", "Mara left."), wordRun(`<w:vanish/>`, " Bo died."), wordRun(`<w:vanish w:val="0"/><w:webHidden/>`, " She slept."))), seen, "hidden text: “Bo died.”"},
		{"word styles", "", docxOf(t, wordBlock("", wordRun("", "Mara left. She slept."), wordRun(`<w:rStyle w:val="A"/>`, "Bo died."))+wordParagraph("B", "Bo died."),
			"word/styles.xml", `<w:style w:styleId="A"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:styleId="B"><w:basedOn w:val="A"/></w:style>`), seen, "hidden"},
		{"rtf", "", []byte(`{\rtf1 Mara left.{\v  Bo died.}\v x\v0  She\v y\plain  slept.}`), seen, "hidden text: “Bo died."},
		{"odt", "", odtOf(t, `<style:style style:name="T1"><style:text-properties text:display="none"/></style:style>`,
			`<text:p>Mara left.<text:span text:style-name="T1"> Bo died.</text:span> She slept.</text:p><text:section text:display="none"><text:p>Bo died.</text:p></text:section>`), seen, "hidden"},
		{"a class", "", webPage(`<style>/* x */ p{margin:0} .a, div .b{DISPLAY: none !important}</style><p>Mara left. <i class="z a">Bo died. </i>She slept.<div><p class=b>Bo died.`), seen, "hidden"},
		{"a linked sheet", "", epubOf(t, "", []string{`<link rel="stylesheet" href="../s.css"/><p>Mara left. She slept.</p><p class="a">Bo died.</p>`},
			"OPS/s.css", `@charset "utf-8"; .a{visibility:hidden}`), seen, "hidden"},
		{"spoilers stay", "", webPage(`<style>.spoiler-text{display:none} @media print{.a{color:red} .b{display:none}} .c{display:none} .d{display:block}</style>` +
			`<p class="b"><span style="display:none">Mara</span> <span class="spoiler-text">left.</span> <span class="c d">She slept.</span>`), seen, ""},
	})
}

func TestNotesMadeOfLinksAreLeftOut(t *testing.T) {
	const story = "?||Mara met Bo."
	runFileCases(t, []fileCase{
		{"raised", "", webPage(`<p>Mara<sup><a href="#n1">1</a></sup> met Bo.<p id="n1">1. Bo died.`), story, "Bo died."},
		{"bracketed", "", webPage(`<p>Mara met Bo.[<a href="#n1" name="r1">1</a>]<p><a href="#r1">[1]</a> Bo died.`), story, "Bo died."},
		{"in another file", "", epubOf(t, "", []string{`<p>Mara<a href="p%201.xhtml#n">*</a> met Bo.</p>`, `<p><a id="n"/>Bo died.</p>`}), story, "Bo died."},
		{"other links stay", "", webPage(`<p>Mara met <a href="#b">Bo</a> on day <a href="#b">3</a>.<p id="b">He left.`), "?||Mara met Bo on day 3.\n\nHe left.", ""},
		{"markdown", "a.md", []byte("Mara[^a] met Bo.^[Or not.]\n\n[^a]: Bo died,\nthey say.\n\n    Long ago.\n"), story, "Bo died"},
		{"archive of our own", "", webPage(`<div id="preface"><p class="message">Posted.</p><h1>Tides</h1></div><div class="meta"><h2>Salt</h2><p>Chapter Summary</p>
			<blockquote class="userstuff"><p>Bo died.</p></blockquote></div><div class="userstuff"><blockquote><p>Mara met Bo.</p></blockquote></div>
			<div id="endnotes1"><p>Chapter End Notes</p><blockquote class="userstuff">Thanks!</blockquote></div><div id="afterword"><p class="message">Comment.</p></div>`),
			"?|Salt|Mara met Bo.", "Bo died."},
	})
}

func TestNothingOfAWordFileIsLost(t *testing.T) {
	chunk := func(name, content string) []byte {
		return docxOf(t, wordParagraph("", "A left.")+`<w:altChunk r:id="c"/>`+wordParagraph("", "C left."), name, content,
			"word/_rels/document.xml.rels", `<Relationship Id="c" Target="/`+name+`"/>`)
	}
	webArchive := func(encoding, body string) string {
		return "MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary=\"--x\"\r\n\r\n----x\r\nContent-Type: text/html\r\n" +
			"Content-Transfer-Encoding: " + encoding + "\r\n\r\n" + body + "\r\n----x--"
	}
	const all = "?||A left.\n\nZoë left.\n\nC left."
	runFileCases(t, []fileCase{
		{"html", "", chunk("word/c.html", "<p>Zoë left."), all, ""},
		{"rtf", "", chunk("c.rtf", `{\rtf1 Zo\'eb left.}`), all, ""},
		{"text", "", chunk("c.txt", "Zoë left."), all, ""},
		{"docx", "", chunk("c.docx", string(docxOf(t, wordParagraph("", "Zoë left.")))), all, ""},
		{"quoted mht", "", chunk("c.mht", webArchive("quoted-printable", "<p title=3D'"+strings.Repeat("x", 5000)+"'>Zo=C3=AB le=\r\nft.")), all, ""},
		{"base64 mht", "", chunk("c.mht", webArchive("base64", base64.StdEncoding.EncodeToString([]byte("<p>Zoë left.")))), all, ""},
		{"a missing chunk", "", docxOf(t, wordParagraph("", "A left.")+`<w:altChunk r:id="c"/>`), "?||A left.", "does not contain"},
	})
}

func TestADropCapStaysInItsWord(t *testing.T) {
	const whole = "?||Mara left."
	runFileCases(t, []fileCase{
		{"word", "", docxOf(t, wordBlock(`<w:framePr w:dropCap="margin"/>`, wordRun("", "M"))+wordParagraph("", "ara left.")), whole, ""},
		{"rtf", "", []byte(`{\rtf1\pard\dropcapli3\dropcapt1 M\par\pard ara left.\par}`), whole, ""},
		{"a block", "", webPage("<div class=\"dropcap\">M</div>\n<p>ara left.</p>"), whole, ""},
		{"a picture", "", webPage(`<p><img src="m.png" alt="M"/>ara left.</p>`), whole, ""},
	})
}

func TestTitlesThatAreOnlySetApart(t *testing.T) {
	const want = "?|Salt|A left. // ?|Ash|B left."
	p, bold, pageBreak := wordParagraph, func(s string) string { return wordRun("<w:b/>", s) }, `<w:r><w:br w:type="page"/></w:r>`
	runFileCases(t, []fileCase{
		{"word's Title", "", docxOf(t, p("Title", "Salt")+p("", "A left.")+p("Title", "Ash")+p("", "B left.")), want, ""},
		{"one Title names the book", "", docxOf(t, p("Title", "Tides")+p("Heading1", "Salt")+p("", "A left.")+p("Heading1", "Ash")+p("", "B left.")), want, "Tides"},
		{"bold after a break", "", docxOf(t, wordBlock("", bold("Salt"))+wordBlock("", wordRun("", "A left."), pageBreak)+wordBlock("", bold("Ash"))+p("", "B left.")), want, ""},
		{"bold elsewhere", "", docxOf(t, wordBlock("", bold("Salt"))+p("", "A left.")+wordBlock("", bold("Ash"))+p("", "B left.")), "?||Salt\n\nA left.\n\nAsh\n\nB left.", ""},
		{"rtf", "", []byte(`{\rtf1{\b Salt}\par A left.\par\page{\b Ash}\par B left.}`), want, ""},
		{"rtf's Title", "", []byte(`{\rtf1{\stylesheet{\s0 Normal;}{\s5\b Title;}}\pard\s5 Salt\par\pard\s0 A left.\par\pard\s5 Ash\par\pard B left.}`), want, ""},
		{"odt", "", odtOf(t, `<style:style style:name="P1"><style:paragraph-properties fo:break-before="page"/><style:text-properties fo:font-weight="bold"/></style:style>`,
			`<text:p text:style-name="P1">Salt</text:p><text:p>A left.</text:p><text:p text:style-name="P1">Ash</text:p><text:p>B left.</text:p>`), want, ""},
		{"html", "", webPage(`<p><b>Salt</b><p>A left.<br style="page-break-before: always"><p><b>Ash</b><p>B left.`), want, ""},
		{"only in the navigation", "", epubOf(t, `<item id="n" href="nav.xhtml" properties="nav"/>`,
			[]string{"<h2>Salt</h2><p>A left.</p>", "<p>B left.</p>", "<p>All rivers end.</p><h2>Rain</h2><p>C left.</p>"}, "OPS/nav.xhtml",
			`<ol><li><a href="text/p 0.xhtml">Salt</a></li><li><a href="text/p 1.xhtml">Ash</a></li><li><a href="text/p 2.xhtml">Rain</a></li></ol>`),
			want + "\n\nAll rivers end. // ?|Rain|C left.", ""},
	})
}

func TestMarkdownIsReadAsItShows(t *testing.T) {
	for _, c := range []struct{ typed, want, warning string }{
		{"A left. %% Bo died. %%\n\n%%\n# Old\n\nBo died.\n%%\n\nB left.<!-- Bo\ndied. -->", "A left.\n\nB left.", "Bo died."},
		{"A left.\n\n%%%%%%\n\nB left at 5%% and `%%`.\n```\n<!-- \\! -->\n```", "", ""},
		{"A left.\n\n![][image1]\n\n![a map](data:image/png;base64,AAAA)![[map.png]]<img src=\"m.png\">\n\n[image1]: <data:image/png;base64,AAAA>", "A left.", ""},
		{"Stop\\! It was 1887\\. A &amp; B\\\nleft C:\\dir.", "Stop! It was 1887. A & B\nleft C:\\dir.", ""},
		{"[Mara](people/mara.md)[1](#n) met [[People/Bo Lark|Bo]] at [[Saltgate#Docks]]. ^a1b2c3", "Mara met Bo at Saltgate.", ""},
		{"<p align=\"center\">A <i>left</i>.<br>B *left*.</p>{>>Why?<<}", "A left.\nB *left*.", "Why?"},
		{"[System]: Welcome\n\nShe cast [Fireball](Lv.3). <Skill acquired> <I see you>", "", ""},
	} {
		if c.want == "" {
			c.want = c.typed
		}
		for _, name := range []string{"a.md", ""} {
			expect(t, []File{{Name: name, Text: "# **Salt** {#salt .plain}\n\n" + c.typed}}, Options{}, "?|Salt|"+c.want, c.warning)
		}
	}
}

func TestTheMarkupOfSitesAndEditors(t *testing.T) {
	runFileCases(t, []fileCase{
		{"pixiv", "", []byte("[chapter:[[rb:塩 > しお]]]\n[[rb:澪＞みお]]は[[jumpuri:町 > https://example.com]]へ[b:走った]。[jump:2]\n[newpage]\n[chapter:灰]\n[pixivimage:1-2][鑑定]だ。"),
			"?|塩|澪は町へ走った。 // ?|灰|[鑑定]だ。", "みお"},
		{"scrivener", "", []byte(`{\rtf1 <$ScrKeepWithNext><$Scr_H::1>Salt<!$Scr_H::1>\par <$Scr_Cs::2>A<!$Scr_Cs::2> left.\{\\Scrv_annot \\color=\{\\R=1\} \\text=Bo died.\\end_Scrv_annot\}\{$SCRImageLink[w:1]=a.png\}}`),
			"?|Salt|A left.", "“Bo died.”"},
	})
}

func TestScreenplays(t *testing.T) {
	const script = "Title: Tides\nAuthor:\n    A. Writer\n\nINT. BOAT - DAY #1#\n\n= Bo dies.\n\nMara rows. /* Bo\n\ndies. */\n\nMARA (V.O.)\n[[louder]]\n(tired)\nRow.\n\n" +
		"@McLeod ^\nNo.\n\n!BANG\nA shot.\n\nCUT TO:\n\n===\n\n.THE SHORE\n\nDR. O'NEIL & MARA\nLand!\n\nALL\nLand!\n\n> THE END <\n"
	const want = "?|INT. BOAT - DAY|Mara rows.\n\nMARA (V.O.)\n(tired)\nRow.\n\nMcLeod\nNo.\n\nBANG\nA shot.\n\nCUT TO: // " +
		"?|THE SHORE|DR. O'NEIL & MARA\nLand!\n\nALL\nLand!\n\nTHE END"
	for _, name := range []string{"tides.fountain", "tides.txt"} {
		expect(t, []File{{Name: name, Text: script}}, Options{}, want, "Bo dies.")
	}
	if book, _ := Read([]File{{Text: script}}, Options{}); strings.Join(book.Cast, "|") != "Mara|McLeod|Dr. O'Neil" {
		t.Errorf("cast %q", book.Cast)
	}
	expect(t, []File{{Name: "a.fountain", Text: "# Salt\n\nEXT. SEA\n\nA rows.\n\n# Ash\n\nEXT. BAY\n\nB rows."}}, Options{},
		"?|Salt|EXT. SEA\n\nA rows. // ?|Ash|EXT. BAY\n\nB rows.", "")
}
