package story

import (
	"cmp"
	"maps"
	"slices"
	"strings"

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
}

func (e *entry) genderless() scene.Name {
	name := e.Name
	name.Gender = ""
	return name
}

// lexicon lists the forms that each node owns. A graph with no text needs none.
func (r *roster) lexicon(hasText bool) *lexicon {
	x := &lexicon{entries: map[string]*entry{}}
	if !hasText {
		return x
	}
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
				x.entries[form.name] = &entry{name, n.excluded(), n}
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

// sight tells each chapter whom it names, and each node where it is named.
// Every edit does this for the whole book, so it counts before it allocates.
func (x *lexicon) sight(chapters []*Chapter) {
	for _, c := range chapters {
		c.named = make([]*node, len(c.Reading.Names))
		for i, count := range c.Reading.Names {
			if e := x.entries[count.Form]; e != nil {
				c.named[i] = e.owner
				e.owner.sightings++
			}
		}
	}
	for _, c := range chapters {
		for i, n := range c.named {
			if count := c.Reading.Names[i]; n != nil {
				n.seen = append(slices.Grow(n.seen, n.sightings-len(n.seen)), sighting{c, count.Form, count.N})
			}
		}
	}
}

// outdates returns a test of whether a page read under old would read
// differently under x. A nil old stands for the same lexicon.
func (x *lexicon) outdates(old *lexicon) func(*page) bool {
	if old == nil {
		return func(*page) bool { return false }
	}
	var phrases []text.Pattern // whose presence in a text matters
	for form, now := range x.entries {
		if was := old.entries[form]; was == nil {
			phrases = append(phrases, text.Pattern{Name: strings.ToLower(form)})
		} else {
			phrases = appendMissing(appendMissing(phrases, form, now.exclude, was.exclude), form, was.exclude, now.exclude)
		}
	}
	changed, regendered := map[string]bool{}, map[string]bool{}
	for form, was := range old.entries {
		switch now := x.entries[form]; {
		case now == nil || now.genderless() != was.genderless():
			changed[form] = true
		case now.Gender != was.Gender:
			regendered[form] = true
		}
	}
	var finder *text.Matcher
	return func(p *page) bool {
		for i, count := range p.reading.Names {
			if changed[count.Form] || regendered[count.Form] && slices.Contains(p.reading.Gendered, i) {
				return true
			}
		}
		if finder == nil && len(phrases) > 0 {
			finder = text.NewMatcher(phrases)
		}
		return finder != nil && finder.Occurs(p.body)
	}
}

// appendMissing adds the exclusions of a form that the other list lacks. An
// exclusion ignores word edges and the matcher does not, so for one that has
// such edges the form itself is looked for.
func appendMissing(patterns []text.Pattern, form string, phrases, other []string) []text.Pattern {
	for _, phrase := range phrases {
		if slices.Contains(other, phrase) {
			continue
		}
		if strings.ContainsFunc(phrase, func(r rune) bool { return !text.IsHan(r) && !text.IsHiragana(r) }) {
			phrase = form
		}
		patterns = append(patterns, text.Pattern{Name: strings.ToLower(phrase)})
	}
	return patterns
}
