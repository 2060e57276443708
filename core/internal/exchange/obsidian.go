package exchange

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// vault is an Obsidian vault being written.
type vault struct {
	*writer
	taken noteNames
	notes map[*story.Entity]string
	zip   *zip.Writer
	err   error
}

// Obsidian writes a vault as a zip: a note for each entity and concept, linked
// to one another, and one each for the timeline, the causes and the threads.
func Obsidian(v *story.View) (File, error) {
	var out bytes.Buffer
	o := vault{
		writer: newWriter(v, escapeMarkdown), taken: noteNames{}, notes: map[*story.Entity]string{},
		zip: zip.NewWriter(&out),
	}
	o.link = o.wikilink
	for _, e := range v.Entities() {
		o.notes[e] = o.taken.claim(e.Name)
	}

	var timeline []string
	events := map[*story.Entity][]string{}
	for _, e := range v.Events() {
		line := o.event(e)
		var links []string
		for _, entity := range v.EntitiesIn(e) {
			events[entity], links = append(events[entity], line), append(links, o.link(entity))
		}
		timeline = append(timeline, strings.TrimSpace(line+" "+strings.Join(links, " ")))
	}
	definitions := o.addConcepts()
	for _, g := range o.groups() {
		for _, e := range g.entities {
			o.add(g.label+"/"+o.notes[e], o.entityNote(e, definitions[e], events[e]))
		}
	}
	o.addList(o.labels.Story, o.summaries())
	o.addList(o.labels.Timeline, timeline)
	o.addList(o.labels.Causes, o.causes())
	o.addList(o.labels.Threads, o.threads())
	err := errors.Join(o.err, o.zip.Close())
	return File{Name: fileName(v, "-obsidian.zip"), Bytes: out.Bytes()}, err
}

// wikilink leaves as text whatever has no note, so that no link dangles.
func (o *vault) wikilink(e *story.Entity) string {
	note, ok := o.notes[e]
	if !ok {
		return o.escape(e.Name)
	}
	if strings.HasSuffix(strings.ToLower(note), ".md") {
		note += ".md" // Obsidian drops one from a link
	}
	return "[[" + note + "]]"
}

// addConcepts writes the concepts' notes, and returns the definitions that belong in an entity's.
func (o *vault) addConcepts() map[*story.Entity]string {
	definitions := map[*story.Entity]string{}
	for _, c := range o.view.Concepts() {
		if e := o.view.Lookup(c.Name); o.notes[e] != "" && definitions[e] == "" {
			definitions[e] = c.Definition
			continue
		}
		note := o.taken.claim(c.Name)
		d := o.startNote(note, c.Name, nil, "type: concept")
		d.paragraph(o.escape(c.Definition))
		o.add(o.labels.Concepts+"/"+note, d)
	}
	return definitions
}

func (o *vault) entityNote(e *story.Entity, definition string, events []string) *document {
	status := "status: active"
	if e.Retired != nil {
		status = "status: retired"
	}
	d := o.startNote(o.notes[e], e.Name, e.Aliases, "type: "+yamlString(e.Type), status)
	d.paragraph(o.escape(definition))
	d.list(slices.Concat(o.profile(e), o.appearances(e)))
	d.section(2, o.labels.Relations, o.relations(e))
	d.section(2, o.labels.Events, events)
	return d
}

// startNote writes the properties and the title. A name that its file could not
// keep becomes an alias, so that typing it still finds the note.
func (o *vault) startNote(note, name string, aliases []string, properties ...string) *document {
	if note != name {
		aliases = append([]string{name}, aliases...)
	}
	list := "aliases:"
	if len(aliases) == 0 {
		list += " []"
	}
	lines := []string{"---", list}
	for _, alias := range aliases {
		lines = append(lines, "  - "+yamlString(alias))
	}
	d := &document{}
	d.paragraph(strings.Join(slices.Concat(lines, properties, []string{"---"}), "\n"))
	d.heading(1, o.escape(name))
	return d
}

// yamlString always quotes, so that "No" and "007" stay strings. Go's escapes are all YAML's too.
func yamlString(s string) string { return strconv.QuoteToGraphic(text.OneLine(s)) }

func (o *vault) addList(title string, lines []string) {
	if len(lines) > 0 {
		d := &document{}
		d.section(1, title, lines)
		o.add(o.taken.claim(title), d)
	}
}

func (o *vault) add(path string, d *document) {
	// Starting a compressor costs more than a short note saves.
	const worthDeflating = 2 << 10
	// A fixed date keeps the export the same from run to run.
	header := &zip.FileHeader{Name: path + ".md", Modified: time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)}
	if d.Len() >= worthDeflating {
		header.Method = zip.Deflate
	}
	if o.err != nil {
		return
	}
	var entry io.Writer
	if entry, o.err = o.zip.CreateHeader(header); o.err == nil {
		_, o.err = io.WriteString(entry, d.String())
	}
}
