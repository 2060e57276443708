package story

import (
	"slices"
	"sort"
	"strings"

	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Timeline is the events placed in story time. Its entries and moments go with Events, index for index.
type Timeline struct {
	*storytime.Line
	Entries []storytime.Entry
}

// Timeline works out when each event happens.
func (v *View) Timeline() Timeline { return v.timeline() }

// When returns an event's place in story time, if it is on the timeline.
func (v *View) When(e *Event) storytime.Moment {
	places := v.places.get(func() map[*Event]int {
		places := make(map[*Event]int, len(v.Events()))
		for i, e := range v.Events() {
			places[e] = i
		}
		return places
	})
	if i, placed := places[e]; placed {
		return v.Timeline().Moments[i]
	}
	return storytime.Moment{}
}

// StoryOrder lists the events as they happen, not as they are told.
func (v *View) StoryOrder() []*Event {
	events := make([]*Event, len(v.Events()))
	for i, at := range v.Timeline().Order() {
		events[i] = v.Events()[at]
	}
	return events
}

// untoldChapterBytes stands for the length of a chapter whose text is not stored.
const untoldChapterBytes = 3000

func (v *View) resolveTimeline() Timeline {
	events := v.Events()
	entries := make([]storytime.Entry, len(events))
	starts := v.chapterStarts()
	// The same few times recur, after the same few words.
	absolute, opens := remembered(isAbsolute), remembered(storytime.Opens)
	datingBy := func(e *Event, time string) dating {
		before, _, inside := strings.Cut(e.Text, time)
		return dating{absolute: absolute(time), passing: inside && e.Record == nil && !opens(before)}
	}
	apart := false // the last date stood outside the run of the story, so the next is not held to it
	for i, e := range events {
		entry := storytime.Entry{Time: e.Time, Stance: e.stated.get(e.stance), Fixed: e.Record != nil && e.Record.Present}
		entry.Given = e.Found == nil || e.Found.Time != e.Time
		if entry.At = starts[e.Chapter] + e.position; e.Chapter == nil && e.Ch != nil {
			entry.At = *e.Ch * untoldChapterBytes
		}
		dated := e.dating.get(func() dating { return datingBy(e, e.Time) })
		if i == 0 || CompareCh(events[i-1].Ch, e.Ch) != 0 {
			if v.openChapter(e, &entry, absolute); entry.Time != e.Time {
				dated = datingBy(e, entry.Time)
			}
			apart = apart || e.Ch == nil || e.Chapter != nil && e.Chapter.timeInTitle().namesDocument
		}
		if entry.Passing = dated.passing; entry.Stance == storytime.Present && dated.absolute {
			outside := e.standsOutside()
			if apart || outside {
				entry.Stance = storytime.Parallel
			}
			apart = outside
		}
		entries[i] = entry
	}
	return resolveWithMarks(events, entries)
}

// dating is what kind of time an event states: a date or not, and inside its sentence or at the head.
type dating struct{ absolute, passing bool }

// titleTime is what a chapter's title says of its time.
type titleTime struct {
	date                                     string
	isDateline, namesDocument, standsOutside bool
}

func (c *Chapter) timeInTitle() titleTime {
	return c.titleTime.get(func() titleTime {
		t := titleTime{namesDocument: storytime.NamesDocument(c.Title), standsOutside: storytime.StandsOutside(c.Title)}
		if found := storytime.Find(c.Title); len(found) > 0 && found[0].Absolute() {
			t.date, t.isDateline = found[0].In(c.Title), storytime.Dateline("", c.Title[found[0].End:])
		}
		return t
	})
}

func isAbsolute(time string) bool {
	t, _ := storytime.Parse(time)
	return t.Absolute()
}

// remembered returns a test that judges each thing once.
func remembered[T comparable](test func(T) bool) func(T) bool {
	answers := map[T]bool{}
	return func(s T) bool {
		answer, known := answers[s]
		if !known {
			answer = test(s)
			answers[s] = answer
		}
		return answer
	}
}

func (v *View) chapterStarts() map[*Chapter]int {
	starts, read := map[*Chapter]int{}, 0
	for _, c := range v.chapters {
		starts[c], read = read, read+len(c.Text)
	}
	return starts
}

// stance tells how the event's time stands to the present. The author's word
// comes first, then the rules' reading of its sentence, then its own wording.
func (e *Event) stance() storytime.Stance {
	switch {
	case e.Found != nil && e.Found.Time == e.Time && !e.marked():
		return e.Found.Stance
	case e.Flashback:
		return storytime.Flashback
	case e.Origin == graph.Author || e.Time == "":
		return storytime.Present
	case e.Quote != "":
		found := e.Chapter.Reading.Events
		i := sort.Search(len(found), func(i int) bool { return found[i].Quote.End > e.Offset })
		if i < len(found) && found[i].Quote.Start < e.Offset+len(e.Quote) && found[i].Stance == storytime.Parallel {
			return storytime.Parallel
		}
	}
	return storytime.JudgeSummary(e.Text + "\n" + e.Note + "\n" + e.Quote)
}

// standsOutside reports whether the event is told in no fixed place of the story's run.
func (e *Event) standsOutside() bool {
	if e.Chapter == nil {
		return e.Ch == nil && e.Origin == graph.Author
	}
	return e.InNotes() || e.Chapter.timeInTitle().standsOutside
}

// openChapter applies to a chapter's first event what a reading of that chapter
// alone cannot see: a date in the title, and a turn to the past as the last chapter closed.
func (v *View) openChapter(e *Event, entry *storytime.Entry, absolute func(string) bool) {
	const closingBytes = 400
	if e.Chapter == nil || e.InNotes() || entry.Stance != storytime.Present || entry.Fixed {
		return
	}
	if title := e.Chapter.timeInTitle(); title.date != "" && entry.Time == "" {
		if entry.Time = title.date; !title.isDateline {
			entry.Stance = storytime.Unsure
		}
	}
	i, _ := slices.BinarySearchFunc(v.chapters, e.Ch, func(c *Chapter, ch *int) int { return CompareCh(c.Ch, ch) })
	if i == 0 || e.Origin == graph.Author {
		return
	}
	closing := v.chapters[i-1].Text
	closing = closing[max(0, len(closing)-closingBytes):]
	if absolute(entry.Time) {
		sentences := text.Sentences(closing)
		if len(sentences) > 0 && storytime.LeadsBack(sentences[len(sentences)-1].In(closing)) {
			entry.Stance = storytime.Unsure
		}
	}
}
