package scene

import (
	"sort"
	"strings"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/text"
)

// How far, in bytes, a cue colours the text around it. Prose seldom marks where a
// memory ends, so these err on the long side: a missed slip costs less than a false alarm.
const (
	visionReach  = 900
	Nearby       = 240
	openingBytes = 24
)

// frame is how a kind of match colours its sentence, and so many bytes either side.
type frame struct {
	stance      claim.Stance
	onlyAfter   bool // it leaves alone what its sentence says before the cue
	back, ahead int
}

var frames = map[string]frame{
	"if":       {stance: claim.Unreal, onlyAfter: true},
	"unreal":   {stance: claim.Unreal},
	"staged":   {stance: claim.Unreal, back: Nearby / 2, ahead: Nearby / 2},
	"dream":    {stance: claim.Dreamt, ahead: visionReach},
	"woke":     {stance: claim.Dreamt, back: visionReach},
	"sleep":    {stance: claim.Remembered, onlyAfter: true, ahead: visionReach},
	"memory":   {stance: claim.Remembered, back: 1, ahead: visionReach},
	"image":    {stance: claim.Remembered, ahead: Nearby},
	"past":     {stance: claim.Bygone, onlyAfter: true},
	"handled":  {stance: claim.Quoted, onlyAfter: true, ahead: Nearby},
	"record":   {stance: claim.Quoted, ahead: Nearby},
	"vanished": {stance: claim.Quoted, back: Nearby},
	"habit":    {stance: claim.Quoted},
	"lie":      {stance: claim.Doubted, back: Nearby, ahead: Nearby},
}

// marks are the kinds of match that bear on their own clause alone.
var marks = map[string]claim.Stance{"hedge": claim.Hedged, "not": claim.Negated, "figure": claim.Figurative}

// mark is a word that sets the stance of its own clause.
type mark struct {
	text.Span
	stance claim.Stance
}

// framing is the frames of one sentence.
type framing struct {
	whole claim.Stance
	rest  claim.Stance // holds only after the byte offset from
	from  int
}

// Stance returns every reason not to take a match as plain fact. It is judged
// here alone, for every kind of claim.
func (sc *Scene) Stance(m *Match) claim.Stance {
	stance := sc.StanceAt(m.Sentence, m.Cue.Start)
	if after := sc.Text[m.Clause.End:]; strings.HasPrefix(after, "?") || strings.HasPrefix(after, "？") {
		stance |= claim.Hedged
	}
	first := sort.Search(len(sc.marks), func(i int) bool { return sc.marks[i].Start >= m.Clause.Start })
	for i := first; i < min(len(sc.marks), first+4*MostInView) && sc.marks[i].Start < m.Clause.End; i++ {
		if sc.governs(sc.marks[i], m) {
			stance |= sc.marks[i].stance
		}
	}
	return stance
}

// StanceAt returns what frames a place in a sentence, whatever its own clause says.
func (sc *Scene) StanceAt(sentence, offset int) claim.Stance {
	framing := sc.frames[sentence]
	stance := framing.whole
	if offset > framing.from {
		stance |= framing.rest
	}
	if sc.Spoken(offset) {
		stance |= claim.Spoken
	}
	return stance
}

// governs reports whether a mark bears on a match in its clause. An idiom must
// hold the cue. Any other mark stands on the side where its language puts it, or ends the clause as 吗 does.
func (sc *Scene) governs(mark mark, m *Match) bool {
	first := mark.Start < m.Cue.Start
	switch {
	case mark.stance == claim.Figurative:
		return mark.Start < m.Cue.End && m.Cue.Start < mark.End
	case mark.stance == claim.Negated && m.Cue.Holds(mark.Start):
		return false // as in "did not survive"
	case sc.Language.VerbLast:
		return !first && m.A.Start <= m.Cue.Start // what stands before a name is taken for granted
	}
	return first || !sc.Language.Spaced && mark.End == m.Clause.End
}

// addStance records a match if it is one that sets a stance, and reports whether it was.
func (sc *Scene) addStance(sentence int, m *pattern.Match) bool {
	f, isFrame := frames[m.Kind]
	switch {
	case isFrame:
		sc.addFrame(f, sentence, m)
	case m.Kind == "now":
		sc.resume(sentence, m)
	case marks[m.Kind] != 0:
		sc.marks = append(sc.marks, mark{m.Cue.Span, marks[m.Kind]})
	default:
		return false
	}
	return true
}

func (sc *Scene) addFrame(f frame, sentence int, m *pattern.Match) {
	here, s := &sc.frames[sentence], sc.Sentences[sentence]
	// "Ten years ago" opens a flashback where it opens the sentence, and a chapter of one as a dateline.
	if f.stance == claim.Bygone && m.Cue.Start-s.Start <= openingBytes {
		if here.whole, f.ahead = here.whole|f.stance, visionReach; sentence == 0 && m.Clause.End == m.Cue.End {
			f.ahead = len(sc.Text)
		}
	}
	if !f.onlyAfter {
		here.whole |= f.stance
	} else if here.rest == 0 {
		here.rest, here.from = f.stance, m.Cue.Start
	} else {
		here.rest |= f.stance
	}
	if f.stance != claim.Doubted && sc.Spoken(m.Cue.Start) {
		return // talk of a dream does not take the narrator there
	}
	for i := sentence - 1; i >= 0 && f.back > 0 && (i == sentence-1 || s.Start-sc.Sentences[i].End < f.back); i-- {
		sc.frames[i].whole |= f.stance
	}
	for i := sentence + 1; i < len(sc.Sentences) && f.ahead > 0 && sc.Sentences[i].Start-s.End < f.ahead; i++ {
		sc.frames[i].whole |= f.stance
	}
}

// resume ends an earlier time at a word such as "now", unless the word's own sentence opens one.
func (sc *Scene) resume(sentence int, m *pattern.Match) {
	if sc.Spoken(m.Cue.Start) {
		return
	}
	if sc.frames[sentence].rest.Has(claim.Bygone) {
		sentence++
	}
	for i := sentence; i < len(sc.frames) && sc.frames[i].whole.Has(claim.Bygone); i++ {
		sc.frames[i].whole &^= claim.Bygone
	}
}
