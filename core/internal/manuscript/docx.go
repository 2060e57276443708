package manuscript

import (
	"mnemograph/core/internal/text"
	"strconv"
	"strings"
)

const docxBody = "word/document.xml"

// readDOCX reads the body of a Word file as it stands with all changes accepted.
func (a archive) readDOCX() (string, error) {
	name := docxBody
	if !a.has(name) {
		name = "word/document2.xml" // as Word for the web saves it
	}
	body, err := a.text(name)
	if err != nil {
		return "", err
	}
	styles, err := a.optionalText("word/styles.xml")
	if err != nil {
		return "", err
	}
	numbering, err := a.optionalText("word/numbering.xml")
	if err != nil {
		return "", err
	}
	w := wordReader{styles: readWordStyles(styles), lists: readWordLists(numbering), skip: skipper{report: &a.report}}
	for t := range tokens(body) {
		if !w.skip.skips(t) {
			w.read(t)
		}
	}
	if !w.complete {
		return "", errDamaged
	}
	return w.text(), nil
}

type wordReader struct {
	page
	styles   wordStyles
	lists    wordLists
	skip     skipper
	style    wordStyle // of the open paragraph
	inText   bool
	inProps  bool
	joinNext bool // the paragraph's end is a tracked deletion
	complete bool
}

func (w *wordReader) read(t token) {
	switch t.name {
	case "":
		if w.inText {
			w.write(t.content)
		}
	case "t":
		w.inText = !t.closes
	case "ppr":
		w.inProps = !t.closes
	case "pstyle":
		if t.opens {
			w.style = w.styles.resolve(t.attribute("val"))
		}
	case "outlinelvl", "numid", "ilvl":
		w.style.set(t)
	case "tab":
		if t.opens && !w.inProps {
			w.write("\t")
		}
	case "br", "cr":
		if t.opens {
			w.write("\n")
		}
	case "nobreakhyphen":
		w.write("-")
	case "del":
		w.joinNext = w.joinNext || w.inProps
		w.skip.start(t, asideDeleted)
	case "rt":
		w.skip.start(t, asideRuby)
	case "movefrom", "pprchange", "rprchange", "fallback":
		w.skip.start(t, "") // each has a current twin elsewhere
	case "commentreference", "footnotereference", "endnotereference":
		if t.opens {
			w.skip.report.add(asideMargin, strings.TrimSuffix(t.name, "reference")+" after "+w.lastWords())
		}
	case "p":
		if t.closes {
			w.closeParagraph()
		}
	case "body":
		w.complete = t.closes
	}
}

func (w *wordReader) lastWords() string {
	const room = 30
	return quote(strings.TrimSpace(tidy(strings.ToValidUTF8(string(w.paragraph[max(0, len(w.paragraph)-room):]), ""))))
}

func (w *wordReader) closeParagraph() {
	if !w.joinNext {
		if label := w.lists.next(w.style); label != "" {
			w.paragraph = append([]byte(label+" "), w.paragraph...)
		}
		if w.style.isContents {
			w.skip.report.setAside(asideContents, tidy(string(w.paragraph)))
			w.paragraph = w.paragraph[:0]
		}
		w.level = min(w.style.level, deepestHeading)
		w.endParagraph()
	}
	w.style, w.joinNext, w.level = wordStyle{}, false, 0
}

// wordStyle is what a paragraph's style says about its place in the outline.
type wordStyle struct {
	level      int
	list       string // the automatic numbering that it takes part in
	listLevel  string
	isContents bool
	basedOn    string
}

func (s *wordStyle) set(t token) {
	const bodyTextLevel = 9
	switch value := t.attribute("val"); {
	case !t.opens:
	case t.name == "numid":
		s.list = value
	case t.name == "ilvl":
		s.listLevel = value
	case t.name == "basedon":
		s.basedOn = value
	case t.name == "name":
		s.setName(value)
	case t.name == "outlinelvl":
		if n, err := strconv.Atoi(value); err == nil && n >= 0 {
			s.level = (min(n, bodyTextLevel) + 1) % (bodyTextLevel + 1)
			s.basedOn = ""
		}
	}
}

// setName goes by Word's built-in names, which are English in every language.
func (s *wordStyle) setName(name string) {
	name = strings.ToLower(name)
	if rest, ok := strings.CutPrefix(name, "heading"); ok {
		s.level, _, _ = cutNumber(trimSpaces(rest), text.Digits)
	}
	s.isContents = strings.HasPrefix(name, "toc")
}

type wordStyles map[string]*wordStyle

func readWordStyles(s string) wordStyles {
	styles, current := wordStyles{}, &wordStyle{}
	for t := range tokens(s) {
		if t.name == "style" && t.opens {
			current = &wordStyle{}
			styles[t.attribute("styleid")] = current
		} else if t.name != "" {
			current.set(t)
		}
	}
	return styles
}

func (styles wordStyles) resolve(id string) (style wordStyle) {
	const longestChain = 8
	if styles[id] == nil {
		style.setName(id)
		return style
	}
	style = *styles[id]
	for base, i := styles[style.basedOn], 0; base != nil && style.level == 0 && i < longestChain; base, i = styles[base.basedOn], i+1 {
		style.level = base.level
	}
	return style
}
