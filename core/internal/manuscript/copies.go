package manuscript

import (
	"hash/fnv"
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/text"
)

// shortestCopy is the length in bytes below which chapters may be alike, as placeholders are.
const shortestCopy = 100

// withoutCopies drops each chapter that says again what another says under the
// same number or title. Of the two, the one that stands in its place is kept.
func withoutCopies(sections []section, r *report) []section {
	type key struct {
		words   uint64
		heading string
	}
	seen, dropped := map[key]int{}, make([]bool, len(sections))
	openings := map[string]int{}
	for _, s := range sections {
		openings[openingOf(s.body)]++
	}
	for i, s := range sections {
		if len(s.body) < shortestCopy || openings[openingOf(s.body)] < 2 {
			continue
		}
		words := fingerprint(s.body)
		keys := []key{{words, s.own()}, {words, "\n" + titleKey(s.title)}}
		if !s.numbered {
			keys = keys[1:]
		}
		surplus := -1
		for _, k := range keys {
			if first, ok := seen[k]; ok && surplus < 0 && !dropped[first] && (k.heading != "\n" || !s.numbered) {
				if surplus = i; inSequence(sections, i) && !inSequence(sections, first) {
					surplus = first
				}
				dropped[surplus] = true
				r.setAside(asideCopy, sections[surplus].label())
			}
		}
		for _, k := range keys {
			if surplus != i {
				seen[k] = i
			}
		}
	}
	i := -1
	return slices.DeleteFunc(sections, func(section) bool { i++; return dropped[i] })
}

func inSequence(sections []section, i int) bool {
	return i > 0 && follows(sections[i-1].heading, sections[i].heading) ||
		i+1 < len(sections) && follows(sections[i].heading, sections[i+1].heading)
}

// openingOf spares all but a few chapters being read through.
func openingOf(body string) string {
	const letters = 16
	return text.Head(lettersOf(text.Head(body, 8*letters)), letters)
}

// fingerprint is the same for texts that differ only in spacing and punctuation.
func fingerprint(body string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(lettersOf(body)))
	return hash.Sum64()
}

func lettersOf(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, s)
}
