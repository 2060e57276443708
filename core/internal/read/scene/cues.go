package scene

import (
	"math"
	"slices"
)

// What speaks for someone saying a line, or hearing it. Each has a weight for either, in fitted.go.
const (
	tagNames      = iota // the line's tag is her name, or her "I"
	tagMeans             // it is a pronoun, and this is the chance that it means her
	tagClashes           // it is a word of the other gender, or one that no narrator uses of herself
	tagIsNoun            // it is a noun, and she is a stranger
	tagIsPassing         // the same, where nouns do not stand in for names
	tagIsKin             // it is a word such as "father", and she is a stranger
	tagIsPronoun         // and she is a stranger
	tagIsHerKin          // it is "her father", and she is the "her"
	tagFitsFamily        // it is "her father", and she has the family name of the "her"
	carriedOver          // the tag has no subject, and she is the subject in force
	opensLeadIn          // she is the first subject of the sentence that leads in
	beatBefore           // she is the subject of a short gesture that opens the paragraph, or stands between two lines
	beatAfter            // or of one that follows the line
	actsBefore           // she is the last subject of longer narration before the line in its paragraph
	actsFirst            // she is the first
	actsAfter            // she is the first subject after it
	actorClashes         // an untagged line's nearest subject is a pronoun that cannot mean her
	inParagraph          // the narration beside the line has her in any part
	told                 // it says that she is spoken to
	called               // the line calls her by name
	calledUnknown        // she tells the story, and it calls someone whom she never speaks of
	hailClashes          // it calls someone "sir" or the like, of the other gender
	givesOwnName
	talkedOf       // the line speaks of her
	talkedOfBefore // the line before does
	talkedOfAfter  // the line after does
	endsAbove      // she is the last subject of the narration in the paragraph above
	opensAbove     // she is the first
	beatAbove      // where lines stand apart from their gestures, she is the subject of a short one above
	beatBelow      // or below; either counts double with a verb of speech
	reactsBelow    // or she is the subject of one below that only takes the line in
	onStage        // in such a language, the narration around has her
	followed       // and the chapter is told through her eyes
	cameUp         // in Chinese, she is a subject of the narration since the line before
	voiceClashes   // the line has a word that only the other gender uses of itself
	inAbove        // she is in the paragraph above at all
	opensBelow     // she is the first subject of the narration in the paragraph below
	narratedLately
	narratedSoon
	taggedLately
	taggedSoon
	calledAround
	talkedOfAround
	neverNarrated // in this chapter
	hiddenTeller  // nor could she be, if she is the one who tells it
	leadsChapter  // how often it narrates her
	isStranger
	isTeller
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
	w := &witness{Scene: sc, presence: make([]float64, len(sc.persons)), sightings: make([]sighting, 0, len(sc.People))}
	isTag := make([]bool, len(sc.People))
	for _, l := range sc.lines {
		if l.tag >= 0 {
			isTag[l.tag] = true
		}
	}
	for i, r := range sc.People {
		s := sighting{
			start: r.Start, paragraph: sc.Sentences[r.Sentence].Paragraph, lately: narratedLately, soon: narratedSoon,
		}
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
	w.readNeighbours(i)
	w.readSpeech(i)
	if w.Language.VerbLast {
		w.readStage(l, around)
	} else if !w.Language.Spaced {
		w.readEntrances(i)
	}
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
		if slices.Contains(w.seated, s.person) {
			continue
		}
		const noticeable = 1e-6
		at := len(w.seated)
		w.seated = append(w.seated, 0)
		for ; at > strangers && w.presence[s.person]-w.presence[w.seated[at-1]] >= noticeable; at-- {
			w.seated[at] = w.seated[at-1]
		}
		w.seated[at] = s.person
	}
	for _, person := range w.seated {
		w.presence[person] = 0
	}
	w.seated = w.seated[:min(seats, len(w.seated))]
}
