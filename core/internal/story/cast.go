package story

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Entities lists the cast, most prominent first.
func (v *View) Entities() []*Entity { return v.cast() }

func (v *View) listCast() []*Entity {
	var cast []*Entity
	for n := range v.roster.nodes() {
		if e := v.entity(n); e != nil && e.parts[0] == n && e.Listed() {
			cast = append(cast, e)
		}
	}
	list.Sort(cast, CompareProminence)
	return cast
}

// Rejected lists the names that the author took out of the cast, the latest found first. They have no mentions.
func (v *View) Rejected() (rejected []*Entity) {
	unwritten := v.unwritten()
	for record := range v.graph.Entities.Backward() {
		if record.Rejected && (v.complete || !unwritten(record.Name)) {
			n := v.roster.nodeOf(record)
			rejected = append(rejected, &Entity{
				Name: record.Name, Type: n.entityType(), view: v, parts: []*node{{record: record}},
			})
		}
	}
	return rejected
}

// Retired lists those of the cast whom the author has retired, most prominent first.
func (v *View) Retired() (retired []*Entity) {
	for record := range v.graph.Entities.All() {
		if v.retirement(record) == nil {
			continue
		}
		if e := v.ByID(record.ID); e != nil && e.Record() == record && e.Listed() {
			retired = append(retired, e)
		}
	}
	list.Sort(retired, CompareProminence)
	return retired
}

// CompareProminence orders entities by mentions, then by who came first.
func CompareProminence(a, b *Entity) int {
	if a.Mentions != b.Mentions {
		return cmp.Compare(b.Mentions, a.Mentions)
	}
	return cmp.Or(CompareCh(a.FirstSeen, b.FirstSeen), strings.Compare(a.Name, b.Name))
}

// Lookup returns the entity known by that name or alias, or nil.
func (v *View) Lookup(name string) *Entity {
	if e := v.Resolve(name); e != nil && (v.whole() || e.answersTo(name)) {
		return e
	}
	return nil // the alias itself may be still to come
}

// Resolve returns the entity that a form in a reading, an extraction or a
// stored event stands for, or nil.
func (v *View) Resolve(form string) *Entity {
	if entry := v.lexicon.entries[form]; entry != nil && v.withholds(entry.owner, form) {
		return nil
	} else if entry != nil {
		return v.entity(entry.owner)
	}
	return v.entity(v.roster.owner(form))
}

// ByID returns the entity that a stored record is, or is merged into, or nil.
func (v *View) ByID(id graph.ID) *Entity {
	if record := v.graph.Entities.Get(id); record != nil {
		return v.entity(v.roster.nodeOf(record))
	}
	return nil
}

// Near returns a few known names that name may have meant.
func (v *View) Near(name string) []string {
	const offered = 5
	var names []string
	for _, e := range v.Entities() {
		names = append(append(names, e.Name), e.Aliases...)
	}
	return text.Nearest(name, names, offered)
}

// Mention is an entity named at a place in a chapter.
type Mention struct {
	text.Span
	Form   string
	Entity *Entity
}

// Mentions finds the known names in any text. It scans the text on each call.
func (v *View) Mentions(body string) []Mention {
	var mentions []Mention
	for _, m := range v.lexicon.mentions(body) {
		if e := v.Resolve(m.Form); e != nil {
			mentions = append(mentions, Mention{m.Span, m.Form, e})
		}
	}
	return mentions
}

// NamedIn lists whom a text from outside the book names, once for each mention.
// An alias that is still to come does not give its owner away.
func (v *View) NamedIn(body string) (named []*Entity) {
	x := v.lexicon
	if len(x.entries) == 0 && body != "" {
		x = v.roster.lexicon(true) // a graph with no text keeps none
	}
	for _, m := range x.mentions(body) {
		if e := v.Lookup(m.Form); e != nil {
			named = append(named, e)
		}
	}
	return named
}

// Companion is someone who shares scenes with an entity.
type Companion struct {
	*Entity
	Scenes int
	// FirstCh is the chapter of the first.
	FirstCh int
}

// Together lists who shares scenes with e, most often first.
func (v *View) Together(e *Entity) []Companion {
	type tally struct{ scenes, lastScene, firstCh int } // one may go by several names in a scene
	own, scenes := &tally{}, 0
	tallies := map[*Entity]*tally{e: own}
	var named []*tally
	for _, appearance := range e.Appearances() {
		c := v.Chapter(appearance.Ch)
		named = named[:0]
		for _, name := range c.Reading.Names {
			n := v.lexicon.owner(name.Form)
			other := v.entity(n)
			if v.withholds(n, name.Form) {
				other = nil
			}
			t := tallies[other]
			if t == nil {
				t = &tally{}
				tallies[other] = t
			}
			named = append(named, t)
		}
		for _, scene := range c.Reading.Scenes {
			if !slices.ContainsFunc(scene, func(i int) bool { return i >= 0 && i < len(named) && named[i] == own }) {
				continue
			}
			scenes++
			for _, i := range scene {
				if i >= 0 && i < len(named) && named[i].lastScene != scenes {
					named[i].lastScene = scenes
					if named[i].scenes++; named[i].scenes == 1 {
						named[i].firstCh = appearance.Ch
					}
				}
			}
		}
	}
	var companions []Companion
	for other, t := range tallies {
		if other != nil && other != e && t.scenes > 0 {
			companions = append(companions, Companion{other, t.scenes, t.firstCh})
		}
	}
	list.Sort(companions, func(a, b Companion) int {
		return cmp.Or(cmp.Compare(b.Scenes, a.Scenes), CompareProminence(a.Entity, b.Entity))
	})
	return companions
}

// Vouched reports whether a record or a model gives anyone that name, as against the rules alone.
func (v *View) Vouched(name string) bool {
	n, key := v.roster.owner(name), text.Fold(name)
	return n != nil &&
		slices.ContainsFunc(n.names(), func(f form) bool { return f.origin != graph.Rules && text.Fold(f.name) == key })
}

// Backstage returns the persona's nodes of that name, which Lookup passes over.
func (v *View) Backstage(name string) (nodes []*Entity) {
	for _, record := range v.graph.Named(name) {
		if e := v.ByID(record.ID); e != nil && record.Standing.Backstage() {
			nodes = append(nodes, e)
		}
	}
	return nodes
}
