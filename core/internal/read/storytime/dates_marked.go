package storytime

import (
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// writesDate reports whether the token is the 年, 月 or 日 of a date.
func (t token) writesDate() bool { return t.kind == unitName && t.values[1] > 0 }

// markedDate reads one part of 2024年9月30日.
func (p *parser) markedDate(i int) (piece, bool) {
	n, mark := p.tokens[i], p.follower(i)
	if n.kind != number && n.digits == 0 || !mark.writesDate() {
		return piece{}, false
	}
	otherWord := notDatesWords.Starts(p.behind(i + 1))
	switch u := unit(mark.value()); {
	case u == years && (!otherWord || n.isYear() && !decadesWords.Starts(p.behind(i+1))):
		return p.markedYear(i)
	case u == months && isMonth(n.value()):
		found, _ := p.newPiece(i, i+1, Time{month: n.value()})
		found = p.withMarkedDay(found)
		// 一月 is also "one month".
		found.weak = found.day == 0 && (otherWord || n.digits == 0 && n.value() <= 3 && !p.opensClause(found))
		return found, true
	case u == days && isDay(n.value()) && !otherWord:
		found, _ := p.newPiece(i, i+1, Time{day: n.value()})
		found.weak = n.digits == 0 && n.value() <= 10 || !p.opensClause(found)
		return found, !found.weak || p.bare || n.value() > 1 && p.followsDate(i)
	}
	return piece{}, false
}

// followsDate reports whether a word that a day of the month can continue ends at token i.
func (p *parser) followsDate(i int) bool {
	if i == 0 || p.followerPast(i-1, possessivesWords).kind == noToken {
		return false
	}
	last := p.tokens[i-1]
	return (last.kind == shiftPhrase || last.kind == deicticPhrase) && unit(last.values[1]) == months
}

// opensClause reports whether the piece starts a clause and is all of it, or goes on to the hour.
func (p *parser) opensClause(found piece) bool {
	if !madeOf(lastClause(p.s[:found.Start]), leadsWords) {
		return false
	}
	next := found.next
	return !text.IsLetter(text.FirstRune(p.s[found.End:])) ||
		next < len(p.tokens) && p.tokens[next].kind == dayPart && p.followerPast(next-1, possessivesWords).kind == dayPart
}

// withMarkedDay adds to a month its day: 3日, 十五 or 初八.
func (p *parser) withMarkedDay(month piece) piece {
	head := text.Head(p.s[month.End:], reach)
	rest, early := lunarDaysWords.CutPrefix(strings.TrimLeft(head, " "))
	start := month.End + len(head) - len(rest)
	day, ok := readNumeral(p.s, start)
	if !ok && month.next < len(p.tokens) && p.tokens[month.next].Start == start {
		day = p.tokens[month.next]
	}
	if day.kind != number || !isDay(day.value()) {
		return month
	}
	if after, marked := dayMarksWords.CutPrefix(strings.TrimPrefix(p.s[day.End:], " ")); marked {
		day.End = len(p.s) - len(after)
	} else if !early && day.value() < 10 {
		return month
	} else {
		month.lunar = month.lunar || day.digits == 0
	}
	month.day, month.End, month.lunar = day.value(), day.End, month.lunar || early
	return month
}

// markedYear reads 2024年, 永安三年 and 星历302年. Any other 三年 is a length of time.
func (p *parser) markedYear(i int) (piece, bool) {
	n := p.tokens[i]
	found, _ := p.newPiece(i, i+1, Time{year: n.value()})
	next := p.followerPast(i+1, possessivesWords)
	continued := next.kind == seasonName || next.kind == lunarMonth ||
		next.kind == number && p.follower(i+2).writesDate() && unit(p.follower(i+2).value()) == months
	if era := eraBefore(p.before(i), continued && n.digits != yearDigits); era != "" {
		found.era, found.Start = era, n.Start-len(era)
		return found, n.value() > 0
	}
	if n.digits == 2 && continued { // 98年3月
		const pivot = 50
		found.year += 1900
		if n.value() < pivot {
			found.year += 100
		}
		found.ambiguous = true
		return found, true
	}
	return found, n.isYear() || n.digits == yearDigits-1 && (continued || p.bare)
}

// eraBefore returns the name of a reign or a calendar that s ends with. Where
// a month follows the year, any two characters that open the clause will do.
func eraBefore(s string, likely bool) string {
	const reignLength, longestCalendar = 2, 5
	clause := lastClause(s)
	for ok := true; ok && utf8.RuneCountInString(clause) > reignLength; {
		clause, ok = leadsWords.CutPrefix(clause)
	}
	length, reign := utf8.RuneCountInString(clause), tail(clause, reignLength)
	if calendarEndingsWords.Ends(clause) && length >= reignLength && !notErasWords.Has(reign) {
		if length > longestCalendar {
			return reign
		}
		return clause
	}
	if length < reignLength || notErasWords.Has(reign) || madeOf(reign, leadsWords) {
		return ""
	}
	usual := strings.Trim(reign, strings.Join(reignCharactersWords.All(), "")) == ""
	if usual || likely && strings.TrimFunc(reign, text.IsHan) == "" {
		return reign
	}
	return ""
}

// eraYear reads 令和5年, 光绪元年 and 公元前221年 as years of the common era.
func (p *parser) eraYear(i int) (piece, bool) {
	era := p.tokens[i]
	if p.followerPast(i, firstYearWords).writesDate() && p.gap(i) > 0 {
		return p.newPiece(i, i+1, Time{year: max(era.value(), 1)})
	}
	n := p.follower(i)
	if n.kind != number || n.value() == 0 || !p.follower(i+1).writesDate() || unit(p.tokens[i+2].value()) != years {
		return piece{}, false
	}
	if era.kind == beforeEra {
		return p.newPiece(i, i+2, Time{year: -n.value()})
	}
	return p.newPiece(i, i+2, Time{year: era.value() + n.value() - 1})
}

// firstYear reads the 元年 of a reign, at its 年.
func (p *parser) firstYear(i int) (piece, bool) {
	before, ok := firstYearWords.CutSuffix(p.before(i))
	if !ok {
		return piece{}, false
	}
	era := eraBefore(before, true)
	found, _ := p.newPiece(i, i, Time{era: era, year: 1})
	found.Start = len(before) - len(era)
	return found, era != ""
}
