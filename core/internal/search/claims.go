package search

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	lists "mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// A matter is something lasting, such as an allergy or a home.
type matter struct {
	*lang.SearchMatter
	names, ends, changes, forbids func() *text.Matcher
	// strictness orders the diets, and is 0 for anything else.
	strictness int
}

func mattersOf(listed []lang.SearchMatter) (matters []*matter) {
	cuesOf := func(words *lang.Words) func() *text.Matcher {
		if words == nil {
			words = lang.List("")
		}
		return simpleCues(words)
	}
	for i := range listed {
		m := &matter{SearchMatter: &listed[i]}
		m.names, m.ends, m.changes, m.forbids = cuesOf(m.Names), cuesOf(m.Ends), cuesOf(m.Changes), cuesOf(m.Forbids)
		if m.Forbids != nil {
			m.strictness = i + 1
		}
		matters = append(matters, m)
	}
	return matters
}

// namesIn finds them also at the end of a longer word in katakana, as in ピーナッツアレルギー.
func (m *matter) namesIn(said string) []text.Span {
	found := lists.Map(m.names().Find(said), func(name text.Match) text.Span { return name.Span })
	for _, name := range m.Names.All() {
		if first, _ := utf8.DecodeRuneInString(name); text.IsKatakana(first) {
			if at := strings.Index(said, name); at >= 0 {
				found = append(found, text.Span{Start: at, End: at + len(name)})
			}
		}
	}
	return lists.Distinct(found)
}

var vitalMatters, standingMatters = mattersOf(lang.SearchVital), mattersOf(lang.SearchStanding)

var vitalWords = sync.OnceValue(func() (words []string) {
	for _, m := range vitalMatters {
		words = append(words, m.Names.All()...)
	}
	return words
})

// anyVitalCues spare reading a sentence that can hold no claim.
var anyVitalCues = func() func() *text.Matcher {
	all := []*lang.Words{lang.SearchEats, lang.SearchCanEat}
	for _, m := range vitalMatters {
		if all = append(all, m.Names); m.Ends != nil {
			all = append(all, m.Ends)
		}
	}
	return joinedCues(all...)
}()

var (
	afterNoItemCues  = simpleCues(lang.SearchAfterNoItem)
	dietNounCues     = simpleCues(lang.SearchDietNouns)
	ownStatementCues = simpleCues(lang.SearchOwnStatement)
	eatCues          = simpleCues(lang.SearchEats)
	canEatCues       = simpleCues(lang.SearchCanEat)
	resumptionCues   = simpleCues(lang.SearchResumptions)
)

// A claim is one thing that a sentence says of the user.
type claim struct {
	*matter
	// object is the words of what an allergy is to, or of a fact's value.
	object []term
	// at is where the line has its object, or else its name.
	at text.Span
	stance
	// relation is that of a fact which is not vital.
	relation string
}

// claims returns the vital things that a sentence says of its writer. A fact is known to be about the user.
func (s *sentence) claims(isFact bool) (claims []claim) {
	for _, m := range vitalMatters {
		for _, name := range m.namesIn(s.said) {
			claims = append(claims, s.claimsAround(m, name, isFact)...)
		}
		if end, ends := s.ownCue(m.ends()); ends {
			claims = append(claims, claim{matter: m, at: end, stance: s.stanceOnBirth(end)}) // the only vital end
		}
	}
	return append(claims, s.resumptions()...)
}

// claimsAround reads what is said with the name of a matter: one claim for each object, if it has any.
func (s *sentence) claimsAround(m *matter, name text.Span, isFact bool) []claim {
	whole, objects := name, []text.Span(nil)
	if m.HasObject {
		objects = s.objectsOf(name)
	}
	for _, object := range objects {
		whole = text.Span{Start: min(whole.Start, object.Start), End: max(whole.End, object.End)}
	}
	describes := s.runAt(name.End) >= 0 && whole.End == name.End ||
		len(objects) == 0 && !isUnspacedText(name.In(s.said)) && describesNextWord(s.said, name)
	how, own := s.stanceOn(whole, name, "")
	switch {
	case how == holds && s.isRefuted(whole) && s.isOwnBelief(whole):
		how = over
	case how != holds && !describes:
		if !own && !isFact {
			return nil
		}
		if m.HasObject && objects == nil && len(s.runs) > 0 && !authorityCues().Occurs(s.said) {
			how = doubted // "with the new soap I'm not allergic any more" is of that soap
		}
	case m.strictness > 0 && describesNextWord(s.said, name), !isFact && !s.affirms(m, name):
		return nil
	default:
		how = holds
	}
	if objects == nil {
		return []claim{{matter: m, at: name, stance: how}}
	}
	return lists.Map(objects, func(at text.Span) claim {
		return claim{matter: m, object: termsOf(at.In(s.said)), at: at, stance: how}
	})
}

