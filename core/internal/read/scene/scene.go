// Package scene is a chapter as its reader follows it: the sentences, who is
// named or meant in each, who speaks to whom, and how far each is to be believed.
// It depends on nothing but the chapter's text and the names that occur in it.
package scene

import (
	"cmp"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/text"
)

// Name is one written form of a known entity.
type Name struct {
	Form   string
	Type   string // character, location, object, faction, concept or the author's own
	Gender lang.Gender
	// Bearer is the same for the forms that are one entity's before any merge, and
	// Family for those of people with one family name. Either may be empty.
	Bearer, Family string
}

// IsPerson reports whether the name belongs to a character.
func (n *Name) IsPerson() bool { return n.Type == "character" }

// Person is the same for all of one person's forms.
func (n *Name) Person() string { return cmp.Or(n.Bearer, n.Form) }

// Mention is a name at a place in the chapter.
type Mention struct {
	text.Span
	*Name
}

// Scene is a chapter after its one pass through the grammars. What comes after
// reads the matches, not the text.
type Scene struct {
	Text      string
	Language  *language.Language
	Sentences []Sentence
	Speech    []text.Span // what stands in quotation marks
	Matches   []Match     // those that are about neither people nor stance
	People    []Referent  // in text order
	// Gendered holds the forms that CastGender was asked about.
	Gendered map[string]bool
	// OneGender says that the chapter's pronouns do not tell women from men, and so point less surely.
	OneGender bool

	scripted []text.Span // the speech that has no quotation marks
	cued     []cued
	frames   []framing // by sentence
	marks    []mark
	signs    []Match // of the words that tell how a line is said, or to whom
	genders  map[*Name]int
	tellers  []teller // in text order; none unless the chapter is told in the first person

	// Each of these is worked out when it is first needed.
	view    *Viewpoint
	persons []person
	meant   []odds  // by referent
	rivals  []rival // room to work in
	lines   []line
	turns   []Turn // by line
}

// Match is a rule that fits the sentence with that index.
type Match struct {
	pattern.Match
	Sentence int
}

// Read follows a chapter. The mentions are in text order, and equal forms share one *Name.
func Read(body string, mentions []Mention, language *language.Language) *Scene {
	sc := &Scene{Text: body, Language: language, Gendered: map[string]bool{}}
	sc.OneGender = language.OnePronoun != nil && language.OnePronoun(body)
	sc.split(mentions)
	sc.frames, sc.People = make([]framing, len(sc.Sentences)), make([]Referent, 0, 2*len(sc.Sentences))
	sc.Matches = make([]Match, 0, len(sc.Sentences)/2)
	scanner := language.Scanner(body)
	var names []pattern.Name
	var matches []pattern.Match
	for i, s := range sc.Sentences {
		names = sc.AppendNames(names[:0], s)
		matches = scanner.Append(matches[:0], s.Span, names)
		sc.addPeople(i, matches)
		for k := range matches {
			switch m := &matches[k]; {
			case m.Kind == "speech", m.Kind == "hails", m.Kind == "voice", m.Kind == "reacts", m.Kind == "shifts":
				sc.signs = append(sc.signs, Match{*m, i})
			case !aboutPeople(m.Kind) && !sc.addStance(i, m):
				sc.Matches = append(sc.Matches, Match{*m, i})
			}
		}
	}
	sc.settleTellers()
	sc.learnGenders()
	return sc
}

// AppendNames appends a sentence's names as the rules see them, each with any
// ending such as さん, so that no rule need allow for one.
func (sc *Scene) AppendNames(names []pattern.Name, s Sentence) []pattern.Name {
	for _, mention := range s.Mentions {
		span := mention.Span
		for _, ending := range sc.Language.Endings {
			if strings.HasPrefix(sc.Text[mention.End:], ending) {
				span.End += len(ending)
				break
			}
		}
		names = append(names, pattern.Name{Span: span, Type: mention.Type})
	}
	return names
}

// CastGender is the only way to read Name.Gender, since a reading must list whose it relied on.
func (sc *Scene) CastGender(name *Name) lang.Gender {
	sc.Gendered[name.Form] = true
	return name.Gender
}

// Words returns what a capture holds, on one line.
func (sc *Scene) Words(c pattern.Capture) string { return text.OneLine(c.In(sc.Text)) }

// NameAt returns the name of any type that starts a capture.
func (sc *Scene) NameAt(sentence int, c pattern.Capture) *Name {
	for _, mention := range sc.Sentences[sentence].Mentions {
		if mention.Start == c.Start {
			return mention.Name
		}
	}
	return nil
}
