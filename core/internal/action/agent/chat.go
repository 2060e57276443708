package agent

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// read returns the message to store, which has no content if it is to be skipped.
// An error starts with the name of the field at fault.
func (m chatMessage) read(now action.Clock) (graph.Message, error) {
	role := strings.ToLower(strings.TrimSpace(m.Role))
	switch role {
	case "user", "assistant", "tool":
	case "system", "developer":
		return graph.Message{}, nil
	default:
		return graph.Message{}, fault.Invalid.Errorf("role is %q; it must be user, assistant, tool or system", text.Clip(m.Role, 40))
	}
	content, contentErr := readContent(m.Content)
	at, timeErr := readTimestamp(m.Timestamp, now)
	err := cmp.Or(contentErr, timeErr, checkLabel("id", m.ID), checkLabel("name", m.Name))
	return graph.Message{Key: m.ID, At: at, Role: role, Name: strings.TrimSpace(m.Name), Content: content}, err
}

// readContent takes a string or a list of blocks, and passes over blocks that are not text, such as images.
func readContent(raw codec.Raw) (string, error) {
	value := codec.NewReader(string(raw)).Value()
	if value.Type != gjson.JSON {
		return value.String(), nil
	}
	var parts []string
	for _, block := range value.Array() {
		switch said := block.Get("text"); {
		case block.Type == gjson.String:
			parts = append(parts, block.Str)
		case said.Type == gjson.String:
			parts = append(parts, said.Str)
		case !block.Get("type").Exists():
			return "", fault.Invalid.Errorf(`content holds %s; give a string, or a list of {"type": "text", "text": "…"}`, text.Clip(block.Raw, 40))
		}
	}
	return strings.Join(parts, "\n"), nil
}

// readTimestamp returns epoch milliseconds, or 0 if none is given. A time with no zone is in the host's.
func readTimestamp(raw codec.Raw, now action.Clock) (int64, error) {
	const firstMoment, lastMoment = -62135596800000, 253402300799999 // of the years 1 to 9999
	if raw != "" && raw[0] != '"' {
		if millis, err := strconv.ParseInt(string(raw), 10, 64); err == nil && millis >= firstMoment && millis <= lastMoment {
			return millis, nil // spared the way through a float
		}
	}
	given := strings.TrimSpace(raw.Text())
	if given == "" {
		return 0, nil
	}
	if strings.Contains(given, "T") {
		if t, err := time.Parse(time.RFC3339, given); err == nil {
			return t.UnixMilli(), nil // the usual form, spared the attempts below
		}
	}
	if millis, err := strconv.ParseFloat(given, 64); err == nil && millis >= firstMoment && millis <= lastMoment {
		if millis >= 1e9 && millis < 1e10 {
			millis *= 1000 // as seconds these are the years 2001 to 2286; as milliseconds, early 1970
		}
		return int64(millis), nil
	}
	iso := strings.ToUpper(strings.Replace(given, " ", "T", 1))
	for _, layout := range [...]string{
		time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05Z07",
		"2006-01-02T15:04Z07:00", "2006-01-02T15:04", time.DateOnly,
	} {
		if t, err := time.ParseInLocation(layout, iso, now.Time().Location()); err == nil {
			return t.UnixMilli(), nil
		}
	}
	return 0, fault.Invalid.Errorf("timestamp is %q; give ISO 8601, such as 2026-01-31T09:30:00Z, or epoch milliseconds", text.Clip(given, 40))
}

// showTimestamp writes epoch milliseconds as JavaScript's toISOString does.
func showTimestamp(millis int64) string {
	if millis == 0 {
		return ""
	}
	return time.UnixMilli(millis).UTC().Format("2006-01-02T15:04:05.000Z")
}
