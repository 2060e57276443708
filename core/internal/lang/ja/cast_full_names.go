package ja

import (
	"strings"

	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

func mayBeFullName(e *clue.Entry) bool {
	if len(e.Form) <= 2*kanaBytes || e.Counts[titled] > 0 || e.Counts[inflected] == e.Seen() {
		return false
	}
	if e.Seen() >= 10 && !e.Share(personal(e)+e.Counts[subject], 15) {
		return false // so many uses would have shown a person
	}
	last := text.LastRune(e.Form)
	return !text.IsHan(last) || personal(e)+e.Counts[subject] > 0 || charClass(last).Is(given|givenEnd) ||
		looksLikeSurname(text.Head(e.Form, 2))
}

func (r *resolver) startsWithKnownPart(form string) bool {
	for at := range form {
		if len(r.byPart[form[:at]]) > 0 {
			return true
		}
	}
	return false
}

// addFullName enrols a form that splits into the parts of a name, and returns them.
func (r *resolver) addFullName(e *clue.Entry) []string {
	var parts []string
	var givenName string
	if strings.ContainsFunc(e.Form, isDot) {
		parts = strings.FieldsFunc(e.Form, isDot)
		if !isKatakana(e.Form) ||
			!isPerson(e, r.floor) && !r.mayStandAlone(parts[0]) && !isPerson(r.ledger.Get(parts[len(parts)-1]), r.floor) {
			return nil
		}
	} else {
		family := r.surnameOf(e)
		if family == "" {
			return nil
		}
		givenName = strings.TrimLeft(e.Form[len(family):], " 　")
		parts = []string{givenName, family}
		if twin := r.Owner(family + givenName); twin != nil {
			return nil // the same but for a space, which matching ignores
		}
	}
	person := r.Enrol(e.Form, clue.Character, e.Seen())
	if givenName != "" {
		r.Attach(person, parts[1]+givenName, 0)
		r.byInitial.Add(text.Head(givenName, 1), person)
	}
	person.Vote(votesOf(e, givenName))
	for _, part := range parts {
		r.byPart.Add(part, person)
	}
	return parts
}

// mayStandAlone reports whether the first word of a foreign name is used for a person by itself.
func (r *resolver) mayStandAlone(word string) bool {
	e := r.ledger.Get(word)
	return isPerson(e, r.floor) ||
		personal(e)+e.Counts[subject] >= r.floor && !classOf(word).Is(notName) && e.Counts[located] == 0
}

// surnameOf returns the first part of the best split of a form into a surname
// and a given name, or "" if no split is convincing.
func (r *resolver) surnameOf(e *clue.Entry) (best string) {
	const longestName, convincing = 8, 5
	if length(e.Form) > longestName || classOf(e.Form).Is(notName|surname) || !text.IsHan(text.FirstRune(e.Form)) ||
		isCount(e.Form) {
		return ""
	}
	bestScore := convincing - 1
	for at := range e.Form {
		family, name := e.Form[:at], strings.TrimLeft(e.Form[at:], " 　")
		if at == 0 || length(family) > 4 || length(name) > 4 || name == "" || text.FirstRune(name) == '々' ||
			classOf(name).Is(notName) && !(length(name) == 1 && charClass(text.FirstRune(name)).Is(given)) {
			continue
		}
		first, second := r.partScore(family, looksLikeSurname(family)), r.partScore(name, looksLikeGivenName(name))
		alone := r.ledger.Get(family)
		isProven := len(r.byPart[family]) > 0 || alone.Counts[honoured] > 0 && alone.Share(personal(alone), 50) ||
			(alone.Counts[introduced] > 0 || looksLikeSurname(family) && e.Counts[subject] > 0) &&
				alone.Counts[speaks]+alone.Counts[acts] > 0
		if r.floor == 1 && r.livesAlone(name) &&
			(isProven || looksLikeSurname(family) || personal(alone) > 0 ||
				personal(e)+e.Counts[subject] > 0 && length(name) > 1) {
			first, second = max(first, 2), max(second, 3) // in a short text, either half alone says much
		}
		if r.floor == 1 && e.Counts[presented] > 0 && length(family) > 1 && !classOf(family).Is(notName) {
			if looksLikeSurname(family) && (isKatakana(name) || looksLikeGivenName(name)) {
				second = max(second, 3)
			} else if looksLikeGivenName(name) && personal(r.ledger.Get(name)) > 0 {
				first, second = max(first, 2), max(second, 3)
			}
		}
		switch {
		case r.floor > 1 && !classOf(family).Is(surname) && isChanceNeighbour(alone, e):
			continue
		case length(family) == 1 && !classOf(family).Is(surname) && r.ledger.Get(family+"ちゃん").Seen() > 0:
			continue // a pet name, cut from a given name
		case isProven && looksLikeGivenName(name) && !classOf(family).Is(notName):
			first = max(first, 3) + 1
		case classOf(family).Is(surname):
			first++
		case length(family) == 1, alone.Seen() > 2 && personal(alone) == 0 && e.Seen() == 1:
			continue // a noun that happens to stand before a name
		case first == 0 && alone.Seen() == 0 && length(name) > 1 && length(family) < 4 &&
			!classOf(family).Is(notName) && r.byPart[name] == nil:
			first = 1 // an unusual surname
		}
		score := first + second + int(min(2, personal(e)/2))
		if length(name) == 1 && second < 3 {
			score-- // one character is too easily chance
		}
		if first > 0 && second > 0 && score > bestScore {
			best, bestScore = family, score
		}
	}
	return best
}

// isChanceNeighbour spots, in a long text, a word that only happens to stand before a name:
// it is one kanji, or has no surname's shape and no honorific, and is a word by itself or is seen there once.
func isChanceNeighbour(word, whole *clue.Entry) bool {
	return length(word.Form) == 1 ||
		word.Counts[honoured] == 0 && !looksLikeSurname(word.Form) && (word.Seen() > 0 || whole.Seen() == 1)
}

// livesAlone reports whether a word that is no ordinary one is narrated by itself as a subject.
func (r *resolver) livesAlone(word string) bool {
	e := r.ledger.Get(word)
	return e.Counts[subject] > 0 && e.Seen() > e.Counts[quoted] && e.Counts[pointed]+e.Counts[located] == 0 &&
		!classOf(word).Is(notName) &&
		!charClass(text.LastRune(word)).Is(roleEnd) &&
		(looksLikeGivenName(word) || e.Counts[speaks]+e.Counts[acts] > 0 || e.Counts[subject] > 1)
}

// partScore rates half of a possible full name by its shape and by its life alone.
func (r *resolver) partScore(part string, shaped bool) (score int) {
	if shaped {
		score += 2
	}
	switch e := r.ledger.Get(part); {
	case e.Seen() == 0:
	case isPerson(e, r.floor):
		score += 3
	case personal(e) > 0 && shaped:
		score++
	}
	return score
}
