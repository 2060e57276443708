package manuscript

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"mnemograph/core/internal/text"
)

// setsAside reports whether an element is not story, and if so says why in the report.
func (w *htmlReader) setsAside(n *html.Node) bool {
	why, aside := w.asideFor(n)
	if aside && why != "" {
		w.report.setAside(why, textOf(n))
	}
	return aside
}

// asideFor gives no topic for what no reader would miss.
func (w *htmlReader) asideFor(n *html.Node) (why topic, aside bool) {
	switch n.Data {
	case "head", "title", "script", "noscript", "style", "svg", "rp", "template", "button", "select":
		return "", true
	case "rt":
		return asideRuby, true
	case "nav":
		return asideContents, true
	case "a", "sup":
		if w.takesMark(n) {
			return "", true
		}
	}
	switch {
	case w.isLinkedNote(n):
		return asideMargin, true
	case isArchiveNote(n):
		return asideNotice, true
	case w.rules.hide(n):
		return asideHidden, true
	case len(n.Attr) == 0:
		return "", false
	}
	return declaredAside(n)
}

// declaredAside goes by what an element says that it is. EPUB's types and ARIA's roles share their names.
func declaredAside(n *html.Node) (why topic, aside bool) {
	for kind := range strings.FieldsSeq(attribute(n, "epub:type") + " " + attribute(n, "role")) {
		switch strings.TrimPrefix(kind, "doc-") {
		case "pagebreak", "noteref":
			return "", true
		case "toc", "landmarks", "loi":
			return asideContents, true
		case "cover", "titlepage", "halftitlepage":
			return asideTitlePage, true
		case "copyright-page", "colophon", "imprint", "dedication", "acknowledgments":
			return asideMatter, true
		case "footnote", "footnotes", "endnote", "endnotes", "rearnote", "rearnotes":
			return asideMargin, true
		}
	}
	if n.Data == "div" && attribute(n, "title") == "footer" || attribute(n, "class") == "pagenum" {
		return "", true
	}
	return asideMargin, (isBlock(n) && !isHeading(n) || n.Data == "ol") && isNamedAsNote(n)
}

// isNamedAsNote knows a footnote, or its mark, by the class or id that word processors and converters give it.
func isNamedAsNote(n *html.Node) bool {
	names := strings.ToLower(attribute(n, "class") + " " + attribute(n, "id") + " " + attribute(n, "style"))
	for name := range strings.FieldsSeq(names) {
		for _, maker := range []string{"mso-element:", "mso-", "mso", "sd", "duokan-"} {
			name = strings.TrimPrefix(name, maker)
		}
		if strings.HasPrefix(name, "footnote") || strings.HasPrefix(name, "endnote") || name == "fnanchor" {
			return true
		}
	}
	return false
}

// takesMark reports whether n is a note's mark, which would cling to the name
// before it, and remembers where it links so that the note is known too.
func (w *htmlReader) takesMark(n *html.Node) bool {
	link, raised := n, n.Data == "sup"
	for inner := range n.Descendants() {
		if raised = raised || inner.Data == "sup"; inner.Data == "a" && attribute(inner, "href") != "" {
			link = inner
		}
	}
	mark, href := strings.TrimSpace(textOf(n)), attribute(link, "href")
	clings := raised || !w.owedSpace || !unicode.IsDigit(text.FirstRune(mark))
	isLinked := strings.Contains(href, "#") && clings && !isBlank(string(w.paragraph))
	if !isNoteMark(mark) || !isLinked && !isNamedAsNote(n) {
		return false
	}
	w.notes[w.anchor(href)] = true
	for _, end := range []*html.Node{n, link} {
		if id := attribute(end, "id") + attribute(end, "name"); id != "" {
			w.notes[w.anchor("#"+id)] = true
		}
	}
	next := n.NextSibling
	if next != nil && strings.HasPrefix(next.Data, "]") && text.LastRune(string(w.paragraph)) == '[' {
		w.paragraph, next.Data = w.paragraph[:len(w.paragraph)-1], next.Data[1:]
	}
	return true
}

// isNoteMark knows 1, [12], (a), ①, 注3, * and †.
func isNoteMark(s string) bool {
	inner := strings.Trim(s, "[]()（）［］【】〔〕<>. 注註※*＊†‡")
	_, rest, isNumber := text.CutNumber(inner, text.Digits|text.Circled)
	_, unread, _ := text.CutNumber(inner, text.Han|text.Roman)
	return isNumber && rest == "" || len(inner) < len(s) && (unread == "" || len(inner) == 1)
}

// anchor names the place that a link leads to.
func (w *htmlReader) anchor(href string) string {
	file, id, _ := strings.Cut(href, "#")
	if file == "" {
		return w.file + "#" + id
	}
	return resolve(w.file, file) + "#" + id
}

// isLinkedNote reports whether a block starts at the place that a mark links to, or with a link back.
func (w *htmlReader) isLinkedNote(block *html.Node) bool {
	if len(w.notes) == 0 || !isBlock(block) {
		return false
	}
	isEnd := func(n *html.Node) bool {
		return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
			return a.Val != "" && (a.Key == "href" && w.notes[w.anchor(a.Val)] ||
				(a.Key == "id" || a.Key == "name") && w.notes[w.anchor("#"+a.Val)])
		})
	}
	found := isEnd(block)
	for n := range block.Descendants() {
		if found || isBlock(n) || n.Type == html.TextNode && strings.Trim(n.Data, markupSpace+"[") != "" {
			break
		}
		found = isEnd(n)
	}
	return found && !holdsHeading(block)
}

func holdsHeading(n *html.Node) bool {
	for inner := range n.Descendants() {
		if isHeading(inner) {
			return true
		}
	}
	return isHeading(n)
}

// archiveParts are the tags, summaries, notes and footers of Archive of Our Own, in its downloads and on its pages.
var archiveParts = sync.OnceValue(func() cascadia.Selector {
	return cascadia.MustCompile(`#preface:has(p.message), #afterword:has(p.message), dl.tags, dl.work.meta,
		blockquote.userstuff, .endnote-link, .preface .module, .preface .byline, .landmark.heading, ul.work.navigation,
		#header.region, #footer.region, #feedback.feedback, #skiplinks`)
})

func isArchiveNote(n *html.Node) bool {
	if len(n.Attr) > 0 && archiveParts().Match(n) {
		return true
	}
	// A note's label is a plain paragraph just before it.
	next := n.NextSibling
	if next != nil && next.Type == html.TextNode {
		next = next.NextSibling
	}
	return n.Data == "p" && next != nil && next.Data == "blockquote" && archiveParts().Match(next) && !isProse(textOf(n))
}

func textOf(n *html.Node) string {
	var s strings.Builder
	for inner := range n.Descendants() {
		if inner.Type == html.TextNode {
			s.WriteString(inner.Data)
		} else if isBlock(inner) {
			s.WriteByte('\n')
		}
	}
	return tidy(s.String())
}
