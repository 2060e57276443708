package search

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// The words of an ending are not always one. What is quoted or taken back says nothing of the writer. What is only
// in doubt is shown beside the line that it may end, since a reader can tell "I moved to Rust" from a change of home.

var (
	retractionCues   = simpleCues(lang.SearchRetractions)
	beliefCues       = simpleCues(lang.SearchBeliefs)
	refutationCues   = simpleCues(lang.SearchRefutations)
	authorityCues    = simpleCues(lang.SearchAuthorities)
	confirmationCues = simpleCues(lang.SearchConfirmations)
	suppositionCues  = simpleCues(lang.SearchSuppositions)
	respiteCues      = simpleCues(lang.SearchRespites)
	otherBirthCues   = simpleCues(lang.SearchOtherBirths)
	birthNewsCues    = simpleCues(lang.SearchBirthNews)
	momentCues       = simpleCues(lang.SearchMoments)
	sequelCues       = simpleCues(lang.SearchSequels)
	placeCues        = simpleCues(lang.SearchPlaces)
	premisesCues     = simpleCues(lang.SearchPremises)
)

// isMeant reports whether the writer offers what stands at a place as true.
func (s *sentence) isMeant(place int) bool {
	return !s.isQuoted(place) && !s.isTakenBack(place) && !suppositionCues().Occurs(s.before+s.said[:place])
}

func (s *sentence) isQuoted(place int) bool {
	lead, rest := s.before+s.said[:place], s.said[place:]+s.after
	return strings.Count(lead, `"`)%2 == 1 && strings.Contains(rest, `"`) ||
		strings.LastIndexAny(lead, "“「『") > strings.LastIndexAny(lead, "”」』")
}

// isTakenBack reads on to the end of the next sentence, for a "just kidding".
func (s *sentence) isTakenBack(place int) bool {
	end, _ := nextSentence(s.after)
	return retractionCues().Occurs(s.said[place:] + s.after[:end])
}

// isRefuted reads "I thought I was …, but I'm not" around a thing.
func (s *sentence) isRefuted(thing text.Span) bool {
	clause, refutations := s.clauseAt(thing), refutationCues().Find(s.said)
	if len(refutations) == 0 || !beliefCues().Occurs(clause.In(s.said)) {
		return false
	}
	last := refutations[len(refutations)-1]
	return last.Start >= clause.End && len(s.runsIn(clause.End, last.Start)) == 0 &&
		strings.TrimFunc(s.said[last.End:], func(r rune) bool { return r == ' ' || endsClause(r) }) == ""
}

// isOwnBelief reports whether nobody but the writer comes up before a thing that was believed.
func (s *sentence) isOwnBelief(thing text.Span) bool {
	return !s.isQuoted(thing.Start) && !s.isTakenBack(len(s.said)) && !isOfSomeoneElse(s.before+s.said) &&
		!slices.ContainsFunc(s.runsIn(0, thing.Start), func(run text.Span) bool {
			return !opensWith(s.said[run.Start:], beliefCues())
		})
}

// unlessDoubted returns the stance of an ending, if nothing around it makes it less than that.
func (s *sentence) unlessDoubted(how stance, ending text.Span, relation string) stance {
	if s.isFramed(ending) || s.isNarrowed(ending, relation) {
		return doubted
	}
	return how
}

func (s *sentence) unlessFramed(ending text.Span) stance {
	if s.isFramed(ending) {
		return doubted
	}
	return over
}

// stanceOnBirth also doubts one that may be an earlier birth, one still to come, or none.
func (s *sentence) stanceOnBirth(birth text.Span) stance {
	if s.runsOn(birth) || otherBirthCues().Occurs(s.clauseAt(birth).In(s.said)) {
		return doubted
	}
	return s.unlessFramed(birth)
}

// runsOn spots the "scan" of "I had my baby scan" and the 病 of 生了个病: a next word that is no news of a birth.
func (s *sentence) runsOn(birth text.Span) bool {
	runs := s.runsIn(birth.End, s.clauseAt(birth).End)
	if len(runs) == 0 {
		return false
	}
	next := text.Span{Start: max(runs[0].Start, birth.End), End: runs[0].End}
	return strings.TrimSpace(s.said[birth.End:next.Start]) == "" && !s.isDating(next) &&
		!opensWith(strings.TrimSpace(s.said[birth.End:]), birthNewsCues())
}

