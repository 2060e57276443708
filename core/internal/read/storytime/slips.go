package storytime

import "slices"

// longestTrail is how many times in a row may be added up. Longer runs of
// "the next day" overlap too often to be trusted.
const longestTrail = 4

func (r *resolver) report(slip Slip, earlier []int, i int) {
	if n := len(r.line.Slips); n > 0 && slices.Contains(r.line.Slips[n-1].Entries, i) {
		return // one slip for one time is enough
	}
	slip.Entries = append(slices.Clone(earlier), i)
	r.line.Slips = append(r.line.Slips, slip)
}

// checkAnchor holds a date or a count to those before it, and to the calendar.
func (r *resolver) checkAnchor(a *axis, here *anchor) {
	for _, check := range [...]func(*resolver, *axis, *anchor) bool{
		(*resolver).goesBack, (*resolver).miscounts, (*resolver).lagsBehind, (*resolver).losesHours,
		(*resolver).breaksWeek, (*resolver).leavesCalendar,
	} {
		if check(r, a, here) {
			return
		}
	}
}

// A step back is a slip up to longestSlip days. Beyond that it may be a
// flashback with no signal, and beyond a generation it nearly always is.
const longestSlip, generation = 3 * 365, 15 * 365

// goesBack reports a time earlier than the last anchor.
func (r *resolver) goesBack(a *axis, here *anchor) bool {
	last := a.anchor
	if last == nil || here.last >= last.first {
		return false
	}
	slip := Slip{Fault: Backward, Sure: r.surelyBack(a, last, here), Flat: last.isFullDate() && here.isFullDate()}
	r.report(slip, []int{last.entry}, here.entry)
	return true
}

func (a *anchor) isFullDate() bool { return a.year != 0 && a.month != 0 && a.day != 0 }

func (r *resolver) surelyBack(a *axis, last, here *anchor) bool {
	gap, together := last.first-here.last, r.near(last.entry, here.entry, sameScene)
	switch {
	case here.ambiguous || last.ambiguous || here.lunar != last.lunar && gap <= backWithinYear && a.name == "":
		return false
	case a.counts != 0: // a bare "third day" may count from something new
		return together || here.tally && last.tally || here.counter != "" && last.counter != ""
	case here.shifted():
		return true
	case here.month == 0 && here.year == 0, gap > generation:
		return false
	case r.entries[here.entry].Passing && gap > longestSlip: // history, told in passing
		return false
	case r.entries[here.entry].Passing && gap <= weeks.length(): // a new scene may take up someone left a day or two ago
		return together
	}
	if last.year == 0 || here.year == 0 { // the further back, the likelier it is next year
		return together || gap <= backWithinYear/2
	}
	return together || gap <= longestSlip
}

// follows reports whether the trail leads from the axis's anchor to entry i with nothing untold.
func (r *resolver) follows(a *axis, i int) bool {
	trail := r.now.trail
	return a.anchor != nil && r.now.axis == a && len(trail) <= longestTrail &&
		slices.Contains(trail, a.anchor.entry) && r.near(a.anchor.entry, i, sameScene)
}

// miscounts reports "two days later, on May 9" after May 3.
func (r *resolver) miscounts(a *axis, here *anchor) bool {
	shift := here.shift
	if !here.shifted() || shift.vague || !r.follows(a, here.entry) ||
		shift.n == 0 && (shift.unit != days || !here.insists) {
		return false
	}
	day := shift.after(r.now.day - a.offset)
	expected := shift.around(day, max(r.now.precision, a.anchor.precision()))
	if !r.now.exact && shift.unit < months || here.last >= expected.first && here.first <= expected.last {
		return false
	}
	// Past midnight, "the next morning" is the same date; and months that are not ours differ in length.
	offByOne := here.last >= day-1 && here.first <= day+1
	foreign := a.name != "" && a.counts == 0 || here.lunar || a.yearless && dateOf(day).Month() == 3
	if offByOne && (foreign || r.now.hours.told() && r.now.hours.from < 4) {
		return false
	}
	slip := Slip{Fault: Miscount, Sure: !here.ambiguous && !a.anchor.ambiguous && !foreign || !offByOne}
	slip.Date = a.label(day, max(shift.unit, a.anchor.precision()))
	r.report(slip, r.now.trail, here.entry)
	return true
}

// lagsBehind reports May 5 after May 3 and "a week later".
func (r *resolver) lagsBehind(a *axis, here *anchor) bool {
	if !r.follows(a, here.entry) || here.last >= a.anchor.first+r.now.elapsed {
		return false
	}
	pastMidnight := a.anchor.hours.told() && a.anchor.hours.from < 4 && here.last == a.anchor.first+r.now.elapsed-1
	slip := Slip{Fault: Backward, Sure: !here.ambiguous && !a.anchor.ambiguous && !pastMidnight}
	if r.now.precision != 0 {
		slip.Date = a.label(r.now.day-a.offset, r.now.precision)
	}
	r.report(slip, r.now.trail, here.entry)
	return true
}

