package en

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/clue"
)

// clearLead is how many times as often one namesake must be named as the next
// to take a form that could be either's.
const clearLead = 4

// wellKnown is the number of mentions that makes someone more than a passing name.
const wellKnown = 10

type resolver struct {
	clue.Roster
	ledger      *clue.Ledger
	byGiven     clue.Namesakes
	bySurname   clue.Namesakes          // those whose full name is known
	byTitled    clue.Namesakes          // those known by a title and this surname
	titled      map[string]*clue.Figure // under a title and a name, as "mr Gray"
	titleUses   map[string]int32        // under the same keys
	surnameUses map[string]int32        // how often a word ends a full name or follows a formal title
	misses      int32                   // how often anyone is called Miss
}

// resolveCast makes a cast of the evidence. Full names found the people; shorter
// forms then join the one person they can mean, or stand alone.
func resolveCast(ledger *clue.Ledger) []*clue.Figure {
	r := resolver{
		ledger: ledger, byGiven: clue.Namesakes{}, bySurname: clue.Namesakes{}, byTitled: clue.Namesakes{},
		titled: map[string]*clue.Figure{}, titleUses: map[string]int32{}, surnameUses: map[string]int32{},
	}
	var full, titled, single, faint, things []name
	var names []name
	for _, entry := range ledger.Select(1, isCandidate) {
		names = append(names, parse(entry))
	}
	surnames := provenSurnames(names)
	for _, n := range names {
		kind := kindOf(n, ledger)
		if kind == "" && (joinsFamily(n, surnames, ledger) || actsUnderSurname(n)) {
			kind = clue.Character
		}
		switch {
		case kind == clue.Character && len(n.words) > 1:
			full = append(full, n)
		case kind == clue.Character && n.title != "":
			titled = append(titled, n)
		case kind == clue.Character, kind == clue.Location && isMister(n, ledger):
			single = append(single, n)
		case kind != "":
			r.Enrol(n.Form, kind, n.Seen())
			things = append(things, n)
		case (n.Counts[addressed] > 0 || formalNames()[n.Form] != nil) && n.Counts[lower] == 0 &&
			n.Form == n.first() && isPlain(n.Form):
			faint = append(faint, n)
		}
		r.countUses(n)
	}
	r.addFullNames(full)
	single = slices.DeleteFunc(single, r.joinGivenName)
	for _, n := range titled {
		r.addTitled(n)
	}
	for _, n := range single {
		r.addSingle(n)
	}
	r.addQuietParts(slices.Concat(full, titled))
	r.joinNicknames(faint)
	r.rejoinTitled(titled)
	r.shortenThings(things)
	r.Disclose(ledger)
	r.joinWives(titled)
	r.addRoles()
	r.preferTitles(titled)
	return r.Figures(ledger.Floor())
}

func isCandidate(e *clue.Entry) bool {
	return !isRole(e) && (e.Counts[inside]+personal(e) > 0 || strings.Contains(e.Form, " ") || formalNames()[e.Form] != nil)
}

// provenSurnames are the words that follow a title, or end the full name of someone who acts.
func provenSurnames(names []name) map[string]bool {
	surnames := map[string]bool{}
	for _, n := range names {
		if (n.title != "" || len(n.words) > 1 && n.Counts[speaks]+n.Counts[acts]+n.Counts[addressed] > 0) &&
			n.Counts[definite] == 0 && isPlain(n.last()) {
			surnames[n.last()] = true
		}
	}
	return surnames
}

// joinsFamily spots a full name that does nothing telling, but has a known surname at either
// end, or a first word that is a subject by itself.
func joinsFamily(n name, surnames map[string]bool, ledger *clue.Ledger) bool {
	alone := &ledger.Get(n.first()).Counts
	isKnown := surnames[n.last()] || surnames[n.first()] ||
		alone[subject] > 0 && alone[inside] > 0 && alone[definite]+alone[located]+alone[linked] == 0
	return len(n.words) == 2 && isKnown && n.Counts[definite]+n.Counts[located] == 0 &&
		isPlain(n.first()) && isPlain(n.last()) && ledger.Get(n.last()).Counts[lower] == 0 &&
		ledger.Get(n.first()).Counts[lower] == 0 && (n.Counts[inside] > 0 || opensName(n, ledger))
}

