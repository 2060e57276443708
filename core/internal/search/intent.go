package search

import (
	"slices"
	"strings"
	"sync"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// intent is what a query asks for.
type intent struct {
	terms []queryTerm
	// hasSubject is false for "what did we talk about last week".
	hasSubject bool
	// The speakers whom it names first, most likely its subject, and the rest. Both are sorted.
	subject, others []uint32
	role            Role
	period          period
	when            bool
	// text is the query, folded. It asks a question, or else gives words to look for.
	text        string
	asks        bool
	wantsAmount bool
	tense       tense
	// The query is of something vital, or of where the user herself lives.
	ofVital, ofHome bool
}

// tense is the time that a query asks about.
type tense uint8

const (
	present  tense = iota // how things are
	happened              // an event
	earlier               // how things were before they changed
)

func tenseOf(query string) tense {
	switch query = simplified(query); {
	case earlierCues().Occurs(query):
		return earlier
	case pastCues().Occurs(query), asksOfEvent(query):
		return happened
	}
	return present
}

// asksOfEvent tells 何を贈ったっけ from 何だったっけ, which recalls how things are, and from 换了什么, whose answer is the latest.
func asksOfEvent(query string) bool {
	return pastQuestionCues().Occurs(query) && !recollectionCues().Occurs(query) && !changeCues().Occurs(query)
}

// AsksEarlier reports whether a query asks how things were before they changed.
func AsksEarlier(query string) bool { return tenseOf(text.Fold(query)) == earlier }

func simplified(s string) string { return strings.Map(lang.SearchFold, s) }

func (in *intent) namesAny() bool { return in.period != nil || in.subject != nil }

// cues finds the phrases of a word list in a folded query.
func cues(words *lang.Words) func() *text.Matcher { return cuesSpelt(strings.Clone, words) }

// simpleCues finds them in a text that is simplified too.
func simpleCues(words *lang.Words) func() *text.Matcher { return cuesSpelt(simplified, words) }

// joinedCues are the simple cues of several lists.
func joinedCues(lists ...*lang.Words) func() *text.Matcher { return cuesSpelt(simplified, lists...) }

func cuesSpelt(spell func(string) string, lists ...*lang.Words) func() *text.Matcher {
	return sync.OnceValue(func() *text.Matcher {
		var patterns []text.Pattern
		for _, words := range lists {
			for _, word := range words.All() {
				patterns = append(patterns, text.Pattern{Name: spell(word)})
			}
		}
		return text.NewMatcher(patterns)
	})
}

var (
	userCues         = cues(lang.SearchUser)
	assistantCues    = cues(lang.SearchAssistant)
	whenCues         = cues(lang.SearchWhen)
	whyCues          = cues(lang.SearchWhy)
	vagueCues        = cues(lang.SearchVague)
	framingCues      = cues(lang.SearchFraming)
	hanParticles     = cues(lang.SearchHanParticles)
	kanaParticles    = cues(lang.SearchKanaParticles)
	earlierCues      = simpleCues(lang.SearchEarlier)
	amountCues       = simpleCues(lang.SearchAmounts)
	numeralCues      = simpleCues(lang.SearchNumerals)
	pastCues         = simpleCues(lang.SearchPastTense)
	pastQuestionCues = simpleCues(lang.SearchPastQuestions)
	recollectionCues = simpleCues(lang.SearchRecollections)
	questionCues     = simpleCues(lang.SearchQuestions)
)

// AsksWhy reports whether a query asks for a cause.
func AsksWhy(query string) bool { return whyCues().Occurs(text.Fold(query)) }

func particlesOf(said string) *text.Matcher {
	if strings.ContainsFunc(said, text.IsHiragana) {
		return kanaParticles()
	}
	return hanParticles()
}

func (s *searcher) readIntent() intent {
	query := s.inKnownKana(text.Fold(s.query.Text))
	uses := make([]use, len(query))
	mark := func(span text.Span, u use) {
		for i := span.Start; i < span.End; i++ {
			uses[i] = u
		}
	}
	for _, cue := range particlesOf(query).Find(query) {
		mark(particleIn(query, cue.Span), particle)
	}
	for _, cue := range slices.Concat(framingCues().Find(query), whyCues().Find(query)) {
		mark(cue.Span, framing)
	}

	in := intent{when: whenCues().Occurs(query), text: query, tense: tenseOf(query)}
	in.asks = strings.HasSuffix(query, "?") || questionCues().Occurs(simplified(query))
	in.wantsAmount = in.tense == present && amountCues().Occurs(simplified(query))
	var phrase text.Span
	in.period, phrase = readPeriod(query, s.query.Now)
	mark(phrase, naming)

	for _, name := range s.speakersIn(query) {
		in.noteSpeakers(name.bearers)
		mark(name.Span, naming)
	}
	slices.Sort(in.others)
	switch {
	case in.subject != nil:
	case assistantCues().Occurs(query):
		in.role = Assistant
	case userCues().Occurs(query):
		in.role = User
	}
	in.ofVital = IsVital(query)
	in.ofHome = in.role == User && home.names().Occurs(query) && !roleCues().Occurs(query)
	in.terms = queryTerms(query, uses)
	in.hasSubject = slices.ContainsFunc(in.terms, func(t queryTerm) bool { return t.use == subject })
	return in
}

func (in *intent) noteSpeakers(bearers []uint32) {
	if in.subject == nil {
		in.subject = bearers
	} else if !slices.Equal(in.subject, bearers) {
		in.others = append(in.others, bearers...)
	}
}
