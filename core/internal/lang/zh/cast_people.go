package zh

import (
	"strings"

	"mnemograph/core/internal/read/clue"
)

// The thresholds in this file and in things.go were tuned on novels. Each pairs
// a least count, which rises with the ledger's floor, with a least share of a
// form's occurrences, so that a common word cannot pass by being common.

// rare is the number of occurrences below which shares say little.
const rare = 10

// personal scores the signs that a form is a person's.
func personal(e *clue.Entry) int32 {
	c := &e.Counts
	return 3*c[speaks] + 2*c[acts] + 2*c[addressed] + c[met] + 4*c[named] + c[tags] + c[topic]/2
}

// proves reports whether the personal score reaches least, and that percentage of the occurrences.
func (s *shape) proves(least, percent int32) bool {
	score := personal(s.Entry)
	return score >= least && s.Share(score, percent)
}

// isWord reports whether a form usually has free edges, unlike a fragment.
func isWord(e *clue.Entry) bool {
	return e.Counts[bounded] > 0 && e.Share(e.Counts[freeLeft], 45) && e.Share(e.Counts[freeRight], 35)
}

// kindOf decides what a form names, or returns "" if it is no name.
func kindOf(s *shape, floor int32) clue.Kind {
	kind := kindOfThing(s, floor)
	if (kind == "" || beliesHead(s)) && isPerson(s, floor) {
		return clue.Character
	}
	return kind
}

// beliesHead spots 周青山, who ends as a mountain does, but talks or is never visited.
func beliesHead(s *shape) bool {
	c := &s.Counts
	if c[speaks]+c[addressed] > 0 && s.Share(c[speaks]+c[acts]+c[addressed], 20) {
		return true
	}
	isPersonal := s.last().Is(given) ||
		s.leadsNarration() && c[located] == 0 && !s.classes[0].Is(scenic|given) && !s.last().Is(faction|faintFaction)
	return s.isStableFullName() && isPersonal && !s.Share(c[located], 10) && s.Share(c[speaks]+c[acts]+c[met], 10)
}

// isPerson weighs the evidence against the shape: the less a form looks like a
// name, the more it must behave like one.
func isPerson(s *shape, floor int32) bool {
	c := &s.Counts
	if !isWord(s.Entry) || c[counted] > 1 && s.Share(c[counted], 20) {
		return false
	}
	switch _, title := s.titled(); {
	case s.isKinWord():
		return false
	case s.word(0, s.size()).Is(rank):
		return false // until it is known who holds it
	case title != 0:
		return isTitledPerson(s)
	case isImpersonal(s), isOrdinary(s.Form) && !outlivesItsMeaning(s, floor):
		return false
	case s.all(0, latin):
		return c[speaks]+c[acts] > 0 && s.proves(1+2*floor, 30)
	case strings.ContainsFunc(s.Form, isDot):
		return c[located] == 0
	case s.isStableFullName() && (s.proves(3+floor, 30) || opensClauses(s, floor) || recurs(s, floor)):
		return true
	case s.isNumbered():
		return s.Seen() > 1+floor && s.proves(3+floor, 50)
	case s.isFamiliar():
		return s.last().Is(latin) || s.Seen() > 1 && s.proves(2+floor, 40) || c[addressed] > 0 && s.last().Is(surname)
	}
	isFullName := s.isFullName() && (s.classes[0].Is(surname) || s.family == 2)
	hasEdge := s.count(s.family, s.size(), edge) > 0
	switch {
	case isFullName && s.all(s.family, given) && s.size() > 2 && !hasEdge:
		return s.proves(2, 15) || s.Seen() < rare && c[bounded] > floor && c[topic]+c[met] > 0 || recurs(s, floor)
	case isFullName && s.all(s.family, given):
		return s.proves(2+floor, 25) ||
			floor == 1 && c[topic] > c[quoted]+1 && c[bounded] == s.Seen() && !s.classes[0].Is(given|scenic)
	case isFullName && !hasEdge:
		isSocial := s.Share(c[speaks]+c[met]+c[addressed]+c[named], 4)
		return s.Seen() > 1 && isSocial && s.proves(4+floor, 25) || isSteadyTopic(s)
	case s.isForeign():
		return s.proves(2+floor, 25)
	}
	return behavesAsPerson(s, floor)
}

// isOrdinary reports whether the dictionary has a form as anything but a name.
func isOrdinary(form string) bool {
	entry, listed := vocabulary.Lookup(form)
	return listed && !entry.Proper
}

// outlivesItsMeaning tells a person named 丁香 or 高远 from the word. She speaks
// or is spoken to, and in a long book others have to do with her as well.
func outlivesItsMeaning(s *shape, floor int32) bool {
	c := &s.Counts
	switch {
	case floor == 1:
		return c[speaks]+c[addressed]+c[named]+c[tags] > 0 || c[acts] > 1
	case s.isFullName():
		return s.Share(c[speaks]+c[topic]+c[met], 30)
	}
	return !s.last().Is(edge) && s.Share(c[speaks]+c[acts], 10) && s.Share(c[met]+c[addressed]+c[named], 5)
}

// isTitledPerson trusts 周老师 at sight, but not 周总 or 谢老师, which may be other words.
func isTitledPerson(s *shape) bool {
	if s.family == 1 && s.classes[0].Is(faintSurname) && s.classes[0].Is(social) {
		c := &s.Counts // 和太太 is mostly "with the lady"
		return s.Share(c[speaks]+c[addressed]+c[met], 25) && s.Share(c[topic]+c[addressed], 25) &&
			(c[addressed] > 0 || c[quoted] < s.Seen())
	}
	if s.family == 1 && s.classes[0].Is(wordySurname|faintSurname) {
		isSubject := s.size() > 2 && s.Seen() > 1 && s.Counts[topic] > s.Counts[quoted] && s.Share(s.Counts[topic], 40)
		return isSubject || (s.size() > 2 || s.Seen() > 1) && s.proves(3, 40)
	}
	return s.size() > 2 || s.Seen() > 1 && (s.proves(2, 15) || s.Counts[topic] > 1 && s.Share(s.Counts[topic], 40))
}

