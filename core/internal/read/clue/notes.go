// Package clue is what the rules of every language share: the counts that a
// chapter yields, their sum over a book, and the figures made from that sum.
package clue

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"sync"
)

// Cue is one kind of evidence about a form. Each language numbers its own
// after Seen.
type Cue uint8

// Seen counts a form's occurrences.
const Seen Cue = 0

// MaxCues is how many cues a language may have.
const MaxCues = 20

// Counts holds how often each cue was met.
type Counts [MaxCues]int32

// Mark counts the cue if it was met.
func (c *Counts) Mark(cue Cue, met bool) {
	if met {
		c[cue]++
	}
}

// Link is a statement in the text that two forms name one person.
type Link struct {
	Name, Alias string
	// Phrase is the statement, verbatim, when it discloses something. It is
	// empty when the alias is only part of an introduction.
	Phrase string
}

// Notes collects the evidence of one chapter.
type Notes struct {
	index  map[string]int32
	forms  []string
	counts []Counts
	links  []Link
	packed []byte
}

// Of returns the counts of a form, adding it if it is new. The pointer is good
// until the next form is added.
func (n *Notes) Of(form string) *Counts {
	if counts := n.Find(form); counts != nil {
		return counts
	}
	n.index[form] = int32(len(n.forms))
	n.forms, n.counts = append(n.forms, form), append(n.counts, Counts{})
	return &n.counts[len(n.counts)-1]
}

// Find returns the counts of a form that was noted, or nil.
func (n *Notes) Find(form string) *Counts {
	if at, ok := n.index[form]; ok {
		return &n.counts[at]
	}
	return nil
}

// Link notes that name and alias are said to be one person.
func (n *Notes) Link(name, alias, phrase string) {
	if name != alias && name != "" && alias != "" {
		n.links = append(n.links, Link{strings.Clone(name), strings.Clone(alias), strings.Clone(phrase)})
	}
}

// Sheet is finished notes, packed small.
type Sheet struct {
	// packed holds, for each form, its length, its bytes, a bit for each cue
	// that was met, and the counts of those cues.
	packed []byte
	links  []Link
	size   int // of the chapter, in bytes
}

var spareNotes = sync.Pool{New: func() any { return &Notes{index: map[string]int32{}} }}

// Gather runs a language's survey over a chapter and packs what it notes.
func Gather(chapter string, survey func(string, *Notes)) Sheet {
	n := spareNotes.Get().(*Notes)
	defer spareNotes.Put(n)
	for piece := range pieces(chapter) {
		noted := len(n.links)
		survey(piece, n)
		for i := range n.links[noted:] {
			link := &n.links[noted+i]
			link.Phrase = rewrap(link.Phrase, piece)
		}
	}
	packed := n.packed[:0]
	for i, form := range n.forms {
		packed = pack(packed, form, &n.counts[i])
	}
	sheet := Sheet{append([]byte(nil), packed...), n.links, len(chapter)}
	clear(n.index)
	clear(n.forms)
	*n = Notes{index: n.index, forms: n.forms[:0], counts: n.counts[:0], packed: packed}
	return sheet
}

func pack(packed []byte, form string, counts *Counts) []byte {
	var met uint64
	for cue, n := range counts {
		if n > 0 {
			met |= 1 << cue
		}
	}
	if met == 0 {
		return packed
	}
	packed = append(binary.AppendUvarint(packed, uint64(len(form))), form...)
	packed = binary.AppendUvarint(packed, met)
	for _, n := range counts {
		if n > 0 {
			packed = binary.AppendUvarint(packed, uint64(n))
		}
	}
	return packed
}

// each calls visit with every form on the sheet.
func (s Sheet) each(visit func(form []byte, counts Counts)) {
	rest := s.packed
	next := func() uint64 {
		n, size := binary.Uvarint(rest)
		rest = rest[size:]
		return n
	}
	for len(rest) > 0 {
		size := next()
		form := rest[:size]
		rest = rest[size:]
		var counts Counts
		for met := next(); met != 0; met &= met - 1 {
			counts[bits.TrailingZeros64(met)] = int32(next())
		}
		visit(form, counts)
	}
}
