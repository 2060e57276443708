package extract

import (
	"slices"
	"sort"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/pattern"
)

// mostInView bounds every search among referents and turns, so that no text makes one slow.
const mostInView = 12

// referent is a word for a person: a name, a pronoun, or a noun such as "the nurse".
type referent struct {
	start, sentence int
	name            *Name       // nil for a pronoun or a noun
	gender          lang.Gender // of a pronoun or a noun
	pronoun, spoken bool
	// clause is where its clause starts. An object pronoun means nobody in it.
	clause int
	part   part
}

// part is what a name does in its clause.
type part uint16

const (
	subject part = 1 << iota
	acts
	says
	states // is or has something
	owns
	object
	called // is spoken to
	self   // gives her own name
	served // has something done for her
)

func partOf(kind string) part {
	switch kind {
	case "subject", "agent":
		return subject
	case "acts":
		return subject | acts
	case "says":
		return subject | acts | says
	case "states":
		return subject | states
	case "owns":
		return owns
	case "object":
		return object
	case "called":
		return called
	case "self":
		return self
	case "served":
		return served
	}
	return 0
}

func aboutPeople(kind string) bool {
	return kind == "pronoun" || kind == "stranger" || partOf(kind) != 0
}

func (f *facts) addPeople(sentence int, matches []pattern.Match) {
	first := len(f.people)
	for _, mention := range f.sentences[sentence].mentions {
		if mention.IsPerson() {
			f.people = append(f.people, referent{start: mention.Start, name: mention.Name})
		}
	}
	names := len(f.people)
	for i := range matches {
		m := &matches[i]
		r := referent{start: m.Cue.Start, clause: m.Clause.Start}
		switch m.Kind {
		case "pronoun", "object":
			r.pronoun, r.gender, r.part = true, lang.Gender(m.Cue.Tag), partOf(m.Kind)
		case "stranger", "agent":
			r.gender, r.part = parseRole(m.Cue.Tag).Gender, partOf(m.Kind)
		default:
			for j := first; j < names; j++ {
				if f.people[j].start == r.start {
					f.people[j].part, f.people[j].clause = f.people[j].part|partOf(m.Kind), m.Clause.Start
				}
			}
			continue
		}
		if m.Clause.Start == r.start {
			r.part = subject
		}
		f.people = append(f.people, r)
	}
	added := f.people[first:]
	slices.SortFunc(added, func(a, b referent) int { return a.start - b.start })
	for i := range added {
		added[i].sentence, added[i].spoken = sentence, f.spoken(added[i].start)
	}
}

// learnGenders counts, for each name, the times that it is alone in a sentence
// and the next opens with he or she. Female counts up.
func (f *facts) learnGenders() {
	f.genders = map[*Name]int{}
	for i := 1; i < len(f.people); i++ {
		name, next := f.people[i-1], f.people[i]
		alone := i == 1 || f.people[i-2].sentence != name.sentence
		if name.name == nil || !alone || !next.pronoun || next.part != subject || next.sentence > name.sentence+1 || name.spoken || next.spoken {
			continue
		}
		if next.gender == lang.Female {
			f.genders[name.name]++
		} else {
			f.genders[name.name]--
		}
	}
}

// genderOf returns what the cast or this chapter's pronouns say of r, if anything.
func (f *facts) genderOf(r referent) lang.Gender {
	switch votes := f.genders[r.name]; {
	case r.name == nil:
		return r.gender
	case f.castGender(r.name) != "":
		return r.name.Gender
	case votes > 0:
		return lang.Female
	case votes < 0:
		return lang.Male
	}
	return ""
}

// mayBe reports whether a pronoun of that gender could stand for r.
func (f *facts) mayBe(r referent, gender lang.Gender) bool {
	known := f.genderOf(r)
	return known == "" || known == gender
}

// samePerson takes a name and a part of it for one person, even if the cast does not.
func samePerson(a, b *Name) bool {
	return a != nil && b != nil && (a == b || a.Bearer != "" && a.Bearer == b.Bearer || strings.Contains(a.Form, b.Form) || strings.Contains(b.Form, a.Form))
}

// peopleBefore counts the referents that start before a byte offset.
func (f *facts) peopleBefore(offset int) int {
	return sort.Search(len(f.people), func(i int) bool { return f.people[i].start >= offset })
}
