package check

import (
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/story"
)

// TraitOf is someone's name and a trait's, as TraitName words it.
type TraitOf struct{ Name, Trait string }

// Dispute is two values of a trait, and where the book gives each.
type Dispute struct{ Was, WasIn, Now, NowIn any }

// Disputes returns the traits on which the checks find a fault that the author has not dismissed.
func Disputes(view *story.View, language lang.Code) map[TraitOf]Dispute {
	findings := Run(view, []string{"attribute_conflict"}, language).Findings
	dismissed, disputes := Dismissals(view, findings), map[TraitOf]Dispute{}
	for _, f := range findings {
		args := f.Message.Args
		if trait, differs := args["trait"].(string); differs && f.Severity != Notice && len(dismissed[f.ID]) == 0 {
			disputes[TraitOf{f.Entities[0], trait}] = Dispute{args["was"], args["wasIn"], args["now"], args["nowIn"]}
		}
	}
	return disputes
}
