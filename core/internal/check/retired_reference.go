package check

import (
	"iter"
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/story"
)

var (
	retiredInProse = findingText{"retired_in_text", "name because namedIn", lang.Phrase{
		EN: "%[1]s is retired%[2]s but still appears in %[3]s.",
		ZH: "%[1]s已废弃%[2]s，但%[3]s仍有提及。",
		JA: "%[1]sは廃止済み%[2]sですが、%[3]sにまだ登場します。",
	}}
	retiredInRelation = findingText{"retired_in_relation", "name because from to type", lang.Phrase{
		EN: "%[1]s is retired%[2]s but is still in a relation: %[3]s → %[4]s (%[5]s).",
		ZH: "%[1]s已废弃%[2]s，但仍有关系：%[3]s → %[4]s（%[5]s）。",
		JA: "%[1]sは廃止済み%[2]sですが、関係が残っています：%[3]s → %[4]s（%[5]s）。",
	}}
	retiredBecause = lang.Phrase{EN: " (%s)", ZH: "（%s）", JA: "（%s）"}
)

// retiredReferences lists every sentence and relation that still names a
// retired entity: a worklist that shrinks as the author rewrites.
func retiredReferences(c *checker) {
	for _, e := range c.view.Retired() {
		reason := ""
		if e.Retired.Reason != "" {
			reason = c.say(retiredBecause, e.Retired.Reason)
		}
		for passage := range c.passages(e) {
			c.report(Finding{
				Severity: Notice,
				Message:  c.tell(retiredInProse, e.Name, reason, c.place(passage.Source)),
				Entities: []string{e.Name},
				Evidence: []story.Source{passage.Source},
				Subject:  e.Name + "\n" + story.ChapterID(passage.Chapter.ID),
			})
		}
		for _, r := range c.view.Relations(e) {
			if other := r.Other(e); other.Retired == nil && !r.Sources[0].InNotes() {
				c.report(Finding{
					Severity: Notice,
					Message:  c.tell(retiredInRelation, e.Name, reason, r.From.Name, r.To.Name, r.Type),
					Entities: []string{e.Name, other.Name},
					Evidence: r.Sources[:1],
					Subject:  r.ID,
				})
			}
		}
	}
}

// passages yields the uses of e's names in the focus.
func (c *checker) passages(e *story.Entity) iter.Seq[story.Passage] {
	if c.focus == nil {
		return c.view.Passages(e)
	}
	return slices.Values(c.view.PassagesIn(c.focus, e))
}
