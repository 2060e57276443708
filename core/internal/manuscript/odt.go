package manuscript

import (
	"mnemograph/core/internal/text"
	"strings"
)

const odtBody = "content.xml"

// readODT reads a LibreOffice Writer file.
func (a archive) readODT() (string, error) {
	body, err := a.text(odtBody)
	if err != nil {
		return "", err
	}
	return readOpenDocument(body, &a.report), nil
}

// readOpenDocument reads the XML inside an .odt, or the whole of a flat .fodt.
func readOpenDocument(body string, r *report) string {
	var p page
	skip := skipper{report: r}
	open := 0 // paragraphs, which nest through frames
	for t := range tokens(body) {
		if skip.skips(t) {
			continue
		}
		switch t.name {
		case "":
			if open > 0 {
				p.write(strings.ReplaceAll(t.content, "\n", " "))
			}
		case "p", "h":
			p.endParagraph()
			if p.level = 0; t.opens {
				open++
			}
			if t.closes {
				open--
			} else if t.name == "h" {
				level, _, _ := cutNumber(t.attribute("outline-level"), text.Digits)
				p.level = min(max(level, 1), deepestHeading)
			}
		case "s":
			p.write(" ")
		case "tab":
			p.write("\t")
		case "line-break":
			p.write("\n")
		case "master-styles", "binary-data": // running heads and pictures
			skip.start(t, "")
		case "deletion":
			skip.start(t, asideDeleted)
		case "annotation", "note":
			skip.start(t, asideMargin)
		case "table-of-content":
			skip.start(t, asideContents)
		case "ruby-text":
			skip.start(t, asideRuby)
		}
	}
	return p.text()
}
