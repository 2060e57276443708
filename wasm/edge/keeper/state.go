package keeper

import (
	"fmt"
	"math/rand/v2"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
)

// A release that knows no archive must refuse a graph that has one, or it would answer without those messages.
const plainFormat, archivedFormat = 1, 2

// state is all that an object knows besides the file, the log and the receipts. Times are epoch milliseconds.
type state struct {
	Format int    `json:"format"`
	Key    string `json:"key"`
	// Revision is new with every write. It is random, since a count would repeat after a write that was lost unanswered.
	Revision string `json:"revision"`
	// Deleted outlasts any stale copy in KV, which would otherwise seed the graph again.
	Deleted bool `json:"deleted,omitempty"`

	FileBytes    int `json:"fileBytes"`
	HistoryBytes int `json:"historyBytes"` // of the log, as it was folded
	GrownBytes   int `json:"grownBytes"`   // of the log, since then

	Archive archive     `json:"archive,omitempty"`
	Vectors vectorStore `json:"vectors,omitempty"`
	Keys    []issuedKey `json:"keys,omitempty"`

	// Litter lists the parts in KV that no copy should name any more.
	Litter    []string `json:"litter,omitempty"`
	Published string   `json:"published,omitempty"` // the revision that KV has
	Due       int64    `json:"due,omitempty"`       // when the alarm has work
	Urgent    bool     `json:"urgent,omitempty"`    // the next copy may not wait its turn
	Attempted int64    `json:"attempted,omitempty"` // when KV was last written to
	Failures  int      `json:"failures,omitempty"`
}

func (s state) empty() bool  { return s.Revision == "" }
func (s state) exists() bool { return !s.empty() && !s.Deleted }
func (s state) dirty() bool  { return s.Published != s.Revision }

// visibleRevision is "" where there is no graph.
func (s state) visibleRevision() string {
	if s.Deleted {
		return ""
	}
	return s.Revision
}

func newRevision() string { return fmt.Sprintf("%016x", rand.Uint64()) }

func (g *Graph) loadState() (s state, err error) {
	stored, err := g.Storage.State()
	if err != nil || stored == "" {
		return state{Format: plainFormat, Key: g.Key}, storageFault(err)
	}
	if err := codec.Decode(gjson.Parse(stored), &s); err != nil || s.Format != plainFormat && s.Format != archivedFormat {
		return s, fault.Corrupt.New("newer_storage",
			"the graph is stored in a format that this Worker does not know; deploy the latest Mnemograph")
	}
	return s, nil
}

// commit stores the change together with the state that it leads to.
func (g *Graph) commit(s *state, c Change) error {
	if c.Replace {
		s.FileBytes, s.HistoryBytes, s.GrownBytes = c.File.Len(), len(c.Log), 0
	} else {
		s.GrownBytes += len(c.Log)
	}
	if s.Format = plainFormat; s.Archive.Through != 0 {
		s.Format = archivedFormat
	}
	c.Generation, c.Through = s.Archive.Generation, s.Archive.Through
	c.NoBlobs = c.NoBlobs || c.Sweep && s.Vectors.Revision == ""
	c.State, c.Now = string(codec.Append(nil, s)), g.Now().Millis
	return storageFault(g.Storage.Commit(c))
}

func storageFault(err error) error {
	if err == nil {
		return nil
	}
	return fault.Storage.New("object_storage", "the graph's storage failed ({cause}); try again", err)
}

// amend changes the state alone.
func (g *Graph) amend(change func(*state) error) error {
	s, unlock, err := g.lock()
	if err != nil {
		return err
	}
	defer unlock()
	if err := change(&s); err != nil {
		return err
	}
	return g.commit(&s, Change{})
}
