package story

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/sheet"
	"mnemograph/core/internal/store/graph"
)

// What the author's sheets say is her word, like her decisions, but it is
// derived from her notes: it follows their edits and goes when they do.

// filing is what a sheet's reading depends on besides its text. A chapter's is zero.
type filing struct {
	isNotes         bool
	title, filename string
}

func filingOf(c *graph.Chapter) filing {
	if c.Ch != nil {
		return filing{}
	}
	return filing{true, c.Title, c.Filename}
}

// newPage gives a chapter an empty sheet.
func newPage(f filing, body string) *page {
	if f.isNotes {
		return &page{filing: f, sheet: sheet.Read(f.title, f.filename, body)}
	}
	return &page{sheet: &sheet.Page{Prose: body}}
}

// declared returns what a page's sheets claim. They do not say when someone dies,
// so that waits for the whole book.
func (v *View) declared(c *Chapter) []claim.Claim {
	if v.complete {
		return c.sheet.Claims
	}
	return slices.DeleteFunc(slices.Clone(c.sheet.Claims), func(said claim.Claim) bool { return said.Key == claim.Status })
}

// InLooseNotes reports whether the source is a passage of the notes and no sheet's field, which checks leave alone.
func (s Source) InLooseNotes() bool { return s.InNotes() && s.Origin != graph.Author }

func subjectsOf(chapters []*Chapter, standing sheet.Standing) (subjects []*sheet.Subject) {
	for _, c := range chapters {
		for _, s := range c.sheet.Subjects {
			if s.Standing == standing {
				subjects = append(subjects, s)
			}
		}
	}
	return subjects
}

// addSheets enlists those who have a sheet. All names come first, so that no one is taken for another's alias.
func (r *roster) addSheets(chapters []*Chapter) {
	subjects := subjectsOf(chapters, sheet.Described)
	nodes := make([]*node, len(subjects))
	for i, s := range subjects {
		n := r.owner(s.Name)
		for _, alias := range s.Aliases { // she may have been confirmed under one before she had a sheet
			other := r.owner(alias)
			hasOwnSheet := func(t *sheet.Subject) bool { return t.Name == alias }
			if n == nil && other != nil && !other.declared && other.record != nil && other.record.Name == alias &&
				!slices.ContainsFunc(subjects, hasOwnSheet) {
				n = other
			}
		}
		nodes[i] = r.declare(n, s)
	}
	for i, s := range subjects {
		r.giveAliases(nodes[i], s)
	}
	r.addLinked(chapters, func(name string) bool {
		return len(nameParts(name, r.language)) > 0 && strings.Contains(name, " ")
	})
}

// addLinked enlists the far ends of ties who are nobody yet. A short name waits until
// the text has been heard, since it may be short for someone there.
func (r *roster) addLinked(chapters []*Chapter, isDue func(name string) bool) {
	for _, s := range subjectsOf(chapters, sheet.Linked) {
		if r.owner(s.Name) == nil && isDue(s.Name) {
			r.declare(nil, s)
		}
	}
}

// finishSheets takes in what depends on whom the story knows.
func (r *roster) finishSheets(chapters []*Chapter) {
	r.addLinked(chapters, func(string) bool { return true })
	for _, s := range subjectsOf(chapters, sheet.Titled) {
		if n := r.owner(s.Name); n != nil {
			r.giveAliases(n, s)
		}
	}
}

func (r *roster) declare(n *node, s *sheet.Subject) *node {
	name := form{name: s.Name, origin: graph.Author}
	if n == nil {
		n = r.newNode(name)
	} else if r.owner(s.Name) == nil {
		r.give(n, name)
	}
	if !n.declared {
		r.declared = append(r.declared, n)
	}
	n.enter(graph.Author)
	n.declared, n.kind, n.gender = true, cmp.Or(n.kind, s.Type), cmp.Or(n.gender, s.Gender)
	return n
}

func (r *roster) giveAliases(n *node, s *sheet.Subject) {
	for _, alias := range s.Aliases {
		if !r.owner(alias).took(alias) {
			r.give(n, form{name: alias, origin: graph.Author})
		}
	}
}

// SheetNames lists the forms that the rules join to each subject of a sheet, or once did.
func (v *View) SheetNames() (all []graph.SheetNames) {
	earlier := map[*node][]string{}
	for _, kept := range v.graph.Meta().SheetNames {
		n := v.roster.owner(kept.Name)
		earlier[n] = append(earlier[n], kept.Joined...)
	}
	for _, n := range v.roster.declared {
		joined := earlier[n]
		for _, f := range n.found {
			if f.origin == graph.Rules && !slices.Contains(joined, f.name) {
				joined = append(joined, f.name)
			}
		}
		if len(joined) > 0 {
			all = append(all, graph.SheetNames{Name: n.names()[0].name, Joined: joined})
		}
	}
	return all
}

// HasSheet reports whether a sheet still speaks of the one who has that name.
func (v *View) HasSheet(name string) bool {
	n := v.roster.owner(name)
	return n != nil && n.declared
}
