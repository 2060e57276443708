package manuscript

import (
	"cmp"
	"strconv"
	"strings"
)

const docxBody = "word/document.xml"

// readDOCX reads the body of a Word file as it stands with all changes accepted.
func (a archive) readDOCX() (string, error) {
	w := wordReader{archive: a, part: docxBody, paragraphProps: properties{}, runProps: properties{}}
	if !a.has(w.part) {
		w.part = "word/document2.xml" // as Word for the web saves it
	}
	var err, stylesErr, listsErr error
	w.xmlReader, err = a.xml(w.part)
	w.styles, stylesErr = a.readWordStyles()
	w.lists, listsErr = a.readWordLists()
	if err := cmp.Or(err, stylesErr, listsErr); err != nil {
		return "", err
	}
	for t := range w.tokens() {
		if t.opens {
			w.open(t)
		} else {
			w.close(t)
		}
	}
	if w.err == nil && !w.complete {
		return "", errDamaged
	}
	return w.page.text(), w.err
}

type wordReader struct {
	page
	*xmlReader
	archive        archive
	part           string
	styles         styleSheet
	lists          wordLists
	paragraphProps properties
	runProps       properties
	hiddenText     strings.Builder
	inText         bool
	complete       bool
}

func (w *wordReader) open(t token) {
	report := &w.archive.report
	switch t.name {
	case "pPr":
		readWordProperties(w.xmlReader, t, w.paragraphProps)
		w.startParagraph()
	case "r":
		clear(w.runProps)
	case "rPr":
		readWordProperties(w.xmlReader, t, w.runProps)
	case "t":
		w.inText = true
	case "tab":
		w.writeRun("\t")
	case "br", "cr":
		if t.attribute("type") == "page" {
			w.breakPage()
		} else {
			w.writeRun("\n")
		}
	case "noBreakHyphen":
		w.writeRun("-")
	case "altChunk":
		var s string
		s, w.err = w.archive.readChunk(w.part, t.attribute("id"))
		w.embed(s)
	case "del":
		report.setAside(asideDeleted, w.skip(t))
	case "rt":
		report.setAside(asideRuby, w.skip(t))
	case "moveFrom", "Fallback":
		w.skip(t) // each has a current twin elsewhere
	case "commentReference", "footnoteReference", "endnoteReference":
		report.add(asideMargin, strings.TrimSuffix(t.name, "Reference")+" after "+w.lastWords())
	}
}

func (w *wordReader) close(t token) {
	switch t.name {
	case "":
		if w.inText {
			w.writeRun(t.text)
		}
	case "t":
		w.inText = false
	case "p":
		w.closeParagraph()
	case "body":
		w.complete = true
	}
}

func (w *wordReader) ofParagraph(property string) string {
	return cmp.Or(w.paragraphProps[property], w.styles.lookUp(w.paragraphProps["pStyle"], property))
}

func (w *wordReader) ofRun(property string) string {
	return cmp.Or(w.runProps[property],
		w.styles.lookUp(w.runProps["rStyle"], property), w.styles.lookUp(w.paragraphProps["pStyle"], property))
}

func isOn(value string) bool {
	return value != "" && value != "0" && value != "false" && value != "off"
}

func (w *wordReader) writeRun(s string) {
	if isOn(w.ofRun("vanish")) {
		w.hiddenText.WriteString(s)
		return
	}
	w.bold = isOn(w.ofRun("b"))
	w.write(s)
}

func (w *wordReader) lastWords() string {
	const room = 30
	return quote(strings.TrimSpace(tidy(strings.ToValidUTF8(string(w.paragraph[max(0, len(w.paragraph)-room):]), ""))))
}

func (w *wordReader) styleName() string {
	return cmp.Or(w.ofParagraph("name"), w.paragraphProps["pStyle"])
}

func (w *wordReader) startParagraph() {
	const bodyText = 9 // as an outline level
	w.look = look{level: levelOfStyle(w.styleName()), centred: w.ofParagraph("jc") == "center"}
	if n, err := strconv.Atoi(w.ofParagraph("outlineLvl")); err == nil && n >= bodyText {
		w.level = 0
	} else if err == nil && n >= 0 && w.level != titleLevel {
		w.level = min(n+1, deepestHeading)
	}
	w.midPage = w.midPage && !isOn(w.ofParagraph("pageBreakBefore"))
}

func (w *wordReader) closeParagraph() {
	w.archive.report.setAside(asideHidden, tidy(w.hiddenText.String()))
	w.hiddenText.Reset()
	// A drop cap is stored as a paragraph of its own, and a paragraph's end can be a tracked deletion.
	if dropCap := w.ofParagraph("dropCap"); (dropCap == "" || dropCap == "none") && w.paragraphProps["del"] == "" {
		label, listed := w.lists.next(w.ofParagraph("numId"), w.ofParagraph("ilvl"))
		if w.listed = listed; label != "" {
			w.paragraph = append([]byte(label+" "), w.paragraph...)
		}
		if strings.HasPrefix(strings.ToLower(w.styleName()), "toc") {
			w.archive.report.setAside(asideContents, tidy(string(w.paragraph)))
			w.paragraph = w.paragraph[:0]
		}
		w.endParagraph()
	}
	if w.paragraphProps["sectPr"] != "" && w.paragraphProps["type"] != "continuous" {
		w.breakPage()
	}
	w.look = look{}
	clear(w.paragraphProps)
}

// readWordProperties reads all that is set inside the element that start opens.
func readWordProperties(x *xmlReader, start token, into properties) {
	for t := range x.tokens() {
		switch {
		case t.name == start.name && !t.opens:
			return
		case !t.opens:
		case strings.HasSuffix(t.name, "PrChange"):
			x.skip(t) // as it was before a tracked change
		case t.name == "framePr":
			into["dropCap"] = t.attribute("dropCap")
		default:
			into[t.name] = cmp.Or(t.attribute("val"), "on")
		}
	}
}

func (a archive) readWordStyles() (styleSheet, error) {
	x, err := a.optionalXML("word/styles.xml")
	if err != nil {
		return nil, err
	}
	sheet := styleSheet{}
	for t := range x.tokens() {
		if t.name == "style" && t.opens {
			style := properties{}
			readWordProperties(x, t, style)
			if level := levelOfStyle(style["name"]); level > 0 && level != titleLevel {
				style["outlineLvl"] = cmp.Or(style["outlineLvl"], strconv.Itoa(level-1)) // so that it is inherited
			}
			sheet[t.attribute("styleId")] = style
		}
	}
	delete(sheet, "")
	return sheet, nil
}
