package action

import (
	"strings"
	"sync"

	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Revising wraps a handler that may change the book's text. Afterwards each of the author's
// decisions is moved to its passage as now worded, so that it follows through any number of rewrites.
func Revising[P, R any](handler func(*Tx, P) (R, error)) func(*Tx, P) (R, error) {
	return func(tx *Tx, p P) (R, error) {
		before := map[graph.ID]string{}
		for t := range tx.Graph.Texts.All() {
			before[t.ID] = t.Body
		}
		result, err := handler(tx, p)
		if err == nil && !tx.DryRun {
			if r := revisionSince(before, tx.Graph); len(r.changed)+len(r.removed) > 0 {
				tx.Graph.EditAnchors(r.follow)
			}
		}
		return result, err
	}
}

// revision is what one write did to the chapters.
type revision struct {
	chapters map[int]*draft
	changed  []*draft
	removed  []string
}

// draft is a chapter as it is now, beside what it was.
type draft struct {
	ch       int
	now, was string
	squeezed func() (now, was string)
}

func revisionSince(before map[graph.ID]string, g *graph.Graph) revision {
	r := revision{chapters: map[int]*draft{}}
	for c := range g.Chapters.All() {
		d := &draft{now: g.Texts.Get(c.ID).Body, was: before[c.ID]}
		if delete(before, c.ID); c.Ch == nil {
			continue
		}
		d.squeezed = sync.OnceValues(func() (string, string) { return text.Squeeze(d.now), text.Squeeze(d.was) })
		if d.ch, r.chapters[*c.Ch] = *c.Ch, d; d.now != d.was {
			r.changed = append(r.changed, d)
		}
	}
	for _, body := range before {
		r.removed = append(r.removed, body)
	}
	return r
}

func (r revision) follow(a *graph.Anchor) {
	if a.Quote == "" || a.Home() == nil {
		return
	}
	home, quote := r.chapters[*a.Home()], text.Squeeze(a.Quote)
	if home != nil && strings.Contains(home.now, a.Quote) {
		a.Lost = false
		return
	}
	for _, d := range r.changed { // it may have gone to another chapter, as when one is split
		now, was := d.squeezed()
		if strings.Contains(now, quote) && (d == home || !strings.Contains(was, quote)) && d.take(a) {
			return
		}
	}
	if home != nil && !a.Lost && !r.removedWithChapter(a.Quote) && home.take(a) {
		return
	}
	a.Lost = a.Lost || home != nil || r.removedWithChapter(a.Quote) // else its chapter is still to be written
}

func (r revision) removedWithChapter(quote string) bool {
	for _, body := range r.removed {
		if strings.Contains(body, quote) {
			return true
		}
	}
	return false
}

// take moves the anchor into this chapter if it has the passage. A sentence that stood
// beside the passage all along is not its rewording, however like it.
func (d *draft) take(a *graph.Anchor) bool {
	_, was := d.squeezed()
	quote := text.Squeeze(a.Quote)
	span, found := text.FindReworded(a.Quote, d.now, func(sentence string) bool {
		sentence = text.Squeeze(sentence)
		return !strings.Contains(was, quote) || !strings.Contains(was, sentence) ||
			strings.Contains(sentence, quote) || strings.Contains(quote, sentence)
	})
	if !found {
		return false
	}
	if a.Quote, a.Lost = strings.Clone(span.In(d.now)), false; a.QuoteCh != nil {
		a.QuoteCh = new(d.ch)
	} else {
		a.Ch = new(d.ch)
	}
	return true
}
