package manuscript

import (
	"cmp"
	"fmt"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// stem is a file's name without its folders and its extension.
func stem(name string) string {
	name = name[strings.LastIndexAny(name, `/\`)+1:]
	if ext := path.Ext(name); len(ext) <= len(".markdown") && !strings.ContainsFunc(ext, func(r rune) bool {
		return r == ' ' || r >= utf8.RuneSelf
	}) {
		name = strings.TrimSuffix(name, ext)
	}
	return strings.TrimSpace(strings.ReplaceAll(tidy(name), "\n", " "))
}

// parseName reads a file's or a folder's name, such as 第3章, my-book_ch03 or 003, as a heading.
func parseName(name string) (heading, bool) {
	title := strings.ReplaceAll(name, "_", " ")
	if len(title) > longestHeading {
		return heading{}, false
	}
	for i := range title {
		if i > 0 && title[i-1] != ' ' && title[i-1] != '-' && !strings.HasPrefix(title[i:], "第") {
			continue
		}
		if h, rest, ok := cutUnit(title[i:]); ok && h.role == chapter && !isRange(rest) {
			h.title, h.name = title[i:], strings.TrimLeft(rest, nameSeparators)
			return h, true
		}
	}
	h, ok := parseHeading(title)
	if ok && h.role == bare {
		_, rest, isDigits := cutNumber(title, cjkNumerals)
		// "3 Wishes.txt" is a title, and "03 Wishes.txt" a chapter.
		isTitle := h.form == "1 " && title[0] != '0' && !text.IsCJK(text.FirstRune(h.name))
		if h.name == "" {
			h.title = ""
		}
		return h, isDigits && !isYear(h.number) && !isTitle && !isRange(rest)
	}
	return h, ok && !h.numbered
}

// isRange reports whether a number goes on as in "1-50" or "2024-05-01".
func isRange(rest string) bool {
	after := strings.TrimLeft(rest, "-~～至到")
	return len(after) < len(rest) && (unicode.IsDigit(text.FirstRune(after)) || strings.HasPrefix(after, "第"))
}

// applyFileName lets a file's name stand in for the heading that its text lacks.
// Among several files, any name is better than no title.
func applyFileName(sections []section, doc document, several bool) {
	first := &sections[0]
	named, ok := doc.named()
	if first.numbered || first.role != plain && first.role != chapter {
		return
	}
	if !ok {
		if (several || doc.title != "") && len(sections) == 1 && first.title == "" {
			first.title = doc.stem()
		}
		return
	}
	for _, later := range sections[1:] {
		if !named.numbered || later.numbered && later.number <= named.number {
			return
		}
	}
	first.number, first.dotted, first.numbered, first.role = named.number, named.dotted, named.numbered, named.role
	first.title = cmp.Or(first.title, named.title)
}

// inNaturalOrder sorts as a reader would: 2 before 10, 第二章 before 第十章, a
// prologue first and an epilogue last.
func inNaturalOrder[T any](items []T, name func(T) string) []T {
	type keyed struct {
		key  string
		item T
	}
	keys := list.Map(items, func(item T) keyed { return keyed{naturalKey(name(item)), item} })
	list.SortStable(keys, func(a, b keyed) int { return strings.Compare(a.key, b.key) })
	return list.Map(keys, func(k keyed) T { return k.item })
}

func naturalKey(name string) string {
	var key strings.Builder
	parts := pathParts(text.Head(name, longestHeading))
	for i, part := range parts {
		if i == len(parts)-1 {
			part = stem(part)
		}
		rank := byte('b')
		if h, ok := parseNamed(undecorate(part)); ok && (h.role == prologue || h.role == preface) {
			rank = 'a'
		} else if ok && h.role != volume {
			rank = 'c'
		}
		key.WriteByte(rank)
		writeSortable(&key, text.Fold(part))
		key.WriteByte(0)
	}
	return key.String()
}

// writeSortable writes s with every number padded to one width and no separators.
func writeSortable(key *strings.Builder, s string) {
	const width = 20
	for counts := true; s != ""; { // counts: a number in words may come next
		digits := s[:len(s)-len(strings.TrimLeft(s, "0123456789"))]
		n, rest, isNumber := cutNumber(s, text.FormalHan)
		if !isNumber && key.Len() > 1 {
			n, rest, isNumber = cutNumber(s, latinNumerals)
		}
		word, afterWord := text.CutWord(s)
		switch r, size := utf8.DecodeRuneInString(s); {
		case digits != "":
			fmt.Fprintf(key, "%0*s", width, digits)
			s, counts = s[len(digits):], false
		case isNumber && counts:
			fmt.Fprintf(key, "%0*d", width, n)
			s, counts = rest, false
		case word != "":
			key.WriteString(word)
			s, counts = afterWord, roleOfUnit(word) != plain
		case strings.ContainsRune("上中下", r):
			key.WriteString("上" + string(rune('a'+strings.IndexRune("上中下", r))))
			s, counts = s[size:], false
		default:
			if unicode.IsLetter(r) {
				key.WriteRune(r)
				counts = strings.ContainsRune("第卷巻外", r)
			}
			s = s[size:]
		}
	}
}
