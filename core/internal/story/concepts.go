package story

import (
	"slices"

	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Concept is a term of the story's world.
type Concept struct {
	ID, Name, Definition string
	// References are the chapters that define it.
	References []int
	Ladder     []string // its ranks from the lowest to the highest, if it is a system of ranks
	Sources    []Source
	Anchored   Source         // the passage that Record is tied to, if any
	Record     *graph.Concept // nil unless stored
}

// Concepts lists the concepts: the stored ones, then the rest in reading order.
func (v *View) Concepts() []*Concept { return v.concepts() }

func (v *View) listConcepts() []*Concept {
	var concepts []*Concept
	known := map[string]*Concept{} // by folded name, and by the id that a record stands in for
	for record := range v.graph.Concepts.All() {
		c := &Concept{
			ID: ConceptID(record), Name: record.Name, Definition: record.Definition, Ladder: record.Ladder, Record: record,
		}
		c.References = slices.DeleteFunc(slices.Clone(record.References), func(ch int) bool { return !v.Shows(&ch) })
		later := !v.Shows(record.Ch) || len(c.References) == 0 && len(record.References) > 0
		if record.Removed || !later {
			known[text.Fold(c.Name)], known[c.ID] = c, c
		}
		if !record.Removed && !later {
			if record.Quote != "" {
				c.Anchored = v.Follow(record.Origin, record.Anchor)
			}
			concepts = append(concepts, c)
		}
	}
	define := func(name, definition string, source Source) {
		key := text.Fold(name)
		id := HashID(conceptPrefix, key)
		if known[key] == nil && known[id] == nil {
			known[key] = &Concept{ID: id, Name: name}
			concepts = append(concepts, known[key])
		} else if known[key] == nil {
			known[key] = known[id]
		}
		known[key].define(definition, source)
	}
	for _, c := range v.chapters { // the author's own definitions come before the text's
		for _, told := range c.sheet.Concepts {
			source := c.Passage(told.Span)
			source.Origin = graph.Author
			define(told.Name, told.Definition, source)
			if concept := known[text.Fold(told.Name)]; concept.Ladder == nil {
				concept.Ladder = told.Ladder
			}
		}
	}
	for _, c := range v.chapters {
		if c.Extraction != nil {
			for _, told := range c.Extraction.Concepts {
				define(told.Name, told.Definition, c.Quoting(graph.Model, told.Quote))
			}
		}
		for _, term := range c.Reading.Terms {
			define(term.Name, text.OneLine(term.Definition.In(c.Text)), c.Passage(term.Quote))
		}
	}
	return concepts
}

// define adds a source. The first definition stands, as it does for a reader.
func (c *Concept) define(definition string, source Source) {
	if c.Definition == "" {
		c.Definition = definition
	}
	if source.Ch != nil && !slices.Contains(c.References, *source.Ch) {
		c.References = append(c.References, *source.Ch)
	}
	c.Sources = append(c.Sources, source)
}

// ConceptID returns the public id of a stored concept.
func ConceptID(record *graph.Concept) string { return storedID(conceptPrefix, &record.Fact) }
