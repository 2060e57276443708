package story

import (
	"iter"
	"slices"

	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Quote is a stretch of direct speech. Speaker and Hearer are nil where she has no name, or the text leaves it open.
type Quote struct {
	text.Span
	Speaker, Hearer *Entity
	// Sure says that the text makes the speaker fairly plain, or that the author named her.
	Sure bool
	// Record is the author's word on who speaks, if she gave one, and Guessed is then whom the rules took it for.
	Record  *graph.Attribution
	Guessed *Entity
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
	turns := c.turns.get(func() []scene.Turn { return v.Scene(c).Turns() })
	for _, t := range turns {
		quotes = append(quotes, Quote{
			Span: t.Span, Speaker: party(t.LikelySpeaker), Hearer: party(t.LikelyHearer), Sure: t.Speaker != nil,
		})
	}
	v.attribute(c, quotes)
	return quotes
}

// Line is a quote and its chapter.
type Line struct {
	Quote
	Chapter *Chapter
}

// Lines yields what e surely says, from the latest chapter back. It reads each chapter as it comes to it.
func (v *View) Lines(e *Entity) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for _, c := range slices.Backward(v.chapters) {
			if !v.maySpeakIn(c, e) {
				continue
			}
			for _, q := range slices.Backward(v.Quotes(c)) {
				if q.Speaker == e && q.Sure && !yield(Line{q, c}) {
					return
				}
			}
		}
	}
}

func (v *View) maySpeakIn(c *Chapter, e *Entity) bool {
	return c.Ch != nil && (e.appearsIn(c) || len(v.attributionsIn(c)) > 0)
}

func (e *Entity) appearsIn(c *Chapter) bool {
	return slices.ContainsFunc(e.Appearances(), func(a Appearance) bool { return c.Ch != nil && a.Ch == *c.Ch })
}
