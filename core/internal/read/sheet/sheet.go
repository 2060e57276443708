// Package sheet reads the author's own notes on her characters and her world.
//
// A page is cut into sections of fields, whether she wrote front matter,
// "key: value" lines, lists, tables or headings (outline.go, fields.go). Each
// section is about someone or it is not (subjects.go), and each of a subject's
// fields becomes claims (facts.go, ties.go, ladders.go).
//
// Front matter goes through the same line reader as the rest. Authors type it by
// hand, and a YAML parser would refuse the page over one colon in a value.
package sheet

import (
	"sort"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/text"
)

// Rule stands for the rule's name in what a sheet claims.
const Rule = "sheet"

// Description is the key of the trait that holds a sheet's prose.
const Description = "description"

// Page is what one page of notes says.
type Page struct {
	Subjects []*Subject
	Concepts []Concept
	Claims   []claim.Claim
	// Prose is the page without its keys and headings, which are no names however often they recur.
	Prose string
	// fields are the lines of a sheet that are not sentences, in order.
	fields []text.Span
}

// InField reports whether a passage touches a line that is not a sentence, where the rules for prose would misread it.
func (p *Page) InField(passage text.Span) bool {
	at := sort.Search(len(p.fields), func(i int) bool { return p.fields[i].End > passage.Start })
	return at < len(p.fields) && p.fields[at].Start < passage.End
}

// Subject is someone or something that a page names.
type Subject struct {
	Name    string
	Aliases []string
	Type    string // empty if the page does not say
	Gender  lang.Gender
	Standing
}

// Standing is how far a page vouches for a subject.
type Standing uint8

// The standings.
const (
	// Titled is a page's title and no more, so it counts only if the story knows the name.
	Titled Standing = iota
	// Described has a sheet.
	Described
	// Linked is the other end of a tie.
	Linked
)

// Concept is a term that a page defines, or a ladder of ranks.
type Concept struct {
	Name, Definition string
	Ladder           []string // from the lowest rank to the highest
	Span             text.Span
}

// Read reads a page. The folders in its file's name may say what its subject is.
func Read(title, filename, body string) *Page {
	r := reader{Page: &Page{}, language: read.LanguageOf(body).Code}
	root := outline(title, body)
	r.visit(root, typeOfFolder(filename), stemOf(filename))
	r.Prose = body
	for _, s := range r.Subjects {
		if s.Standing == Described {
			var prose strings.Builder
			root.partProse(&prose, &r.fields)
			r.Prose = prose.String()
			list.Sort(r.fields, func(a, b text.Span) int { return a.Start - b.Start })
			break
		}
	}
	return r.Page
}

type reader struct {
	*Page
	language lang.Code
}

func (r *reader) claim(c claim.Claim, at text.Span) {
	c.Rule, c.Span = Rule, at
	r.Claims = append(r.Claims, c)
}
