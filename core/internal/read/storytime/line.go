package storytime

import (
	"cmp"

	"mnemograph/core/internal/list"
)

// Entry is one event of a story, for Resolve.
type Entry struct {
	Time   string // as stated, and empty or free text if it is undated
	Stance Stance
	// Fixed says that the stance is the author's, and not to be second-guessed.
	Fixed bool
	// Given says that Time is a label from an author or a model, and not prose.
	// Their counts of days run through the whole book.
	Given bool
	// Passing says that the time stands inside its sentence, where a far earlier one is history.
	Passing bool
	// At is how far into the book the event is told, in bytes. The further
	// apart two times are told, the more time may have passed untold.
	At int
}

// Moment is where an entry falls in the story.
type Moment struct {
	// Date is the time worked out, such as 2024-09-30, --09-30 with no year, or
	// "day 3". It is empty where the text does not settle it.
	Date string
	// Stance is Present, Flashback or Mentioned, now that the dates are known.
	Stance Stance

	axis   *axis  // of a stated or worked-out time
	period period // on the axis
	day    int    // on the line, or on the axis if that has no place on the line yet
	afloat bool   // day is on the axis
	behind bool   // it is mentioned, and lies before the present
	rewind bool   // the present goes back here
}

// Past reports whether the moment is recalled, or is mentioned and known to be over.
func (m Moment) Past() bool { return m.Stance == Flashback || m.behind }

// Comparable reports whether both moments are dated, and in the same way.
func (m Moment) Comparable(other Moment) bool { return m.axis != nil && m.axis == other.axis }

// Before reports whether m is certainly earlier than other.
func (m Moment) Before(other Moment) bool {
	return m.Comparable(other) && m.period.last < other.period.first
}

// Fault is a way in which a time cannot be right.
type Fault int

// The faults.
const (
	// Backward is a time earlier than the one told before it.
	Backward Fault = iota + 1
	// Miscount is a date that is not as long after the last as the text says.
	Miscount
	// WrongWeekday is a day of the week that does not follow from an earlier one.
	WrongWeekday
	// OffCalendar is a day of the week on which the real date did not fall.
	OffCalendar
	// NoSuchDate is a day that its month does not have.
	NoSuchDate
)

// Slip is a time that cannot be right.
type Slip struct {
	Fault Fault
	// Entries are those that conflict, in reading order. The last is where the slip shows.
	Entries []int
	// Sure is false where the text allows an innocent reading.
	Sure bool
	// Flat is true where a full date goes back, so that nothing had to be worked out.
	Flat bool
	// Date or Weekday (Monday is 1) is what the earlier entries lead one to expect.
	Date    string
	Weekday int
}

// Line is a story's events placed in time.
type Line struct {
	Moments []Moment // one for each entry
	Slips   []Slip
	// Undated counts the entries that state no time that can be read.
	Undated int
}

// Order returns the indexes of the entries in story order. Undated entries
// stay beside those they were told with.
func (l *Line) Order() []int {
	order := make([]int, len(l.Moments))
	for i := range order {
		order[i] = i
	}
	list.SortStable(order, func(a, b int) int { return cmp.Compare(l.Moments[a].day, l.Moments[b].day) })
	return order
}

// settle gives every moment its final day on the line. Shifts such as "the next
// morning" add up to too much where scenes overlap, so a later date holds them back.
func (l *Line) settle() {
	const longAgo = -1 << 40 // for a calendar that only flashbacks use
	ceiling, capped := 0, false
	for i := len(l.Moments) - 1; i >= 0; i-- {
		m := &l.Moments[i]
		switch {
		case m.afloat && m.axis.placed:
			m.day += m.axis.offset
		case m.afloat:
			m.day += longAgo
		case capped:
			m.day = min(m.day, ceiling)
		}
		if m.Stance == Present {
			ceiling, capped = m.day, !m.rewind
		}
	}
}
