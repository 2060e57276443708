package zh

import (
	"unicode/utf8"

	"mnemograph/core/internal/read/clue"
)

type resolver struct {
	clue.Roster
	ledger        *clue.Ledger
	bySurname     clue.Namesakes
	byChar        clue.Namesakes // under the last character of the given name
	byGiven       clue.Namesakes // under each character of the given name
	byWord        clue.Namesakes // under each word of a foreign name
	pronounWeight int32
}

// candidate is a form that passed on its own evidence.
type candidate struct {
	*shape
	kind clue.Kind
}

// resolveCast makes a cast of the evidence: it judges each form alone, settles
// those that overlap, and then joins the forms of each person.
func resolveCast(ledger *clue.Ledger) []*clue.Figure {
	r := resolver{ledger: ledger}
	var people, familiar []*shape
	candidates := settleOverlaps(r.withCompleted(r.withVouched(r.candidates())))
	r.pronounWeight = pronounWeight(candidates)
	for _, c := range candidates {
		_, titleClass := c.titled()
		switch {
		case c.kind != clue.Character:
			r.Enrol(c.Form, c.kind, c.Seen())
		case titleClass != 0 || (c.isFamiliar() || c.isPetName()) && !endsFullName(c.shape, candidates):
			familiar = append(familiar, c.shape)
		default:
			r.Enrol(c.Form, c.kind, c.Seen()).Vote(c.votes(r.pronounWeight))
			people = append(people, c.shape)
		}
	}
	r.indexPeople()
	r.joinCourtesyNames()
	r.joinGivenNames(people)
	r.joinForeignParts(people)
	r.joinStyled()
	r.indexPeople()
	for _, s := range familiar {
		r.addFamiliar(s)
	}
	r.addQuietFamiliars()
	r.addPassingFamiliars()
	r.addNamesWithTitles()
	r.joinDowagers()
	r.addRanks()
	r.joinLadies()
	r.addServantsWives()
	r.Disclose(ledger)
	r.excludeTerms()
	return r.Figures(ledger.Floor())
}

func (r *resolver) candidates() []candidate {
	floor := r.ledger.Floor()
	var s shape
	entries := r.ledger.Sift("candidate", func(e *clue.Entry) bool {
		promising := isWord(e) && (e.Share(personal(e), 5) || len(e.Form) > 4*hanBytes || e.Counts[located] > 1)
		if e.Seen() < floor || !e.Share(e.Counts[freeLeft], 45) || !promising && !hasHead(e.Form) {
			return false
		}
		s.load(e)
		return kindOf(&s, floor) != ""
	}, nil)
	passed := make([]candidate, len(entries))
	for i, e := range entries {
		s := shapeOf(e)
		passed[i] = candidate{s, kindOf(s, floor)}
	}
	return passed
}

// hasHead is a quick test for forms that may be a place, a group, a thing or a titled person.
func hasHead(form string) bool {
	last, _ := utf8.DecodeLastRuneInString(form)
	_, class := lexicon().char(last)
	return class.Is(endsHead)
}

func lastRunes(form string) (previous, last rune) {
	last, size := utf8.DecodeLastRuneInString(form)
	previous, _ = utf8.DecodeLastRuneInString(form[:len(form)-size])
	return previous, last
}

func lastTwo(form string) string {
	previous, last := lastRunes(form)
	return form[max(0, len(form)-utf8.RuneLen(previous)-utf8.RuneLen(last)):]
}
