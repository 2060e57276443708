package extract

import (
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/text"
)

// Version names the rules, those that find the cast included. Readings saved
// under another version are made again, so raise it when a rule changes.
const Version = 4

// Reading is all that the rules found in one chapter. It is saved in the file
// to make opening quick, so quotes are spans and names are forms.
type Reading struct {
	Names []Count `json:"names,omitempty"`
	// Gendered lists the names whose gender a rule asked for, as indexes into Names. The cast's
	// idea of a gender shifts as a book grows, and only these chapters must then be read again.
	Gendered []int `json:"gendered,omitempty"`
	// Scenes lists who is named together, as indexes into Names.
	Scenes    [][]int    `json:"scenes,omitempty"`
	Events    []Event    `json:"events,omitempty"`
	Relations []Relation `json:"relations,omitempty"`
	Traits    []Trait    `json:"traits,omitempty"`
	Kin       []Kin      `json:"kin,omitempty"`
	Acts      []Act      `json:"acts,omitempty"`
	Changes   []Change   `json:"changes,omitempty"`
	Causes    []Cause    `json:"causes,omitempty"`
	Terms     []Term     `json:"terms,omitempty"`
}

// Count is how often a form occurs.
type Count struct {
	Form string `json:"form" codec:"tuple"`
	N    int    `json:"n"`
}

// Event is a sentence that belongs on the timeline.
type Event struct {
	Quote text.Span `json:"quote"`
	Names []string  `json:"names,omitempty"`
	// Time is the story time as the text states it.
	Time string `json:"time,omitempty"`
	// Flashback marks a time that is recalled or only mentioned, not the narrated present.
	Flashback bool `json:"flashback,omitempty"`
	// Stance says more exactly how Time stands to the present.
	Stance storytime.Stance `json:"stance,omitempty"`
}

// Relation reads "From is the Type of To", or "From Type To" where Type is a verb.
// To is empty where it is a pronoun for someone last named in an earlier chapter.
type Relation struct {
	From  string    `json:"from"`
	To    string    `json:"to"`
	Type  string    `json:"type"`
	Quote text.Span `json:"quote"`
	// Unsure marks what may be a lie, or rests on a guess at who speaks to whom.
	Unsure bool `json:"unsure,omitempty"`
	// Footing says how the two ends were found.
	Footing Footing `json:"footing,omitempty"`
}

// Footing is how firmly a sentence ties a relation to its two people.
type Footing int

// The footings, the firmest first.
const (
	Spelled  Footing = iota // the sentence names both, if only elsewhere or as its speaker
	Resolved                // one is taken from the sentences around
	Implied                 // a word for kin is used where two of a family meet
)

// Trait is something stated of one entity, such as her age or her death.
type Trait struct {
	Name  string    `json:"name"`
	Kind  string    `json:"kind"`
	Value string    `json:"value"`
	Quote text.Span `json:"quote"`
	// Unsure marks what may be a lie, hearsay or a trick of the light.
	Unsure bool `json:"unsure,omitempty"`
	// Implied marks what is pieced together from several sentences: its own
	// does not name the person, or tells only the wound of which she dies.
	Implied bool `json:"implied,omitempty"`
	// Pronoun is the gender of the word by which the sentence gives it to her, if that is a pronoun.
	Pronoun lang.Gender `json:"pronoun,omitempty"`
}

// Kin is a relative who is spoken of but not named, as in "her brother".
type Kin struct {
	Name   string    `json:"name" codec:"tuple"` // whose relative it is
	Type   string    `json:"type"`
	Quote  text.Span `json:"quote"`
	Unsure bool      `json:"unsure"`
}

// Act is the first sentence in which someone acts in the narrated present.
type Act struct {
	Name  string    `json:"name" codec:"tuple"`
	Quote text.Span `json:"quote"`
}

// Change is a passage that bears on whether two statements contradict each other.
type Change struct {
	Kind string `json:"kind" codec:"tuple"`
	// Name is someone it may concern, and is empty if nobody is named near it.
	Name  string    `json:"name"`
	Quote text.Span `json:"quote"`
	Years int       `json:"years"`
}

// Cause is a stated link from one clause to another.
type Cause struct {
	From  text.Span `json:"from"`
	To    text.Span `json:"to"`
	Quote text.Span `json:"quote"`
}

// Term is a word that the text defines.
type Term struct {
	Name       string    `json:"name"`
	Definition text.Span `json:"definition"`
	Quote      text.Span `json:"quote"`
}

// Read applies every rule to a chapter. The mentions are in text order, and
// equal forms share one *Name.
func Read(body string, mentions []Mention) Reading {
	c := parse(body, mentions)
	var r Reading
	r.Names, r.Scenes = c.presence()
	r.Events = c.events()
	r.Causes, r.Terms = c.explanations()
	f := c.facts()
	r.Relations, r.Kin, r.Traits = f.relations(), f.kin(), f.traits()
	r.Acts, r.Changes = f.acts(), f.changes()
	for i, count := range r.Names {
		if f.gendered[count.Form] {
			r.Gendered = append(r.Gendered, i)
		}
	}
	return r
}