// isImpersonal spots a phrase, a place, a crowd such as 周家 that never speaks, or
// someone with a verb attached.
func isImpersonal(s *shape) bool {
	c := &s.Counts
	isPhrase := s.count(0, s.size(), stop) > 0 && s.count(0, s.size(), foreign) < s.count(0, s.size(), han)
	isVisited := 3*c[located] > personal(s.Entry) && !s.Share(c[topic], 25)
	hasGivenName := s.size() == s.family+2 && s.all(s.family, given) && !s.classes[s.family].Is(collective) &&
		s.Seen() < rare // 周建军
	isSide := s.family > 0 && !hasGivenName &&
		(s.last().Is(collective) || s.classes[s.family].Is(collective) && !s.last().Is(given))
	isCrowd := s.chars[0] == '众' || isSide && !s.Share(c[speaks]+c[addressed], 8)
	isDeed := s.size() > 1 && s.last().Is(speech|action) &&
		(!s.last().Is(proper) || s.size() == 2 && s.Counts[met]+s.Counts[addressed] == 0) ||
		s.size() > 2 && s.word(s.size()-2, s.size()).Is(speech|action)
	isCouple := s.size() == 2 && s.all(0, surname) && !s.last().Is(given) && s.Seen() >= rare &&
		!s.Share(c[speaks]+c[acts], 8) // 张李二人
	return isPhrase || isVisited || isCrowd || isDeed || isCouple
}

// opensClauses finds the minor people whose verbs happen not to be listed.
func opensClauses(s *shape, floor int32) bool {
	c := &s.Counts
	return s.Seen() > 1+floor && c[topic] > 1 && s.Share(c[topic], 30) && (s.Seen() < rare || c[speaks]+c[met] > 0)
}

// recurs finds a full name in a short text, where few of its verbs may be
// listed: the same three characters come twice, each time as a word's start.
func recurs(s *shape, floor int32) bool {
	c := &s.Counts
	isWhole := c[bounded] == s.Seen() && c[located] == 0 && !s.last().Is(heads&^place)
	isNameLike := s.last().Is(given) || isWhole && (c[acts]+c[speaks]+c[met] > 0 || c[topic] > c[quoted]+1)
	return floor == 1 && s.Seen() > 1 && c[freeLeft] == s.Seen() && c[topic]+c[met] > 0 && c[counted] == 0 && isNameLike
}

// isSteadyTopic finds the people of essay-like prose, who seldom speak or nod
// but are what its sentences are about.
func isSteadyTopic(s *shape) bool {
	c := &s.Counts
	return s.Seen() >= rare && s.Share(c[bounded], 65) && s.Share(c[topic], 15) &&
		c[speaks]+c[acts] > 0 && c[met] > 0 && s.proves(1, 20)
}

// behavesAsPerson judges a form with no surname. Adverbs also come before verbs
// of speech, but nobody meets an adverb.
func behavesAsPerson(s *shape, floor int32) bool {
	c, edges := &s.Counts, int32(s.count(0, s.size(), edge))
	if stem, _ := s.ending(style); stem > 0 {
		return s.Seen() > floor && !s.classes[0].Is(edge) && s.proves(1, 15) && (stem > 1 || s.Seen() > 3)
	}
	if isOrdinal(s.chars[0]) && edges == 1 && !s.word(1, s.size()).Is(title|measure|collective|ordinary) &&
		s.chars[1] != '子' {
		edges = 0 // 七巧 is no count of anything
	}
	isMet, isSubject := s.Share(c[met]+c[addressed]+c[named], 4), s.Share(c[speaks]+c[acts], 12)
	switch {
	case c[named] > 0 && edges == 0 && s.Seen() > 1+floor && s.Share(c[topic]+c[speaks]+c[acts], 40):
		return true
	case edges == 0 && c[speaks] > 5*floor && s.Share(c[speaks], 20) && c[met] > floor && s.Share(c[met], 1):
		return true // a lead in an old novel does little but talk
	case int(edges) < s.size() && s.count(0, s.size(), edge&^soft) == 0 && floor == 1 && c[tags] > 0 && s.Seen() > 1 &&
		s.Share(c[tags]+c[speaks]+c[acts]+c[addressed]+c[met], 60) && s.count(0, s.size(), proper|scenic) == s.size():
		return true
	case edges == 0 && s.all(0, given|foreign|petEnding):
		least := min(5*floor, 5+2*floor) // a short text has few chances to show it
		return s.Seen() > 2 && s.proves(least, 40) && isSubject && (isMet || s.Seen() <= rare)
	case edges == 0 && s.size() == 3 && s.chars[2] == '子' && s.classes[0].Is(given) && floor == 1 && s.Seen() > 1:
		return isSubject && isMet // a Taoist's style, as 青云子
	case edges == 0 && s.size() > 2 && c[met] > 1 && isSteadyTopic(s):
		return true
	case edges == 0 && floor == 1 && s.size() == longestNative && c[speaks]+c[acts] > 1 && c[bounded] == s.Seen():
		return !s.word(0, 2).Is(common) && !s.word(2, 4).Is(common) // a player's handle
	case edges > 0 && s.classes[0].Is(edge&^soft):
		return false
	}
	return s.proves(6+3*floor+15*edges, 50) && isSubject && isMet && c[speaks] > 0 && c[met] > 0
}
