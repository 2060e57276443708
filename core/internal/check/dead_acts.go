package check

import (
	"slices"
	"sort"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

var (
	deadButActs = findingText{"dead_but_acts", "name diesIn actsIn", lang.Phrase{
		EN: "%[1]s is dead in %[2]s, but acts in %[3]s.",
		ZH: "%[1]s在%[2]s已经死亡，%[3]s却仍在行动。",
		JA: "%[1]sは%[2]sで死亡していますが、%[3]sで行動しています。",
	}}
	deathsUnjudged = lang.Phrase{
		EN: "Deaths not checked, because they have no chapter or only a character reports them: %d, such as %s’s.",
		ZH: "有%d人的死亡因没有章节或仅出自人物之口而未检查，例如%s。",
		JA: "章が不明、または登場人物の発言にしかないため確認しなかった死が%d件あります（例：%s）。",
	}
)

// deadActs reports the first thing that someone does in each chapter after her death.
func deadActs(c *checker) {
	var unjudged []string
	haunts := map[*story.Entity]haunting{}
	hauntingOf := func(e *story.Entity) haunting {
		if _, known := haunts[e]; !known {
			deaths, _ := c.deaths(e)
			haunts[e] = c.hauntingOf(e, deaths)
		}
		return haunts[e]
	}
	for _, e := range c.concerned() {
		h := hauntingOf(e)
		if h.acts == nil {
			if _, onlyDoubts := c.deaths(e); onlyDoubts {
				unjudged = append(unjudged, e.Name)
			}
			continue
		}
		// Where one long dead comes back as well, it is a vision, a tale or a look back.
		h.doubtful = h.doubtful || slices.ContainsFunc(c.view.NamedBy(h.acts[0].Chapter), func(named story.Naming) bool {
			other := hauntingOf(named.Entity)
			return other.acts != nil && other.who != e && other.who.Retired == nil &&
				other.acts[0].Chapter == h.acts[0].Chapter && *other.acts[0].Ch-*other.death.Ch > mourned
		})
		c.reportHaunting(h)
	}
	if len(unjudged) > 0 {
		c.cannotJudge(deathsUnjudged, len(unjudged), unjudged[0])
	}
}

// deaths lists e's since she was last said to be alive. It also says whether she dies only in ways too unsure to judge.
func (c *checker) deaths(e *story.Entity) (deaths []statement, onlyDoubts bool) {
	doubted, judged := false, false
	for _, s := range c.statements(e) {
		switch dead, known := s.fate(); {
		case !known, s.outlived && (s.implied || s.unsure):
		case !dead && s.Origin == graph.Model:
			// A model calls anyone alive who acts, which is the very slip to catch.
		case !dead:
			deaths = nil
		case s.unsure || s.Ch == nil:
			doubted = true
		default:
			deaths, judged = append(deaths, s), true
		}
	}
	return deaths, doubted && !judged
}

// mourned is how many chapters make a death part of the story's past.
const mourned = 3

// haunting is someone's death, and her first act in each later chapter.
type haunting struct {
	who   *story.Entity
	death statement
	acts  []story.Statement
	// doubtful says that the text has not forgotten the death, or may have undone it.
	doubtful bool
}

// actsAfter lists e's first act in each later chapter in which the author has marked no flashback.
func (c *checker) actsAfter(e *story.Entity, ch int) (acts []story.Statement) {
	isMarked := func(event *story.Event) bool { return event.Flashback && event.Origin == graph.Author }
	for _, appearance := range e.Appearances() {
		if appearance.Ch > ch && !slices.ContainsFunc(c.view.EventsIn(appearance.Ch), isMarked) {
			acts = append(acts, list.Head(c.view.StatementsIn(c.view.Chapter(appearance.Ch), e, claim.Act), 1)...)
		}
	}
	return acts
}

// hauntingOf finds the first death that e acts after with no return between. It has no acts if there is none.
func (c *checker) hauntingOf(e *story.Entity, deaths []statement) haunting {
	if len(deaths) == 0 {
		return haunting{}
	}
	acts := c.actsAfter(e, *deaths[0].Ch)
	for i, death := range deaths {
		// A chapter often tells of a death first and of the last hours after, so its own acts do not count.
		acts = list.Filter(acts, func(act story.Statement) bool { return *act.Ch > *death.Ch })
		if acts = c.withoutEarlier(acts, death.Source); len(acts) == 0 {
			break
		}
		if excuse := c.excuse(e, death.Source, acts[0].Source, claim.Returns); excuse != explained {
			retold := slices.ContainsFunc(deaths[i:], func(s statement) bool { return *s.Ch == *acts[0].Ch })
			return haunting{
				e, death, acts, retold || death.outlived || excuse == perhaps || c.isInPassing(e, death.Source, acts[0]),
			}
		}
	}
	return haunting{}
}

// isInPassing reports whether an act is one sentence about someone whom the book has gone on naming since
// her death. That is how the dead are recalled; one who is forgotten to be dead comes back for a scene.
func (c *checker) isInPassing(e *story.Entity, death story.Source, act story.Statement) bool {
	named := list.Filter(e.Appearances(), func(a story.Appearance) bool { return a.Ch > *death.Ch && a.Ch < *act.Ch })
	return len(named) >= mourned && act.Key != claim.Again
}

func (c *checker) reportHaunting(h haunting) {
	severity := severityOf(!h.doubtful, len(h.acts) == 1 && !h.death.implied)
	if h.death.Origin == graph.Author {
		severity = Error
	}
	if severity == Notice {
		h.acts = h.acts[:1] // whoever dismisses a doubt does not want it back a chapter later
	}
	for _, act := range h.acts {
		if c.excuse(h.who, h.death.Source, act.Source, claim.Returns) != explained {
			c.report(Finding{
				Severity: severity,
				Message:  c.tell(deadButActs, h.who.Name, c.place(h.death.Source), c.place(act.Source)),
				Entities: []string{h.who.Name},
				Evidence: []story.Source{h.death.Source, act.Source},
				Subject:  h.who.Name,
				Series:   h.who.Name,
			})
		}
	}
}

// withoutEarlier drops the acts in scenes that are dated before a death, whatever the order of telling.
func (c *checker) withoutEarlier(acts []story.Statement, death story.Source) []story.Statement {
	if len(acts) == 0 {
		return nil
	}
	died := c.lastDated(death, 0)
	return list.Filter(acts, func(act story.Statement) bool { return !c.lastDated(act.Source, *act.Ch).Before(died) })
}

// lastDated returns the last time, from chapter first on, that dates a passage or its scene.
func (c *checker) lastDated(passage story.Source, first int) storytime.Moment {
	events, moments := c.view.Events(), c.view.Timeline().Moments
	end := sort.Search(len(events), func(i int) bool { return story.CompareCh(events[i].Ch, passage.Ch) > 0 })
	for i := end - 1; i >= 0 && *events[i].Ch >= first; i-- {
		order, when := compareSources(events[i].Source, passage), moments[i]
		if when.Comparable(when) && (order == 0 || order < 0 && when.Stance != storytime.Mentioned) {
			return when
		}
	}
	return storytime.Moment{}
}
