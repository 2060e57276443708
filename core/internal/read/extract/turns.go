package extract

import (
	"sort"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// turn is who says a quotation, and to whom. Either is nil where the text does not make it plain.
type turn struct {
	speaker, hearer *Name
	paragraph       int
	tagged          bool // the paragraph itself shows who speaks
}

// turnAt returns the turn that holds a byte offset. In narration nobody speaks.
func (f *facts) turnAt(offset int) turn {
	q := sort.Search(len(f.speech), func(i int) bool { return f.speech[i].End > offset })
	if q == len(f.speech) || !f.speech[q].Holds(offset) {
		return turn{}
	}
	for len(f.turns) <= q {
		f.turns = append(f.turns, f.nextTurn(f.speech[len(f.turns)]))
	}
	return f.turns[q]
}

// answerer returns who is shown to speak in the paragraph after the quotation at a byte offset.
func (f *facts) answerer(offset int) *Name {
	paragraph := f.turnAt(offset).paragraph
	q := sort.Search(len(f.speech), func(i int) bool { return f.speech[i].Start > offset })
	for end := min(q+turnsApart+1, len(f.speech)); q < end; q++ {
		if next := f.turnAt(f.speech[q].Start); next.paragraph == paragraph+1 && next.tagged {
			return next.speaker
		}
	}
	return nil
}

// isBrief reports whether the quotation at a byte offset starts close before it.
// A long one is apt to quote others, or to have lost its closing mark.
func (f *facts) isBrief(offset int) bool {
	q := sort.Search(len(f.speech), func(i int) bool { return f.speech[i].End > offset })
	return q < len(f.speech) && offset-f.speech[q].Start <= nearby/2
}

func (f *facts) nextTurn(quotation text.Span) turn {
	sentence := sort.Search(len(f.sentences)-1, func(i int) bool { return f.sentences[i].End > quotation.Start })
	first, end := f.peopleBefore(quotation.Start), f.peopleBefore(quotation.End)
	t := turn{paragraph: f.sentences[sentence].paragraph}
	t.speaker, t.hearer = namedParties(f.people[first:end], quotation)
	t.tagged = t.speaker != nil

	last := turn{paragraph: -turnsApart - 1}
	if len(f.turns) > 0 {
		last = f.turns[len(f.turns)-1]
	}
	continues, answers := last.paragraph == t.paragraph, last.paragraph == t.paragraph-1
	switch tag := f.speechTag(quotation, first, end, sentence); {
	case t.tagged:
	case f.isNarrators(quotation):
		t.speaker = f.viewpoint().person
	case continues && last.speaker != nil && (tag < 0 || f.people[tag].pronoun):
		t.speaker, t.tagged = last.speaker, last.tagged
	case tag >= 0:
		t.speaker, t.tagged = f.antecedent(tag, t.hearer, longestChain), true
	case answers:
		t.speaker = last.hearer
	}
	switch {
	case t.hearer != nil:
	case continues && samePerson(t.speaker, last.speaker):
		t.hearer = last.hearer
	default:
		t.hearer = f.listener(t, first)
	}
	return t
}

// isNarrators reports whether a quotation is tagged as the words of a narrator who says "I".
func (f *facts) isNarrators(quotation text.Span) bool {
	return opensWith(strings.TrimLeft(f.text[quotation.End:], " と、"), lang.NarratorOpenings) && f.viewpoint().firstPerson
}

// namedParties returns who gives her own name in a quotation, and who is called by name.
func namedParties(people []referent, quotation text.Span) (speaker, hearer *Name) {
	for _, r := range people {
		// People give a full name to introduce themselves, seldom to call someone.
		alone := r.part&called != 0 && quotation.End-quotation.Start <= len(r.name.Form)+len("“,”")
		if r.part&self != 0 || alone && isFullName(r.name.Form) {
			speaker = r.name
		} else if r.part&called != 0 {
			hearer = r.name
		}
	}
	return speaker, hearer
}

func isFullName(form string) bool {
	first, _, several := strings.Cut(strings.ToLower(form), " ")
	return several && !lang.IsTitle(strings.TrimSuffix(first, "."))
}

// turnsApart is how many paragraphs may part two turns of one conversation.
const turnsApart = 2

// listener returns who hears a turn that calls nobody: the one other person who
// has just spoken or been named. The turn holds the referents from index first.
func (f *facts) listener(t turn, first int) *Name {
	var others []*Name
	note := func(name *Name) {
		if name != nil && !samePerson(name, t.speaker) && (len(others) == 0 || !samePerson(name, others[0])) {
			others = append(others, name)
		}
	}
	for i := first - 1; i >= max(0, first-mostInView) && t.paragraph-f.sentences[f.people[i].sentence].paragraph <= turnsApart; i-- {
		if len(others) == 1 && f.sentences[f.people[i+1].sentence].paragraph == t.paragraph && f.sentences[f.people[i].sentence].paragraph < t.paragraph {
			return others[0] // the turn's own paragraph has said who is there
		}
		if !f.people[i].spoken {
			note(f.people[i].name)
		}
	}
	paragraph := t.paragraph
	for i := len(f.turns) - 1; i >= max(0, len(f.turns)-mostInView) && paragraph-f.turns[i].paragraph <= turnsApart; i-- {
		earlier := f.turns[i]
		if earlier.speaker == nil && earlier.hearer == nil {
			break
		}
		// One who has just spoken to the speaker is being answered, whoever else is there.
		if earlier.speaker != nil && samePerson(earlier.hearer, t.speaker) && !samePerson(earlier.speaker, t.speaker) {
			return earlier.speaker
		}
		if note(earlier.speaker); len(others) > 0 {
			break
		}
		paragraph = earlier.paragraph
	}
	if len(others) != 1 {
		return nil
	}
	return others[0]
}

// speechTag returns the index of the referent in the narration who says a
// quotation, or -1. The quotation starts in that sentence, and holds the referents
// from first to end.
func (f *facts) speechTag(quotation text.Span, first, end, sentence int) int {
	narrates := func(i int) bool {
		return i >= 0 && i < len(f.people) && !f.people[i].spoken && f.sentences[f.people[i].sentence].paragraph == f.sentences[sentence].paragraph
	}
	before := first - 1
	for narrates(before) && narrates(before-1) && f.people[before].part&subject == 0 && f.people[before-1].sentence == f.people[before].sentence {
		before--
	}
	follows := narrates(end) && f.people[end].start-quotation.End <= len(" exclaimed the ")
	switch {
	case narrates(before) && f.people[before].sentence == sentence:
		return before
	case follows && (f.people[end].part&says != 0 || !narrates(before)):
		return end
	case narrates(before) && f.people[before].sentence == sentence-1:
		return before
	}
	return -1
}
