package author

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/model"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// bibleFact is a state, a trait or a relation, in the one shape in which a model is shown it.
type bibleFact struct {
	kind       claim.Kind
	who, whom  *story.Entity
	key, value string
	story.Source
	// state is set for a state, and sources for whatever the book may say more than once.
	state   *story.State
	sources []story.Source
}

// bibleFacts lists every state that the story has had, and the traits and relations of those entities.
func bibleFacts(v *story.View, about []*story.Entity) (facts []bibleFact) {
	for _, s := range v.StateHistory() {
		facts = append(facts, bibleFact{claim.State, s.Who, s.Whom, s.Key, s.Value, s.Source, s, s.Sources})
	}
	listed := map[string]bool{}
	for _, e := range about {
		for _, t := range v.Traits(e) {
			if !t.Doubtful {
				facts = append(facts, bibleFact{
					kind: claim.Trait, who: e, key: t.Key, value: t.Value.Text(), Source: t.Source,
				})
			}
		}
		for _, r := range v.Relations(e) {
			if !listed[r.ID] && len(r.Sources) > 0 && !r.Inferred && r.Until == nil {
				listed[r.ID] = true
				facts = append(facts, bibleFact{claim.Tie, r.From, r.To, "", r.Type, r.Sources[0], nil, r.Sources})
			}
		}
	}
	return facts
}

func (f bibleFact) says() string {
	if f.kind == claim.Tie {
		return f.who.Name + " → " + f.value + " → " + f.whom.Name
	}
	return f.who.Name + ", " + f.key + ": " + f.value
}

// number is made from the fact, not from its place in a list, so that a reply
// means the same one though the bible has changed since its prompt was copied.
func (f bibleFact) number() string {
	return fmt.Sprintf("%06d", crc32.ChecksumIEEE([]byte(f.says()+text.Squeeze(f.Quote)))%1e6)
}

func (f bibleFact) shown(v *story.View) model.Fact {
	return model.Fact{Number: f.number(), Says: f.says(), Place: placeIn(v, f.Ch), Quote: f.Quote}
}

func placeIn(v *story.View, ch *int) string {
	if ch == nil {
		return ""
	}
	return v.Label(*ch).In(lang.Default)
}

// moment is a place in the book.
type moment struct {
	chapter *story.Chapter
	offset  int
}

// follows reports whether the moment comes after a source. One with no chapter holds from the start.
func (m moment) follows(s story.Source) bool {
	if s.Chapter == m.chapter {
		return s.Quote != "" && s.Offset < m.offset
	}
	return s.Ch == nil || story.CompareCh(s.Ch, m.chapter.Ch) < 0
}

// hasEnded reports whether a state is over by the moment.
func (m moment) hasEnded(s *story.State) bool {
	if s.Ending.Chapter != nil {
		return m.follows(s.Ending)
	}
	return s.Over && story.CompareCh(s.Until, m.chapter.Ch) < 0
}

// standing returns the facts that hold at the moment: the latest of each trait, and each
// state that is not over. That a thing has left its holder is a fact too, until it has another.
func (m moment) standing(facts []bibleFact) (standing []bibleFact) {
	type slot struct {
		who *story.Entity
		key string
	}
	latest := map[slot]int{}
	for _, f := range facts {
		if !m.follows(f.Source) {
			continue
		}
		if s := f.state; s != nil && m.hasEnded(s) {
			if s.Key != claim.Holder || s.Ending.Quote == "" {
				continue
			}
			f.value, f.Source = "no longer "+s.Value, s.Ending
		}
		if i, known := latest[slot{f.who, f.key}]; known {
			standing[i] = f
			continue
		} else if f.kind == claim.Trait || f.key == claim.Holder {
			latest[slot{f.who, f.key}] = len(standing)
		}
		standing = append(standing, f)
	}
	return standing
}

// byBearing orders facts by how much they bear on a passage, and leaves out those that do not at all.
// A fact bears on it through its people, and through its own words: a passage seldom gives a thing its full name.
func byBearing(facts []bibleFact, present []*story.Entity, passage string) []bibleFact {
	stems := setOf(model.Stems(passage))
	echo := func(words string) float64 {
		own := model.Stems(words)
		return float64(len(list.Filter(own, func(stem string) bool { return stems[stem] }))) / float64(max(1, len(own)))
	}
	type weighed struct {
		bibleFact
		weight float64
	}
	var all []weighed
	for _, f := range facts {
		weight := 0.0
		if slices.Contains(present, f.who) {
			weight = 1
		} else if f.who.Type != story.Character {
			weight = echo(f.who.Name)
		}
		if f.whom != nil && slices.Contains(present, f.whom) {
			weight += 0.5
		}
		if weight += echo(f.value); weight > 0 && f.kind == claim.State {
			weight++ // what can change is what a writer loses track of
		}
		if weight > 0 {
			all = append(all, weighed{f, weight})
		}
	}
	list.SortStable(all, func(a, b weighed) int {
		return cmp.Or(cmp.Compare(b.weight, a.weight), story.CompareCh(b.Ch, a.Ch))
	})
	return list.Map(all, func(w weighed) bibleFact { return w.bibleFact })
}

