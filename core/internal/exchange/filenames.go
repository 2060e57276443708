package exchange

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"mnemograph/core/internal/text"
)

// safeName makes a file name that every system and a wikilink accept. Forbidden
// characters become their full-width twins, so the name still reads the same.
func safeName(name string) string {
	const (
		forbidden = `\/:*?"<>|#^[]%` + "`"
		fullWidth = '！' - '!'
		longest   = 50 // characters, which keeps four-byte ones under 255 bytes
	)
	name = strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(forbidden, r):
			return r + fullWidth
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text.OneLine(name))
	name = strings.Trim(text.Head(strings.ReplaceAll(name, "..", "．．"), longest), ". ")
	if device, _, _ := strings.Cut(strings.ToLower(name), "."); isWindowsDevice(strings.TrimSpace(device)) {
		return "_" + name
	}
	return cmp.Or(name, "_")
}

func isWindowsDevice(name string) bool {
	port := strings.TrimRight(name, "0123456789")
	return name == "con" || name == "prn" || name == "aux" || name == "nul" ||
		len(name) == 4 && (port == "com" || port == "lpt")
}

// noteNames gives out names that differ even where case and width are ignored.
type noteNames map[string]int

func (taken noteNames) claim(name string) string {
	base := safeName(name)
	for name = base; taken[text.Fold(name)] > 0; {
		taken[text.Fold(base)]++
		name = fmt.Sprintf("%s (%d)", base, taken[text.Fold(base)])
	}
	taken[text.Fold(name)] = 1
	return name
}
