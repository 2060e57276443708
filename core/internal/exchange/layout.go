package exchange

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/read/sheet"
	"mnemograph/core/internal/text"
)

// turned returns the table with its columns as rows, if its headers run down the first column.
func turned(rows []row) (_ []row, ok bool) {
	table := rows
	for len(table) > 0 && table[0].filled() == 1 {
		table = table[1:] // titles
	}
	if len(table) < 2 || len(table) > maxColumns {
		return rows, false
	}
	down, width := map[string]bool{}, 0
	for i, r := range table {
		m, known := meaningOf(r.cell(0))
		if _, headerBeside := meaningOf(r.cell(1)); headerBeside && (i == 0 || m == nameColumn) {
			return rows, false
		}
		if known && (m != subjectColumn || i == 0) {
			down[text.Fold(r.cell(0))] = true
		}
		width = max(width, len(r.cells))
	}
	if table[0].cell(0) == "" {
		down[""] = true
	}
	if len(down) < 2 || width < 2 {
		return rows, false
	}
	columns := make([]row, width)
	for c := range columns {
		columns[c].line = table[0].line
		for _, r := range table {
			columns[c].cells = append(columns[c].cells, r.cell(c))
		}
	}
	isName := func(cell string) bool {
		m, _ := meaningOf(cell)
		return m == nameColumn || m == givenColumn
	}
	if !slices.ContainsFunc(columns[0].cells, isName) {
		columns[0].cells[0] = "name" // in the corner, whatever it says
	}
	return slices.DeleteFunc(columns, func(r row) bool { return r.filled() == 0 }), true
}

// groupLabel returns the words of a row that only heads those under it, as VILLAINS and 【主要人物】 do.
// Capitals alone tell one where no row that says more has its name in them.
func groupLabel(r row, capitalsStandOut bool) (label string, ok bool) {
	cells := slices.Compact(slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" }))
	if len(cells) != 1 { // a merged cell may be saved in every column
		return "", false
	}
	const longestAcronym = 4
	label = strings.Trim(cells[0], " -=*#:：—–■◆●【】[]")
	return label, label != cells[0] || sheet.IsGroup(label) || sheet.TypeOf(label) != "" ||
		capitalsStandOut && isCapitals(label) && len(label) > longestAcronym
}

func isCapitals(s string) bool {
	return strings.ContainsFunc(s, unicode.IsUpper) && !strings.ContainsFunc(s, unicode.IsLower)
}

// splitNames takes the aliases and remarks out of names, unless a remark is all that tells two people apart.
func splitNames(members []member) {
	written := map[string]map[string]bool{}
	for _, m := range members {
		name, _, remark := sheet.SplitName(m.name)
		if written[name] == nil {
			written[name] = map[string]bool{}
		}
		written[name][remark] = true
	}
	for i := range members {
		m := &members[i]
		if name, aliases, remark := sheet.SplitName(m.name); len(written[name]) == 1 {
			if m.name, m.aliases = name, append(aliases, m.aliases...); remark != "" {
				m.tags = append(m.tags, textTag("remark", remark))
			}
		}
	}
}
