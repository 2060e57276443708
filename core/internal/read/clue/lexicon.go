package clue

import "mnemograph/core/internal/lang"

// Class is a set of word classes. Each language numbers its own.
type Class uint64

// Is reports whether c includes any of the classes.
func (c Class) Is(classes Class) bool { return c&classes != 0 }

// Gender reads a word's gender from its language's two classes for it.
func (c Class) Gender(female, male Class) lang.Gender {
	switch c & (female | male) {
	case female:
		return lang.Female
	case male:
		return lang.Male
	}
	return ""
}

// Lexicon gives all the classes of a word in one look-up.
type Lexicon map[string]Class

// NewLexicon indexes word lists under their classes.
func NewLexicon(lists map[*lang.Words]Class) Lexicon {
	lexicon := Lexicon{}
	for list, class := range lists {
		for _, word := range list.All() {
			lexicon[word] |= class
		}
	}
	return lexicon
}
