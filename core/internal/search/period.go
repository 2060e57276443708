package search

import (
	"sort"
	"time"
)

// A period is the time that a query names. It has a stretch for each year when
// the query gives none, in order, and no stretch when it names no time.
type period []stretch

// A stretch runs from one moment until just before another, in epoch milliseconds.
type stretch struct{ from, until int64 }

const dayLength = int64(24 * time.Hour / time.Millisecond)

// nearness is 1 within the period and 0 far from it. The days just after it count
// for something, since people tell of things once they have happened.
func (p period) nearness(moment int64) float32 {
	if len(p) == 0 || moment == 0 {
		return 0
	}
	i := sort.Search(len(p), func(i int) bool { return p[i].from > moment }) - 1
	switch {
	case i < 0:
		return 0
	case moment < p[i].until:
		return 1
	}
	const justAfter, fadesIn = 0.7, 7 * dayLength
	return justAfter * max(0, 1-float32(moment-p[i].until)/float32(fadesIn))
}

// unit is a length of time by its name in the word lists.
type unit string

// around returns the day, week, weekend, month or year that is offset of them
// from the one that holds now. For "days" it is those from offset until today.
func (u unit) around(now time.Time, offset int) stretch {
	const week, saturday = 7, 5
	year, month, day := now.Date()
	monday := day - daysSinceMonday(now)
	switch u {
	case "days":
		return days(now, year, month, day+offset, 1-offset)
	case "week":
		return days(now, year, month, monday+week*offset, week)
	case "weekend":
		return days(now, year, month, monday+week*offset+saturday, 2)
	case "month":
		return months(now, year, month+time.Month(offset), 1)
	case "year":
		return months(now, year+offset, time.January, int(time.December))
	}
	return days(now, year, month, day+offset, 1)
}

// latest returns the last n units, up to the end of today.
func (u unit) latest(now time.Time, n int) stretch {
	length := map[unit]int{"day": 1, "week": 7, "month": 30, "year": 365}[u]
	return unit("days").around(now, -n*length)
}

func daysSinceMonday(t time.Time) int { return (int(t.Weekday()) + 6) % 7 }

func days(now time.Time, year int, month time.Month, day, count int) stretch {
	from := time.Date(year, month, day, 0, 0, 0, 0, now.Location())
	return stretch{from.UnixMilli(), from.AddDate(0, 0, count).UnixMilli()}
}

func months(now time.Time, year int, month time.Month, count int) stretch {
	from := time.Date(year, month, 1, 0, 0, 0, 0, now.Location())
	return stretch{from.UnixMilli(), from.AddDate(0, count, 0).UnixMilli()}
}

// date is a day, a month or a year. A part that the query leaves out is 0.
type date struct{ year, month, day int }

func (d date) period(now time.Time) period {
	const yearsBack, longestMonth = 30, 31
	if d == (date{}) || d.month > int(time.December) || d.day > longestMonth {
		return nil
	}
	first, last := d.year, d.year
	if d.year == 0 {
		first, last = now.Year()-yearsBack, now.Year()
	}
	var p period
	for year := first; year <= last; year++ {
		switch {
		case d.month == 0:
			p = append(p, months(now, year, time.January, int(time.December)))
		case d.day == 0:
			p = append(p, months(now, year, time.Month(d.month), 1))
		default:
			p = append(p, days(now, year, time.Month(d.month), d.day, 1))
		}
	}
	return p
}
