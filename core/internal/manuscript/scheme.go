package manuscript

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// A book heads its chapters in one way, its scheme. Each function here tries
// one kind of scheme, and returns the indexes of the chapter headings, in order.

// chooseChapters tries the schemes from the most explicit to the least.
func chooseChapters(s string, headings []heading) []int {
	trustSharedPrefixes(headings)
	units := byUnit(s, headings, chapter)
	// A single "Chapter 7" deep in a book that is divided otherwise is a quotation.
	if len(units) > 1 || len(units) == 1 && !hasProse(s[:headings[units[0]].start]) {
		return units
	}
	for _, chosen := range [][]int{
		byStyle(s, headings, 2, fileLevel), byUnit(s, headings, subunit), bySequence(s, headings),
		byStyle(s, headings, 2, lookLevel),
		units, byUnit(s, headings, volume), byStyle(s, headings, 1, lookLevel),
	} {
		if len(chosen) > 0 {
			return chosen
		}
	}
	return nil
}

// trustSharedPrefixes believes headings that count up behind the same words,
// unless they only point at other headings, as "Next: Chapter 4" does.
func trustSharedPrefixes(headings []heading) {
	held := map[int]bool{}
	for _, h := range headings {
		if h.role == chapter && h.trust == sure {
			held[h.number] = true
		}
	}
	key := func(h heading) string {
		return strings.TrimFunc(h.prefix, func(r rune) bool { return !unicode.IsLetter(r) })
	}
	steps, latest := map[string]int{}, map[string]heading{}
	for _, h := range headings {
		if h.prefix != "" && !held[h.number] {
			if follows(latest[key(h)], h) {
				steps[key(h)]++
			}
			latest[key(h)] = h
		}
	}
	for i, h := range headings {
		needed := 1
		if unicode.IsLetter(text.LastRune(h.prefix)) {
			needed = 2 // with no space after it, it may be the start of a sentence
		}
		if h.prefix != "" && !held[h.number] && steps[key(h)] >= needed && !isProse(h.prefix) {
			headings[i].trust = sure
		}
	}
	trustNamesFirst(headings, held)
}

// trustNamesFirst believes headings that count up after their own names: 渡口 第一章, 夜雨 第二章.
func trustNamesFirst(headings []heading, held map[int]bool) {
	var run []*heading
	for i, h := range headings {
		if h.prefix != "" && h.name == "" && !held[h.number] && !isProse(h.prefix) &&
			!unicode.IsLetter(text.LastRune(h.prefix)) {
			run = append(run, &headings[i])
		}
	}
	for k := 1; k < len(run); k++ {
		if follows(*run[k-1], *run[k]) && run[k-1].prefix != run[k].prefix {
			for _, h := range run {
				h.trust, h.title, h.name = sure, h.prefix+h.title, strings.Trim(h.prefix, nameSeparators)
			}
			return
		}
	}
}

// byUnit takes the headings of the commonest unit, and any others that fit
// into their numbering.
func byUnit(s string, headings []heading, r role) []int {
	form, floor := commonestForm(s, headings, r)
	if form == "" {
		return nil
	}
	isMain := func(h heading) bool {
		return h.role == r && h.form == form && (h.trust >= floor && (h.trust > faint || h.runIn))
	}
	var chosen []int
	next, previous := 0, 0 // the index of the next main heading, and the number last chosen
	for i, h := range headings {
		for next < len(headings) && (next <= i || !isMain(headings[next])) {
			next++
		}
		following := -1
		if next < len(headings) {
			following = headings[next].number
		}
		fits := h.numbered && h.number == previous+1 && h.number != following
		switch {
		case isMain(h):
		case fits && h.role == r && h.trust >= likely && (following < 0 || following > h.number || h.form == form):
		case h.role == r && h.form == form && h.trust == likely && h.number != previous && following == h.number+1:
		case fits && (h.role == r || h.role == bare && len(chosen) > 0 && h.name != "") && following == h.number+1:
		default:
			continue
		}
		chosen, previous = append(chosen, i), h.number
	}
	if r != chapter && len(chosen) == 1 && hasProse(s[:headings[chosen[0]].start]) {
		return nil
	}
	return chosen
}

// commonestForm also returns the trust that the book's headings usually earn:
// one that never puts a space after 第三章 has no sure heading at all.
func commonestForm(s string, headings []heading, r role) (form string, floor trust) {
	type way struct {
		form  string
		trust trust
	}
	counts, latest, best := map[way]int{}, map[way]heading{}, 0
	for i, h := range headings {
		if h.role != r || h.trust == faint && !h.runIn {
			continue
		}
		w := way{h.form, h.trust}
		opensText := i == 0 && h.trust == likely && isBlank(s[:h.start]) && !isProse(h.title)
		if h.trust == sure || opensText || follows(latest[w], h) {
			counts[w] += 2
		}
		latest[w] = h
		// Doubtful headings must outnumber sure ones clearly to set the standard.
		score := counts[w]
		if h.trust < sure {
			score /= 2
		}
		if score > best {
			form, floor, best = h.form, h.trust, score
		}
	}
	return form, floor
}

