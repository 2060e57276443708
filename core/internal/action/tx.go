package action

import (
	"time"

	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/store/history"
	"mnemograph/core/internal/story"
)

// Clock is the host's time.
type Clock struct {
	Millis        int64 // since the epoch
	OffsetMinutes int   // east of UTC
}

// Time returns the clock's reading in its own zone.
func (c Clock) Time() time.Time {
	return time.UnixMilli(c.Millis).In(time.FixedZone("", c.OffsetMinutes*60))
}

// Meaning is the vector of a call's query, or why a host that embeds has none.
type Meaning struct {
	Vector  []float32
	Failure string
	// Unembedded is about how many texts the host has had no time to embed.
	Unembedded int
}

// Workspace is a graph and the indexes that outlive a call.
type Workspace struct {
	Graph   *graph.Graph
	Library *story.Library
	Catalog *catalog.Catalog // nil until the first search
	// MaxUnpacked is the host's limit on the bytes that one call's archives unpack to, if it has one.
	MaxUnpacked int
	// MaxText is likewise its limit on the text of all chapters and notes.
	MaxText int
	// Drafts are the last few that were checked with a model's reply, the latest first.
	// They are not stored, and only spare a second reading when the chapter is added.
	Drafts []Draft
}

// Draft is an unsaved chapter, and what a model found in it.
type Draft struct {
	Text  string
	Reply graph.Extraction
}

// Tx is one action under way. A handler reads and changes the graph freely:
// if it fails, or its action is a read, every change is taken back.
type Tx struct {
	*Workspace
	Now     Clock
	History history.History
	Writer  history.Writer
	Meaning Meaning

	// A purge of many archived messages goes in batches. It starts After one, and says where to Resume.
	After, Resume graph.ID

	DryRun bool             // take the changes back although the action writes
	Kind   format.EntryKind // of the write, if it is an undo, a redo or more of the one before
	Idle   bool             // the undo found no step to use up
	Erase  bool             // leave no trace of what was removed: drop the undo history and rewrite the store
	Shred  bool             // delete the logs that were set aside, which may hold what the graph no longer does
}

// View returns the whole story.
func (tx *Tx) View() *story.View { return tx.Library.View(nil) }

// ViewAsOf returns the story that a read asked for.
func (tx *Tx) ViewAsOf(p AsOfParam) *story.View { return tx.Library.View(p.AsOf) }

// Find searches the graph by the host's clock.
func (tx *Tx) Find(r catalog.Request) []catalog.Result {
	r.Now, r.Vector = tx.Now.Time(), tx.Meaning.Vector
	return tx.Indexed().Search(r, func() *story.View { return tx.Library.View(r.AsOf) })
}

// Indexed returns the catalog, which is made when first needed.
func (w *Workspace) Indexed() *catalog.Catalog {
	if w.Catalog == nil {
		w.Catalog = catalog.New(w.Graph)
	}
	return w.Catalog
}
