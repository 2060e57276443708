package read

import (
	"slices"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

// acts lists who does something in the narrated present, and where she first does.
func (c *chapter) acts() (acts []claim.Claim) {
	seen := map[*scene.Name]bool{}
	for _, r := range c.People {
		if c.ActsNow(r) && !seen[r.Name] {
			seen[r.Name] = true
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
	return slices.ContainsFunc(f.People, func(r scene.Referent) bool { return r.Part&(scene.Acts|scene.States|scene.Called) != 0 })
}
