package scene

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// cued is speech in a screenplay, and the cue that it stands under.
type cued struct{ speech, cue text.Span }

// addCuedSpeech adds the speech of a screenplay, where a name stands alone after a blank line
// and what she says runs from the next line to the next blank one. A novel may head a
// section with its teller's name, but it has more quotations than such headings.
func (sc *Scene) addCuedSpeech() {
	var found []cued
	for i, s := range sc.Sentences {
		if !sc.OpensParagraph(i) || len(s.Mentions) == 0 || s.Mentions[0].Start != s.Start || !s.Mentions[0].IsPerson() {
			continue
		}
		if before := sc.Text[:s.Start]; before == "" || strings.HasSuffix(before, "\n\n") {
			found = append(found, sc.speechUnder(s.Mentions[0].Span)...)
		}
	}
	if len(found) == 0 || len(found) <= len(sc.Speech)/2 {
		return
	}
	sc.cued, sc.scripted = found, nil
	for _, c := range found {
		sc.scripted = append(sc.scripted, c.speech)
	}
	sc.Speech = append(slices.DeleteFunc(sc.Speech, sc.isScripted), sc.scripted...)
	list.Sort(sc.Speech, func(a, b text.Span) int { return a.Start - b.Start })
}

// speechUnder returns the lines under a name, less their directions, if the name is a cue.
func (sc *Scene) speechUnder(name text.Span) (speech []cued) {
	const longestCue, longestSpeech = 40, 2000 // bytes
	opening := sc.Text[name.End:min(len(sc.Text), name.End+longestCue)]
	rest, _, ends := strings.Cut(opening, "\n")
	extension := strings.TrimSpace(rest)
	isChorus := strings.HasPrefix(extension, "& ") && !strings.ContainsFunc(extension, unicode.IsLower)
	if !ends || extension != "" && !isDirection(extension) && !isChorus {
		return nil
	}
	offset := name.End + len(rest) + 1
	block, _, _ := strings.Cut(sc.Text[offset-1:], "\n\n")
	if block == "" || len(block) > longestSpeech {
		return nil
	}
	for line := range strings.Lines(block[1:]) {
		words := strings.TrimSpace(line)
		start := offset + strings.Index(line, words)
		switch last := len(speech) - 1; {
		case words == "", isDirection(words):
		case last >= 0 && speech[last].speech.End+1 == offset:
			speech[last].speech.End = start + len(words)
		default:
			speech = append(speech, cued{text.Span{Start: start, End: start + len(words)}, name})
		}
		offset += len(line)
	}
	return speech
}

func isDirection(s string) bool {
	return strings.HasPrefix(s, "(") && strings.HasSuffix(s, ")") ||
		strings.HasPrefix(s, "（") && strings.HasSuffix(s, "）")
}

// tagByCue makes a line's cue its tag, and reports whether it has one.
func (sc *Scene) tagByCue(l *line) bool {
	at, found := slices.BinarySearchFunc(sc.cued, l.Start, func(c cued, start int) int { return c.speech.Start - start })
	if !found {
		return false
	}
	first, end := sc.referentsIn(sc.cued[at].cue)
	l.tag = first
	return first < end
}
