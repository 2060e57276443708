package storytime

import (
	"strings"
	"unicode"

	"mnemograph/core/internal/text"
)

const (
	monthsInYear = 12
	longestMonth = 31
	yearDigits   = 4
)

func isMonth(n int) bool { return n >= 1 && n <= monthsInYear }
func isDay(n int) bool   { return n >= 1 && n <= longestMonth }

func (t token) isYear() bool { return t.kind == number && t.digits == yearDigits && t.value() > 0 }
func (t token) isDay() bool {
	return (t.kind == number || t.kind == ordinal) && isDay(t.value()) && t.digits <= 2
}

// numericDate reads 2024-9-30, 2024/09, 30.9.2024 and 9/30/2024.
func (p *parser) numericDate(i int) (piece, bool) {
	marks := []string{"-", "/", ".", "／", "－", "．", "–"}
	first, second := p.tokens[i], p.follower(i, marks...)
	if first.digits == 0 || second.digits == 0 || second.digits > 2 {
		return piece{}, false
	}
	mark := p.s[first.End:second.Start]
	third := p.follower(i+1, mark)
	if strings.TrimSpace(mark) == "" {
		return piece{}, false
	}
	a, b, c := first.value(), second.value(), third.value()
	switch {
	case first.isYear() && isMonth(b) && third.digits > 0 && third.isDay() && p.gap(i+1) == len(mark):
		return p.newPiece(i, i+2, Time{year: a, month: b, day: c})
	case first.isYear() && isMonth(b) && (p.bare || p.asked):
		return p.newPiece(i, i+1, Time{year: a, month: b})
	case third.isYear() && isDay(a) && isMonth(b) && (!isMonth(a) || mark == "."):
		return p.newPiece(i, i+2, Time{year: c, month: b, day: a})
	case third.isYear() && isMonth(a) && isDay(b):
		return p.newPiece(i, i+2, Time{year: c, month: a, day: b, ambiguous: isMonth(b) && a != b})
	case isMonth(a) && isDay(b) && (p.bare || third.kind == weekdayName) && mark != ".":
		return p.newPiece(i, i+1, Time{month: a, day: b})
	}
	return piece{}, false
}

// monthFirst reads "May 3rd, 1931", "May 1931", "in May" and 腊月初八.
func (p *parser) monthFirst(i int) (piece, bool) {
	name := p.tokens[i]
	t := Time{month: name.value(), lunar: name.kind == lunarMonth}
	if text.IsHan(text.FirstRune(name.In(p.s))) {
		found, _ := p.newPiece(i, i, t)
		return p.withMarkedDay(found), true
	}
	if !p.capitalised(name) {
		return piece{}, false
	}
	next := p.followerPast(i, theWords, p.abbreviationMark(name))
	if next.isDay() && (next.digits > 0 || next.kind == ordinal) && !p.measures(i+1) {
		t.day = next.value()
		return p.withYear(i, i+1, t)
	}
	if p.followerPast(i, ofWords, ",").isYear() {
		return p.withYear(i, i, t)
	}
	found, _ := p.newPiece(i, i, t)
	// May, June and April are people too.
	word := lastWord(strings.TrimSuffix(p.before(i), "-"))
	found.weak = !monthLeadsWords.Has(word) && !p.leadsAsked(word) ||
		strings.HasPrefix(p.behind(i), "'") || strings.HasPrefix(p.behind(i), "’")
	return found, !found.weak || p.bare || p.asked || i > 0 && p.tokens[i-1].kind == shiftPhrase
}

// dayFirst reads "3 May 1931" and "the third of May".
func (p *parser) dayFirst(i int) (piece, bool) {
	day, last := p.tokens[i], i+1
	name := p.followerPast(i, ofWords, "-")
	if name.kind == unitName && day.kind == ordinal { // the third day of May
		name, last = p.followerPast(i+1, ofWords), i+2
	}
	if !day.isDay() || day.kind == number && day.digits == 0 || name.kind != monthName || !p.capitalised(name) {
		return piece{}, false
	}
	return p.withYear(i, last, Time{month: name.value(), day: day.value()})
}

// withYear closes a date in words that runs from first to last, taking a year that follows.
func (p *parser) withYear(first, last int, t Time) (piece, bool) {
	year := p.followerPast(last, ofWords, ",", "-", p.abbreviationMark(p.tokens[last]))
	if year.isYear() || year.digits == yearDigits-1 && !text.IsWordRune(text.FirstRune(firstWord(p.s[year.End:]))) {
		t.year, last = year.value(), last+1
	}
	return p.newPiece(first, last, t)
}

func (p *parser) capitalised(t token) bool {
	return p.bare || p.asked || unicode.IsUpper(text.FirstRune(t.In(p.s)))
}

