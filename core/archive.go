package core

// A host with little memory moves a graph's older messages into an archive, such as a database, and gives each
// Request the way to it. Every action still covers them. The file and the log then hold only the rest.

import (
	"cmp"
	"fmt"
	"hash/crc32"

	"mnemograph/core/codec"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/store/graph"
)

type (
	// Archive is the host's store of older messages.
	Archive = graph.Archive
	// ArchiveQuery is what the engine asks of it.
	ArchiveQuery = graph.Query
	// MessageID orders messages, oldest first.
	MessageID = graph.ID
)

// ArchiveRow is a message as an archive stores it. One with no Record is to be removed.
type ArchiveRow struct {
	ID     MessageID `json:"id"`
	Record string    `json:"record,omitempty"`
	// Terms are the words by which to find it. They are nil where they have not changed.
	Terms *string `json:"terms,omitempty"`
}

// ArchiveChange is some rows, and what storing them adds to the archive's counts.
type ArchiveChange struct {
	Rows               []ArchiveRow
	Count, Live, Bytes int

	speller search.Speller
}

// Add takes in a message as a file holds it, and returns its id.
func (c *ArchiveChange) Add(record string) (MessageID, error) {
	m, err := graph.DecodeMessage(record)
	if err != nil {
		return 0, err
	}
	c.change(m.ID, nil, m)
	return m.ID, nil
}

func (c *ArchiveChange) change(id MessageID, before, after *graph.Message) {
	c.count(before, -1)
	row := ArchiveRow{ID: id, Record: c.count(after, 1)}
	if after != nil && (before == nil || before.Content != after.Content || before.Name != after.Name) {
		row.Terms = new(c.speller.Terms(after.Name + "\n" + after.Content))
	}
	c.Rows = append(c.Rows, row)
}

func (c *ArchiveChange) count(m *graph.Message, sign int) (record string) {
	if m == nil {
		return ""
	}
	record = string(codec.RawJSON(m))
	if c.Count, c.Bytes = c.Count+sign, c.Bytes+sign*len(record); m.Status != graph.Deleted {
		c.Live += sign
	}
	return record
}

func archiveChangeOf(changes []graph.Change) (c ArchiveChange) {
	list.Sort(changes, func(a, b graph.Change) int { return cmp.Compare(a.ID, b.ID) })
	for _, change := range changes {
		before, _ := change.Before.(*graph.Message)
		after, _ := change.After.(*graph.Message)
		c.change(change.ID, before, after)
	}
	return c
}

// TermsVersion changes when words come to be read differently. An archive's terms must then be made again.
func TermsVersion() string {
	const sample = "She wasn't buying the cafés' 2 children mice. 她在東京でカタカナのＡＢＣを見た。한국어"
	return fmt.Sprint(crc32.ChecksumIEEE([]byte(new(search.Speller).Terms(sample))))
}

// recordBytes is about what a message takes in a file beside its content.
const recordBytes = 80

// MessageBytes is about how much of the file its messages take.
func (e *Engine) MessageBytes() (size int) {
	for m := range e.workspace.Graph.Messages.All() {
		size += recordBytes + len(m.Content)
	}
	return size
}

// Shed hands over the oldest messages, as records, until no more than keep bytes of them are left. It is no
// write, and cannot be rolled back: the host stores them, folds, and then opens the graph afresh.
func (e *Engine) Shed(keep int, take func(record string) error) error {
	g, left := e.workspace.Graph, e.MessageBytes()
	defer g.Commit()
	for m := range g.Messages.All() {
		if left <= keep {
			break
		}
		if err := take(string(codec.RawJSON(m))); err != nil {
			return err
		}
		left -= recordBytes + len(m.Content)
		g.Messages.Remove(m.ID)
	}
	return nil
}

// WholeFile joins a file that Fold gave to its archive, whose records older gives as lines until it gives
// none. The result gives a piece of the whole file with each call, and then nil.
func WholeFile(file []byte, older func() (lines string, err error)) func() ([]byte, error) {
	return format.Splice(file, older)
}
