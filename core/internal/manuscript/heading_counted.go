package manuscript

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// Authors number their chapters in more ways than can be listed: "No.3", "1.4 The Ford", "V1C3", "③", 渡口（一）.
// So any short line with a number near its start or at its end is a candidate, and bySequence believes those
// of one shape that count up through the text.

// countedForm starts the form of every such heading.
const countedForm = "#"

func (h heading) isCounted() bool { return strings.HasPrefix(h.form, countedForm) }

// withoutIdleCounts drops the unstyled candidates of this kind that cannot be headings, such as a contents
// page's titles with their page numbers: all in a book of plain chapters, and else any that no number is next to.
func withoutIdleCounts(headings []heading) []heading {
	type count struct {
		form   string
		number int
	}
	counts, chapters := map[count]bool{}, 0
	for _, h := range headings {
		counts[count{h.form, h.number}] = true
		if h.role == chapter && h.trust == sure && !lang.HeadingInnerUnits.Has(h.form) {
			chapters++
		}
	}
	return slices.DeleteFunc(headings, func(h heading) bool {
		alone := h.dotted == "" && !counts[count{h.form, h.number - 1}] && !counts[count{h.form, h.number + 1}]
		return h.isCounted() && h.level == 0 && (chapters > 1 || alone)
	})
}

func parseCounted(title string) (heading, bool) {
	const longest, longestLead = 120, 12 // in bytes, and in characters before a number that a name follows
	if len(title) > longest || strings.Contains(title, "。") || hasDialogue(text.Head(title, 1)) {
		return heading{}, false
	}
	if _, at, found := text.FindNumber(text.Head(title, longestLead), text.Digits|text.Circled); found {
		if h, ok := countAt(title, at.Start, text.Digits|text.Circled); ok {
			return h, true
		}
	}
	// The number at the end is the last word, or what is in the last brackets.
	words := strings.TrimRight(title, ")）]】》.")
	at := strings.LastIndexAny(words, " 　(（[【《·・_#:：之")
	if at < 0 {
		at = len(strings.TrimRightFunc(words, unicode.IsNumber))
	} else {
		_, size := utf8.DecodeRuneInString(words[at:])
		at += size
	}
	if unicode.IsLower(text.FirstRune(words[at:])) {
		return heading{}, false
	}
	h, ok := countAt(title, at, latinNumerals|text.Han|text.Circled)
	return h, ok && h.name == ""
}

// countAt reads the number at an offset, and judges the words on either side.
func countAt(title string, at int, in text.Notation) (h heading, ok bool) {
	n, rest, ok := text.CutNumber(title[at:], in)
	if !ok || isYear(n.Value) || n.Value > maxChapters {
		return heading{}, false
	}
	h = heading{role: bare, numbered: true, number: n.Value, form: fmt.Sprint(countedForm, n.Notation)}
	if minor, after, found := cutSecondPart(rest); found {
		h.form, h.major, h.number, h.dotted, rest = h.form+".", n.Value, minor, fmt.Sprintf("%d.%d", n.Value, minor), after
	}
	lead := strings.TrimRight(title[:at], nameSeparators+"#")
	h.lead, h.name = text.Fold(lead), strings.TrimLeft(rest, nameSeparators)
	first := text.FirstRune(h.name)
	switch {
	case isProse(lead), unicode.IsLower(text.FirstRune(lead)) && len(lead) > len("vol"), lang.HeadingCaptions.Has(h.lead):
		return heading{}, false
	case h.name == "":
		return h, !strings.ContainsAny(rest, ",，")
	case len(h.name) == len(rest) && n.Notation != text.Circled,
		unicode.IsDigit(first) && !unicode.IsSpace(text.FirstRune(rest)):
		return heading{}, false
	case text.IsCJK(first):
		return h, text.Head(h.name, longestName) == h.name
	}
	return h, !unicode.IsLower(first) && (!isProse(h.name) || strings.ContainsRune("?!", text.LastRune(h.name)))
}

// cutSecondPart reads the end of 1.4, 1-4, V1C4 or S1 E4.
func cutSecondPart(s string) (n int, rest string, ok bool) {
	const longestJoint = len(".Ch.")
	joint := strings.IndexFunc(s, unicode.IsDigit)
	if joint <= 0 || joint > longestJoint {
		return 0, s, false
	}
	switch letters := strings.ToLower(strings.Trim(s[:joint], " .．-－–_")); letters {
	case "", "c", "ch", "e", "ep":
		n, rest, ok = cutNumber(s[joint:], text.Digits)
		return n, rest, ok && (letters != "" || !strings.Contains(s[:joint], " "))
	}
	return 0, s, false
}

// closeUp reads "C H A P T E R  O N E" as "CHAPTER ONE", and returns any other line as it is.
func closeUp(line string) string {
	if len(line) < len("P A R T") || len(line) > longestHeading || line[1] != ' ' || line[3] != ' ' || line[5] != ' ' {
		return line
	}
	var closed strings.Builder
	afterLetter := false
	for piece := range strings.SplitSeq(line, " ") {
		if !afterLetter || len(piece) != 1 {
			closed.WriteByte(' ')
		}
		closed.WriteString(piece)
		afterLetter = len(piece) == 1
	}
	line = text.OneLine(closed.String())
	for i := 1; i < min(len(line), len("chapter")+1); i++ { // no wider space may have parted the words
		if _, rest, ok := cutNumber(line[i:], latinNumerals); ok && rest == "" &&
			roleOfUnit(strings.ToLower(line[:i])) != plain {
			return line[:i] + " " + line[i:]
		}
	}
	return line
}
