package en

import (
	"slices"
	"strings"

	"mnemograph/core/internal/read/clue"
)

// noteCompany notes, of a chapter's names in order, whom each Mr. and Mrs. is met with
// in one sentence, and which full names have their first word standing alone nearby.
func (s *surveyor) noteCompany(names []run) {
	const mostInSentence, reach = 5, 30 // names, words
	for i, b := range names {
		opening := b.first
		for b.first-opening < reach && s.words[opening].gap < stop {
			opening--
		}
		for _, a := range names[max(0, i-mostInSentence):i] {
			if a.last >= opening && a.form != b.form && (hasCourtesy(a.form) || hasCourtesy(b.form)) {
				s.notes.Of(pairKey(a.form, b.form))[together]++
			}
		}
		if b.first < b.last && s.isEchoed(names, i) {
			s.notes.Of(b.form)[echoed]++
		}
	}
}

func hasCourtesy(form string) bool {
	return strings.HasPrefix(form, "Mr") && strings.Contains(form, " ")
}

// isEchoed reports whether the given name in a full one stands alone on the same page.
func (s *surveyor) isEchoed(names []run, i int) bool {
	const reach, mostNames = 300, 40 // words
	given := names[i].first
	for given < names[i].last && s.words[given].class.Is(title) {
		given++
	}
	return given < names[i].last &&
		slices.ContainsFunc(names[max(0, i-mostNames):min(len(names), i+mostNames)], func(other run) bool {
			return max(other.first-given, given-other.first) <= reach && other.form == s.span(given, given)
		})
}

// timesTogether sums a cue over every pair of two people's forms.
func (r *resolver) timesTogether(cue clue.Cue, a, b []string) (times int32) {
	for _, one := range a {
		for _, other := range b {
			times += r.ledger.Get(pairKey(one, other)).Counts[cue]
		}
	}
	return times
}

// meet reports whether a titled form shares sentences with someone too often to be hers.
func (r *resolver) meet(form string, person *clue.Figure) bool {
	const mentionsPerSlip = 20
	return r.timesTogether(together, []string{
		form,
	}, person.Forms) > min(r.ledger.Get(form).Seen(), person.Weight)/mentionsPerSlip
}

// isStrangerTo reports whether a much used given name is never found near a full name whose surname is seldom used.
func (r *resolver) isStrangerTo(given name, person *clue.Figure) bool {
	return given.Seen() >= max(wellKnown, clearLead*r.surnameUses[surnameOf(person)]) &&
		!slices.ContainsFunc(person.Forms, func(form string) bool { return r.ledger.Get(form).Counts[echoed] > 0 })
}
