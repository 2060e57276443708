package story

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Label is what the author calls a chapter. Ch only orders chapters: an interlude takes
// one, and a new volume goes on counting, so it is never shown to her.
type Label struct {
	Volume string
	// Part counts the volumes from 1, named or not: one starts wherever her numbers start again.
	Part int
	// Number is hers, such as "12" or "1.4". It is empty for a chapter that she does not count.
	Number string
	Unit   string // the word that she counts in, if she wrote one
	Name   string // the title without the number

	ch int
	// What tells it from another chapter of the same number or name.
	inVolume bool
	after    *Label
	missing  bool
	nth      int
}

// Label returns the author's name for chapter ch, which need not be written yet.
func (o *Outline) Label(ch int) Label {
	labels := o.labels()
	i, found := slices.BinarySearchFunc(labels, ch, func(l Label, ch int) int { return cmp.Compare(l.ch, ch) })
	if found && (o.Shows(&ch) || labels[i].Number != "") {
		return labels[i]
	}
	var count counter
	for j := range i {
		count.pass(&labels[j])
	}
	if found { // its title is still to come
		return Label{ch: ch, after: count.last}
	}
	return count.next(ch)
}

// counter follows the author's numbers through the book.
type counter struct {
	last    *Label // the latest chapter that has a number
	skipped int    // how many since then have none
}

func (c *counter) pass(l *Label) {
	switch {
	case l.Number != "" && !l.missing:
		c.last, c.skipped = l, 0
	case l.ch > 0:
		c.skipped++
	}
}

// next is the label of a chapter that simply goes on counting.
func (c *counter) next(ch int) Label {
	if c.last == nil {
		return Label{ch: ch, Part: 1, Number: strconv.Itoa(ch - c.skipped)}
	}
	l := Label{ch: ch, Volume: c.last.Volume, Part: c.last.Part, Unit: c.last.Unit, inVolume: c.last.inVolume}
	dot := strings.LastIndexByte(c.last.Number, '.') + 1
	n, _ := strconv.Atoi(c.last.Number[dot:])
	l.Number = c.last.Number[:dot] + strconv.Itoa(n+ch-c.last.ch-c.skipped)
	return l
}

// labelsOf labels the numbered chapters, which come first.
func labelsOf(chapters []*Chapter) []Label {
	labels, unstated := make([]Label, 0, len(chapters)), make([]bool, 0, len(chapters))
	counts := slices.ContainsFunc(chapters, func(c *Chapter) bool { return c.Number != "" })
	for _, c := range chapters {
		if c.Ch == nil {
			break
		}
		title := c.Heading()
		l := Label{ch: *c.Ch, Volume: c.Volume, Number: cmp.Or(c.Number,
			title.Number), Unit: title.Unit, Name: title.Name, missing: c.Missing}
		labels = append(labels, l)
		uncounted := title.Uncounted || c.Uncounted && counts && (c.Title != "" || *c.Ch == 0)
		unstated = append(unstated, l.Number == "" && !uncounted)
	}
	countOn(labels, unstated)
	tellApart(labels)
	return labels
}

// countOn numbers the chapters that came without a heading, unless a later one has that number, and finds the volumes.
func countOn(labels []Label, unstated []bool) {
	nextStated := make([]string, len(labels)+1)
	for i, l := range slices.Backward(labels) {
		nextStated[i] = cmp.Or(l.Number, nextStated[i+1])
	}
	var count counter
	for i := range labels {
		l, implied := &labels[i], count.next(labels[i].ch)
		if unstated[i] && implied.Number != nextStated[i] {
			l.Number, l.Unit = implied.Number, implied.Unit
		}
		l.Part = implied.Part
		switch {
		case count.last == nil || l.missing:
		case l.Volume != "" && l.Volume != implied.Volume, restarts(count.last.Number, l.Number):
			l.Part++
		default:
			l.Volume = implied.Volume
		}
		count.pass(l)
	}
}

func restarts(previous, number string) bool {
	return (number == "0" || number == "1") && CompareNumbers(number, previous) <= 0
}

// tellApart adds to each label as much as makes it unique.
func tellApart(labels []Label) {
	partOf, repeated := make(map[string]int, len(labels)), false
	names := map[string]int{}
	for _, l := range labels {
		if l.Number == "" {
			names[l.Name]++
			continue
		}
		part, seen := partOf[l.Number]
		partOf[l.Number], repeated = l.Part, repeated || seen && part != l.Part
	}
	var count counter
	type likeness struct {
		part    int
		called  string
		after   *Label
		missing bool
	}
	times := make(map[likeness]int, len(labels))
	for i := range labels {
		l := &labels[i]
		l.inVolume = repeated && l.Number != ""
		if l.Number == "" && (l.Name == "" || names[l.Name] > 1) {
			l.after = count.last
		}
		alike := likeness{l.Part, cmp.Or(l.Number, " "+l.Name), l.after, l.missing}
		times[alike]++
		l.nth = times[alike]
		count.pass(l)
	}
}

// CompareNumbers orders an author's numbers, such as 9, 10 and 10.2.
func CompareNumbers(a, b string) int {
	return slices.CompareFunc(strings.Split(a, "."), strings.Split(b, "."), func(a, b string) int {
		return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	})
}
