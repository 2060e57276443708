package exchange

import (
	"cmp"
	"fmt"
	"slices"

	"mnemograph/core/internal/story"
)

// Bible writes the story bible as one Markdown document. asOf, which may be
// nil, is the chapter that the view was made for.
func Bible(v *story.View, asOf *int) File {
	w := newWriter(v, escapeMarkdown)
	var d document
	d.heading(1, cmp.Or(w.escape(v.Graph().Meta().Name), w.labels.Bible))
	if asOf != nil {
		d.paragraph(fmt.Sprintf(w.labels.AsOf, w.escape(v.Label(*asOf).In(w.language))))
	}

	d.section(2, w.labels.Story, w.summaries())

	var concepts, events []string
	for _, c := range v.Concepts() {
		concepts = append(concepts, w.pair("**"+w.escape(c.Name)+"**", w.escape(c.Definition)))
	}
	for _, e := range v.Events() {
		events = append(events, w.event(e))
	}
	for _, g := range w.groups() {
		d.heading(2, g.label)
		if g.label == w.labels.Concepts {
			d.list(concepts)
			concepts = nil
		}
		for _, e := range g.entities {
			d.heading(3, w.escape(e.Name))
			d.list(slices.Concat(w.profile(e), w.appearances(e), w.relations(e)))
		}
	}
	d.section(2, w.labels.Concepts, concepts)
	d.section(2, w.labels.Timeline, events)
	d.section(2, w.labels.Causes, w.causes())
	d.section(2, w.labels.Threads, w.threads())
	return File{Name: fileName(v, "-bible.md"), Text: d.String()}
}
