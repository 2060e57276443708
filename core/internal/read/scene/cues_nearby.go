package scene

import (
	"slices"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/text"
)

// mark gives a cue to whomever the referent with index i may mean.
func (w *witness) mark(cue, i int) {
	if i < 0 {
		return
	}
	meant := &w.meant[i]
	for seat, person := range w.seated {
		if person == meant[0].person || person == meant[1].person {
			w.cues[seat][cue] = max(w.cues[seat][cue], meant.of(person))
		}
	}
}

// markClashes gives a cue to everyone whom a pronoun or a noun cannot mean.
func (w *witness) markClashes(cue int, r Referent) {
	for seat, person := range w.seated {
		if w.persons[person].gender.Clashes(r.Gender) || w.cues[seat][isTeller] > 0 {
			w.cues[seat][cue] = 1
		}
	}
}

func (w *witness) readTag(l *line) {
	if l.carried {
		w.mark(carriedOver, w.lastSubject(text.Span{Start: max(0, l.Start-2*Nearby), End: l.Start}))
	}
	if l.tag < 0 {
		return
	}
	tag := w.People[l.tag]
	if !tag.Pronoun && w.meant[l.tag][0].person >= strangers {
		w.mark(tagNames, l.tag)
		return
	}
	w.markClashes(tagClashes, tag)
	noun := pick(tag.kin, tagIsKin, pick(w.Language.Spaced, tagIsNoun, tagIsPassing))
	for stranger := range strangers {
		w.cues[stranger][pick(tag.Pronoun, tagIsPronoun, noun)] = 1
	}
	if tag.Pronoun {
		w.mark(tagMeans, l.tag)
	} else if owner := l.tag - 1; tag.kin && owner >= 0 && w.People[owner].Part&Owns != 0 &&
		w.People[owner].Start >= tag.Clause {
		w.mark(tagIsHerKin, owner)
		if name := w.persons[w.meant[owner][0].person].Name; name != nil && name.Family != "" {
			for seat, person := range w.seated[strangers:] {
				if other := w.persons[person].Name; other != name && other.Family == name.Family {
					w.cues[strangers+seat][tagFitsFamily] = 1
				}
			}
		}
	}
}

// readNarration reads the narration beside a line.
func (w *witness) readNarration(i int) {
	l := &w.lines[i]
	for _, beside := range [...]text.Span{l.before, l.after} {
		first, end := w.referentsIn(beside)
		for j := first; j < min(end, first+2*MostInView); j++ {
			isOwn := w.People[j].Sentence == w.sentenceAt(l.Start) || w.People[j].Sentence == w.sentenceAt(l.End-1)
			w.mark(pick(w.People[j].Part&Told != 0 && (isOwn || l.tag < 0), told, inParagraph), j)
		}
	}
	if l.tag >= 0 && w.People[l.tag].Start < l.Start {
		opening := max(l.before.Start, w.Sentences[w.People[l.tag].Sentence].Start)
		w.mark(opensLeadIn, w.firstActor(text.Span{Start: opening, End: l.Start}))
	}
	if l.tag < 0 {
		w.readGestures(i)
	}
}

// readGestures reads who acts in the paragraph of a line that has no tag.
func (w *witness) readGestures(i int) {
	const longestBeat = 160 // bytes
	l := &w.lines[i]
	opener, before, after := w.firstActor(l.before), w.lastSubject(l.before), w.firstActor(l.after)
	if !l.first && w.lines[i-1].tag == before {
		before = -1 // that is the tag of the line before
	}
	if i+1 < len(w.lines) && w.lines[i+1].tag == after && !w.Language.Spaced {
		after = -1
	}
	isBeat := l.before.End-l.before.Start <= longestBeat && min(opener, before) >= 0 &&
		w.meant[before][0].person == w.meant[opener][0].person
	w.mark(pick(isBeat, beatBefore, actsBefore), before)
	w.mark(pick(before < 0 && l.first && l.after.End-l.after.Start <= longestBeat, beatAfter, actsAfter), after)
	if l.first && !isBeat {
		w.mark(actsFirst, opener)
	}
	if actor := pick(before >= 0, before, after); actor >= 0 && w.People[actor].Pronoun {
		w.markClashes(actorClashes, w.People[actor])
	}
}

