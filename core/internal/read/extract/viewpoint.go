package extract

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
)

// viewpoint is whose eyes a chapter is told through.
type viewpoint struct {
	person      *Name // nil unless the chapter makes it plain
	firstPerson bool
}

func (f *facts) viewpoint() viewpoint {
	if f.view == nil {
		f.view = &viewpoint{firstPerson: f.isFirstPerson()}
		f.view.person = f.leadingPerson(f.view.firstPerson)
	}
	return *f.view
}

// isFirstPerson reports whether narrated sentences often open with "I".
func (f *facts) isFirstPerson() bool {
	const oneIn = 25
	opened := 0
	for _, s := range f.sentences {
		if words := s.In(f.text); (opensWith(words, lang.NarratorOpenings) || opensWith(words, lang.NarratorSigns)) && !f.spoken(s.Start) {
			opened++
		}
	}
	return opened > 1 && opened*oneIn >= len(f.sentences)
}

func opensWith(words string, openings *lang.Words) bool {
	return slices.ContainsFunc(openings.All(), func(opening string) bool { return strings.HasPrefix(words, opening) })
}

// leadingPerson returns who is narrated far more than anyone else. A narrator who
// says "I" is instead the one whom others name to her face, and she never does.
func (f *facts) leadingPerson(firstPerson bool) *Name {
	type tally struct {
		name             *Name
		narrated, called int
	}
	var tallies []tally
	index := map[string]int{}
	for _, r := range f.people {
		if r.name == nil {
			continue
		}
		at, known := index[r.name.person()]
		if !known {
			at, index[r.name.person()], tallies = len(tallies), len(tallies), append(tallies, tally{name: r.name})
		}
		if !r.spoken && r.part&self == 0 {
			tallies[at].narrated++
		} else if r.part&(called|self) != 0 {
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
