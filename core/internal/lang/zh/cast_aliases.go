package zh

import (
	"slices"
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/clue"
)

// clearLead is how many times as often one namesake must be named as the next
// to take a form that could be either's.
const clearLead = 3

// joinCourtesyNames follows the statements of 字. One that two people share
// goes to the better known.
func (r *resolver) joinCourtesyNames() {
	links := slices.DeleteFunc(r.ledger.Links(), func(l clue.Link) bool { return l.Phrase != "" })
	list.SortStable(links, func(a, b clue.Link) int {
		return int(r.ledger.Get(b.Name).Seen() - r.ledger.Get(a.Name).Seen())
	})
	claimed := map[string]bool{}
	for _, link := range links {
		alias := r.ledger.Get(link.Alias)
		person, other := r.Owner(link.Name), r.Owner(link.Alias)
		if utf8.RuneCountInString(link.Name) == 1 {
			if person = clue.Foremost(r.byChar.Of(link.Name, ""), clearLead); person == nil {
				continue
			}
		}
		if person == nil {
			person = r.Enrol(link.Name, clue.Character, r.ledger.Get(link.Name).Seen())
		}
		switch {
		case claimed[link.Alias] || alias.Seen() == 0 || person.Kind != clue.Character:
		case other == nil && alias.Counts[bounded] > 0 && !shapeOf(alias).all(0, edge):
			r.Attach(person, link.Alias, alias.Seen())
		case other != nil && other.Kind == clue.Character:
			person.Absorb(other)
		}
		claimed[link.Alias] = true
	}
}

// joinGivenNames joins 雨桐 and 周雨桐, whichever of the two proved itself.
func (r *resolver) joinGivenNames(people []*shape) {
	clans := map[string]int32{}
	for _, s := range people {
		if s.isFullName() {
			clans[s.part(0, s.family)] += s.Seen()
		}
	}
	bearers := map[string][]*shape{}
	var givenNames []string
	for _, e := range r.possibleFullNames(people) {
		s := shapeOf(e)
		if !r.isFullNameOf(s, clans) {
			continue
		}
		name := lastTwo(s.Form)
		if bearers[name] == nil {
			givenNames = append(givenNames, name)
		}
		bearers[name] = append(bearers[name], s)
	}
	for _, name := range givenNames {
		r.joinGivenName(r.ledger.Get(name), bearers[name], clans)
	}
}

// possibleFullNames returns the longer forms that end as someone's name does.
func (r *resolver) possibleFullNames(people []*shape) []*clue.Entry {
	var endings lengths
	for _, s := range people {
		a, b := lastRunes(s.Form)
		endings.add(a, b, 2)
	}
	var s shape
	hasFullShape := func(e *clue.Entry) bool {
		if len(e.Form) < 3*hanBytes || len(e.Form) > 4*hanBytes {
			return false
		}
		s.load(e)
		return s.family > 0 && s.size() == s.family+2
	}
	return r.ledger.Sift("full name", hasFullShape, func(e *clue.Entry) bool {
		return *endings.slot(lastRunes(e.Form)) != 0 &&
			(r.Owner(e.Form) != nil || e.Counts[bounded] > 0 && r.Owner(lastTwo(e.Form)) != nil)
	})
}

// isFullNameOf reports whether a surname before a given name is more than chance.
func (r *resolver) isFullNameOf(s *shape, clans map[string]int32) bool {
	if _, class := s.titled(); class != 0 {
		return false
	}
	if person := r.Owner(s.Form); person != nil {
		return person.Kind == clue.Character
	}
	isSurname := s.family == 2 || s.classes[0].Is(surname) && !s.classes[0].Is(edge)
	short := r.ledger.Get(lastTwo(s.Form))
	return isSurname && r.Owner(short.Form).Kind == clue.Character && s.Share(s.Counts[freeLeft], 50) &&
		mayBeGivenName(shapeOf(short), s) &&
		(clans[s.part(0, s.family)] > 0 || !s.classes[0].Is(given) || personal(s.Entry) > 0)
}

