package manuscript

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// role is what a heading says of the text under it.
type role uint8

const (
	plain   role = iota // only its style makes it a heading, or there is none
	chapter             // 第三章, Chapter 3
	subunit             // 第三节, Scene 3
	bare                // 3. Title, III, 三
	volume
	prologue
	preface
	extra
	afterword
	contents
	notice
	matter
)

// trust is how far a line can be believed to be a heading by its own words.
type trust uint8

const (
	faint  trust = iota // only where exactly its number is missing
	likely              // where its number comes next
	sure
)

// heading is a line that may start a chapter.
type heading struct {
	start, end int // of the line in its text; the body starts at end
	title      string
	name       string // the part of the title after the number
	prefix     string // what stands before the number, such as a site's name
	form       string // the same for headings written alike: the unit, or a bare number's punctuation
	volume     string // what it stands under
	number     int
	lead       string // the folded words before a counted heading's number
	major      int    // the first part of such a number, if it has two
	dotted     string // the whole of a number in two parts, such as "1.4"
	numbered   bool
	exact      bool // it states its number as Write does
	isLabel    bool // it is an e-book's name for the place, and no part of the text
	listed     bool // it is an item of a list
	runIn      bool // its line goes on as prose
	level      int  // 0 unless it is styled as a heading
	role       role
	trust      trust
}

// own is the author's number for a chapter.
func (h heading) own() string {
	if !h.numbered {
		return ""
	}
	return cmp.Or(h.dotted, strconv.Itoa(h.number))
}

const (
	longestHeading = 400 // bytes; old novels sum up a chapter in its heading
	longestName    = 40  // characters of Chinese or Japanese
	nameSeparators = " \t　\u00A0:：.．、-–—―─_·・|｜/,，(（[【「『《〈“\"'~～)）]】」』》〉*"
)

// parseHeading reads a line that has been trimmed.
func parseHeading(line string) (h heading, ok bool) {
	title := closeUp(undecorate(line))
	if h, ok = parseNumbered(title); !ok && len(line) <= longestHeading {
		for _, parse := range [...]func(string) (heading, bool){parseNamed, parsePrefixed, parseSideStory, parseBare,
			parseCounted} {
			if h, ok = parse(title); ok {
				break
			}
		}
		if inner, found := chapterBehind(h, title); found {
			h = inner
		}
	}
	if h.title == "" || !ok {
		h.title = title
	}
	if ok && h.trust == sure && hasDialogue(text.Head(line, 1)) {
		h.trust = likely
	}
	return h, ok
}

// parseNumbered reads a heading that starts with its unit and number.
func parseNumbered(title string) (h heading, ok bool) {
	h, rest, ok := cutUnit(title)
	if !ok {
		return heading{}, false
	}
	h.name = strings.TrimLeft(rest, nameSeparators)
	if inner, found := chapterBehind(h, title); found {
		return inner, true
	}
	h.trust = trustIn(h.form, title)
	separated := len(h.name) < len(rest) && text.FirstRune(rest) != '，' && text.FirstRune(rest) != ','
	if h.trust == faint && separated && (len(title) > longestHeading || isStop(text.LastRune(title))) {
		h.runIn, h.title = true, title[:len(title)-len(rest)]
	}
	return h, h.trust > faint || h.runIn || len(title) <= longestHeading
}

// chapterBehind finds the chapter in a title that starts with its volume: 第一卷 风起 第三章 夜行, 正文卷 第三章.
func chapterBehind(outer heading, title string) (inner heading, found bool) {
	if outer.role == volume && len(title) <= longestHeading {
		if inner, found = parsePrefixed(title); found {
			inner.volume = strings.TrimRight(inner.prefix, " \t　,，.:：-–—·|/")
			inner.title, inner.prefix, inner.trust = title, "", trustIn(inner.form, inner.title)
			if isProse(inner.name) && isStop(text.LastRune(inner.name)) {
				inner.trust = min(inner.trust, likely)
			}
		}
	}
	return inner, found
}

// cutUnit reads 第三章, 3話, 卷三 or Chapter 3.
func cutUnit(s string) (h heading, rest string, ok bool) {
	if after, found := strings.CutPrefix(s, "第"); found {
		h.number, rest, ok = cutNumber(trimSpaces(after), cjkNumerals)
		if !ok {
			h.number, rest, ok = cutNumber(trimSpaces(after), text.Roman)
		}
		rest = trimSpaces(h.cutFraction(rest))
		_, size := utf8.DecodeRuneInString(rest)
		h.form, rest = rest[:size], rest[size:]
		if h.form == "部" && (rest == "分" || strings.HasPrefix(rest, "分 ") || strings.HasPrefix(rest, "分　")) {
			rest = rest[len("分"):]
		}
	} else if first := text.FirstRune(s); first == '卷' || first == '巻' || first == '章' {
		h.form = string(first)
		h.number, rest, ok = cutNumber(strings.TrimLeft(s[len(h.form):], "之第の "), cjkNumerals)
	} else if unicode.IsDigit(first) {
		h.number, rest, ok = cutNumber(s, cjkNumerals)
		_, size := utf8.DecodeRuneInString(rest)
		h.form, rest = rest[:size], rest[size:]
		ok = ok && lang.HeadingPlainUnits.Has(h.form)
	} else if h.form, rest = text.CutWord(s); roleOfUnit(h.form) != plain {
		rest = strings.TrimLeft(rest, " \t　\u00A0.．#_-")
		if h.number, rest, ok = cutNumber(rest, latinNumerals); !ok {
			h.number, rest, ok = cutNumber(rest, text.FormalHan)
		}
		rest = h.cutFraction(rest)
	} else if unicode.IsUpper(first) && len(s) <= longestHeading {
		h, rest, ok = cutOrdinalUnit(s)
	}
	h.role, h.numbered = roleOfUnit(h.form), true
	return h, rest, ok && h.role != plain
}

