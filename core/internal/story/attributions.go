package story

import (
	"slices"
	"strings"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// AttributionOf drafts a record of the line, which can find it again after a rewrite.
func AttributionOf(c *Chapter, line text.Span) *graph.Attribution {
	before, after := surroundings(c.Text, line)
	return &graph.Attribution{
		Anchor: graph.Anchor{Ch: c.Ch, Quote: strings.Clone(line.In(c.Text))}, Before: before, After: after,
	}
}

// surroundings returns the few words on either side of a line.
func surroundings(body string, line text.Span) (before, after string) {
	const reach = 60 // bytes
	whole := func(s string) string { return strings.Clone(text.OneLine(strings.ToValidUTF8(s, ""))) }
	return whole(body[max(0, line.Start-reach):line.Start]), whole(body[line.End:min(len(body), line.End+reach)])
}

func (v *View) attributionsIn(c *Chapter) (records []*graph.Attribution) {
	for record := range v.graph.Attributions.All() {
		if c.Ch != nil && CompareCh(record.Ch, c.Ch) == 0 {
			records = append(records, record)
		}
	}
	return records
}

// attribute gives each line that the author has corrected to the speaker whom she named.
func (v *View) attribute(c *Chapter, quotes []Quote) {
	for _, record := range v.attributionsIn(c) {
		q := v.lineOf(record, c, quotes)
		if q == nil {
			continue
		}
		if q.Record == nil {
			q.Guessed = q.Speaker
		}
		if q.Record, q.Speaker, q.Sure = record, v.ByID(record.Speaker), true; q.Hearer == q.Speaker {
			q.Hearer = nil
		}
	}
}

// lineOf finds the line that a record is about, or nil. Anyone may say "Yes", so a
// short line must also have kept what stood on one side of it.
func (v *View) lineOf(record *graph.Attribution, c *Chapter, quotes []Quote) (found *Quote) {
	const distinctWords, sameSide = 8, 0.75
	passage := v.passageOf(record.Anchor)
	if passage.Quote == "" {
		return nil
	}
	distinct, best := len(text.FoldedWords(passage.Quote)) >= distinctWords, 0.0
	for i, q := range quotes {
		words := q.In(c.Text)
		if !strings.Contains(passage.Quote, words) && !q.Overlaps(passage.Span()) { // a rewrite widens it to a sentence
			continue
		}
		before, after := surroundings(c.Text, q.Span)
		left, right := likeness(before, record.Before), likeness(after, record.After)
		score := 2*likeness(words, passage.Quote) + left + right
		if score > best && (distinct || max(left, right) >= sameSide) {
			found, best = &quotes[i], score
		}
	}
	return found
}

// likeness is text.Likeness, which finds nothing alike in two texts with no words.
func likeness(a, b string) float64 {
	if a == b {
		return 1
	}
	return text.Likeness(a, b)
}

// revoiced returns the lines of a chapter that the author took from the speaker whom the rules had guessed.
func (v *View) revoiced(c *Chapter) []Quote {
	if v.graph.Attributions.Len() == 0 || len(v.attributionsIn(c)) == 0 {
		return nil
	}
	return list.Filter(v.Quotes(c), func(q Quote) bool {
		return q.Record != nil && q.Guessed != nil && q.Guessed != q.Speaker
	})
}

// revoice makes what a corrected line says of "I" and "my" be about its true speaker.
// It reports whether the statement still has its people.
func (v *View) revoice(s *Statement, lines []Quote) bool {
	if s.Origin != graph.Rules || s.Kind != claim.Address && !s.Stance.Has(claim.Spoken) {
		return true
	}
	for _, q := range lines {
		named := func(m Mention) bool { return m.Entity == q.Guessed }
		if !q.Overlaps(s.Source.Span()) || slices.ContainsFunc(v.Mentions(q.In(s.Chapter.Text)), named) {
			continue
		}
		for _, end := range []**Entity{&s.Who, &s.Whom} {
			if *end == q.Guessed {
				if *end = q.Speaker; q.Speaker == nil || s.Who == s.Whom {
					return false
				}
			}
		}
	}
	return true
}
