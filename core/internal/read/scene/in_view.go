package scene

import (
	"slices"

	"mnemograph/core/internal/read/pattern"
)

// Likeliest guesses whom a pronoun means where Who is not sure, or returns nil. It cannot be other.
func (sc *Scene) Likeliest(pronoun pattern.Capture, other *Name) *Name {
	if i := sc.PeopleBefore(pronoun.Start); i < len(sc.People) && sc.People[i].Start == pronoun.Start {
		return sc.likeliest(i, other)
	}
	return nil
}

// likeliest has the weighing of the narration to go by.
// In speech it prefers whoever was named lately, and a subject to anyone else.
func (sc *Scene) likeliest(i int, other *Name) (best *Name) {
	p := sc.People[i]
	if !p.Pronoun {
		return p.Name
	}
	if !p.Spoken {
		sc.Turns()
		for _, one := range sc.meant[i] {
			if name := sc.persons[one.person].Name; !SamePerson(name, other) {
				return name
			}
		}
		return nil
	}
	talking := sc.TurnAt(p.Start) // nobody calls herself or her hearer "she"
	most := 0.0
	for _, r := range sc.People[max(0, i-3*MostInView):i] {
		inClause := p.Part&Object != 0 && r.Start >= p.Clause
		if r.Name == nil || inClause || r.Part&Called != 0 || !sc.mayBe(r, p.Gender) ||
			SamePerson(r.Name, other) || SamePerson(r.Name, talking.Speaker) || SamePerson(r.Name, talking.Hearer) {
			continue
		}
		salience := 1 / float64(Nearby/2+p.Start-r.Start)
		if r.Part&Subject != 0 {
			salience *= 2
		}
		if salience > most {
			best, most = r.Name, salience
		}
	}
	return best
}

// Involved lists, once each, the people whom a sentence names or likeliest means.
func (sc *Scene) Involved(sentence int) (people []*Name) {
	first := sc.PeopleBefore(sc.Sentences[sentence].Start)
	for i := first; i < min(len(sc.People), first+MostInView) && sc.People[i].Sentence == sentence; i++ {
		if name := sc.likeliest(i, nil); name != nil && !includes(people, name) {
			people = append(people, name)
		}
	}
	return people
}

// InView lists the few people who are named nearest to a match, either side, and so may be one whom
// it leaves unnamed. Those in its own sentence are there beside her, so they are left out.
// A Chinese or Japanese sentence runs on through several scenes, so there that holds only of its clause,
// if it says whose relative is meant.
func (sc *Scene) InView(m *Match, known *Name) (people []*Name) {
	const most, reach = 4, 900 // bytes
	others := []*Name{known}
	for _, mention := range sc.Sentences[m.Sentence].Mentions {
		if sc.Language.Spaced || !m.A.Found() && (!m.B.Found() || m.Clause.Holds(mention.Start)) {
			others = append(others, mention.Name)
		}
	}
	if m.B.Found() && sc.Spoken(m.Cue.Start) {
		turn := sc.TurnAt(m.Cue.Start)
		others = append(others, turn.Speaker, turn.Hearer)
	}
	at := sc.PeopleBefore(m.Cue.Start)
	if at < len(sc.People) && sc.People[at].Start == m.Cue.Start && !sc.People[at].Spoken && sc.isTag(at) {
		if speaker := sc.meaning(at).Name; speaker != nil && !includes(others, speaker) {
			people = append(people, speaker) // as in "said her father"
		}
	}
	distance := func(i int) int {
		if i < max(0, at-2*MostInView) || i >= min(len(sc.People), at+2*MostInView) {
			return reach + 1
		}
		return max(sc.People[i].Start-m.Cue.Start, m.Cue.Start-sc.People[i].Start)
	}
	for before, after := at-1, at; len(people) < most && min(distance(before), distance(after)) <= reach; {
		nearest := after
		if distance(before) <= distance(after) {
			nearest, before = before, before-1
		} else {
			after++
		}
		if name := sc.People[nearest].Name; name != nil && !includes(others, name) && !includes(people, name) {
			people = append(people, name)
		}
	}
	return people
}

func includes(people []*Name, name *Name) bool {
	return slices.ContainsFunc(people, func(n *Name) bool { return SamePerson(n, name) })
}
