package search

import (
	"iter"
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

var (
	changeCues       = simpleCues(lang.SearchChanges)
	endingCues       = simpleCues(lang.SearchEndings)
	handlingCues     = simpleCues(lang.SearchHandlings)
	planCues         = simpleCues(lang.SearchPlans)
	reminiscenceCues = simpleCues(lang.SearchReminiscences)
	firstPersonCues  = simpleCues(lang.SearchFirstPerson)
	updateCues       = simpleCues(lang.SearchUpdates)
	reportingCues    = simpleCues(lang.SearchReportings)
	thirdPersonCues  = simpleCues(lang.SearchThirdPerson)
)

// tellsChange reports whether some sentence says, of its speaker or of the query's subject, that something has changed.
func (s *searcher) tellsChange(at slot, said string) bool {
	// A reply in the query's own words shows what the message was about.
	echoed := s.hasQueryWord(s.replyTo(at))
	for sentence := range assertions(said) {
		endings := append(endingCues().Find(sentence), ceasings(sentence)...)
		cues := slices.DeleteFunc(append(changeCues().Find(sentence), endings...), func(cue text.Match) bool {
			return leavingCues().Occurs(cue.In(sentence)) && momentCues().Occurs(sentence[cue.End:]) // "left at six"
		})
		if !echoed && !s.hasQueryWord(sentence) && !s.hasOldValue(sentence) {
			cues = withoutHandlings(sentence, cues)
		}
		if len(cues) == 0 || planCues().Occurs(sentence) || onlyReminisces(sentence, cues) {
			continue
		}
		endsOldValue := func(cue text.Match) bool { return s.hasOldValue(sentence[:cue.Start]) }
		isOwn := func(cue text.Match) bool {
			lead := sentence[:cue.Start]
			return echoed && !s.isOfAnother(lead[statedLead(lead):]) ||
				!s.isOfAnother(lead) && s.concernsSpeaker(sentence, lead)
		}
		if slices.ContainsFunc(endings, endsOldValue) || slices.ContainsFunc(cues, isOwn) {
			return true
		}
	}
	return false
}

// withoutHandlings leaves "moved" in "I moved to Delft", and takes it from "I moved the sofa".
func withoutHandlings(sentence string, cues []text.Match) []text.Match {
	for _, handling := range handlingCues().Find(sentence) {
		cues = slices.DeleteFunc(cues, func(cue text.Match) bool { return cue.Start == handling.Start })
	}
	return cues
}

// assertions yields the sentences of a message, less what only asks.
func assertions(said string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at := range assertionSpans(said) {
			if !yield(at.In(said)) {
				return
			}
		}
	}
}

func assertionSpans(said string) iter.Seq[text.Span] {
	return func(yield func(text.Span) bool) {
		for start := 0; start < len(said); {
			length, question := nextSentence(said[start:])
			at := text.Span{Start: start, End: start + length}
			if start = at.End; question {
				at.End = at.Start + statedLead(at.In(said))
			}
			if at.End > at.Start && !yield(at) {
				return
			}
		}
	}
}

// ceasings finds the 不…了 with which Chinese says "no longer" of any verb.
func ceasings(sentence string) (found []text.Match) {
	const longestVerb = len("不上班了")
	if at := strings.LastIndex(sentence, "不"); at >= 0 {
		verb, _, closed := strings.Cut(sentence[at:], "了")
		if closed && len(verb) > len("不") && len(verb) < longestVerb && !lang.SearchNotCeasings.Has(verb) {
			found = append(found, text.Match{Span: text.Span{Start: at, End: at + len(verb)}})
		}
	}
	return found
}

// replyTo returns the start of the assistant's reply to a message, or "".
func (s *searcher) replyTo(at slot) string {
	if reply := s.neighbours(at)[justAfter]; s.entries[reply].role == Assistant {
		return s.statement(reply)
	}
	return ""
}

// isTakenAsChange reports whether the assistant answered a statement as news that replaces what it knew.
func (s *searcher) isTakenAsChange(at slot, said string) bool {
	for sentence := range assertions(said) {
		if s.isOfAnother(sentence) {
			return false
		}
	}
	if s.cells[at].traits&asks != 0 || planCues().Occurs(said) {
		return false
	}
	for sentence := range assertions(s.replyTo(at)) {
		if updateCues().Occurs(sentence) && !planCues().Occurs(sentence) && !thirdPersonCues().Occurs(sentence) {
			return true
		}
	}
	return false
}

