package manuscript

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/text"
)

// section is a heading, or the lack of one, with the story under it.
type section struct {
	heading
	body    string
	file    string
	opening bool // it is all that comes before the first numbered chapter
}

// split divides one document into sections of story, and reports the rest.
func split(doc document, r *report) ([]section, error) {
	candidates, err := scan(doc.text, doc.isMarkdown())
	if err != nil {
		return nil, err
	}
	if doc.isChapter {
		return []section{chapterOfScenes(doc, candidates)}, nil
	}
	if exact := exactHeadings(doc.text, candidates); exact != nil {
		return exactSections(doc, exact), nil
	}
	headings := outline(doc.text, candidates)
	if named, ok := doc.named(); ok && named.role == chapter && !hasNumberedChapter(headings) {
		return []section{whole(doc, candidates)}, nil // its headings are scenes
	}
	if !slices.ContainsFunc(headings, func(h heading) bool { return h.role == chapter }) && !doc.relisted {
		if s, ok := markListedTitles(doc.text, candidates, r); ok {
			doc.text, doc.relisted = s, true
			return split(doc, r)
		}
	}
	if len(headings) == 0 {
		return []section{{body: trimBody(doc.text), file: doc.name}}, nil
	}

	b := sectionBuilder{report: r, file: doc.name}
	titlePage, story := cutTitlePage(doc.text[:headings[0].start])
	r.setAside(asideTitlePage, unmark(titlePage))
	b.addLoose(story)
	for i, h := range headings {
		b.add(h, doc.text[h.start:h.end], under(doc.text, headings, i))
	}
	return b.finish(), nil
}

func hasNumberedChapter(headings []heading) bool {
	return slices.ContainsFunc(headings, func(h heading) bool {
		return h.role == chapter && h.numbered && roleOfUnit(h.form) == chapter
	})
}

// whole makes one section of a document, taking a leading heading as its title.
func whole(doc document, candidates []heading) section {
	all := section{body: trimBody(doc.text), file: doc.name}
	for _, h := range candidates {
		if !isBlank(unmark(doc.text[:h.start])) {
			break
		}
		isTitle := h.trust == sure || h.trust == likely && !isProse(h.title)
		if body := trimBody(doc.text[h.end:]); isTitle && h.title != "" && body != "" {
			h.numbered = h.numbered && h.role == chapter
			all.heading, all.body = h, body
		}
		if all.title != "" && !h.isLabel {
			break
		}
	}
	return all
}

// chapterOfScenes leaves the first scene its heading, unless that is the chapter's.
func chapterOfScenes(doc document, candidates []heading) section {
	if all := whole(doc, candidates); all.role == chapter || titleKey(all.title) == titleKey(doc.title) {
		return all
	}
	return section{body: trimBody(doc.text), file: doc.name}
}

// sectionBuilder decides, heading by heading, what is story and where it goes.
type sectionBuilder struct {
	report   *report
	file     string
	sections []section
	parts    []string // the body of the last section, joined when it is complete
	opening  *section // a volume's own text, waiting for its first chapter
	volume   string   // the title of the latest
	divided  bool     // a volume began since the last section
}

func (b *sectionBuilder) add(h heading, line, body string) {
	switch h.role {
	case contents:
		list, story := cutContents(body)
		b.report.setAside(asideContents, line+list)
		b.addLoose(story)
	case notice:
		b.report.setAside(asideNotice, line+body)
	case matter:
		b.report.setAside(asideMatter, line+body)
	case volume:
		b.addVolume(h, line, body)
	default:
		b.addStory(h, body)
	}
}

func (b *sectionBuilder) addVolume(h heading, line, body string) {
	b.flushOpening()
	b.volume, b.divided = h.title, true
	titlePage, story := cutTitlePage(body)
	b.report.setAside(asideVolume, line+titlePage)
	if story = trimBody(story); story != "" {
		b.opening = &section{heading: heading{title: h.title}, body: story}
	}
}

func (b *sectionBuilder) addStory(h heading, body string) {
	counted := h.numbered && !h.isLabel // an e-book may number its title page
	if len(b.sections) == 0 && (h.role == plain || !counted && (isCredit(body) || isFullName(body))) {
		// Title pages are styled like chapters, but tell no story.
		if titlePage, story := cutTitlePage(body); isBlank(story) {
			b.report.setAside(asideTitlePage, joinBodies(h.title, trimBody(titlePage)))
			return
		}
	}
	if body = trimBody(body); body == "" && strings.ContainsRune("。.", text.LastRune(h.name)) && isProse(h.name) {
		// All that there is of the chapter stands on its heading's line.
		h.title, body = strings.TrimRight(strings.TrimSuffix(h.title, h.name), nameSeparators), h.name
	}
	if b.repeats(h, body) {
		b.continueLast(h, body)
		return
	}
	if b.opening != nil && len(b.sections) > 0 && h.role == chapter {
		body, b.opening = joinBodies(b.opening.body, body), nil
	}
	b.flushOpening()
	b.open(section{heading: h, body: body})
}

// repeats reports whether h only says again what the last heading said. Two bare
// "Chapter 5"s with different text are more likely a slip in counting.
func (b *sectionBuilder) repeats(h heading, body string) bool {
	if len(b.sections) == 0 || b.divided || h.title == "" {
		return false
	}
	last := b.sections[len(b.sections)-1]
	sameNumber := h.numbered && last.numbered && h.own() == last.own() && cmp.Or(h.volume, last.volume) == last.volume
	sameTitle := text.Squeeze(text.Fold(h.title)) == text.Squeeze(text.Fold(last.title))
	if len(b.parts) == 0 || body == "" || body == b.parts[0] {
		return sameNumber || sameTitle
	}
	return sameNumber && sameTitle && h.name != ""
}

func (b *sectionBuilder) continueLast(h heading, body string) {
	last := &b.sections[len(b.sections)-1]
	if len(b.parts) > 0 && body == b.parts[0] {
		b.report.setAside(asideCopy, h.title)
		return
	}
	if !last.isLabel { // an e-book's label is expected to repeat the heading
		b.report.setAside(asideRepeat, h.title)
	}
	if len(b.parts) == 0 && len(h.title) > len(last.title) {
		last.title, last.name = h.title, h.name
	}
	b.addPart(body)
}

// addLoose adds story that has no heading of its own.
func (b *sectionBuilder) addLoose(story string) {
	if story = trimBody(story); story == "" {
		return
	}
	if len(b.sections) == 0 {
		b.open(section{body: story})
	} else {
		b.addPart(story)
	}
}

func (b *sectionBuilder) addPart(body string) {
	if body != "" {
		b.parts = append(b.parts, body)
	}
}

func (b *sectionBuilder) flushOpening() {
	if opening := b.opening; opening != nil {
		b.opening = nil
		b.open(*opening)
	}
}

func (b *sectionBuilder) open(s section) {
	b.closeLast()
	s.file, s.volume = b.file, cmp.Or(s.volume, b.volume)
	b.sections, b.divided = append(b.sections, s), false
	b.addPart(s.body)
}

func (b *sectionBuilder) closeLast() {
	if len(b.sections) == 0 {
		return
	}
	last := &b.sections[len(b.sections)-1]
	if last.body, b.parts = strings.Join(b.parts, "\n\n"), b.parts[:0]; last.body == "" {
		b.report.setAside(asideEmpty, last.title)
		b.sections = b.sections[:len(b.sections)-1]
	}
}

func (b *sectionBuilder) finish() []section {
	b.flushOpening()
	b.closeLast()
	return b.sections
}
