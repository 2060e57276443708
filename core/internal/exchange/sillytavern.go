package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// worldEntry is an entry of SillyTavern's World Info, which fills in the other fields itself.
type worldEntry struct {
	UID             int      `json:"uid"`
	Key             []string `json:"key"`
	KeySecondary    []string `json:"keysecondary"`
	Comment         string   `json:"comment"`
	Content         string   `json:"content"`
	Constant        bool     `json:"constant"`
	Selective       bool     `json:"selective"`
	Order           int      `json:"order"`
	Position        int      `json:"position"`
	Disable         bool     `json:"disable"`
	MatchWholeWords bool     `json:"matchWholeWords"`
	// PreventRecursion keeps the names in an entry from setting off theirs, and so the whole cast.
	PreventRecursion bool `json:"preventRecursion"`
	DisplayIndex     int  `json:"displayIndex"`
}

const (
	defaultOrder = 100
	// relationsPerEntry keeps an entry small, since it is paid for in every prompt that it enters.
	relationsPerEntry = 20
	summariesPerEntry = 10
)

// SillyTavern writes World Info: an entry for each entity, concept and open thread, set off
// by its names, and one for the latest summaries. A retired entity's entry is disabled.
func SillyTavern(v *story.View) File {
	w := newWriter(v, withoutMacros)
	out, uid := []byte(`{"entries": {`), 0
	add := func(names, lines []string, disable bool) {
		entry := worldEntry{
			UID: uid, DisplayIndex: uid, Comment: names[0], Content: strings.Join(lines, "\n"),
			Selective: true, PreventRecursion: true, Order: defaultOrder, Disable: disable,
			// Whole words are told by spaces, which Chinese and Japanese lack.
			MatchWholeWords: !strings.ContainsFunc(strings.Join(names, ""), text.IsCJK),
		}
		for _, name := range names {
			entry.Key = append(entry.Key, worldKey(name))
		}
		if uid > 0 {
			out = append(out, ',')
		}
		out = codec.Append(fmt.Appendf(out, "\n  \"%d\": ", uid), entry)
		uid++
	}
	for _, e := range v.Entities() {
		// Only the content reaches the model, so it must say whom it is about.
		title := []string{w.escape(e.Name + " (" + e.Type + ")")}
		relations := w.relations(e)
		add(e.Names(), slices.Concat(title, w.profile(e), relations[:min(len(relations), relationsPerEntry)]),
			e.Retired != nil)
	}
	for _, c := range v.Concepts() {
		add([]string{c.Name}, []string{w.pair(w.escape(c.Name), w.escape(c.Definition))}, false)
	}
	for _, t := range v.Threads() {
		if last := t.Steps[len(t.Steps)-1]; t.Open() {
			line := w.dated(w.pair(w.escape(t.Name), w.escape(cmp.Or(last.Note, last.Quote))), last.Ch)
			add([]string{t.Name}, []string{line}, false)
		}
	}
	if told := w.summaries(); len(told) > 0 {
		add([]string{w.labels.Story}, told[max(0, len(told)-summariesPerEntry):], false)
	}
	return File{Name: fileName(v, "-world-info.json"), Text: string(out) + "\n}}\n"}
}

// withoutMacros keeps SillyTavern from running {{…}} in a writer's text.
func withoutMacros(s string) string {
	s = text.OneLine(s)
	for range 2 { // the second pass parts what the first left of a longer run
		s = strings.ReplaceAll(s, "{{", "{ {")
	}
	return s
}

// worldKey spells a name as a pattern if SillyTavern would misread it as plain
// text: a comma parts keys, and slashes make a pattern.
func worldKey(name string) string {
	if !strings.Contains(name, ",") && !strings.HasPrefix(name, "/") && !strings.Contains(name, "{{") {
		return name
	}
	var pattern strings.Builder
	for _, r := range name {
		if strings.ContainsRune(`\/.+*?()|[]{}^$`, r) {
			pattern.WriteByte('\\')
		}
		pattern.WriteRune(r)
	}
	return "/" + pattern.String() + "/i"
}
