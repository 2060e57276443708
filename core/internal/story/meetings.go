package story

import (
	"slices"

	"mnemograph/core/internal/text"
)

// FirstTogether returns the sentences in which the book first names two in one scene: one sentence, or two.
func (v *View) FirstTogether(a, b *Entity) []Source {
	companions := v.Together(a)
	at := slices.IndexFunc(companions, func(c Companion) bool { return c.Entity == b })
	if at < 0 {
		return nil
	}
	c := v.Chapter(companions[at].FirstCh)
	mentions := slices.DeleteFunc(v.Mentions(c.Text), func(m Mention) bool { return m.Entity != a && m.Entity != b })
	const nearby = 1500 // bytes, about a page
	var first, second text.Span
	for i := 1; i < len(mentions) && (second.End == 0 || second.Start-first.End > nearby); i++ {
		last, next := mentions[i-1], mentions[i]
		if last.Entity != next.Entity && (second.End == 0 || next.Start-last.End < second.Start-first.End) {
			first, second = last.Span, next.Span
		}
	}
	if second.End == 0 {
		return nil
	}
	return slices.Compact([]Source{c.Passage(text.Widen(c.Text, first)), c.Passage(text.Widen(c.Text, second))})
}

// FirstExchange returns the first line that one of the two surely says and the other answers.
func (v *View) FirstExchange(a, b *Entity) []Line {
	for _, c := range v.chapters {
		if !v.maySpeakIn(c, a) || !v.maySpeakIn(c, b) {
			continue
		}
		quotes := v.Quotes(c)
		for i := 1; i < len(quotes); i++ {
			said, answer := quotes[i-1], quotes[i]
			between := said.Speaker == a && answer.Speaker == b || said.Speaker == b && answer.Speaker == a
			if between && said.Sure && answer.Sure && (said.Hearer == answer.Speaker || answer.Hearer == said.Speaker) {
				return []Line{{said, c}, {answer, c}}
			}
		}
	}
	return nil
}
