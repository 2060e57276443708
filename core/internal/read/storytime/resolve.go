package storytime

// How far apart two times may be told, in bytes, and still be held to each other.
const (
	// sameScene is close enough that no day passes untold.
	sameScene = 5_000
	// sameStretch is about the next chapter.
	sameStretch = 20_000
	// sameEpisode is close enough that no year passes untold.
	sameEpisode = 60_000
)

// axis is one way of telling time: a calendar, or a count of days from something.
type axis struct {
	name     string // of the era, or of what is counted from
	counts   unit   // zero for a calendar
	yearless bool

	placed bool
	offset int // from its days to those of the line

	anchor  *anchor // the latest time that surely dated the present
	weekday *anchor // the latest such date that came with its day of the week
	// recalled is where the story last left the past: a flashback or another strand.
	recalled *anchor
}

// anchor is a time that later ones are held to.
type anchor struct {
	Time
	period
	entry int
}

// cursor is where a strand of the narration has got to.
type cursor struct {
	day       int // on the line
	axis      *axis
	precision unit // zero once the date is lost
	hours     hours
	weekday   int

	trail   []int // the last sure anchor and the sure shifts after it
	elapsed int   // the fewest days that those shifts add up to
	shifts  int   // since the last date, sure or not
	exact   bool  // day and weekday follow exactly from the trail
}

type resolver struct {
	entries []Entry
	line    Line

	now       cursor
	calendar  *axis // the one in use
	calendars map[string]*axis
	counts    [years + 1]*axis // the one in use for each unit
	previous  Time             // the last that dated the present
	recalling int              // one past the flashback that no date has yet ended, or 0
	skipped   bool             // months or more have passed since the calendar's anchor
}

// Resolve places entries, given in reading order, on one line of time. A
// relative time counts from the time before it, and a date with no year takes
// the year that keeps the story moving forward, unless it is only a little earlier.
func Resolve(entries []Entry) *Line {
	r := &resolver{entries: entries, calendars: map[string]*axis{}, calendar: &axis{yearless: true}}
	r.line.Moments = make([]Moment, len(entries))
	type parsed struct {
		Time
		ok, recalls bool
	}
	known := map[string]parsed{"": {}}
	for i, entry := range entries {
		t, seen := known[entry.Time]
		if !seen {
			t.Time, t.ok = Parse(entry.Time)
			t.recalls = !t.shifted() && Recalls(entry.Time)
			known[entry.Time] = t
		}
		if !t.ok {
			r.line.Undated++
		}
		m := r.place(i, t.Time, stanceOf(entry, t.Time, t.recalls))
		if r.line.Moments[i] = m; m.Stance == Flashback {
			r.recalling = i + 1
		} else if m.Stance == Present && t.Absolute() {
			r.recalling = 0
		}
	}
	r.line.settle()
	return &r.line
}

// stanceOf lets the time itself speak, as a model's "ten years ago" or "1999 (flashback)" does.
func stanceOf(entry Entry, t Time, recalls bool) Stance {
	switch {
	case entry.Fixed || entry.Stance == Flashback || entry.Stance == Mentioned:
		return entry.Stance
	case t.shift.n < 0, recalls:
		return Flashback
	case t.deictic:
		return Mentioned
	}
	return entry.Stance
}

func (r *resolver) place(i int, t Time, stance Stance) Moment {
	if stance == Flashback || stance == Mentioned {
		m := r.aside(i, t, stance)
		m.behind = t.shift.n < 0 || m.axis != nil && m.axis.placed && m.period.last < r.now.day-m.axis.offset
		return m
	}
	if t == (Time{}) {
		return Moment{day: r.now.day}
	}
	if r.recalling > 0 && !t.Absolute() && r.near(r.recalling-1, i, sameScene) {
		stance = Unsure // it may count from the flashback
	}
	t = r.inContext(i, t)
	var m Moment
	switch {
	case t.dated() && t.counted():
		r.count(i, Time{count: t.count, counter: t.counter}, stance)
		m = r.date(i, t, stance)
	case t.dated() || t.season != 0 && t.shift.unit == years:
		m = r.date(i, t, stance)
	case t.counted():
		m = r.count(i, t, stance)
	default:
		m = r.shift(i, t, stance)
	}
	r.previous = t
	return m
}

// inContext settles 第二天 and 第三天, which count days or only mean "the next day".
func (r *resolver) inContext(i int, t Time) Time {
	nextDay := amount{n: 1, unit: days}
	switch given := r.entries[i].Given; {
	case t.count == amount{n: 3, unit: days} && t.counter == "" && !t.tally && !t.shifted() && r.previous.shift == nextDay:
		t.shift, t.count = nextDay, amount{}
	case given && t.second && r.previous.count.unit == t.shift.unit && r.previous.counter == "":
		t.shift, t.count, t.tally = amount{}, amount{n: 2, unit: t.shift.unit}, true
	case given && t.counted():
		t.tally = true
	}
	return t
}

// aside places what is recalled or mentioned, and leaves the present alone.
func (r *resolver) aside(i int, t Time, stance Stance) Moment {
	m := Moment{Stance: stance, day: r.now.day}
	var last Moment
	if i > 0 && stance == Flashback && r.line.Moments[i-1].Stance == Flashback {
		last = r.line.Moments[i-1]
	}
	switch {
	case t.year != 0:
		return r.recall(i, t, stance, r.calendarOf(t.era), t.in(t.year))
	case stance == Mentioned:
		return m
	case t.month != 0 && last.axis != nil && last.axis.counts == 0 && !t.shifted():
		return r.recall(i, t, stance, last.axis, t.in(dateOf(last.period.first).Year()))
	case t.month != 0 && r.calendar.placed:
		return r.recall(i, t, stance, r.calendar, r.latestPast(t))
	case t.counted() && r.counts[t.count.unit] != nil && r.counts[t.count.unit].continuedBy(t):
		return r.recall(i, t, stance, r.counts[t.count.unit], t.countedDays())
	case t.shift.n < 0:
		m.day = t.shift.after(m.day)
		if a := r.now.axis; a != nil && a.counts == 0 && r.now.precision != 0 && !t.shift.vague {
			day := t.shift.after(r.now.day - a.offset)
			m.axis, m.period = a, t.shift.around(day, r.now.precision)
			m.Date = a.label(day, max(r.now.precision, t.shift.unit))
		}
	case last.Stance == Flashback: // the flashback goes on
		m = last
		m.day, m.Date, m.period.last = t.shift.after(m.day), "", t.shift.after(m.period.last)
	}
	return m
}

func (r *resolver) recall(i int, t Time, stance Stance, a *axis, p period) Moment {
	if stance == Flashback {
		a.recalled = &anchor{t, p, i}
	}
	return Moment{
		Stance: stance, Date: a.label(p.first, t.precision()), axis: a, period: p, day: t.likeliest(p), afloat: true,
	}
}

// latestPast returns the last time before the present that a date with no year came round.
func (r *resolver) latestPast(t Time) period {
	today := t.shift.after(r.now.day - r.calendar.offset)
	year := dateOf(today).Year()
	if t.shift.unit != years && t.in(year).first > today {
		year--
	}
	return t.in(year)
}

func (r *resolver) calendarOf(era string) *axis {
	if r.calendars[era] == nil {
		r.calendars[era] = &axis{name: era}
	}
	return r.calendars[era]
}

func (r *resolver) near(a, b, limit int) bool { return r.entries[b].At-r.entries[a].At <= limit }
