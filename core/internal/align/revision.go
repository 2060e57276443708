package align

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/text"
)

// How alike two texts must be, from 0 to 1, to be versions of one chapter.
const (
	hintedLikeness = 0.3
	plainLikeness  = 0.5
	// A short text, or one that claims another number, has to be nearly the same.
	doubtedLikeness = 0.85
	shortText       = 600 // bytes
)

// appendIfRevision adds the pair if the incoming chapter is a revision of the
// stored one, and not merely a text that has much in common with it.
func (m *matcher) appendIfRevision(pairs []pair, i, j int) []pair {
	h, common := m.hints(i, j), m.boilerplate()
	in, stored := common.strip(m.incoming[i].Text), common.strip(m.stored[j].Text)
	needed := plainLikeness
	switch {
	case h.otherNumber && (len(in) < shortText || oneTemplate(in, stored)):
		return pairs
	case h.agree():
		needed = hintedLikeness
	case h.otherNumber, len(m.incoming[i].Text) < shortText && len(m.incoming) == 1:
		needed = doubtedLikeness
	}
	likeness := overlapOf(in, stored).likeness()
	if likeness < needed || isExcerpt(in, stored, h) || dwarfs(in, stored, h) || shareOnlyFrame(in, stored, h) ||
		answerOneForm(m.incoming[i].Text, m.stored[j].Text, h) {
		return pairs
	}
	return append(pairs, pair{i, j, likeness + (plainLikeness-min(needed, plainLikeness))/2})
}

// oneTemplate reports whether two texts differ only in their figures, as the entries of a log do.
func oneTemplate(a, b string) bool {
	return slices.Equal(strings.FieldsFunc(a, unicode.IsDigit), strings.FieldsFunc(b, unicode.IsDigit))
}

// isExcerpt reports whether in is too small a part of stored to take its place.
func isExcerpt(in, stored string, h hints) bool {
	const leastKept, leastLiftedUnderHeading, leastLifted = 0.5, 0.7, 0.9
	share, least := float64(len(in))/float64(len(stored)), leastLifted
	if h.agree() {
		least = leastLiftedUnderHeading
	}
	return share < leastKept || share < least && strings.Contains(text.Squeeze(stored), text.Squeeze(in))
}

// dwarfs reports whether in holds stored as a book without headings holds its first chapter.
func dwarfs(in, stored string, h hints) bool {
	const mostGrowth = 4
	return !h.agree() && len(in) > mostGrowth*len(stored)
}

// boilerplate is the lines that several chapters of one side have, such as a footer. They tell no chapter from another.
type boilerplate map[string]bool

func boilerplateOf(sides ...[]Chapter) boilerplate {
	common := boilerplate{}
	for _, chapters := range sides {
		firstIn := map[string]int{}
		for i, c := range chapters {
			for line := range strings.Lines(c.Text) {
				line = strings.TrimSpace(line)
				if first, seen := firstIn[line]; !seen {
					firstIn[line] = i
				} else if first != i && line != "" {
					common[line] = true
				}
			}
		}
	}
	return common
}

// strip returns what is a text's own, or all of it if nothing is.
func (common boilerplate) strip(s string) string {
	var own strings.Builder
	for line := range strings.Lines(s) {
		if !common[strings.TrimSpace(line)] {
			own.WriteString(line)
		}
	}
	if stripped := strings.TrimSpace(own.String()); stripped != "" {
		return stripped
	}
	return s
}

// shareOnlyFrame reports whether two texts are different bodies under one header or
// footer, which boilerplate cannot know until a second chapter has it. A revision
// that rewrote one passage looks the same, so a heading that agrees overrules this.
func shareOnlyFrame(in, stored string, h hints) bool {
	const unalike, large = 0.25, 0.15
	if h.agree() {
		return false
	}
	ours, theirs := sentencesOf(stored), sentencesOf(in)
	lost, atEdge := ownStretch(ours, theirs)
	gained, _ := ownStretch(theirs, ours)
	if lost == "" || gained == "" {
		return false
	}
	share := float64(len(lost)) / float64(len(stored))
	rewritten, couldBeBody := overlapOf(gained, lost).likeness() < unalike, atEdge || share >= large
	if h.differ() {
		return rewritten || couldBeBody
	}
	return rewritten && couldBeBody
}

// sentencesOf leaves out figures, since a footer may give the chapter's number.
func sentencesOf(s string) (sentences []string) {
	for _, span := range text.Sentences(s) {
		sentences = append(sentences, strings.Join(strings.FieldsFunc(text.Squeeze(span.In(s)), unicode.IsDigit), ""))
	}
	return sentences
}

// ownStretch returns the sentences that others lacks if they stand together, and whether they open or close the text.
func ownStretch(sentences, others []string) (stretch string, atEdge bool) {
	shared := map[string]bool{}
	for _, s := range others {
		shared[s] = true
	}
	var own []int
	for i, s := range sentences {
		if !shared[s] {
			own = append(own, i)
		}
	}
	if len(own) == 0 {
		return "", false
	}
	first, last := own[0], own[len(own)-1]
	if scattered := last-first+1 > len(own)*3/2; scattered {
		return "", false
	}
	return strings.Join(sentences[first:last+1], ""), first == 0 || last == len(sentences)-1
}
