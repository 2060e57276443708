package scene

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/text"
)

// MostInView bounds every search among referents and turns, so that no text makes one slow.
const MostInView = 12

// Referent is a word for a person: a name, a pronoun, or a noun such as "the nurse".
type Referent struct {
	Start, Sentence int
	Name            *Name       // nil for a pronoun or a noun
	Gender          lang.Gender // of a pronoun or a noun
	Pronoun, Spoken bool
	// Clause is where its clause starts. An object pronoun means nobody in it.
	Clause int
	Part   Part

	word     string // of a noun
	unlisted bool   // it is taken for a noun for a person only because it says something
	kin      bool   // the noun is a word for a tie
}

// Part is what a name does in its clause.
type Part uint16

// The parts that a name can play.
const (
	Subject Part = 1 << iota
	Acts
	Says
	States // is or has something
	Owns
	Object
	Called // is spoken to
	Self   // gives her own name
	Served // has something done for her
	Told   // is who the narration says is spoken to
	Tells  // is the "I" of the narration
)

func partOf(kind string) Part {
	switch kind {
	case "subject", "agent":
		return Subject
	case "acts":
		return Subject | Acts
	case "says":
		return Subject | Acts | Says
	case "states":
		return Subject | States
	case "owns":
		return Owns
	case "object":
		return Object
	case "called":
		return Called
	case "self", "introduces":
		return Self
	case "served":
		return Served
	case "told":
		return Told
	case "narrator":
		return Tells
	}
	return 0
}

func aboutPeople(kind string) bool {
	return kind == "pronoun" || kind == "stranger" || kind == "heading" || partOf(kind) != 0
}

// addPeople lists a sentence's referents, and then gives each its part.
func (sc *Scene) addPeople(sentence int, matches []pattern.Match) {
	first := len(sc.People)
	for _, mention := range sc.Sentences[sentence].Mentions {
		if mention.IsPerson() {
			sc.People = append(sc.People, Referent{Start: mention.Start, Name: mention.Name})
		}
	}
	for i := range matches {
		r, refers := sc.referentOf(&matches[i])
		if refers && !slices.ContainsFunc(sc.People[first:], func(known Referent) bool { return known.Start == r.Start }) {
			sc.People = append(sc.People, r)
		}
	}
	added := sc.People[first:]
	list.Sort(added, func(a, b Referent) int { return a.Start - b.Start })
	for i := range added {
		added[i].Sentence, added[i].Spoken = sentence, sc.Spoken(added[i].Start)
	}
	for i := range matches {
		m := &matches[i]
		if m.Kind == "heading" {
			sc.addHeading(sentence, m)
		} else if part := partOf(m.Kind); part != 0 {
			at, found := slices.BinarySearchFunc(added, wordOf(m).Start, func(r Referent, start int) int {
				return r.Start - start
			})
			if found && m.Kind == "introduces" && !sc.isNewcomerInFull(first+at) {
				part = Called
			}
			if found {
				added[at].Part, added[at].Clause = added[at].Part|part, m.Clause.Start
			}
		}
	}
}

// isNewcomerInFull reports whether the referent with index i is a full name, of someone who has not been about.
// People give their own names so, and call others by less.
func (sc *Scene) isNewcomerInFull(i int) bool {
	name := sc.People[i].Name
	return len(sc.Language.Parts(name.Form)) > 1 &&
		!slices.ContainsFunc(sc.People[max(0, i-8*MostInView):i], func(r Referent) bool { return SamePerson(r.Name, name) })
}

// wordOf returns the word that a match about people is about.
func wordOf(m *pattern.Match) pattern.Capture {
	if m.A.Found() {
		return m.A
	}
	return m.Cue
}

