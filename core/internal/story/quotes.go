package story

import (
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

// Quote is a stretch of direct speech. Speaker and Hearer are nil where she has no name, or the text leaves it open.
type Quote struct {
	text.Span
	Speaker, Hearer *Entity
}

// Scene reads a chapter afresh. Only what is drawn from a scene is kept, never the scene itself.
func (v *View) Scene(c *Chapter) *scene.Scene {
	return scene.Read(c.Text, v.lexicon.mentions(c.Text), read.LanguageOf(c.Text))
}

// Quotes lists a chapter's lines of speech.
func (v *View) Quotes(c *Chapter) (quotes []Quote) {
	const likelierThanNot = 0.5
	party := func(guess scene.Guess) *Entity {
		if name := guess.Above(likelierThanNot); name != nil {
			return v.Meant(c, name.Form)
		}
		return nil
	}
	for _, t := range v.Scene(c).Turns() {
		quotes = append(quotes, Quote{t.Span, party(t.LikelySpeaker), party(t.LikelyHearer)})
	}
	return quotes
}
