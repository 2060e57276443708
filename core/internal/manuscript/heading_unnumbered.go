package manuscript

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// namedRoles maps each heading word, without its spaces, to its role, and each
// beginning of one to plain, so that a line of prose is given up within letters.
var namedRoles = sync.OnceValue(func() map[string]role {
	roles := map[string]role{}
	for r, words := range map[role]*lang.Words{
		volume: lang.HeadingVolumes, prologue: lang.HeadingPrologues, preface: lang.HeadingPrefaces,
		extra: lang.HeadingExtras, afterword: lang.HeadingAfterwords, contents: lang.HeadingContents,
		notice: lang.HeadingNotices, matter: lang.HeadingMatter,
	} {
		for _, word := range words.All() {
			word = text.Squeeze(word)
			for i := range word {
				if _, known := roles[word[:i]]; !known {
					roles[word[:i]] = plain
				}
			}
			roles[word] = r
		}
	}
	return roles
})

// parseNamed reads a heading such as Prologue, 楔　子, 番外二：旧事 or 正文 尾声.
func parseNamed(title string) (h heading, ok bool) {
	var buffer [48]byte
	word := buffer[:0]
	for i, next := range title {
		if unicode.IsSpace(next) {
			continue
		}
		rest := title[i+utf8.RuneLen(next):]
		if next == '’' {
			next = '\''
		}
		word = utf8.AppendRune(word, unicode.ToLower(next))
		r, known := namedRoles()[string(word)]
		if !known {
			break
		}
		if r != plain && isNameAfter(r, rest) { // a longer word may yet match
			h, ok = heading{role: r, name: strings.TrimLeft(rest, nameSeparators), trust: sure}, true
		}
	}
	if prefix, inner, spaced := strings.Cut(title, " "); !ok && spaced && lang.HeadingSitePrefixes.Has(prefix) {
		h, ok = parseNamed(inner)
		h.title = inner
	}
	return h, ok
}

// isNameAfter reports whether rest names the heading rather than making a sentence of it.
func isNameAfter(r role, rest string) bool {
	if strings.Trim(rest, ".:：!！ ") == "" {
		return true
	}
	name := strings.TrimLeft(rest, nameSeparators)
	if _, after, ok := cutNumber(name, cjkNumerals); ok &&
		(after == "" || strings.ContainsRune(nameSeparators, text.FirstRune(after))) {
		return r != contents && r != matter && !isProse(after)
	}
	separator := strings.TrimSpace(rest[:len(rest)-len(name)])
	switch {
	case r == contents, r == matter, separator == ",", separator == "，", separator == "、", separator == "'":
		return false
	case len(name) == len(rest):
		return r == extra && strings.HasPrefix(name, "之") && !isProse(name)
	case text.IsCJK(text.FirstRune(name)):
		return trustInCJK(rest) == sure && (r != notice || !strings.Contains(name, "，"))
	}
	if _, after, ok := cutNumber(name, latinNumerals); ok && after == "" && len(name) < len(rest) {
		return true
	}
	return separator != "" && !isStop(text.LastRune(name))
}

// parseBare reads a number that has no unit: "3", "III. The Ford", "Three", "（三）", "三、渡口".
// Lists are numbered the same way, so only a sequence of them can be believed.
func parseBare(title string) (h heading, ok bool) {
	var rest string
	h.form = "1"
	if h.number, rest, ok = cutNumber(title, text.Digits); !ok {
		h.form = "一"
		h.number, rest, ok = cutNumber(strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(title, "その"), "其の"),
			"其"), text.FormalHan)
	}
	spaceSeparates := ok
	if !ok {
		h.form = "I"
		h.number, rest, ok = cutNumber(title, latinNumerals)
	}
	if !ok {
		return heading{}, false
	}
	h.name = strings.TrimLeft(rest, nameSeparators)
	separator := strings.TrimSpace(rest[:len(rest)-len(h.name)])
	switch {
	case h.name == "":
		if separator == "," || separator == "，" ||
			h.form == "I" && unicode.IsLower(text.FirstRune(title)) && separator != "" {
			return heading{}, false
		}
	case len(h.name) == len(rest), unicode.IsDigit(text.FirstRune(rest[1:])) && separator != "",
		separator == "" && !spaceSeparates && !isUpper(title),
		strings.ContainsAny(separator, ",，'\""), strings.Contains(h.name, "。"),
		h.form == "I" && rest[0] == '-':
		return heading{}, false
	default:
		h.form += string(text.FirstRune(separator + " "))
	}
	h.role, h.numbered = bare, true
	return h, true
}

// undecorate removes the ornaments and brackets around a title.
func undecorate(line string) string {
	const openers, closers = "【[［〔〖(（<＜《〈「『", "】]］〕〗)）>＞》〉」』"
	title := strings.TrimFunc(line, isOrnament)
	if len(title) < len(line) {
		title = strings.TrimPrefix(title, "、") // ☆、第三章
	}
	if i := strings.IndexRune(openers, text.FirstRune(title)); i >= 0 && len(title) <= longestHeading {
		opener, closer := string(text.FirstRune(title)), string(text.FirstRune(closers[i:]))
		if inner, after, closed := strings.Cut(title[len(opener):], closer); closed {
			title = strings.TrimFunc(strings.TrimSpace(inner)+" "+strings.TrimSpace(after), isOrnament)
		}
	}
	return title
}

func isOrnament(r rune) bool {
	if r < '\u00A0' {
		return strings.ContainsRune(" \t\n#*=-_~+|", r)
	}
	// The range holds box drawing, blocks, shapes, stars and dingbats.
	return r >= '─' && r <= '➿' || unicode.IsSpace(r) || strings.ContainsRune("—―–※§·•＊＝＃－～〜\u200B", r)
}

// parseSideStory reads a side story that is named after someone: 沈舟番外, 沈舟番外二：旧事.
func parseSideStory(title string) (heading, bool) {
	const longestOwner = 10 // characters
	if !text.IsCJK(text.FirstRune(title)) {
		return heading{}, false
	}
	opening := text.Head(title, longestOwner)
	for _, word := range lang.HeadingSideStories.All() {
		at := strings.Index(title[:min(len(title), len(opening)+len(word))], word)
		if at < 0 {
			continue
		}
		if owner := title[:at]; !isProse(owner) &&
			!strings.ContainsAny(owner, "了是写寫看") {
			h, ok := parseNamed(title[at:])
			return h, ok
		}
	}
	return heading{}, false
}
