package ja

import (
	"strings"
	"sync"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

// Classes of words and characters.
const (
	honorific clue.Class = 1 << iota
	female
	male
	speech
	action
	motion
	leader
	role
	belonging
	shop
	sign
	band
	ordinary
	place
	faintPlace
	placeLead
	region
	town
	faction
	object
	surname
	kanaName
	surnameEnd
	givenEnd
	roleEnd
	given
	office
)

// Cues about a form.
const (
	honoured   = clue.Seen + 1 + iota // followed by an honorific
	titled                            // the form itself ends in an honorific
	subject                           // followed by は, が or も
	speaks                            // as the subject of a verb of speech
	acts                              // as the subject of something else that people do
	addressed                         // called out in dialogue
	named                             // introduced as a name
	introduced                        // after a role such as 妹の, or before what only people have
	located                           // followed by a verb of motion
	inflected                         // followed by kana that are no particle, so the stem of a verb
	pointed                           // after この or その, as ordinary nouns are
	sited                             // after a word such as 王都
	together                          // of a pair: both are named in one sentence
	armed                             // after a word such as 聖剣
	quoted                            // in dialogue
	she                               // 彼女 follows
	he                                // 彼 follows
	banded                            // in brackets after a word such as ギルド
	presented                         // brought in as only a person is
)

// longestWord is the most characters in a listed word that is looked for by its start or end.
const longestWord = 5

// tables is the word lists, indexed. Characters share slots in first and last,
// which only costs a needless look-up now and then.
type tables struct {
	words       clue.Lexicon
	chars       map[rune]clue.Class
	first, last [slots]clue.Class // the classes of the words that start or end with a character
}

const slots = 1 << 13

var lexicon = sync.OnceValue(func() *tables {
	t := &tables{words: clue.NewLexicon(wordLists()), chars: map[rune]clue.Class{}}
	for word, class := range t.words {
		t.first[text.FirstRune(word)%slots] |= class
		t.last[text.LastRune(word)%slots] |= class
	}
	for list, class := range map[*lang.Words]clue.Class{
		surnameEndChars: surnameEnd,
		femaleEndChars:  givenEnd | female,
		maleEndChars:    givenEnd | male,
		roleEndChars:    roleEnd,
		givenChars:      given,
	} {
		for _, char := range strings.Join(list.All(), "") {
			t.chars[char] |= class
		}
	}
	return t
})

func wordLists() map[*lang.Words]clue.Class {
	return map[*lang.Words]clue.Class{
		honorifics:       honorific,
		femaleHonorifics: honorific | female,
		maleHonorifics:   honorific | male,
		speechWords:      speech,
		actions:          action,
		motionWords:      motion,
		leaders:          leader | ordinary,
		roles:            role | ordinary,
		offices:          office,
		belongings:       belonging,
		shops:            shop | place,
		signs:            sign,
		bands:            band,
		towns:            town,
		ordinaryWords:    ordinary,
		places:           place,
		faintPlaces:      faintPlace,
		placeLeads:       placeLead,
		regions:          region,
		factions:         faction,
		objects:          object,
		surnames:         surname,
		kanaNames:        kanaName,
	}
}

func classOf(word string) clue.Class { return lexicon().words[word] }

func charClass(char rune) clue.Class { return lexicon().chars[char] }

// startOf returns the longest listed word of those classes that s starts with.
func startOf(s string, classes clue.Class) (word string) {
	t := lexicon()
	if !t.first[text.FirstRune(s)%slots].Is(classes) {
		return ""
	}
	for end, n := 0, 0; end < len(s) && n < longestWord; n++ {
		last, size := utf8.DecodeRuneInString(s[end:])
		if end += size; t.last[last%slots].Is(classes) && t.words[s[:end]].Is(classes) {
			word = s[:end]
		}
	}
	return word
}

// endOf returns the longest listed word of those classes that s ends with,
// short of the whole of it.
func endOf(s string, classes clue.Class) (word string) {
	t := lexicon()
	if !t.last[text.LastRune(s)%slots].Is(classes) {
		return ""
	}
	for start, n := len(s), 0; n < longestWord; n++ {
		first, size := utf8.DecodeLastRuneInString(s[:start])
		if start -= size; start == 0 {
			break
		}
		if t.first[first%slots].Is(classes) && t.words[s[start:]].Is(classes) {
			word = s[start:]
		}
	}
	return word
}

func length(s string) int { return utf8.RuneCountInString(s) }

// pairKey is the form under which two names are counted as met together.
func pairKey(a, b string) string { return min(a, b) + "&" + max(a, b) }
