package scene

import (
	"mnemograph/core/internal/lang"
)

// person is someone in the chapter, whichever of her names it uses.
type person struct {
	*Name    // the first that it uses; nil for a stranger
	gender   lang.Gender
	narrated int // how often the narration names her
	called   int // how often she is called to her face
}

// The first two persons of any chapter stand for all who have no name.
const (
	someMan = iota
	someWoman
	strangers
)

// odds is whom a referent may mean: the two likeliest persons, each with her chance.
type odds [2]struct {
	person int
	chance float64
}

func certainly(person int) (o odds) {
	o[0].person, o[0].chance = person, 1
	return o
}

// of returns the chance that it is that person.
func (o *odds) of(person int) (chance float64) {
	for _, one := range o {
		if one.person == person {
			chance += one.chance
		}
	}
	return chance
}

// offer keeps a person if she is among the likeliest so far.
func (o *odds) offer(person int, chance float64) {
	if chance > o[1].chance {
		o[1].person, o[1].chance = person, chance
	}
	if o[1].chance > o[0].chance {
		o[0], o[1] = o[1], o[0]
	}
}

// cast lists the chapter's persons, and notes which of them each name means.
func (sc *Scene) cast() []person {
	if sc.persons != nil {
		return sc.persons
	}
	sc.persons = []person{someMan: {gender: lang.Male}, someWoman: {gender: lang.Female}}
	sc.meant = make([]odds, len(sc.People))
	index := map[string]int{}
	for i, r := range sc.People {
		if r.Name == nil {
			continue
		}
		at, known := index[r.Name.Person()]
		if !known {
			at, index[r.Name.Person()] = len(sc.persons), len(sc.persons)
			sc.persons = append(sc.persons, person{Name: r.Name})
		}
		sc.meant[i] = certainly(at)
		if p := &sc.persons[at]; !r.Spoken && r.Part&Self == 0 {
			p.narrated++
		} else if r.Part&Called != 0 {
			p.called++
		}
	}
	return sc.persons
}

// learnCastGenders is apart from cast, since asking for a gender ties the reading to it.
func (sc *Scene) learnCastGenders() {
	for i, r := range sc.People {
		if p := &sc.persons[sc.meant[i][0].person]; r.Name != nil && p.gender == "" {
			p.gender = sc.GenderOf(r)
		}
	}
}
