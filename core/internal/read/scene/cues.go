package scene

import (
	"math"
	"slices"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/text"
)

// What speaks for someone saying a line, or hearing it. Each has a weight for either, in fitted.go.
const (
	tagNames       = iota // the line's tag is her name, or her "I"
	tagMeans              // it is a pronoun, and this is the chance that it means her
	tagClashes            // it is a word of the other gender, or one that no narrator uses of herself
	tagIsNoun             // it is a noun, and she is a stranger
	tagIsPassing          // the same, where nouns do not stand in for names
	tagIsKin              // it is a word such as "father", and she is a stranger
	tagIsPronoun          // and she is a stranger
	tagIsHerKin           // it is "her father", and she is the "her"
	tagFitsFamily         // it is "her father", and she has the family name of the "her"
	carriedOver           // the tag has no subject, and she is the subject in force
	opensLeadIn           // she is the first subject of the sentence that leads in
	beatBefore            // she is the subject of a short gesture that opens the paragraph, or stands between two lines
	beatAfter             // or of one that follows the line
	actsBefore            // she is the last subject of longer narration before the line in its paragraph
	actsFirst             // she is the first
	actsAfter             // she is the first subject after it
	actorClashes          // an untagged line's nearest subject is a pronoun that cannot mean her
	inParagraph           // the narration beside the line has her in any part
	told                  // it says that she is spoken to
	called                // the line calls her by name
	calledUnknown         // she tells the story, and it calls someone whom she never speaks of
	hailClashes           // it calls someone "sir" or the like, of the other gender
	givesOwnName          //
	talkedOf              // the line speaks of her
	talkedOfBefore        // the line before does
	talkedOfAfter         // the line after does
	endsAbove             // she is the last subject of the narration in the paragraph above
	opensAbove            // she is the first
	beatAbove             // where lines stand apart from their gestures, she is the subject of a short one above
	beatBelow             // or below; either counts double with a verb of speech
	inAbove               // she is in it at all
	opensBelow            // she is the first subject of the narration in the paragraph below
	narratedLately        //
	narratedSoon          //
	taggedLately          //
	taggedSoon            //
	calledAround          //
	talkedOfAround        //
	neverNarrated         // in this chapter
	hiddenTeller          // nor could she be, if she is the one who tells it
	leadsChapter          // how often it narrates her
	isStranger            //
	isTeller              //
	cueCount
)

// seats is how many persons are weighed for one line, the two strangers among them.
const seats = 8

// company is who may say or hear a line, and what speaks for each.
type company struct {
	seated []int
	cues   [seats][cueCount]float64
}

// sighting is a sign that someone is there, or is talked of.
type sighting struct {
	start, paragraph, person int
	chance                   float64
	lately, soon             int // the cue that it is for the lines after it, and for those before
}

// witness gathers the cues for each line of a chapter.
type witness struct {
	*Scene
	sightings []sighting
	presence  []float64 // by person, for the line in hand
	company
}

func (sc *Scene) newWitness() *witness {
	w := &witness{Scene: sc, presence: make([]float64, len(sc.persons))}
	isTag := make([]bool, len(sc.People))
	for _, l := range sc.lines {
		if l.tag >= 0 {
			isTag[l.tag] = true
		}
	}
	for i, r := range sc.People {
		s := sighting{start: r.Start, paragraph: sc.Sentences[r.Sentence].Paragraph, lately: narratedLately, soon: narratedSoon}
		switch {
		case isTag[i], r.Part&Self != 0:
			s.lately, s.soon = taggedLately, taggedSoon
		case r.Spoken && r.Part&Called != 0:
			s.lately, s.soon = calledAround, calledAround
		case r.Spoken:
			s.lately, s.soon = talkedOfAround, talkedOfAround
		case r.Pronoun && r.Part&Subject == 0:
			continue
		}
		if s.person, s.chance = sc.meant[i][0].person, sc.meant[i][0].chance; s.chance > 0 {
			w.sightings = append(w.sightings, s)
		}
	}
	return w
}

// gather fills in the company of the line with index i.
func (w *witness) gather(i int) {
	l := &w.lines[i]
	around := w.sightingsAround(l)
	w.seat(l, around)
	w.cues = [seats][cueCount]float64{}
	for _, s := range around {
		if seat := slices.Index(w.seated, s.person); seat >= 0 && s.paragraph != l.paragraph {
			w.cues[seat][pick(s.start < l.Start, s.lately, s.soon)] += s.weight(l)
		}
	}
	teller := w.TellerAt(l.Start)
	for seat, at := range w.seated {
		p, cues := &w.persons[at], &w.cues[seat]
		for cue := narratedLately; cue <= talkedOfAround; cue++ {
			cues[cue] /= cues[cue] + 0.5 // the first sighting tells the most
		}
		switch cues[leadsChapter] = math.Log1p(float64(p.narrated)); {
		case at < strangers:
			cues[isStranger] = 1
		case teller != nil && p.Person() == teller.Person():
			cues[isTeller] = 1
		case p.narrated == 0:
			cues[pick(teller == Narrator, hiddenTeller, neverNarrated)] = 1
		}
	}
	w.readTag(l)
	w.readNarration(i)
	w.readSpeech(i)
}

