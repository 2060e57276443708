package read

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

const (
	mostCauses = 6 // in one chapter
	// briefChapter, in bytes, is so little text that any cause in it is part of the plot.
	briefChapter = 2_000
)

// causes lists the links that the narration states and that bear on the plot. What characters say is their opinion.
func (c *chapter) causes() (causes []Cause) {
	last := -1
	for i := range c.Matches {
		m := &c.Matches[i]
		if m.Kind != "cause" || m.Sentence == last || c.Stance(m).Has(claim.Spoken|claim.Imagined|claim.Hedged) {
			continue
		}
		if cause, ok := c.causeOf(m); ok && (len(c.Text) <= briefChapter || c.matters(m, cause)) {
			causes, last = append(causes, cause), m.Sentence
		}
	}
	return list.Head(causes, mostCauses)
}

// causeOf reads a match whose A is the cause and B the effect. Whichever it lacks is the sentence before.
func (c *chapter) causeOf(m *scene.Match) (cause Cause, ok bool) {
	cause = Cause{From: c.bare(m.A.Span), To: c.bare(m.B.Span), Quote: c.Sentences[m.Sentence].Span}
	if !m.A.Found() || !m.B.Found() {
		if c.OpensParagraph(m.Sentence) {
			return cause, false
		}
		previous := c.Sentences[m.Sentence-1].Span
		if cause.Quote.Start = previous.Start; m.A.Found() {
			cause.To = c.bare(previous)
		} else {
			cause.From = c.bare(previous)
		}
	}
	isGuess := slices.Contains(c.cuesIn(cause.Quote), "guess")
	return cause, c.isStatement(cause.From) && c.isStatement(cause.To) && !isGuess
}

// matters reports whether a cause is of someone known, and brings about or follows from a turning point.
// Of the rest, nearly all only say why someone went indoors or kept quiet.
func (c *chapter) matters(m *scene.Match, cause Cause) bool {
	cues := slices.Concat(c.cuesIn(cause.From), c.cuesIn(cause.To))
	return len(c.Sentences[m.Sentence].Mentions) > 0 && slices.Contains(cues, "turn")
}

// isStatement reports whether a span is narrated, long enough to say something and short enough to be one thing.
func (c *chapter) isStatement(span text.Span) bool {
	const shortest, longest = 6, 120
	size := span.End - span.Start
	return size >= shortest && size <= longest && !c.QuotesSpeech(span)
}

// bare returns a span without the space and punctuation around it.
func (c *chapter) bare(span text.Span) text.Span {
	isMark := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }
	span.End = max(span.Start, span.End)
	rest := strings.TrimLeftFunc(span.In(c.Text), isMark)
	span.Start = span.End - len(rest)
	return text.Span{Start: span.Start, End: span.Start + len(strings.TrimRightFunc(rest, isMark))}
}
