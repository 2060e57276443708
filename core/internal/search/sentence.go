package search

import (
	"slices"
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

var (
	denialCues         = simpleCues(lang.SearchDenials)
	overBeforeCues     = simpleCues(lang.SearchOverBefore)
	overAfterCues      = simpleCues(lang.SearchOverAfter)
	reservationCues    = simpleCues(lang.SearchReservations)
	contrastCues       = simpleCues(lang.SearchContrasts)
	fillerCues         = simpleCues(lang.SearchFillers)
	datedCues          = simpleCues(lang.SearchDated)
	joinerCues         = simpleCues(lang.SearchJoiners)
	leavingCues        = simpleCues(lang.SearchLeavings)
	hedgeCues          = simpleCues(lang.SearchHedges)
	selfCues           = simpleCues(lang.SearchSelves)
	negativeEndingCues = simpleCues(lang.SearchNegativeEndings)
)

// A sentence is read just far enough to tell who no longer has what. Where that is unclear nothing has ended,
// since an allergy that is dropped by mistake does more harm than one that is kept.
type sentence struct {
	said string
	// before and after are the rest of its message.
	before, after string
	// runs are the stretches that name someone or something: all but function words and cues.
	runs []text.Span
}

// stance is what a sentence says of something lasting.
type stance uint8

const (
	holds stance = iota
	denied
	over    // it held once
	doubted // it may be over
)

// readSentence takes the stretch of a message that is one.
func readSentence(message string, at text.Span) *sentence {
	s := &sentence{said: strings.ReplaceAll(simplified(at.In(message)), "_", " ")}
	s.before, s.after = simplified(message[:at.Start]), simplified(message[at.End:])
	idle := make([]bool, len(s.said))
	mark := func(at text.Span) {
		for i := at.Start; i < at.End; i++ {
			idle[i] = true
		}
	}
	all := []func() *text.Matcher{
		fillerCues, leavingCues, datedCues, joinerCues, resumptionCues, denialCues, overBeforeCues,
		overAfterCues, eatCues, canEatCues, dietNounCues, contrastCues,
	}
	for _, m := range vitalMatters {
		for _, name := range m.namesIn(s.said) {
			mark(name)
		}
	}
	for _, cues := range all {
		for _, cue := range cues().Find(s.said) {
			mark(cue.Span)
		}
	}
	for _, cue := range particlesOf(s.said).Find(s.said) {
		mark(particleIn(s.said, cue.Span))
	}
	for t := nextToken(s.said, 0); t.Start < t.End; t = nextToken(s.said, t.End) {
		if !t.unspaced {
			if stem, _ := readWord(t.In(s.said)); stem != "" && !idle[t.Start] {
				s.extend(t.Span)
			}
			continue
		}
		for i, r := range t.In(s.said) {
			if at := t.Start + i; !idle[at] {
				s.extend(text.Span{Start: at, End: at + utf8.RuneLen(r)})
			}
		}
	}
	return s
}

func (s *sentence) extend(word text.Span) {
	if last := len(s.runs) - 1; last >= 0 && strings.Trim(s.said[s.runs[last].End:word.Start], " -") == "" {
		s.runs[last].End = word.End
	} else {
		s.runs = append(s.runs, word)
	}
}

// runAt returns the run that starts at a place, spaces aside, or -1.
func (s *sentence) runAt(place int) int {
	return slices.IndexFunc(s.runs, func(run text.Span) bool {
		return run.Start >= place && strings.TrimSpace(s.said[place:run.Start]) == ""
	})
}

// runsIn returns those that lie partly between two places.
func (s *sentence) runsIn(start, end int) []text.Span {
	return slices.DeleteFunc(slices.Clone(s.runs), func(run text.Span) bool {
		return run.End <= start || run.Start >= end || start >= end
	})
}

// clauseAt returns the clause around a stretch.
func (s *sentence) clauseAt(at text.Span) text.Span {
	clause := text.Span{End: len(s.said)}
	part := func(start, end int) {
		if end <= at.Start {
			clause.Start = max(clause.Start, end)
		} else if start >= at.End {
			clause.End = min(clause.End, start)
		}
	}
	for i, r := range s.said {
		if endsClause(r) {
			part(i, i+utf8.RuneLen(r))
		}
	}
	for _, cue := range contrastCues().Find(s.said) {
		_, size := utf8.DecodeLastRuneInString(cue.In(s.said))
		if !opensWith(s.said[cue.End-size:], anyVitalCues()) { // 不过敏 has no "but" in it
			part(cue.Start, cue.End)
		}
	}
	return clause
}

func endsClause(r rune) bool { return strings.ContainsRune(",;:.!—，；：。！、", r) }

// objectsOf returns the list in "allergic to eggs and milk", "a peanut allergy" or 对花生和虾过敏.
func (s *sentence) objectsOf(name text.Span) []text.Span {
	rest := s.said[name.End:]
	if next := nextToken(rest, 0); !strings.EqualFold(next.In(rest), "to") {
		if before := s.listBefore(name); before != nil {
			return before
		} else if s.runAt(name.End) < 0 {
			return nil
		}
	}
	return s.listAfter(name)
}

func (s *sentence) foodsOf(eats text.Span) []text.Span {
	if strings.ContainsFunc(s.said, text.IsHiragana) {
		return s.listBefore(eats)
	}
	return s.listAfter(eats)
}

func (s *sentence) listAfter(word text.Span) (items []text.Span) {
	after := s.runsIn(word.End, len(s.said))
	for i, run := range after {
		if i == 0 && run.Start >= s.clauseAt(word).End || i > 0 && !s.joins(after[i-1], run) {
			break
		}
		// "…to eggs, and nuts are still bad", or "…and carry a card"
		if next := nextToken(s.said, run.End); i > 0 && lang.SearchAfterNoItem.Has(text.Fold(next.In(s.said))) {
			break
		}
		items = append(items, run)
	}
	return items
}

func (s *sentence) listBefore(word text.Span) (items []text.Span) {
	before := s.runsIn(0, word.Start)
	for _, run := range slices.Backward(before) {
		gap := s.said[min(run.End, word.Start):word.Start]
		if items == nil &&
			(run.End <= s.clauseAt(word).Start || !isUnspacedText(run.In(s.said)) && strings.TrimSpace(gap) != "") ||
			items != nil && !s.joins(run, items[0]) {
			break
		}
		items = slices.Insert(items, 0, run)
	}
	return items
}

func isUnspacedText(s string) bool { return nextToken(s, 0).unspaced }

// joins reports whether two runs are neighbours in a list.
func (s *sentence) joins(a, b text.Span) bool {
	gap := strings.Trim(s.said[a.End:b.Start], " ,、・/")
	return gap == "" || lang.SearchJoiners.Has(text.Fold(gap))
}

// stanceOn reads what is said of a thing, which has a name at its heart, and whether it is said of the writer.
// The relation is that of a fact whose value the thing is, if any.
func (s *sentence) stanceOn(thing, name text.Span, relation string) (how stance, own bool) {
	clause := s.clauseAt(thing)
	if s.isOverAfter(thing.End, clause.End, relation) {
		return s.unlessDoubted(over, text.Span{Start: thing.Start, End: clause.End}, relation), s.isOwn(thing.Start)
	}
	lastBefore := func(cues *text.Matcher) (at text.Span, touches bool) {
		for _, cue := range cues.Find(s.said[clause.Start:name.Start]) {
			at = text.Span{Start: clause.Start + cue.Start, End: clause.Start + cue.End}
		}
		return at, at.End > 0 && s.touch(at.End, thing.Start, relation) && !s.isNegated(at.Start)
	}
	cue, touches := lastBefore(overBeforeCues())
	if how = over; !touches && relation != "" {
		cue, touches = lastBefore(leavingCues())
		touches = touches && !momentCues().Occurs(clause.In(s.said))
	}
	if !touches {
		if cue, touches = lastBefore(denialCues()); !touches || hedgeCues().Occurs(s.said[cue.End:name.Start]) {
			return holds, false
		} else if !s.tellsOfChange(clause) {
			how = denied
		}
	}
	thing.Start = min(cue.Start, thing.Start)
	return s.unlessDoubted(how, thing, relation), s.isOwn(thing.Start)
}

// isOverAfter reads the rest of a clause for "is gone", 好了 or を辞めました, but not "is over the top" or 好了一点.
func (s *sentence) isOverAfter(start, end int, relation string) bool {
	rest := s.said[start:end]
	cues := overAfterCues().Find(rest)
	return len(cues) > 0 && s.touch(start, start+cues[0].Start, relation) && !denialCues().Occurs(rest[:cues[0].Start]) &&
		!startsWithAny(rest, lang.SearchGoals) &&
		!s.describesNoun(text.Span{Start: start + cues[0].Start, End: start + cues[0].End}) &&
		(relation != "" || len(s.runsIn(start+cues[0].End, end)) == 0)
}

// touch reports whether two places have nothing of weight between them, but for the words of a relation.
func (s *sentence) touch(start, end int, relation string) bool {
	return start >= end || !firstPersonCues().Occurs(s.said[start:end]) &&
		!slices.ContainsFunc(s.runsIn(start, end), func(run text.Span) bool {
			isPart := lang.SearchPossessives.Has(s.said[start:max(start, run.Start)])
			return relation == "" ||
				!Mentions(s.said[max(run.Start, start):min(run.End, end)], relation) && (isPart || !s.isAdjunct(run))
		})
}

// tellsOfChange spots "again", "any more" and the 了 that closes a clause.
func (s *sentence) tellsOfChange(clause text.Span) bool {
	return resumptionCues().Occurs(clause.In(s.said)) || strings.HasSuffix(clause.In(s.said), "了")
}

func startsWithAny(s string, words *lang.Words) bool {
	return slices.ContainsFunc(words.All(), func(word string) bool { return strings.HasPrefix(s, word) })
}

// isNegated spots the "haven't" of "I haven't outgrown it".
func (s *sentence) isNegated(place int) bool {
	lead := s.said[s.clauseAt(text.Span{Start: place, End: place}).Start:place]
	return denialCues().Occurs(lead) || planCues().Occurs(lead) || strings.Contains(text.Fold(lead), "n't")
}

// isAdjunct spots the place in 从成都 and 大阪に, which is not who a clause is about.
func (s *sentence) isAdjunct(run text.Span) bool {
	for _, next := range s.runsIn(run.End, len(s.said)) {
		if lang.SearchPossessives.Has(s.said[run.End:next.Start]) { // 仕事の都合で
			run.End = next.End
		}
	}
	opens := func(word string) bool { return strings.HasSuffix(s.said[:run.Start], word) }
	return slices.ContainsFunc(lang.SearchPrepositions.All(), opens) ||
		startsWithAny(s.said[run.End:], lang.SearchPostpositions)
}

// isOwn reports whether the clause that has reached a place is about its writer, and says what is so.
func (s *sentence) isOwn(place int) bool {
	clause := s.clauseAt(text.Span{Start: place, End: place})
	if reservationCues().Occurs(s.said[:clause.End]) || !s.isMeant(place) {
		return false
	}
	start := clause.Start
	if selves := selfCues().Find(s.said[start:place]); len(selves) > 0 {
		start += selves[len(selves)-1].End
	} else if isOfSomeoneElse(s.before + s.said[:start]) {
		return false // its subject is that of the clause before
	}
	return !thirdPersonCues().Occurs(s.said[start:place]) &&
		!slices.ContainsFunc(s.runsIn(start, place), func(run text.Span) bool {
			return !s.isAdjunct(run) && !s.isEaten(run)
		})
}

// isOfSomeoneElse reports whether a text names anyone but a doctor, or the like, who tells the writer something.
func isOfSomeoneElse(lead string) bool {
	return thirdPersonCues().Occurs(lead) || slices.ContainsFunc(roleCues().Find(lead), func(role text.Match) bool {
		return !authorityCues().Occurs(role.In(lead))
	})
}

// isEaten spots the 肉 of 肉も食べています.
func (s *sentence) isEaten(run text.Span) bool {
	return slices.ContainsFunc(slices.Concat(eatCues().Find(s.said), canEatCues().Find(s.said)),
		func(eats text.Match) bool {
			return slices.Contains(s.foodsOf(eats.Span), run)
		})
}

// ownCue returns the first of some cues that the writer says of herself, and does not deny.
func (s *sentence) ownCue(cues *text.Matcher) (at text.Span, found bool) {
	for _, cue := range cues.Find(s.said) {
		rest := s.said[cue.End:s.clauseAt(cue.Span).End]
		if !s.isNegated(cue.Start) && !negativeEndingCues().Occurs(rest) && !s.describesNoun(cue.Span) &&
			s.isOwn(cue.Start) {
			return cue.Span, true
		}
	}
	return at, false
}
