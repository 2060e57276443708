package ja

import (
	"slices"
	"strings"

	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

// clearLead is how many times as often one namesake must be named as the next
// to take a form that could be either's.
const clearLead = 4

type resolver struct {
	clue.Roster
	ledger    *clue.Ledger
	floor     int32
	byPart    clue.Namesakes // those with a full name, under each part of it
	byInitial clue.Namesakes // the same, under the first kanji of the given name
	// byKana holds those known only by hiragana and an honorific, under the hiragana.
	byKana map[string]*clue.Figure
}

// resolveCast makes a cast of the evidence. Full names found the people; their
// parts, bare or with an honorific, then join the one person they can mean.
func resolveCast(ledger *clue.Ledger) []*clue.Figure {
	r := resolver{ledger: ledger, floor: ledger.Floor(), byPart: clue.Namesakes{}, byInitial: clue.Namesakes{}}
	r.byKana = map[string]*clue.Figure{}
	var parts []string
	fullNames := ledger.Select(1, mayBeFullName)
	for _, e := range fullNames {
		parts = append(parts, r.addFullName(e)...)
	}
	// A surname that one person has proved lets in the rest of the family.
	for _, e := range fullNames {
		if r.Owner(e.Form) == nil && r.startsWithKnownPart(e.Form) {
			parts = append(parts, r.addFullName(e)...)
		}
	}
	// Surnames come second, so that who is foremost in a family is known.
	for _, sole := range [...]bool{true, false} {
		for _, part := range parts {
			if bearers := r.byPart.Of(part, ""); (len(bearers) == 1) == sole {
				r.addPart(ledger.Get(part), bearers)
			}
		}
	}
	// One kanji comes last, so that it is known whose name it may be cut from.
	for _, short := range [...]bool{false, true} {
		for _, e := range ledger.Select(r.floor, isPromising) {
			if (length(e.Form) == 1) == short {
				r.addOther(e)
			}
		}
	}
	for _, e := range ledger.Select(1, func(e *clue.Entry) bool { return e.Counts[titled] > 0 }) {
		r.addHonoured(e)
	}
	for _, part := range parts {
		r.followHonorifics(part)
	}
	r.joinNicknames()
	r.joinStatedNicknames()
	r.Disclose(ledger)
	r.excludeCompounds()
	return r.Figures(r.floor)
}

func isPromising(e *clue.Entry) bool {
	return personal(e)+e.Counts[located]+e.Counts[sited]+e.Counts[armed]+e.Counts[banded] > 0 ||
		startOf(e.Form, region|town) != "" ||
		endOf(e.Form, place|faintPlace|faction) != "" || strings.HasSuffix(e.Form, "家")
}

// addPart gives a surname or given name to its bearer. One that a family
// shares goes to nobody, unless it is plainly someone's usual name.
func (r *resolver) addPart(e *clue.Entry, bearers []*clue.Figure) {
	if e.Seen() == 0 || r.Owner(e.Form) != nil ||
		length(e.Form) == 1 && (personal(e) == 0 || r.floor > 1 && !isCalledOften(e)) {
		return
	}
	person := clue.Foremost(bearers, clearLead)
	if len(bearers) > 1 && e.Counts[honoured] == e.Seen() {
		return // each honorific is weighed by itself
	}
	if isKatakana(e.Form) && r.floor > 1 && len(bearers) == 1 && strings.HasSuffix(person.Name, e.Form) &&
		r.isNarratedApart(e, person) {
		person = nil
	} else if person == nil && e.Counts[quoted] == e.Seen() {
		person = r.ledger.Nearest(e.Form, bearers)
	} else if unnarrated := slices.DeleteFunc(slices.Clone(bearers), r.goesByGivenName); len(unnarrated) == 1 &&
		e.Counts[subject] > 1 {
		person = unnarrated[0] // a narrator keeps to one name for each
	} else if narrated := slices.DeleteFunc(slices.Clone(bearers), r.isOnlySpoken); len(narrated) == 1 && r.floor == 1 {
		person = narrated[0]
	}
	if person == nil {
		if !isPerson(e, r.floor) || e.Counts[honoured] > e.Seen()/2 && !isKatakana(e.Form) {
			return
		}
		person = r.Enrol(e.Form, clue.Character, 0)
		person.Suggest(bearers...)
		person.Weight = e.Seen()
	}
	r.Attach(person, e.Form, e.Seen())
	person.Vote(votesOf(e, ""))
}

// isNarratedApart reports whether a foreign surname is someone else of the family,
// since the narrator makes both it and the given name the subjects of many sentences.
func (r *resolver) isNarratedApart(surname *clue.Entry, person *clue.Figure) bool {
	given := r.ledger.Get(strings.FieldsFunc(person.Name, isDot)[0])
	return surname.Counts[subject] > r.floor &&
		(given.Counts[subject] > r.floor || r.ledger.Get(surname.Form+"夫人").Seen() > 0)
}

// goesByGivenName reports whether the narrator uses a part of someone's name that is hers alone.
func (r *resolver) goesByGivenName(person *clue.Figure) bool {
	return slices.ContainsFunc(person.Forms, func(form string) bool {
		e := r.ledger.Get(form)
		return len(r.byPart[form]) == 1 && e.Seen() > e.Counts[quoted]
	})
}

// isOnlySpoken reports whether the narration never uses a name of someone's.
func (r *resolver) isOnlySpoken(person *clue.Figure) bool {
	return !slices.ContainsFunc(person.Forms, func(form string) bool {
		e := r.ledger.Get(form)
		return e.Seen() > e.Counts[quoted]
	})
}

// addOther enrols a thing, or a person whose full name is never given.
func (r *resolver) addOther(e *clue.Entry) {
	if r.Owner(e.Form) != nil || len(r.byPart[e.Form]) > 0 {
		return
	}
	if r.isPetName(e) {
		return
	}
	kind := kindOfThing(e, r.ledger)
	if surname, isHouse := strings.CutSuffix(e.Form, "家"); isHouse && len(r.byPart[surname]) > 0 && e.Seen() > r.floor {
		kind = clue.Faction
	}
	if (kind == "" || e.Share(e.Counts[speaks]+e.Counts[acts], 20)) && isPerson(e, r.floor) {
		kind = clue.Character
	}
	switch {
	case kind == clue.Character && e.Counts[honoured] == e.Seen() && !text.IsHan(text.FirstRune(e.Form)) &&
		!isKatakana(e.Form):
		// Hiragana would match inside other words, so it counts only with its honorific.
	case kind == clue.Character:
		person, givenName := r.Enrol(e.Form, kind, e.Seen()), ""
		if !looksLikeSurname(e.Form) && length(e.Form) > 1 && text.IsHan(text.FirstRune(e.Form)) {
			r.byInitial.Add(text.Head(e.Form, 1), person)
		}
		if !looksLikeSurname(e.Form) && looksLikeGivenName(e.Form) {
			givenName = e.Form
		}
		person.Vote(votesOf(e, givenName))
	case kind == clue.Location && isKatakana(e.Form):
		r.addLongForms(r.Enrol(e.Form, kind, e.Seen()))
	case kind != "":
		r.Enrol(e.Form, kind, e.Seen())
	}
}
