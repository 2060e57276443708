package read

import (
	"slices"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

// acts lists who does something in the narrated present, and where she first does.
func (c *chapter) acts() (acts []claim.Claim) {
	first := map[*scene.Name]int{}
	for _, r := range c.People {
		if !c.ActsNow(r) {
			continue
		}
		if at, seen := first[r.Name]; seen {
			acts[at].Key = claim.Again
		} else {
			first[r.Name] = len(acts)
			acts = append(acts, claim.Claim{Kind: claim.Act, Who: r.Name.Form, Span: c.Sentences[r.Sentence].Span})
		}
	}
	return acts
}

// Behaves reports whether some words of a sentence, read as a name, would be
// someone who acts or is spoken to.
func Behaves(sentence string, words text.Span) bool {
	mention := scene.Mention{Span: words, Name: &scene.Name{Form: words.In(sentence), Type: "character"}}
	f := scene.Read(sentence, []scene.Mention{mention}, LanguageOf(sentence))
	return slices.ContainsFunc(f.People, func(r scene.Referent) bool {
		return r.Part&(scene.Acts|scene.States|scene.Called) != 0
	})
}