// referentOf returns the word for a person that a match has found, if it has.
func (sc *Scene) referentOf(m *pattern.Match) (r Referent, refers bool) {
	word := wordOf(m)
	r = Referent{Start: word.Start, Clause: m.Clause.Start}
	switch m.Kind {
	case "pronoun", "object":
		r.Pronoun, r.Gender = true, lang.Gender(word.Tag)
		if sc.OneGender {
			r.Gender = ""
		}
	case "stranger", "agent":
		role := claim.ParseRole(word.Tag)
		r.Gender, r.kin, r.word = role.Gender, role.Kind != "", word.In(sc.Text)
		r.unlisted = m.A.Found()
	case "narrator":
		r.Name = sc.tellerSoFar()
	default:
		return r, false
	}
	if r.Clause == r.Start {
		r.Part = Subject
	}
	return r, r.Name == nil || !sc.Spoken(r.Start)
}

// learnGenders counts, for each name, the times that it is alone in a sentence
// and the next opens with he or she. Female counts up.
func (sc *Scene) learnGenders() {
	sc.genders = map[*Name]int{}
	for i := 1; i < len(sc.People); i++ {
		name, next := sc.People[i-1], sc.People[i]
		alone := i == 1 || sc.People[i-2].Sentence != name.Sentence
		if name.Name == nil || name.Part&Tells != 0 || !alone || !next.Pronoun || next.Part&Subject == 0 ||
			next.Sentence > name.Sentence+1 || name.Spoken || next.Spoken {
			continue
		}
		if next.Gender == lang.Female {
			sc.genders[name.Name]++
		} else if next.Gender == lang.Male {
			sc.genders[name.Name]--
		}
	}
}

// GenderOf returns what the cast or this chapter's pronouns say of r, if anything.
func (sc *Scene) GenderOf(r Referent) lang.Gender {
	switch votes := sc.genders[r.Name]; {
	case r.Name == nil:
		return r.Gender
	case sc.CastGender(r.Name) != "":
		return r.Name.Gender
	case votes > 0:
		return lang.Female
	case votes < 0:
		return lang.Male
	}
	return ""
}

// mayBe reports whether a pronoun of that gender could stand for r.
func (sc *Scene) mayBe(r Referent, gender lang.Gender) bool {
	known := sc.GenderOf(r)
	return r.Part&Tells == 0 && !known.Clashes(gender)
}

// SamePerson takes a given name and a full one for one person, even if the cast does not.
// A surname is shared by a family, so it is no such sign.
func SamePerson(a, b *Name) bool {
	if a == nil || b == nil || a == Narrator || b == Narrator {
		return a != nil && a == b
	}
	if a == Unnamed || b == Unnamed || a.Person() == b.Person() {
		return true
	}
	if len(a.Form) > len(b.Form) {
		a, b = b, a
	}
	if last, _ := utf8.DecodeLastRuneInString(a.Form); text.IsCJK(last) {
		return strings.Contains(b.Form, a.Form)
	}
	rest, found := strings.CutPrefix(b.Form, a.Form)
	return found && strings.HasPrefix(rest, " ")
}

// PeopleBefore counts the referents that start before a byte offset.
func (sc *Scene) PeopleBefore(offset int) int {
	return sort.Search(len(sc.People), func(i int) bool { return sc.People[i].Start >= offset })
}

// rollCall is more names than a scene puts in one sentence. So many make a list or a summary.
const rollCall = 7

// ActsNow reports whether r does something in the narrated present.
func (sc *Scene) ActsNow(r Referent) bool {
	// "Years ago" reaches back to the start of its sentence, as "if" and "a letter" do not.
	stance := sc.StanceAt(r.Sentence, r.Start) | sc.frames[r.Sentence].rest&claim.Recalled
	return r.Part&Acts != 0 && stance&^claim.Doubted == 0 && len(sc.Sentences[r.Sentence].Mentions) < rollCall &&
		(sc.Language.Spaced || !isVerse(sc.Sentences[r.Sentence].In(sc.Text)))
}

// isVerse spots a quatrain of five or seven characters to the line.
func isVerse(sentence string) bool {
	lines, length := 0, 0
	for line := range strings.FieldsFuncSeq(sentence, func(r rune) bool { return !text.IsHan(r) }) {
		size := utf8.RuneCountInString(line)
		if size != 5 && size != 7 || lines > 0 && size != length {
			return false
		}
		lines, length = lines+1, size
	}
	return lines >= 4
}
