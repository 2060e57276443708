package catalog

import (
	"slices"
	"strings"

	"mnemograph/core/internal/search"
	"mnemograph/core/internal/story"
)

// told is what the index holds of one view's states, events, causes, concepts and the
// relations in its text. These have no rows to watch, and read differently as of
// each chapter, so a new view is compared with the last and the difference indexed.
type told struct {
	view      *story.View
	relations int // the revision of the stored ones, which may hide those in the text
	items     map[search.Key]item
}

type item struct {
	Result
	indexed string
}

// toldBit keeps the keys made from ids apart from those of stored relations.
const toldBit = 1 << 58

func toldKey(kind search.Kind, id string) search.Key {
	return search.Key{Kind: kind, ID: toldBit | int64(hash(id)%toldBit)}
}

func (c *Catalog) updateStory(v *story.View) {
	old := c.told
	if old.view != nil && old.view != v && !v.NamesAlike(old.view) {
		c.facts.renamed = true
	}
	c.updateFacts(v)
	revision := c.graph.Relations.Revision()
	if v == old.view && (revision == old.relations || len(v.Chapters()) == 0) {
		return
	}
	c.told = told{v, revision, make(map[search.Key]item, len(old.items))}
	for _, now := range itemsOf(v) {
		key := toldKey(now.Kind, now.ID)
		if was, had := old.items[key]; !had || was.indexed != now.indexed || was.Time != now.Time {
			c.index.Put(search.Document{Key: key, Text: now.indexed, Dated: now.Time != ""})
		}
		c.told.items[key] = now
		delete(old.items, key)
	}
	for key := range old.items {
		c.index.Remove(key)
	}
}

func itemsOf(v *story.View) (items []item) {
	for _, r := range v.UnrecordedRelations() {
		said := StatedResult(r)
		items = append(items, item{said, said.Content})
	}
	language := v.Language()
	for _, s := range v.StateHistory() {
		if label, value := s.Worded(s.Who, language); !s.Over {
			r := Result{ID: s.ID, Kind: search.Fact, Content: s.Who.Name + " · " + label + ": " + value, Ch: s.Ch}
			items = append(items, item{r, r.Content})
		}
	}
	for _, e := range v.Events() {
		r := eventResult(e)
		unsaid := slices.DeleteFunc(append([]string{r.Time, e.Note}, v.NamesIn(e)...), func(s string) bool {
			return strings.Contains(e.Text, s)
		})
		items = append(items, item{r, strings.Join(append(unsaid, e.Text), "\n")})
	}
	for _, link := range v.Causes() {
		items = append(items, item{causeResult(link), link.To + "\n" + link.Reason})
	}
	for _, concept := range v.Concepts() {
		r := Result{ID: concept.ID, Kind: search.Concept, Content: strings.TrimSuffix(concept.Name+
			": "+concept.Definition, ": ")}
		if len(concept.References) > 0 {
			r.Ch = new(slices.Min(concept.References))
		} else if concept.Record != nil {
			r.Ch = concept.Record.Ch
		}
		items = append(items, item{r, r.Content})
	}
	return items
}

func eventResult(e *story.Event) Result {
	const unknownTime = "未知" // as the Memory Graph script writes it
	r := Result{ID: e.ID, Kind: search.Event, Content: e.Text, Ch: e.Ch}
	if e.Time != unknownTime {
		r.Time = e.Time
	}
	return r
}
