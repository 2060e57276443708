package storytime

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// Stance is how a time stands to the narrated present.
type Stance string

// The stances. Only Present times are held to their order.
const (
	// Present dates what is being narrated.
	Present Stance = ""
	// Unsure may date the present. If it is earlier, it is taken as recalled.
	Unsure Stance = "unsure"
	// Parallel takes up another narrator or place, whose present may lag.
	Parallel Stance = "parallel"
	// Flashback dates something recalled.
	Flashback Stance = "flashback"
	// Mentioned is only talked of: a plan, a birthday, the date on a letter.
	Mentioned Stance = "mentioned"
)

var (
	recalls   = text.Cues(recallsWords)
	returns   = text.Cues(returnsWords)
	parallels = text.Cues(parallelsWords)
	mentions  = text.Cues(mentionsWords)
	asides    = text.Cues(asidesWords)
	documents = text.Cues(documentsWords)
	hearsay   = text.Cues(hearsayWords)
	records   = text.Cues(recordsWords)
	backstory = text.Cues(backstoryWords)
	outside   = text.Cues(outsideWords)
)

// holds reports whether s has one of the cues, not counting Will and his will.
func holds(cues *text.Matcher, s string) bool {
	return slices.ContainsFunc(cues.Find(s), func(m text.Match) bool {
		return !alsoNamesWords.Has(m.In(s)) && !(alsoNounsWords.Has(m.In(s)) && determinersWords.Has(lastWord(s[:m.Start])))
	})
}

// LeadsBack reports whether a time in the sentence after this one may belong to the past.
func LeadsBack(sentence string) bool {
	return Recalls(sentence) || records().Occurs(sentence) ||
		slices.ContainsFunc(Find(sentence), func(e Expression) bool { return e.shift.n < 0 && Opens(sentence[:e.Start]) })
}

// Recalls reports whether a sentence turns to the past.
func Recalls(sentence string) bool { return recalls().Occurs(sentence) }

// Returns reports whether a sentence opens by coming back from a flashback.
func Returns(sentence string) bool { return returns().Occurs(text.Head(sentence, reach/2)) }

// NamesDocument reports whether a heading names a diary, a log or a letter.
func NamesDocument(heading string) bool {
	if text.IsCJK(text.FirstRune(strings.TrimFunc(heading, isPunctuation))) {
		return !strings.ContainsAny(heading, "。！？") && documents().Occurs(heading)
	}
	return documents().Occurs(heading) && inTitleCase(heading)
}

// StandsOutside reports whether a chapter's title sets it outside the run of the story.
func StandsOutside(title string) bool { return outside().Occurs(title) || Recalls(title) }

// Judge tells how a time stands to the present, from the words of its
// narrating sentence on either side and from the sentence before that.
func Judge(t Time, before, after, previous string) Stance {
	opens := Opens(before)
	switch {
	case t.deictic, bounds(t, after):
		return Mentioned
	case t.shift.n < 0 && opens:
		return Flashback
	case t.shift.n < 0:
		return Mentioned
	}
	stance := judgeInside(t, before, after)
	if opens {
		stance = judgeOpening(before, after)
	}
	switch {
	case stance != Present:
		return stance
	case parallels().Occurs(before) || t.Absolute() && parallels().Occurs(text.Head(previous, reach)):
		return Parallel
	case LeadsBack(previous) && !Returns(before):
		return Unsure
	}
	return Present
}

// JudgeSummary is Judge for an event told in a model's words, with its time given apart.
func JudgeSummary(summary string) Stance {
	if Recalls(summary) || backstory().Occurs(summary) {
		return Unsure
	}
	return Present
}

// Opens reports whether a time opens its sentence, given what comes before it.
func Opens(before string) bool {
	const longestLead = 80
	return len(before) <= longestLead && madeOf(before, leadsWords)
}

// Dateline reports whether a time, with at most a place or a label beside it, is all of its line.
func Dateline(before, after string) bool {
	const placeWords, placeCharacters = 5, 10
	rest := strings.TrimFunc(before+" "+after, isPunctuation)
	if text.IsLetter(text.LastRune(before)) || text.IsLetter(text.FirstRune(after)) ||
		holds(mentions(), rest) || Recalls(rest) {
		return false
	}
	if text.IsCJK(text.FirstRune(rest)) {
		return utf8.RuneCountInString(rest) <= placeCharacters
	}
	return len(strings.Fields(rest)) <= placeWords && inTitleCase(rest)
}

// inTitleCase reports whether most of the longer words of s are capitalised, as a sentence's are not.
func inTitleCase(s string) bool {
	const shortWord = 2
	balance := 0
	for word := range strings.FieldsFuncSeq(s, isPunctuation) {
		if unicode.IsLower(text.FirstRune(word)) && len(word) > shortWord {
			balance--
		} else if unicode.IsUpper(text.FirstRune(word)) {
			balance++
		}
	}
	return balance > 0 || s == ""
}
