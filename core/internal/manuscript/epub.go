package manuscript

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
)

const epubContainer = "META-INF/container.xml"

// publication is what an EPUB's package file says.
type publication struct {
	spine []string // file names in reading order
	nav   string   // the table of contents
	aside map[string]topic
}

func (a archive) readEPUB() (string, error) {
	book, err := a.readPackage()
	if err != nil {
		return "", err
	}
	if err := cmp.Or(a.refuseDRM(book.spine), a.reserve(book.spine)); err != nil {
		return "", err
	}
	nav, err := a.optionalXML(book.nav)
	if err != nil {
		return "", err
	}
	w := newHTMLReader(&a.report)
	w.navigation, w.linked = readNavigation(nav, book.nav), a.styleSheets()
	navigable := len(w.navigation.entries) > 1
	for _, name := range book.spine {
		if !a.has(name) {
			a.report.add(lostPart, quote(name))
			continue
		}
		s, err := a.text(name)
		if err != nil {
			return "", err
		}
		if why, ok := book.aside[name]; ok && a.setAsidePart(s, why) {
			continue
		}
		if !navigable {
			w.navigation.pending = &navEntry{level: fileLevel}
		}
		if err := w.read(name, s); err != nil {
			return "", err
		}
	}
	w.navigation.promote(w.lines)
	return w.text(), nil
}

// styleSheets returns a function that reads each of the book's sheets once.
func (a archive) styleSheets() func(name string) cssRules {
	sheets := map[string]cssRules{}
	return func(name string) cssRules {
		if _, read := sheets[name]; !read {
			data, _ := a.bytes(name) // a book can be read without its looks
			sheets[name] = readCSS(string(data))
		}
		return sheets[name]
	}
}

// setAsidePart skips a file that the package calls a cover or a contents page,
// unless the story is in that file too.
func (a archive) setAsidePart(s string, why topic) bool {
	const longestPage = 3 << 10
	content, err := readHTML(s, &report{})
	if _, story := cutContents(content); err != nil || len(story) > longestPage || why != asideMatter && !isBlank(story) {
		return false
	}
	a.report.setAside(why, content)
	return true
}

func (a archive) readPackage() (publication, error) {
	container, err := a.xml(epubContainer)
	if err != nil {
		return publication{}, err
	}
	var name string
	for t := range container.tokens() {
		if t.name == "rootfile" && t.opens && name == "" {
			name = resolve("", t.attribute("full-path"))
		}
	}
	opf, err := a.xml(name)
	if err != nil {
		return publication{}, err
	}
	book := publication{aside: map[string]topic{}}
	guides := map[string]topic{"cover": asideTitlePage, "title-page": asideTitlePage, "toc": asideContents,
		"copyright-page": asideMatter, "colophon": asideMatter}
	files := map[string]string{}
	var order []string
	for t := range opf.tokens() {
		file := resolve(name, t.attribute("href"))
		switch kind := t.attribute("media-type"); {
		case !t.opens:
		case t.name == "itemref":
			order = append(order, t.attribute("idref"))
		case t.name == "reference" && guides[t.attribute("type")] != "":
			book.aside[file] = guides[t.attribute("type")]
		case t.name != "item", strings.HasPrefix(kind, "image/"):
		case strings.Contains(kind, "dtbncx"):
			book.nav = cmp.Or(book.nav, file)
		default:
			files[t.attribute("id")] = file
			if slices.Contains(strings.Fields(t.attribute("properties")), "nav") {
				book.nav, book.aside[file] = file, asideContents
			}
		}
	}
	for _, id := range order {
		if file, ok := files[id]; ok {
			book.spine = append(book.spine, file)
			delete(files, id) // a file listed twice is read once
		}
	}
	if opf.err != nil || !slices.ContainsFunc(book.spine, a.has) {
		return publication{}, errDamaged
	}
	return book, nil
}

// refuseDRM looks for encrypted text. Encrypted fonts are usual and harmless.
func (a archive) refuseDRM(spine []string) error {
	x, err := a.optionalXML("META-INF/encryption.xml")
	if err != nil {
		return err
	}
	locked := map[string]bool{}
	for t := range x.tokens() {
		if t.name == "CipherReference" {
			locked[resolve("", t.attribute("URI"))] = true
		}
	}
	if slices.ContainsFunc(spine, func(name string) bool { return locked[name] }) {
		return errDRM
	}
	return nil
}

// resolve turns a link in the file named base into the name of an entry.
func resolve(base, href string) string {
	href, _, _ = strings.Cut(href, "#")
	var name strings.Builder
	for i := 0; i < len(href); i++ {
		b := href[i]
		if b == '%' && i+2 < len(href) {
			if n, err := strconv.ParseUint(href[i+1:i+3], 16, 8); err == nil {
				b, i = byte(n), i+2
			}
		}
		name.WriteByte(b)
	}
	if strings.HasPrefix(href, "/") {
		base = ""
	}
	return strings.TrimPrefix(path.Join(path.Dir(base), name.String()), "/")
}
