package model

import "strings"

// reasoningTags are the elements in which models think aloud. Drafts of the
// answer inside them do not count.
var reasoningTags = [...]string{"think", "thinking", "thought", "reasoning", "reflection"}

// objectsIn returns the JSON objects in prose, mended, less those in reasoning.
func objectsIn(reply string) (objects []string, cutOff, tooDeep bool) {
	for rest := reply; ; {
		at := strings.IndexAny(rest, "{<")
		if at < 0 {
			return objects, cutOff, false
		}
		rest = rest[at:]
		tag, closes := reasoningTag(rest)
		switch {
		case closes: // Some servers put the opening tag in the prompt, so that only this one shows.
			objects, cutOff, rest = nil, false, rest[1:]
		case tag != "":
			var closed bool
			if _, rest, closed = strings.Cut(rest, "</"+tag+">"); !closed {
				return objects, cutOff || len(objects) == 0, false
			}
		case opensObject(rest):
			m := mender{rest: rest}
			whole := m.value(0, false)
			if m.tooDeep {
				return objects, cutOff, true
			}
			objects, cutOff, rest = append(objects, string(m.out)), cutOff || !whole, m.rest
		default:
			rest = rest[1:]
		}
	}
}

// reasoningTag returns the name of the reasoning tag that s starts with, if any.
func reasoningTag(s string) (name string, closes bool) {
	s, isTag := strings.CutPrefix(s, "<")
	s, closes = strings.CutPrefix(s, "/")
	for _, name := range reasoningTags {
		if isTag && strings.HasPrefix(s, name+">") {
			return name, closes
		}
	}
	return "", false
}

// opensObject tells the start of a JSON object from a brace in chatter.
func opensObject(s string) bool {
	s, isBrace := strings.CutPrefix(s, "{")
	if !isBrace {
		return false
	}
	s = trimSpace(s)
	return strings.HasPrefix(s, "}") || strings.HasPrefix(s, "//") || opensString(s) || startsWithBareKey(s)
}
