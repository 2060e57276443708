package search

import (
	"strings"
	"unicode/utf8"
)

// analysis posts the terms of one document, and gathers its length and traits.
type analysis struct {
	*Index
	slot   slot
	mood   posting // stated, or 0 within a question
	length int
	traits traits
}

func (x *Index) addText(s slot, content string) (length int, all traits) {
	a := analysis{Index: x, slot: s}
	for content != "" {
		end, question := nextSentence(content)
		if question && statedLead(content[:end]) > 0 {
			end, question = statedLead(content[:end]), false
		}
		if a.mood = stated; question {
			a.mood, a.traits = 0, a.traits|asks
		}
		a.addSentence(content[:end])
		content = content[end:]
	}
	return a.length, a.traits &^ wordEdge
}

// nextSentence returns where the first sentence of s ends, and whether it is a
// question. It is rougher than text.Sentences and quicker: a wrong cut is harmless.
func nextSentence(s string) (end int, question bool) {
	const leadOfFullStop, leadOfWideMarks = 0xE3, 0xEF
	for i := range len(s) {
		switch c := s[i]; {
		case c > '?' && c < leadOfFullStop:
		case c == '?':
			return i + 1, true
		case c == '.', c == '!', c == '\n':
			return i + 1, endsInQuestionWord(s[:i])
		case c == leadOfFullStop || c == leadOfWideMarks:
			if r, size := utf8.DecodeRuneInString(s[i:]); r == '。' || r == '！' || r == '？' {
				return i + size, r == '？' || endsInQuestionWord(s[:i])
			}
		}
	}
	return len(s), endsInQuestionWord(s)
}

// statedLead returns the length of what comes before a question's last clause.
// Chinese and Japanese run a statement into the question that it prompts.
func statedLead(question string) int {
	return max(0, strings.LastIndex(question, "，"), strings.LastIndex(question, "、"))
}

// endsInQuestionWord spots how Chinese and Japanese ask with no question mark.
func endsInQuestionWord(s string) bool {
	return strings.HasSuffix(s, "吗") || strings.HasSuffix(s, "嗎") || strings.HasSuffix(s, "すか")
}

func (a *analysis) addSentence(sentence string) {
	for t := nextToken(sentence, 0); t.Start < t.End; t = nextToken(sentence, t.End) {
		if isSpecific(sentence, t.Start, t.End) {
			a.traits |= specific
		}
		if t.unspaced {
			if t.Start > 0 && countsDate(sentence[t.Start-1:]) {
				a.traits |= dated
			}
			a.addRun(foldRun(t.In(sentence)))
			continue
		}
		if t.End < len(sentence) && sentence[t.End] == '@' {
			a.postings.add(a.postings.listOf(emailTerm()), a.slot, wholeWord|a.mood)
		} else if sentence[t.Start] <= '9' && startsPhoneNumber(sentence[t.Start:]) {
			a.postings.add(a.postings.listOf(phoneTerm()), a.slot, wholeWord|a.mood)
		}
		reading := a.spellings.get(t.spelling)
		if reading == 0 {
			reading = a.learn(t.spelling, t.In(sentence))
		}
		a.traits |= traits(reading & (1<<traitBits - 1))
		if list := reading >> traitBits; list != 0 {
			a.postings.add(list, a.slot, wholeWord|a.mood)
			a.length++
		}
	}
}

// learn notes how a word reads: its list's number, or 0, above its traits.
func (x *Index) learn(spelling uint64, word string) uint32 {
	stem, t := readWord(word)
	reading := uint32(t | wordEdge) // never 0, which would mean unknown
	if stem != "" {
		lists := len(x.postings.lists)
		if reading |= x.postings.listOf(stemTerm(stem)) << traitBits; len(x.postings.lists) > lists {
			x.vocabulary.add(stem)
		}
	}
	x.spellings.set(spelling, reading)
	return reading
}

// addRun posts each character of a run and each pair, which finds words of any
// length with no dictionary.
func (a *analysis) addRun(run string) {
	known := unspacedTraits()
	r, size := utf8.DecodeRuneInString(run)
	edgeBefore, edge, characters := true, partsWords(r), 0
	for run != "" {
		var next rune
		if run = run[size:]; run != "" {
			next, size = utf8.DecodeRuneInString(run)
			a.postings.add(a.postings.listOf(pairTerm(r, next)), a.slot, wholeWord|a.mood)
			a.traits |= traits(known.get(uint64(pairTerm(r, next))))
		}
		flags, edgeAfter := a.mood, partsWords(next)
		if edgeBefore && edgeAfter {
			flags |= wholeWord
		}
		a.postings.add(a.postings.listOf(characterTerm(r)), a.slot, flags)
		r, edgeBefore, edge = next, edge, edgeAfter
		characters++
	}
	a.length += (characters + 1) / 2 // a word is about two characters
}

// isSpecific reports whether a token is a number, a quoted title, or a name in
// the midst of a sentence. One after a comma or a greeting is only being addressed.
func isSpecific(sentence string, start, end int) bool {
	const afterGreeting = len(" Thank you ")
	first, before := sentence[start], sentence[:start]
	switch {
	case first <= '9':
		return true
	case first <= 'Z':
		return start > afterGreeting && before[start-2] != ',' && (first != 'I' || end-start > len("I’ve"))
	}
	return first >= utf8.RuneSelf && (strings.HasSuffix(before, "《") || strings.HasSuffix(before, "『"))
}

// countsDate reports whether s starts like the 5月 of a date.
func countsDate(s string) bool {
	unit, _ := utf8.DecodeRuneInString(s[1:])
	return s[0] >= '0' && s[0] <= '9' && strings.ContainsRune("年月日号號", unit)
}
