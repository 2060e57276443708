package sheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// fieldsIn reads a line as prose, as "key: value", or as several such: "Age: 31 | Eyes: green".
func fieldsIn(s string) []*node {
	key, value, ok := cutKey(s)
	if !ok {
		return []*node{{value: s}}
	}
	const mostOnALine = 12
	fields := []*node{{key: key, value: value}}
	for i := 0; i < min(len(value), longestValue) && len(fields) < mostOnALine; {
		r, size := utf8.DecodeRuneInString(value[i:])
		if i += size; !strings.ContainsRune(" 　\t,，;；|｜/。", r) {
			continue
		}
		if key, rest, ok := cutKey(value[i:]); ok && isKnownKey(key) && strings.IndexFunc(key, unicode.IsLetter) == 0 {
			fields[len(fields)-1].value = strings.TrimRight(value[:i], " 　\t,，;；|｜/。")
			fields, value, i = append(fields, &node{key: key, value: rest}), rest, 0
		}
	}
	return fields
}

// cutKey knows "Age: 31", "**Age:** 31", Dataview's "age:: 31" and 【年龄】31.
func cutKey(s string) (key, value string, ok bool) {
	const longestKey, mostWords = 80, 4 // bytes
	end := strings.IndexAny(s[:min(len(s), longestKey)], ":：】")
	if end <= 0 {
		return "", s, false
	}
	key, value = strings.Trim(s[:end], "*_【 　\"'"), strings.TrimLeft(strings.TrimPrefix(s[end:], "】"), ":：")
	if strings.Count(s[:end], "**") == 1 {
		value = strings.TrimPrefix(value, "**")
	}
	value = strings.TrimSpace(value)
	switch bare, _ := CutRemark(plain(key)); {
	case !strings.ContainsFunc(bare, unicode.IsLetter), len(strings.Fields(bare)) > mostWords,
		strings.ContainsAny(bare, "。，,！？!?“(（"),
		strings.HasPrefix(value, "//"), strings.HasPrefix(s[end:], "】") && (value == "" || !strings.HasPrefix(s, "【")):
		return "", s, false
	case strings.ContainsAny(text.Head(value, 1), "“「") && !isKnownKey(key): // someone speaks
		return "", s, false
	}
	if strings.Trim(value, "|>-+") == "" && value != "-" {
		value = "" // YAML's sign that the text follows
	}
	return key, value, true
}

// wordOf returns a key as the word lists have it.
func wordOf(key string) string {
	key, _ = CutRemark(plain(key))
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, text.Fold(key))
}

func isKnownKey(key string) bool {
	word := wordOf(key)
	return slices.ContainsFunc([]*lang.Words{
		lang.CastNameHeaders, lang.CastAliasHeaders, lang.CastTypeHeaders, lang.CastTraitHeaders, lang.SheetPersonalKeys,
		lang.SheetDescriptionKeys, lang.SheetLooksKeys, lang.SheetTieKeys, lang.SheetMemberKeys, lang.SheetRankKeys,
		lang.SheetPlaceKeys, lang.SheetHolderKeys, lang.SheetTagKeys, lang.SheetFilingKeys,
	}, func(words *lang.Words) bool { return words.Has(word) })
}

var emphasis = strings.NewReplacer("**", "", "__", "", "==", "", "`", "")

// plain returns words without Markdown's emphasis, YAML's quotes, and the brackets of links.
func plain(s string) string { return unlinked(s, false) }