// backgroundFor returns what a model is told of the story before the pieces, in a view that ends with them.
func backgroundFor(v *story.View, pieces []piece) (b model.Background) {
	const recentChapters = 3
	start := moment{pieces[0].chapter, pieces[0].Start}
	passage := strings.Join(list.Map(pieces, func(p piece) string { return p.Text }), "\n")
	cast := castFor(v, passage)
	b.Cast = list.Map(cast, func(e *story.Entity) model.Known {
		return model.Known{Name: e.Name, Type: e.Type, Aliases: e.Aliases}
	})
	facts := bibleFacts(v, cast)
	present := list.Distinct(list.Map(v.Mentions(passage), func(m story.Mention) *story.Entity { return m.Entity }))
	for _, f := range byBearing(start.standing(facts), present, passage) {
		b.Facts = append(b.Facts, f.shown(v))
	}
	for _, f := range facts {
		holds := func(p piece) bool { return p.chapter == f.Chapter && p.Holds(f.Offset) }
		if f.Origin == graph.Rules && slices.ContainsFunc(pieces, holds) {
			b.Found = append(b.Found, model.Fact{Number: f.number(), Says: f.says(), Quote: f.Quote})
		}
	}
	open := list.Filter(v.Threads(), func(t *story.Thread) bool {
		return start.follows(t.Steps[0].Source) && (t.Open() || !start.follows(t.Steps[len(t.Steps)-1].Source))
	})
	list.SortStable(open, func(a, b *story.Thread) int { return cmp.Compare(a.SilentFor, b.SilentFor) })
	b.Threads = list.Map(open, func(t *story.Thread) string { return t.Name })
	for _, c := range slices.Backward(v.Chapters()) {
		summary, _ := c.Summary()
		if summary != "" && story.CompareCh(c.Ch, start.chapter.Ch) < 0 && len(b.Recent) < recentChapters {
			b.Recent = append(b.Recent, placeIn(v, c.Ch)+": "+summary)
		}
	}
	return b
}

// castFor lists those whom the passage names, then the leads, whom it may call only "she".
func castFor(v *story.View, passage string) []*story.Entity {
	const leads = 15
	named := map[*story.Entity]bool{}
	for _, m := range v.Mentions(passage) {
		named[m.Entity] = true
	}
	present := list.Filter(v.Entities(), func(e *story.Entity) bool { return named[e] })
	absent := list.Filter(list.Head(v.Entities(), leads), func(e *story.Entity) bool {
		return !named[e] && e.Retired == nil
	})
	return append(present, absent...)
}

// resolveVerdicts replaces the numbers in a reply by the facts that they stand for, and drops
// a verdict on any other number. Only the rules can be disputed, and nothing of the author's ended.
func resolveVerdicts(x *graph.Extraction, v *story.View, passage string) {
	if len(x.Verdicts) == 0 {
		return
	}
	numbered := map[string]bibleFact{}
	for _, f := range bibleFacts(v, castFor(v, passage)) {
		numbered[f.number()] = f
	}
	given := x.Verdicts
	x.Verdicts = nil
	for _, verdict := range given {
		switch f, known := numbered[verdict.Number]; {
		case !known, f.Origin == graph.Author, !verdict.Ended && f.Origin != graph.Rules:
		case verdict.Ended && f.kind == claim.State:
			x.States = append(x.States, graph.ExtractedState{
				Who: f.who.Name, Key: f.key, Value: f.value, Ended: true, Quote: verdict.Quote,
			})
		default:
			verdict.Kind, verdict.Who, verdict.Key = string(f.kind), f.who.Name, f.key
			verdict.Value, verdict.Of = f.value, f.Quote
			if f.kind == claim.Tie {
				verdict.Whom = f.whom.Name
			}
			x.Verdicts = append(x.Verdicts, verdict)
		}
	}
}
