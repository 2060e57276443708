package scene

import (
	"slices"
	"sort"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/pattern"
)

// Narrator is whoever says "I" in the narration. One chapter seldom shows who that is, so
// claims speak of her by this reserved form, and the book as a whole settles it.
var Narrator = &Name{Form: "<I>", Type: "character"}

// teller is who says "I" from a byte offset on.
type teller struct {
	from int
	*Name
}

// Viewpoint is whose eyes a chapter is told through.
type Viewpoint struct {
	Person      *Name // nil unless the chapter makes it plain
	FirstPerson bool
}

// Viewpoint returns whose eyes the chapter is told through.
func (sc *Scene) Viewpoint() Viewpoint {
	if sc.view == nil {
		sc.view = &Viewpoint{FirstPerson: len(sc.tellers) > 0}
		switch {
		case !sc.view.FirstPerson:
			sc.view.Person = sc.leadingPerson()
		case !slices.ContainsFunc(sc.tellers, func(t teller) bool { return !SamePerson(t.Name, sc.tellers[0].Name) }):
			sc.view.Person = sc.tellers[0].Name
		}
	}
	return *sc.view
}

// TellerAt returns who says "I" in the narration at a byte offset: Narrator, or
// whoever a heading has named. It is nil in a chapter that is told in the third person.
func (sc *Scene) TellerAt(offset int) *Name {
	if len(sc.tellers) == 0 {
		return nil
	}
	after := sort.Search(len(sc.tellers), func(i int) bool { return sc.tellers[i].from > offset })
	return sc.tellers[max(0, after-1)].Name
}

// tellerSoFar returns who says an "I" that has just been read.
func (sc *Scene) tellerSoFar() *Name {
	if len(sc.tellers) == 0 {
		return Narrator
	}
	return sc.tellers[len(sc.tellers)-1].Name
}

// addHeading hands the telling to the person in a line such as "Ines's Journal".
func (sc *Scene) addHeading(sentence int, m *pattern.Match) {
	const longest = 80 // bytes
	s := sc.Sentences[sentence]
	standsAlone := sc.OpensParagraph(sentence) && (sentence+1 == len(sc.Sentences) || sc.OpensParagraph(sentence+1))
	if standsAlone && s.End-s.Start <= longest && !sc.Spoken(m.A.Start) {
		sc.tellers = append(sc.tellers, teller{s.Start, sc.NameAt(sentence, m.A)})
	}
}

// settleTellers decides whether the chapter is told in the first person. If it
// is not, its few words such as "I" are someone's thoughts, and refer to nobody.
func (sc *Scene) settleTellers() {
	tells := func(r Referent) bool { return r.Part&Tells != 0 }
	if !sc.isFirstPerson() {
		sc.tellers, sc.People = nil, slices.DeleteFunc(sc.People, tells)
	} else if first := sc.People[slices.IndexFunc(sc.People, tells)]; first.Name == Narrator {
		sc.tellers = slices.Insert(sc.tellers, 0, teller{0, Narrator})
	}
}

// isFirstPerson reports whether a fair share of the narration's subjects are "I".
func (sc *Scene) isFirstPerson() bool {
	const oneIn = 7
	subjects, own := 0, 0
	for _, r := range sc.People {
		// Where "I" is left out as a subject, "my" and "me" must show it.
		if !r.Spoken && (r.Part&Subject != 0 || sc.Language.VerbLast && r.Part&Tells != 0) {
			if subjects++; r.Part&Tells != 0 {
				own++
			}
		}
	}
	// A lone "I" may be the thought of whoever the chapter follows.
	isFollowed := func(r Referent) bool {
		isHers := func(other Referent) bool { return !other.Spoken && other.Part&Subject != 0 && other.Name == r.Name }
		return r.Name != nil && len(list.Filter(sc.People, isHers)) > 2
	}
	return own > 0 && own*oneIn >= subjects &&
		(own > 1 || subjects <= 3 || sc.Language.VerbLast && !slices.ContainsFunc(sc.People, isFollowed))
}

// leadingPerson returns who is narrated far more than anyone else.
func (sc *Scene) leadingPerson() (leader *Name) {
	most, next := 0, 0
	for _, p := range sc.cast() {
		if p.narrated > most {
			leader, most, next = p.Name, p.narrated, most
		} else {
			next = max(next, p.narrated)
		}
	}
	if 2*most < 3*next {
		return nil
	}
	return leader
}

// NamesNarrator reports whether the referent with index i is a name that the
// Narrator gives as her own, or is called to her face and never uses of another.
func (sc *Scene) NamesNarrator(i int) bool {
	r := sc.People[i]
	if r.Name == nil || r.Part&(Self|Called) == 0 || sc.TellerAt(r.Start) != Narrator {
		return false
	}
	if !r.Spoken {
		return r.Part&Self != 0
	}
	t := sc.TurnAt(r.Start)
	if r.Part&Self != 0 {
		return t.Speaker == Narrator
	}
	return t.LikelyHearer.Name == Narrator && sc.persons[sc.meant[i][0].person].narrated == 0
}
