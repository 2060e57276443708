package read

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/read/scene"
)

// readThing reads what becomes of an object: who gets it or uses it, or that it is gone.
func (c *chapter) readThing(i int) {
	m := &c.Matches[i]
	thing := c.thingOf(m)
	if thing == nil {
		return
	}
	if m.Kind == "lost" || m.Kind == "destroyed" {
		c.add(claim.Claim{
			Kind: claim.State, Who: thing.Form, Key: claim.Condition, Value: c.Language.Rules().Word("on_card", m.Kind),
		})
		return
	}
	person := c.subject(m, thing)
	if person != nil && (!person.IsPerson() || scene.SamePerson(person, thing)) {
		person = nil
	}
	switch {
	case m.Kind == "wields" && person == nil:
		c.add(claim.Claim{Kind: claim.Use, Whom: thing.Form})
	case m.Kind == "wields":
		c.add(claim.Claim{Kind: claim.Use, Who: person.Form, Whom: thing.Form, Strength: c.footingOf(m, person)})
	case person == nil:
		c.add(claim.Claim{Kind: claim.End, Who: thing.Form, Key: claim.Holder})
	default:
		c.add(claim.Claim{
			Kind: claim.State, Who: thing.Form, Key: claim.Holder, Whom: person.Form, Strength: c.footingOf(m, person),
		})
	}
}

// thingOf returns the object that a match is about, or nil. One that says only "it",
// or nothing, is about the last that its own sentence or the one before has named.
func (c *chapter) thingOf(m *scene.Match) *scene.Name {
	if named := cmp.Or(m.B, m.Cue); m.B.Found() || c.NameAt(m.Sentence, m.Cue) != nil {
		if name := c.NameAt(m.Sentence, named); name != nil && (m.Cue.Tag == "thing" || c.mayBeThing(name)) {
			return name
		}
		return nil
	}
	for i := m.Sentence; i >= 0 && (i == m.Sentence || i == m.Sentence-1 && !c.OpensParagraph(m.Sentence)); i-- {
		for _, mention := range slices.Backward(c.Sentences[i].Mentions) {
			if mention.Start < m.Cue.Start && c.mayBeThing(mention.Name) {
				return mention.Name
			}
		}
	}
	return nil
}

// mayBeThing allows for a cast that takes every name for a person's until told otherwise. The whole book has the last word.
func (c *chapter) mayBeThing(name *scene.Name) bool {
	untyped := name.IsPerson() && name != scene.Narrator
	return name.Type == "object" || untyped && (!c.behaves(name) || endsInGoods(name.Form, c.Language.Rules()))
}

// NamesGoods reports whether a name ends in a word such as "sword".
func NamesGoods(name string, book lang.Code) bool { return endsInGoods(name, rulesOf(name, book)) }

func endsInGoods(name string, rules *pattern.Set) bool {
	word := rules.AtEdge("goods", name)
	return word != "" && strings.HasSuffix(name, word)
}

// behaves reports whether the chapter shows that a name is a person's.
func (c *chapter) behaves(name *scene.Name) bool {
	if c.persons == nil {
		c.persons = map[string]bool{}
		for _, r := range c.People {
			if r.Name != nil && r.Part&(scene.Acts|scene.Called) != 0 {
				c.persons[r.Name.Person()] = true
			}
		}
	}
	return c.persons[name.Person()]
}
