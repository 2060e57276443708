package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// writer words the facts of a story, one to a line, in the book's language.
// The formats differ in how they protect text and how they refer to an entity.
type writer struct {
	view     *story.View
	language lang.Code
	labels   lang.ExportLabels
	escape   func(string) string
	link     func(*story.Entity) string
}

func newWriter(v *story.View, escape func(string) string) *writer {
	language := v.Language()
	return &writer{
		v, language, lang.ExportLabelsIn(language), escape, func(e *story.Entity) string { return escape(e.Name) },
	}
}

// group is the entities of one type.
type group struct {
	label    string
	entities []*story.Entity
}

func (w *writer) groups() []group {
	l := w.labels
	types := []string{story.Character, "location", "faction", "object", "concept"}
	groups := []group{
		{label: l.Characters}, {label: l.Locations}, {label: l.Factions},
		{label: l.Objects}, {label: l.Concepts}, {label: l.Others},
	}
	for _, e := range w.view.Entities() {
		i := slices.Index(types, e.Type)
		if i < 0 {
			i = len(types)
		}
		groups[i].entities = append(groups[i].entities, e)
	}
	return slices.DeleteFunc(groups, func(g group) bool { return len(g.entities) == 0 })
}

func (w *writer) pair(label, value string) string {
	if value == "" {
		return label
	}
	return label + w.labels.Colon + value
}

func (w *writer) chapter(ch int) string { return w.escape(w.view.Label(ch).Short(w.language)) }

func (w *writer) dated(line string, ch *int) string {
	if ch == nil {
		return line
	}
	return line + " (" + w.chapter(*ch) + ")"
}

// profile says who an entity is.
func (w *writer) profile(e *story.Entity) (lines []string) {
	if e.Retired != nil {
		lines = append(lines, w.dated(w.pair(w.labels.Retired, w.escape(e.Retired.Reason)), e.Retired.Ch))
	}
	if len(e.Aliases) > 0 {
		lines = append(lines, w.pair(w.labels.Aliases, w.escape(strings.Join(e.Aliases, w.labels.Comma))))
	}
	for _, s := range w.view.StatesOf(e) {
		label, value := s.Worded(e, w.language)
		lines = append(lines, w.dated(w.pair(w.escape(label), w.escape(value)), s.Ch))
	}
	for _, t := range w.view.CurrentTraits(e) {
		lines = append(lines, w.pair(w.escape(t.Key), w.escape(w.value(t.Value))))
	}
	for _, deed := range w.view.Profile(e) {
		lines = append(lines, w.dated(w.escape(deed.Text), &deed.Ch))
	}
	return lines
}

func (w *writer) value(raw codec.Raw) string {
	list := gjson.Parse(string(raw))
	if !list.IsArray() {
		return raw.Text()
	}
	var items []string
	for _, item := range list.Array() {
		items = append(items, item.String())
	}
	return strings.Join(items, w.labels.Comma)
}

// appearances lists an entity's chapters as runs: "1–3, 7".
func (w *writer) appearances(e *story.Entity) []string {
	var runs []string
	bare := !slices.ContainsFunc(e.Appearances(), func(a story.Appearance) bool {
		return !w.view.Label(a.Ch).OnlyNumber(w.language)
	})
	name := w.chapter
	if bare {
		name = func(ch int) string { return w.view.Label(ch).Number }
	}
	for rest := e.Appearances(); len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Ch == rest[0].Ch+n {
			n++
		}
		run := name(rest[0].Ch)
		if n > 1 {
			run += "–" + name(rest[n-1].Ch)
		}
		runs, rest = append(runs, run), rest[n:]
	}
	if len(runs) == 0 {
		return nil
	}
	chapters := strings.Join(runs, w.labels.Comma)
	if bare {
		chapters = fmt.Sprintf(w.labels.Chapter, chapters)
	}
	return []string{w.pair(w.labels.Appears, chapters)}
}

func (w *writer) relations(e *story.Entity) (lines []string) {
	end := func(other *story.Entity) string {
		if other == e {
			return w.escape(e.Name)
		}
		return w.link(other)
	}
	for _, r := range w.view.Relations(e) {
		line := end(r.From) + " → " + w.escape(r.Type) + " → " + end(r.To)
		lines = append(lines, w.dated(w.pair(line, w.escape(r.Note)), r.Ch))
	}
	return lines
}

func (w *writer) event(e *story.Event) string {
	line := w.escape(e.Text)
	if e.Time != "" && e.Time != unknownTime {
		line = w.pair("**"+w.escape(e.Time)+"**", line)
	}
	if e.Note != "" {
		line += " — " + w.escape(e.Note)
	}
	return w.dated(line, e.Ch)
}

// unknownTime is what the Memory Graph script writes for an undated event.
const unknownTime = "未知"

func (w *writer) causes() (lines []string) {
	for _, c := range w.view.Causes() {
		lines = append(lines, w.dated(w.pair(w.escape(c.From)+" → "+w.escape(c.To), w.escape(c.Reason)), c.Ch))
	}
	return lines
}

func (w *writer) threads() (lines []string) {
	l := w.labels
	states := map[string]string{"planted": l.Planted, "advanced": l.Advanced, "paid": l.Paid, "abandoned": l.Abandoned}
	for _, thread := range w.view.Threads() {
		line := w.escape(thread.Name)
		if thread.Due != nil {
			line += " (" + fmt.Sprintf(l.Due, w.chapter(*thread.Due)) + ")"
		}
		for _, s := range thread.Steps {
			line += "\n  - " +
				w.dated(w.pair(cmp.Or(states[s.State], w.escape(s.State)), w.escape(cmp.Or(s.Note, s.Quote))), s.Ch)
		}
		lines = append(lines, line)
	}
	return lines
}

// summaries tells the story a chapter to a line. One that a revision has outdated is left out.
func (w *writer) summaries() (lines []string) {
	for _, c := range w.view.Chapters() {
		if summary, outdated := c.Summary(); summary != "" && !outdated && c.Ch != nil {
			lines = append(lines, w.dated(w.escape(summary), c.Ch))
		}
	}
	return lines
}

// escapeMarkdown makes text stay text, on one line, in CommonMark and in Obsidian.
func escapeMarkdown(s string) string {
	s = text.OneLine(s)
	afterDigits := len(s) - len(strings.TrimLeft(s, "0123456789"))
	var out strings.Builder
	for i, r := range s {
		startsList := i == 0 && (r == '-' || r == '+') ||
			i == afterDigits && i > 0 && (r == '.' || r == ')') && (i+1 == len(s) || s[i+1] == ' ')
		doubled := (r == '%' || r == '=') && strings.HasPrefix(s[i+1:], string(r))
		switch {
		case r == '<':
			out.WriteString("&lt;")
		case startsList, doubled, strings.ContainsRune("\\`*_[]>#|~$^&", r):
			out.WriteByte('\\')
			fallthrough
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// document builds Markdown.
type document struct{ strings.Builder }

func (d *document) paragraph(s string) {
	if s == "" {
		return
	}
	if d.Len() > 0 {
		d.WriteByte('\n')
	}
	d.WriteString(s + "\n")
}

func (d *document) heading(level int, title string) {
	d.paragraph(strings.Repeat("#", level) + " " + title)
}

func (d *document) list(lines []string) {
	if len(lines) > 0 {
		d.paragraph("- " + strings.Join(lines, "\n- "))
	}
}

// section writes a list under a heading, unless it is empty.
func (d *document) section(level int, title string, lines []string) {
	if len(lines) > 0 {
		d.heading(level, title)
		d.list(lines)
	}
}
