package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

func errUnknownFormat() error {
	return fault.Invalid.Errorf(`this is not a memory_graph.json, an MCP memory file or a cast list. A cast list needs a first row with a column called "name"; a manuscript goes to ingest`)
}

func readCastList(s string) (*Batch, error) {
	rows, err := readTable(s)
	if err != nil {
		return nil, err
	}
	batch := &Batch{Format: "cast-list", origin: graph.Author}
	var header row
	var columns []column
	var skipped []row
	if at, _ := findHeader(rows); at >= 0 {
		header, columns, skipped, rows = rows[at], columnsOf(rows[at]), rows[:at:at], rows[at+1:]
	} else {
		for len(rows) > 0 && isTitle(rows[0]) {
			skipped, rows = append(skipped, rows[0]), rows[1:]
		}
		var guesses []string
		if columns, guesses = guessColumns(rows); len(guesses) > 1 {
			batch.Warnings = append(batch.Warnings, fmt.Sprintf(`The list has no header, so it was read with %s. If that is wrong, undo, and add a first row such as "name, aliases, type".`, listed(guesses)))
		}
	}
	doubtful := 0
	for _, r := range rows {
		m := readMember(r, columns)
		switch {
		case slices.Equal(r.cells, header.cells):
		case m.name == "", isTotal(m.name), r.filled() == 1 && !looksLikeName(m.name) && (len(columns) > 1 || header.cells == nil):
			skipped, doubtful = append(skipped, r), doubtful+1
		default:
			if err := checkName(append([]string{m.name}, m.aliases...)...); err != nil {
				return nil, fmt.Errorf("line %d: %w", r.line, err)
			}
			if !looksLikeName(m.name) {
				doubtful++
			}
			batch.members = append(batch.members, m)
		}
	}
	// Almost any text parses as a table, so without a header it must look like a list of names.
	const namesPerDoubt = 3
	if header.cells == nil && (len(batch.members) < 2 || doubtful*namesPerDoubt > len(batch.members)) {
		return nil, errUnknownFormat()
	}
	if len(batch.members) == 0 {
		return nil, fault.Invalid.Errorf("the cast list has a header on line %d but no names under it: it needs a column called \"name\", with a row for each", header.line)
	}
	batch.warnOfSkipped(skipped)
	return batch, nil
}

func (b *Batch) warnOfSkipped(rows []row) {
	var lines []string
	for _, r := range rows {
		lines = append(lines, fmt.Sprintf("line %d (“%s”)", r.line, text.Clip(text.OneLine(strings.Join(r.cells, " ")), quotedRunes)))
	}
	if len(lines) > 0 {
		b.Warnings = append(b.Warnings, "Skipped rows that name nobody: "+listed(lines)+".")
	}
}

func listed(items []string) string {
	const shown = 6
	if len(items) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:shown], ", "), len(items)-shown)
	}
	return strings.Join(items, ", ")
}

func readMember(r row, columns []column) (m member) {
	var given, family string
	for i, cell := range r.cells {
		c := column{}
		if i < len(columns) {
			c = columns[i]
		}
		// "None" and "无" may be names, but a dash is not.
		if c.meaning == nameColumn && isWord(cell) {
			m.name = text.OneLine(cell)
		}
		if isEmpty(cell) {
			continue
		}
		switch c.meaning {
		case nameColumn:
			m.name = text.OneLine(cell)
		case givenColumn:
			given = text.OneLine(cell)
		case familyColumn:
			family = text.OneLine(cell)
		case aliasColumn:
			m.aliases = append(m.aliases, splitAliases(cell)...)
		case typeColumn:
			m.kind = cmp.Or(m.kind, knownType(cell), text.OneLine(cell))
		case traitColumn:
			m.tags = append(m.tags, graph.Tag{Key: cmp.Or(c.header, fmt.Sprintf("column %d", i+1)), Value: codec.Quote(cell)})
		}
	}
	if m.name == "" && strings.ContainsFunc(family, text.IsHan) {
		m.name = family + given
	}
	m.name = cmp.Or(m.name, strings.TrimSpace(given+" "+family))
	return m
}

func isEmpty(cell string) bool {
	const longestBlank = 12
	return cell == "" || len(cell) <= longestBlank && lang.CastBlanks.Has(text.Fold(cell))
}

func isTotal(name string) bool {
	return lang.CastTotals.Has(strings.TrimRight(text.Fold(name), ": 0123456789"))
}

func isTitle(r row) bool {
	title := text.Fold(strings.Join(r.cells, " "))
	return r.filled() == 1 && (!looksLikeName(title) || title == "cast" ||
		slices.ContainsFunc(lang.CastTitleSigns.All(), func(sign string) bool { return strings.Contains(title, sign) }))
}

// looksLikeName tells a name from a sentence, a comment or a line of code.
func looksLikeName(s string) bool {
	const longest, mostWords, longestCJK = 60, 6, 16
	words := strings.Fields(s)
	switch {
	case len(words) == 0, len(words) > mostWords, text.Head(s, longest) != s, !isWord(s),
		strings.ContainsAny(s, "。！？!?:：={}<>#"):
		return false
	case strings.ContainsFunc(s, text.IsHan):
		return text.Head(s, longestCJK) == s
	}
	last := words[len(words)-1]
	return len(words) == 1 || !strings.HasSuffix(last, ".") || !unicode.IsLower([]rune(last)[0])
}

// splitAliases parts a cell at any list mark. Spaces part Chinese names too, but not Japanese or Western ones.
func splitAliases(cell string) (aliases []string) {
	spaced := strings.Count(cell, " ") > 1 && !strings.ContainsFunc(cell, func(r rune) bool { return r != ' ' && !text.IsHan(r) })
	for alias := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune(",，、;；|｜/／\n", r) || spaced && r == ' ' }) {
		if alias = text.OneLine(alias); !isEmpty(alias) {
			aliases = append(aliases, alias)
		}
	}
	return aliases
}

func knownType(cell string) string {
	word := strings.TrimRight(text.Fold(cell), ".。")
	for _, t := range lang.CastTypes {
		if t.Words.Has(word) {
			return t.Type
		}
	}
	return ""
}
