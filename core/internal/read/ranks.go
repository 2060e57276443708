package read

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

// OwnRank is the type of a mention that is a rung of one of the author's ladders.
const OwnRank = "rank"

// RungOf returns where a rank stands on the built-in ladders. For any other, it tells only the steps.
func RungOf(rank string, book lang.Code) (rung claim.Rung) {
	rules, number := rulesOf(rank, book), numberIn(rank)
	tags, _ := rules.Tags("rank", rank)
	for _, tag := range tags {
		ladder, height, named := strings.Cut(tag, ".")
		switch n, _ := strconv.Atoi(height); {
		case !named && number > 0 && (rung.Ladder == "" || rung.Ladder == "letter"): // "a level 5 mage" is not of rank A
			return claim.Rung{Ladder: ladder, Height: number}
		case n > 0 && (rung.Ladder == "" || rung.Ladder == "letter"):
			rung.Ladder, rung.Height = ladder, n
		}
	}
	if stages, _ := rules.Tags("stage", rank); len(stages) > 0 {
		rung.Stage, _ = strconv.Atoi(stages[0])
	} else {
		rung.Layer = number
	}
	return rung
}

// OwnRanks reads a passage for the ranks that its mentions of type OwnRank give.
func OwnRanks(passage string, mentions []scene.Mention, l *language.Language) []claim.Claim {
	c := &chapter{Scene: scene.Read(passage, mentions, l)}
	return list.Filter(c.claims(), func(found claim.Claim) bool {
		return found.Kind == claim.State && found.Key == claim.Rank &&
			slices.ContainsFunc(mentions, func(m scene.Mention) bool {
				return m.Type == OwnRank && found.Span.Holds(m.Start) && strings.Contains(found.Value, m.In(passage))
			})
	})
}

// readRank reads the rank that someone has or reaches.
func (c *chapter) readRank(i int) {
	m := &c.Matches[i]
	rank := c.rankWords(m)
	first := text.FirstRune(rank)
	named := c.Sentences[m.Sentence].Names(c.subject(m, nil))
	if m.Kind == "title_rank" && unicode.IsLower(first) ||
		(m.Kind == "rank_near" || !m.A.Found() && !named) && !c.isAlone(m) {
		return
	}
	c.addState(claim.Claim{Kind: claim.State, Key: claim.Rank, Value: rank}, m)
}

// isAlone reports whether a match's sentence speaks of one person at most, so that what it says is hers.
func (c *chapter) isAlone(m *scene.Match) bool {
	subject := c.subject(m, nil)
	return !slices.ContainsFunc(c.meantInSentence(m.Sentence), func(name *scene.Name) bool {
		return !scene.SamePerson(name, subject)
	})
}

// rankWords returns a match's value, with its cue where that is part of the rank, as "level" is.
func (c *chapter) rankWords(m *scene.Match) string {
	cue, value := c.Words(m.Cue), c.Words(m.V)
	if !m.V.Found() {
		return cue
	}
	tags, _ := c.Language.Rules().Tags("rank", cue)
	own := c.NameAt(m.Sentence, m.Cue) != nil
	gap := text.Span{Start: min(m.Cue.End, m.V.End), End: max(m.Cue.Start, m.V.Start)}
	switch {
	case len(tags) == 0 && !own:
		return value
	case gap.End-gap.Start <= len("-"):
		return text.OneLine(c.Text[min(m.Cue.Start, m.V.Start):max(m.Cue.End, m.V.End)])
	case c.Language.Spaced && numberIn(value) > 0 && RungOf(value, c.Language.Code).Ladder == "":
		return cue + " " + value
	case !c.Language.Spaced && !strings.Contains(value, cue[len(cue)-min(len(cue), utf8.UTFMax-1):]):
		return cue + value
	}
	return value
}

// titledNames reads the rank in a name that the cast knows with its title, as "Major Kemp".
func (c *chapter) titledNames() (ranks []claim.Claim) {
	seen := map[*scene.Name]bool{}
	for _, r := range c.People {
		if r.Name == nil || seen[r.Name] ||
			c.StanceAt(r.Sentence, r.Start).Has(claim.Imagined|claim.Recalled|claim.Quoted) {
			continue
		}
		seen[r.Name] = true
		if title := c.Language.Rules().AtEdge("office", r.Name.Form); title != "" && title != r.Name.Form {
			ranks = append(ranks, claim.Claim{
				Kind: claim.State, Who: r.Name.Form, Key: claim.Rank, Value: title,
				Span: c.Sentences[r.Sentence].Span, Rule: claim.ByTitle,
			})
		}
	}
	return ranks
}
