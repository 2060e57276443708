package story

import "mnemograph/core/internal/list"

// Naming is a form that a chapter uses for an entity, and how often.
type Naming struct {
	*Entity
	Form  string
	Count int
	Debut *Chapter // the first to use it of those counted
}

// NamedBy lists the known names in a chapter, in order of first use.
func (v *View) NamedBy(c *Chapter) (named []Naming) {
	for _, count := range c.Reading.Names {
		if e := v.Meant(c, count.Form); e != nil {
			named = append(named, Naming{e, count.Form, count.N, c})
		}
	}
	return named
}

// Namings is NamedBy summed over the book, its notes left out.
func (v *View) Namings() []Naming {
	var uses []*usage
	for _, e := range v.lexicon.entries {
		if e.usage != nil && e.usage.debut().Ch != nil && v.Shows(e.usage.debut().Ch) {
			uses = append(uses, e.usage)
		}
	}
	list.Sort(uses, compareDebuts)
	named := make([]Naming, 0, len(uses))
	for _, u := range uses {
		if e := v.Resolve(u.form); e != nil {
			named = append(named, Naming{e, u.form, v.timesUsed(u) - u.inNotes(), u.debut()})
		}
	}
	return named
}
