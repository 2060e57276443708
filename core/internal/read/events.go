package read

import (
	"slices"

	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/text"
)

// A chapter keeps this many undated events: a few, and one more for each long stretch of text.
const fewestEvents, mostEvents, bytesPerEvent = 5, 12, 12_000

// It may keep a few more if they are turning points, and fewer if little happens.
const spareEvents, quietEvents = 2, 3

// events returns the sentences that state a time, and the few others that
// name someone and matter most.
func (c *chapter) events() []Event {
	datings := c.datings()
	var kept, undated []int
	for i, s := range c.Sentences {
		switch d := datings[i]; {
		case d.anchors, d.time != "" && len(s.Mentions) > 0:
			kept = append(kept, i)
		case len(s.Mentions) > 0:
			undated = append(undated, i)
		}
	}
	kept = append(kept, c.weightiest(undated)...)
	slices.Sort(kept)
	events := make([]Event, len(kept))
	for n, i := range kept {
		s, d := c.Sentences[i], datings[i]
		events[n] = Event{Quote: s.Span, Names: formsIn(s), Time: d.time, Stance: d.stance}
		events[n].Flashback = d.stance == storytime.Flashback || d.stance == storytime.Mentioned
	}
	return events
}

// weightiest picks from the candidates. It takes the best of each part of the
// chapter, so that one busy scene does not crowd out the rest, and then the
// turning points that this passed over. Only a quiet chapter keeps small doings.
func (c *chapter) weightiest(candidates []int) []int {
	parts := min(fewestEvents+len(c.Text)/bytesPerEvent, mostEvents)
	if len(candidates) <= parts {
		return candidates
	}
	var picked, turns, small []int
	for n := range parts {
		best, most := -1, narratedWeight
		for _, i := range candidates[n*len(candidates)/parts : (n+1)*len(candidates)/parts] {
			weight := c.weight(i, min(most, turningPoint-1))
			if weight >= turningPoint {
				turns = append(turns, i)
			}
			if weight > most {
				best, most = i, weight
			}
		}
		if most >= worthTelling {
			picked = append(picked, best)
		} else if best >= 0 {
			small = append(small, best)
		}
	}
	return topUp(topUp(picked, turns, min(parts+spareEvents, mostEvents)), small, quietEvents)
}

func topUp(picked, more []int, size int) []int {
	for _, i := range more {
		if len(picked) < size && !slices.Contains(picked, i) {
			picked = append(picked, i)
		}
	}
	return picked
}

// What a sentence gains by its words and by being narrated, and what it must reach.
const (
	turnWeight, deedWeight, doubtWeight, narratedWeight = 8, 4, -5, 6
	worthTelling, turningPoint                          = 11, 17
)

// weight says how likely a sentence is to tell something that happens. Its words
// cost the most to look at, so they are left alone if it cannot beat the rival.
func (c *chapter) weight(i, rival int) int {
	s := c.Sentences[i]
	weight := c.shapeWeight(i)
	if weight+turnWeight <= rival {
		return weight
	}
	var gain, loss int
	for _, cue := range c.cuesIn(s.Span) {
		switch {
		case cue == "turn":
			gain = turnWeight
		case cue == "deed":
			gain = max(gain, deedWeight)
		case cue != "idiom" && (gain == 0 || c.Language.VerbLast):
			loss = doubtWeight
		}
	}
	return weight + gain + loss
}

// cuesIn lists the tags of the words in a span that show how much it matters.
func (c *chapter) cuesIn(span text.Span) []string {
	tags, _ := c.Language.Rules().Tags("eventful", span.In(c.Text))
	return tags
}

func (c *chapter) shapeWeight(i int) (weight int) {
	const shortest, longest = 36, 280 // bytes in a sentence that reads well alone
	s := c.Sentences[i]
	first := s.Mentions[0]
	if first.IsPerson() {
		weight++
	}
	if c.OpensParagraph(i) {
		weight++
	}
	if slices.ContainsFunc(s.Mentions, func(m scene.Mention) bool { return !scene.SamePerson(m.Name, first.Name) }) {
		weight += 2
	}
	if size := s.End - s.Start; size >= shortest && size <= longest {
		weight += 2
	}
	if !c.QuotesSpeech(s.Span) && !c.endsInColon(i) {
		weight += narratedWeight
	}
	return weight
}

// formsIn lists the names in a sentence, once each.
func formsIn(s scene.Sentence) []string {
	var forms []string
	for _, m := range s.Mentions {
		if !slices.Contains(forms, m.Form) {
			forms = append(forms, m.Form)
		}
	}
	return forms
}