// readNeighbours reads the paragraphs of narration above and below a line.
func (w *witness) readNeighbours(i int) {
	l := &w.lines[i]
	if above := w.narrationAbove(i); l.first && above.Start < above.End {
		w.mark(endsAbove, w.lastSubject(above))
		w.mark(opensAbove, w.firstActor(above))
		last := w.Sentences[w.sentenceAt(above.End)-1].Span
		w.markBeat(beatAbove, l, last, w.lastSubject(text.Span{Start: max(above.Start, above.End-Nearby), End: above.End}))
		first, end := w.referentsIn(above)
		for j := max(first, end-MostInView); j < end; j++ {
			w.mark(inAbove, j)
		}
	}
	below := text.Span{Start: l.after.End, End: len(w.Text)}
	if i+1 < len(w.lines) {
		below.End = w.lines[i+1].before.Start
	}
	if below.Start < below.End {
		w.mark(opensBelow, w.firstActor(below))
		if first := w.Sentences[w.sentenceAt(below.Start)].Span; first.End <= below.End {
			w.markBeat(beatBelow, l, first, w.firstActor(first))
		}
	}
}

// narrationAbove returns the paragraph above a line's own, if nobody speaks in it.
func (sc *Scene) narrationAbove(i int) (above text.Span) {
	above.End = sc.lines[i].before.Start
	if i > 0 {
		above.Start = sc.lines[i-1].after.End
	}
	sentence := sc.sentenceAt(above.End) - 1
	if sentence < 0 || sc.Sentences[sentence].Start < above.Start {
		return text.Span{}
	}
	for !sc.OpensParagraph(sentence) {
		sentence--
	}
	above.Start = max(above.Start, sc.Sentences[sentence].Start)
	return above
}

// firstActor returns the first referent in a span who is a subject or whose something is, or -1.
func (sc *Scene) firstActor(span text.Span) int {
	first, end := sc.referentsIn(span)
	for i := first; i < min(end, first+MostInView); i++ {
		if r := sc.People[i]; !r.Spoken && (r.Part&Subject != 0 || r.Start == r.Clause) {
			return i
		}
	}
	return -1
}

// readSpeech reads whom a line and its neighbours name.
func (w *witness) readSpeech(i int) {
	for k := max(0, i-1); k < min(len(w.lines), i+2); k++ {
		first, end := w.referentsIn(w.lines[k].Span)
		for j := first; j < end; j++ {
			switch r := w.People[j]; {
			case r.Name == nil:
			case r.Part&(Called|Self) == 0:
				w.mark([...]int{talkedOfBefore, talkedOf, talkedOfAfter}[k-i+1], j)
			case k != i:
			case r.Part&Self != 0 || w.isSignature(i, r):
				w.mark(givesOwnName, j)
			default:
				w.readCall(j)
			}
		}
	}
	for _, sign := range w.signsIn(w.lines[i].Start, w.lines[i].End) {
		if sign.Kind != "hails" && sign.Kind != "voice" {
			continue
		}
		for seat, person := range w.seated {
			if w.persons[person].gender.Clashes(claim.ParseRole(sign.Cue.Tag).Gender) {
				w.cues[seat][pick(sign.Kind == "hails", hailClashes, voiceClashes)] = 1
			}
		}
	}
}

func (w *witness) readCall(j int) {
	w.mark(called, j)
	for seat := range w.seated {
		if w.cues[seat][isTeller] > 0 && w.persons[w.meant[j][0].person].narrated == 0 {
			w.cues[seat][calledUnknown] = 1
		}
	}
}

// isSignature reports whether a name is all that a line holds, and so ends a letter or introduces the speaker.
func (w *witness) isSignature(i int, r Referent) bool {
	l := &w.lines[i]
	endsLetter := i > 0 && w.lines[i-1].open
	isFullName := w.Language.Spaced && len(w.Language.Parts(r.Name.Form)) > 1
	return l.End-l.Start <= len(r.Name.Form)+len("“,”") && (endsLetter || isFullName)
}

// readEntrances reads who the narration has brought up since the line before, and so is likely to be spoken to.
func (w *witness) readEntrances(i int) {
	since := text.Span{Start: max(0, w.lines[i].Start-2*Nearby), End: w.lines[i].Start}
	if i > 0 {
		since.Start = max(since.Start, w.lines[i-1].End)
	}
	first, end := w.referentsIn(since)
	if w.lines[i].tag < 0 || slices.ContainsFunc(w.People[first:end], func(r Referent) bool { return r.Part&Told != 0 }) {
		return // she may be the one who speaks, or the narration says who hears
	}
	for j := first; j < end; j++ {
		if r := w.People[j]; !r.Spoken && r.Part&Subject != 0 {
			w.mark(cameUp, j)
		}
	}
}