// cutOrdinalUnit reads "The First Chapter", but not "The first chapter was…".
func cutOrdinalUnit(s string) (h heading, rest string, ok bool) {
	if article, after := text.CutWord(s); article == "the" {
		s = trimSpaces(after)
	}
	n, rest, _ := text.CutNumber(s, text.Words)
	if rest = trimSpaces(rest); !n.Ordinal || !unicode.IsUpper(text.FirstRune(rest)) {
		return h, rest, false
	}
	h.number = n.Value
	h.form, rest = text.CutWord(rest)
	name := strings.TrimLeft(rest, nameSeparators)
	return h, rest, name == "" || !isBlank(rest[:len(rest)-len(name)]) // not "The Second Book of Kings"
}

// cutFraction reads the end of a number such as 12.5.
func (h *heading) cutFraction(s string) (rest string) {
	if point := text.FirstRune(s); point == '.' || point == '．' {
		if n, rest, ok := cutNumber(s[utf8.RuneLen(point):], text.Digits); ok {
			h.dotted = fmt.Sprintf("%d.%d", h.number, n)
			return rest
		}
	}
	return s
}

func roleOfUnit(unit string) role {
	switch {
	case lang.HeadingChapterUnits.Has(unit):
		return chapter
	case lang.HeadingSectionUnits.Has(unit):
		return subunit
	case lang.HeadingVolumeUnits.Has(unit):
		return volume
	}
	return plain
}

// trustIn judges a title by what follows its number.
func trustIn(unit, title string) trust {
	_, rest, _ := cutUnit(title)
	t := trustInLatin(title, rest)
	if text.IsHan(text.FirstRune(unit)) {
		t = trustInCJK(rest)
	}
	if lang.HeadingEverydayUnits.Has(unit) {
		return min(t, likely)
	}
	return t
}

func trustInCJK(rest string) trust {
	name := strings.TrimLeft(rest, nameSeparators)
	switch first := text.FirstRune(rest); {
	case name == "":
		return sure
	case len(text.Head(name, longestName)) < len(name) &&
		(len(name) > longestHeading || strings.ContainsAny(name, "。，．")):
		return faint
	case first == '，', first == ',':
		return faint
	case len(name) == len(rest):
		if strings.ContainsAny(name, "。，．,") || lang.HeadingRunOns.Starts(name) {
			return faint
		}
		return likely
	case strings.Contains(name, "。"):
		return likely
	}
	return sure
}

func trustInLatin(title, rest string) trust {
	name := strings.TrimLeft(rest, nameSeparators)
	separator := strings.TrimSpace(rest[:len(rest)-len(name)])
	switch first := text.FirstRune(name); {
	case name == "":
		return sure
	case len(title) > longestHeading, separator == "," && unicode.IsLower(first), separator == "'",
		len(name) == len(rest) && !text.IsCJK(first):
		return faint
	case separator == "" && unicode.IsLower(first):
		if unicode.IsLower(text.FirstRune(title)) && !isProse(title) {
			return likely // typed without capitals
		}
		return faint
	case isStop(text.LastRune(name)) && isProse(name) &&
		(separator == "" || strings.Contains(name, ". ") || strings.Contains(name, ".—")):
		return likely
	}
	return sure
}

// parsePrefixed finds a chapter's number behind other words. One such line
// proves nothing, unless a download site is known to write that prefix.
func parsePrefixed(title string) (heading, bool) {
	const longestPrefix = 120
	for i, r := range title {
		if i > longestPrefix {
			break
		}
		opens := r == '第' || r|0x20 == 'c' && len(title)-i > len("chapter") &&
			strings.EqualFold(title[i:i+len("chapter")], "chapter")
		if i == 0 || !opens {
			continue
		}
		h, rest, ok := cutUnit(title[i:])
		if !ok || h.role != chapter || trustIn(h.form, title[i:]) == faint {
			continue
		}
		h.title, h.name, h.prefix = undecorate(title[i:]), strings.TrimLeft(rest, nameSeparators), title[:i]
		if lang.HeadingSitePrefixes.Has(text.Fold(strings.Trim(h.prefix, nameSeparators))) {
			h.prefix, h.trust = "", sure
		}
		return h, true
	}
	return heading{}, false
}

func trimSpaces(s string) string { return strings.TrimLeftFunc(s, unicode.IsSpace) }
