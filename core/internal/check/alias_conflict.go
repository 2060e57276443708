package check

import (
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

var sharedName = findingText{"shared_name", "alias first second", lang.Phrase{
	EN: "“%[1]s” names both %[2]s and %[3]s. Merge them, or take the alias from one.",
	ZH: "“%[1]s”同时指%[2]s和%[3]s。请合并二者，或去掉其中一方的别名。",
	JA: "「%[1]s」が%[2]sと%[3]sの両方を指しています。統合するか、どちらかの別名を外してください。",
}}

// aliasConflicts reports an alias that is also another's alias or name.
func aliasConflicts(c *checker) {
	cast := c.active()
	holder := map[string]*story.Entity{}
	for _, e := range cast {
		holder[text.Fold(e.Name)] = e
	}
	for _, e := range cast {
		for _, alias := range e.Aliases {
			key := text.Fold(alias)
			if holder[key] == nil {
				holder[key] = e
				continue
			}
			other := holder[key]
			c.report(Finding{
				Severity: Warning,
				Message:  c.tell(sharedName, alias, other.Name, e.Name),
				Entities: []string{other.Name, e.Name},
				Evidence: c.firstUse(alias),
				Subject:  key + "\n" + min(other.Name, e.Name) + "\n" + max(other.Name, e.Name),
			})
		}
	}
}

// firstUse returns the first sentence that uses a name, if any does.
func (c *checker) firstUse(name string) []story.Source {
	if owner := c.view.Resolve(name); owner != nil {
		for passage := range c.view.Passages(owner) {
			if text.Fold(passage.Form) == text.Fold(name) {
				return []story.Source{passage.Source}
			}
		}
	}
	return nil
}
