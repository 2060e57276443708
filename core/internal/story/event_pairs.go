package story

import (
	"slices"
	"strings"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/model"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// pairEvents is pair for events. One that a model told without a quote is paired by its likeliest sentence,
// which is only a guess and so is never shown as its quote.
func (v *View) pairEvents(records []*graph.Event, events []*Event) [][]int {
	const wholeSentence = 0.6 // so like its quote, an event is the sentence itself and not one thing told in it
	corrected := map[*Chapter]*sentenceFinder{}
	corrections := list.Map(records, func(r *graph.Event) correction {
		c := correction{r.Key, r.Text, r.Anchor, r.Removed && text.Likeness(r.Text, r.Quote) > wholeSentence}
		if r.Key == "" {
			return c
		}
		if chapter := v.passageOf(r.Anchor).Chapter; chapter != nil {
			if corrected[chapter] == nil {
				corrected[chapter] = &sentenceFinder{view: v, chapter: chapter}
			}
			if c.Quote == "" {
				c.Quote = corrected[chapter].find(r.Text, r.Time).In(chapter.Text)
			}
		}
		return c
	})
	return v.pair(corrections, len(events), func(i int) telling {
		e := events[i]
		if finder := corrected[e.Chapter]; finder != nil && e.Quote == "" {
			if span := finder.find(e.Text, e.Time); span.End > 0 {
				guess := e.Chapter.Passage(span)
				guess.Origin = e.Origin
				return telling{e.ID, e.Text, &guess}
			}
		}
		return telling{e.ID, e.Text, &e.Source}
	})
}

// sentenceFinder finds in one chapter the sentence that an event retells.
type sentenceFinder struct {
	view      *View
	chapter   *Chapter
	sentences []text.Span
	stems     [][]string // of each sentence, once one is looked for
}

// find returns the sentence with the most of the event's own words. Its names and its time only break a tie,
// since other events share them. The span is empty if no sentence has enough, or two fit equally well.
func (f *sentenceFinder) find(wording, when string) (best text.Span) {
	const ownWeight, oneIn = 100, 3
	body := f.chapter.Text
	if f.sentences == nil {
		f.sentences = text.Sentences(body)
		f.stems = list.Map(f.sentences, func(s text.Span) []string { return model.Stems(s.In(body)) })
	}
	names := model.Stems(strings.Join(list.Map(f.view.Mentions(wording), func(m Mention) string { return m.Form }), " "))
	setting := slices.Concat(names, model.Stems(when))
	own := slices.DeleteFunc(model.Stems(wording), func(stem string) bool { return slices.Contains(setting, stem) })
	highest := 0
	for i, sentence := range f.sentences {
		told := countIn(own, f.stems[i])
		if told == 0 || oneIn*told < len(own) {
			continue
		}
		score := ownWeight*told + countIn(setting, f.stems[i])
		if score > highest {
			best, highest = sentence, score
		} else if score == highest {
			best = text.Span{}
		}
	}
	return best
}

// countIn counts the stems that others has. A short word's stem may have kept a letter of its ending.
func countIn(stems, others []string) int {
	const shortest = 3
	return len(list.Filter(stems, func(stem string) bool {
		return slices.ContainsFunc(others, func(other string) bool {
			n := min(len(stem), len(other))
			return stem == other || n >= shortest && stem[:n] == other[:n]
		})
	}))
}
