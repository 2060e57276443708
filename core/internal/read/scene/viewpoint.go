package scene

import (
	"slices"
	"strings"
)

// Viewpoint is whose eyes a chapter is told through.
type Viewpoint struct {
	Person      *Name // nil unless the chapter makes it plain
	FirstPerson bool
}

// Viewpoint returns whose eyes the chapter is told through.
func (sc *Scene) Viewpoint() Viewpoint {
	if sc.view == nil {
		sc.view = &Viewpoint{FirstPerson: sc.isFirstPerson()}
		sc.view.Person = sc.leadingPerson(sc.view.FirstPerson)
	}
	return *sc.view
}

// isFirstPerson reports whether narrated sentences often open with "I".
func (sc *Scene) isFirstPerson() bool {
	const oneIn = 25
	opened := 0
	for _, s := range sc.Sentences {
		if words := s.In(sc.Text); (opensWith(words, sc.Language.NarratorOpenings) || opensWith(words, sc.Language.NarratorSigns)) && !sc.Spoken(s.Start) {
			opened++
		}
	}
	return opened > 1 && opened*oneIn >= len(sc.Sentences)
}

func opensWith(words string, openings []string) bool {
	return slices.ContainsFunc(openings, func(opening string) bool { return strings.HasPrefix(words, opening) })
}

// leadingPerson returns who is narrated far more than anyone else. A narrator who
// Says "I" is instead the one whom others name to her face, and she never does.
func (sc *Scene) leadingPerson(firstPerson bool) *Name {
	type tally struct {
		name             *Name
		narrated, called int
	}
	var tallies []tally
	index := map[string]int{}
	for _, r := range sc.People {
		if r.Name == nil {
			continue
		}
		at, known := index[r.Name.Person()]
		if !known {
			at, index[r.Name.Person()], tallies = len(tallies), len(tallies), append(tallies, tally{name: r.Name})
		}
		if !r.Spoken && r.Part&Self == 0 {
			tallies[at].narrated++
		} else if r.Part&(Called|Self) != 0 {
			tallies[at].called++
		}
	}
	var leader *Name
	most, next := 0, 0
	for _, t := range tallies {
		n := t.narrated
		if firstPerson {
			n = t.called - t.narrated*t.called
		}
		if n > most {
			leader, most, next = t.name, n, most
		} else {
			next = max(next, n)
		}
	}
	if 2*most < 3*next {
		return nil
	}
	return leader
}
