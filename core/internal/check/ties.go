package check

import (
	"mnemograph/core/internal/read/extract"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// tie is one statement that from is the role of to.
type tie struct {
	from, to *story.Entity
	word     string
	role     extract.Role
	story.Source
	unsure bool
}

// ties returns each statement of a relation outside the notes.
func (c *checker) ties(r *story.Relation, role extract.Role) []tie {
	var ties []tie
	for _, source := range r.Sources {
		if !source.InNotes() && !r.Inferred {
			ties = append(ties, tie{r.From, r.To, r.Type, role, source, c.book().guesses[guess(source)]})
		}
	}
	return ties
}

// guessKey finds the sentence of a relation that the rules were unsure of.
type guessKey struct {
	chapter *story.Chapter
	offset  int
}

func guess(source story.Source) guessKey {
	if source.Origin != graph.Rules {
		return guessKey{}
	}
	return guessKey{source.Chapter, source.Offset}
}

// carriedTies returns the relations whose far end is a pronoun that opens a
// chapter, where only one person is in view for it to mean. They are too
// frail for the graph, which must not depend on the order of chapters.
func (c *checker) carriedTies() []tie {
	var ties []tie
	book := c.book()
	for i, chapter := range book.chapters {
		for _, r := range chapter.Reading.Relations {
			from := c.view.Resolve(r.From)
			if r.To != "" || from == nil {
				continue
			}
			others := c.othersIn(chapter, from)
			for back := i - 1; back >= max(0, i-2) && len(others) == 0; back-- {
				others = c.othersIn(book.chapters[back], from)
			}
			if len(others) == 1 {
				ties = append(ties, tie{from, others[0], r.Type, extract.RoleOf(r.Type, book.language), chapter.Passage(r.Quote), r.Unsure})
			}
		}
	}
	return ties
}

// othersIn returns up to two characters besides e whom a chapter names.
func (c *checker) othersIn(chapter *story.Chapter, e *story.Entity) []*story.Entity {
	var others []*story.Entity
	for _, count := range chapter.Reading.Names {
		other := c.view.Resolve(count.Form)
		if other == nil || other == e || other.Type != story.Character {
			continue
		}
		if len(others) == 0 {
			others = append(others, other)
		} else if other != others[0] {
			return append(others, other)
		}
	}
	return others
}
