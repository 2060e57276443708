package extract

import "strings"

// The kinds of Change.
const (
	HairChanged = "hair"
	EyesChanged = "eyes"
	HandChanged = "hand"
	BodyChanged = "body"   // a disguise or a transformation
	YearsPass   = "years"  // for everyone, so it has no Name
	Returns     = "return" // a death is undone, or never was
	Revealed    = "reveal" // the truth about a family comes out
	Born        = "born"   // a baby comes
)

// UnknownYears is the Years of a change that does not say how many pass.
const UnknownYears = -1

// changes lists what may explain a contradiction: for each kind and person, the last passage.
func (f *facts) changes() []Change {
	var changes []Change
	index := map[Change]int{}
	add := func(kind string, name *Name, c *claim) *Change {
		key := Change{Kind: kind, Name: name.Form}
		if _, known := index[key]; !known {
			index[key], changes = len(changes), append(changes, key)
		}
		changes[index[key]].Quote = f.sentences[c.sentence].Span
		return &changes[index[key]]
	}
	for i := range f.claims {
		switch c := &f.claims[i]; c.Kind {
		case "soon":
			add(YearsPass, unnamed, c)
		case "passes":
			change := add(YearsPass, unnamed, c)
			if years := numberIn(f.words(c.V)); years == 0 || change.Years == UnknownYears {
				change.Years = UnknownYears
			} else {
				change.Years += years
			}
		case "new_hair", "new_eyes", "new_hand", "new_body", Returns, Revealed, Born:
			kind := strings.TrimPrefix(c.Kind, "new_")
			if name := f.nameAt(c.sentence, c.A); c.A.Found() && name != nil {
				add(kind, name, c)
				continue
			}
			if kind == Returns || kind == HairChanged {
				add(kind, unnamed, c) // the one it is done to is often not named
			}
			for _, name := range f.around(c) {
				add(kind, name, c)
			}
		}
	}
	return changes
}

// around returns those named near a claim, or unnamed if nobody is.
func (f *facts) around(c *claim) []*Name {
	var names []*Name
	s := f.sentences[c.sentence]
	at := f.peopleBefore(c.Cue.Start)
	for i := max(f.peopleBefore(s.Start-nearby), at-mostInView); i < min(len(f.people), at+mostInView) && f.people[i].start < s.End+nearby; i++ {
		name := f.people[i].name
		if f.people[i].sentence == c.sentence {
			name = f.antecedent(i, nil, longestChain)
		}
		if name != nil {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return []*Name{unnamed}
	}
	return names
}