// actsUnderSurname spots a Marsh or a Ford who is part of a longer name, and does what people do.
func actsUnderSurname(n name) bool {
	c := &n.Counts
	return n.Form == n.last() && classOf(n.Form).Is(placeHead|objectHead) && c[part] > 0 && c[definite]+c[located] == 0 &&
		n.Share(c[speaks]+c[acts], 50) && c[lower] < n.Seen()
}

// isMister reports whether a word is far more often a man's surname than anything else.
func isMister(n name, ledger *clue.Ledger) bool {
	return len(n.words) == 1 && ledger.Get("Mr. "+n.Form).Seen()+ledger.Get("Mr "+n.Form).Seen() > clearLead*n.Seen()
}

func (r *resolver) countUses(n name) {
	if n.title != "" {
		r.titleUses[n.titleKey()] += n.Seen()
	}
	if n.title == "miss" {
		r.misses += n.Seen()
	}
	if len(n.words) > 1 || n.title != "" && !classOf(n.title).Is(kinTitle) {
		r.surnameUses[n.last()] += n.Seen()
	}
}

// add gives a form to a person, or to a new one if person is nil.
func (r *resolver) add(person *clue.Figure, n name) *clue.Figure {
	if person == nil {
		person = r.Enrol(n.Form, clue.Character, n.Seen())
	}
	r.Attach(person, n.Form, n.Seen())
	person.Vote(n.votes())
	return person
}

// addFullNames groups forms by their first and last words.
func (r *resolver) addFullNames(names []name) {
	people := map[string]*clue.Figure{}
	for _, n := range names {
		key, first := n.first()+" "+n.last(), classOf(n.first())
		if n.title == "mrs" && (first.Is(male) || !first.Is(female) && r.titleUses["mr "+key] > 0) {
			r.add(nil, n) // a wife under her husband's name
			continue
		}
		if known := people[key]; known != nil {
			r.add(known, n)
			continue
		}
		person := r.add(nil, n)
		if plain := strings.Join(n.words, " "); !isInitial(n.first()) && r.Owner(plain) == nil {
			person.Name = plain
			r.Attach(person, plain, r.ledger.Get(plain).Seen())
		}
		people[key] = person
		r.byGiven.Add(n.first(), person)
		r.bySurname.Add(n.last(), person)
	}
}

// joinGivenName gives a lone word to the person whose first name it is.
func (r *resolver) joinGivenName(n name) bool {
	owners := r.byGiven.Of(n.Form, "")
	if len(owners) == 0 || r.isMostlySurname(n.Form) || r.commonerCalled(n) != "" {
		return false
	}
	person := clue.Foremost(owners, 2)
	if person == nil || r.isStrangerTo(n, person) {
		person = r.add(nil, n)
		person.Suggest(owners...)
		r.byGiven[n.Form] = []*clue.Figure{person}
		return true
	}
	r.add(person, n)
	return true
}

// isMostlySurname decides a word that is one person's first name and may be another's last.
func (r *resolver) isMostlySurname(word string) bool {
	if classOf(word).Is(given) {
		return false
	}
	asGiven, asSurname := int32(0), r.surnameUses[word]
	for _, person := range r.byGiven.Of(word, "") {
		asGiven += r.ledger.Get(person.Name).Seen() + 1
	}
	return asSurname > 2*asGiven
}

// addSingle places a lone word that is nobody's known first name.
func (r *resolver) addSingle(n name) {
	if commoner := r.Owner(r.commonerCalled(n)); commoner != nil {
		r.Attach(commoner, n.Form, n.Seen())
		return
	}
	everyone := clue.Distinct(slices.Concat(r.byTitled[n.Form], r.bySurname[n.Form]), "")
	person := clue.Foremost(r.byGiven.Of(n.Form, ""), 2)
	if person == nil || r.isMostlySurname(n.Form) {
		person = r.bareBearer(n, everyone)
	}
	isActive := n.Counts[speaks]+n.Counts[acts] > 0
	switch {
	case person == nil && len(everyone) > 0 && !isActive,
		person != nil && n.Counts[speaks] == 0 && strings.HasPrefix(person.Name, "Mrs"):
		// It is the family's name rather than anyone's.
	case person == nil, strings.HasPrefix(person.Name, "Mrs") && n.votes().Gender() != lang.Female:
		person = r.add(nil, n)
		person.Suggest(everyone...)
		r.byGiven.Add(n.Form, person)
	default:
		if n.Seen() > 2*person.Weight && surnameOf(person) == "" {
			person.Name = n.Form
		}
		r.Attach(person, n.Form, n.Seen())
		person.Vote(clue.Votes{Female: n.Counts[she], Male: n.Counts[he]})
	}
}

