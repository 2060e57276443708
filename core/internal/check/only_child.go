package check

import (
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/story"
)

var notOnlyChild = findingText{"only_child_has_sibling", "name onlyIn siblingIn", lang.Phrase{
	EN: "%[1]s is an only child in %[2]s, but has a brother or sister in %[3]s.",
	ZH: "%[1]s在%[2]s是独生，%[3]s却有兄弟姐妹。",
	JA: "%[1]sは%[2]sでは一人っ子ですが、%[3]sではきょうだいがいます。",
}}

// checkOnlyChild reports the best evidence that an only child has a brother or sister by birth.
func (c *checker) checkOnlyChild(e *story.Entity, only statement) {
	book := c.book()
	var siblings []statement
	for _, r := range c.view.Relations(e) {
		if role := read.RoleOf(r.Type, book.language); role.Kind == "sibling" && !role.Step && r.Other(e).Retired == nil {
			for _, t := range c.ties(r) {
				siblings = append(siblings, statement{Source: t.Source, unsure: t.unsure})
			}
		}
	}
	for _, s := range c.view.Statements(claim.Relative) { // spoken of, but not named
		if s.Whom != e || s.Doubtful || s.InNotes() {
			continue
		}
		if role := read.RoleOf(s.Value, book.language); role.Kind == "sibling" && !role.Step {
			siblings = append(siblings, statement{Source: s.Source})
		}
	}
	for _, s := range c.statements(e) {
		if s.kind == claim.OnlyChild && s.denied() {
			siblings = append(siblings, s)
		}
	}
	if len(siblings) == 0 {
		return
	}
	sibling := siblings[max(0, slices.IndexFunc(siblings, func(s statement) bool { return !s.unsure }))]
	both := []story.Source{only.Source, sibling.Source}
	list.SortStable(both, compareUndatedFirst)
	// A sibling may be born, or come to light.
	excused := c.excuse(e, both[0], both[1], claim.Revealed, claim.Born) != unexplained ||
		both[0].Quote != "" && both[0].Quote == both[1].Quote
	c.report(Finding{
		Severity: severityOf(!only.unsure && !sibling.unsure && !excused, true),
		Message:  c.tell(notOnlyChild, e.Name, c.place(only.Source), c.place(sibling.Source)),
		Entities: []string{e.Name},
		Evidence: both,
		Subject:  e.Name + "\n" + claim.OnlyChild,
	})
}
