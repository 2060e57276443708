package check

import (
	"slices"
	"sort"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

var (
	deadButActs = lang.Phrase{
		EN: "%[1]s is dead in %[2]s, but acts in %[3]s.",
		ZH: "%[1]s在%[2]s已经死亡，%[3]s却仍在行动。",
		JA: "%[1]sは%[2]sで死亡していますが、%[3]sで行動しています。",
	}
	deathsUnjudged = lang.Phrase{
		EN: "Deaths not checked, because they have no chapter or only a character reports them: %d, such as %s’s.",
		ZH: "有%d人的死亡因没有章节或仅出自人物之口而未检查，例如%s。",
		JA: "章が不明、または登場人物の発言にしかないため確認しなかった死が%d件あります（例：%s）。",
	}
)

// deadActs reports the first thing that someone does in each chapter after her death.
func deadActs(c *checker) {
	acts := c.acts()
	var unjudged []string
	for _, e := range c.active() {
		var deaths []statement // since she was last said to be alive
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
		if len(deaths) > 0 {
			c.checkDeath(e, deaths, acts[e])
		} else if doubted && !judged {
			unjudged = append(unjudged, e.Name)
		}
	}
	if len(unjudged) > 0 {
		c.cannotJudge(deathsUnjudged, len(unjudged), unjudged[0])
	}
}

// acts lists, in reading order, each entity's first act in each chapter.
func (c *checker) acts() map[*story.Entity][]story.Source {
	acts := map[*story.Entity][]story.Source{}
	recalled := map[int]bool{} // chapters in which the author has marked a flashback
	for record := range c.view.Graph().Events.All() {
		if record.Flashback && !record.Removed && record.Ch != nil && record.Origin == graph.Author {
			recalled[*record.Ch] = true
		}
	}
	for _, act := range c.told(claim.Act) {
		earlier := acts[act.Who]
		if !recalled[*act.Ch] && (len(earlier) == 0 || earlier[len(earlier)-1].Chapter != act.Chapter) {
			acts[act.Who] = append(earlier, act.Source)
		}
	}
	return acts
}

func (c *checker) checkDeath(e *story.Entity, deaths []statement, acts []story.Source) {
	// A chapter often tells of a death first and of the last hours after, so its own acts do not count.
	for i, death := range deaths {
		first := slices.IndexFunc(acts, func(act story.Source) bool { return *act.Ch > *death.Ch })
		if first < 0 {
			return
		}
		if acts = c.withoutEarlier(acts[first:], death.Source); len(acts) == 0 {
			return
		}
		if c.book().explained(e, death.Source, acts[0], claim.Returns) {
			continue
		}
		// Where the act's own chapter speaks of the death, the author has not forgotten it.
		recalled := slices.ContainsFunc(deaths[i:], func(s statement) bool { return *s.Ch == *acts[0].Ch })
		severity := severityOf(!recalled && !death.outlived, len(acts) == 1 && !death.implied)
		if death.Origin == graph.Author {
			severity = Error
		}
		if severity == Notice {
			acts = acts[:1] // whoever dismisses a doubt does not want it back a chapter later
		}
		for _, act := range acts {
			if !c.book().explained(e, death.Source, act, claim.Returns) {
				c.report(Finding{
					Severity: severity,
					Message:  c.say(deadButActs, e.Name, c.place(death.Source), c.place(act)),
					Entities: []string{e.Name},
					Evidence: []story.Source{death.Source, act},
					Subject:  e.Name,
					Series:   e.Name,
				})
			}
		}
		return
	}
}

// withoutEarlier drops the acts in scenes that are dated before a death, whatever the order of telling.
func (c *checker) withoutEarlier(acts []story.Source, death story.Source) []story.Source {
	died := c.lastDated(death)
	if died == nil {
		return acts
	}
	return slices.DeleteFunc(slices.Clone(acts), func(act story.Source) bool {
		scene := c.lastDated(act)
		return scene != nil && scene.Chapter == act.Chapter && scene.When().Before(died.When())
	})
}

// lastDated returns the last event up to a passage that dates it or its scene.
func (c *checker) lastDated(passage story.Source) *story.Event {
	events := c.view.Events()
	end := sort.Search(len(events), func(i int) bool { return story.CompareCh(events[i].Ch, passage.Ch) > 0 })
	for _, e := range slices.Backward(events[:end]) {
		order, when := compareSources(e.Source, passage), e.When()
		if when.Comparable(when) && (order == 0 || order < 0 && when.Stance != storytime.Mentioned) {
			return e
		}
	}
	return nil
}
