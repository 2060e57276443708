package extract

import (
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/pattern"
)

// frame is a set of reasons not to take a sentence as plain fact in the narrated present.
type frame uint8

const (
	dream  frame = 1 << iota // dreamt or imagined
	memory                   // remembered, pictured or ghostly
	bygone                   // dated to an earlier time, until the text says "now"
	quoted                   // from a letter or a tale, or of what someone used to do or only seemed to
	unreal                   // supposed, pretended or rumoured
	lie                      // near talk of lying
)

// recalled is either way of leaving the present for the past.
const recalled = memory | bygone

// How far, in bytes, a cue colours the text around it. Prose seldom marks where a
// memory ends, so these err on the long side: a missed slip costs less than a false alarm.
const (
	visionReach  = 900
	nearby       = 240
	openingBytes = 24
)

// framing is the frames of one sentence.
type framing struct {
	whole frame
	rest  frame // holds only after the byte offset from
	from  int
}

func (f *facts) frameOf(c *claim) frame { return f.frameAt(c.sentence, c.Cue.Start) }

func (f *facts) frameAt(sentence, offset int) frame {
	framing := f.frames[sentence]
	if offset > framing.from {
		return framing.whole | framing.rest
	}
	return framing.whole
}

// addFrame records a match if it is one that frames its sentence, and reports whether it was.
func (f *facts) addFrame(sentence int, m *pattern.Match) bool {
	here := &f.frames[sentence]
	back, ahead, kind := 0, 0, memory
	switch m.Kind {
	case "if":
		here.frameRest(unreal, m)
		return true
	case "sleep":
		here.frameRest(memory, m)
		f.spreadFrom(m, memory, sentence, 0, visionReach)
		return true
	case "handled": // a letter or a picture that is only a thing in the scene, so far
		here.frameRest(quoted, m)
		f.spreadFrom(m, quoted, sentence, 0, nearby)
		return true
	case "past":
		here.frameRest(bygone, m)
		// "Ten years ago" opens a flashback where it opens the sentence.
		if m.Cue.Start-f.sentences[sentence].Start > openingBytes {
			return true
		}
		if ahead, kind = visionReach, bygone; sentence == 0 && m.Clause.End == m.Cue.End {
			ahead = len(f.text)
		}
	case "now":
		f.resume(sentence, m)
		return true
	case "staged":
		back, ahead, kind = nearby/2, nearby/2, unreal
	case "dream":
		ahead, kind = visionReach, dream
	case "memory":
		back, ahead = 1, visionReach
	case "woke":
		back, kind = visionReach, dream
	case "vanished":
		back, kind = nearby, quoted
	case "image":
		ahead = nearby
	case "record":
		ahead, kind = nearby, quoted
	case "habit":
		kind = quoted
	case "unreal":
		kind = unreal
	case "lie":
		back, ahead, kind = nearby, nearby, lie
	default:
		return false
	}
	here.whole |= kind
	f.spreadFrom(m, kind, sentence, back, ahead)
	return true
}

func (framing *framing) frameRest(kind frame, m *pattern.Match) {
	if framing.rest == 0 {
		framing.from = m.Cue.Start
	}
	framing.rest |= kind
}

// resume ends an earlier time at a word such as "now", unless the word's own sentence opens one.
func (f *facts) resume(sentence int, m *pattern.Match) {
	if f.spoken(m.Cue.Start) {
		return
	}
	if f.frames[sentence].rest&bygone != 0 {
		sentence++
	}
	for i := sentence; i < len(f.frames) && f.frames[i].whole&bygone != 0; i++ {
		f.frames[i].whole &^= bygone
	}
}

// spreadFrom frames the sentences that lie within so many bytes of the one that holds a match.
func (f *facts) spreadFrom(m *pattern.Match, kind frame, sentence, back, ahead int) {
	if kind != lie && f.spoken(m.Cue.Start) {
		return // talk of a dream does not take the narrator there
	}
	s := f.sentences[sentence]
	for i := sentence - 1; i >= 0 && back > 0 && (i == sentence-1 || s.Start-f.sentences[i].End < back); i-- {
		f.frames[i].whole |= kind
	}
	for i := sentence + 1; i < len(f.sentences) && ahead > 0 && f.sentences[i].Start-s.End < ahead; i++ {
		f.frames[i].whole |= kind
	}
}

// asserted reports whether the text puts the claim with that index forward as true.
func (f *facts) asserted(i int) bool {
	c := &f.claims[i]
	if f.frameOf(c)&(dream|unreal) != 0 {
		return false
	}
	if after := f.text[c.Clause.End:]; strings.HasPrefix(after, "?") || strings.HasPrefix(after, "？") {
		return false
	}
	for _, step := range [...]int{-1, 1} {
		for j := i + step; j >= 0 && j < len(f.claims) && f.claims[j].Clause == c.Clause; j += step {
			if f.claims[j].Kind == "hedge" && f.governs(&f.claims[j], c) {
				return false
			}
		}
	}
	return true
}

// governs reports whether a hedge bears on a claim in its clause. English puts
// it first, Japanese last, and Chinese first or, as with 吗, at the very end.
func (f *facts) governs(hedge, c *claim) bool {
	first := hedge.Cue.Start < c.Cue.Start
	switch f.language {
	case lang.Japanese:
		return !first && c.A.Start <= c.Cue.Start // what stands before a name is taken for granted
	case lang.Chinese:
		return first || hedge.Cue.End == c.Clause.End
	}
	return first
}

// unsure reports whether a claim may be a lie, or rests on a guess at who is talking.
func (f *facts) unsure(c *claim) bool {
	if f.frameOf(c)&lie != 0 {
		return true
	}
	guessed := func(word pattern.Capture) bool {
		return word.Tag == "hearer" || word.Tag == "speaker" && !f.turnAt(word.Start).tagged
	}
	return guessed(c.A) || guessed(c.B)
}
