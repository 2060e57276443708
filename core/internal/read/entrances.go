package read

import (
	"slices"
	"strings"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
)

// unnamedRelative is a passage that speaks of someone only as another's mother, boss or friend.
type unnamedRelative struct {
	*scene.Match
	owner   *scene.Name
	isGuess bool // whose she is
}

// entrances pairs the first time that a chapter names someone with the unnamed relative just before, or else just after.
// That is how prose brings people in: "Her mother was at the door. Ann Gray never knocked."
func (c *chapter) entrances() (claims []claim.Claim) {
	const reach, closeBy = 400, 2 // bytes; sentences
	var met []*scene.Name
	taken := map[*scene.Match]bool{}
	for i, r := range c.People {
		if r.Name == nil || r.Part&scene.Tells != 0 || len(met) == mostEntrances ||
			slices.ContainsFunc(met, func(n *scene.Name) bool { return scene.SamePerson(n, r.Name) }) {
			continue
		}
		met = append(met, r.Name)
		fits := func(u unnamedRelative) bool {
			return !taken[u.Match] && max(u.Cue.Start-r.Start, r.Start-u.Cue.Start) <= reach && c.mayBe(u, r)
		}
		at, _ := slices.BinarySearchFunc(c.relatives, r.Start, func(u unnamedRelative, start int) int {
			return u.Cue.Start - start
		})
		before := slices.Clone(c.relatives[max(0, at-3):at])
		slices.Reverse(before)
		candidates := append(before, c.relatives[at:min(at+2, len(c.relatives))]...)
		k := slices.IndexFunc(candidates, fits)
		if k < 0 {
			continue
		}
		u, strength := candidates[k], claim.Resolved
		isNext := !slices.ContainsFunc(c.People[min(i, c.PeopleBefore(u.Cue.End)):i], func(other scene.Referent) bool {
			return other.Name != nil && other.Part&scene.Tells == 0 && c.mayBe(u, other)
		})
		hasRival := slices.ContainsFunc(before, func(other unnamedRelative) bool {
			return fits(other) && other.Sentence >= u.Sentence-1 && (other.owner != u.owner || other.Cue.Tag != u.Cue.Tag)
		})
		if u.Cue.Start > r.Start {
			strength = claim.Guessed
		} else if isNext && !hasRival && !u.isGuess && r.Sentence-u.Sentence <= closeBy &&
			r.Part&(scene.Subject|scene.Called) != 0 {
			strength = claim.Spelled
		}
		taken[u.Match] = true
		span := c.Sentences[min(u.Sentence, r.Sentence)].Span
		span.End = c.Sentences[max(u.Sentence, r.Sentence)].End
		claims = append(claims, claim.Claim{
			Kind: claim.Entrance, Who: r.Name.Form, Whom: u.owner.Form, Key: u.Cue.Tag, Value: c.tieWord(u.Match),
			Span: span, Strength: strength, Stance: c.StanceAt(u.Sentence, u.Cue.Start) & claim.Spoken, Rule: "entrances",
		})
	}
	return claims
}

// mostEntrances is more people than a chapter brings in, unless it is a list.
const mostEntrances = 60

// mayBe reports whether a name can be an unnamed relative: nobody is her own, nor the one who speaks of her or is
// named beside her.
func (c *chapter) mayBe(u unnamedRelative, r scene.Referent) bool {
	isBeside := u.Clause.Holds(r.Start)
	return !scene.SamePerson(r.Name, u.owner) && c.fits(r.Name, claim.ParseRole(u.Cue.Tag)) && !isBeside &&
		!(c.Spoken(u.Cue.Start) && scene.SamePerson(r.Name, c.TurnAt(u.Cue.Start).Speaker))
}

// noteRelative keeps a match for entrances if it is of one person, who is herself the topic: "her father's jaw"
// brings nobody in.
func (c *chapter) noteRelative(m *scene.Match, owner *scene.Name, isGuess bool) {
	owns := slices.ContainsFunc(c.Language.Possessives, func(mark string) bool {
		return strings.HasPrefix(c.Text[m.Cue.End:], mark)
	})
	if !claim.ParseRole(m.Cue.Tag).Plural && !owns && !c.stance.Has(claim.Imagined) {
		c.relatives = append(c.relatives, unnamedRelative{m, owner, isGuess})
	}
}
