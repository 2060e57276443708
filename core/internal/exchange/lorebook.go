package exchange

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core/fault"
	"mnemograph/core/internal/read/sheet"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// loreEntries returns the entries of SillyTavern's World Info, or of the book inside a character card.
func loreEntries(document gjson.Result) (entries []gjson.Result) {
	for _, path := range []string{"entries", "data.character_book.entries", "character_book.entries", "data.entries"} {
		document.Get(path).ForEach(func(_, entry gjson.Result) bool {
			if entry.Get("key").IsArray() || entry.Get("keys").IsArray() {
				entries = append(entries, entry)
			}
			return true
		})
	}
	return entries
}

// readLorebook makes an entity of each entry. Its keys only set it off in a chat, and
// may be any common word, so they are aliases only if they can only be names.
func readLorebook(entries []gjson.Result) (*Batch, error) {
	batch := &Batch{Format: "lorebook", origin: graph.Author}
	shared := map[string]int{}
	for _, entry := range entries {
		for _, key := range loreKeys(entry) {
			shared[key]++
		}
	}
	var skipped []string
	for _, entry := range entries {
		title := text.OneLine(cmp.Or(entry.Get("comment").Str, entry.Get("name").Str, entry.Get("displayName").Str))
		keys := loreKeys(entry)
		m := member{name: title, aliases: slices.DeleteFunc(slices.Clone(keys), func(key string) bool {
			return !sheet.IsProperName(key) || shared[key] > 1
		})}
		isKey := func(key string) bool { return strings.EqualFold(key, title) }
		if !slices.ContainsFunc(keys, isKey) && !sheet.IsName(title) {
			m.name = cmp.Or(slices.Concat(m.aliases, keys)...)
		}
		if m.name == "" || entry.Get("disable").Bool() || entry.Get("enabled").Type == gjson.False {
			skipped = append(skipped, "“"+text.Clip(cmp.Or(title, m.name, text.OneLine(entry.Get("content").Str)),
				quotedRunes)+"”")
			continue
		}
		if err := checkName(m.name); err != nil {
			return nil, err
		}
		m.describe(cmp.Or(entry.Get("content").Str, entry.Get("text").Str))
		batch.members = append(batch.members, m)
	}
	if len(batch.members) == 0 {
		return nil, fault.Invalid.New("empty_lorebook",
			"this SillyTavern lorebook has no entry that is switched on and has a title or a key")
	}
	if len(skipped) > 0 {
		batch.Warnings = append(batch.Warnings, fault.Say("skipped_entries",
			"Skipped entries that are switched off or name nothing: {entries}.", listed(skipped)))
	}
	return batch, nil
}

// loreKeys leaves out patterns and macros.
func loreKeys(entry gjson.Result) (keys []string) {
	for _, key := range append(entry.Get("key").Array(), entry.Get("keys").Array()...) {
		if name := text.OneLine(key.Str); sheet.IsName(name) && name[0] != '/' && !slices.Contains(keys, name) {
			keys = append(keys, name)
		}
	}
	return keys
}

// describe keeps an entry's content. Those that we write open with "Name (type)".
func (m *member) describe(content string) {
	first, rest, _ := strings.Cut(content, "\n")
	if name, kind := sheet.CutRemark(first); name == m.name && sheet.TypeOf(kind) != "" {
		m.kind, content = sheet.TypeOf(kind), rest
	}
	if content = strings.TrimSpace(content); content != "" {
		m.tags = append(m.tags, textTag("description", content))
	}
}
