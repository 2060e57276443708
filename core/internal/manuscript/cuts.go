package manuscript

import (
	"slices"
	"strings"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// Cuts are the author's word on where chapters start, which overrules what was found. A place is given
// by the words that start there, so it holds through renumbering and through edits anywhere else.
type Cuts struct {
	Split   []string `json:"split,omitempty" doc:"Start a chapter at each line that opens with these words."`
	Join    []string `json:"join,omitempty" doc:"Join the chapter whose text opens with these words to the one before."`
	Example string   `json:"example,omitempty" doc:"One heading. The lines like it are the headings, and no others but a prologue and the like."`
}

// placeLength is how many characters, spaces aside, identify a place.
const placeLength = 80

// Clipped keeps of each place only what identifies it.
func (c Cuts) Clipped() Cuts {
	clip := func(places []string) []string {
		return list.Filter(list.Distinct(list.Map(places, placeOf)), func(place string) bool { return place != "" })
	}
	return Cuts{clip(c.Split), clip(c.Join), text.Head(strings.TrimSpace(c.Example), longestHeading)}
}

func placeOf(s string) string {
	return text.Head(text.Squeeze(text.Head(s, 4*placeLength)), placeLength)
}

// opensWithAny reports whether s starts at one of the places.
func opensWithAny(s string, places []string) bool {
	if len(places) == 0 {
		return false
	}
	here := placeOf(s)
	return slices.ContainsFunc(places, func(place string) bool { return strings.HasPrefix(here, place) })
}

func (c Cuts) apply(sections []section) ([]section, error) {
	if c = c.Clipped(); c.Example != "" {
		sections = byExample(sections, c.Example)
	}
	if len(c.Split) > 0 {
		sections = splitSections(sections, func(line, rest string) (heading, bool) {
			return headingAt(line), opensWithAny(rest, c.Split)
		})
	}
	sections = joinSections(sections, func(_, s section) bool { return opensWithAny(s.body, c.Join) })
	if len(sections) > maxChapters {
		return nil, errTooManyChapters()
	}
	return sections, nil
}

// splitSections starts a section at each line for which starts gives a heading. One with no title keeps the line as text.
func splitSections(sections []section, starts func(line, rest string) (heading, bool)) (split []section) {
	for _, s := range sections {
		body, from, at := s.body, 0, 0
		for line := range strings.Lines(body) {
			here := at
			if at += len(line); isBlank(line) {
				continue
			}
			h, ok := starts(strings.TrimSpace(line), body[here:])
			opens := isBlank(body[from:here])
			if !ok || isBlank(body[at:]) && h.title != "" || opens && (h.title == "" || s.title != "") {
				continue
			}
			if s.body = trimBody(body[from:here]); !opens {
				split = append(split, s)
			}
			h.volume, from = s.volume, here
			if s = (section{heading: h, file: s.file}); h.title != "" {
				from = at
			}
		}
		s.body = trimBody(body[from:])
		split = append(split, s)
	}
	return split
}

// joinSections keeps the heading of a joined section as a line of the text, which is what it was.
func joinSections(sections []section, joins func(previous, s section) bool) (joined []section) {
	for start := 0; start < len(sections); {
		first, parts := sections[start], []string{sections[start].body}
		for start++; start < len(sections) && joins(sections[start-1], sections[start]); start++ {
			if s := sections[start]; !s.isLabel {
				parts = append(parts, s.title)
			}
			parts = append(parts, sections[start].body)
		}
		first.body = joinBodies(parts...)
		joined = append(joined, first)
	}
	return joined
}

// headingAt reads a line at which the author starts a chapter. A sentence is no title, and nor is a row of stars.
func headingAt(line string) heading {
	if !isShortLine(line) {
		return heading{}
	}
	h, known := parseHeading(line)
	switch {
	case known:
		return h
	case isProse(line), isStop(text.LastRune(line)) && !isUpper(line), hasDialogue(text.Head(line, 1)):
		return heading{}
	}
	return heading{title: h.title}
}

func isShortLine(line string) bool {
	const longestTitle = 80 // characters
	return line != "" && text.Head(line, longestTitle) == line && !strings.ContainsRune(",，、;；", text.LastRune(line))
}
