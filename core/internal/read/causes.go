package read

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

var causeDoubts = text.Cues(lang.CauseDoubts)

// The marks that end a clause, and those that end a run of clauses.
const commaMarks, stopMarks = ",，、;；:：—", ";；:：—．…“”「」\""

// cause reads the cause that a signal states. What characters say is their
// opinion, so only narration counts.
func (c *chapter) cause(sig signal) (Cause, bool) {
	if c.Spoken(sig.Start) {
		return Cause{}, false
	}
	s := c.Sentences[sig.sentence]
	before, after := c.since(c.bare(s.Start, sig.Start), stopMarks), c.upTo(c.bare(sig.End, s.End), stopMarks)
	cause := Cause{Quote: s.Span}
	switch sig.list {
	case lang.CauseOpeners:
		cause.From, cause.To = c.afterBecause(sig, before, after)
	case lang.CauseLinks:
		cause.From, cause.To = c.aroundTherefore(sig, before, after)
	case lang.CauseClosers:
		if at := strings.Index(before.In(c.Text), "のは"); at >= 0 {
			cause.From, cause.To = c.bare(before.Start+at+len("のは"), before.End), c.bare(before.Start, before.Start+at)
		}
	default:
		return cause, false
	}
	cause.From, cause.To = c.unjoined(cause.From), c.unjoined(cause.To)
	if !c.isStatement(cause.From) || !c.isStatement(cause.To) {
		return cause, false
	}
	if min(cause.From.Start, cause.To.Start) < s.Start {
		cause.Quote.Start = c.Sentences[sig.sentence-1].Start
	}
	quote := cause.Quote.In(c.Text)
	return cause, !strings.ContainsAny(quote, "?？") && !causeDoubts().Occurs(quote)
}

// afterBecause reads "because A, B", "B because A" and 某人因为A而B.
func (c *chapter) afterBecause(sig signal, before, after text.Span) (from, to text.Span) {
	const longestSubject = len("欧阳某某")
	if strings.HasPrefix(after.In(c.Text), "of ") {
		after.Start += len("of ")
	}
	if at := strings.Index(after.In(c.Text), "所以"); at >= 0 {
		return c.bare(after.Start, after.Start+at), c.bare(after.Start+at+len("所以"), after.End)
	}
	from = c.upTo(after, commaMarks+"而")
	to = c.bare(from.End, after.End)
	alone, opens := from == after, sig.Start == c.Sentences[sig.sentence].Start
	explainsBack := c.Language.Code != lang.Chinese || strings.HasPrefix(sig.In(c.Text), "是")
	switch {
	case opens && alone: // "Because A." explains the sentence before
		return after, c.previousStatement(sig.sentence)
	case opens, !explainsBack && !alone && (before.End-before.Start <= longestSubject || c.showsResult(to)):
		to, _ = c.without(to, lang.CauseEffects)
		return from, to
	case explainsBack, alone && before.End < sig.Start:
		return from, before
	}
	return text.Span{}, text.Span{}
}

// showsResult reports whether a Chinese clause marks itself as following from the one before.
func (c *chapter) showsResult(clause text.Span) bool {
	const subjectLength = 6
	opening := text.Head(clause.In(c.Text), subjectLength)
	return strings.HasPrefix(opening, "而") ||
		slices.ContainsFunc(lang.CauseResults.All(), func(word string) bool { return strings.Contains(opening, word) })
}

// unjoined returns a clause without the conjunctions at its ends.
func (c *chapter) unjoined(clause text.Span) text.Span {
	body := strings.ToLower(clause.In(c.Text))
	for _, word := range lang.CauseConjunctions.All() {
		switch {
		case openingWord(body) == word, c.Language.Code == lang.Chinese && strings.HasPrefix(body, word):
			clause = c.bare(clause.Start+len(word), clause.End)
		case strings.HasSuffix(body, " "+word), strings.HasSuffix(body, "\n"+word):
			clause = c.bare(clause.Start, clause.End-len(word))
		default:
			continue
		}
		body = strings.ToLower(clause.In(c.Text))
	}
	return clause
}

// aroundTherefore reads "A, so B", and "A. As a result, B".
func (c *chapter) aroundTherefore(sig signal, before, after text.Span) (from, to text.Span) {
	word, rest := sig.In(c.Text), c.Text[sig.End:]
	switch {
	case strings.HasSuffix(word, "so") && !lang.CauseSubjects.Has(openingWord(after.In(c.Text))) && !c.namedAt(sig.sentence, after.Start),
		word == "所以" && strings.HasSuffix(c.Text[:sig.Start], "之"),
		word == "ので" && (lang.CauseNotAfter.Has(text.Head(rest, 1)) || strings.HasSuffix(c.Text[:sig.Start], "も")),
		strings.HasPrefix(word, "ため") && !statesReason(c.Text[:sig.Start]):
		return from, to
	case strings.HasPrefix(word, "たため"):
		before.End = sig.Start + len("た")
	case sig.Start > c.Sentences[sig.sentence].Start && c.isAdverb(sig, before):
		return from, to
	}
	if sig.Start == c.Sentences[sig.sentence].Start {
		return c.previousStatement(sig.sentence), after
	}
	for _, dangling := range []string{"の", "な"} {
		if strings.HasSuffix(before.In(c.Text), dangling) {
			before = c.bare(before.Start, before.End-len(dangling))
		}
	}
	return before, after
}

// isAdverb spots "she therefore left" and "she left, therefore, at once", whose cause is somewhere earlier.
func (c *chapter) isAdverb(sig signal, before text.Span) bool {
	word, gap := strings.ToLower(sig.In(c.Text)), c.Text[before.End:sig.Start]
	if strings.HasPrefix(word, "因") {
		return gap == ""
	}
	return (word == "therefore" || word == "consequently") && !strings.Contains(gap, ";") &&
		!strings.HasSuffix(before.In(c.Text), ", and")
}

// statesReason tells the ため of a reason from that of a purpose, which follows a plain verb or の.
func statesReason(before string) bool {
	return slices.ContainsFunc(lang.CauseReasonEndings.All(), func(ending string) bool { return strings.HasSuffix(before, ending) })
}

func (c *chapter) namedAt(sentence, offset int) bool {
	for _, m := range c.Sentences[sentence].Mentions {
		if m.Start == offset {
			return true
		}
	}
	return false
}

// previousStatement returns the narrated sentence before, if it is in the same paragraph.
func (c *chapter) previousStatement(i int) text.Span {
	if c.OpensParagraph(i) || c.Spoken(c.Sentences[i-1].End-1) {
		return text.Span{}
	}
	return c.since(c.bare(c.Sentences[i-1].Start, c.Sentences[i-1].End), stopMarks)
}

// isStatement reports whether a span is long enough to say something and short enough to be one thing.
func (c *chapter) isStatement(span text.Span) bool {
	const shortest, longest, mostCommas = 6, 120, 1
	body := span.In(c.Text)
	commas := strings.Count(body, ",") + strings.Count(body, "，") + strings.Count(body, "、")
	// A clause that stops at a quotation has lost its object.
	beside := strings.TrimSpace(text.Head(c.Text[span.End:], 2))
	return len(body) >= shortest && len(body) <= longest && commas <= mostCommas && !c.Spoken(span.Start) &&
		!strings.ContainsAny(beside, "“「\"") && (c.Language.Code != lang.English || strings.ContainsAny(body, " \n"))
}
