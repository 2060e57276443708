package exchange

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/sheet"
	"mnemograph/core/internal/text"
)

// meaning is what a column of a cast list holds.
type meaning uint8

const (
	traitColumn meaning = iota
	nameColumn
	subjectColumn
	givenColumn
	familyColumn
	aliasColumn
	typeColumn
	indexColumn
)

type column struct {
	meaning
	header string
}

// headerReach is how many rows of titles may stand above the header.
const headerReach = 30

// meaningOf reads a header such as "Name*", "also_known_as", "别名（可选）" or "Alias 2".
func meaningOf(header string) (m meaning, known bool) {
	folded := text.Fold(text.Head(header, quotedRunes))
	if at := strings.IndexAny(folded, "([【"); at > 0 {
		folded = folded[:at]
	}
	letters := func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}
	for part := range strings.SplitSeq(folded, "/") {
		if m, known = meaningOfWord(strings.Map(letters, part)); known {
			return m, true
		}
	}
	if folded == "#" {
		return indexColumn, true
	}
	return meaningOfWord(strings.Map(letters, folded))
}

func meaningOfWord(word string) (meaning, bool) {
	for m, words := range [...]*lang.Words{
		traitColumn: lang.CastTraitHeaders, nameColumn: lang.CastNameHeaders, subjectColumn: lang.CastSubjectHeaders,
		givenColumn: lang.CastGivenHeaders, familyColumn: lang.CastFamilyHeaders, aliasColumn: lang.CastAliasHeaders,
		typeColumn: lang.CastTypeHeaders, indexColumn: lang.CastIndexHeaders,
	} {
		if words.Has(word) {
			return meaning(m), true
		}
	}
	return traitColumn, false
}

// findHeader returns the row with the most known headers, or -1, and their number.
func findHeader(rows []row) (at, most int) {
	at = -1
	for i, r := range rows[:min(len(rows), headerReach)] {
		known, named := 0, false
		for c, cell := range r.cells {
			// "Mara, character" is a row, though "Character" may head one.
			if m, ok := meaningOf(cell); ok && (m != subjectColumn || known > 0 || c == slices.IndexFunc(r.cells, isWord)) {
				known++
				named = named || m == nameColumn || m == subjectColumn && !strings.ContainsFunc(cell, unicode.IsDigit) ||
					m == aliasColumn && i == 0
			}
		}
		underTitle := at >= 0 && at == i-1 && known == most && rows[at].filled() == 1
		if (named || known > 1) && (known > most || underTitle) {
			at, most = i, known
		}
	}
	return at, most
}

func isWord(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

// columnsOf reads a header. If none says "name", the first unknown one is taken to.
func columnsOf(header row) []column {
	columns := make([]column, len(header.cells))
	for i, cell := range header.cells {
		columns[i].header = text.OneLine(cell)
		columns[i].meaning, _ = meaningOf(cell)
	}
	find := func(m meaning) int { return slices.IndexFunc(columns, func(c column) bool { return c.meaning == m }) }
	name := find(nameColumn)
	if name < 0 && (find(givenColumn) < 0 || find(familyColumn) < 0) {
		for _, m := range []meaning{subjectColumn, givenColumn, familyColumn} {
			if name < 0 {
				name = find(m)
			}
		}
		if _, known := meaningOf(header.cell(find(traitColumn))); name < 0 && !known {
			name = find(traitColumn)
		}
	}
	for i := range columns {
		switch m := columns[i].meaning; {
		case i == name:
			columns[i].meaning = nameColumn
		case m == nameColumn, m == subjectColumn, name >= 0 && (m == givenColumn || m == familyColumn):
			columns[i].meaning = traitColumn
		}
	}
	return columns
}

// guessColumns reads a list that has no header by what its cells look like, and says what it chose.
func guessColumns(rows []row) (columns []column, guesses []string) {
	width := 0
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	taken := map[meaning]bool{}
	for i := range width {
		var cells []string
		for _, r := range rows[:min(len(rows), headerReach)] {
			if cell := r.cell(i); !sheet.IsBlank(cell) {
				cells = append(cells, cell)
			}
		}
		c, as := column{header: fmt.Sprintf("column %d", i+1)}, "a trait"
		switch {
		case !taken[nameColumn] && !slices.ContainsFunc(cells, isWord):
			c.meaning, as = indexColumn, "row numbers"
		case !taken[typeColumn] && len(cells) > 0 && all(cells, func(cell string) bool { return sheet.TypeOf(cell) != "" }):
			c.meaning, as = typeColumn, "the type"
		case !taken[nameColumn]:
			c.meaning, as = nameColumn, "the name"
		case !taken[aliasColumn] && !taken[traitColumn] && looksLikeAliases(cells):
			c.meaning, as = aliasColumn, "aliases"
		}
		if columns = append(columns, c); len(cells) > 0 {
			taken[c.meaning], guesses = true, append(guesses, fmt.Sprintf("column %d as %s", i+1, as))
		}
	}
	return columns, guesses
}

// looksLikeAliases wants proper names, no two alike.
func looksLikeAliases(cells []string) bool {
	seen := map[string]bool{}
	for _, alias := range sheet.SplitList(strings.Join(cells, "\n")) {
		if !sheet.IsProperName(alias) || seen[text.Fold(alias)] {
			return false
		}
		seen[text.Fold(alias)] = true
	}
	return len(seen) > 0
}

func all(cells []string, holds func(string) bool) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !holds(cell) })
}
