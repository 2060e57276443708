package search

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

var (
	changeCues       = simpleCues(lang.SearchChanges)
	planCues         = simpleCues(lang.SearchPlans)
	reminiscenceCues = simpleCues(lang.SearchReminiscences)
	firstPersonCues  = simpleCues(lang.SearchFirstPerson)
	thirdPersonCues  = simpleCues(lang.SearchThirdPerson)
)

// tellsChange reports whether some sentence says, of its speaker or of the query's subject, that something has changed.
func (s *searcher) tellsChange(at slot, said string) bool {
	// A reply in the query's own words shows what the message was about.
	reply := s.neighbours(at)[justAfter]
	echoed := s.entries[reply].role == Assistant && s.hasQueryWord(s.statement(reply))
	for said != "" {
		end, question := nextSentence(said)
		sentence := said[:end]
		said = said[end:]
		if question {
			sentence = sentence[:statedLead(sentence)]
		}
		cues := changeCues().Find(sentence)
		if len(cues) == 0 || planCues().Occurs(sentence) || onlyReminisces(sentence, cues) {
			continue
		}
		if echoed || slices.ContainsFunc(cues, func(cue text.Match) bool { return s.concernsSpeaker(sentence, sentence[:cue.Start]) }) {
			return true
		}
	}
	return false
}

// onlyReminisces tells "I miss my old flat" and "found my old phone" from "I dropped my old phone".
func onlyReminisces(sentence string, changes []text.Match) bool {
	memories := reminiscenceCues().Find(sentence)
	return len(memories) > 0 && !slices.ContainsFunc(changes, func(change text.Match) bool {
		return !slices.ContainsFunc(memories, func(m text.Match) bool { return m.Start == change.Start })
	})
}

// concernsSpeaker reads the lead of a sentence, up to its word of change, for whom or what it is about.
func (s *searcher) concernsSpeaker(sentence, lead string) bool {
	query := simplified(s.text)
	for _, role := range roleCues().Find(lead) {
		if !strings.Contains(query, text.Fold(role.In(lead))) && !s.hasQueryWord(lead[role.End:]) &&
			!firstPersonCues().Occurs(lead[role.End:]) {
			return false
		}
	}
	switch {
	case firstPersonCues().Occurs(lead) || s.hasQueryWord(sentence):
		return true
	case thirdPersonCues().Occurs(lead):
		return false
	}
	// English names its subject, unless that is the speaker.
	opening := nextToken(lead, 0)
	stem, _ := readWord(opening.In(lead))
	return opening.unspaced || stem == "" && nextToken(lead, opening.End).Start == len(lead) || changeCues().Occurs(opening.In(lead)) ||
		isPastVerb(opening.In(lead))
}

func isPastVerb(word string) bool {
	word = text.Fold(word)
	return strings.HasSuffix(word, "ed") || irregularForms()[word] != ""
}

func (s *searcher) hasQueryWord(sentence string) (has bool) {
	eachTerm(sentence, func(t term, _ text.Span) {
		has = has || (t.isStem() || t.isPair()) && slices.ContainsFunc(s.tracked, func(q queryTerm) bool { return q.term == t })
	})
	return has
}

// restates reports whether a message says all that the query asks again, as a second "my address is …" does.
func (s *searcher) restates(at, anchor slot, said string) bool {
	c, old := &s.cells[at], &s.cells[anchor]
	return c.covered >= old.covered && c.matched&old.matched == old.matched && c.asked == 0 && s.coverage(at) >= likelyCoverage &&
		(s.entries[at].time-s.entries[anchor].time >= sameSitting || s.entries[at].speaker == 0) &&
		!reminiscenceCues().Occurs(said) && !planCues().Occurs(said) && s.isWordedLike(said, s.statement(anchor))
}

// isWordedLike reports whether two statements go on alike from some word of the query, as two of
// "my number is" or "I live in" do. "Work was hard" is no word on where "I work at".
func (s *searcher) isWordedLike(a, b string) bool {
	sequels := func(said string) (found []string) {
		eachTerm(said, func(t term, at text.Span) {
			if slices.ContainsFunc(s.tracked, func(q queryTerm) bool { return q.term == t }) {
				next := nextToken(said, at.End)
				if next.unspaced {
					next.End = next.Start + len(text.Head(next.In(said), 1))
				}
				found = append(found, text.Fold(next.In(said)))
			}
		})
		return found
	}
	x, y := sequels(a), sequels(b)
	return len(x) > 0 && len(y) > 0 && slices.Contains(y, x[len(x)-1])
}
