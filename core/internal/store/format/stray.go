package format

// A stray write is one whose file was changed from outside before the log was folded into it.

import (
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"

	"mnemograph/core/codec"
	"mnemograph/core/internal/store/graph"
)

// Name is an entity that a write points at and does not hold.
type Name struct {
	ID       graph.ID       `json:"id" codec:"tuple"`
	Name     string         `json:"name"`
	Standing graph.Standing `json:"standing"`
}

// Describe notes what a write that g has just committed took for granted, so that it is of use as a stray.
func (e *Entry) Describe(g *graph.Graph) {
	e.Was = replaced(g, e.Changes)
	held := map[graph.ID]bool{}
	name := func(id graph.ID) {
		if held[id] {
			return
		}
		if entity := g.Entities.Get(id); entity != nil {
			held[id], e.Names = true, append(e.Names, Name{id, entity.Name, entity.Standing})
		}
	}
	for _, c := range e.Changes {
		switch record := c.After.(type) {
		case *graph.Entity:
			if held[c.ID] = true; record.Merge != nil {
				name(record.Merge.Into)
			}
		case *graph.Relation:
			name(record.From)
			name(record.To)
		case *graph.Task:
			for _, id := range record.InfoNodes {
				name(id)
			}
		}
	}
}

// replaced sums the records that the changes replaced or removed.
func replaced(g *graph.Graph, changes []graph.Change) string {
	var sum uint32
	var encoded []byte
	for _, c := range changes {
		if c.Before != nil && !g.IsCounter(c) {
			encoded = codec.Append(encoded[:0], c.Before)
			sum = crc32.Update(sum, crc32.IEEETable, encoded)
		}
	}
	return strconv.FormatUint(uint64(sum), 16)
}

// Reapply makes a stray write, unless a record that it replaces is no longer as the write found it.
// If wary, it also checks the whole graph. It returns the changes as committed.
func (e Entry) Reapply(g *graph.Graph, wary bool) (changes []graph.Change, applied bool) {
	g.Apply(slices.DeleteFunc(slices.Clone(e.Changes), g.IsCounter)...) // an edit may have used higher ids
	changes = g.Commit()
	if e.Was != "" && e.Was != replaced(g, changes) || wary && g.Verify() != nil {
		g.Revert(changes)
		return nil, false
	}
	return changes, true
}

var logStart = regexp.MustCompile(`^[0-9a-f]{8} \{"kind":"header"`)

// IsLog reports whether data is a log rather than a file.
func IsLog(data []byte) bool { return logStart.Match(data) }

// Salvage returns what a log's writes stored, as a graph of its own.
func Salvage(log []byte) (*graph.Graph, error) {
	g := graph.New()
	entries, _, err := ReadLog(log, g)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if !entry.IsWrite() {
			continue
		}
		for _, n := range entry.Names {
			if g.Entities.Get(n.ID) == nil {
				g.Entities.Put(&graph.Entity{
					Row: graph.Row{ID: n.ID}, Name: n.Name, Origin: graph.Agent, Standing: n.Standing,
				})
			}
		}
		g.Apply(entry.Changes...)
	}
	dropPartial(g)
	g.Commit()
	return g, g.Verify()
}

// dropPartial keeps a text whose chapter is not in the log as notes, and drops what else cannot stand alone.
func dropPartial(g *graph.Graph) {
	for t := range g.Texts.All() {
		if g.Chapters.Get(t.ID) == nil {
			g.Chapters.Put(&graph.Chapter{Row: graph.Row{ID: t.ID}})
		}
	}
	for c := range g.Chapters.All() {
		if g.Texts.Get(c.ID) == nil {
			g.Chapters.Remove(c.ID)
		}
	}
	absent := func(id graph.ID) bool { return g.Entities.Get(id) == nil }
	for r := range g.Relations.All() {
		if absent(r.From) || absent(r.To) {
			g.Relations.Remove(r.ID)
		}
	}
	for t := range g.Tasks.All() {
		if slices.ContainsFunc(t.InfoNodes, absent) {
			g.Tasks.Remove(t.ID)
		}
	}
}
