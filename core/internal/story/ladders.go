package story

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

// ladders are the author's systems of ranks, which come before the built-in ones.
type ladders struct {
	language lang.Code
	rungs    map[string]claim.Rung // by name
	names    []string              // sorted
	matcher  *text.Matcher
}

func (v *View) gatherLadders() ladders {
	l := ladders{language: v.Language(), rungs: map[string]claim.Rung{}}
	for _, c := range v.Concepts() {
		for i, rank := range c.Ladder {
			l.rungs[rank] = claim.Rung{Ladder: c.ID, Height: i + 1}
		}
	}
	l.names = slices.Sorted(maps.Keys(l.rungs))
	patterns := make([]text.Pattern, len(l.names))
	for i, name := range l.names {
		patterns[i].Name = strings.ToLower(name)
	}
	l.matcher = text.NewMatcher(patterns)
	return l
}

// rungOf returns where a rank stands.
func (l ladders) rungOf(rank string) claim.Rung {
	found := l.matcher.Find(rank)
	if len(found) == 0 {
		return read.RungOf(rank, l.language)
	}
	rung := l.rungs[l.names[found[0].Pattern]]
	steps := read.RungOf(rank[:found[0].Start]+" "+rank[found[0].End:], l.language)
	rung.Stage, rung.Layer = steps.Stage, cmp.Or(steps.Layer, steps.Height)
	return rung
}

// ownRanks is what a chapter says of the rungs with those names. It lasts as long as the chapter's reading.
type ownRanks struct {
	names  []string
	claims []claim.Claim
}

// ranksIn reads a chapter for the author's ranks. Readings know nothing of her ladders, so
// that a new one costs only the paragraphs that hold its words, each with the one before.
func (v *View) ranksIn(c *Chapter, l ladders) []claim.Claim {
	kept := &c.ranks
	if slices.Equal(kept.names, l.names) {
		return kept.claims
	}
	*kept = ownRanks{names: l.names}
	language := read.LanguageOf(c.Text)
	rungs, from := language.FindNames(l.matcher, c.Text), 0
	for _, paragraph := range text.Paragraphs(c.Text) {
		if slices.ContainsFunc(rungs, func(m text.Match) bool { return paragraph.Holds(m.Start) }) {
			passage := c.Text[from:paragraph.End]
			mentions := withRungs(v.lexicon.mentions(passage), language.FindNames(l.matcher, passage), passage)
			for _, found := range read.OwnRanks(passage, mentions, language) {
				if found.Span.Start += from; found.Span.Start >= paragraph.Start {
					found.Span.End += from
					kept.claims = append(kept.claims, found)
				}
			}
		}
		from = paragraph.Start
	}
	return kept.claims
}

// withRungs adds rungs to the mentions. The cast may have taken one for a name, but a longer name keeps its letters.
func withRungs(mentions []scene.Mention, rungs []text.Match, passage string) []scene.Mention {
	for _, rung := range rungs {
		mentions = slices.DeleteFunc(mentions, func(m scene.Mention) bool {
			return m.Start >= rung.Start && m.End <= rung.End
		})
		if !slices.ContainsFunc(mentions, func(m scene.Mention) bool { return m.Overlaps(rung.Span) }) {
			mentions = append(mentions, scene.Mention{
				Span: rung.Span, Name: &scene.Name{Form: rung.In(passage), Type: read.OwnRank},
			})
		}
	}
	list.Sort(mentions, func(a, b scene.Mention) int { return a.Start - b.Start })
	return mentions
}
