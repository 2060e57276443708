package read

import (
	"slices"
	"strings"

	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/text"
)

// mostTimes is how many times in one sentence are weighed. More make a table, not a scene.
const mostTimes = 4

// dating is the time that a sentence states, if any, and how it stands to the present.
type dating struct {
	time     string
	stance   storytime.Stance
	absolute bool
	// anchors says that the time matters even if the sentence names nobody.
	anchors bool
}

// dater reads a chapter's times in order, keeping track of what they stand in.
type dater struct {
	*chapter
	document bool // a heading has opened a diary or a letter
	switched bool // and no date has followed it yet
	// past is the last paragraph of the flashback being told, or -1.
	past int
	// dated is the last paragraph that dated the present, or -1.
	dated int
}

// datings returns the dating of each sentence.
func (c *chapter) datings() []dating {
	d := dater{chapter: c, past: -1, dated: -1}
	found := storytime.Find(c.Text)
	datings := make([]dating, len(c.Sentences))
	for i, s := range c.Sentences {
		n := 0
		for n < len(found) && found[n].Start < s.End {
			n++
		}
		datings[i] = d.date(i, found[:n])
		found = found[n:]
	}
	return datings
}

func (d *dater) date(i int, found []storytime.Expression) dating {
	s := d.Sentences[i]
	if d.past >= s.Paragraph && (storytime.Returns(s.In(d.Text)) || d.isSceneBreak(i)) {
		d.past = -1
	}
	if d.isHeading(i) && storytime.NamesDocument(s.In(d.Text)) && (len(found) == 0 || !found[0].Absolute()) {
		d.document, d.switched = true, true
	}
	var best dating
	for _, e := range found[:min(len(found), mostTimes)] {
		if next := d.judge(i, e); next.outranks(best) {
			best = next
		}
	}
	switch {
	case best.stance == storytime.Flashback && best.anchors:
		d.past = s.Paragraph
		if d.isHeading(i) { // a dateline holds until the scene ends
			d.past = len(d.Text)
		}
	case best.absolute && best.stance != storytime.Mentioned:
		d.past, d.switched, d.dated = -1, false, s.Paragraph
	case d.past >= s.Paragraph && best.stance != storytime.Mentioned:
		best.stance = storytime.Flashback
	}
	return best
}

// outranks prefers a time that dates the sentence to one that it mentions, then a date to a shift.
func (d dating) outranks(other dating) bool {
	rank := func(d dating) int {
		switch {
		case d.time == "":
			return 0
		case d.stance == storytime.Mentioned:
			return 1
		case d.stance == storytime.Flashback && !d.anchors:
			return 2
		case d.stance == storytime.Unsure:
			return 3
		case !d.absolute:
			return 4
		}
		return 5
	}
	return rank(d) > rank(other)
}

func (d *dater) judge(i int, e storytime.Expression) dating {
	s := d.Sentences[i]
	if e.Start < s.Start || insideName(s, e) {
		return dating{}
	}
	before, after := d.Text[s.Start:e.Start], d.Text[min(e.End, s.End):s.End]
	found := dating{time: text.OneLine(e.In(d.Text)), absolute: e.Absolute(), stance: storytime.Mentioned}
	dateline := found.absolute && d.OpensParagraph(i) && storytime.Dateline(before, after) && d.isHeading(i)
	switch {
	case d.Spoken(e.Start), inItalics(before, after):
	case found.absolute && i > 0 && d.endsInColon(i-1) && storytime.Dateline(before, after): // what a note or a stone reads
	case dateline:
		found.stance = storytime.Judge(e.Time, "", "", d.lead(i))
	default:
		found.stance = storytime.Judge(e.Time, before, after, d.lead(i))
	}
	opens := dateline || storytime.Opens(before)
	if found.stance == storytime.Unsure && found.absolute && d.switched {
		found.stance = storytime.Parallel
	}
	if found.stance == storytime.Present && found.absolute {
		found.stance = d.inDocument(i, after)
		if !opens && d.dated == s.Paragraph { // a second date, said in passing, is often a plan
			found.stance = storytime.Unsure
		}
	}
	if found.stance == storytime.Mentioned && !found.absolute {
		return dating{}
	}
	found.anchors = found.stance != storytime.Mentioned && (opens || e.Checkable() && found.stance != storytime.Flashback)
	return found
}

// inDocument lets a diary or a letter keep its own dates, which overlap those of other narrators.
func (d *dater) inDocument(i int, after string) storytime.Stance {
	if d.OpensParagraph(i) && runsIn(d.Text[d.Sentences[i].End-len(after):]) {
		d.switched = d.switched || !d.document
		d.document = true
	}
	switch {
	case d.switched:
		return storytime.Parallel
	case d.document && !d.OpensParagraph(i):
		return storytime.Unsure
	}
	return storytime.Present
}

// inItalics reports whether a sentence opens a longer run of italics, as a quoted letter does.
func inItalics(before, after string) bool {
	return (before == "*" || before == "_") && !strings.Contains(after, before) && !runsIn(after)
}

// runsIn reports whether what follows a date makes it the head of a diary's entry, as in "12 March.--".
func runsIn(after string) bool {
	const longestHead = 40
	head := strings.ReplaceAll(text.Head(after, longestHead), "_", "")
	return strings.Contains(head, ".--") || strings.Contains(head, ".—")
}

// lead returns the narration that leads up to a sentence.
func (d *dater) lead(i int) string {
	if i == 0 || d.Spoken(d.Sentences[i-1].Start) && d.Spoken(d.Sentences[i-1].End-1) {
		return ""
	}
	return d.Sentences[i-1].In(d.Text)
}

// endsInColon reports whether a sentence leads into what someone says or what is written.
func (c *chapter) endsInColon(i int) bool {
	return strings.ContainsRune(":：", text.LastRune(c.Sentences[i].In(c.Text)))
}

// insideName spots the April in "April Finch".
func insideName(s scene.Sentence, e storytime.Expression) bool {
	return slices.ContainsFunc(s.Mentions, func(m scene.Mention) bool { return m.Start <= e.Start && m.End >= e.End })
}

// isHeading reports whether a short sentence is a paragraph by itself.
func (c *chapter) isHeading(i int) bool {
	const longestHeading = 70
	s := c.Sentences[i]
	last := i+1 == len(c.Sentences) || c.OpensParagraph(i+1)
	return s.End-s.Start <= longestHeading && last && c.OpensParagraph(i) && !c.Spoken(s.Start)
}

func (c *chapter) isSceneBreak(i int) bool {
	return c.isHeading(i) && !strings.ContainsFunc(c.Sentences[i].In(c.Text), text.IsLetter)
}
