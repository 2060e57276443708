package storytime

// mostShifts is how many relative times in a row still give a date. Longer
// runs of "the next day" skip or overlap too often.
const mostShifts = 8

// shift moves the present on by a relative time, a weekday or a part of the day.
func (r *resolver) shift(i int, t Time, stance Stance) Moment {
	now, sure := &r.now, stance == Present
	if sure {
		r.checkShift(i, t)
	}
	step, exact := r.stepOf(t)
	now.day, now.shifts = now.day+step, now.shifts+1
	if step != 0 || t.hours.told() {
		now.hours = t.hours
	}
	switch {
	case t.weekday != 0:
		now.weekday = t.weekday
	case now.weekday != 0 && exact:
		now.weekday = addDays(now.weekday, step)
	default:
		now.weekday = 0
	}
	now.exact = now.exact && exact && sure
	if sure {
		r.extendTrail(i, t)
	}
	r.skipped = r.skipped || t.shift.unit >= months && t.shift.n > 0 && t.shift != amount{n: 1, unit: months}

	if t.shift.vague || t.season != 0 || t.namesWeekdayOnly() || now.shifts > mostShifts || !sure && step > 1 {
		now.precision = 0
	}
	if now.axis == nil || now.precision == 0 {
		return Moment{day: now.day}
	}
	if !exact && t.shift.n != 0 {
		now.precision = max(now.precision, t.shift.unit)
	}
	day := r.onAxis(now.day)
	return Moment{
		Date: now.axis.label(day, now.precision), axis: now.axis, period: t.shift.around(day, now.precision), day: now.day,
	}
}

func (t Time) namesWeekdayOnly() bool { return t.weekday != 0 && t.shift.unit != days }

// stepOf returns how many days a relative time moves the present, and whether that is exact.
func (r *resolver) stepOf(t Time) (step int, exact bool) {
	today := r.onAxis(r.now.day)
	step = t.shift.after(today) - today
	if t.namesWeekdayOnly() { // the next of its name, in a week that is not told
		return step + addDays(t.weekday, 1-r.now.weekday) - 1, false
	}
	return step, !t.shift.vague && t.shift.unit <= weeks && t.season == 0
}

// extendTrail adds a sure shift to the trail, or starts a new one where the old has gone cold.
func (r *resolver) extendTrail(i int, t Time) {
	now := &r.now
	n := len(now.trail)
	if n == 0 || n > longestTrail || t.weekday != 0 && !now.exact || !r.near(now.trail[n-1], i, sameScene) {
		now.trail, now.elapsed, now.exact, now.weekday = []int{i}, 0, t.weekday != 0 || t.hours.told(), t.weekday
		return
	}
	now.trail, now.elapsed = append(now.trail, i), now.elapsed+t.shift.least()
}

// onAxis turns a day of the line into one of the axis that last dated the present.
func (r *resolver) onAxis(day int) int {
	if r.now.axis == nil {
		return day
	}
	return day - r.now.axis.offset
}

// around is the period in which a day reached by this shift may truly lie.
func (a amount) around(day int, precision unit) period {
	const weekSlack = 4 // from a Monday to the Friday of the next week
	slack := max(precision, a.unit).length() - 1
	if precision < weeks && a.unit == weeks {
		slack = weekSlack
	}
	return period{day - slack, day + slack}
}
