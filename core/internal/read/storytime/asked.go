package storytime

import (
	"slices"
	"time"

	"mnemograph/core/internal/text"
)

// Stretch runs from one moment until just before another.
type Stretch struct{ From, Until time.Time }

// extent is how much of the calendar a phrase covers. The numbers are those of the word lists.
type extent int

const (
	wholeUnit extent = iota
	weekend
	untilToday
)

// Asked returns the first past time that a folded question names, and the phrase that names it. A date with
// no year has a stretch in each of many. A date comes before a time counted from now, so that "the last week of
// May" is in May.
func Asked(question string, now time.Time) ([]Stretch, text.Span) {
	found := (&parser{s: question, tokens: questions().tokenize(question), asked: true}).expressions()
	i := slices.IndexFunc(found, func(e Expression) bool { return e.era == "" && (e.year != 0 || e.month != 0) })
	if i >= 0 {
		return found[i].onCalendar(now), found[i].Span
	}
	for _, e := range found {
		if past := e.shift.n < 0 || e.shift.n == 0 && (e.deictic || e.weekday != 0); past {
			return []Stretch{e.fromNow(now)}, e.Span
		}
	}
	return nil, text.Span{}
}

func (t Time) onCalendar(now time.Time) (stretches []Stretch) {
	const yearsBack = 30
	first, last := now.Year()-yearsBack, now.Year()
	if t.year != 0 {
		first, last = t.year, t.year
	} else if t.shift.unit == years {
		first, last = now.Year()+t.shift.n, now.Year()+t.shift.n
	}
	for year := first; year <= last; year++ {
		stretches = append(stretches, t.in(year).inZoneOf(now))
	}
	return stretches
}

func (t Time) fromNow(now time.Time) Stretch {
	const saturday = 5 // days after Monday
	today := dayNumber(now.Year(), int(now.Month()), now.Day())
	day, monday := t.shift.after(today), today-weekdayOf(today)+1+t.shift.n*weeks.length()
	p := period{day, day}
	switch month := int(now.Month()) + t.shift.n; {
	case t.extent == untilToday:
		p.last = today
	case t.extent == weekend:
		p = period{monday + saturday, monday + saturday + 1}
	case t.shift.unit == weeks && t.weekday != 0:
		p = period{monday + t.weekday - 1, monday + t.weekday - 1}
	case t.shift.unit == weeks:
		p = period{monday, monday + weeks.length() - 1}
	case t.shift.unit == months:
		p = monthsOf(now.Year(), month, month)
	case t.shift.unit == years:
		p = t.in(now.Year() + t.shift.n)
	case !t.shifted(): // the latest such day before today
		day = today - addDays(weekdayOf(today), -t.weekday)
		p = period{day, day}
	}
	return p.inZoneOf(now)
}

func (p period) inZoneOf(now time.Time) Stretch {
	midnight := func(day int) time.Time {
		year, month, date := dateOf(day).Date()
		return time.Date(year, month, date, 0, 0, 0, 0, now.Location())
	}
	return Stretch{midnight(p.first), midnight(p.last + 1)}
}

// recent reads "this week" and 上周, and the weekday of 上周五.
func (p *parser) recent(i int) (piece, bool) {
	t := p.tokens[i]
	shift := amount{n: t.values[0], unit: unit(t.values[1])}
	found, _ := p.newPiece(i, i, Time{shift: shift, extent: extent(t.values[2]), deictic: true})
	day := text.Head(p.behind(i), 1)
	for _, stem := range weekdayStemsWords.All() {
		if rest := prose().tokenize(stem + day); shift.unit == weeks && len(rest) == 1 && rest[0].kind == weekdayName {
			found.weekday, found.End = rest[0].value(), t.End+len(day)
		}
	}
	return found, true
}

// latest reads "the past 2 weeks" and 最近三天.
func (p *parser) latest(i int) (piece, bool) {
	if p.follower(i).kind == noToken {
		return piece{}, false
	}
	a, last, ok := p.amountAt(i + 1)
	found, _ := p.newPiece(i, last, Time{shift: amount{n: -a.n * a.unit.length(), unit: days}, extent: untilToday})
	return found, ok
}

func (p *parser) leadsAsked(word string) bool { return p.asked && askedLeadsWords.Has(word) }
