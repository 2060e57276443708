package scene

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// line is a quotation that someone says, and the narration that may tell who.
type line struct {
	text.Span
	paragraph int
	// before and after are the narration either side, as far as the next line or the paragraph's edge.
	before, after text.Span
	first         bool // of its paragraph
	ledIn, runsOn bool // its sentence starts before it, or goes on after it
	open          bool // it has no closing mark

	tag     int    // the referent who is said to say it, or -1
	manner  string // the tag of the verb that says so
	carried bool   // a verb says that it is said, but leaves its subject out
}

// findLines lists the quotations that are speech, and the tag of each.
func (sc *Scene) findLines() (lines []line) {
	quoted := sc.Speech
	for first := 0; first < len(sc.Sentences); {
		last := first
		for last+1 < len(sc.Sentences) && (!sc.OpensParagraph(last+1) || sc.runsOverBreak(last)) {
			last++
		}
		from, to, opening := sc.Sentences[first].Start, sc.Sentences[last].End, len(lines)
		for ; len(quoted) > 0 && quoted[0].Start < to; quoted = quoted[1:] {
			q := quoted[0]
			l := line{Span: q}
			l.before = text.Span{Start: min(from, q.Start), End: q.Start}
			l.after = text.Span{Start: q.End, End: max(to, q.End)}
			if !sc.isSpeech(&l) {
				continue
			}
			if l.first = len(lines) == opening; !l.first {
				lines[len(lines)-1].after.End = q.Start
			}
			l.paragraph, from = sc.Sentences[sc.sentenceAt(q.Start)].Paragraph, q.End
			lines = append(lines, l)
		}
		first = last + 1
	}
	for i := range lines {
		if !sc.tagByCue(&lines[i]) {
			sc.findTag(lines, i)
		}
	}
	return lines
}

func (sc *Scene) sentenceAt(offset int) int {
	return sort.Search(len(sc.Sentences)-1, func(i int) bool { return sc.Sentences[i].End > offset })
}

// runsOverBreak reports whether a sentence that ends a paragraph is one with the
// next, as a lead-in is with its quotation, and in Japanese a quotation with its tag.
func (sc *Scene) runsOverBreak(sentence int) bool {
	this, next := sc.Sentences[sentence], sc.Sentences[sentence+1]
	if sc.Spoken(this.End - 1) {
		return !sc.Spoken(next.Start) && sc.opensWithQuotative(next.In(sc.Text))
	}
	return sc.Spoken(next.Start) && strings.ContainsRune(pauses, lastMark(this.In(sc.Text)))
}

func (sc *Scene) opensWithQuotative(s string) bool {
	return slices.ContainsFunc(sc.Language.Quotatives, func(word string) bool {
		rest, found := strings.CutPrefix(s, word)
		next, _ := utf8.DecodeRuneInString(rest)
		return found && (!text.IsHiragana(next) || next == 'お')
	})
}

const (
	stops  = ".!?。！？．…"
	pauses = ",:;，：；、—-"
	colons = ":："
)

// lastMark returns the last character of s that is neither space, emphasis nor a quotation mark.
func lastMark(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(s, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`_*"'”’」』»`, r)
	}))
	return r
}

// isSpeech tells what someone says from a title, a term or a word held at arm's length.
func (sc *Scene) isSpeech(l *line) bool {
	const longestPhrase = 48 // bytes
	before, after := strings.TrimSpace(l.before.In(sc.Text)), strings.TrimSpace(l.after.In(sc.Text))
	closer, _ := utf8.DecodeLastRuneInString(l.In(sc.Text))
	mark, inner := lastMark(before), lastMark(l.In(sc.Text))
	if sc.isScripted(l.Span) {
		l.ledIn = true
		return true
	}
	l.open = !strings.ContainsRune(`"'”’」』»`, closer)
	l.ledIn = before != "" && !strings.ContainsRune(stops, mark)
	l.runsOn = after != "" && (sc.Sentences[sc.sentenceAt(l.End-1)].End > l.End || sc.opensWithQuotative(after))
	switch {
	case l.ledIn && strings.ContainsRune(colons, mark), !l.ledIn && !l.runsOn:
		return true
	case sc.opensWithQuotative(after):
		return !l.ledIn || strings.ContainsRune(pauses, mark) || sc.verbIn(l.End, l.End+longestPhrase) != nil
	case l.ledIn && !strings.ContainsRune(pauses, mark) && sc.verbIn(l.Start-len("whispered "), l.Start) == nil:
		return l.End-l.Start > longestPhrase && strings.ContainsRune(stops+pauses, inner) ||
			!l.runsOn && sc.Language.VerbLast
	}
	next, _ := utf8.DecodeRuneInString(after)
	return strings.ContainsRune(stops+pauses, inner) || l.End-l.Start > longestPhrase && !text.IsHiragana(next) ||
		!l.runsOn || !l.ledIn && !text.IsHiragana(next) && sc.verbIn(l.End, l.End+longestPhrase/2) != nil
}

