package story

import (
	"cmp"
	"maps"
	"slices"

	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

// longestForm, in bytes, spares the matcher the whole sentences that agents store as objects.
const longestForm = 200

// lexicon is every form to look for in the text, and whose it is.
type lexicon struct {
	entries map[string]*entry

	// Built on first use: most changes to a roster leave every reading valid.
	matcher *text.Matcher
	ordered []*entry
}

type entry struct {
	scene.Name
	exclude []string
	owner   *node
	usage   *usage // nil if the text does not have the form
}

func (e *entry) genderless() scene.Name {
	name := e.Name
	name.Gender = ""
	return name
}

// lexicon lists the forms that each node owns. A graph with no text needs none.
func (r *roster) lexicon(hasText bool) *lexicon {
	if !hasText {
		return &lexicon{}
	}
	x := &lexicon{entries: make(map[string]*entry, len(r.found))}
	for n := range r.nodes() {
		if n.rejected() || !n.standing.InStory() {
			continue
		}
		var keys []string
		forms := n.names()
		if len(forms) == 0 {
			continue
		}
		bearer := cmp.Or(n.member, forms[0].name)
		family := cmp.Or(n.family, familyName(bearer, r.language))
		for _, form := range forms {
			key := text.Fold(form.name)
			if len(key) <= longestForm && !slices.Contains(keys, key) && r.owner(form.name) == n {
				keys = append(keys, key)
				name := scene.Name{Form: form.name, Type: n.entityType(), Gender: n.gender, Bearer: bearer, Family: family}
				x.entries[form.name] = &entry{Name: name, exclude: n.excluded(), owner: n}
			}
		}
	}
	return x
}

func (x *lexicon) mentions(body string) []scene.Mention {
	if x.matcher == nil {
		var patterns []text.Pattern
		for _, form := range slices.Sorted(maps.Keys(x.entries)) {
			x.ordered = append(x.ordered, x.entries[form])
			patterns = append(patterns, text.Pattern{Name: form, Exclude: x.entries[form].exclude})
		}
		x.matcher = text.NewMatcher(patterns)
	}
	matches := read.LanguageOf(body).FindNames(x.matcher, body)
	mentions := make([]scene.Mention, len(matches))
	for i, match := range matches {
		mentions[i] = scene.Mention{Span: match.Span, Name: &x.ordered[match.Pattern].Name}
	}
	return mentions
}

// sight tells each node where it is named.
func (x *lexicon) sight(uses concordance) {
	for form, e := range x.entries {
		if e.usage = uses[form]; e.usage != nil {
			at, _ := slices.BinarySearchFunc(e.owner.uses, e.usage, compareDebuts)
			e.owner.uses = slices.Insert(e.owner.uses, at, e.usage)
		}
	}
}

// owner returns whose form it is, or nil.
func (x *lexicon) owner(form string) *node {
	if e := x.entries[form]; e != nil {
		return e.owner
	}
	return nil
}
