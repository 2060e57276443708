package manuscript

import (
	"slices"
	"strings"

	"mnemograph/core/internal/text"
)

// navigation is an e-book's own table of contents, and how far the reading of its pages has come in it.
type navigation struct {
	entries map[string]navEntry // by folded file name, "#" and id
	pending *navEntry           // waits for the next paragraph
	arrived []arrival
}

type navEntry struct {
	label string
	level int
}

// arrival is the line of the page at which an entry points.
type arrival struct{ line, level int }

// readNavigation reads an NCX or an EPUB 3 navigation file, as far as it is well formed.
func readNavigation(x *xmlReader, name string) navigation {
	entries := map[string]navEntry{}
	var label strings.Builder
	var href string
	depth := 0
	for t := range x.tokens() {
		switch {
		case t.name == "":
			label.WriteString(t.text)
		case t.name == "rt", t.name == "pageList", t.name == "navList",
			t.name == "nav" && t.attribute("type") != "" && !strings.Contains(t.attribute("type"), "toc"):
			x.skip(t)
		case (t.name == "navPoint" || t.name == "ol") && t.opens:
			depth++
		case t.name == "navPoint", t.name == "ol":
			depth--
		case (t.name == "navLabel" || t.name == "a") && t.opens:
			label.Reset()
			href = t.attribute("href")
		case t.name == "content" && t.opens, t.name == "a":
			if t.opens {
				href = t.attribute("src")
			}
			_, id, _ := strings.Cut(href, "#")
			entries[placeKey(resolve(name, href), id)] = navEntry{text.OneLine(label.String()),
				min(navLevel+max(depth, 1)-1, fileLevel-1)}
			label.Reset()
		}
	}
	return navigation{entries: entries}
}

func placeKey(file, id string) string { return text.Fold(file) + "#" + id }

// reach notes an entry that points at a place. The id "" is the top of the file.
func (n *navigation) reach(file, id string) {
	if entry, ok := n.entries[placeKey(file, id)]; ok {
		n.pending = &entry
	}
}

// arrive is told of each paragraph. One that an entry points at is either that very heading or gets the entry's label.
func (n *navigation) arrive(p *page) {
	entry := n.pending
	if entry == nil {
		return
	}
	n.pending, n.arrived = nil, append(n.arrived, arrival{len(p.lines), entry.level})
	switch {
	case p.level > 0:
	case len(p.paragraph) <= longestHeading &&
		text.Squeeze(text.Fold(string(p.paragraph))) == text.Squeeze(text.Fold(entry.label)):
		p.level = entry.level
	default:
		p.label(entry.level, entry.label)
	}
}

// promote makes a part that only the navigation names the equal of those beside
// it that have headings, lest it be read as the end of the one before.
func (n *navigation) promote(lines []pageLine) {
	var headed [fileLevel + 1][deepestHeading + 1]int // entries by their own level and their heading's
	var headless []arrival
	for i, at := range n.arrived {
		end := len(lines)
		if i+1 < len(n.arrived) {
			end = n.arrived[i+1].line
		}
		const openingLines = 5
		opening := lines[at.line:min(end, at.line+openingLines)]
		k := slices.IndexFunc(opening, func(l pageLine) bool { return l.level > 0 && l.level <= deepestHeading })
		if k >= 0 {
			headed[at.level][opening[k].level]++
		} else if at.level < fileLevel && len(opening) > 0 {
			headless = append(headless, at)
		}
	}
	for _, at := range headless {
		if counts := headed[at.level][:]; slices.Max(counts) > 0 {
			lines[at.line].level = slices.Index(counts, slices.Max(counts))
		}
	}
}