// abbreviationMark is the full stop that may follow a short name of a month.
func (p *parser) abbreviationMark(t token) string {
	const longestShortName = 4
	if t.kind == monthName && t.End-t.Start <= longestShortName {
		return "."
	}
	return ""
}

// measures reports whether the number at i counts a unit or tells the hour.
func (p *parser) measures(i int) bool {
	next := p.follower(i).kind
	return next == unitName || next == clockMark
}

// loneNumber reads "in 1931", "44 BC" and "on the 19th".
func (p *parser) loneNumber(i int) (piece, bool) {
	const firstLikelyYear, lastLikelyYear = 1000, 2999
	t := p.tokens[i]
	if t.kind == number && p.follower(i).kind == beforeEra {
		return p.newPiece(i, i+1, Time{year: -t.value()})
	}
	if t.isYear() && t.value() >= firstLikelyYear && t.value() <= lastLikelyYear && !p.measures(i) {
		found, _ := p.newPiece(i, i, Time{year: t.value()})
		word := lastWord(p.before(i))
		found.weak = !yearLeadsWords.Has(word) && !p.leadsAsked(word) && !p.aloneOnLine(t)
		return found, !pluralsWords.Starts(p.behind(i))
	}
	if t.kind == ordinal && t.isDay() && (theWords.Has(lastWord(p.before(i))) || p.bare && t.Start == 0) {
		next := firstWord(p.behind(i))
		if next != "" && !afterDayWords.Has(next) &&
			!unicode.IsUpper(text.FirstRune(strings.TrimSpace(text.Head(p.behind(i), 2)))) {
			return piece{}, false // the 3rd floor
		}
		found, _ := p.newPiece(i, i, Time{day: t.value()})
		found.weak = t.digits == 0 || !dayLeadsWords.Ends(strings.ToLower(tail(p.before(i), reach)))
		return found, true
	}
	return piece{}, false
}

// aloneOnLine reports whether the token ends a short line, as the year does in "Lisbon, 1931".
func (p *parser) aloneOnLine(t token) bool {
	before, after := tail(p.s[:t.Start], reach), strings.TrimLeft(text.Head(p.s[t.End:], reach), ". \r*_")
	at := strings.LastIndexByte(before, '\n')
	if at < 0 && len(before) < t.Start || after != "" && after[0] != '\n' {
		return false
	}
	before = strings.Trim(before[at+1:], " *_#")
	return before == "" || strings.HasSuffix(before, ",")
}

// season reads "spring", "the spring of 1931" and "the following spring".
func (p *parser) season(i int) (piece, bool) {
	t := Time{season: p.tokens[i].value()}
	if p.followerPast(i, ofWords, ",").isYear() {
		return p.withYear(i, i, t)
	}
	start, led := lead(p.before(i), followingWords)
	if !led {
		return p.weakPiece(i, i, t)
	}
	t.shift = aSeason
	found, _ := p.newPiece(i, i, t)
	found.Start = start
	return found, true
}

// weekday reads a day of the week. "Last Monday" and 下周一 are not the present.
func (p *parser) weekday(i int) (piece, bool) {
	found, _ := p.newPiece(i, i, Time{weekday: p.tokens[i].value()})
	before := p.before(i)
	if _, recurs := lead(before, everyWords); recurs {
		return piece{}, false
	}
	if start, led := lead(before, previousWords); led && !p.asked && !notPreviousWords.Ends(before) {
		found.Start, found.shift, found.deictic = start, amount{n: -1, unit: weeks}, true
	} else if start, led := lead(before, comingWords); led && !p.asked {
		found.Start, found.shift, found.deictic = start, amount{n: 1, unit: weeks}, true
	}
	// 周 is also a surname, and part of 四周, "all around".
	if !p.bare && alsoSurnamesWords.Starts(found.In(p.s)) {
		afterNumeral := isNumeral(text.LastRune(before))
		found.weak = afterNumeral || afterOneWords.Has(text.Head(p.behind(i), 1))
	}
	return found, true
}

// clock reads 15:30, "9 p.m." and 九点.
func (p *parser) clock(i int) (piece, bool) {
	hour, last := p.tokens[i], i
	if hour.kind != number || hour.value() > 2*halfDay {
		return piece{}, false
	}
	if minute := p.follower(i, ":", "："); minute.digits == 2 && p.gap(i) > 0 {
		last++
	}
	h := hours{hour.value(), hour.value() + 1}
	mark := p.follower(last)
	if mark.kind == clockMark {
		last++
	}
	switch {
	case last == i:
		return piece{}, false
	case mark.kind == clockMark && mark.value() >= 0:
		h.from = h.from%halfDay + mark.value()
		h.to = h.from + 1
	case h.from <= halfDay && (hour.digits < 2 || h.from >= 10):
		h.from %= halfDay
		h.to = h.from + halfDay + 1
	}
	return p.weakPiece(i, last, Time{hours: h, clock: true})
}
