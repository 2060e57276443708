package manuscript

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// outline keeps the candidates that really divide s: its chapters, and the
// volumes, prologues, notices and publisher's pages among them.
func outline(s string, candidates []heading) []heading {
	candidates = foldContents(s, candidates)
	chosen := withoutQuoted(candidates, chooseAroundPlays(s, candidates))
	settleNumbers(candidates, chosen)

	first, last, level, capitals := len(candidates), -1, 0, false
	if len(chosen) > 0 {
		first, last = chosen[0], chosen[len(chosen)-1]
		typical := candidates[chosen[len(chosen)/2]]
		level, capitals = typical.level, !unicode.IsLower(text.FirstRune(typical.title))
	}
	inner := innerForms(s, candidates, chosen)
	var kept []heading
	for i, h := range candidates {
		if _, isChapter := slices.BinarySearch(chosen, i); isChapter {
			h.role = chapter
			kept = append(kept, h)
			continue
		}
		at := place{before: i < first, after: i > last, hasChapters: len(chosen) > 0, level: level}
		if n := len(kept); n > 0 && kept[n-1].role == chapter && isBlank(s[kept[n-1].end:h.start]) {
			if kept[n-1].name == "" || h.role == notice {
				continue // a subtitle, or a note at the head of the chapter
			}
		}
		_, next := slices.BinarySearch(chosen, i+1)
		at.opensChapter = next && !hasProse(under(s, candidates, i))
		uncapitalised := capitals && h.level == 0 && unicode.IsLower(text.FirstRune(h.title))
		if r, ok := roleAt(h, at); ok && !inner[h.form] && !uncapitalised {
			h.role = r
			h.numbered = h.numbered && r == contents
			kept = append(kept, h)
		}
	}
	return withoutFalseAsides(s, kept)
}

// place is where a heading stands among the chapters.
type place struct {
	before, after bool // all of them
	hasChapters   bool
	opensChapter  bool // a chapter's heading comes next, with no story between
	level         int  // the style of the chapter headings
}

// roleAt says what a heading that is not one of the scheme's chapters does in its place.
func roleAt(h heading, at place) (role, bool) {
	if h.trust < sure {
		return plain, false
	}
	peer := h.level > 0 && h.level <= at.level
	switch h.role {
	case prologue, extra:
		return h.role, true
	case notice:
		return notice, true
	case preface:
		return preface, at.before && at.hasChapters || peer
	case afterword:
		return afterword, at.after && at.hasChapters || peer
	case contents:
		return contents, h.numbered || peer || at.hasChapters && (at.before || at.after)
	case matter:
		if at.hasChapters && (at.before || at.after) {
			return matter, true
		}
		return plain, peer
	case volume:
		return volume, at.hasChapters
	}
	switch {
	case h.level > 0 && h.level < at.level && h.level < navLevel:
		return volume, true
	case h.role == chapter && at.opensChapter:
		return volume, true // 第一章 over 第1話
	}
	return plain, h.level > 0 && h.level == at.level
}

// innerForms finds units such as "Part" when a book uses them inside chapters, not around them.
func innerForms(s string, headings []heading, chosen []int) map[string]bool {
	inner := map[string]bool{}
	for _, i := range chosen {
		if i+1 < len(headings) && headings[i+1].role == volume && headings[i+1].number == 1 &&
			isBlank(under(s, headings, i)) {
			inner[headings[i+1].form] = true
		}
	}
	return inner
}

// settleNumbers forgets bare numbers that are part of a name, as in "3 Days Later", "Room 101" or "1984".
func settleNumbers(headings []heading, chosen []int) {
	counted, counting := make([]bool, len(chosen)), map[string]bool{}
	for k := 1; k < len(chosen); k++ {
		if a, b := headings[chosen[k-1]], headings[chosen[k]]; follows(a, b) {
			counted[k-1], counted[k] = true, true
			counting[b.form] = counting[b.form] || a.form == b.form
		}
	}
	for k, i := range chosen {
		h := &headings[i]
		inName := !counted[k] && (strings.HasSuffix(h.form, " ") || h.isCounted() && !counting[h.form])
		if h.role == bare && (isYear(h.number) && h.name == "" || inName) {
			h.numbered = false
		}
	}
}

func isYear(n int) bool { return n >= 1700 && n <= 2100 }

// withoutFalseAsides drops the notice, publisher's and volume headings that have
// story under them: a pupil may write a 请假条 too. Their text stays where it is.
func withoutFalseAsides(s string, headings []heading) []heading {
	var kept []heading
	judge := volumeJudge{s: s, headings: headings}
	for i, h := range headings {
		body := under(s, headings, i)
		switch {
		case h.role == notice && !isNotice(body), h.role == matter && !isMatter(body):
			if h.level == 0 {
				continue
			}
			h.role = plain
		case h.role == volume && !judge.isVolume(i):
			continue
		case h.role == chapter && h.name != "":
			if named, ok := parseNamed(h.name); ok && named.role == notice && isNotice(body) && addressesReaders(body) {
				h.role = notice
			}
		}
		kept = append(kept, h)
		judge.pass(&headings[i])
	}
	return kept
}

func isNotice(body string) bool {
	const longestNotice = 12 << 10
	return len(body) <= longestNotice && (dialogueLines(body) == 0 || dialogueLines(body) < 3 && addressesReaders(body))
}

func isMatter(body string) bool {
	const longestMatter, mostQuotes = 24 << 10, 8
	return len(body) <= longestMatter && dialogueLines(body) <= mostQuotes
}

func addressesReaders(body string) bool {
	return lang.HeadingNoticeSigns.OccursIn(text.Fold(body))
}

func dialogueLines(s string) (n int) {
	for line := range strings.Lines(s) {
		if line = strings.TrimSpace(line); hasDialogue(text.Head(line, 1)) || strings.Contains(line, "：“") {
			n++
		}
	}
	return n
}
