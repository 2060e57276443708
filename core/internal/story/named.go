package story

// Naming is a form that a chapter uses for an entity, and how often.
type Naming struct {
	*Entity
	Form  string
	Count int
}

// NamedBy lists the known names in a chapter, in order of first use.
func (v *View) NamedBy(c *Chapter) (named []Naming) {
	for _, count := range c.Reading.Names {
		if e := v.Meant(c, count.Form); e != nil {
			named = append(named, Naming{e, count.Form, count.N})
		}
	}
	return named
}
