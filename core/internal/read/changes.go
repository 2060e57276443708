package read

import (
	"strconv"
	"strings"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
)

// readChange reads what may explain a contradiction, for each person whom it may concern.
func (c *chapter) readChange(i int) {
	m := &c.Matches[i]
	key := strings.TrimPrefix(m.Kind, "new_")
	names := []*scene.Name{c.NameAt(m.Sentence, m.A)}
	if !m.A.Found() || names[0] == nil {
		if names = c.around(m); key == claim.Returns || key == claim.HairChanged {
			names = append(names, scene.Unnamed) // the one it is done to is often not named
		}
	}
	for _, name := range names {
		c.add(claim.Claim{Kind: claim.Change, Who: name.Form, Key: key})
	}
}

// readYears reads that time passes: so many years, an untold number, or less than one.
func (c *chapter) readYears(i int) {
	found := claim.Claim{Kind: claim.Change, Key: claim.YearsPass, Value: "0"}
	if m := &c.Matches[i]; m.Kind == "passes" {
		found.Value = c.number(m.V)
	}
	c.add(found)
}

// foldChanges keeps one change of each key for each person, at its last passage, with the years summed.
func foldChanges(claims []claim.Claim) []claim.Claim {
	first := map[[2]string]int{}
	folded := claims[:0]
	for _, found := range claims {
		key := [2]string{found.Key, found.Who}
		at, seen := first[key]
		switch {
		case found.Kind != claim.Change:
			folded = append(folded, found)
		case !seen:
			first[key], folded = len(folded), append(folded, found)
		default:
			found.Value = addYears(folded[at].Value, found.Value)
			folded[at] = found
		}
	}
	return folded
}

// addYears returns "" if either number is untold.
func addYears(a, b string) string {
	x, errA := strconv.Atoi(a)
	y, errB := strconv.Atoi(b)
	if errA != nil || errB != nil {
		return ""
	}
	return strconv.Itoa(x + y)
}

// around returns those named near a match, or unnamed if nobody is.
func (c *chapter) around(m *scene.Match) []*scene.Name {
	var names []*scene.Name
	s := c.Sentences[m.Sentence]
	at := c.PeopleBefore(m.Cue.Start)
	for i := max(c.PeopleBefore(s.Start-scene.Nearby), at-scene.MostInView); i < min(len(c.People), at+scene.MostInView) && c.People[i].Start < s.End+scene.Nearby; i++ {
		name := c.People[i].Name
		if c.People[i].Sentence == m.Sentence {
			name = c.Antecedent(i, nil)
		}
		if name != nil {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return []*scene.Name{scene.Unnamed}
	}
	return names
}