// givesNewValue reports whether a later statement has another value for what the query asks, and for its speaker.
func (s *searcher) givesNewValue(at, anchor slot, said string) bool {
	said = text.Fold(strings.Join(slices.Collect(assertions(said)), ""))
	start := s.newValue(said, text.Fold(s.statement(anchor)))
	if start < 0 || s.entries[at].time-s.entries[anchor].time < sameSitting {
		return false
	}
	lead := said[:start]
	if s.isOfAnother(lead) || planCues().Occurs(said) || reminiscenceCues().Occurs(said) || pastCues().Occurs(said) {
		return false
	}
	// Anyone's address has the same shape, so one that does not name the matter must be for "me".
	return s.namesMatter(at, anchor, said) && !s.hasOtherOwner(lead) ||
		s.cells[at].matched&s.heart(anchor) != 0 && firstPersonCues().Occurs(lead)
}

// namesMatter reports whether a statement or its reply has, itself, a word that the query and its best answer share.
func (s *searcher) namesMatter(at, anchor slot, said string) (named bool) {
	heart := s.heart(anchor)
	eachTerm(said+"\n"+s.replyTo(at), func(t term, _ text.Span) {
		i := slices.IndexFunc(s.tracked, func(q queryTerm) bool { return q.term == t })
		named = named || i >= 0 && heart>>i&1 != 0
	})
	return named
}

// hasOtherOwner spots "the plumber's", unless the query has that word.
func (s *searcher) hasOtherOwner(lead string) bool {
	return slices.ContainsFunc(strings.Fields(lead), func(word string) bool {
		stem, _ := readWord(word)
		return strings.HasSuffix(word, "'s") && stem != "" && !s.hasQueryWord(word)
	})
}

// heart returns the query's terms in a document that say what it is about, and not just what kind of answer it wants.
func (s *searcher) heart(at slot) (terms termSet) {
	for i, t := range s.tracked {
		if t.weight == 1 && (t.isStem() || t.isPair()) && !amountCues().Occurs(t.word) &&
			!weekdayValue.asked().Occurs(t.word) {
			terms |= 1 << i
		}
	}
	if terms &= s.cells[at].matched; terms == 0 && !s.tracked[0].isStem() {
		return s.cells[at].matched // its words are single characters
	}
	return terms
}

// isOfAnother reads the lead of a sentence for someone other than its speaker, whom the query does not ask about.
func (s *searcher) isOfAnother(lead string) bool {
	query := simplified(s.text)
	for _, role := range roleCues().Find(lead) {
		rest := lead[role.End:]
		if !strings.Contains(query, text.Fold(role.In(lead))) && !s.hasQueryWord(rest) &&
			!firstPersonCues().Occurs(rest) && !reportingCues().Occurs(rest) {
			return true
		}
	}
	return false
}

// tellsOfAnother reports whether a message has the query's words, or their stand-ins, only about someone else.
func (s *searcher) tellsOfAnother(said string) (another bool) {
	if s.ofVital && MessageLine(Key{}, said, 0).claims != nil {
		return false
	}
	for sentence := range assertions(said) {
		first := -1
		eachTerm(sentence, func(t term, at text.Span) {
			if first < 0 && s.focus[t] > particleWeight*s.rarity(1) {
				first = at.Start
			}
		})
		if first >= 0 {
			lead := strings.TrimSpace(sentence[:first])
			if another = s.isOfAnother(lead) || s.hasOtherOwner(lead[strings.LastIndex(lead, " ")+1:]); !another {
				return false
			}
		}
	}
	return another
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
	switch {
	case firstPersonCues().Occurs(lead) || s.hasQueryWord(sentence):
		return true
	case thirdPersonCues().Occurs(lead):
		return false
	}
	// English names its subject, unless that is the speaker.
	opening := nextToken(lead, 0)
	stem, _ := readWord(opening.In(lead))
	return opening.unspaced || stem == "" && nextToken(lead, opening.End).Start == len(lead) ||
		changeCues().Occurs(opening.In(lead)) ||
		isPastVerb(opening.In(lead))
}

func isPastVerb(word string) bool {
	word = text.Fold(word)
	return strings.HasSuffix(word, "ed") || irregularForms()[word] != ""
}

func (s *searcher) hasQueryWord(sentence string) (has bool) {
	eachTerm(sentence, func(t term, _ text.Span) {
		has = has ||
			(t.isStem() || t.isPair()) && slices.ContainsFunc(s.tracked, func(q queryTerm) bool { return q.term == t })
	})
	return has
}

// hasOldValue reports whether a text names what the best answer so far does, as "Dr Vance has retired" may.
func (s *searcher) hasOldValue(lead string) (has bool) {
	eachTerm(lead, func(t term, _ text.Span) { has = has || s.oldValues[t] })
	return has
}

// restates reports whether a message says all that the query asks again, as a second "my address is …" does.
func (s *searcher) restates(at, anchor slot, said string) bool {
	c, old := &s.cells[at], &s.cells[anchor]
	return c.covered >= old.covered && c.matched&old.matched == old.matched && c.asked == 0 &&
		s.coverage(at) >= likelyCoverage &&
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