// mayBeGivenName tells a rare full name from 谢周平, where someone thanks 周平.
func mayBeGivenName(short, full *shape) bool {
	opensNarration := full.Counts[topic] > full.Counts[quoted] && short.Seen() < rare
	return (!full.classes[0].Is(wordySurname) || opensNarration) &&
		(short.family == 0 && short.count(0, 2, given|numeral) > 0 || short.all(0, given) && full.family == 1)
}

func (r *resolver) joinGivenName(name *clue.Entry, bearers []*shape, clans map[string]int32) {
	// Of namesakes, the one from the book's leading family goes by the given name.
	claim := func(s *shape) int64 { return int64(s.Seen()) * int64(1+clans[s.part(0, s.family)]) }
	best, alone := bearers[0], name.Seen()
	for _, s := range bearers {
		alone -= s.Seen()
		if claim(s) > claim(best) {
			best = s
		}
	}
	person, short := r.Owner(best.Form), r.Owner(name.Form)
	for _, s := range bearers {
		rival := r.Owner(s.Form)
		if s.Form != best.Form && rival != nil && rival != short && clearLead*claim(s) > claim(best) {
			if short != nil && person != nil {
				short.Suggest(person, rival)
			}
			return
		}
	}
	switch {
	case short == nil:
		if name.Counts[bounded] > 0 && alone > 0 && (personal(name) > 0 || alone <= best.Seen()) &&
			!name.Share(name.Counts[counted], 20) {
			r.Attach(person, name.Form, alone)
		}
	case short.Kind != clue.Character || short == person:
	case short.Name != name.Form: // a courtesy name, whose owner is known
		if strings.HasPrefix(short.Name, best.part(0, best.family)) && person != nil {
			short.Absorb(person)
		}
	case person == nil:
		short.Name = best.Form
		r.Attach(short, best.Form, 0)
	default:
		short.Weight -= min(short.Weight, best.Seen())
		person.Absorb(short)
	}
}

// joinStyled joins 青云 and 青云道长, under the longer name unless it is the rarer by far.
func (r *resolver) joinStyled() {
	isStyled := func(e *clue.Entry) bool {
		stem, _ := shapeOf(e).ending(style)
		return stem >= 2
	}
	for _, e := range r.longerThanNames("styled", 4*hanBytes, isStyled) {
		s := shapeOf(e)
		stem, _ := s.ending(style)
		person, styled := r.Owner(s.part(0, stem)), r.Owner(s.Form)
		if person == nil || person.Weight == 0 || person.Kind != clue.Character ||
			s.word(stem, s.size()).Is(female) && s.family > 0 {
			continue // a wife may go by her husband's name
		}
		if person.Name == s.part(0, stem) && clearLead*s.Seen() > person.Weight {
			person.Name = s.Form
		}
		if styled != nil {
			person.Absorb(styled)
		}
		r.Attach(person, s.Form, 0)
	}
}

// longerThanNames selects the forms of at least that many bytes that may
// be a known name and then a head word. Few of a book's forms start like a name.
func (r *resolver) longerThanNames(test string, size int, keep func(*clue.Entry) bool) []*clue.Entry {
	var starts lengths
	for _, figure := range r.Figures(0) {
		for _, form := range figure.Forms {
			a, b := firstRunes(form)
			starts.add(a, b, 2)
		}
	}
	return r.ledger.Sift(test,
		func(e *clue.Entry) bool { return len(e.Form) >= size && hasHead(e.Form) && keep(e) },
		func(e *clue.Entry) bool { return *starts.slot(firstRunes(e.Form)) != 0 })
}

func firstRunes(form string) (a, b rune) {
	a, size := utf8.DecodeRuneInString(form)
	b, _ = utf8.DecodeRuneInString(form[size:])
	return a, b
}
