package extract

// kin lists the relatives whom the chapter speaks of without naming them, each word once for each person.
func (f *facts) kin() []Kin {
	var list []Kin
	seen := map[Kin]bool{}
	for i := range f.claims {
		c := &f.claims[i]
		var owner *Name
		switch c.Kind {
		case "has":
			owner = f.who(c, c.B, nil)
		case "calls":
			owner = f.turnAt(c.Cue.Start).speaker
		}
		if owner == nil || owner == unnamed || !f.asserted(i) {
			continue
		}
		kin := Kin{Name: owner.Form, Type: f.relationType(c), Unsure: c.Kind == "calls" || f.unsure(c)}
		if !seen[kin] {
			seen[kin] = true
			kin.Quote = f.sentences[c.sentence].Span
			list = append(list, kin)
		}
	}
	return list
}
