package ja

import (
	"strings"

	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

const notName = ordinary | honorific | place | faction | object

// looksLikeSurname goes by the list, or by a typical last character.
func looksLikeSurname(word string) bool {
	class := classOf(word)
	if class.Is(surname) {
		return true
	}
	size := length(word)
	return !class.Is(notName) && size >= 2 && size <= 3 && text.IsHan(text.FirstRune(word)) &&
		charClass(text.LastRune(word)).Is(surnameEnd)
}

// looksLikeGivenName goes by the characters that parents choose.
func looksLikeGivenName(word string) bool {
	class := classOf(word)
	if class.Is(kanaName) {
		return true
	}
	if class.Is(notName) || length(word) > 3 {
		return false
	}
	for _, char := range word {
		if !charClass(char).Is(given|givenEnd) && char != '々' {
			return false
		}
	}
	return true
}

// isCalledOften tells a name of one kanji from the word that it also is: over a long text, people call her by it.
func isCalledOften(e *clue.Entry) bool {
	return e.Share(e.Counts[honoured]+e.Counts[addressed]+e.Counts[speaks], 10)
}

// isCount spots a number with its counter, as in 一週間 and 何度.
func isCount(word string) bool {
	return strings.ContainsRune("一二三四五六七八九十何数幾毎", text.FirstRune(word)) && !classOf(word).Is(surname) &&
		hasAnySuffix(word, "日", "間", "度", "回", "年", "月", "時", "晩")
}

func isNameChar(char rune) bool { return charClass(char).Is(given | givenEnd | surnameEnd) }

func isKatakana(word string) bool {
	return text.IsKatakana(text.FirstRune(word)) && text.IsKatakana(text.LastRune(word))
}

// personal scores the signs that a form is a person's.
func personal(e *clue.Entry) int32 {
	c := &e.Counts
	return 4*c[honoured] + 4*c[named] + 3*c[speaks] + 2*c[acts] + c[addressed] + c[introduced] + c[presented]
}

// isPerson weighs the evidence against the shape: the less a word looks like a
// name, the more it must behave like one.
func isPerson(e *clue.Entry, floor int32) bool {
	c, word, score := &e.Counts, e.Form, personal(e)
	if classOf(strings.TrimPrefix(word, "御")).Is(notName) || isCount(word) || c[titled] > 0 ||
		c[pointed] > 1 && e.Share(c[pointed], 15) {
		return false
	}
	proves := func(least, percent int32) bool { return score >= least && e.Share(score, percent) }
	shaped := looksLikeGivenName(word) || looksLikeSurname(word)
	isCalled := floor == 1 && c[addressed]+c[introduced] > 0 && c[subject] > 0 && e.Seen() > 1 &&
		c[pointed]+c[sited]+c[located] == 0
	switch {
	case length(word) == 1:
		nouns := e.Seen() - c[inflected]
		if floor > 1 && !isCalledOften(e) {
			return false
		}
		return shaped &&
			(c[honoured] > 0 && 4*score >= nouns || score >= 5+2*floor && 2*score >= nouns ||
				c[speaks]+c[acts] > 2*floor && 3*c[subject] >= nouns) ||
			c[honoured] > 1+floor && proves(1, 200)
	case e.Share(c[inflected], 50), charClass(text.LastRune(word)).Is(roleEnd) &&
		!charClass(text.LastRune(word)).Is(given) && !classOf(word).Is(surname):
		return false
	case floor == 1 && isBroughtIn(e):
		return true
	case isKatakana(word):
		if strings.ContainsFunc(word, isDot) {
			return c[located] == 0 && score+c[subject] > 0
		}
		// Things are seldom what sentence after sentence is about.
		isTopic := c[subject] > floor && e.Share(c[subject], 60) && c[pointed]+c[sited]+c[located] == 0 &&
			floor == 1 && (score > 0 || c[subject] == e.Seen())
		isBusy := c[speaks]+c[acts] > 2*floor && e.Share(c[speaks]+c[acts], 8) && e.Share(c[subject], 25)
		return isTopic || isCalled || isBusy || e.Share(score, 30) && score+c[subject]/2 > 2*floor && 3*c[located] <= score
	case shaped:
		return isCalled || proves(1+2*floor, 30) || classOf(word).Is(surname|kanaName) && proves(2, 15)
	case endOf(word, ordinary|place|faction) != "" && length(word) > 2 && c[honoured] == 0:
		return proves(10+5*floor, 60) && c[speaks] > 2
	case c[named] > 0 && c[subject] > 0 && e.Share(c[named], 10):
		return length(word) <= 3
	case c[honoured] > 0 && e.Share(c[honoured], 25):
		return length(word) <= 3 && (c[honoured] > 1 || c[subject]+c[introduced] > 0 && e.Seen() > 1)
	}
	isLead := floor == 1 && length(word) == 2 && c[subject] > 1 && c[speaks]+c[acts] > 0 &&
		e.Share(c[subject], 60) && c[pointed] == 0 && strings.ContainsFunc(word, isNameChar)
	return isLead || (proves(9+3*floor, 50) || proves(15*floor, 25)) && c[speaks] > 1 && e.Share(c[subject], 30)
}

// votesOf weighs pronouns, and the last character of a given name.
func votesOf(e *clue.Entry, givenName string) clue.Votes {
	votes := clue.Votes{Female: e.Counts[she], Male: e.Counts[he]}
	if givenName != "" {
		votes.Vote(clue.VotesFor(charClass(text.LastRune(givenName)).Gender(female, male), 2))
	}
	return votes
}