// unlinked gives for [[Mara Voss|Mo]] the name of its note, if asked to, and else the words that it shows.
func unlinked(s string, notes bool) string {
	var out strings.Builder
	for {
		before, after, opened := strings.Cut(s, "[[")
		inner, rest, closed := strings.Cut(after, "]]")
		if !opened || !closed {
			break
		}
		target, shown, _ := strings.Cut(strings.ReplaceAll(strings.TrimLeft(inner, "["), `\|`, "|"), "|")
		note, heading, _ := strings.Cut(target, "#")
		if note = cmp.Or(note[strings.LastIndexByte(note, '/')+1:], heading); notes || shown == "" {
			shown = note
		}
		out.WriteString(before + shown)
		s = rest
	}
	s = strings.TrimSpace(emphasis.Replace(out.String() + s))
	for _, quote := range [...]string{`"`, `'`, "*", "_"} {
		if inner, opens := strings.CutPrefix(s, quote); opens && strings.Index(inner, quote) == len(inner)-1 &&
			inner != "" {
			return inner[:len(inner)-1]
		}
	}
	return s
}

// bracketedList returns the inside of YAML's [a, b], which is no [[link]], and otherwise the whole value.
func (n *node) bracketedList() (inner string, ok bool) {
	inner, opens := strings.CutPrefix(n.value, "[")
	inner, closes := strings.CutSuffix(inner, "]")
	if opens && closes && (!strings.HasPrefix(inner, "[") || strings.HasPrefix(inner, "[[")) {
		return inner, true
	}
	return n.value, false
}

// items lists the parts of a field's value, and then the lines under it.
func (n *node) items() (items []*node) {
	value, _ := n.bracketedList()
	for _, part := range SplitList(value) {
		items = append(items, &node{value: part, listed: true, span: n.span})
	}
	return append(items, n.children...)
}

// line returns a node's own line again.
func (n *node) line() string {
	if n.key == "" || n.value == "" {
		return n.key + n.value
	}
	return n.key + ": " + n.value
}

func isRow(s string) bool {
	return strings.HasPrefix(s, "|") || strings.Contains(s, " | ") && !strings.ContainsAny(s, ":：") ||
		strings.Contains(s, "\t")
}

func cellsOf(row string) (cells []string) {
	row = strings.TrimSuffix(strings.TrimPrefix(row, "|"), "|")
	from, inLink := 0, false
	for i := range len(row) + 1 {
		switch {
		case i == len(row), (row[i] == '|' || row[i] == '\t') && !inLink:
			cells, from = append(cells, strings.TrimSpace(row[from:i])), i+1
		case strings.HasPrefix(row[i:], "[["), strings.HasPrefix(row[i:], "]]"):
			inLink = row[i] == '['
		}
	}
	return cells
}

// addTable reads a table with a header as a row for each subject or item, and any other as keys beside their values.
func (o *outliner) addTable(rows []line) {
	o.fields = nil
	header := cellsOf(rows[0].text)
	ruled := len(rows) > 1 && strings.Trim(rows[1].text, "|-: ") == ""
	isHeader := len(header) > 1 && (isKnownKey(header[1]) || ruled && !isKnownKey(header[0]))
	named := slices.IndexFunc(header, isNameKey)
	for i, row := range rows {
		cells := cellsOf(row.text)
		switch {
		case strings.Trim(row.text, "|-: ") == "", isHeader && i == 0:
		case isHeader && named >= 0 && named < len(cells), isHeader && len(header) > 2:
			first := max(named, 0)
			_, rest, counts := text.CutNumber(cells[0], text.Digits)
			if named < 0 && counts && rest == "" && len(cells) > 1 {
				first = 1
			}
			record := &node{value: cells[min(first, len(cells)-1)], listed: true, span: row.span}
			for c, cell := range cells[:min(len(cells), len(header))] {
				if c != first && !lang.CastIndexHeaders.Has(wordOf(header[c])) && wordOf(header[c]) != "" {
					record.children = append(record.children, &node{key: header[c], value: cell, span: row.span})
				}
			}
			o.add(record)
		default:
			for pair := range slices.Chunk(cells, 2) {
				o.add(&node{
					key: strings.Trim(pair[0], "*:："), value: strings.Join(pair[1:], ""), listed: true, span: row.span,
				})
			}
		}
		o.fields = nil
	}
}

func isNameKey(key string) bool {
	word := wordOf(key)
	return lang.CastNameHeaders.Has(word) || lang.CastSubjectHeaders.Has(word)
}
