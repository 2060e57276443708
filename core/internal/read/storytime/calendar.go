package storytime

import (
	"fmt"
	"time"
)

// plainYear stands in until the story states a year. It is not a leap year.
const plainYear = 2001

const secondsInDay = 24 * 60 * 60

// period is a run of days, both ends included.
type period struct{ first, last int }

// dayNumber counts days from an arbitrary start. Lunar and invented calendars
// are laid over the common one, so a day that the month lacks is its last.
func dayNumber(year, month, day int) int {
	number := func(month, day int) int {
		return int(time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
	}
	return min(number(month, day), number(month+1, 0))
}

func dateOf(day int) time.Time { return time.Unix(int64(day)*secondsInDay, 0).UTC() }

func weekdayOf(day int) int { return addDays(int(dateOf(day).Weekday()), 0) }

// addDays returns the weekday n days after another.
func addDays(weekday, n int) int { return ((weekday-1+n)%7+7)%7 + 1 }

// in returns the days that t covers in the given year. Seasons are generous,
// since calendars disagree on them, and winter lies at both ends of a year.
func (t Time) in(year int) period {
	const winter = 4
	switch {
	case t.month != 0 && t.day != 0:
		day := dayNumber(year, t.month, t.day)
		return period{day, day}
	case t.month != 0:
		return monthsOf(year, t.month, t.month)
	case t.season != 0 && t.season != winter:
		return monthsOf(year, max(1, 3*t.season-2), 3*t.season+2)
	}
	return monthsOf(year, 1, monthsInYear)
}

func monthsOf(year, first, last int) period {
	return period{dayNumber(year, first, 1), dayNumber(year, last, longestMonth)}
}

// likeliest is the day of the period at which t goes, if nothing says otherwise.
func (t Time) likeliest(p period) int {
	if t.month == 0 && t.season != 0 {
		return dayNumber(dateOf(p.first).Year(), 3*t.season, 1)
	}
	return p.first
}

// after returns the day that lies an amount of time after another.
func (a amount) after(day int) int {
	const longestShift = 100_000 // keeps sums far from overflow
	n := max(-longestShift, min(a.n, longestShift))
	switch a.unit {
	case months:
		return int(dateOf(day).AddDate(0, n, 0).Unix() / secondsInDay)
	case years:
		return int(dateOf(day).AddDate(n, 0, 0).Unix() / secondsInDay)
	}
	return day + n*a.unit.length()
}

// least is the fewest days that the amount can mean: "a month later" may be four weeks or less.
func (a amount) least() int {
	if a.vague {
		return 0
	}
	return max(0, a.n*a.unit.length()-a.unit.length()/2)
}

// precision is the smallest unit that t tells.
func (t Time) precision() unit {
	switch {
	case t.day != 0:
		return days
	case t.month != 0:
		return months
	case t.counted() && !t.dated():
		return t.count.unit
	}
	return years
}

// label writes a day of an axis in the manner of ISO 8601, as exactly as it is known.
func (a *axis) label(day int, precision unit) string {
	if a.counts != 0 {
		return fmt.Sprintf("%s %d", [...]string{"", "day", "week", "month", "year"}[a.counts], day/a.counts.length())
	}
	date, year := dateOf(day), "-"
	switch {
	case a.yearless && precision == years:
		return ""
	case a.name != "":
		year = fmt.Sprintf("%s %d", a.name, date.Year())
	case !a.yearless:
		year = fmt.Sprintf("%04d", date.Year())
	}
	switch precision {
	case days:
		return fmt.Sprintf("%s-%02d-%02d", year, date.Month(), date.Day())
	case years:
		return year
	}
	return fmt.Sprintf("%s-%02d", year, date.Month())
}
