package manuscript

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"

	"mnemograph/core/fault"
	"mnemograph/core/internal/text"
)

const markupSpace = " \t\r\n"

// isHTML recognises a whole web page, or any markup in a file that is named as
// one. A story that merely starts with a tag stays text.
func isHTML(name, s string) bool {
	return opensWith(s, "<!doctype html") || opensWith(s, "<html") || opensWith(s, "<?xml", "<html") ||
		opensWith(s, "<!--", "<html") || opensWith(s, "<") && strings.Contains(extension(name), "htm")
}

func readHTML(s string, r *report) (string, error) {
	w := newHTMLReader(r)
	err := w.read("", s)
	return w.text(), err
}

// htmlReader turns web pages into paragraphs: one page, or all those of an e-book.
type htmlReader struct {
	page
	report     *report
	file       string
	linked     func(name string) cssRules // the style sheet in another file
	rules      cssRules
	notes      map[string]bool // the two ends of each link from a note's mark
	navigation navigation
	verbatim   bool // inside <pre>
	owedSpace  bool
	wrapped    bool // the owed space held a line break
	dropCap    bool // the open paragraph is only the first letter of the next
}

func newHTMLReader(r *report) *htmlReader {
	return &htmlReader{report: r, notes: map[string]bool{}, linked: func(string) cssRules { return nil }}
}

func (w *htmlReader) read(file, s string) error {
	root, err := html.Parse(strings.NewReader(closeEmptyTags(s)))
	if err != nil {
		return fault.Invalid.New("deep_html",
			"this page's tags are nested too deeply: open it in a browser, copy the text and paste it")
	}
	w.file, w.midPage = file, false
	w.rules = w.rulesFor(root)
	w.navigation.reach(file, "")
	w.visit(root)
	w.endBlock()
	return nil
}

// closeEmptyTags spells out XHTML's <title/> and <a id="x"/>, which HTML would leave open.
func closeEmptyTags(s string) string {
	if !strings.Contains(s, "/>") {
		return s
	}
	var out strings.Builder
	for z := html.NewTokenizer(strings.NewReader(s)); ; {
		kind := z.Next()
		if out.Write(z.Raw()); kind == html.ErrorToken {
			return out.String()
		}
		if name, _ := z.TagName(); kind == html.SelfClosingTagToken && string(name) != "br" {
			z.NextIsNotRawText()
			out.WriteString("</" + string(name) + ">")
		}
	}
}

func (w *htmlReader) visit(n *html.Node) {
	switch {
	case n.Type == html.TextNode:
		w.writeText(n.Data)
	case n.Type == html.DocumentNode, n.Type == html.ElementNode && !w.setsAside(n):
		w.element(n)
	}
}

func (w *htmlReader) element(n *html.Node) {
	style, class := text.Squeeze(strings.ToLower(attribute(n, "style"))), strings.ToLower(attribute(n, "class"))
	outer, wasBold, wasVerbatim := w.look, w.bold, w.verbatim
	parts := isBlock(n) && w.level == 0 // the blocks inside a heading are its lines
	if parts && !w.dropCap {
		w.endBlock()
	}
	if strings.Contains(style, "break-before:always") || strings.Contains(style, "break-before:page") {
		w.endBlock()
		w.breakPage()
	}
	for _, a := range n.Attr {
		if (a.Key == "id" || a.Key == "name") && a.Val != "" {
			w.navigation.reach(w.file, a.Val)
		}
	}
	w.applyLook(n, style, class)
	for child := range n.ChildNodes() {
		w.visit(child)
	}
	if parts && strings.Contains(class, "drop") && isInitial(string(w.paragraph)) {
		w.dropCap = true
	}
	if parts && !w.dropCap {
		w.endBlock()
	}
	w.look, w.bold, w.verbatim = outer, wasBold, wasVerbatim
	w.owedSpace = w.owedSpace || isBlock(n) || n.Data == "td" || n.Data == "th"
}

func (w *htmlReader) applyLook(n *html.Node, style, class string) {
	w.bold = w.bold || n.Data == "b" || n.Data == "strong" ||
		strings.Contains(style, "font-weight:bold") || strings.Contains(style, "font-weight:700")
	w.centred = w.centred || n.Data == "center" || attribute(n, "align") == "center" ||
		strings.Contains(style, "text-align:center")
	switch n.Data {
	case "br":
		w.write("\n")
		w.owedSpace = false
	case "img":
		if alt := attribute(n, "alt"); len(w.paragraph) == 0 && isInitial(alt) {
			w.writeText(alt) // an ornamented first letter
			w.dropCap = n.NextSibling == nil
		}
	case "h1", "h2", "h3", "h4", "h5", "h6":
		w.level = int(n.Data[1] - '0')
	case "p":
		switch {
		case w.level > 0 && len(w.paragraph) > 0: // the heading was never closed
			w.endBlock()
			w.level = 0
		case w.level == 0 && (class == "msotitle" ||
			slices.Contains(strings.Fields(class), "title") && attribute(n, "id") != ""):
			w.level = titleLevel // as Word and Google Docs write it
		}
	case "pre":
		w.verbatim = true
	case "li":
		w.listed = true
	}
}

func isInitial(s string) bool {
	s = strings.TrimLeft(s, `“‘"'`)
	return utf8.RuneCountInString(s) == 1 && unicode.IsUpper(text.FirstRune(s))
}

func isBlock(n *html.Node) bool {
	switch n.Data {
	case "p", "div", "li", "tr", "dt", "dd", "blockquote", "section", "article", "aside", "header", "footer", "table",
		"figcaption", "center", "pre", "hr", "details", "summary":
		return n.Type == html.ElementNode
	}
	return isHeading(n)
}

func isHeading(n *html.Node) bool {
	return n.Type == html.ElementNode && len(n.Data) == 2 && n.Data[0] == 'h' && n.Data[1] >= '1' && n.Data[1] <= '6'
}

func attribute(n *html.Node, name string) string {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// writeText collapses white space as a browser does.
func (w *htmlReader) writeText(s string) {
	if w.verbatim {
		w.write(s)
		return
	}
	if w.dropCap {
		s, w.owedSpace = strings.TrimLeft(s, markupSpace), false
	}
	for s != "" {
		word := strings.TrimLeft(s, markupSpace)
		if space := s[:len(s)-len(word)]; space != "" {
			w.owedSpace, w.wrapped = true, strings.Contains(space, "\n")
		}
		end := strings.IndexAny(word, markupSpace)
		if end < 0 {
			end = len(word)
		}
		if word, s = word[:end], word[end:]; word == "" {
			return
		}
		n := len(w.paragraph)
		if w.owedSpace && n > 0 && w.paragraph[n-1] != '\n' && (!w.wrapped || text.FirstRune(word) < '⺀') {
			w.write(" ")
		}
		w.write(strings.ReplaceAll(word, "\u00AD", "")) // soft hyphens would break names
		w.owedSpace, w.dropCap = false, false
	}
}

func (w *htmlReader) endBlock() {
	if !isBlank(string(w.paragraph)) {
		level := w.level
		w.navigation.arrive(&w.page)
		defer func() { w.level = level }()
	}
	w.endParagraph()
}
