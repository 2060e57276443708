package extract

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/read/pattern"
)

// ends resolves a named end first, since a pronoun at the other is someone else.
func (f *facts) ends(c *claim) (from, to *Name) {
	if c.B.Found() {
		to = f.nameAt(c.sentence, c.B)
	}
	if c.A.Found() {
		from = f.party(c, c.A, to)
	} else if from = f.owner(c, to); from == nil {
		from = f.turnAt(c.Cue.Start).speaker
	}
	switch {
	case to != nil || from == nil:
	case c.B.Found():
		to = f.party(c, c.B, from)
	default:
		to = f.unsaidOwner(c, from)
	}
	return from, to
}

// party is who, with a narrator's "I" as well.
func (f *facts) party(c *claim, word pattern.Capture, other *Name) *Name {
	if word.Tag == "speaker" && !f.spoken(word.Start) && f.viewpoint().firstPerson {
		return f.viewpoint().person
	}
	return f.who(c, word, other)
}

// unsaidOwner returns whose relative is meant where Chinese or Japanese does not
// say: the speaker's, the sentence's subject's, or that of whom the chapter follows.
func (f *facts) unsaidOwner(c *claim, relative *Name) *Name {
	if f.spoken(c.Cue.Start) {
		return f.turnAt(c.Cue.Start).speaker
	}
	if name, someone := f.topic(c, f.peopleBefore(c.Cue.Start), c.sentence, relative); someone {
		return name
	}
	if relative != nil && sharesName(parseRole(c.Cue.Tag)) {
		if kin := f.onlyRelative(c, relative); kin != nil {
			return kin
		}
	}
	view := f.viewpoint()
	if view.firstPerson {
		return view.person
	}
	owner := f.owner(c, relative)
	if (owner == nil || owner == unnamed) && !samePerson(view.person, relative) {
		return cmp.Or(view.person, owner)
	}
	return owner
}

// addressed returns who is called "Mother" or the like, and by whom.
func (f *facts) addressed(c *claim) (hearer, speaker *Name) {
	t, role := f.turnAt(c.Cue.Start), parseRole(c.Cue.Tag)
	answerer := f.answerer(c.Cue.Start)
	if !t.tagged && samePerson(answerer, t.speaker) {
		return answerer, nil // nobody answers herself, so the turns were miscounted
	}
	if t.speaker != nil && sharesName(role) {
		if relative := f.onlyRelative(c, t.speaker); relative != nil && f.fits(relative, role) && (t.tagged || samePerson(relative, t.hearer)) {
			return relative, t.speaker
		}
	}
	return cmp.Or(t.hearer, answerer), t.speaker
}

// carriedSubject returns whom a clause with no subject goes on about: the
// subject in force or, failing that, the only other person in the sentence before.
func (f *facts) carriedSubject(c *claim, other *Name) *Name {
	if name := f.owner(c, other); name != nil || f.spoken(c.Cue.Start) {
		return name
	}
	if named := f.lastNamed(c, 1, other); len(named) == 1 {
		return named[0]
	}
	return nil
}

// couple returns who "the two of them" are, if the narration has only two in view.
func (f *facts) couple(c *claim) (from, to *Name) {
	const reach = 3 // sentences
	for back := 1; back <= reach && !f.spoken(c.Cue.Start) && !f.opensParagraph(c.sentence); back++ {
		if named := f.lastNamed(c, back, nil); len(named) == 2 {
			return named[1], named[0]
		}
	}
	return nil, nil
}

// lastNamed lists, the latest first, the people narrated from so many sentences before a claim.
func (f *facts) lastNamed(c *claim, sentences int, other *Name) (named []*Name) {
	end := f.peopleBefore(c.Cue.Start)
	for i := end - 1; i >= max(0, end-mostInView) && f.people[i].sentence >= c.sentence-sentences; i-- {
		r := f.people[i]
		isNew := !samePerson(r.name, other) && !slices.ContainsFunc(named, func(n *Name) bool { return samePerson(n, r.name) })
		if r.name != nil && !r.spoken && isNew {
			named = append(named, r.name)
		}
	}
	return named
}

// calledNext returns whom a quotation opens by calling, if it comes straight
// after the claim's sentence, as in: She turned to her son. "Tom, sit down."
func (f *facts) calledNext(c *claim) *Name {
	next, i := c.sentence+1, f.peopleBefore(c.Cue.End)
	if f.spoken(c.Cue.Start) || i == len(f.people) {
		return nil
	}
	r := f.people[i]
	if r.part&called == 0 || r.sentence > next || f.sentences[r.sentence].paragraph != f.sentences[c.sentence].paragraph || f.spoken(r.start-len("“")-1) {
		return nil
	}
	return r.name
}

// introducedNext returns the newcomer with whom the next sentence opens, if the
// claim's noun is the subject of its own, as in: "Sit," said her boss. Tom Gray never asked.
func (f *facts) introducedNext(c *claim) *Name {
	i := f.peopleBefore(c.Cue.End)
	isSubject := c.B.Start == f.sentences[c.sentence].Start || f.spoken(c.B.Start-len("” replied "))
	if i == len(f.people) || f.spoken(c.Cue.Start) || !isSubject {
		return nil
	}
	r := f.people[i]
	next := f.sentences[r.sentence]
	if r.name == nil || r.spoken || r.sentence != c.sentence+1 || r.start != next.Start || next.paragraph != f.sentences[c.sentence].paragraph || r.part&owns != 0 {
		return nil
	}
	if slices.ContainsFunc(f.people[max(0, i-2*mostInView):i], func(earlier referent) bool { return samePerson(earlier.name, r.name) }) {
		return nil
	}
	return r.name
}
