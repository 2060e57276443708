package exchange

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"mnemograph/core/fault"
)

// row is a line of a spreadsheet that has something in it.
type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() (n int) {
	for _, cell := range r.cells {
		if cell != "" {
			n++
		}
	}
	return n
}

const (
	maxRows    = 200_000
	maxColumns = 500
)

// readTable parses CSV or TSV with whichever delimiter it uses. encoding/csv
// will not do: it either refuses a typed `"Red" Jack` or swallows the rest of
// the file after a stray quote.
func readTable(s string) ([]row, error) {
	if first, rest, _ := strings.Cut(s, "\n"); len(first) == len("sep=;") && strings.EqualFold(first[:len("sep=")], "sep=") {
		return parseRows("\n"+rest, first[len("sep="):], maxRows+1) // Excel's hint
	}
	best, top := ",", 0
	for _, delimiter := range []string{"\t", ",", ";", "|", "，"} {
		rows, _ := parseRows(s, delimiter, headerReach) // an error is reported for the one chosen
		if score := tableScore(rows); score > top {
			best, top = delimiter, score
		}
	}
	rows, err := parseRows(s, best, maxRows+1)
	if len(rows) > maxRows {
		return nil, fault.TooLarge.Errorf("the list has more than %d rows: import it in parts", maxRows)
	}
	return rows, err
}

// tableScore favours the delimiter that reveals a header, and then the one that divides most rows.
func tableScore(rows []row) int {
	score := 0
	for _, r := range rows {
		if len(r.cells) > 1 {
			score++
		}
	}
	if at, known := findHeader(rows); at >= 0 && len(rows[at].cells) > 1 {
		score += known * headerReach
	}
	return score
}

// parseRows reads up to limit rows, and returns those before any error.
func parseRows(s, delimiter string, limit int) ([]row, error) {
	var rows []row
	for line := 1; s != "" && len(rows) < limit; line++ {
		r := row{line: line}
		for column, more := 0, true; more; column++ {
			cell, rest, ok := cutCell(s, delimiter)
			if !ok {
				return rows, fault.Invalid.Errorf("line %d opens a quotation mark that is never closed: close it or remove it", line)
			}
			line += strings.Count(cell, "\n")
			if cell = cleanCell(cell); column < maxColumns {
				r.cells = append(r.cells, cell)
			} else if cell != "" {
				return rows, fault.TooLarge.Errorf("line %d has more than %d columns: put each name on a row of its own", line, maxColumns)
			}
			if s, more = strings.CutPrefix(rest, delimiter); !more {
				s = strings.TrimPrefix(s, "\n")
			}
		}
		if slices.ContainsFunc(r.cells, func(cell string) bool { return strings.Trim(cell, "-:= ") != "" }) {
			rows = append(rows, r)
		}
	}
	return rows, nil
}

// cutCell returns the first cell and the rest, which starts at the delimiter or line end after it.
func cutCell(s, delimiter string) (cell, rest string, ok bool) {
	if inner, quoted := strings.CutPrefix(strings.TrimLeft(s, " "), `"`); quoted {
		end := closingQuote(inner)
		if end < 0 {
			return "", s, false
		}
		rest = strings.TrimLeft(inner[end+1:], " ")
		if rest == "" || rest[0] == '\n' || strings.HasPrefix(rest, delimiter) {
			return strings.ReplaceAll(inner[:end], `""`, `"`), rest, true
		}
		if strings.Contains(inner[:end], "\n") {
			return "", s, false
		}
	}
	for i := range len(s) {
		if s[i] == '\n' || strings.HasPrefix(s[i:], delimiter) {
			return s[:i], s[i:], true
		}
	}
	return s, "", true
}

func closingQuote(s string) int {
	for i := 0; i < len(s); i++ {
		if s[i] == '"' {
			if !strings.HasPrefix(s[i+1:], `"`) {
				return i
			}
			i++
		}
	}
	return -1
}

// cleanCell trims a cell, and undoes Markdown's bold and the ways of forcing one to be text.
func cleanCell(cell string) string {
	cell = strings.TrimSpace(strings.Trim(strings.TrimSpace(cell), "\uFEFF\u200B\x1A"))
	if strings.ContainsFunc(cell, func(r rune) bool { return unicode.Is(unicode.Mn, r) }) {
		cell = norm.NFC.String(cell) // as a manuscript is, or the name would not be found in it
	}
	if inner, bold := strings.CutPrefix(cell, "**"); bold && strings.HasSuffix(inner, "**") {
		return strings.TrimSuffix(inner, "**")
	}
	if inner, forced := strings.CutPrefix(cell, `="`); forced && strings.HasSuffix(inner, `"`) {
		return strings.TrimSuffix(inner, `"`)
	}
	if inner, forced := strings.CutPrefix(cell, "'"); forced && strings.IndexAny(inner, formulaStarts) == 0 {
		return inner
	}
	return cell
}
