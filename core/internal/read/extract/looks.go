package extract

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

// colouring returns the colour of eyes or hair that the claim with that index gives, if it holds.
func (f *facts) colouring(i int, kind string) Trait {
	c := &f.claims[i]
	if frame := f.frameOf(c); frame&(dream|unreal) != 0 || kind == Hair && frame&recalled != 0 {
		return Trait{}
	}
	value := strings.ToLower(cmp.Or(f.words(c.V), f.words(c.Cue)))
	return Trait{Kind: kind, Value: value, Unsure: f.tinted(i, Colours(value, f.language))}
}

// tinted reports whether light or dirt, told no later than a colour, could have lent it.
func (f *facts) tinted(i int, colours []string) bool {
	c := &f.claims[i]
	for tint := range f.beside(i, "tint") {
		lent := strings.Split(cmp.Or(tint.Cue.Tag, "any"), ".")
		lends := func(colour string) bool { return lent[0] == "any" || slices.Contains(lent, colour) }
		if tint.Clause.Start < max(c.V.End, c.Cue.End) && slices.ContainsFunc(colours, lends) {
			return true
		}
	}
	return false
}

// mirrored reports whether left and right may have changed places in the claim with that index.
func (f *facts) mirrored(i int) bool {
	for j := max(0, i-mostInView); j < min(len(f.claims), i+mostInView); j++ {
		if apart := f.claims[i].sentence - f.claims[j].sentence; f.claims[j].Kind == "mirror" && (apart == 0 || apart == 1) {
			return true
		}
	}
	return false
}

// wearer returns the claim that says whose eyes or hair claim i is about, or nil.
func (f *facts) wearer(i int) *claim {
	c := &f.claims[i]
	switch {
	case c.A.Found():
		return c
	case c.Kind == "they_are":
		return f.featureBefore(i)
	}
	for whose := range f.beside(i, "whose") {
		if whose.Cue.End == c.Cue.End {
			return whose
		}
	}
	return nil
}

// featureBefore returns the claim of someone's eyes or hair that ends the sentence before claim i, or nil.
func (f *facts) featureBefore(i int) *claim {
	for j := i - 1; j >= max(0, i-mostInView); j-- {
		c := &f.claims[j]
		ends := f.sentences[c.sentence].End-c.Cue.End <= len(".")
		if c.Kind == "whose" && c.sentence == f.claims[i].sentence-1 && ends && f.featureKind(c) != "" {
			return c
		}
	}
	return nil
}

// featureKind returns Eyes or Hair if the cue of a claim is that very word.
func (f *facts) featureKind(c *claim) string {
	if word := f.words(c.Cue); word == Eyes || word == Hair {
		return word
	}
	return ""
}

// beside yields the claims of a kind that are near the one with that index, in its sentence.
func (f *facts) beside(i int, kind string) iter.Seq[*claim] {
	return func(yield func(*claim) bool) {
		for j := max(0, i-mostInView); j < min(len(f.claims), i+mostInView); j++ {
			if c := &f.claims[j]; c.Kind == kind && c.sentence == f.claims[i].sentence && !yield(c) {
				return
			}
		}
	}
}
