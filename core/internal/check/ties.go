package check

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/story"
)

// tie is one statement that from is the role of to.
type tie struct {
	from, to *story.Entity
	word     string
	role     claim.Role
	story.Source
	unsure bool
}

// parenthood is a post that only one person can hold.
type parenthood struct {
	child  *story.Entity
	gender lang.Gender
}

func (t tie) parenthood() (post parenthood, isOne bool) {
	switch t.role.Kind {
	case "parent":
		post = parenthood{t.to, t.role.Gender}
	case "child":
		post = parenthood{t.from, t.to.Gender}
	}
	return post, post.gender != "" && !t.role.Pair
}

func (t tie) parent() *story.Entity {
	if t.role.Kind == "child" {
		return t.to
	}
	return t.from
}

// unweighedTies lists every tie that is stored or said in words, whether or not the book bears it out.
func (c *checker) unweighedTies() (ties []tie) {
	for record := range c.view.Graph().Relations.All() {
		if from, to, ok := c.view.Ends(record); ok {
			ties = append(ties, tie{from, to, record.Type, c.view.RoleOf(record.Type), story.Source{Ch: record.Ch}, false})
		}
	}
	for _, kind := range []claim.Kind{claim.Tie, claim.Address} {
		for _, s := range c.view.Statements(kind) {
			if s.Who != nil && s.Whom != nil {
				ties = append(ties, tie{s.Who, s.Whom, s.Value, c.view.RoleIn(s), s.Source, s.Doubtful})
			}
		}
	}
	return ties
}

// ties returns each statement of a relation outside loose notes, in its own words.
func (c *checker) ties(r *story.Relation) (ties []tie) {
	for i, record := range r.Records {
		from, to, _ := c.view.Ends(record)
		ties = append(ties, tie{from, to, record.Type, c.view.RoleOf(record.Type), r.Sources[i], false})
	}
	for _, s := range r.Statements {
		ties = append(ties, tie{s.Who, s.Whom, cmp.Or(s.Value, r.Type), c.view.RoleIn(s), s.Source, s.Doubtful})
	}
	return slices.DeleteFunc(ties, func(t tie) bool { return t.InLooseNotes() })
}

// carriedTies returns the relations whose far end is a pronoun that opens a
// chapter, where only one person is in view for it to mean. They are too
// frail for the graph, which must not depend on the order of chapters.
func (c *checker) carriedTies() []tie {
	var ties []tie
	book := c.book()
	for _, s := range c.told(claim.Tie) {
		if s.Whom != nil || s.Who == nil {
			continue
		}
		others, i := c.othersIn(s.Chapter, s.Who), book.position(s.Ch)
		for back := i - 1; back >= max(0, i-2) && len(others) == 0; back-- {
			others = c.othersIn(book.chapters[back], s.Who)
		}
		if len(others) == 1 {
			ties = append(ties, tie{s.Who, others[0], s.Value, read.RoleOf(s.Value, book.language), s.Source, s.Doubtful})
		}
	}
	return ties
}

// othersIn returns up to two characters besides e whom a chapter names.
func (c *checker) othersIn(chapter *story.Chapter, e *story.Entity) []*story.Entity {
	var others []*story.Entity
	for _, named := range c.view.NamedBy(chapter) {
		other := named.Entity
		if other == e || other.Type != story.Character {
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
