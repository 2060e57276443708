package manuscript

import (
	"strings"
)

// Title is a stored title taken apart.
type Title struct {
	// Number is empty unless a unit such as "Chapter" or 話 vouches for it: "7 Brides" may be all name.
	Number, Unit string
	Counter      string // all that comes before the name, as written
	Name         string
	// Uncounted marks a prologue, an interlude or a side story.
	Uncounted bool
}

// ParseTitle reads a chapter's or a volume's title.
func ParseTitle(title string) Title {
	h, ok := parseHeading(title)
	switch {
	case !ok:
		return Title{Name: title}
	case !h.numbered:
		return Title{
			Name: title, Uncounted: h.role == prologue || h.role == preface || h.role == extra || h.role == afterword,
		}
	}
	parts := Title{Counter: strings.TrimRight(strings.TrimSuffix(title, h.name), nameSeparators), Name: h.name}
	if roleOfUnit(h.form) != plain {
		parts.Number, parts.Unit = h.own(), h.form
	}
	return parts
}
