package scene

import (
	"slices"
	"sort"

	"mnemograph/core/internal/text"
)

// Turn is who says a line, and to whom.
type Turn struct {
	text.Span
	// Speaker and Hearer are nil unless the text makes them fairly plain.
	Speaker, Hearer *Name
	// LikelySpeaker and LikelyHearer are the best guesses, however poor.
	LikelySpeaker, LikelyHearer Guess
	Paragraph                   int
	Tagged                      bool // the paragraph itself shows who speaks
}

// Guess is someone and the chance that she is the one. Name is nil if it is likelier someone who has none.
type Guess struct {
	Name   *Name
	Chance float64
}

// fairlySure is the chance from which a guess is given as plain.
const fairlySure = 0.75

// Above returns the name if its chance is more than that, and otherwise nil.
func (g Guess) Above(chance float64) *Name { return pick(g.Chance > chance, g.Name, nil) }

// Turns lists the chapter's lines of speech in order. Titles and scare quotes are none.
func (sc *Scene) Turns() []Turn {
	if sc.turns != nil {
		return sc.turns
	}
	chain := sc.chain(func(int, *company) {})
	sc.turns = make([]Turn, len(chain))
	tags := map[int]odds{}
	for i, chances := range follow(chain) {
		l, t := &sc.lines[i], &sc.turns[i]
		speaks, hears := chances.parties()
		*t = Turn{Span: l.Span, Paragraph: l.paragraph}
		t.LikelySpeaker, t.LikelyHearer = sc.guess(&chain[i], speaks), sc.guess(&chain[i], hears)
		if sc.Language.VerbLast && l.tag < 0 && (l.first || !sc.turns[i-1].Tagged) {
			// The weights were fitted where gestures share a paragraph with their lines, and are too sure without that.
			t.LikelySpeaker.Chance *= t.LikelySpeaker.Chance
			t.LikelyHearer.Chance *= t.LikelyHearer.Chance
		}
		t.Speaker, t.Hearer = t.LikelySpeaker.Above(fairlySure), t.LikelyHearer.Above(fairlySure)
		followsTagged := !l.first && sc.turns[i-1].Tagged && sc.turns[i-1].Speaker == t.Speaker
		t.Tagged = t.Speaker != nil && (followsTagged || sc.showsSpeaker(l, t.Speaker))
		if l.tag >= 0 && sc.People[l.tag].Name == nil {
			var speaker odds
			for seat, person := range chain[i].seated {
				speaker.offer(person, speaks[seat])
			}
			tags[l.tag] = speaker
		}
	}
	sc.refocus(tags)
	return sc.turns
}

// chain finds the lines and weighs each, showing its company to the visitor.
func (sc *Scene) chain(visit func(line int, c *company)) []link {
	sc.followFocus()
	sc.lines = sc.findLines()
	chain, w := make([]link, len(sc.lines)), sc.newWitness()
	for i := range chain {
		w.gather(i)
		visit(i, &w.company)
		chain[i] = link{seated: slices.Clone(w.seated), joints: sc.jointsOf(i)}
		chain[i].weigh(&w.cues)
	}
	return chain
}

func (sc *Scene) guess(k *link, chances [seats]float64) Guess {
	best := Guess{Chance: chances[someMan] + chances[someWoman]}
	for seat := strangers; seat < len(k.seated); seat++ {
		if chances[seat] > best.Chance {
			best = Guess{sc.persons[k.seated[seat]].Name, chances[seat]}
		}
	}
	return best
}

// showsSpeaker reports whether a line's tag, the subject beside it or its own words point to that speaker.
func (sc *Scene) showsSpeaker(l *line, speaker *Name) bool {
	means := func(i int) bool { return i >= 0 && sc.persons[sc.meant[i][0].person].Name == speaker }
	if l.tag >= 0 {
		return means(l.tag)
	}
	first, end := sc.referentsIn(l.Span)
	for i := first; i < end; i++ {
		if sc.People[i].Part&Self != 0 && means(i) {
			return true
		}
	}
	return means(sc.lastSubject(l.before)) || means(sc.firstActor(l.after))
}

// turnsBefore counts the turns that end at or before a byte offset.
func (sc *Scene) turnsBefore(offset int) int {
	turns := sc.Turns()
	return sort.Search(len(turns), func(i int) bool { return turns[i].End > offset })
}

// TurnAt returns the turn that holds a byte offset. In narration nobody speaks.
func (sc *Scene) TurnAt(offset int) Turn {
	if !sc.Spoken(offset) {
		return Turn{}
	}
	if i := sc.turnsBefore(offset); i < len(sc.turns) && sc.turns[i].Holds(offset) {
		return sc.turns[i]
	}
	return Turn{}
}

// Answerer returns who is shown to speak in the paragraph after the line at a byte offset.
func (sc *Scene) Answerer(offset int) *Name {
	paragraph, at := sc.TurnAt(offset).Paragraph, sc.turnsBefore(offset)
	for _, next := range sc.turns[at:min(at+4, len(sc.turns))] {
		if next.Paragraph == paragraph+1 && next.Tagged {
			return next.Speaker
		}
	}
	return nil
}

// IsBrief reports whether the quotation at a byte offset starts close before it.
// A long one is apt to quote others, or to have lost its closing mark.
func (sc *Scene) IsBrief(offset int) bool {
	q := sort.Search(len(sc.Speech), func(i int) bool { return sc.Speech[i].End > offset })
	return q < len(sc.Speech) && offset-sc.Speech[q].Start <= Nearby/2
}
