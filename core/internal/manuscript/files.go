package manuscript

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/list"
)

// splitAll returns the sections of all documents in reading order.
func splitAll(docs []document, r *report) ([]section, error) {
	before := slices.Clone(r.groups)
	var files [][]section
	var previous document
	total := 0
	books := map[string]bool{} // single chapters may be alike, as placeholders are
	for _, doc := range gatherScenes(docs) {
		if books[doc.text] {
			r.add(asideCopy, quote(doc.name))
			continue
		}
		sections, err := split(doc, r)
		if err != nil {
			return nil, err
		}
		if total += len(sections); total > maxChapters {
			return nil, errTooManyChapters()
		}
		if len(sections) == 0 {
			continue
		}
		if len(docs) > 1 && len(sections) > 1 {
			books[doc.text] = true
		}
		applyFileName(sections, doc, len(docs) > 1)
		previous = doc.fillVolumes(sections, previous)
		if only := sections[0]; only.role == notice && isNotice(only.body) {
			r.setAside(asideNotice, only.title+"\n"+only.body)
		} else {
			files = append(files, sections)
		}
	}
	if len(files) == 0 {
		// The author sent this as story, so a reading that leaves none is wrong.
		r.groups = before
		return joinAll(docs, r)
	}
	orderByHeadings(files)
	return withoutCopies(joinFiles(files), r), nil
}

// fillVolumes gives sections that stand under no volume's heading that of the document's name,
// of the file before it in its folder, or of that folder. It returns d with the volume that it ends in.
func (d document) fillVolumes(sections []section, previous document) document {
	if len(sections) > 1 && (&folder{title: d.stem()}).heading().role == volume {
		d.volume = d.stem()
	} else if slices.Equal(d.folders, previous.folders) {
		d.volume = cmp.Or(previous.volume, d.volume)
	}
	for i := range sections {
		d.volume = cmp.Or(sections[i].volume, d.volume)
		sections[i].volume = d.volume
	}
	return d
}

// orderByHeadings sorts files whose names hold no number by the chapters in
// them, if no two claim the same ones.
func orderByHeadings(files [][]section) {
	for _, sections := range files {
		if !sections[0].numbered || strings.ContainsFunc(naturalKey(sections[0].file), unicode.IsDigit) {
			return
		}
	}
	sorted := slices.Clone(files)
	list.SortStable(sorted, func(a, b []section) int { return cmp.Compare(a[0].number, b[0].number) })
	for i := 1; i < len(sorted); i++ {
		if slices.ContainsFunc(sorted[i-1], func(s section) bool { return s.numbered && s.number >= sorted[i][0].number }) {
			return
		}
	}
	copy(files, sorted)
}

// joinFiles puts files end to end, mending a chapter that was cut between two.
func joinFiles(files [][]section) []section {
	var all []section
	for _, sections := range files {
		if n := len(all); n > 0 && len(sections) > 1 && sections[0].title == "" && !sections[0].numbered &&
			follows(all[n-1].heading, sections[1].heading) {
			all[n-1].body, sections = joinBodies(all[n-1].body, sections[0].body), sections[1:]
		}
		all = append(all, sections...)
	}
	return all
}

// joinAll makes one section of all documents.
func joinAll(docs []document, _ *report) ([]section, error) {
	const headingRoom = 8 * longestHeading
	first := docs[0]
	_, end := lineAround(first.text, min(len(first.text), len(first.text)-len(trimSpaces(first.text))+headingRoom))
	candidates, err := scan(first.text[:end], first.isMarkdown())
	if err != nil {
		return nil, err
	}
	sections := []section{whole(first, candidates)}
	applyFileName(sections, first, false)
	parts := []string{sections[0].body}
	for _, doc := range docs[1:] {
		parts = append(parts, trimBody(doc.text))
	}
	sections[0].body = joinBodies(parts...)
	return sections, nil
}
