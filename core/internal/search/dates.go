package search

import (
	"strings"
	"time"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// readPeriod returns the first time that a folded query names, and the phrase
// that names it. A date on the calendar comes before one counted from now, so
// that "the last week of May" is in May.
func readPeriod(query string, now time.Time) (period, text.Span) {
	// A question names its time early, or is a pasted text whose dates are not the point.
	const searched = 400
	query = text.Head(query, searched)
	for _, read := range []func(*cursor) period{(*cursor).calendar, (*cursor).relative} {
		for start := range query {
			if c := (cursor{query, start, now}); c.atEdge() && query[start] != ' ' {
				if p := read(&c); p != nil {
					return p, text.Span{Start: start, End: c.at}
				}
			}
		}
	}
	return nil, text.Span{}
}

func (c *cursor) calendar() period {
	for _, read := range []func(*cursor) date{(*cursor).numericDate, (*cursor).unspacedDate, (*cursor).englishDate} {
		after := *c
		if p := read(&after).period(c.now); p != nil {
			*c = after
			return p
		}
	}
	return nil
}

// numericDate reads 2023-05-08 and 2023/5.
func (c *cursor) numericDate() date {
	d := date{year: c.year()}
	if d.year == 0 || !c.take("-", "/", ".") {
		return date{}
	}
	if d.month = c.digits(1, 2); d.month == 0 {
		return date{}
	}
	if c.take("-", "/", ".") {
		d.day = c.digits(1, 2)
	}
	return d
}

// unspacedDate reads 2023年5月8日, 五月 and 去年の5月.
func (c *cursor) unspacedDate() date {
	var d date
	if d.year = c.year(); d.year != 0 && !c.take("年") {
		return date{}
	}
	offset, counted := c.fromNow("year")
	c.take("の", "的")
	if d.month = c.counted("月份", "月"); d.month == 0 {
		return d
	}
	if counted {
		d.year = c.now.Year() + offset
	}
	d.day = c.counted("日", "号", "號")
	return d
}

// fromNow passes over a phrase in the given unit, such as "last year".
func (c *cursor) fromNow(u unit) (offset int, found bool) {
	after := *c
	meaning, _ := after.lookUp(lang.SearchPeriods)
	count, found := strings.CutPrefix(meaning, string(u)+"/")
	if found {
		*c = after
	}
	return integer(count), found
}

// englishDate reads "8 May 2023", "May 8th", "in May", "May last year" and "in 2023".
func (c *cursor) englishDate() date {
	_, opened := c.lookUp(lang.SearchDateOpeners)
	d := date{day: c.dayOfMonth()}
	c.take("of")
	if d.month, _ = c.valueIn(lang.SearchMonths); d.month == 0 {
		if !opened || d.day != 0 {
			return date{}
		}
		return date{year: c.year()}
	}
	if d.day == 0 {
		d.day = c.dayOfMonth()
	}
	c.take("of")
	if offset, counted := c.fromNow("year"); counted {
		d.year = c.now.Year() + offset
	} else if d.year = c.year(); !opened && d.day == 0 && d.year == 0 {
		return date{}
	}
	return d
}

func (c *cursor) dayOfMonth() int {
	day := c.digits(1, 2)
	if day != 0 {
		c.take("st", "nd", "rd", "th")
	}
	return day
}

// relative reads "last week", 先週, "three days ago", "the past 2 weeks" and 周五.
func (c *cursor) relative() period {
	start := *c
	if p := c.weekday(); p != nil {
		return p
	}
	*c = start
	if meaning, found := c.lookUp(lang.SearchPeriods); found {
		u, offset, _ := strings.Cut(meaning, "/")
		return period{unit(u).around(c.now, integer(offset))}
	}
	_, latest := c.lookUp(lang.SearchLatest)
	if n := c.number(); n != 0 {
		if u, found := c.lookUp(lang.SearchAgo); found {
			return period{unit(u).around(c.now, -n)}
		}
		if u, found := c.lookUp(lang.SearchUnits); found && latest {
			return period{unit(u).latest(c.now, n)}
		}
	}
	*c = start
	return nil
}

// weekday reads "Friday" as the latest one, and "Friday last week", 先週の金曜 and 上周五.
func (c *cursor) weekday() period {
	const week = 7
	today := daysSinceMonday(c.now)
	weeks, placed := c.fromNow("week")
	c.take("の", "的")
	day, found := c.valueIn(lang.SearchWeekdays)
	if placed && !found {
		day, found = c.valueIn(lang.SearchShortWeekdays)
	}
	if !found {
		return nil
	}
	if !placed {
		weeks, placed = c.fromNow("week")
	}
	if !placed && day >= today {
		weeks = -1
	}
	return period{unit("day").around(c.now, weeks*week+day-today)}
}
