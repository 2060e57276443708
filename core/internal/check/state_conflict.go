package check

import (
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

var (
	rankFalls = findingText{"rank_falls", "name was wasIn now nowIn", lang.Phrase{
		EN: "%[1]s’s rank falls with no reason given: “%[2]s” in %[3]s, but “%[4]s” in %[5]s.",
		ZH: "%[1]s的等级无故下降：%[3]s是“%[2]s”，%[5]s却是“%[4]s”。",
		JA: "%[1]sの階級が理由なく下がっています。%[3]sでは「%[2]s」、%[5]sでは「%[4]s」です。",
	}}
	goneButUsed = findingText{"gone_but_used", "name fate goneIn usedIn", lang.Phrase{
		EN: "%[1]s is “%[2]s” in %[3]s, but is used in %[4]s.",
		ZH: "%[1]s在%[3]s“%[2]s”，%[4]s却仍被使用。",
		JA: "%[1]sは%[3]sで「%[2]s」となっていますが、%[4]sで使われています。",
	}}
	heldByAnother = findingText{"held_by_another", "name holder givenIn user usedIn", lang.Phrase{
		EN: "%[1]s passes to %[2]s in %[3]s, but %[4]s uses it in %[5]s.",
		ZH: "%[1]s在%[3]s已归%[2]s，%[5]s却由%[4]s使用。",
		JA: "%[1]sは%[3]sで%[2]sの手に渡りましたが、%[5]sで%[4]sが使っています。",
	}}
	lossForgotten = findingText{"loss_forgotten", "name loss lostIn usedIn", lang.Phrase{
		EN: "%[1]s’s condition is “%[2]s” from %[3]s, which %[4]s seems to forget.",
		ZH: "%[1]s自%[3]s起“%[2]s”，%[4]s的描写却与此不符。",
		JA: "%[1]sは%[3]sから「%[2]s」ですが、%[4]sの描写と合いません。",
	}}
)

// stateConflicts reports a rank that falls, and the use of a thing or a faculty that is gone.
func stateConflicts(c *checker) {
	for _, s := range c.view.StateHistory() {
		if s.Who.Retired != nil || s.InLooseNotes() {
			continue
		}
		if was := s.Follows; was != nil && s.Key == claim.Rank && s.Rung.Compare(was.Rung) < 0 {
			c.checkFall(was, s)
		}
		// A chapter often tells the outcome first and the struggle after, so its own uses do not count.
		later := slices.IndexFunc(s.Defiances, func(d story.Defiance) bool {
			return story.CompareCh(d.Ch, s.Ch) > 0 && d.Ch != nil
		})
		if later >= 0 && !s.Inferred {
			c.checkDefiance(s, s.Defiances[later])
		}
	}
}

func (c *checker) checkFall(was, now *story.State) {
	excuse := c.excuse(now.Who, was.Source, now.Source, claim.RankLost, claim.BodyChanged, claim.Returns)
	if excuse == explained || now.Origin == graph.Author || was.Ch == nil { // an undated rank is often the latest
		return
	}
	// A title may be a relative's, or one that people go on using.
	byTitles := was.Rule == claim.ByTitle && now.Rule == claim.ByTitle && !now.Who.Confirmed
	c.report(Finding{
		Severity: severityOf(excuse == unexplained && !byTitles && story.CompareCh(was.Ch, now.Ch) != 0, false),
		Message:  c.tell(rankFalls, now.Who.Name, was.Value, c.place(was.Source), now.Value, c.place(now.Source)),
		Entities: []string{now.Who.Name},
		Evidence: []story.Source{was.Source, was.Latest(), now.Source},
		Subject:  now.Who.Name + "\n" + claim.Rank,
	})
}

func (c *checker) checkDefiance(s *story.State, d story.Defiance) {
	f := Finding{
		Entities: []string{s.Who.Name}, Evidence: []story.Source{s.Source, d.Source}, Subject: s.Who.Name + "\n" + s.Key,
	}
	kinds, parties := []string{claim.Regained}, []*story.Entity{s.Who, s.Whom, d.By}
	switch {
	case s.Loss.IsOfThing():
		f.Message = c.tell(goneButUsed, s.Who.Name, s.Value, c.place(s.Source), c.place(d.Source))
	case s.Key == claim.Holder:
		if s.Whom == nil || c.meet(s.Whom, d.By, s.Latest(), d.Source) {
			return
		}
		f.Message = c.tell(heldByAnother, s.Who.Name, s.Value, c.place(s.Source), d.By.Name, c.place(d.Source))
		f.Entities = append(f.Entities, s.Whom.Name, d.By.Name)
	default:
		kinds = []string{claim.Cured, claim.BodyChanged, claim.Returns}
		f.Message = c.tell(lossForgotten, s.Who.Name, s.Value, c.place(s.Source), c.place(d.Source))
	}
	best := unexplained
	for _, e := range parties {
		if e != nil {
			best = max(best, c.excuse(e, s.Source, d.Source, kinds...))
		}
	}
	// Whoever goes on using it chapter after chapter was likelier misread than forgotten.
	outlived := s.Origin == graph.Rules && len(s.Defiances) > 2
	if f.Severity = severityOf(best == unexplained && !outlived, false); best != explained {
		c.report(f)
	}
}

// meet reports whether two people are both on stage in one scene after the earlier
// source's chapter and no later than the other source, so that a thing may have changed hands unremarked.
func (c *checker) meet(a, b *story.Entity, earlier, later story.Source) bool {
	const sceneBytes = 3_000
	book := c.book()
	for _, act := range c.view.StatementsBy(a, claim.Act) {
		if earlier.Ch != nil && story.CompareCh(act.Ch, earlier.Ch) <= 0 || compareSources(act.Source, later) > 0 {
			continue
		}
		near := func(p story.Passage) bool { return book.distance(p.Source, act.Source) <= sceneBytes }
		if slices.ContainsFunc(c.view.PassagesIn(act.Chapter, b), near) {
			return true
		}
	}
	return false
}
