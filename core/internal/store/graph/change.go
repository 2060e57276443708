package graph

import (
	"reflect"
	"slices"

	"mnemograph/core/fault"
)

// Change is one record entering, leaving or being replaced. Nil is no record.
type Change struct {
	Table         AnyTable
	ID            ID
	Before, After Record
}

// Watch calls f after every change, whether a write, an undo, a rollback or
// another process made it. Related records may not have changed yet, so f
// should only take note.
func (g *Graph) Watch(f func(Change)) { g.watchers = append(g.watchers, f) }

// Apply makes the changes as part of the current write. Their Before is ignored.
func (g *Graph) Apply(changes ...Change) {
	for _, c := range changes {
		if g.loan != nil && c.Table == AnyTable(&g.Messages) {
			g.Fetch(c.ID)
		}
		if c.Before = g.set(c); !same(c.Before, c.After) {
			g.journal = append(g.journal, c)
		}
	}
}

// ApplyNet is Apply that returns one change for each record, from how it was to how it is left.
func (g *Graph) ApplyNet(changes []Change) (net []Change) {
	type place struct {
		table AnyTable
		id    ID
	}
	start, seen := len(g.journal), map[place]int{}
	g.Apply(changes...)
	for _, c := range g.journal[start:] {
		if i, again := seen[place{c.Table, c.ID}]; again {
			net[i].After = c.After
		} else {
			seen[place{c.Table, c.ID}], net = len(net), append(net, c)
		}
	}
	return slices.DeleteFunc(net, func(c Change) bool { return same(c.Before, c.After) })
}

func same(a, b Record) bool { return a == b || a != nil && b != nil && reflect.DeepEqual(a, b) }

// Load stores a record read from a file, outside any write. It reports false
// if the id was taken.
func (g *Graph) Load(t AnyTable, r Record) bool {
	return g.set(Change{Table: t, ID: IDOf(r), After: r}) == nil
}

func (g *Graph) set(c Change) (before Record) {
	c.Before = c.Table.set(c.ID, c.After)
	if g.IsCounter(c) {
		g.lastID = g.storedLastID()
	} else if c.After != nil && c.Table != AnyTable(&g.meta) {
		g.lastID = max(g.lastID, c.ID)
	}
	for _, watch := range g.watchers {
		watch(c)
	}
	return c.Before
}

// Commit ends the current write and returns its changes.
func (g *Graph) Commit() []Change {
	if g.lastID != g.storedLastID() {
		g.counter.Put(&counter{Row{ID: singleton}, g.lastID})
	}
	changes := g.journal
	g.journal = nil
	return changes
}

// Abort takes back the current write.
func (g *Graph) Abort() { g.Revert(g.Commit()) }

// Revert takes back the latest committed changes, leaving no write behind.
func (g *Graph) Revert(changes []Change) {
	for _, c := range Invert(changes) {
		g.set(c)
	}
	g.lastID = g.storedLastID()
}

// Invert returns the changes that take these back.
func Invert(changes []Change) []Change {
	inverse := make([]Change, len(changes))
	for i, c := range changes {
		inverse[len(changes)-1-i] = Change{c.Table, c.ID, c.After, c.Before}
	}
	return inverse
}

// Become replaces all of g with the records of other, as part of the current write.
func (g *Graph) Become(other *Graph) {
	if g.HasArchived() {
		panic(fault.TooLarge.New("replace_archived", "the graph is too large to replace in one step; PUT the file instead"))
	}
	for _, t := range g.tables {
		for _, record := range slices.Backward(slices.Collect(t.Records())) {
			g.Apply(Change{Table: t, ID: IDOf(record)})
		}
	}
	for i, t := range other.tables {
		for record := range t.Records() {
			g.Apply(Change{Table: g.tables[i], ID: IDOf(record), After: record})
		}
	}
}