func (w *witness) sightingsAround(l *line) []sighting {
	const reach = 3 * MostInView
	at, _ := slices.BinarySearchFunc(w.sightings, l.Start, func(s sighting, start int) int { return s.start - start })
	return w.sightings[max(0, at-reach):min(len(w.sightings), at+reach)]
}

// weight fades with the paragraphs between a sighting and a line.
func (s *sighting) weight(l *line) float64 {
	apart := float64(s.paragraph - l.paragraph)
	return s.chance / (1 + apart*apart/32)
}

// seat chooses the persons who are most in evidence around a line.
func (w *witness) seat(l *line, around []sighting) {
	for _, s := range around {
		weight := s.weight(l)
		switch {
		case s.lately == talkedOfAround:
			weight /= 8
		case s.paragraph == l.paragraph:
			weight *= 8
		case s.lately != narratedLately:
			weight *= 3
		}
		w.presence[s.person] += weight
	}
	if l.tag >= 0 {
		w.presence[w.meant[l.tag][0].person] += 1000
	}
	w.seated = append(w.seated[:0], someMan, someWoman)
	for _, s := range around {
		if !slices.Contains(w.seated, s.person) {
			w.seated = append(w.seated, s.person)
		}
	}
	slices.SortStableFunc(w.seated[strangers:], func(a, b int) int { return int(1e6 * (w.presence[b] - w.presence[a])) })
	for _, person := range w.seated {
		w.presence[person] = 0
	}
	w.seated = w.seated[:min(seats, len(w.seated))]
}

// mark gives a cue to whomever the referent with index i may mean.
func (w *witness) mark(cue, i int) {
	for seat, person := range w.seated {
		if i >= 0 {
			w.cues[seat][cue] = max(w.cues[seat][cue], w.meant[i].of(person))
		}
	}
}

// markClashes gives a cue to everyone whom a pronoun or a noun cannot mean.
func (w *witness) markClashes(cue int, r Referent) {
	for seat, person := range w.seated {
		if clash(w.persons[person].gender, r.Gender) || w.cues[seat][isTeller] > 0 {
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
	for stranger := range strangers {
		w.cues[stranger][pick(tag.Pronoun, tagIsPronoun, pick(tag.kin, tagIsKin, pick(w.Language.Spaced, tagIsNoun, tagIsPassing)))] = 1
	}
	if tag.Pronoun {
		w.mark(tagMeans, l.tag)
	} else if owner := l.tag - 1; tag.kin && owner >= 0 && w.People[owner].Part&Owns != 0 && w.People[owner].Start >= tag.Clause {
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

// readNarration reads the narration beside a line, and the paragraphs of it above and below.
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
		w.mark(opensLeadIn, w.firstActor(text.Span{Start: max(l.before.Start, w.Sentences[w.People[l.tag].Sentence].Start), End: l.Start}))
	}
	if l.tag < 0 {
		before, after := w.lastSubject(l.before), w.firstActor(l.after)
		if !l.first && w.lines[i-1].tag == before {
			before = -1 // that is the tag of the line before
		}
		if i+1 < len(w.lines) && w.lines[i+1].tag == after && !w.Language.Spaced {
			after = -1
		}
		isBeat := l.before.End-l.before.Start <= Nearby*2/3 && before >= 0 && w.meant[before][0].person == w.meant[w.firstActor(l.before)][0].person
		w.mark(pick(isBeat, beatBefore, actsBefore), before)
		w.mark(pick(before < 0 && l.first && l.after.End-l.after.Start <= Nearby*2/3, beatAfter, actsAfter), after)
		if l.first && !isBeat {
			w.mark(actsFirst, w.firstActor(l.before))
		}
		if actor := pick(before >= 0, before, after); actor >= 0 && w.People[actor].Pronoun {
			w.markClashes(actorClashes, w.People[actor])
		}
	}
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

// markBeat marks the subject of a sentence beside a line, in a language that gives each line a paragraph to itself.
func (w *witness) markBeat(cue int, l *line, sentence text.Span, subject int) {
	if !w.Language.VerbLast || l.tag >= 0 {
		return
	}
	if w.mark(cue, subject); w.verbIn(sentence.Start, sentence.End) != nil {
		for seat := range w.seated {
			w.cues[seat][cue] *= 2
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
		if sign.Kind != "hails" {
			continue
		}
		for seat, person := range w.seated {
			if clash(w.persons[person].gender, claim.ParseRole(sign.Cue.Tag).Gender) {
				w.cues[seat][hailClashes] = 1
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
