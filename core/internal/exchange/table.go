package exchange

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"mnemograph/core/fault"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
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

// readTable parses CSV or TSV with whichever delimiter it uses.
func readTable(s string) ([]row, error) {
	first, rest, _ := strings.Cut(s, "\n")
	if len(first) == len("sep=;") && strings.EqualFold(first[:len("sep=")], "sep=") {
		return parseRows("\n"+rest, rune(first[len("sep=")]), maxRows+1) // Excel's hint
	}
	best, top := ',', 0
	opening := text.Head(s, 1<<16)
	for _, delimiter := range "\t,;|，" {
		rows, _ := parseRows(opening, delimiter, headerReach) // an error is reported for the one chosen
		if score := tableScore(rows); score > top {
			best, top = delimiter, score
		}
	}
	rows, err := parseRows(s, best, maxRows+1)
	if len(rows) > maxRows {
		return nil, fault.TooLarge.New("many_rows", "the list has more than {most} rows: import it in parts", maxRows)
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
func parseRows(s string, delimiter rune, limit int) ([]row, error) {
	s = mendQuotes(s, delimiter)
	reader := csv.NewReader(strings.NewReader(s))
	reader.Comma, reader.FieldsPerRecord = delimiter, -1
	reader.LazyQuotes, reader.TrimLeadingSpace = true, delimiter != '\t'
	var rows []row
	for len(rows) < limit {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if err == io.EOF {
			break
		} else if err != nil {
			return rows, asInvalid(err)
		}
		r := row{cells: list.Map(cells[:min(len(cells), maxColumns)], cleanCell)}
		r.line, _ = reader.FieldPos(0)
		// A lazy quotation that is never closed takes in the rest of the file.
		raw := strings.TrimSpace(s[start:reader.InputOffset()])
		if strings.Contains(raw, "\n") && !isStrict(raw, delimiter) {
			return rows, fault.Invalid.New("open_quotation",
				"line {line} opens a quotation mark that is never closed: close it or remove it", r.line)
		}
		if strings.TrimSpace(strings.Join(cells[len(r.cells):], "")) != "" {
			return rows, fault.TooLarge.New("many_columns",
				"line {line} has more than {most} columns: put each name on a row of its own", r.line, maxColumns)
		}
		if slices.ContainsFunc(r.cells, func(cell string) bool { return strings.Trim(cell, "-:= ") != "" }) {
			rows = append(rows, r)
		}
	}
	return rows, nil
}

// isStrict reports whether every quoted cell of a record ends as it should.
func isStrict(record string, delimiter rune) bool {
	reader := csv.NewReader(strings.NewReader(record))
	reader.Comma, reader.TrimLeadingSpace = delimiter, delimiter != '\t'
	_, err := reader.Read()
	return !errors.Is(err, csv.ErrQuote)
}

// mendQuotes allows for what people type: `"Red" Jack` is a name and no quoted cell, and a space
// may follow a closing quote. A zero-width space, which cleanCell trims, keeps the name's quote.
func mendQuotes(s string, delimiter rune) string {
	if !strings.Contains(s, `"`) {
		return s
	}
	d := regexp.QuoteMeta(string(delimiter))
	s = regexp.MustCompile(`(?m)(^|`+d+`) *("[^"\n`+d+`]+" *[^"\s`+d+`][^"\n`+d+`]*(`+d+`|$))`).ReplaceAllString(s,
		"$1\u200B$2")
	return regexp.MustCompile(`(?m)([^"])" +(`+d+`|$)`).ReplaceAllString(s, `$1"$2`)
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
