package search

import (
	"math"
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

var (
	vitalCues        = simpleCues(lang.SearchVital)
	dietCues         = simpleCues(lang.SearchDiets)
	standingCues     = simpleCues(lang.SearchStanding)
	ownStatementCues = simpleCues(lang.SearchOwnStatement)
)

// IsVital reports whether a fact says what must never be overlooked, such as an allergy.
func IsVital(fact string) bool { return vitalCues().Occurs(simplified(fact)) }

// IsStanding reports whether a relation is of a kind that lasts, such as where one lives.
func IsStanding(relation string) bool { return standingCues().Occurs(simplified(relation)) }

// Vital returns the user's messages and facts that have a word for something vital, the latest first.
func (x *Index) Vital(q Query) (keys []Key) {
	s := searcher{Index: x, scratch: &x.scratch, query: &q}
	s.survey()
	var slots []slot
	for _, word := range lang.SearchVital.All() {
		for _, p := range s.visiblePostings(firstTerm(word), math.MaxInt) {
			if x.entries[p.slot()].role == User && p&stated != 0 {
				slots = append(slots, p.slot())
			}
		}
	}
	slices.SortFunc(slots, func(a, b slot) int { return x.byTime(b, a) })
	for _, at := range slices.Compact(slots) {
		keys = append(keys, x.key(at))
	}
	return keys
}

// VitalStatement returns the sentence in which a message says something vital of its own writer, or "".
func VitalStatement(message string) string {
	for rest := text.Head(message, 4*longestStatement); rest != ""; {
		end, question := nextSentence(rest)
		sentence := rest[:end]
		if rest = rest[end:]; question {
			sentence = sentence[:statedLead(sentence)]
		}
		said := simplified(sentence)
		vital := vitalCues().Find(said)
		if len(vital) == 0 || planCues().Occurs(said[:vital[0].Start]) || reminiscenceCues().Occurs(said[:vital[0].Start]) {
			continue
		}
		if lead := said[:vital[0].Start]; !roleCues().Occurs(lead) && !thirdPersonCues().Occurs(lead) &&
			saysOfSelf(said, vital[0].Span) {
			return strings.TrimSpace(sentence)
		}
	}
	return ""
}

// DietIn returns the first diet that a text names, or "". Unlike allergies, a person has one at a time.
func DietIn(content string) string {
	said := simplified(text.Head(content, longestStatement))
	if diets := dietCues().Find(said); len(diets) > 0 {
		return text.Fold(diets[0].In(said))
	}
	return ""
}

// TellsOwnChange reports whether a message says that something has changed, and speaks of nobody else.
func TellsOwnChange(message string) bool {
	said := simplified(text.Head(message, longestStatement))
	return changeCues().Occurs(said) && !planCues().Occurs(said) && !roleCues().Occurs(said) && !thirdPersonCues().Occurs(said)
}

// saysOfSelf tells "I'm vegan" from "I'm looking for a good vegan bakery".
func saysOfSelf(said string, vital text.Span) bool {
	const reach = 16 // bytes between the two
	return slices.ContainsFunc(ownStatementCues().Find(said), func(own text.Match) bool {
		return own.End <= vital.End && vital.Start-own.End <= reach ||
			own.Start == vital.End && text.IsCJK([]rune(own.In(said))[0])
	})
}
