package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/sheet"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

func errUnknownFormat() error {
	return fault.Invalid.New("not_importable",
		`this is not a memory_graph.json, an MCP memory file, a lorebook or a cast list. `+
			`A cast list needs a first row with a column called "name"; a manuscript goes to ingest`)
}

func readCastList(s string) (*Batch, error) {
	rows, err := readTable(s)
	if err != nil {
		return nil, err
	}
	batch := &Batch{Format: "cast-list", origin: graph.Author}
	rows, inColumns := turned(rows)
	if inColumns {
		batch.Warnings = append(batch.Warnings, fault.Say("headers_down",
			"The headers run down the first column, so each of the other columns was read as one character."))
	}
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
			batch.Warnings = append(batch.Warnings, fault.Say("no_header",
				`The list has no header, so it was read with {guesses}. `+
					`If that is wrong, undo, and add a first row such as "name, aliases, type".`,
				listed(guesses)))
		}
	}
	capitalsStandOut := len(columns) > 1 &&
		!slices.ContainsFunc(rows, func(r row) bool { return r.filled() > 1 && isCapitals(readMember(r, columns).name) })
	doubtful, groupType := 0, ""
	for i, r := range rows {
		m := readMember(r, columns)
		m.kind = cmp.Or(m.kind, groupType)
		switch label, isGroup := groupLabel(r, capitalsStandOut && i+1 < len(rows)); {
		case slices.Equal(r.cells, header.cells):
		case isGroup && !isTotal(label):
			skipped, groupType = append(skipped, r), sheet.TypeOf(label)
		case m.name == "", isTotal(m.name),
			r.filled() == 1 && !sheet.IsName(m.name) && (len(columns) > 1 || header.cells == nil):
			skipped, doubtful = append(skipped, r), doubtful+1
		default:
			if err := checkName(append([]string{m.name}, m.aliases...)...); err != nil {
				return nil, fmt.Errorf("line %d: %w", r.line, err)
			}
			if !sheet.IsName(m.name) {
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
		return nil, fault.Invalid.New("no_names",
			"the cast list has a header on line {line} but no names under it: "+
				"it needs a column called \"name\", with a row for each",
			header.line)
	}
	splitNames(batch.members)
	batch.warnOfSkipped(skipped)
	return batch, nil
}

func (b *Batch) warnOfSkipped(rows []row) {
	var lines []string
	for _, r := range rows {
		lines = append(lines,
			fmt.Sprintf("line %d (“%s”)", r.line, text.Clip(text.OneLine(strings.Join(r.cells, " ")), quotedRunes)))
	}
	if len(lines) > 0 {
		b.Warnings = append(b.Warnings, fault.Say("skipped_rows", "Skipped rows that name nobody: {rows}.", listed(lines)))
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
		if sheet.IsBlank(cell) {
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
			m.aliases = append(m.aliases, sheet.SplitList(cell)...)
		case typeColumn:
			m.kind = cmp.Or(m.kind, sheet.TypeOf(cell), text.OneLine(cell))
		case traitColumn:
			m.tags = append(m.tags, textTag(cmp.Or(c.header, fmt.Sprintf("column %d", i+1)), cell))
		}
	}
	if m.name == "" && strings.ContainsFunc(family, text.IsHan) {
		m.name = family + given
	}
	m.name = cmp.Or(m.name, strings.TrimSpace(given+" "+family))
	return m
}

func textTag(key, value string) graph.Tag { return graph.Tag{Key: key, Value: codec.Quote(value)} }

func isTotal(name string) bool {
	return lang.CastTotals.Has(strings.TrimRight(text.Fold(name), ": 0123456789"))
}

func isTitle(r row) bool {
	title := text.Fold(strings.Join(r.cells, " "))
	return r.filled() == 1 && (!sheet.IsName(title) || title == "cast" ||
		lang.CastTitleSigns.OccursIn(title))
}