// byStyle takes the shallowest level of styled headings, down to the lowest, at which
// at least the given number have story under them.
func byStyle(s string, headings []heading, atLeast, lowest int) []int {
	var groups []int
	for level := 1; level <= lowest; level++ {
		var chosen []int
		told, direct, numbered := 0, 0, 0
		for i, h := range headings {
			if h.level != level || h.role != plain && h.role != bare && h.role != subunit {
				continue
			}
			chosen = append(chosen, i)
			if h.numbered {
				numbered++
			}
			if !isBlank(unmark(under(s, headings, i))) {
				direct++
			}
			if hasProse(underLevel(s, headings, i)) || atLeast == 1 {
				told++
			}
		}
		switch {
		case told < atLeast:
		case groups != nil && numbered*2 <= len(chosen):
			return groups
		case direct > 0 || numbered*2 > len(chosen):
			return chosen
		case groups == nil && atLeast > 1:
			groups = chosen // unless numbered chapters turn up inside them
		}
	}
	return groups
}

// underLevel returns the text under heading i and its subheadings.
func underLevel(s string, headings []heading, i int) string {
	h := headings[i]
	for _, next := range headings[i+1:] {
		if next.level > 0 && next.level <= h.level {
			return s[h.end:next.start]
		}
	}
	return s[h.end:]
}

// bySequence takes the longest run of lines of one shape whose numbers count up through the text.
func bySequence(s string, headings []heading) []int {
	type shape struct {
		form, lead string
		anyLead    bool // the words before the number are each chapter's own name
	}
	runs, volumeOf, volumes := map[shape][]int{}, map[shape]int{}, 0
	var shapes []shape
	for i, h := range headings {
		if h.role == volume && h.trust == sure {
			volumes++
		}
		if h.role != bare || h.listed || isListItem(s, headings, i) {
			continue
		}
		for _, k := range []shape{{form: h.form, lead: h.lead}, {form: h.form, anyLead: true}} {
			run := runs[k]
			switch {
			case k.anyLead && (h.lead == "" || h.name != ""):
				continue
			case len(run) == 0 && h.number > 1 && (i > 0 || !isBlank(s[:h.start])):
				continue
			case len(run) == 0:
				shapes = append(shapes, k)
			case !carriesOn(headings[run[len(run)-1]], h, len(run), volumes > volumeOf[k]):
				continue
			}
			runs[k], volumeOf[k] = append(run, i), volumes
		}
	}
	list.SortStable(shapes, func(a, b shape) int { return len(runs[b]) - len(runs[a]) })
	const mostTried = 4 // a longer run may be of page numbers or levels
	for _, k := range shapes[:min(len(shapes), mostTried)] {
		if 2*len(runs[k]) >= len(runs[shapes[0]]) && dividesText(s, headings, runs[k]) {
			return runs[k]
		}
	}
	return nil
}

// carriesOn reports whether h may come after the last of a run so long. An
// established run may skip a number or start again.
func carriesOn(last, h heading, length int, newVolume bool) bool {
	const established = 3
	restarts := newVolume || h.name == "" && (length >= established && h.lead == last.lead ||
		last.number > 1 && h.lead != last.lead)
	return follows(last, h) || h.major == last.major &&
		(h.number == 1 && restarts || h.number == last.number+2 && length >= established)
}

// isListItem reports whether a bare number stands right beside its neighbour in the count.
func isListItem(s string, headings []heading, i int) bool {
	adjacent := func(a int) bool {
		return a >= 0 && a+1 < len(headings) && headings[a].form == headings[a+1].form &&
			follows(headings[a], headings[a+1]) && isBlank(under(s, headings, a))
	}
	return adjacent(i-1) || adjacent(i)
}

// dividesText tells chapter numbers from a countdown, a list or page numbers.
func dividesText(s string, headings []heading, run []int) bool {
	const shortestChapter = 1000 // bytes, on average
	if len(run) < 2 {
		return false
	}
	midSentence := 0
	for _, i := range run[1:] {
		if breaksOff(strings.TrimRightFunc(s[:headings[i].start], unicode.IsSpace)) {
			midSentence++
		}
	}
	first, last := headings[run[0]], headings[run[len(run)-1]]
	if midSentence*3 > len(run) {
		return false
	}
	opening := s[:first.start]
	if at := slices.IndexFunc(headings[:run[0]], func(h heading) bool { return h.role == prologue }); at >= 0 {
		opening = s[:headings[at].start]
	}
	if (last.start-first.start)/(len(run)-1) >= shortestChapter {
		// "Day 1" and "Rule 1" divide many a single chapter, so story before them tells against them.
		return first.start < len(s)/3 && (len(run) > 2 && (!first.isCounted() || first.start < len(s)/len(run)) ||
			!hasProse(opening))
	}
	return !hasProse(opening) && !slices.ContainsFunc(run, func(i int) bool {
		return isStop(text.LastRune(headings[i].name)) && !first.isCounted() || !hasProse(under(s, headings, i))
	})
}
