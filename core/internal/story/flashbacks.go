package story

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/text"
)

// marked reports whether the author said of the event that it is a flashback, or that it is none.
func (e *Event) marked() bool {
	return e.Record != nil && (e.Record.Set == nil && e.Record.Flashback || e.Record.Set != nil && e.Record.Set.Flashback)
}

// carryMarks gives the rest of a scene the stance that the author gave to one of its events.
// It returns the events that it made flashbacks and that state a date, which may yet prove
// to be the return to the present, each with the marked one.
func carryMarks(events []*Event, entries []storytime.Entry, returned map[int]bool) (dated [][2]int) {
	for first, head := range events {
		if !head.marked() || head.Quote == "" {
			continue
		}
		end := sceneEnd(head.Chapter.Text, head.Span().End)
		for i := first + 1; i < len(events) && events[i].Chapter == head.Chapter && events[i].position < end; i++ {
			entry := &entries[i]
			if events[i].marked() || returned[i] || !head.Flashback && entry.Time != "" {
				break
			}
			switch {
			case entry.Stance == storytime.Mentioned:
			case !head.Flashback:
				entry.Stance = storytime.Present
			default:
				if entry.Stance != storytime.Flashback && isAbsolute(entry.Time) {
					dated = append(dated, [2]int{first, i})
				}
				entry.Stance = storytime.Flashback
			}
		}
	}
	return dated
}

// sceneEnd returns where the scene that holds an offset ends: at a break, or where the narration comes back.
func sceneEnd(body string, offset int) int {
	for _, paragraph := range text.Paragraphs(body) {
		if paragraph.End <= offset {
			continue
		}
		if paragraph.Start >= offset && !strings.ContainsFunc(paragraph.In(body), isWording) {
			return paragraph.Start
		}
		for _, sentence := range text.AppendSentences(nil, body, paragraph) {
			if sentence.Start >= offset && storytime.Returns(sentence.In(body)) {
				return sentence.Start
			}
		}
	}
	return len(body)
}

// isWording tells a line of speech that is only marks, such as “……”, from a row of asterisks.
func isWording(r rune) bool {
	return unicode.IsLetter(r) || unicode.Is(unicode.Quotation_Mark, r)
}

// resolveWithMarks places the entries in time. A marked flashback runs on through its
// scene, up to a date that is not earlier than the present which it left.
func resolveWithMarks(events []*Event, entries []storytime.Entry) Timeline {
	if !slices.ContainsFunc(events, (*Event).marked) {
		return Timeline{storytime.Resolve(entries), entries}
	}
	returned := map[int]bool{}
	for {
		carried := append([]storytime.Entry(nil), entries...)
		dated := carryMarks(events, carried, returned)
		line, known := storytime.Resolve(carried), len(returned)
		for _, pair := range dated {
			if !beforeThePresent(line.Moments[:pair[0]], line.Moments[pair[1]]) {
				returned[pair[1]] = true
			}
		}
		if len(returned) == known {
			return Timeline{line, carried}
		}
	}
}

func beforeThePresent(earlier []storytime.Moment, m storytime.Moment) bool {
	for i := len(earlier) - 1; i >= 0; i-- {
		if earlier[i].Stance == storytime.Present && earlier[i].Comparable(m) {
			return m.Before(earlier[i])
		}
	}
	return false
}