// losesHours reports the morning of a day whose evening has been told.
func (r *resolver) losesHours(a *axis, here *anchor) bool {
	if !r.now.exact || !r.follows(a, here.entry) || here.period != (period{r.onAxis(r.now.day), r.onAxis(r.now.day)}) ||
		!here.hours.before(r.now.hours) {
		return false
	}
	r.report(Slip{Fault: Backward, Sure: true}, r.now.trail, here.entry)
	return true
}

func (h hours) before(other hours) bool { return h.told() && other.told() && h.to <= other.from }

// sharesWeeks reports whether the days between a date and the last one with a weekday can be counted.
func (r *resolver) sharesWeeks(a *axis, here *anchor) bool {
	known := a.weekday
	if known == nil || here.first != here.last || here.lunar || known.lunar || here.ambiguous || known.ambiguous {
		return false
	}
	if a.counts != 0 || here.year != 0 && known.year != 0 && a.name == "" && !a.yearless {
		return true
	}
	// With a year untold, neither a new year nor a leap day may lie between.
	from, to := dateOf(known.first), dateOf(here.first)
	const leapDay = 59
	return a.name == "" && r.near(known.entry, here.entry, sameEpisode) && !r.skipped &&
		max(here.first-known.first, known.first-here.first) <= backWithinYear &&
		(!a.yearless || (from.YearDay() <= leapDay) == (to.YearDay() <= leapDay) ||
			from.Year() != to.Year() && to.YearDay() <= leapDay)
}

// breaksWeek reports Saturday the 9th after Tuesday the 7th.
func (r *resolver) breaksWeek(a *axis, here *anchor) bool {
	if here.weekday == 0 {
		return false
	}
	if !r.sharesWeeks(a, here) {
		return r.checkWeekday(here.entry, here.Time)
	}
	expected := addDays(a.weekday.weekday, here.first-a.weekday.first)
	if expected != here.weekday {
		r.report(Slip{Fault: WrongWeekday, Sure: true, Weekday: expected}, []int{a.weekday.entry}, here.entry)
	}
	return expected != here.weekday
}

// leavesCalendar reports February 30, and a real date given the wrong weekday,
// which a story is free to do.
func (r *resolver) leavesCalendar(a *axis, here *anchor) bool {
	const firstSettledYear, leapYear = 1753, 2000 // before it, countries kept different calendars
	if here.month == 0 || here.day == 0 || a.name != "" || here.lunar || here.ambiguous {
		return false
	}
	year := here.year
	if year < firstSettledYear {
		year = leapYear
	}
	if dateOf(dayNumber(year, here.month, here.day)).Day() != here.day {
		r.report(Slip{Fault: NoSuchDate, Sure: here.year >= firstSettledYear}, nil, here.entry)
		return true
	}
	if actual := weekdayOf(here.in(year).first); here.year == year && here.weekday != 0 && here.weekday != actual {
		if a.weekday == nil { // later dates are held to the story's own week
			r.report(Slip{Fault: OffCalendar, Weekday: actual}, nil, here.entry)
		}
		return true
	}
	return false
}

// checkShift holds a relative time to the weekday and the hour that the story has reached.
func (r *resolver) checkShift(i int, t Time) {
	now := r.now
	if r.checkWeekday(i, t) || !r.trailReaches(i) || t.shift.n != 0 || t.shift.vague {
		return
	}
	switch {
	case t.shift.unit == weeks && t.weekday != 0 && t.weekday < now.weekday &&
		now.weekday != 7: // a week may start on Sunday
		r.report(Slip{Fault: Backward, Sure: true}, now.trail, i)
	case t.shift.unit == days && t.hours.before(now.hours):
		// "That morning" often looks back over the day; an hour of the clock does not.
		r.report(Slip{Fault: Backward, Sure: t.clock || t.insists}, now.trail, i)
	}
}

// checkWeekday reports "the next day, Thursday" after a Monday.
func (r *resolver) checkWeekday(i int, t Time) bool {
	now := r.now
	if t.weekday == 0 || now.weekday == 0 || t.shift.unit != days || t.shift.vague || !r.trailReaches(i) {
		return false
	}
	expected := addDays(now.weekday, t.shift.n)
	pastMidnight := now.hours.told() && now.hours.from < 4 && addDays(t.weekday, 1) == expected
	if expected != t.weekday && !pastMidnight {
		r.report(Slip{Fault: WrongWeekday, Sure: true, Weekday: expected}, now.trail, i)
		return true
	}
	return false
}

func (r *resolver) trailReaches(i int) bool {
	trail := r.now.trail
	return r.now.exact && len(trail) > 0 && len(trail) <= longestTrail && r.near(trail[len(trail)-1], i, sameScene)
}
