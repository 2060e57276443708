// Package storytime reads the times that a story states, in Chinese, English
// and Japanese, and works out when each thing happens.
//
// Find and Parse read expressions. Judge tells whether one dates the narrated
// present. Resolve places a run of them, in reading order, on one line of time
// and reports those that cannot be right.
package storytime

import "mnemograph/core/internal/text"

// unit is a measure of time. The numbers are those of the word lists.
type unit int

const (
	days unit = iota + 1
	weeks
	months
	years
)

// length is the unit in days, roughly.
func (u unit) length() int { return [...]int{0, 1, 7, 30, 365}[u] }

// amount is so many units, or an untold few of them.
type amount struct {
	n     int
	unit  unit
	vague bool
}

var aSeason = amount{n: 3, unit: months, vague: true}

// hours is a stretch of a day. The zero value is the whole day.
type hours struct{ from, to int }

func (h hours) told() bool { return h.to > 0 }

// Time is what one expression says. Each part is zero where it says nothing.
type Time struct {
	era              string // empty for the common era, into which known eras are turned
	year, month, day int
	season           int
	weekday          int // Monday is 1
	hours            hours
	clock            bool // hours were read from a clock
	lunar            bool
	ambiguous        bool // day and month may be the other way round, or the date is a feast's

	count   amount // the third day
	counter string // of what
	tally   bool   // written as a log keeps it: Day 3, 第3天, 3日目

	shift   amount // from the last time told
	deictic bool   // the shift is from the speaker's now, which stays where it is
	second  bool   // the shift is 第二天, which may also be a count
	extent  extent // of a time that is asked about
	insists bool   // the shift says "the same" or "later that", so it does not look back
}

// Expression is a time at a place in a text.
type Expression struct {
	text.Span
	Time
}

func (t Time) dated() bool   { return t.year != 0 || t.month != 0 || t.day != 0 }
func (t Time) counted() bool { return t.count.unit != 0 }
func (t Time) shifted() bool { return t.shift.unit != 0 }

// Absolute reports whether t is a date or a count of days, which means
// something without the time before it.
func (t Time) Absolute() bool { return t.year != 0 || t.month != 0 || t.counted() }

// Checkable reports whether t can be held to the times before it, whatever its sentence tells.
func (t Time) Checkable() bool { return t.Absolute() || t.shifted() && t.weekday != 0 }

// standsAlone reports whether t says enough to be picked out of prose.
func (t Time) standsAlone() bool {
	return t.dated() || t.counted() || t.shifted() || t.weekday != 0
}

// with adds what more says, unless both speak of the same thing and so are two times.
func (t Time) with(more Time) (Time, bool) {
	if t.month != 0 && more.year != 0 && t.day == 0 && !t.shifted() {
		return t, false
	}
	if more.clock && !t.clock {
		t.hours, more.hours = onClock(more.hours, t.hours), hours{}
	}
	ok := fill(&t.year, more.year) && fill(&t.month, more.month) && fill(&t.day, more.day) &&
		fill(&t.season, more.season) && fill(&t.weekday, more.weekday) && fill(&t.hours, more.hours) &&
		fill(&t.count, more.count) && fill(&t.shift, more.shift) && fill(&t.era, more.era) &&
		fill(&t.counter, more.counter)
	t.clock, t.lunar = t.clock || more.clock, t.lunar || more.lunar
	t.ambiguous, t.deictic = t.ambiguous || more.ambiguous, t.deictic || more.deictic
	t.tally, t.insists = t.tally || more.tally, t.insists || more.insists
	t.extent = max(t.extent, more.extent)
	t.second = t.second || more.second
	return t, ok
}

func fill[T comparable](slot *T, value T) bool {
	var zero T
	if value == zero {
		return true
	}
	if *slot != zero {
		return false
	}
	*slot = value
	return true
}

// onClock narrows a part of the day to the hour in it that a clock shows. A
// clock that leaves the half of the day open spans both.
func onClock(clock, part hours) hours {
	if !part.told() {
		return clock
	}
	for hour := clock.from; hour <= part.to; hour += halfDay {
		if hour >= part.from && part.to-part.from < 2*halfDay {
			return hours{hour, hour + 1}
		}
	}
	return part
}

const halfDay = 12