// affirms tells "I'm vegan" from "I'm looking for a good vegan bakery" and "my son is vegan".
func (s *sentence) affirms(m *matter, name text.Span) bool {
	const reach = 16 // bytes between the two
	lead := pastReporter(s.withoutAllergens(m, name))
	if planCues().Occurs(lead) || reminiscenceCues().Occurs(lead) || roleCues().Occurs(lead) ||
		thirdPersonCues().Occurs(lead) || s.isQuoted(name.Start) && reportingCues().Occurs(s.said) {
		return false
	}
	if m.strictness > 0 && changeCues().Occurs(s.said) && !planCues().Occurs(s.said) && s.hasNoSubjectBefore(name) {
		return true // "switched to vegan"
	}
	if objects := s.listBefore(name); m.HasObject && objects != nil && strings.HasSuffix(lead, "对") &&
		selfCues().Occurs(lead) && s.isOwn(objects[0].Start) {
		return true // 我现在对虾也过敏
	}
	return slices.ContainsFunc(ownStatementCues().Find(s.said), func(own text.Match) bool {
		first, _ := utf8.DecodeRuneInString(own.In(s.said))
		between := text.Span{Start: min(own.End, name.Start), End: name.Start}
		return own.End <= name.End && between.End-between.Start <= reach+s.lengthOfObjects(m, name) ||
			own.Start == name.End && text.IsCJK(first)
	})
}

// withoutAllergens returns what comes before a name, less the cat of "a cat allergy" and 对猫过敏, which is not who has it.
func (s *sentence) withoutAllergens(m *matter, name text.Span) string {
	lead, objects := s.said[:name.Start], s.listBefore(name)
	if !m.HasObject || objects == nil {
		return lead
	}
	first, last := objects[0].Start, objects[len(objects)-1].End
	straddles := func(role text.Match) bool { return role.Start < first && role.End > first }
	isObject := strings.HasSuffix(lead[:first], "对") || strings.TrimSpace(lead[min(last, len(lead)):]) == ""
	if !isObject || strings.ContainsAny(lead[first:], "'’") || slices.ContainsFunc(roleCues().Find(lead), straddles) {
		return lead
	}
	return lead[:first]
}

// hasNoSubjectBefore reports whether a word's clause has only function words and words of change before it.
func (s *sentence) hasNoSubjectBefore(word text.Span) bool {
	start := s.clauseAt(word).Start
	names := func(run text.Span) bool { return !changeCues().Occurs(run.In(s.said)) }
	return !afterNoItemCues().Occurs(s.said[start:word.Start]) && !slices.ContainsFunc(s.runsIn(start, word.Start), names)
}

// lengthOfObjects counts the bytes of those that come before the name, as in "my peanut and sesame allergy".
func (s *sentence) lengthOfObjects(m *matter, name text.Span) int {
	if objects := s.objectsOf(name); m.HasObject && len(objects) > 1 {
		return max(0, name.Start-objects[0].End)
	}
	return 0
}

// resumptions reads "I eat meat again" as the end of a diet, and "I can eat eggs now" as that of an allergy too.
func (s *sentence) resumptions() (claims []claim) {
	eats, can := s.ownCue(canEatCues())
	if !can {
		var does bool
		if eats, does = s.ownCue(eatCues()); !does {
			return nil
		}
	}
	if clause := s.clauseAt(eats); !s.tellsOfChange(clause) || !can && !resumptionCues().Occurs(clause.In(s.said)) {
		return nil // 吃肉了 may be one meal
	}
	foods := s.foodsOf(eats)
	if foods == nil {
		return nil
	}
	how := s.unlessDoubted(over, text.Span{Start: eats.Start, End: max(eats.End, foods[len(foods)-1].End)}, "")
	for _, food := range foods {
		for _, m := range vitalMatters {
			named := m.forbids().Find(food.In(s.said))
			if len(named) == 1 && named[0].In(food.In(s.said)) == food.In(s.said) {
				claims = append(claims, claim{matter: m, at: food, stance: how})
			} else if can && m.HasObject {
				claims = append(claims, claim{matter: m, object: termsOf(food.In(s.said)), at: food, stance: how})
			}
		}
	}
	return claims
}

// overrules reports whether a later claim leaves an earlier one no longer true.
func (c claim) overrules(earlier claim) bool {
	switch {
	case c.stance == doubted:
		return false
	case c.strictness > 0 && earlier.strictness > 0: // a person has one diet at a time, and a vegan is a vegetarian too
		return c.stance == holds || earlier.stance == holds && c.strictness <= earlier.strictness
	case c.matter != earlier.matter || (c.stance == holds) == (earlier.stance == holds):
		return false
	}
	return slices.Equal(c.object, earlier.object) || c.stance == holds && earlier.object == nil
}

// pastReporter drops the "my doctor says" from a sentence's lead, since what follows says whom it is about.
func pastReporter(lead string) string {
	roles, reportings := roleCues().Find(lead), reportingCues().Find(lead)
	if len(roles) > 0 && len(reportings) > 0 && roles[0].End <= reportings[0].Start {
		if rest := lead[reportings[0].End:]; firstPersonCues().Occurs(rest) {
			return rest
		}
	}
	return lead
}

// describesNextWord tells "a vegan cookbook" and 素食餐厅 from "vegan since May" and "a vegan diet".
func describesNextWord(said string, word text.Span) bool {
	next := nextToken(said, word.End)
	if next.Start == len(said) || strings.TrimSpace(said[word.End:next.Start]) != "" {
		return false
	}
	if nouns := dietNounCues().Find(said[next.Start:]); len(nouns) > 0 && nouns[0].Start == 0 {
		return describesNextWord(said, text.Span{Start: word.Start, End: next.Start + nouns[0].End})
	}
	if next.unspaced {
		return !strings.ContainsFunc(text.Head(next.In(said), 1), partsWords)
	}
	stem, traits := readWord(next.In(said))
	return stem != "" && traits&dated == 0 && !changeCues().Occurs(next.In(said))
}

func termsOf(words string) (terms []term) {
	eachTerm(words, func(t term, _ text.Span) { terms = append(terms, t) })
	return terms
}
