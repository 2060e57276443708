package scene

import (
	"sort"
	"strings"

	"mnemograph/core/internal/text"
)

// Turn is who says a quotation, and to whom. Either is nil where the text does not make it plain.
type Turn struct {
	Speaker, Hearer *Name
	Paragraph       int
	Tagged          bool // the paragraph itself shows who speaks
}

// TurnAt returns the turn that holds a byte offset. In narration nobody speaks.
func (sc *Scene) TurnAt(offset int) Turn {
	q := sort.Search(len(sc.Speech), func(i int) bool { return sc.Speech[i].End > offset })
	if q == len(sc.Speech) || !sc.Speech[q].Holds(offset) {
		return Turn{}
	}
	for len(sc.turns) <= q {
		sc.turns = append(sc.turns, sc.nextTurn(sc.Speech[len(sc.turns)]))
	}
	return sc.turns[q]
}

// Answerer returns who is shown to speak in the paragraph after the quotation at a byte offset.
func (sc *Scene) Answerer(offset int) *Name {
	paragraph := sc.TurnAt(offset).Paragraph
	q := sort.Search(len(sc.Speech), func(i int) bool { return sc.Speech[i].Start > offset })
	for end := min(q+turnsApart+1, len(sc.Speech)); q < end; q++ {
		if next := sc.TurnAt(sc.Speech[q].Start); next.Paragraph == paragraph+1 && next.Tagged {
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

func (sc *Scene) nextTurn(quotation text.Span) Turn {
	sentence := sort.Search(len(sc.Sentences)-1, func(i int) bool { return sc.Sentences[i].End > quotation.Start })
	first, end := sc.PeopleBefore(quotation.Start), sc.PeopleBefore(quotation.End)
	t := Turn{Paragraph: sc.Sentences[sentence].Paragraph}
	t.Speaker, t.Hearer = sc.namedParties(sc.People[first:end], quotation)
	t.Tagged = t.Speaker != nil

	last := Turn{Paragraph: -turnsApart - 1}
	if len(sc.turns) > 0 {
		last = sc.turns[len(sc.turns)-1]
	}
	continues, answers := last.Paragraph == t.Paragraph, last.Paragraph == t.Paragraph-1
	switch tag := sc.speechTag(quotation, first, end, sentence); {
	case t.Tagged:
	case sc.isNarrators(quotation):
		t.Speaker = sc.Viewpoint().Person
	case continues && last.Speaker != nil && (tag < 0 || sc.People[tag].Pronoun):
		t.Speaker, t.Tagged = last.Speaker, last.Tagged
	case tag >= 0:
		t.Speaker, t.Tagged = sc.antecedent(tag, t.Hearer, longestChain), true
	case answers:
		t.Speaker = last.Hearer
	}
	switch {
	case t.Hearer != nil:
	case continues && SamePerson(t.Speaker, last.Speaker):
		t.Hearer = last.Hearer
	default:
		t.Hearer = sc.listener(t, first)
	}
	return t
}

// isNarrators reports whether a quotation is tagged as the words of a narrator who says "I".
func (sc *Scene) isNarrators(quotation text.Span) bool {
	return opensWith(strings.TrimLeft(sc.Text[quotation.End:], " と、"), sc.Language.NarratorOpenings) && sc.Viewpoint().FirstPerson
}

// namedParties returns who gives her own name in a quotation, and who is called by name.
func (sc *Scene) namedParties(people []Referent, quotation text.Span) (speaker, hearer *Name) {
	for _, r := range people {
		// People give a full name to introduce themselves, seldom to call someone.
		alone := r.Part&Called != 0 && quotation.End-quotation.Start <= len(r.Name.Form)+len("“,”")
		if r.Part&Self != 0 || alone && sc.Language.Spaced && len(sc.Language.Parts(r.Name.Form)) > 1 {
			speaker = r.Name
		} else if r.Part&Called != 0 {
			hearer = r.Name
		}
	}
	return speaker, hearer
}

// turnsApart is how many paragraphs may part two turns of one conversation.
const turnsApart = 2

// listener returns who hears a turn that calls nobody: the one other person who
// has just spoken or been named. The turn holds the referents from index first.
func (sc *Scene) listener(t Turn, first int) *Name {
	var others []*Name
	note := func(name *Name) {
		if name != nil && !SamePerson(name, t.Speaker) && (len(others) == 0 || !SamePerson(name, others[0])) {
			others = append(others, name)
		}
	}
	for i := first - 1; i >= max(0, first-MostInView) && t.Paragraph-sc.Sentences[sc.People[i].Sentence].Paragraph <= turnsApart; i-- {
		if len(others) == 1 && sc.Sentences[sc.People[i+1].Sentence].Paragraph == t.Paragraph && sc.Sentences[sc.People[i].Sentence].Paragraph < t.Paragraph {
			return others[0] // the turn's own paragraph has said who is there
		}
		if !sc.People[i].Spoken {
			note(sc.People[i].Name)
		}
	}
	paragraph := t.Paragraph
	for i := len(sc.turns) - 1; i >= max(0, len(sc.turns)-MostInView) && paragraph-sc.turns[i].Paragraph <= turnsApart; i-- {
		earlier := sc.turns[i]
		if earlier.Speaker == nil && earlier.Hearer == nil {
			break
		}
		// One who has just spoken to the speaker is being answered, whoever else is there.
		if earlier.Speaker != nil && SamePerson(earlier.Hearer, t.Speaker) && !SamePerson(earlier.Speaker, t.Speaker) {
			return earlier.Speaker
		}
		if note(earlier.Speaker); len(others) > 0 {
			break
		}
		paragraph = earlier.Paragraph
	}
	if len(others) != 1 {
		return nil
	}
	return others[0]
}

// speechTag returns the index of the referent in the narration who says a
// quotation, or -1. The quotation starts in that sentence, and holds the referents
// from first to end.
func (sc *Scene) speechTag(quotation text.Span, first, end, sentence int) int {
	narrates := func(i int) bool {
		return i >= 0 && i < len(sc.People) && !sc.People[i].Spoken && sc.Sentences[sc.People[i].Sentence].Paragraph == sc.Sentences[sentence].Paragraph
	}
	before := first - 1
	for narrates(before) && narrates(before-1) && sc.People[before].Part&Subject == 0 && sc.People[before-1].Sentence == sc.People[before].Sentence {
		before--
	}
	follows := narrates(end) && sc.People[end].Start-quotation.End <= len(" exclaimed the ")
	switch {
	case narrates(before) && sc.People[before].Sentence == sentence:
		return before
	case follows && (sc.People[end].Part&Says != 0 || !narrates(before)):
		return end
	case narrates(before) && sc.People[before].Sentence == sentence-1:
		return before
	}
	return -1
}
