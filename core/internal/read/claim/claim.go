// Package claim is the one shape of evidence. The rules, a model and the
// author's sheets all emit claims, and package judge weighs them over the book.
package claim

import (
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// Claim is something that a passage puts forward. It speaks of names as
// written, never of entities, so merging and moving chapters leave it valid.
type Claim struct {
	Kind Kind   `json:"kind"`
	Who  string `json:"who,omitempty"`
	Whom string `json:"whom,omitempty"`
	// Near lists who is in view, the nearest first, where the passage leaves one of the two unnamed.
	Near []string `json:"near,omitempty"`
	// Key says which trait or change it is, or is the tag of a word for a tie.
	Key   string `json:"key,omitempty"`
	Value string `json:"value,omitempty"`
	// Literal marks a value that is JSON, as a model's may be.
	Literal bool   `json:"literal,omitempty"`
	Note    string `json:"note,omitempty"`

	Span     text.Span `json:"span"`
	Stance   Stance    `json:"stance,omitempty"`
	Strength Strength  `json:"strength,omitempty"`
	// Pronoun is the gender of the word that stands for Who, if that is a pronoun.
	Pronoun lang.Gender `json:"pronoun,omitempty"`
	Rule    string      `json:"rule,omitempty"`
}

// Kind is what sort of thing is claimed.
type Kind string

// The kinds of claim.
const (
	// Tie reads "Who is the Value of Whom", or "Who Value Whom" where Value is a verb.
	// Whom is empty where it is a pronoun for someone last named in an earlier chapter.
	Tie Kind = "tie"
	// Relative is a Tie that lacks one end: Who in "her brother", and Whom in 妹の千景.
	Relative Kind = "relative"
	// Entrance says that Who is first named in the chapter beside talk of Whom's unnamed Value. It is Spelled
	// if she comes straight after, Resolved if a little later, and Guessed if before.
	Entrance Kind = "entrance"
	// Address says that Whom calls Who a Value to her face.
	Address Kind = "address"
	// Regard is one thing done or felt that people in such a tie do or feel, as a kiss is of lovers.
	Regard Kind = "regard"
	// Titles says that Who and Whom are titled as husband and wife are.
	Titles Kind = "titles"
	// Manner says that Who speaks of those in Near, or is named with them, in the way that Key says.
	Manner Kind = "manner"
	// Trait gives Who a Value under Key.
	Trait Kind = "trait"
	// Act says that Who does something in the narrated present. Its Key is Again if she does more.
	Act Kind = "act"
	// Narrates says that Who is the "I" of the chapter. The first has no Who, and its Value counts the times that she is.
	Narrates Kind = "narrates"
	// Change may explain why two other claims differ. It is Spelled for its subject, and Resolved for a bystander.
	// Who is empty where its sentence does not name its subject, and it is then Guessed if it is likelier another's.
	Change Kind = "change"
	// State says that from here on Who has the Value under Key. Whom is set where the value is a name.
	State Kind = "state"
	// End says that Who's state under Key is over: the one with that Value or, with none, any.
	End Kind = "end"
	// Use says that Who uses the object Whom, or the faculty whose tag is Value. Who may be empty.
	Use Kind = "use"
)

// The keys of the states that have a meaning. Someone has one place, one rank on each ladder,
// and any number of conditions and of things that she knows. Any other key has one value at a time.
const (
	Rank      = "rank"
	Place     = "place"
	Holder    = "holder" // of an object
	Condition = "condition"
	Knows     = "knows"
)

// StateKeys lists those keys in the order of a card.
var StateKeys = []string{Rank, Place, Holder, Condition, Knows}

// The keys of the traits that the rules find.
const (
	Age        = "age"
	PastAge    = "past_age" // at a time that may be long gone, so she is at least as old now
	Eyes       = "eyes"
	Hair       = "hair"
	Scar       = "scar"
	Handedness = "handedness"
	Birthplace = "birthplace"
	Hometown   = "hometown" // where her family is from, which need not be where she was born
	OnlyChild  = "only_child"
	Occupation = "occupation"
	Build      = "build"
	Looks      = "looks"
	Temper     = "temper"
	Means      = "means"
	Status     = "status" // dead, or alive after all
)

// The keys of manners.
const (
	Formally = "formally" // with a title
	Plainly  = "plainly"
	Coupled  = "coupled" // as in "Ann and Tom"
)

// Again is the key of an act that is not the only one in its chapter.
const Again = "again"

// The keys of changes.
const (
	HairChanged = "hair"
	EyesChanged = "eyes"
	HandChanged = "hand"
	BodyChanged = "body"   // a disguise or a transformation
	YearsPass   = "years"  // for everyone; Value is how many, or empty if the text does not say
	Returns     = "return" // a death is undone, or never was
	Revealed    = "reveal" // the truth about a family comes out
	Born        = "born"   // a baby comes
	RankLost    = "rank"   // a demotion, or a rank that is hidden
	Regained    = "regain" // a thing is mended, found or given back
	Cured       = "cure"   // a limb or a sense is restored or replaced
)

// Strength is how surely the passage points at the claim's people.
type Strength uint8

// The strengths, the firmest first.
const (
	Spelled  Strength = iota // the sentence names them, if only as its speaker
	Resolved                 // the sentences around leave one person that it can mean
	Guessed                  // they leave several, and this is the likeliest
)

// Stance is a set of reasons not to take a passage as the narrator's word on the present.
type Stance uint16

// The stances. Plain narration has none.
const (
	Spoken     Stance = 1 << iota // a character says it
	Negated                       // it is denied
	Hedged                        // its own clause only wishes, fears, asks or supposes it
	Unreal                        // it stands in a condition, a pretence, a game or a rumour
	Figurative                    // its words are an idiom
	Dreamt                        // dreamt or imagined
	Remembered                    // remembered, pictured or ghostly
	Bygone                        // dated to an earlier time, until the text says "now"
	Quoted                        // from a letter or a tale, or of what someone used to do
	Doubted                       // near talk of lying, or a trick of the light
	Avowed                        // she says it of herself, to the other's face
)

// Sets of stances.
const (
	// Recalled is either way of leaving the present for the past.
	Recalled = Remembered | Bygone
	// Imagined voids even what a sentence takes for granted.
	Imagined = Unreal | Figurative | Dreamt
	// Unasserted voids what a sentence asserts.
	Unasserted = Imagined | Negated | Hedged
)

// Has reports whether any of those stances holds.
func (s Stance) Has(any Stance) bool { return s&any != 0 }

// Sure reports whether the claim may be set against another as a slip.
func (c *Claim) Sure() bool { return c.Strength < Guessed && !c.Stance.Has(Doubted|Unasserted) }
