package storytime

import (
	"slices"
	"strings"

	"mnemograph/core/internal/text"
)

// bounds reports whether what follows makes the time a limit or a label, as in
// 三月之前 and "Monday's paper".
func bounds(t Time, after string) bool {
	if occasionsWords.Starts(after) {
		return false
	}
	rest, ok := limitsWords.CutPrefix(after)
	if rest == after && describesNoun(firstClause(after)) {
		return t.Absolute()
	}
	// 三天后的婚礼上 still moves the story on.
	return ok && (!t.shifted() || t.dated()) && !afterLimitWords.Starts(rest)
}

// describesNoun spots に届いた荷物, where the date belongs to a relative clause.
func describesNoun(clause string) bool {
	return timeParticlesWords.Starts(clause) && slices.ContainsFunc(pastEndingsWords.All(), func(ending string) bool {
		verb, noun, found := strings.Cut(clause, ending)
		return found && !caseParticlesWords.OccursIn(verb) &&
			(text.IsHan(text.FirstRune(noun)) || text.IsKatakana(text.FirstRune(noun)))
	})
}

func judgeOpening(before, after string) Stance {
	clause := firstClause(after)
	rest := strings.TrimLeftFunc(after, isPunctuation)
	switch {
	case holds(asides(), firstClause(rest)):
		return Mentioned
	case identifies(after) && holds(mentions(), clause):
		return Mentioned
	case opensInPast(rest) && !deadlinesWords.OccursIn(strings.ToLower(before)) && !setsScene(before, rest):
		return Unsure
	case looksBack(before, after):
		return Unsure
	}
	return Present
}

// setsScene spots "It was Friday, and she had not slept", where only what follows looks back.
func setsScene(before, rest string) bool {
	return pastBeWords.Has(lastWord(before)) && opensWith(before, emptySubjectsWords) && opensWith(rest, conjunctionsWords)
}

// identifies reports whether the time is the subject of "is".
func identifies(after string) bool {
	return subjectMarksWords.Has(firstWord(after)) || subjectMarksWords.Has(text.Head(strings.TrimLeft(after, "，、"), 1))
}

// looksBack spots "that was in May", 那是五月 and 五月のことだった, and a date that is a memory's.
func looksBack(before, after string) bool {
	return distantWords.OccursIn(before) || recollectionsWords.Starts(after) ||
		opensWith(before, thatWords) && !thatWords.Has(lastWord(before)) || Recalls(firstClause(after)) ||
		opensWith(strings.TrimLeftFunc(after, isPunctuation), thatWords)
}

// opensInPast reports whether the first verb of a clause is a perfect.
func opensInPast(clause string) bool {
	const subjectWords, subjectCharacters = 4, 7
	clause = firstClause(clause)
	if text.IsCJK(text.FirstRune(clause)) {
		return perfectsWords.OccursIn(text.Head(clause, subjectCharacters))
	}
	fields := strings.Fields(text.Fold(text.Head(clause, 3*reach)))
	for i := 0; i < subjectWords && i+1 < len(fields); i++ {
		if i > 0 && clauseOpenersWords.Has(fields[i]) {
			break
		}
		if perfectsWords.Has(fields[i]) {
			return !notParticiplesWords.Has(fields[i+1])
		}
	}
	return false
}

func judgeInside(t Time, before, after string) Stance {
	clause := before[len(strings.TrimRightFunc(before, inClause)):]
	switch {
	case t.Absolute() && (Recalls(before) || opensWith(before, backWords)):
		return Flashback
	case holds(mentions(), before), Recalls(before):
		return Mentioned
	case copulasWords.Starts(after), answersWhen(before, after):
		return Mentioned
	case holds(mentions(), firstClause(after)) && !text.IsWordRune(text.FirstRune(strings.TrimSpace(after))):
		return Mentioned
	case holds(asides(), firstClause(after)):
		return Mentioned
	case hasPerfect(before), looksAhead(before, after):
		return Unsure
	case clause != before && Opens(clause):
		return judgeOpening(clause, after) // after a place or a first clause
	case !t.Absolute() && t.weekday == 0:
		return shiftInside(t)
	case t.counter != "", t.shifted():
		return Present
	case !introduced(before, after):
		return Mentioned
	case t.day == 0 && t.weekday == 0 && !t.counted() && (t.year == 0 || t.month == 0):
		return Unsure
	case Recalls(after), hearsay().Occurs(after):
		return Unsure
	}
	return Present
}

// shiftInside judges "she left two days later", which may tell what is still to come.
func shiftInside(t Time) Stance {
	switch {
	case t.shift.vague:
		return Mentioned
	case t.shift.unit == days && t.shift.n <= 1:
		return Present
	}
	return Unsure
}

// introduced reports whether a date inside a sentence says when it happens.
func introduced(before, after string) bool {
	if !text.IsCJK(text.LastRune(strings.TrimSpace(before))) {
		fields := strings.Fields(strings.ToLower(tail(before, 2*reach)))
		for len(fields) > 0 && dateFillersWords.Has(fields[len(fields)-1]) {
			fields = fields[:len(fields)-1]
		}
		n := len(fields)
		// "The wedding is on May 3" tells no wedding.
		return n > 0 && prepositionsWords.Has(fields[n-1]) && (n == 1 || !subjectMarksWords.Has(fields[n-2]))
	}
	if prepositionsWords.Ends(before) {
		return true
	}
	// Otherwise a subject comes first, and the sentence goes on.
	return !notWhenWords.Has(tail(before, 1)) && strings.ContainsFunc(after, text.IsLetter)
}

// looksAhead spots the tenses of a plan: "was leaving on", 才开始, and a Japanese verb that is not in the past.
func looksAhead(before, after string) bool {
	if fields := strings.Fields(tail(before, 2*reach)); len(fields) > 2 {
		verb := fields[len(fields)-3:]
		return progressivesWords.Ends(verb[1]) && pastBeWords.Has(verb[0])
	}
	last := tail(strings.TrimRightFunc(after, isPunctuation), 1)
	return futuresWords.Has(text.Head(after, 1)) || plainEndingsWords.Has(last)
}

// answersWhen spots 拍于五月 and 会ったのは五月, which give the date of something else than the scene.
func answersWhen(before, after string) bool {
	return cleftsWords.Ends(strings.TrimRight(before, "、")) && !text.IsLetter(text.FirstRune(after))
}

func hasPerfect(s string) bool {
	for word := range strings.FieldsSeq(text.Fold(s)) {
		if perfectsWords.Has(word) {
			return true
		}
	}
	return pastMarksWords.OccursIn(s)
}

func endsClause(r rune) bool {
	return r == ',' || r == ';' || r == ':' || r >= '—' && strings.ContainsRune("，；：、—", r)
}

func inClause(r rune) bool { return !endsClause(r) }

func firstClause(s string) string {
	for end, r := range s {
		if (r < 'A' || r > 'z') && endsClause(r) {
			return s[:end]
		}
	}
	return s
}
