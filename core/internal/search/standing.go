package search

import (
	"math"
	"slices"
	"strings"
	"time"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

var (
	vitalCues        = simpleCues(lang.SearchVital)
	dietCues         = simpleCues(lang.SearchDiets)
	dietNounCues     = simpleCues(lang.SearchDietNouns)
	pregnancyCues    = simpleCues(lang.SearchPregnancy)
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
		said := pastReporter(simplified(sentence))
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

// pastReporter drops the "my doctor says" from a sentence, since what follows says whom it is about.
func pastReporter(said string) string {
	roles, reportings := roleCues().Find(said), reportingCues().Find(said)
	if len(roles) > 0 && len(reportings) > 0 && roles[0].End <= reportings[0].Start {
		if rest := said[reportings[0].End:]; firstPersonCues().Occurs(rest) && IsVital(rest) {
			return rest
		}
	}
	return said
}

// HasLapsed reports whether a vital statement of that age, in milliseconds, cannot hold any more.
func HasLapsed(statement string, age int64) bool {
	const longestPregnancy = 300 * 24 * time.Hour
	said := simplified(statement)
	return age > longestPregnancy.Milliseconds() && len(pregnancyCues().Find(said)) == len(vitalCues().Find(said))
}

// DietIn returns the first diet that a text gives someone, or "". Unlike allergies, a person has one at a time.
func DietIn(content string) string {
	said := simplified(text.Head(content, longestStatement))
	if diets := dietCues().Find(said); len(diets) > 0 && !describesNextWord(said, diets[0].Span) {
		return text.Fold(diets[0].In(said))
	}
	return ""
}

// DietChangedTo returns the diet that a message says its writer has taken up, or "".
func DietChangedTo(message string) string {
	said := simplified(text.Head(message, longestStatement))
	if !changeCues().Occurs(said) || planCues().Occurs(said) || roleCues().Occurs(said) || thirdPersonCues().Occurs(said) {
		return ""
	}
	return DietIn(said)
}

// describesNextWord tells "a vegan cookbook" and 素食餐厅 from "vegan since May" and "a vegan diet".
func describesNextWord(said string, word text.Span) bool {
	next := nextToken(said, word.End)
	if next.Start == len(said) || strings.TrimSpace(said[word.End:next.Start]) != "" ||
		dietNounCues().Occurs(text.Head(said[next.Start:], len("lifestyle"))) {
		return false
	}
	if next.unspaced {
		return !strings.ContainsFunc(text.Head(next.In(said), 1), partsWords)
	}
	stem, traits := readWord(next.In(said))
	return stem != "" && traits&dated == 0 && !changeCues().Occurs(next.In(said))
}

// saysOfSelf tells "I'm vegan" from "I'm looking for a good vegan bakery".
func saysOfSelf(said string, vital text.Span) bool {
	const reach = 16 // bytes between the two
	return slices.ContainsFunc(ownStatementCues().Find(said), func(own text.Match) bool {
		return own.End <= vital.End && vital.Start-own.End <= reach ||
			own.Start == vital.End && text.IsCJK([]rune(own.In(said))[0])
	})
}
