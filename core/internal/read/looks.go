package read

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
)

// readLooks gives the colour of someone's eyes or hair.
func (c *chapter) readLooks(i int) {
	m, whose := &c.Matches[i], c.wearer(i)
	if whose == nil {
		return
	}
	found := claim.Claim{Key: m.Kind, Value: strings.ToLower(cmp.Or(c.Words(m.V), c.Words(m.Cue)))}
	if m.Kind == "they_are" {
		found.Key = c.featureKind(c.featureBefore(i))
	}
	if c.tinted(i, Colours(found.Value, c.Language.Code)) {
		found.Stance = claim.Doubted
	}
	c.addTrait(found, whose)
}

// tinted reports whether light or dirt, told no later than a colour, could have lent it.
func (c *chapter) tinted(i int, colours []string) bool {
	m := &c.Matches[i]
	for tint := range c.beside(i, "tint") {
		lent := strings.Split(cmp.Or(tint.Cue.Tag, "any"), ".")
		lends := func(colour string) bool { return lent[0] == "any" || slices.Contains(lent, colour) }
		if tint.Clause.Start < max(m.V.End, m.Cue.End) && slices.ContainsFunc(colours, lends) {
			return true
		}
	}
	return false
}

// mirrored reports whether left and right may have changed places in the match with that index.
func (c *chapter) mirrored(i int) bool {
	for j := max(0, i-scene.MostInView); j < min(len(c.Matches), i+scene.MostInView); j++ {
		apart := c.Matches[i].Sentence - c.Matches[j].Sentence
		if c.Matches[j].Kind == "mirror" && (apart == 0 || apart == 1) {
			return true
		}
	}
	return false
}

// wearer returns the claim that says whose eyes or hair claim i is about, or nil.
func (c *chapter) wearer(i int) *scene.Match {
	m := &c.Matches[i]
	switch {
	case m.A.Found():
		return m
	case m.Kind == "they_are":
		return c.featureBefore(i)
	}
	for whose := range c.beside(i, "whose") {
		if whose.Cue.End == m.Cue.End {
			return whose
		}
	}
	return nil
}

// featureBefore returns the claim of someone's eyes or hair that ends the sentence before claim i, or nil.
func (c *chapter) featureBefore(i int) *scene.Match {
	for j := i - 1; j >= max(0, i-scene.MostInView); j-- {
		m := &c.Matches[j]
		ends := c.Sentences[m.Sentence].End-m.Cue.End <= len(".")
		if m.Kind == "whose" && m.Sentence == c.Matches[i].Sentence-1 && ends && c.featureKind(m) != "" {
			return m
		}
	}
	return nil
}

// featureKind returns Eyes or Hair if the cue of a match is that very word.
func (c *chapter) featureKind(m *scene.Match) string {
	if word := c.Words(m.Cue); word == claim.Eyes || word == claim.Hair {
		return word
	}
	return ""
}

// beside yields the claims of a kind that are near the one with that index, in its sentence.
func (c *chapter) beside(i int, kind string) iter.Seq[*scene.Match] {
	return func(yield func(*scene.Match) bool) {
		for j := max(0, i-scene.MostInView); j < min(len(c.Matches), i+scene.MostInView); j++ {
			if m := &c.Matches[j]; m.Kind == kind && m.Sentence == c.Matches[i].Sentence && !yield(m) {
				return
			}
		}
	}
}
