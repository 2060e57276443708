// Package read reads one chapter by rules: who is in it, what happens, and what
// it claims about people, causes and terms.
//
// A reading depends on nothing but the chapter's text and the names that occur in it.
package read

import (
	"sort"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/text"
)

// Version names the rules, those that find the cast included. Readings saved
// under another version are made again, so raise it when a rule changes.
const Version = 9

// Reading is all that the rules found in one chapter. It is saved in the file
// to make opening quick, so quotes are spans and names are forms.
type Reading struct {
	Names []Count `json:"names,omitempty"`
	// Gendered lists the names whose gender a rule asked for, as indexes into Names. The cast's
	// idea of a gender shifts as a book grows, and only these chapters must then be read again.
	Gendered []int `json:"gendered,omitempty"`
	// Scenes lists who is named together, as indexes into Names.
	Scenes [][]int `json:"scenes,omitempty"`
	Events []Event `json:"events,omitempty"`
	Causes []Cause `json:"causes,omitempty"`
	Terms  []Term  `json:"terms,omitempty"`
	// Claims are in order of kind, then of the text.
	Claims []claim.Claim `json:"claims,omitempty"`
}

// Count is how often a form occurs.
type Count struct {
	Form string `json:"form" codec:"tuple"`
	N    int    `json:"n"`
}

// Event is a sentence that belongs on the timeline.
type Event struct {
	Quote text.Span `json:"quote"`
	Names []string  `json:"names,omitempty"`
	// Time is the story time as the text states it.
	Time string `json:"time,omitempty"`
	// Flashback marks a time that is recalled or only mentioned, not the narrated present.
	Flashback bool `json:"flashback,omitempty"`
	// Stance says more exactly how Time stands to the present.
	Stance storytime.Stance `json:"stance,omitempty"`
}

// Cause is a stated link from one clause to another.
type Cause struct {
	From  text.Span `json:"from"`
	To    text.Span `json:"to"`
	Quote text.Span `json:"quote"`
}

// Term is a word that the text defines.
type Term struct {
	Name       string    `json:"name"`
	Definition text.Span `json:"definition"`
	Quote      text.Span `json:"quote"`
}

// chapter is a scene being read.
type chapter struct {
	*scene.Scene
	found     []claim.Claim
	relatives []unnamedRelative // in text order
	persons   map[string]bool   // who acts or is spoken to, once that has been needed

	// The match in hand, and its stance.
	match     *scene.Match
	stance    claim.Stance
	lastBirth birth
}

// Chapter applies every rule to a chapter. The mentions are in text order, and
// equal forms share one *Name.
func Chapter(body string, mentions []scene.Mention) Reading {
	c := &chapter{Scene: scene.Read(body, mentions, LanguageOf(body))}
	r := Reading{Events: c.events(), Claims: c.claims()}
	r.Names, r.Scenes = c.presence()
	r.Causes, r.Terms = c.causes(), c.terms()
	for i, count := range r.Names {
		if c.Gendered[count.Form] {
			r.Gendered = append(r.Gendered, i)
		}
	}
	return r
}

// Of returns the claims of one kind.
func (r *Reading) Of(kind claim.Kind) []claim.Claim {
	first := sort.Search(len(r.Claims), func(i int) bool { return r.Claims[i].Kind >= kind })
	rest := r.Claims[first:]
	return rest[:sort.Search(len(rest), func(i int) bool { return rest[i].Kind > kind })]
}