// isFramed spots what makes an ending someone's belief, a condition or a respite: "the cook assumed I'm not …".
func (s *sentence) isFramed(ending text.Span) bool {
	clause := s.clauseAt(ending)
	if beliefCues().Occurs(clause.In(s.said)) || respiteCues().Occurs(s.said) {
		return true
	}
	if rest := s.said[ending.End:]; reportingCues().Occurs(rest) && !authorityCues().Occurs(rest) {
		return true
	}
	selves := selfCues().Find(s.said[:ending.Start])
	if len(selves) == 0 {
		return false
	}
	self := selves[len(selves)-1].Start
	lead := strings.TrimRight(s.said[:self], " ")
	if isConfirmed(lead) || lang.SearchJoiners.Has(lead[strings.LastIndex(lead, " ")+1:]) {
		return false
	}
	if reportingCues().Occurs(lead) || strings.HasSuffix(lead, ":") || strings.HasSuffix(lead, "：") {
		clause.Start = 0
	}
	return slices.ContainsFunc(s.runsIn(clause.Start, self), func(run text.Span) bool { return !s.isDating(run) })
}

// isConfirmed reports whether a lead closes with "the doctor says", or the like.
func isConfirmed(lead string) bool {
	says := confirmationCues().Find(lead)
	if len(says) == 0 || denialCues().Occurs(lead) || planCues().Occurs(lead) {
		return false
	}
	last := says[len(says)-1]
	return authorityCues().Occurs(lead[:last.Start]) && termsOf(strings.TrimRight(lead[last.End:], "我：，")) == nil
}

// isNarrowed spots the rest of "I resigned from the choir" and "I stopped it for two days".
// Chinese and Japanese put such things first.
func (s *sentence) isNarrowed(ending text.Span, relation string) bool {
	rest := s.said[ending.End:s.clauseAt(ending).End]
	if sequels := sequelCues().Find(rest); len(sequels) > 0 {
		rest = rest[:sequels[0].Start]
	}
	if isUnspacedText(rest) || authorityCues().Occurs(rest) {
		return false
	}
	return givesDuration(rest) && !strings.Contains(rest, " ago") ||
		slices.ContainsFunc(s.runsIn(ending.End, ending.End+len(rest)), func(run text.Span) bool {
			run.Start = max(run.Start, ending.End+1)
			return !s.isDating(run) && (relation == "" || !Mentions(run.In(s.said), relation))
		})
}

// isDating spots the "two" of "two weeks", and a year.
func (s *sentence) isDating(run text.Span) bool {
	words := s.said[run.Start:nextToken(s.said, run.End).End]
	return yearPattern.MatchString(words) || durationCues().Occurs(words) || datedCues().Occurs(words) &&
		(opensWith(words, numeralCues()) || strings.ContainsAny(words, "0123456789"))
}

// describesNoun spots a Japanese verb that does not close its clause, as in 退職した先輩.
func (s *sentence) describesNoun(verb text.Span) bool {
	rest := s.said[verb.End:s.clauseAt(verb).End]
	return strings.ContainsFunc(verb.In(s.said), text.IsHiragana) &&
		strings.ContainsFunc(rest, func(r rune) bool { return unicode.IsLetter(r) && !text.IsHiragana(r) })
}

func opensWith(said string, cues *text.Matcher) bool {
	found := cues.Find(said)
	return len(found) > 0 && found[0].Start == 0
}

// leavesTown reports whether a move is surely to another place to live.
func (s *sentence) leavesTown(move text.Span) bool {
	clause := s.clauseAt(move)
	if premisesCues().Occurs(clause.In(s.said)) {
		return false
	}
	return !strings.HasSuffix(text.Fold(move.In(s.said)), " to") || placeCues().Occurs(s.said[move.End:clause.End])
}

var yearPattern = regexp.MustCompile(`\b(19|20)\d\d\b`)

// predates reports whether a sentence names only years before a time, and so tells of something older than that.
func predates(said string, millis int64) bool {
	years := yearPattern.FindAllString(said, -1)
	return millis != 0 && years != nil && slices.Max(years) < strconv.Itoa(time.UnixMilli(millis).UTC().Year())
}
