package read

import (
	"slices"
	"strings"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/read/scene"
)

// manners lists by what sort of name each speaker speaks of others, and who is named in one breath with whom.
// A child does not say her father's name, nor a sister "Miss Gray", and "Ann and Tom" are seldom strangers.
func (c *chapter) manners() (claims []claim.Claim) {
	type manner struct{ who, key string }
	places := map[manner]int{}
	note := func(who *scene.Name, key string, other *scene.Name) {
		if who == nil || scene.SamePerson(who, other) {
			return
		}
		at, known := places[manner{who.Person(), key}]
		if !known {
			at, claims = len(claims), append(claims, claim.Claim{Kind: claim.Manner, Who: who.Form, Key: key})
			places[manner{who.Person(), key}] = at
		}
		if !slices.Contains(claims[at].Near, other.Form) && len(claims[at].Near) < 2*scene.MostInView {
			claims[at].Near = append(claims[at].Near, other.Form)
		}
	}
	for i, r := range c.People {
		if r.Name == nil {
			continue
		}
		if r.Spoken {
			if how := c.formality(r.Name); how == claim.Plainly || !c.Language.TitlesElders {
				note(c.TurnAt(r.Start).Speaker, how, r.Name)
			}
		}
		if i > 0 && c.areCoupled(c.People[i-1], r) {
			note(c.People[i-1].Name, claim.Coupled, r.Name)
		}
	}
	return claims
}

func (c *chapter) formality(name *scene.Name) string {
	if title, _ := c.Language.Title(name.Form); title != language.Untitled {
		return claim.Formally
	}
	return claim.Plainly
}

// areCoupled reports whether only a word for "and" stands between two names.
func (c *chapter) areCoupled(first, second scene.Referent) bool {
	if first.Name == nil || first.Sentence != second.Sentence {
		return false
	}
	between := c.Text[min(first.Start+len(first.Name.Form), second.Start):second.Start]
	return slices.Contains(c.Language.Ands, strings.TrimSpace(between))
}
