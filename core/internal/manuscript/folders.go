package manuscript

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// A folder is a chapter if its files are scenes, and otherwise a volume.

// mostScenes is how many files a folder may hold and be a chapter by its bare number.
const mostScenes = 9

// gatherScenes makes one document of each folder of scenes, and tells every document its volume.
func gatherScenes(docs []document) (gathered []document) {
	shared := sharedFolders(docs, func(d document) []*folder { return d.folders })
	groups := byFolder(docs)
	numbersRunOn := slices.ContainsFunc(groups, func(group []document) bool {
		first, ok := group[0].named()
		return len(group[0].folders) > shared && (len(group) > mostScenes || ok && first.number > 1)
	})
	for _, group := range groups {
		if depth := len(group[0].folders); depth > 0 && holdsScenes(group, depth <= shared, numbersRunOn) {
			group = []document{joinScenes(group)}
		}
		for _, doc := range group {
			doc.volume = volumeOf(doc.folders, shared)
			gathered = append(gathered, doc)
		}
	}
	return gathered
}

// byFolder divides docs into runs that lie in one folder. All below a chapter's folder counts as in it.
func byFolder(docs []document) (groups [][]document) {
	for _, doc := range docs {
		if at := slices.IndexFunc(doc.folders, isChapterFolder); at >= 0 && !doc.claimsChapter(doc.folders[at]) {
			doc.folders = doc.folders[:at+1]
		}
		if n := len(groups); n > 0 && slices.Equal(groups[n-1][0].folders, doc.folders) {
			groups[n-1] = append(groups[n-1], doc)
		} else {
			groups = append(groups, []document{doc})
		}
	}
	return groups
}

func (f *folder) heading() heading {
	if h, ok := parseHeading(strings.TrimLeft(strings.ReplaceAll(f.title, "_", " "), "0123456789 .-")); ok &&
		h.role == volume {
		return h
	}
	if h, ok := parseName(f.title); ok {
		return h
	}
	return heading{}
}

func isChapterFolder(f *folder) bool {
	r := f.heading().role
	return r == chapter || r == prologue
}

func holdsScenes(group []document, holdsAll, numbersRunOn bool) bool {
	inner := group[0].folders[len(group[0].folders)-1]
	isScene := func(d document) bool {
		h, _, ok := cutUnit(strings.TrimLeft(strings.ReplaceAll(d.stem(), "_", " "), "0123456789 .-"))
		return ok && h.role == subunit
	}
	switch r := inner.heading().role; {
	case r == volume, slices.ContainsFunc(group, func(d document) bool { return d.claimsChapter(inner) }):
		return false
	case isChapterFolder(inner), inner.inProject && r != extra:
		return true
	case holdsAll:
		return false
	case r == bare && !numbersRunOn:
		return true
	}
	return !slices.ContainsFunc(group, func(d document) bool { return !isScene(d) })
}

// claimsChapter reports whether a document says, by its name or first line, that it is another chapter than its folder.
func (d document) claimsChapter(f *folder) bool {
	named, _ := d.named()
	first, _ := nextLine(d.text)
	_, first = cutMark(first)
	opening, _ := parseHeading(strings.TrimSpace(first))
	if opening.trust == faint {
		opening = heading{}
	}
	own := f.heading()
	return slices.ContainsFunc([]heading{named, opening}, func(h heading) bool {
		return h.role == chapter &&
			(own.role != chapter || h.number != own.number || text.FirstRune(h.form) != text.FirstRune(own.form))
	})
}

func joinScenes(scenes []document) document {
	doc := scenes[0]
	last := len(doc.folders) - 1
	doc.title, doc.folders, doc.isChapter = doc.folders[last].title, doc.folders[:last], true
	doc.text = joinBodies(list.Map(scenes, func(scene document) string { return strings.Trim(scene.text, "\n") })...)
	return doc
}

// volumeOf names the folders around a chapter. One that holds the whole book counts only if it is named as a volume.
func volumeOf(folders []*folder, shared int) string {
	var named, others []string
	for i, f := range folders {
		if f.heading().role == volume {
			named = append(named, f.title)
		} else if i >= shared {
			others = []string{f.title}
		}
	}
	return cmp.Or(strings.Join(named, ", "), strings.Join(others, ""))
}
