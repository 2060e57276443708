package read

import (
	"slices"
	"strconv"
	"strings"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
)

// changeKeys holds the kinds of match that are not named as their change is.
var changeKeys = map[string]string{"survives": claim.Returns, "demotion": claim.RankLost}

// readChange reads what may explain a contradiction, for those whom its passage is about.
func (c *chapter) readChange(i int) {
	m := &c.Matches[i]
	key, renamed := changeKeys[m.Kind]
	if !renamed {
		key = strings.TrimPrefix(m.Kind, "new_")
	}
	named, strength := c.namedInParagraph(m), claim.Resolved
	concerned := slices.Concat(c.meantInSentence(m.Sentence), named)
	unnamed := len(c.Sentences[m.Sentence].Mentions) == 0 || c.hasPronounSubject(m.Sentence)
	if m.A.Found() || m.Kind == "survives" {
		concerned, strength, unnamed = []*scene.Name{c.subject(m, nil)}, claim.Spelled, unnamed || m.A.Tag != ""
	}
	for _, name := range concerned {
		if name != nil && name != scene.Unnamed {
			c.add(claim.Claim{Kind: claim.Change, Who: name.Form, Key: key, Strength: strength})
		}
	}
	if strength = claim.Resolved; len(named) > 0 || m.Kind == "survives" || c.stance.Has(claim.Spoken) {
		strength = claim.Guessed
	}
	if unnamed {
		c.add(claim.Claim{Kind: claim.Change, Key: key, Strength: strength})
	}
}

// peopleIn returns the range of a sentence's first few referents.
func (c *chapter) peopleIn(sentence int) (first, end int) {
	first = c.PeopleBefore(c.Sentences[sentence].Start)
	return first, min(first+scene.MostInView, c.PeopleBefore(c.Sentences[sentence].End))
}

// meantInSentence lists whom the names and pronouns of a sentence stand for.
func (c *chapter) meantInSentence(sentence int) (names []*scene.Name) {
	for i, end := c.peopleIn(sentence); i < end; i++ {
		names = append(names, c.Antecedent(i, nil))
	}
	return names
}

func (c *chapter) hasPronounSubject(sentence int) bool {
	first, end := c.peopleIn(sentence)
	return slices.ContainsFunc(c.People[first:end], func(r scene.Referent) bool {
		return r.Pronoun && r.Part&scene.Subject != 0
	})
}

// namedInParagraph lists the people and things that a match's paragraph names close by it.
func (c *chapter) namedInParagraph(m *scene.Match) (names []*scene.Name) {
	here := c.Sentences[m.Sentence]
	for _, s := range c.Sentences[max(0, m.Sentence-scene.MostInView):min(len(c.Sentences), m.Sentence+scene.MostInView)] {
		for _, mention := range s.Mentions {
			near := mention.End > here.Start-scene.Nearby && mention.Start < here.End+scene.Nearby
			if s.Paragraph == here.Paragraph && near && mention.Type != "location" && len(names) < 2*scene.MostInView {
				names = append(names, mention.Name)
			}
		}
	}
	return names
}

// readYears reads that time passes: so many years, an untold number, or less than one.
func (c *chapter) readYears(i int) {
	found := claim.Claim{Kind: claim.Change, Key: claim.YearsPass, Value: "0"}
	if m := &c.Matches[i]; m.Kind == "passes" {
		found.Value = c.number(m.V)
	}
	c.add(found)
}

// foldChanges keeps one change of each key for each person, at its last passage, with the years summed.
func foldChanges(claims []claim.Claim) []claim.Claim {
	type change struct {
		key, who string
		strength claim.Strength
	}
	first := map[change]int{}
	folded := claims[:0]
	for _, found := range claims {
		key := change{found.Key, found.Who, found.Strength}
		at, seen := first[key]
		switch {
		case found.Kind != claim.Change:
			folded = append(folded, found)
		case !seen:
			first[key], folded = len(folded), append(folded, found)
		default:
			found.Value = addYears(folded[at].Value, found.Value)
			folded[at] = found
		}
	}
	return folded
}

// addYears returns "" if either number is untold.
func addYears(a, b string) string {
	x, errA := strconv.Atoi(a)
	y, errB := strconv.Atoi(b)
	if errA != nil || errB != nil {
		return ""
	}
	return strconv.Itoa(x + y)
}
