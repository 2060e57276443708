package read

import (
	"slices"
	"strings"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/read/scene"
)

// The claims here rest on the title in a name, and on no rule.

// titledKin reads the word for kin in a name. "Aunt Ann" is a guess that whoever says it is her niece, since neighbours
// are called so too. アン母さん, where the word follows, is narrated only of one's own mother.
func (c *chapter) titledKin() (claims []claim.Claim) {
	stated := map[*scene.Name]bool{}
	for _, r := range c.People {
		if r.Name == nil || !c.Language.Spaced && (r.Spoken || stated[r.Name] || c.TellerAt(r.Start) == nil) {
			continue
		}
		found := claim.Claim{Kind: claim.Address, Who: r.Name.Form, Strength: claim.Guessed, Rule: "titles"}
		if !c.Language.Spaced {
			stated[r.Name], found.Kind, found.Strength = true, claim.Tie, claim.Resolved
		}
		if found.Value, found.Key = c.kinTitle(r.Name.Form); found.Key == "" {
			continue
		}
		caller := c.TellerAt(r.Start)
		if r.Spoken {
			caller = c.TurnAt(r.Start).Speaker
		}
		if caller != nil && !scene.SamePerson(caller, r.Name) {
			found.Whom, found.Span = caller.Form, c.Sentences[r.Sentence].Span
			claims = append(claims, found)
		}
	}
	return claims
}

// kinTitle returns the word for kin at one end of a longer name, and its meaning.
func (c *chapter) kinTitle(name string) (word, tag string) {
	if c.Language.Spaced && !strings.Contains(name, " ") { // as most are, which spares them the look-up
		return "", ""
	}
	rules := c.Language.Rules()
	if word = rules.AtEdge("kin_title", name); word == "" || word == name ||
		strings.HasPrefix(name, word) != c.Language.Spaced {
		return "", ""
	}
	tags, _ := rules.Tags("kin_title", word)
	return strings.ToLower(word), tags[0]
}

// titledCouples pairs each woman who is titled as a wife with the men who go by her husband's name.
func (c *chapter) titledCouples() (couples []claim.Claim) {
	const mostPeople = 100 // more make a roll call, whose pairs would be too many
	var people []scene.Referent
	for _, r := range c.People {
		if r.Name != nil && len(people) < mostPeople &&
			!slices.ContainsFunc(people, func(p scene.Referent) bool { return p.Name == r.Name }) {
			people = append(people, r)
		}
	}
	for _, wife := range people {
		title, married := c.Language.Title(wife.Name.Form)
		if title != language.Missus {
			continue
		}
		for _, man := range people {
			rank, name := c.Language.Title(man.Name.Form)
			found := claim.Claim{
				Kind: claim.Titles, Who: man.Name.Form, Whom: wife.Name.Form, Key: "spouse.m", Rule: "titles",
			}
			if name != married {
				found.Strength = claim.Guessed
			}
			if rank == language.Mister && (name == married || man.Name.Family == married) ||
				rank == language.Untitled && name == married {
				found.Span = c.Sentences[max(wife.Sentence, man.Sentence)].Span
				couples = append(couples, found)
			}
		}
	}
	return couples
}

// titledParents reads a name such as 周母, who is the mother of the only other 周 in the chapter.
func (c *chapter) titledParents() (ties []claim.Claim) {
	tags := map[language.Title]string{language.Father: "parent.m", language.Mother: "parent.f"}
	var parents []scene.Referent
	children := map[string][]*scene.Name{}
	for _, r := range c.People {
		if r.Name == nil || r.Name.Family == "" {
			continue
		}
		title, family := c.Language.Title(r.Name.Form)
		if namesakes := children[r.Name.Family]; tags[title] == "" || family != r.Name.Family {
			if len(namesakes) == 0 || len(namesakes) == 1 && !scene.SamePerson(namesakes[0], r.Name) {
				children[r.Name.Family] = append(namesakes, r.Name)
			}
		} else if !slices.ContainsFunc(parents, func(p scene.Referent) bool { return p.Name == r.Name }) {
			parents = append(parents, r)
		}
	}
	for _, p := range parents {
		if namesakes := children[p.Name.Family]; len(namesakes) == 1 &&
			strings.HasPrefix(namesakes[0].Form, p.Name.Family) {
			title, _ := c.Language.Title(p.Name.Form)
			ties = append(ties, claim.Claim{
				Kind: claim.Tie, Who: p.Name.Form, Whom: namesakes[0].Form, Key: tags[title],
				Span: c.Sentences[p.Sentence].Span, Strength: claim.Resolved, Rule: "titles",
			})
		}
	}
	return ties
}
