package manuscript

import (
	"cmp"
	"strings"

	"mnemograph/core/internal/text"
)

const odtBody = "content.xml"

// readODT reads a LibreOffice Writer file.
func (a archive) readODT() (string, error) {
	styles, stylesErr := a.optionalXML("styles.xml")
	body, err := a.xml(odtBody)
	if err := cmp.Or(err, stylesErr); err != nil {
		return "", err
	}
	return readOpenDocument(&a.report, styles, body)
}

// readOpenDocument reads the XML inside an .odt, or the whole of a flat .fodt.
func readOpenDocument(r *report, parts ...*xmlReader) (string, error) {
	w := openDocumentReader{report: r, styles: styleSheet{}, style: properties{}}
	for _, w.xmlReader = range parts {
		for t := range w.tokens() {
			if t.opens {
				w.open(t)
			} else {
				w.close(t)
			}
		}
	}
	return w.page.text(), w.err
}

type openDocumentReader struct {
	page
	*xmlReader
	report *report
	styles styleSheet
	style  properties // the one being defined
	inside []string   // the styles of the open paragraphs, which nest through frames, and of their spans
	lists  int
}

func (w *openDocumentReader) open(t token) {
	style := t.attribute("style-name")
	if cmp.Or(t.attribute("display"), w.styles.lookUp(style, "display")) == "none" &&
		!strings.HasSuffix(t.name, "properties") {
		w.report.setAside(asideHidden, w.skip(t))
		return
	}
	switch t.name {
	case "style":
		w.style = properties{basedOn: t.attribute("parent-style-name")}
		w.styles[t.attribute("name")] = w.style
	case "text-properties", "paragraph-properties":
		for _, a := range t.attributes {
			w.style[a.Name.Local] = a.Value
		}
	case "p", "h":
		w.startParagraph(t, style)
	case "span":
		w.inside = append(w.inside, style)
	case "list-item":
		w.lists++
	case "s":
		w.write(" ")
	case "tab":
		w.write("\t")
	case "line-break":
		w.write("\n")
	case "master-styles", "binary-data", "default-style", "list-style", "outline-style", "title", "desc":
		w.skip(t) // running heads, pictures and what describes them
	case "hidden-text":
		w.report.setAside(asideHidden, w.skip(t))
	case "deletion":
		w.report.setAside(asideDeleted, w.skip(t))
	case "annotation", "note":
		w.report.setAside(asideMargin, w.skip(t))
	case "table-of-content":
		w.report.setAside(asideContents, w.skip(t))
	case "ruby-text":
		w.report.setAside(asideRuby, w.skip(t))
	}
}

func (w *openDocumentReader) startParagraph(t token, style string) {
	w.endParagraph()
	w.inside = append(w.inside, style)
	w.look = look{centred: w.styles.lookUp(style, "text-align") == "center", listed: w.lists > 0}
	if style == "Title" || w.styles[style][basedOn] == "Title" {
		w.level = titleLevel
	} else if t.name == "h" {
		level, _, _ := cutNumber(t.attribute("outline-level"), text.Digits)
		w.level = min(max(level, 1), deepestHeading)
	}
	if w.styles.lookUp(style, "break-before") == "page" {
		w.breakPage()
	}
}

func (w *openDocumentReader) close(t token) {
	innermost := len(w.inside) - 1
	switch {
	case t.name == "list-item":
		w.lists--
	case innermost < 0:
	case t.name == "":
		w.bold = cmp.Or(w.styles.lookUp(w.inside[innermost], "font-weight"),
			w.styles.lookUp(w.inside[0], "font-weight")) == "bold"
		w.write(strings.ReplaceAll(t.text, "\n", " "))
	case t.name == "span":
		w.inside = w.inside[:innermost]
	case t.name == "p", t.name == "h":
		if w.endParagraph(); w.styles.lookUp(w.inside[innermost], "break-after") == "page" {
			w.breakPage()
		}
		w.look, w.inside = look{}, w.inside[:innermost]
	}
}
