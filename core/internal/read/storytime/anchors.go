package storytime

import "strings"

// date moves the present to a date of a calendar.
func (r *resolver) date(i int, t Time, stance Stance) Moment {
	a := r.calendar
	if t.year == 0 {
		return r.arrive(i, t, stance, a, r.supplyYear(i, t))
	}
	a = r.calendarOf(t.era)
	p := t.in(t.year)
	if stance == Unsure && t.month == 0 && (!a.placed || p.first > r.now.day-a.offset+years.length()) {
		return r.recall(i, t, Mentioned, a, p) // a lone year, far from anything narrated
	}
	if !a.placed && r.calendar.yearless && r.calendar.placed && t.month != 0 {
		// The first date with a year is held to those without one, and then takes over.
		m := r.arrive(i, t, stance, r.calendar, r.supplyYear(i, t))
		if m.Stance != Present {
			return r.recall(i, t, m.Stance, a, p)
		}
		r.now.trail = nil
		next := r.arrive(i, t, stance, a, p)
		next.rewind = m.rewind
		return next
	}
	return r.arrive(i, t, stance, a, p)
}

// Without a year, a date up to this many days earlier is a step back rather
// than a leap to the next year, or for a day alone to the next month.
const backWithinYear, backOverNewYear, backWithinMonth = 100, 31, 10

// supplyYear returns the days meant by a date with no year.
func (r *resolver) supplyYear(i int, t Time) period {
	a := r.calendar
	if !a.placed {
		t.month = max(t.month, min(t.day, 1))
		return t.in(plainYear)
	}
	today := t.shift.after(r.now.day - a.offset)
	if t.month == 0 && t.day != 0 {
		return supplyMonth(t, today)
	}
	year := dateOf(today).Year()
	if t.shift.unit == years && !t.shift.vague {
		return t.in(year)
	}
	floor := today - years.length()/2
	last := a.anchor
	if last == nil {
		floor = today - backWithinYear
	} else {
		floor = max(floor, last.first)
	}
	for year--; t.in(year).last < floor; {
		year++
	}
	if last == nil || last.month == 0 || t.day == 0 || r.skipped || !r.near(last.entry, i, sameEpisode) {
		return t.in(year)
	}
	back, limit := t.in(year-1), backWithinYear
	if dateOf(last.first).Year() != year-1 {
		limit = backOverNewYear
	}
	gap := last.first - back.last
	if gap > 0 && gap <= limit && today-back.last <= years.length()/2 && t.lunar == last.lunar {
		return back
	}
	return t.in(year)
}

func supplyMonth(t Time, today int) period {
	date := dateOf(today)
	day := dayNumber(date.Year(), int(date.Month()), t.day)
	if today-day > backWithinMonth && t.shift.unit != months {
		day = dayNumber(date.Year(), int(date.Month())+1, t.day)
	}
	return period{day, day}
}

// count moves the present to a numbered day, week, month or year.
func (r *resolver) count(i int, t Time, stance Stance) Moment {
	a, p := r.counts[t.count.unit], t.countedDays()
	if a == nil || !a.continuedBy(t) || r.restarts(a, i, t) {
		a = &axis{name: t.counter, counts: t.count.unit}
		r.counts[t.count.unit] = a
	}
	if a.name == "" {
		a.name = t.counter
	}
	return r.arrive(i, t, stance, a, p)
}

func (t Time) countedDays() period {
	length := t.count.unit.length()
	return period{t.count.n * length, (t.count.n+1)*length - 1}
}

// continuedBy reports whether t counts from the same thing as the axis.
func (a *axis) continuedBy(t Time) bool {
	return strings.Contains(a.name, t.counter) || strings.Contains(t.counter, a.name)
}

// restarts reports whether a lower count is more likely a new count than a slip.
func (r *resolver) restarts(a *axis, i int, t Time) bool {
	last := a.anchor
	switch {
	case last == nil:
		return true
	case t.count.n >= last.count.n, r.entries[i].Given && t.counter == last.counter:
		return false
	case t.count.n == 1, t.counter != "" && a.name == "": // something new begins
		return true
	case t.counter == "" && a.name != "" && last.tally && !t.tally: // "the third day" is not a line of the log
		return true
	case t.tally && last.tally, t.counter != "" && last.counter != "":
		return !r.near(last.entry, i, sameEpisode)
	}
	return !r.near(last.entry, i, sameStretch)
}

// arrive moves the present to a period of an axis, unless that proves to be a flashback.
func (r *resolver) arrive(i int, t Time, stance Stance, a *axis, p period) Moment {
	here := &anchor{t, p, i}
	if !a.placed {
		a.placed, a.offset = true, t.shift.after(r.now.day)-t.likeliest(p)
	}
	last := a.anchor
	backward := last != nil && p.last < last.first
	if stance == Unsure && !backward && !r.entries[i].Passing && (last == nil || p.first-last.last <= backWithinYear) {
		stance = Present // it opens its sentence and follows on, so the doubt was needless
	}
	switch {
	case backward && !r.entries[i].Fixed && (stance == Unsure || a.resumesPast(here)):
		return r.recall(i, t, Flashback, a, p)
	case stance == Present:
		r.checkAnchor(a, here)
	}
	if backward && r.entries[i].Passing && last.first-p.last > longestSlip {
		return r.recall(i, t, Flashback, a, p)
	}
	a.noteStrand(here)

	day := min(max(r.now.day-a.offset, t.likeliest(p)), p.last)
	if backward {
		day = t.likeliest(p)
	}
	r.now = cursor{day: day + a.offset, axis: a, precision: t.precision(), hours: t.hours, weekday: t.weekday}
	if a.counts == 0 {
		r.calendar = a
	}
	if stance != Unsure {
		r.hold(a, here, backward)
	}
	return Moment{Date: a.label(day, t.precision()), axis: a, period: p, day: r.now.day, rewind: backward}
}

// hold makes a sure time the one that later times are held to.
func (r *resolver) hold(a *axis, here *anchor, backward bool) {
	r.now.trail, r.now.exact = []int{here.entry}, here.first == here.last
	if last := a.anchor; last == nil || backward || here.first >= last.first {
		a.anchor = here
	}
	r.skipped = r.skipped && a.counts != 0
	switch {
	case !r.now.exact:
	case here.weekday != 0:
		a.weekday = here
	case r.sharesWeeks(a, here):
		r.now.weekday = addDays(a.weekday.weekday, here.first-a.weekday.first)
		r.now.trail = []int{a.weekday.entry, here.entry}
	}
}

// noteStrand follows an earlier strand of the story for as long as the present stays in it.
func (a *axis) noteStrand(here *anchor) {
	last := a.anchor
	if last == nil {
		return
	}
	leapsBack := last.first-here.last > years.length()
	if stays := a.recalled == last && here.first-last.last <= years.length(); leapsBack || stays {
		a.recalled = here
	}
}

// resumesPast reports whether an earlier time carries on from a flashback or an
// earlier strand, being much closer to that than to the present.
func (a *axis) resumesPast(here *anchor) bool {
	const muchCloser = 3
	past := a.recalled
	return past != nil && past.entry != a.anchor.entry && here.last >= past.first &&
		(here.first-past.last)*muchCloser < a.anchor.first-here.last
}
