package graph

// A host with little memory keeps a graph's older messages in an archive of its own. For the length of
// one call the graph borrows those that the call touches, so that handlers treat them like any other.

import (
	"iter"
	"slices"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
)

// mostBorrowed bounds the memory that one call takes for archived messages.
const mostBorrowed = 24 << 20

// Archive holds every message whose id is Through or less.
type Archive struct {
	Through ID
	// Count is how many it holds, and Live how many of those no purge has taken.
	Count, Live int
	// Select returns records as JSON, one to a line, by rising id unless the query says
	// otherwise. It may stop early if they are large, but returns one if there is any.
	Select func(Query) (lines string, err error)
}

// Query picks messages. Every part that is given must hold.
type Query struct {
	IDs       []ID     `json:"ids,omitempty"`
	Key       string   `json:"key,omitempty"`
	Session   string   `json:"session,omitempty"`
	Agent     string   `json:"agent,omitempty"`
	Scenarios []string `json:"scenarios,omitempty"`
	// Periods are pairs of a first moment and one just past the last. A message must be in one.
	Periods [][]int64 `json:"periods,omitempty"`
	// Terms asks for messages that have any of them, the best match first.
	Terms []string `json:"terms,omitempty"`

	After    ID   `json:"after"`
	Through  ID   `json:"through"`
	Backward bool `json:"backward,omitempty"`
	Offset   int  `json:"offset,omitempty"`
	// Outline leaves out the content.
	Outline bool `json:"outline,omitempty"`
}

// loan is what a call has of an archive.
type loan struct {
	Archive
	// found holds each id that was asked for, with the record that the archive had, or nil.
	found map[ID]*Message
	bytes int
	live  int // of those found
}

// Borrow lets the graph reach an archive until GiveBack. What cannot be read
// from it panics with a *fault.Error, since a table's methods do not fail.
func (g *Graph) Borrow(a Archive) {
	g.loan, g.spent = &loan{Archive: a, found: map[ID]*Message{}}, max(g.spent, a.Through)
	g.Messages.fetch = func(id ID) { g.Fetch(id) }
}

// GiveBack drops what was borrowed, and returns how the archive must change. The current write must have ended.
func (g *Graph) GiveBack() (changes []Change) {
	if g.loan == nil {
		return nil
	}
	found := g.loan.found
	g.loan, g.Messages.fetch = nil, nil
	for id, before := range found {
		c := Change{Table: &g.Messages, ID: id}
		if before != nil {
			c.Before = before
		}
		if c.After = g.set(c); !same(c.Before, c.After) {
			changes = append(changes, c)
		}
	}
	return changes
}

// Borrowed returns about how much memory the borrowed messages take.
func (g *Graph) Borrowed() int {
	if g.loan == nil {
		return 0
	}
	return g.loan.bytes
}

// HasArchived reports whether some messages are outside the tables.
func (g *Graph) HasArchived() bool { return g.loan != nil && g.loan.Count > 0 }

// Fetch brings the archived messages with these ids into the table.
func (g *Graph) Fetch(ids ...ID) {
	if g.loan == nil {
		return
	}
	ids = slices.DeleteFunc(slices.Clone(ids), func(id ID) bool {
		_, asked := g.loan.found[id]
		return asked || id <= 0 || id > g.loan.Through
	})
	if len(ids) == 0 {
		return
	}
	g.FetchAll(Query{IDs: ids})
	for _, id := range ids {
		if _, found := g.loan.found[id]; !found {
			g.loan.found[id] = nil
		}
	}
}

// FetchAll brings the archived messages that a query picks into the table.
func (g *Graph) FetchAll(q Query) {
	const perMessage = 512 // its record, its changes and its place in the index
	for m := range g.Archived(q) {
		l := g.loan
		if _, asked := l.found[m.ID]; asked {
			continue
		}
		if l.bytes += perMessage + len(m.Content); l.bytes > mostBorrowed {
			panic(fault.TooLarge.New("many_archived", "this touches too many of the older messages; do less at a time"))
		}
		if l.found[m.ID] = m; m.Status != Deleted {
			l.live++
		}
		g.Load(&g.Messages, m)
	}
}

// Archived yields what the archive holds, whatever the current write has done to it.
func (g *Graph) Archived(q Query) iter.Seq[*Message] {
	return func(yield func(*Message) bool) {
		if !g.HasArchived() {
			return
		}
		for q.Through = g.loan.Through; q.After < q.Through; {
			lines, err := g.loan.Select(q)
			if err != nil {
				panic(err)
			} else if lines == "" {
				return
			}
			for line := range strings.Lines(lines) {
				// A copy, or a record that is kept would keep all the lines.
				m, err := DecodeMessage(strings.Clone(line))
				if err != nil {
					panic(err)
				}
				if q.pass(m); !yield(m) {
					return
				}
			}
		}
	}
}

// pass moves a query on beyond a message that it gave.
func (q *Query) pass(m *Message) {
	switch {
	case q.Terms != nil:
		q.Offset++
	case q.Backward:
		q.Through = m.ID - 1
	default:
		q.After = m.ID
	}
}

// DecodeMessage reads one record of an archive.
func DecodeMessage(record string) (*Message, error) {
	m, err := (&Table[*Message]{name: "messages"}).Decode(codec.NewReader(record))
	if err != nil {
		return nil, fault.Corrupt.New("unreadable_message", "a message cannot be read: {cause}", err)
	}
	return m.(*Message), nil
}

// Outlines yields every message after q.After, the archived ones too, but those with no Content: Messages.Get has
// the whole. The rest of the query only spares reading what cannot be wanted, so the caller still tests each.
func (g *Graph) Outlines(q Query) iter.Seq[*Message] {
	q.Outline = true
	held, through := g.Messages.All(), ID(0)
	if q.Backward {
		held = g.Messages.Backward()
	}
	if g.loan != nil {
		through = g.loan.Through
	}
	parts := []iter.Seq[*Message]{g.Archived(q), func(yield func(*Message) bool) {
		held(func(m *Message) bool { return m.ID <= max(through, q.After) || yield(m) })
	}}
	if q.Backward {
		slices.Reverse(parts)
	}
	return func(yield func(*Message) bool) {
		for _, part := range parts {
			for m := range part {
				if !yield(m) {
					return
				}
			}
		}
	}
}
