package agent

import (
	"strconv"
	"strings"
	"time"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/text"
)

// A moment is a time as a caller gives it: ISO 8601, or epoch milliseconds or seconds.
type moment = codec.Raw

const dayMillis = int64(24 * time.Hour / time.Millisecond)

// readMoment returns epoch milliseconds, or 0 if none is given. A time with no zone is in the host's.
func readMoment(parameter string, raw moment, now action.Clock) (int64, error) {
	const firstMoment, lastMoment = -62135596800000, 253402300799999 // of the years 1 to 9999
	given := string(raw)
	if raw != "" && raw[0] == '"' {
		given = strings.TrimSpace(raw.Text())
	}
	if given == "" || raw == "null" {
		return 0, nil
	}
	if strings.Contains(given, "T") {
		if t, err := time.Parse(time.RFC3339, given); err == nil {
			return t.UnixMilli(), nil // the usual form, spared the attempts below
		}
	}
	isYear := raw[0] == '"' && len(given) == len("2006")
	if millis, err := strconv.ParseFloat(given, 64); err == nil && !isYear && millis >= firstMoment &&
		millis <= lastMoment {
		if millis >= 1e9 && millis < 1e10 {
			millis *= 1000 // as seconds these are the years 2001 to 2286; as milliseconds, early 1970
		}
		return int64(millis), nil
	}
	iso := strings.ToUpper(strings.Replace(given, " ", "T", 1))
	for _, layout := range [...]string{
		time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05Z07",
		"2006-01-02T15:04Z07:00", "2006-01-02T15:04", time.DateOnly, "2006-01", "2006",
	} {
		if t, err := time.ParseInLocation(layout, iso, now.Time().Location()); err == nil {
			return t.UnixMilli(), nil
		}
	}
	return 0, fault.Invalid.New("not_a_time",
		"{parameter} is {given:q}; give ISO 8601, such as 2026-01-31T09:30:00Z, or epoch milliseconds",
		parameter, text.Clip(given, 40))
}

// readDate is readMoment for asking about a time, where a day with no hour stands for its end.
func readDate(parameter string, raw moment, now action.Clock) (int64, error) {
	at, err := readMoment(parameter, raw, now)
	if _, notDay := time.Parse(time.DateOnly, raw.Text()); notDay == nil {
		at += dayMillis - 1
	}
	return at, err
}

// showMoment writes epoch milliseconds as JavaScript's toISOString does.
func showMoment(millis int64) string {
	if millis == 0 {
		return ""
	}
	return time.UnixMilli(millis).UTC().Format("2006-01-02T15:04:05.000Z")
}

// timeRange is a length of time that ends now.
type timeRange struct {
	Days float64 `json:"days"`
}

// start returns when the range begins, in epoch milliseconds, or 0 for no range.
func (r *timeRange) start(parameter string, now action.Clock) (int64, error) {
	switch {
	case r == nil:
		return 0, nil
	case r.Days <= 0:
		return 0, fault.Invalid.New("no_days", "{parameter}.days is {days}; give a number of days above 0",
			parameter, r.Days)
	}
	return int64(max(1, float64(now.Millis)-r.Days*float64(dayMillis))), nil
}
