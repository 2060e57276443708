package author

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

const maxChangedNames, changedNameRunes = 3, 40

// outcome is what an undo or a redo changed.
type outcome struct {
	Summary string         `json:"summary" doc:"What changed, in words."`
	Changes []changedGroup `json:"changes" doc:"The same, by kind of record."`
}

type changedGroup struct {
	Kind   string   `json:"kind" doc:"Such as chapters, entities, relations or messages."`
	Change string   `json:"change" enum:"added,removed,changed"`
	Count  int      `json:"count"`
	Names  []string `json:"names" doc:"Of the first three."`
}

// describeChanges groups changes that g has just made.
func describeChanges(g *graph.Graph, changes []graph.Change) (groups []changedGroup) {
	chapters, gone := map[graph.ID]bool{}, map[graph.ID]*graph.Entity{}
	for _, c := range changes {
		switch record := cmp.Or(c.Before, c.After).(type) {
		case *graph.Chapter:
			chapters[c.ID] = true
		case *graph.Entity:
			gone[c.ID] = record
		}
	}
	entityName := func(id graph.ID) string { return cmp.Or(g.Entities.Get(id), gone[id], &graph.Entity{}).Name }
	for _, c := range changes {
		kind, change, record := c.Table.Name(), changeOf(c), cmp.Or(c.After, c.Before)
		if _, isText := record.(*graph.Text); isText && !chapters[c.ID] {
			kind, record = g.Chapters.Name(), g.Chapters.Get(c.ID)
		} else if isText || g.IsCounter(c) || isBookkeeping(c) {
			continue
		}
		i := slices.IndexFunc(groups, func(group changedGroup) bool { return group.Kind == kind && group.Change == change })
		if i < 0 {
			i, groups = len(groups), append(groups, changedGroup{Kind: kind, Change: change})
		}
		if groups[i].Count++; groups[i].Count > maxChangedNames {
			continue
		}
		if name := recordName(record, entityName); name != "" {
			groups[i].Names = append(groups[i].Names, text.Clip(name, changedNameRunes))
		}
	}
	return groups
}

// isBookkeeping reports whether a change is only to what the engine notes for itself about the graph.
func isBookkeeping(c graph.Change) bool {
	before, wasMeta := c.Before.(*graph.Meta)
	after, isMeta := c.After.(*graph.Meta)
	if !wasMeta || !isMeta {
		return false
	}
	rest := *after
	rest.Dropped, rest.SheetNames = before.Dropped, before.SheetNames
	return bytes.Equal(codec.Append(nil, &rest), codec.Append(nil, before))
}

// changeOf calls a decision's record changed even where it comes or goes, since the text's own version may remain.
func changeOf(c graph.Change) string {
	switch cmp.Or(c.After, c.Before).(type) {
	case *graph.Chapter, *graph.Version, *graph.Message, *graph.Task:
		if c.Before == nil {
			return "added"
		} else if c.After == nil {
			return "removed"
		}
	}
	return "changed"
}

func recordName(record graph.Record, entityName func(graph.ID) string) string {
	switch r := record.(type) {
	case *graph.Chapter:
		if r.Title == "" && r.Ch != nil {
			return cmp.Or(r.Number, strconv.Itoa(*r.Ch))
		}
		return r.Title
	case *graph.Version:
		return r.Title
	case *graph.Entity:
		return r.Name
	case *graph.Relation:
		return entityName(r.From) + " " + r.Type + " " + entityName(r.To)
	case *graph.Event:
		return r.Text
	case *graph.Concept:
		return r.Name
	case *graph.Attribution:
		return r.Quote
	case *graph.Thread:
		return r.Name
	case *graph.Task:
		return r.Key
	case *graph.Meta:
		return r.Name
	}
	return ""
}

func changesInWords(groups []changedGroup) string {
	var parts []string
	for _, group := range groups {
		part := group.Change + " " + counted(group.Count, group.Kind)
		if names := strings.Join(group.Names, ", "); names != "" && group.Count > len(group.Names) {
			part += " (" + names + ", …)"
		} else if names != "" {
			part += " (" + names + ")"
		}
		parts = append(parts, part)
	}
	return cmp.Or(strings.Join(parts, "; "), "changed nothing")
}

var oneOfTable = strings.NewReplacer("entities", "entity")

func counted(n int, table string) string {
	if table == "meta" {
		return "the graph's details"
	}
	if n == 1 {
		table = strings.TrimSuffix(oneOfTable.Replace(table), "s")
	}
	return fmt.Sprint(n, " ", table)
}