// signsIn returns the signs whose cues start between two byte offsets.
func (sc *Scene) signsIn(from, to int) []Match {
	before := func(offset int) int {
		return sort.Search(len(sc.signs), func(i int) bool { return sc.signs[i].Cue.Start >= offset })
	}
	return sc.signs[before(from):before(max(from, to))]
}

// verbIn returns the last verb of speech that is narrated between two byte offsets, or nil.
func (sc *Scene) verbIn(from, to int) *Match {
	signs := sc.signsIn(from, to)
	for i := len(signs) - 1; i >= 0; i-- {
		if signs[i].Kind == "speech" && !sc.Spoken(signs[i].Cue.Start) {
			return &signs[i]
		}
	}
	return nil
}

// findTag finds whom the narration gives a line to. Those before it have their tags.
func (sc *Scene) findTag(lines []line, i int) {
	l := &lines[i]
	l.tag = -1
	lead := l.before
	if lead.End > lead.Start {
		end := len(strings.TrimRightFunc(sc.Text[:lead.End], unicode.IsSpace))
		lead.Start = max(lead.Start, sc.Sentences[sc.sentenceAt(end-1)].Start)
	}
	// The words between two halves of a line tag the first half, and the second follows from it.
	isSecondHalf := !l.first && lines[i-1].runsOn && lead.Start <= l.before.Start+1 && !sc.Language.VerbLast
	if l.ledIn && !isSecondHalf {
		l.tag = sc.lastSubject(lead)
		if verb := sc.verbIn(lead.Start, lead.End); verb != nil || l.tag >= 0 {
			l.runsOn = l.runsOn && !strings.ContainsRune(colons, lastMark(lead.In(sc.Text))) &&
				(l.tag < 0 || sc.Language.VerbLast)
			l.note(verb)
		}
	}
	if l.after.Start == l.after.End || l.tag >= 0 && !l.runsOn {
		return
	}
	start := l.after.End - len(strings.TrimLeftFunc(l.after.In(sc.Text), unicode.IsSpace))
	tail := text.Span{Start: start, End: min(l.after.End, sc.Sentences[sc.sentenceAt(start)].End)}
	verb := sc.verbIn(tail.Start, min(tail.End, tail.Start+Nearby/4))
	leadsNext := tail.End == l.after.End && i+1 < len(lines) && !lines[i+1].first && lines[i+1].ledIn
	if !l.runsOn && (verb == nil || leadsNext && !sc.Language.Spaced || l.carried) {
		return
	}
	if tag := sc.firstSubject(tail); tag >= 0 && (l.tag < 0 || verb == nil || sc.People[tag].Start < verb.Cue.Start) {
		l.tag = tag
	}
	l.runsOn = true
	l.note(verb)
}

func (l *line) note(verb *Match) {
	if l.carried = l.tag < 0; verb != nil {
		l.manner = verb.Cue.Tag
	}
}

// referentsIn returns the range of the referents that start in a span.
func (sc *Scene) referentsIn(span text.Span) (first, end int) {
	return sc.PeopleBefore(span.Start), sc.PeopleBefore(span.End)
}

// lastSubject returns the referent who is the subject in force at the end of a span, or -1.
func (sc *Scene) lastSubject(span text.Span) (subject int) {
	subject = -1
	first, end := sc.referentsIn(span)
	for i := max(first, end-MostInView); i < end; i++ {
		r := sc.People[i]
		if !r.Spoken && r.Part&Subject != 0 && r.Part&(Owns|Told) == 0 && (subject < 0 || !sc.isDoubtful(i)) {
			subject = i
		}
	}
	return subject
}

// firstSubject returns the referent who says a line, from the words that follow it, or -1.
// Failing a subject, it is someone whose voice or reply the line is.
func (sc *Scene) firstSubject(span text.Span) (subject int) {
	subject = -1
	first, end := sc.referentsIn(span)
	for i := first; i < min(end, first+MostInView); i++ {
		r := sc.People[i]
		isNear := sc.Language.Spaced && r.Start-span.Start <= len("exclaimed the good old ")
		switch {
		case r.Spoken || r.Part&(Told|Object) != 0 || !isNear && r.Part&Subject == 0:
		case r.Part&Owns == 0 && (sc.Language.Spaced || !sc.isDoubtful(i)):
			return i
		case subject < 0:
			subject = i
		}
	}
	return subject
}

// isDoubtful reports whether a referent is a word that only may be a noun for a person.
func (sc *Scene) isDoubtful(i int) bool {
	return sc.People[i].unlisted && sc.meant[i][0].person < strangers
}

// isTag reports whether the referent with index i is said to say a line.
func (sc *Scene) isTag(i int) bool {
	next := sc.turnsBefore(sc.People[i].Start)
	return next < len(sc.lines) && sc.lines[next].tag == i || next > 0 && sc.lines[next-1].tag == i
}
