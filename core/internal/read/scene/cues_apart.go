package scene

import (
	"slices"

	"mnemograph/core/internal/text"
)

// These cues are for a language that gives each line a paragraph to itself, and seldom tags it.

// markBeat marks the subject of a sentence beside a line.
func (w *witness) markBeat(cue int, l *line, sentence text.Span, subject int) {
	if !w.Language.VerbLast || l.tag >= 0 {
		return
	}
	speaks := w.verbIn(sentence.Start, sentence.End) != nil
	reacts := slices.ContainsFunc(w.signsIn(sentence.Start, sentence.End), func(m Match) bool { return m.Kind == "reacts" })
	if cue == beatBelow && reacts {
		w.mark(reactsBelow, subject)
	} else if w.mark(cue, subject); speaks {
		for seat := range w.seated {
			w.cues[seat][cue] *= 2
		}
	}
}

// readStage reads who is there to speak. With so few tags, only the narration shows it.
func (w *witness) readStage(l *line, around []sighting) {
	view := w.Viewpoint().Person
	for seat, at := range w.seated {
		cues := &w.cues[seat]
		for _, s := range around {
			if s.person == at && (s.lately == narratedLately || s.lately == taggedLately) {
				weight := s.weight(l)
				cues[onStage] = max(cues[onStage], weight*weight)
			}
		}
		if cues[isTeller] > 0 || SamePerson(w.persons[at].Name, view) {
			cues[followed] = 1
		}
	}
}
