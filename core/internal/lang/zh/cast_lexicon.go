package zh

import (
	"iter"
	"math/bits"
	"strings"
	"sync"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

// Classes of characters and words.
const (
	han clue.Class = 1 << iota
	latin
	stop
	soft
	numeral
	measure
	social
	naming
	locative
	role
	speech
	action
	adverb
	ordinary
	surname
	faintSurname
	wordySurname
	given
	foreign
	scenic
	female
	male
	title
	elder
	relative // of a title: it makes a name into that of someone's wife or parent
	style
	rank // stands for a person with no name beside it
	mate // of a word for a wife or a husband
	petEnding
	collective
	place
	faintPlace
	city
	office
	seat
	faction
	faintFaction
	object
	aliasMark
	courtesyMark
	endsHead // the last character of a head word or a title

	// common words are never names.
	common = ordinary | speech | action | adverb | social | naming | locative |
		title | style | place | faction | object | aliasMark
	// edge characters part a name from what is beside it.
	edge = stop | soft | numeral | social | locative | speech | action | adverb
	// proper characters are those that names are made of.
	proper = given | surname | foreign
	// heads end the name of something other than a person.
	heads = place | faintPlace | faction | faintFaction | object
)

// Cues about a form.
const (
	freeLeft  = clue.Seen + 1 + iota // a word plainly starts where the form does
	freeRight                        // a word plainly ends where it does
	bounded                          // both at once
	speaks
	acts
	tags // starts the narration straight after a speech
	addressed
	topic    // opens a clause and does not end it
	met      // after a role, or a verb or preposition that takes a person
	named    // after "is called"
	located  // after a verb or preposition that takes a place
	counted  // after a measure word, as ordinary nouns are
	entitled // before a title
	quoted   // in dialogue
	she      // the next pronoun is feminine
	he       // the next pronoun is masculine
	womanly  // a word beside it is used of women
	manly
	apart // it has a surname, and no word reaches into it
)

const (
	firstHan, lastHan = 0x4E00, 0x9FFF
	hanBytes          = 3
)

// tables is the word lists, indexed.
type tables struct {
	chars      [lastHan - firstHan + 1]clue.Class
	simplified [lastHan - firstHan + 1]uint16
	words      clue.Lexicon // of two characters or more
	starts     lengths
}

var lexicon = sync.OnceValue(func() *tables {
	t := &tables{words: clue.NewLexicon(wordLists())}
	for word, class := range t.words {
		chars := []rune(word)
		if class.Is(heads | style | title | city | office) {
			t.chars[chars[len(chars)-1]-firstHan] |= endsHead
		}
		if len(chars) == 1 {
			t.chars[chars[0]-firstHan] |= class
			delete(t.words, word)
			continue
		}
		t.starts.add(chars[0], chars[1], len(chars))
	}
	for list, class := range charLists() {
		for _, char := range strings.Join(list.All(), "") {
			t.chars[char-firstHan] |= class
		}
	}
	for i := range t.simplified {
		t.simplified[i] = uint16(lang.Simplify(firstHan + rune(i)))
	}
	return t
})

func wordLists() map[*lang.Words]clue.Class {
	return map[*lang.Words]clue.Class{
		measures:          measure,
		socialWords:       social,
		namingWords:       naming,
		locatives:         locative,
		roles:             role | ordinary,
		femaleRoles:       role | ordinary | female,
		maleRoles:         role | ordinary | male,
		wives:             mate | female,
		husbands:          mate | male,
		maleActions:       action | male,
		femaleActions:     action | female,
		ranks:             rank | ordinary,
		femaleRanks:       rank | ordinary | female,
		maleRanks:         rank | ordinary | male,
		cities:            city,
		offices:           office,
		speechWords:       speech,
		actions:           action,
		adverbs:           adverb,
		ordinaryWords:     ordinary,
		doubleSurnames:    surname,
		titles:            title,
		femaleTitles:      title | female,
		maleTitles:        title | male,
		elderTitles:       title | elder,
		elderFemaleTitles: title | elder | female,
		elderMaleTitles:   title | elder | male,
		relativeTitles:    relative,
		styles:            style,
		petEndings:        petEnding,
		places:            place,
		faintPlaces:       faintPlace,
		seats:             seat,
		factions:          faction,
		faintFactions:     faintFaction,
		objects:           object,
		aliasStatements:   aliasMark,
		courtesyMarks:     courtesyMark,
	}
}

func charLists() map[*lang.Words]clue.Class {
	return map[*lang.Words]clue.Class{
		stopChars:         stop,
		softChars:         soft,
		numeralChars:      numeral,
		surnameChars:      surname,
		faintSurnameChars: faintSurname,
		wordySurnameChars: wordySurname,
		femaleChars:       given | female,
		maleChars:         given | male,
		givenChars:        given,
		collectiveChars:   collective,
		scenicChars:       scenic,
		foreignChars:      foreign,
	}
}

// char returns the simplified form of a character, and its classes.
func (t *tables) char(r rune) (rune, clue.Class) {
	switch {
	case r >= firstHan && r <= lastHan:
		r = rune(t.simplified[r-firstHan])
		return r, t.chars[r-firstHan] | han
	case r >= 'A' && r <= 'Z', r >= 'Ａ' && r <= 'Ｚ', r >= 'a' && r <= 'z':
		return r, latin
	case text.IsHan(r):
		return r, han
	}
	return r, 0
}

// lengths remembers how long the words are that start with a pair of
// characters. It has a few false alarms, and spares most look-ups in a map.
type lengths [1 << 15]uint16

func (l *lengths) slot(a, b rune) *uint16 {
	const spread = 0x9E3779B1 // 2³² over the golden ratio
	return &l[(uint32(a)<<16^uint32(b))*spread>>17]
}

func (l *lengths) add(a, b rune, length int) { *l.slot(a, b) |= 1 << length }

// of yields the lengths, shortest first.
func (l *lengths) of(a, b rune) iter.Seq[int] {
	return func(yield func(int) bool) {
		for set := *l.slot(a, b); set != 0 && yield(bits.TrailingZeros16(set)); set &= set - 1 {
		}
	}
}
