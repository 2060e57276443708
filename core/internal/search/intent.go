package search

import (
	"math"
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
}

func (in *intent) namesAny() bool { return in.period != nil || in.subject != nil }

// cues finds the phrases of a word list in a folded query.
func cues(words *lang.Words) func() *text.Matcher {
	return sync.OnceValue(func() *text.Matcher {
		var patterns []text.Pattern
		for _, word := range words.All() {
			patterns = append(patterns, text.Pattern{Name: word})
		}
		return text.NewMatcher(patterns)
	})
}

var (
	userCues          = cues(lang.SearchUser)
	assistantCues     = cues(lang.SearchAssistant)
	whenCues          = cues(lang.SearchWhen)
	whyCues           = cues(lang.SearchWhy)
	framingCues       = cues(lang.SearchFraming)
	chineseParticles  = cues(lang.SearchChineseParticles)
	japaneseParticles = cues(lang.SearchJapaneseParticles)
)

// AsksWhy reports whether a query asks for a cause.
func AsksWhy(query string) bool { return whyCues().Occurs(text.Fold(query)) }

func (s *searcher) readIntent() intent {
	query := text.Fold(s.query.Text)
	uses := make([]use, len(query))
	mark := func(span text.Span, u use) {
		for i := span.Start; i < span.End; i++ {
			uses[i] = u
		}
	}
	particles := chineseParticles
	if strings.ContainsFunc(query, text.IsHiragana) {
		particles = japaneseParticles
	}
	for _, cue := range particles().Find(query) {
		mark(particleIn(query, cue.Span), particle)
	}
	for _, cue := range slices.Concat(framingCues().Find(query), whyCues().Find(query)) {
		mark(cue.Span, framing)
	}

	in := intent{when: whenCues().Occurs(query)}
	var phrase text.Span
	in.period, phrase = readPeriod(query, s.query.Now)
	mark(phrase, naming)

	named := map[int]bool{}
	for _, name := range s.speakers.find(query) {
		heard, known := named[name.Pattern]
		if !known {
			heard = s.noteSpeakers(&in, s.speakers.bearers[name.Pattern])
			named[name.Pattern] = heard
		}
		if heard {
			mark(name.Span, naming)
		}
	}
	slices.Sort(in.others)
	switch {
	case in.subject != nil:
	case assistantCues().Occurs(query):
		in.role = Assistant
	case userCues().Occurs(query):
		in.role = User
	}
	in.terms = queryTerms(query, uses)
	in.hasSubject = slices.ContainsFunc(in.terms, func(t queryTerm) bool { return t.use == subject })
	return in
}

// noteSpeakers adds the bearers of a name to an intent, and reports whether the
// query can see a message from any of them. If not, the name is just a word.
func (s *searcher) noteSpeakers(in *intent, bearers []uint32) bool {
	if !slices.ContainsFunc(bearers, s.hears) {
		return false
	}
	if in.subject == nil {
		in.subject = bearers
	} else {
		in.others = append(in.others, bearers...)
	}
	return true
}

func (s *searcher) hears(speaker uint32) bool {
	t := speakerTerm(s.speakers.name(speaker))
	return len(s.visiblePostings(t, 1)) > 0 || len(s.visiblePostings(t, math.MaxInt)) > 0
}
