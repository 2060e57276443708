package scene

import (
	"math"
	"slices"
	"strings"
)

// A conversation is a chain with one link for each line, whose state is who speaks and who is spoken to.
// Each line's cues weigh its states, and the way that two lines are joined weighs the moves between theirs.
// So a tag or a name that is called settles the lines before it as well as those after.

// The moves from one line to the next.
const (
	answers      = iota // the hearer answers the speaker
	goesOn              // the speaker says more to her
	turnsAway           // the speaker turns to someone else
	joinsIn             // someone else speaks to the hearer
	passesOn            // the hearer speaks to someone else
	cutsIn              // someone else answers the speaker
	startsAfresh        // two others speak
	moveCount
)

// How a line is joined to the one before. Several may hold.
const (
	sameParagraph = iota
	runTogether   // the same paragraph, with a lead-in of its own in a language that runs its speakers together
	retagged      // the same paragraph, but both lines have a tag
	leftOpen      // the line before has no closing mark
	nextParagraph
	afterQuestion
	afterAction // narration ends the paragraph before
	afterLeadIn // narration opens this one
	shortBreak  // a little narration stands between, in a paragraph of its own
	longBreak
	saidToAnswer // by the verb of its tag
	saidToResume
	newNoun // its tag is a noun, and not the one that tagged the line before
	// In a language that gives each line a paragraph to itself, nothing stands between the two, or a little narration does.
	nextApart
	shortBreakApart
	jointCount
)

// link is one line of the chain.
type link struct {
	seated        []int // persons
	speaks, hears [seats]float64
	// enters weighs someone's coming into the conversation. What shows only that she
	// is there must count once, and not again for each line that she goes on to say.
	enters [seats]float64
	joints []int
	moves  [moveCount]float64 // from the line before
}

// pairs holds a number for each speaker and hearer, by seat.
type pairs [seats][seats]float64

func (sc *Scene) jointsOf(i int) (joints []int) {
	if i == 0 {
		return nil
	}
	l, last := &sc.lines[i], &sc.lines[i-1]
	note := func(joint int, holds bool) {
		if holds {
			joints = append(joints, joint)
		}
	}
	between := len(strings.TrimSpace(sc.Text[min(last.after.End, l.before.Start):l.before.Start]))
	switch {
	case l.first && sc.shiftsScene(last.End, l.Start):
		return nil // whoever talks now owes nothing to the line before
	case !l.first && strings.TrimSpace(l.before.In(sc.Text)) == "":
		note(nextParagraph, true)
	case !l.first && last.before.Start == last.Start && last.first && !last.runsOn && l.ledIn:
		note(sameParagraph, true) // a paragraph that opens with a line is all one speaker's
	case !l.first && !sc.Language.Spaced && (l.tag >= 0 || l.carried || !last.runsOn && l.ledIn):
		note(runTogether, true)
	case !l.first:
		note(pick(l.tag >= 0 && (last.tag >= 0 || last.carried), retagged, sameParagraph), true)
	case between == 0 && last.open && l.before.Start == l.Start && sc.Language.Spaced:
		note(leftOpen, true)
	default:
		note(pick(between == 0, nextParagraph, pick(between <= Nearby, shortBreak, longBreak)), true)
		note(pick(between == 0, nextApart, shortBreakApart), sc.Language.VerbLast && between <= Nearby)
		note(afterQuestion, strings.ContainsRune("?？", lastMark(last.In(sc.Text))))
		note(afterAction, last.after.End-last.after.Start > Nearby/3)
		note(afterLeadIn, l.before.Start < l.Start)
	}
	note(saidToAnswer, l.manner == "answers")
	note(saidToResume, l.manner == "resumes")
	if l.tag >= 0 && sc.People[l.tag].word != "" && sc.meant[l.tag][0].person < strangers {
		note(newNoun, last.tag >= 0 && sc.People[last.tag].word != sc.People[l.tag].word || !sc.Language.Spaced)
	}
	return joints
}

// shiftsScene reports whether a paragraph between two byte offsets opens at another time or place.
func (sc *Scene) shiftsScene(from, to int) bool {
	return slices.ContainsFunc(sc.signsIn(from, to), func(m Match) bool {
		return m.Kind == "shifts" && sc.OpensParagraph(m.Sentence) && m.Clause.Start == sc.Sentences[m.Sentence].Start &&
			!sc.Spoken(m.Cue.Start)
	})
}

// weigh sets a link's weights from its cues and joints.
func (k *link) weigh(cues *[seats][cueCount]float64) {
	for seat := range k.seated {
		var speaks, hears, enters float64
		for cue, value := range &cues[seat] {
			if value != 0 {
				speaks += speakerWeights[cue] * value
				hears += hearerWeights[cue] * value
				enters += entryWeights[cue] * value
			}
		}
		k.speaks[seat], k.hears[seat], k.enters[seat] = math.Exp(speaks), math.Exp(hears), math.Exp(enters)
	}
	for move := range k.moves {
		score := 0.0
		for _, joint := range k.joints {
			score += moveWeights[joint][move]
		}
		k.moves[move] = math.Exp(score)
	}
}

// follow returns the chance of each pair at each link, given all the links.
func follow(chain []link) []pairs {
	chances := forward(chain)
	backward(chain, func(i int, ahead *pairs) {
		chances[i].scale(len(chain[i].seated), ahead)
	})
	return chances
}

// forward returns the chance of each pair at each link, given the links so far.
func forward(chain []link) []pairs {
	chances := make([]pairs, len(chain))
	last, seated := &pairs{{0, 1}}, []int(nil) // nobody who is talking before the chapter has a seat in it
	for i := range chain {
		k := &chain[i]
		k.flow(last, seated, &chances[i], nil)
		chances[i].scale(len(k.seated), new(k.weights()))
		last, seated = &chances[i], k.seated
	}
	return chances
}