// bareBearer picks the member of a family who goes by the surname alone.
func (r *resolver) bareBearer(n name, family []*clue.Figure) *clue.Figure {
	switch {
	case len(family) == 0:
		return nil
	case classOf(n.Form).Is(given) && n.Seen() > clearLead*family[0].Weight && surnameOf(family[0]) != "":
		return nil // a busy Martin is not the passing Ann Martin
	case len(family) == 1:
		return family[0]
	}
	// A narrator keeps to one name for each, so it is not one who goes by her given name.
	if unnamed := list.Filter(family, r.lacksGivenName); len(unnamed) == 1 && r.ledger.Floor() == 1 &&
		!strings.HasPrefix(unnamed[0].Name, "Mrs") {
		return unnamed[0]
	}
	// Where there are both, it is a man's unless the pronouns say otherwise.
	likely := clue.Distinct(family, lang.Male)
	if len(likely) == 0 || n.votes().Gender() == lang.Female {
		likely = clue.Distinct(family, lang.Female)
	}
	mister := r.titled["mr "+n.Form]
	if mister != nil && slices.Contains(likely, mister) && 2*mister.Weight > likely[0].Weight {
		return mister
	}
	return clue.Foremost(likely, 2)
}

// lacksGivenName reports whether a person's given name stands alone only when she is called by it.
func (r *resolver) lacksGivenName(person *clue.Figure) bool {
	given := r.ledger.Get(givenNameOf(person))
	return surnameOf(person) != "" && given.Seen() == given.Counts[addressed]
}

// addQuietParts adds the parts of names that seldom or never stand alone, so
// that a person can be looked up by any word that is hers alone.
func (r *resolver) addQuietParts(names []name) {
	for _, n := range names {
		for _, word := range [...]string{n.first(), n.last()} {
			e := r.ledger.Get(word)
			if e.Counts[lower] > 0 || e.Share(e.Counts[definite], 25) || !isPlain(word) || len(word) < 3 ||
				isInitial(word) || r.Owner(word) != nil {
				continue
			}
			bearers := clue.Distinct(slices.Concat(r.byGiven[word], r.bySurname[word], r.byTitled[word]), "")
			// Ann is left free until it is used, since the next Ann may be another.
			if len(bearers) == 1 && (e.Seen() > 0 || !classOf(word).Is(given) && bearers[0].Weight >= wellKnown) {
				r.Attach(bearers[0], word, e.Seen())
			}
		}
	}
}

// isPlain reports whether the lists know a word as nothing but a given name.
func isPlain(word string) bool { return classOf(word)&^(given|female|male|emblem) == 0 }

// shortenThings lets "the Guild" mean the only guild there is.
func (r *resolver) shortenThings(things []name) {
	byHead := clue.Namesakes{}
	for _, n := range things {
		if len(n.words) > 1 {
			byHead.Add(n.head(), r.Owner(n.Form))
		}
	}
	for _, n := range things {
		if len(n.words) == 1 {
			continue
		}
		thing, short := r.Owner(n.Form), r.ledger.Get(n.head())
		if len(byHead[n.head()]) == 1 && thing.Kind == clue.Faction && short.Share(short.Counts[definite], 60) &&
			short.Counts[lower] < short.Seen() {
			if other := r.Owner(short.Form); other == nil {
				r.Attach(thing, short.Form, short.Seen())
			} else if other.Kind != clue.Character {
				thing.Absorb(other)
			}
		}
		if other := r.Owner(n.first()); other != nil && other.Kind != clue.Character && len(n.words) == 2 {
			thing.Suggest(other) // Thornby Hall may be Thornby
		}
	}
}
