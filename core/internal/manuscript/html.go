package manuscript

import (
	"slices"
	"strings"

	"mnemograph/core/internal/text"
)

// isHTML recognises a whole web page. A story that merely starts with a tag stays text.
func isHTML(s string) bool {
	return opensWith(s, "<!doctype html") || opensWith(s, "<html") || opensWith(s, "<?xml", "<html") || opensWith(s, "<!--", "<html")
}

func readHTML(s string, r *report) string {
	var p page
	writeHTML(&p, s, nil, r)
	return p.text()
}

// htmlWriter turns one HTML file into paragraphs.
type htmlWriter struct {
	*page
	skip      skipper
	labels    map[string]navEntry // by the id they point at; "" is the top of the file
	pending   *navEntry           // waits for the next paragraph
	verbatim  bool                // inside <pre>
	owedSpace bool
	wrapped   bool // the owed space held a line break
}

func writeHTML(p *page, s string, labels map[string]navEntry, r *report) {
	w := htmlWriter{page: p, skip: skipper{report: r}, labels: labels}
	if entry, ok := labels[""]; ok {
		w.pending = &entry
	}
	for t := range tokens(s) {
		if t.name == "body" || t.name == "p" && (w.skip.name == "a" || w.skip.name == "sup") {
			w.skip.depth = 0 // in case the head, or a note's mark, was never closed
		}
		switch {
		case w.skip.skips(t):
		case t.name == "":
			w.writeText(t.content)
		default:
			w.tag(t)
		}
	}
	w.endBlock()
	p.level = 0
}

func (w *htmlWriter) tag(t token) {
	if why, skipped := skippedElement(t); skipped {
		w.skip.start(t, why)
		return
	}
	switch t.name {
	case "br":
		w.write("\n")
		w.owedSpace = false
	case "h1", "h2", "h3", "h4", "h5", "h6":
		w.endBlock()
		if w.level = 0; !t.closes {
			w.level = int(t.name[1] - '0')
		}
	case "pre":
		w.endBlock()
		w.verbatim = !t.closes
	case "hr":
		w.endBlock()
	case "p", "div", "li", "tr", "dt", "dd", "blockquote", "section", "article", "table", "figcaption", "center":
		if w.level == 0 || t.name == "p" && t.opens && len(w.paragraph) > 0 {
			w.endBlock()
			w.level = 0
		}
		w.owedSpace = true
	case "td", "th":
		w.owedSpace = true
	}
	if len(w.labels) > 0 && t.opens {
		if id := t.attribute("id") + t.attribute("name"); id != "" {
			if entry, ok := w.labels[id]; ok {
				w.pending = &entry
			}
		}
	}
}

// skippedElement picks out what is not story, by its tag or what it says it is.
func skippedElement(t token) (why topic, skipped bool) {
	switch t.name {
	case "head", "title", "script", "style", "svg", "rp", "template":
		return "", true
	case "rt":
		return asideRuby, true
	case "nav":
		return asideContents, true
	}
	if t.content == "" {
		return "", false
	}
	// EPUB's types and ARIA's roles share their names.
	types := strings.Fields(t.attribute("type") + " " + strings.ReplaceAll(t.attribute("role"), "doc-", ""))
	is := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(types, name) })
	}
	switch {
	case is("pagebreak", "noteref"), t.name == "div" && t.attribute("title") == "footer":
		return "", true
	case is("toc", "landmarks", "loi"):
		return asideContents, true
	case is("cover", "titlepage", "halftitlepage"):
		return asideTitlePage, true
	case is("copyright-page", "colophon", "imprint", "dedication", "acknowledgments"):
		return asideMatter, true
	case is("footnote", "footnotes", "endnote", "endnotes", "rearnote", "rearnotes"):
		return asideMargin, true
	}
	return asideMargin, isNote(t)
}

// isNote knows a footnote, or its mark, by the class or id that word processors and converters give it.
// A mark left in the text would cling to the name before it.
func isNote(t token) bool {
	var names string
	switch t.name {
	case "a", "sup":
		names = t.attribute("class")
	case "div", "section", "aside":
		names = t.attribute("class") + " " + t.attribute("id")
	default:
		return false
	}
	for name := range strings.FieldsSeq(strings.ToLower(names + " " + t.attribute("style"))) {
		name = strings.TrimPrefix(strings.TrimPrefix(name, "mso-element:"), "mso-") // Word's
		name = strings.TrimPrefix(name, "sd")                                       // LibreOffice's
		if strings.HasPrefix(name, "footnote") || strings.HasPrefix(name, "endnote") || name == "fnanchor" {
			return true
		}
	}
	return false
}

// writeText collapses white space as a browser does.
func (w *htmlWriter) writeText(s string) {
	if w.verbatim {
		w.write(s)
		return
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
		if w.owedSpace && n > 0 && w.paragraph[n-1] != '\n' && (!w.wrapped || firstRune(word) < '⺀') {
			w.write(" ")
		}
		w.write(strings.ReplaceAll(word, "\u00AD", "")) // soft hyphens would break names
		w.owedSpace = false
	}
}

// endBlock ends a paragraph. If the book's navigation points at it, it is either
// that very heading or gets the navigation's label.
func (w *htmlWriter) endBlock() {
	entry := w.pending
	if entry == nil || isBlank(string(w.paragraph)) {
		w.endParagraph()
		return
	}
	w.pending = nil
	switch {
	case w.level > 0:
	case len(w.paragraph) <= longestHeading && text.Squeeze(text.Fold(string(w.paragraph))) == text.Squeeze(text.Fold(entry.label)):
		w.level = entry.level
		defer func() { w.level = 0 }()
	default:
		w.label(entry.level, entry.label)
	}
	w.endParagraph()
}
