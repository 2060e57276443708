package en

import (
	"strings"
	"sync"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/clue"
)

// Classes of words.
const (
	grammar clue.Class = 1 << iota // never part of a name
	opener                         // capitalised only because it starts a sentence
	notName                        // capitalised, but no member of a cast
	date
	dateLead
	auxiliary
	article
	locative   // in, near: what follows is a place
	linking    // of, to, from: what follows may be anything
	social     // told, with: what follows is a person
	introducer // brother, named: so is what follows, even after a comma
	speech
	action
	pronoun
	title
	kinTitle // goes with a given name as readily as with a surname
	given
	female
	male
	particle
	placeHead
	placeLead
	factionHead
	objectHead
	using
	emblem
	supposing
	office // a post that one person holds at a time
)

// Cues about a form.
const (
	inside    = clue.Seen + 1 + iota // capitalised in the middle of a sentence
	part                             // one word of a longer name
	lower                            // the same word in lower case
	speaks                           // beside a verb of speech
	acts                             // does what people do, or has it done to them
	leads                            // comes before some other verb in the past tense
	subject                          // comes before was or had, or opens a sentence in full and goes on
	addressed                        // called by name in dialogue
	owns                             // in the possessive
	definite                         // after an article
	located                          // after a preposition of place
	linked                           // after another preposition
	wielded                          // after a word such as sword, or cast
	she                              // the next pronoun is feminine
	he                               // the next pronoun is masculine
	together                         // of a pair: both are named in one sentence
	wedded                           // of a pair: they are said to have married
	echoed                           // of a full name: its first word stands alone nearby
)

var lexicon = sync.OnceValue(func() clue.Lexicon {
	return clue.NewLexicon(map[*lang.Words]clue.Class{
		grammarWords:   grammar,
		openers:        opener,
		notNames:       notName,
		dates:          notName | date,
		dateLeads:      dateLead,
		auxiliaries:    auxiliary,
		articles:       grammar | article,
		locatives:      locative,
		linkingWords:   grammar | linking,
		socialWords:    social,
		introducers:    introducer,
		speechWords:    speech,
		actions:        action,
		sheWords:       grammar | pronoun | female,
		heWords:        grammar | pronoun | male,
		titles:         title,
		femaleTitles:   title | female,
		maleTitles:     title | male,
		kinTitles:      kinTitle,
		femaleNames:    given | female,
		maleNames:      given | male,
		particles:      particle,
		placeHeads:     placeHead,
		placeLeads:     placeLead,
		factionHeads:   factionHead,
		usingWords:     using,
		supposingWords: supposing,
		offices:        office,
		emblems:        emblem,
		objectHeads:    objectHead,
	})
})

// classOf looks a word up whatever its case, and with or without a full stop.
func classOf(word string) clue.Class {
	var folded [20]byte
	word = strings.TrimSuffix(word, ".")
	if len(word) > len(folded) {
		return 0
	}
	for i := range len(word) {
		folded[i] = word[i]
		if word[i] >= 'A' && word[i] <= 'Z' {
			folded[i] += 'a' - 'A'
		}
	}
	return lexicon()[string(folded[:len(word)])]
}

var (
	formalNames = sync.OnceValue(func() map[string][]string { return standardForms(nicknames) })
	plainTitles = sync.OnceValue(func() map[string][]string { return standardForms(titleVariants) })
)

// isGivenName reports whether a word is a listed given name or nickname.
func isGivenName(word string) bool { return classOf(word).Is(given) || formalNames()[word] != nil }

// standardForms indexes a list of "standard:variant,variant" by variant.
func standardForms(list *lang.Words) map[string][]string {
	standard := map[string][]string{}
	for _, entry := range list.All() {
		word, variants, _ := strings.Cut(entry, ":")
		for variant := range strings.SplitSeq(variants, ",") {
			standard[variant] = append(standard[variant], word)
		}
	}
	return standard
}

// pairKey is the form under which two names are counted as met together.
func pairKey(a, b string) string { return min(a, b) + "&" + max(a, b) }
