package author

import (
	"slices"

	"mnemograph/core/internal/action"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// maxDependants bounds the later chapters that one impact lists.
const maxDependants = 10

// impact is something that a revision took away although later chapters build on it.
type impact struct {
	Kind     string `json:"kind" enum:"first_appearance,thread,cause,fact"`
	Name     string `json:"name" doc:"The entity, the thread, the cause or the fact."`
	Ch       int    `json:"ch" doc:"The chapter that held it."`
	Quote    string `json:"quote,omitempty" doc:"The passage that is gone."`
	Chapters []int  `json:"chapters" doc:"The first later chapters that rely on it, as numbered after the change."`
	// No one list of chapters could name both: one is from before the change, and the others from after it.
	Label string      `json:"label" doc:"What the author called the chapter that held it."`
	Later []dependant `json:"later" doc:"The later chapters again."`
}

type dependant struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// impactAsOf is embedded by the writes that report an impact.
type impactAsOf struct {
	AsOf *int `json:"asOf,omitempty" doc:"Keep what is first known after this chapter out of impact."`
}

// reliance is an impact that a revision may have.
type reliance struct {
	impact
	source *story.Chapter
	label  story.Label
	later  []*story.Chapter
	// holds reports whether the revised chapter still provides it.
	holds func(after *story.View, revised *story.Chapter) bool
}

// reliancesOn lists what later chapters take from c.
func reliancesOn(v *story.View, c *story.Chapter) []reliance {
	if c.Ch == nil || !v.Shows(c.Ch) {
		return nil
	}
	all := slices.Concat(introductions(v, c), plantings(v, c), standingCauses(v, c), modelFacts(v, c))
	for i := range all {
		all[i].Ch, all[i].source, all[i].label = *c.Ch, c, v.Label(*c.Ch)
	}
	return all
}

func introductions(v *story.View, c *story.Chapter) (all []reliance) {
	for _, e := range v.Entities() {
		if e.Retired != nil || !e.FirstNamedIn(c) || len(e.Appearances()) < 2 {
			continue
		}
		all = append(all, reliance{
			impact: impact{Kind: "first_appearance", Name: e.Name},
			later: list.Map(list.Head(e.Appearances()[1:], maxDependants), func(a story.Appearance) *story.Chapter {
				return v.Chapter(a.Ch)
			}),
			holds: func(after *story.View, revised *story.Chapter) bool {
				now := after.Lookup(e.Name)
				return now != nil && story.CompareCh(now.FirstSeen, revised.Ch) <= 0
			},
		})
	}
	return all
}

func plantings(v *story.View, c *story.Chapter) (all []reliance) {
	for _, thread := range v.Threads() {
		planted := thread.Steps[0]
		if planted.Chapter != c || planted.Orphaned() {
			continue
		}
		all = append(all, reliance{
			impact: impact{Kind: "thread", Name: thread.Name, Quote: planted.Quote},
			later:  list.Map(thread.Steps[1:], func(s story.Step) *story.Chapter { return s.Chapter }),
			holds:  stillQuotes(planted.Quote),
		})
	}
	return all
}

// standingCauses finds the events of c whose effects come in later chapters.
func standingCauses(v *story.View, c *story.Chapter) (all []reliance) {
	links := list.Filter(v.Causes(), func(link *story.Cause) bool { return link.Origin != graph.Rules })
	for _, e := range v.Events() {
		if len(links) == 0 || e.Chapter != c {
			continue
		}
		r := reliance{impact: impact{Kind: "cause", Name: e.Text, Quote: e.Quote}}
		for _, link := range list.Filter(links, func(link *story.Cause) bool { return link.Tells(link.From, e) }) {
			r.later = append(r.later, link.Chapter)
			isEffect := func(effect *story.Event) bool { return link.Tells(link.To, effect) }
			for _, effect := range list.Filter(v.Events(), isEffect) {
				r.later = append(r.later, effect.Chapter)
			}
		}
		r.later = list.Filter(r.later, func(later *story.Chapter) bool {
			return later != nil && story.CompareCh(later.Ch, c.Ch) > 0
		})
		r.holds = func(after *story.View, revised *story.Chapter) bool {
			return stillQuotes(e.Quote)(after, revised) &&
				slices.ContainsFunc(after.Events(), func(now *story.Event) bool { return now.ID == e.ID })
		}
		if len(r.later) > 0 {
			all = append(all, r)
		}
	}
	return all
}

// modelFacts finds what a model read in c alone, unless c is the last chapter.
func modelFacts(v *story.View, c *story.Chapter) (all []reliance) {
	if c.Extraction == nil || *c.Ch == *lastCh(v) {
		return nil
	}
	for _, f := range bibleFacts(v, castFor(v, c.Text)) {
		told := func(s story.Source) bool { return s.Origin == graph.Model }
		elsewhere := func(s story.Source) bool { return s.Chapter != c }
		if f.Chapter != c || !slices.ContainsFunc(append(slices.Clip(f.sources), f.Source), told) ||
			f.Quote == "" || slices.ContainsFunc(f.sources, elsewhere) {
			continue
		}
		r := reliance{impact: impact{Kind: "fact", Name: f.says(), Quote: f.Quote}}
		for _, a := range f.who.Appearances() {
			if a.Ch > *c.Ch && len(r.later) < maxDependants {
				r.later = append(r.later, v.Chapter(a.Ch))
			}
		}
		r.holds = func(after *story.View, _ *story.Chapter) bool {
			who := after.Lookup(f.who.Name)
			return who != nil && slices.ContainsFunc(bibleFacts(after, []*story.Entity{who}), func(now bibleFact) bool {
				return now.says() == f.says()
			})
		}
		all = append(all, r)
	}
	return all
}

func stillQuotes(quote string) func(*story.View, *story.Chapter) bool {
	return func(after *story.View, revised *story.Chapter) bool {
		return !after.Follow(graph.Author, graph.Anchor{Ch: revised.Ch, Quote: quote}).Orphaned()
	}
}

// broken returns the reliances that no longer hold after a revision.
func broken(reliances []reliance, after *story.View, language lang.Code) (impacts []impact) {
	now := map[string]*story.Chapter{}
	for _, c := range after.Chapters() {
		now[story.ChapterID(c.ID)] = c
	}
	for _, r := range reliances {
		if revised := now[story.ChapterID(r.source.ID)]; revised != nil && r.holds(after, revised) {
			continue
		}
		for _, c := range r.later {
			if c != nil && c.Ch != nil && now[story.ChapterID(c.ID)] != nil {
				r.Chapters = append(r.Chapters, *now[story.ChapterID(c.ID)].Ch)
			}
		}
		slices.Sort(r.Chapters)
		r.Chapters = list.Head(slices.Compact(r.Chapters), maxDependants)
		r.Label, r.Later = r.label.In(language), list.Map(r.Chapters, func(ch int) dependant {
			return dependant{story.ChapterID(after.Chapter(ch).ID), after.Label(ch).In(language)}
		})
		impacts = append(impacts, r.impact)
	}
	return list.Head(impacts, action.MaxLimit)
}