// backward tells, from the last link to the first, how well each pair suits the links after it.
func backward(chain []link, visit func(i int, ahead *pairs)) {
	var ahead pairs
	for i := range ahead {
		ahead[i] = [seats]float64{1, 1, 1, 1, 1, 1, 1, 1}
	}
	for i := len(chain) - 1; i >= 0; i-- {
		if visit(i, &ahead); i > 0 {
			ahead.scale(len(chain[i].seated), new(chain[i].weights()))
			ahead = chain[i].carryBack(&ahead, chain[i-1].seated)
		}
	}
}

// weights returns how well each pair suits the line's own cues.
func (k *link) weights() (p pairs) {
	for s := range k.seated {
		for h := range k.seated {
			p[s][h] = k.speaks[s] * k.hears[h]
		}
		p[s][s] = 0
	}
	return p
}

// scale multiplies each pair by its weight, and makes them sum to 1.
func (p *pairs) scale(seated int, weights *pairs) {
	sum := 0.0
	for s := range seated {
		for h := range seated {
			p[s][h] *= weights[s][h]
			sum += p[s][h]
		}
	}
	for s := range seated {
		for h := range seated {
			p[s][h] /= sum
		}
	}
}

// parties sums the pairs by speaker and by hearer.
func (p *pairs) parties() (speaks, hears [seats]float64) {
	for s := range p {
		for h, chance := range p[s] {
			speaks[s] += chance
			hears[h] += chance
		}
	}
	return speaks, hears
}

// flow adds to each pair of the link what comes to it of the chances at the link before.
// A visitor is told how much by each move.
// A move depends only on which of the two people stay, so sums stand in for a loop over all pairs.
func (k *link) flow(from *pairs, was []int, to *pairs, visit func(speaker, hearer int, by [moveCount]float64)) {
	spoke, heard := from.parties()
	seatOf := seatsIn(was, k.seated)
	var by [moveCount]float64
	for s, speaker := range seatOf[:len(k.seated)] {
		for h, hearer := range seatOf[:len(k.seated)] {
			if s == h {
				continue
			}
			if clear(by[:]); speaker >= 0 && hearer >= 0 {
				by[answers], by[goesOn] = from[hearer][speaker], from[speaker][hearer]
			}
			if speaker >= 0 {
				by[turnsAway], by[passesOn] = spoke[speaker]-by[goesOn], heard[speaker]-by[answers]
			}
			if hearer >= 0 {
				by[joinsIn], by[cutsIn] = heard[hearer]-by[goesOn], spoke[hearer]-by[answers]
			}
			by[startsAfresh] = 1 - by[answers] - by[goesOn] - by[turnsAway] - by[passesOn] - by[joinsIn] - by[cutsIn]
			enters := [moveCount]float64{
				answers: 1, goesOn: 1, turnsAway: k.enters[h], passesOn: k.enters[h],
				joinsIn: k.enters[s], cutsIn: k.enters[s], startsAfresh: k.enters[s] * k.enters[h],
			}
			for move, chance := range &by {
				if chance < tiny {
					chance = tiny
				}
				by[move] = chance * k.moves[move] * enters[move]
				to[s][h] += by[move]
			}
			if visit != nil {
				visit(s, h, by)
			}
		}
	}
}

// tiny keeps rounding from ruling a pair out.
// It is applied by comparing, since max of floats is a call in WebAssembly.
const tiny = 1e-14

// carryBack returns how well each pair of the link before suits this one and all after it.
func (k *link) carryBack(ahead *pairs, was []int) (back pairs) {
	// The sums over all who may come in: to hear a speaker, to speak to a hearer, and to do both.
	var newHearer, newSpeaker [seats]float64
	both := 0.0
	for s := range k.seated {
		for h := range k.seated {
			newHearer[s] += ahead[s][h] * k.enters[h]
			newSpeaker[h] += ahead[s][h] * k.enters[s]
			both += ahead[s][h] * k.enters[s] * k.enters[h]
		}
	}
	seatOf := seatsIn(k.seated, was)
	for s, speaker := range seatOf[:len(was)] {
		for h, hearer := range seatOf[:len(was)] {
			var by [moveCount]float64
			var speakerEnters, hearerEnters float64
			if speaker >= 0 && hearer >= 0 {
				by[answers], by[goesOn] = ahead[hearer][speaker], ahead[speaker][hearer]
			}
			if speaker >= 0 {
				speakerEnters = k.enters[speaker]
				by[turnsAway], by[cutsIn] = newHearer[speaker], newSpeaker[speaker]
			}
			if hearer >= 0 {
				hearerEnters = k.enters[hearer]
				by[passesOn] = newHearer[hearer] - by[answers]*speakerEnters
				by[joinsIn] = newSpeaker[hearer] - by[goesOn]*speakerEnters
			}
			by[turnsAway], by[cutsIn] = by[turnsAway]-by[goesOn]*hearerEnters, by[cutsIn]-by[answers]*hearerEnters
			by[startsAfresh] = both - (by[answers]+by[goesOn])*speakerEnters*hearerEnters -
				(by[turnsAway]+by[cutsIn])*speakerEnters - (by[passesOn]+by[joinsIn])*hearerEnters
			for move, weight := range &by {
				if weight < tiny {
					weight = tiny
				}
				back[s][h] += weight * k.moves[move]
			}
		}
	}
	return back
}

// seatsIn returns the seat in a company of each of some persons, or -1.
func seatsIn(company, persons []int) (seatOf [seats]int) {
	for i, person := range persons {
		seatOf[i] = slices.Index(company, person)
	}
	return seatOf
}
