package read

import (
	"slices"
	"strconv"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
)

// narrator claims that the chapter is told in the first person, if it is, and by what names its teller goes.
func (c *chapter) narrator() (claims []claim.Claim) {
	const mostOfOneName = 3
	first := slices.IndexFunc(c.People, func(r scene.Referent) bool { return r.Name == scene.Narrator })
	if first < 0 {
		return nil
	}
	mentions, named := 0, map[*scene.Name]int{}
	for i, r := range c.People {
		if r.Name == scene.Narrator {
			mentions++
		} else if c.NamesNarrator(i) && named[r.Name] < mostOfOneName {
			named[r.Name]++
			found := claim.Claim{Kind: claim.Narrates, Who: r.Name.Form, Span: c.Sentences[r.Sentence].Span}
			if r.Part&scene.Self == 0 {
				found.Strength = claim.Resolved
			}
			claims = append(claims, found)
		}
	}
	claims = append(claims, c.ownNames()...)
	opening := c.Sentences[c.People[first].Sentence].Span
	return slices.Insert(claims, 0, claim.Claim{Kind: claim.Narrates, Value: strconv.Itoa(mentions), Span: opening})
}

// ownNames reads a name that the narrator gives, and then owns: "Ann Gray, ten. That is who I am now."
func (c *chapter) ownNames() (claims []claim.Claim) {
	for i := range c.Matches {
		if m := &c.Matches[i]; m.Kind == "that_is_me" && !c.Spoken(m.Cue.Start) {
			if named := c.lastNamed(m, 1, scene.Narrator); len(named) == 1 {
				claims = append(claims, claim.Claim{
					Kind: claim.Narrates, Who: named[0].Form, Span: c.Sentences[m.Sentence].Span,
				})
			}
		}
	}
	return claims
}
