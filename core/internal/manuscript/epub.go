package manuscript

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"mnemograph/core/internal/text"
)

const epubContainer = "META-INF/container.xml"

// navEntry is a line of an e-book's own table of contents.
type navEntry struct {
	label string
	level int
}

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
	nav, err := a.optionalText(book.nav)
	if err != nil {
		return "", err
	}
	labels := readNavigation(nav, book.nav)
	var p page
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
		own := labels[text.Fold(name)]
		if len(labels) < 2 && own == nil {
			own = map[string]navEntry{"": {level: fileLevel}}
		}
		writeHTML(&p, s, own, &a.report)
	}
	return p.text(), nil
}

// setAsidePart skips a file that the package calls a cover or a contents page,
// unless the story is in that file too.
func (a archive) setAsidePart(s string, why topic) bool {
	const longestPage = 3 << 10
	content := readHTML(s, &report{})
	if _, story := cutContents(content); len(story) > longestPage || why != asideMatter && !isBlank(story) {
		return false
	}
	a.report.setAside(why, content)
	return true
}

func (a archive) readPackage() (publication, error) {
	container, err := a.text(epubContainer)
	if err != nil {
		return publication{}, err
	}
	var name string
	for t := range tokens(container) {
		if t.name == "rootfile" && name == "" {
			name = resolve("", t.attribute("full-path"))
		}
	}
	opf, err := a.text(name)
	if err != nil {
		return publication{}, err
	}
	book := publication{aside: map[string]topic{}}
	guides := map[string]topic{"cover": asideTitlePage, "title-page": asideTitlePage, "toc": asideContents, "copyright-page": asideMatter, "colophon": asideMatter}
	files := map[string]string{}
	var order []string
	for t := range tokens(opf) {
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
	if !slices.ContainsFunc(book.spine, a.has) {
		return publication{}, errDamaged
	}
	return book, nil
}

// refuseDRM looks for encrypted text. Encrypted fonts are usual and harmless.
func (a archive) refuseDRM(spine []string) error {
	s, err := a.optionalText("META-INF/encryption.xml")
	locked := map[string]bool{}
	for t := range tokens(s) {
		if t.name == "cipherreference" {
			locked[resolve("", t.attribute("uri"))] = true
		}
	}
	if slices.ContainsFunc(spine, func(name string) bool { return locked[name] }) {
		return errDRM
	}
	return err
}

// readNavigation reads an NCX or an EPUB 3 navigation file into labels by file and id.
func readNavigation(s, name string) map[string]map[string]navEntry {
	labels := map[string]map[string]navEntry{}
	var label strings.Builder
	var href string
	depth := 0
	record := func() {
		file := text.Fold(resolve(name, href))
		_, id, _ := strings.Cut(href, "#")
		if labels[file] == nil {
			labels[file] = map[string]navEntry{}
		}
		labels[file][id] = navEntry{text.OneLine(label.String()), min(navLevel+max(depth, 1)-1, fileLevel-1)}
	}
	var skip skipper
	for t := range tokens(s) {
		switch {
		case skip.skips(t):
		case t.name == "":
			label.WriteString(t.content)
		case t.name == "rt", t.name == "pagelist", t.name == "navlist",
			t.name == "nav" && t.attribute("type") != "" && !strings.Contains(t.attribute("type"), "toc"):
			skip.start(t, "")
		case (t.name == "navpoint" || t.name == "ol") && t.opens != t.closes:
			if depth++; t.closes {
				depth -= 2
			}
		case (t.name == "navlabel" || t.name == "a") && t.opens:
			label.Reset()
			href = t.attribute("href")
		case t.name == "content" && t.opens:
			href = t.attribute("src")
			record()
			label.Reset()
		case t.name == "a":
			record()
			label.Reset()
		}
	}
	return labels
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
