// Package keeper is what a Durable Object does for its graph. It stores each
// write before answering, and publishes the graph's file to KV afterwards.
//
// Storage is the only truth. An engine in memory is a cache, good for one
// revision, so any call may follow a crash or run in another isolate.
package keeper

import (
	"sync"
	"time"

	"mnemograph/core"
)

// Limits are the operator's settings.
type Limits struct {
	// GraphBytes is the largest file that a write may make.
	GraphBytes int
	// ArchiveBytes is how much of a graph's older messages may be kept beside that file.
	ArchiveBytes int
	// MemoryBytes is what the engines and the work on one request may take together.
	MemoryBytes int
	// PublishEvery is the least time between two ordinary copies of one graph to KV.
	PublishEvery time.Duration
}

// FileCeiling leaves room for the notes that a soft purge adds to a graph that is full.
// No write makes a file larger, so a graph's own backup is never refused.
func (l Limits) FileCeiling() int { return l.GraphBytes + l.GraphBytes/8 }

// Keeper holds the engines of all the graphs in one isolate. The zero value is ready to use.
type Keeper struct {
	// mu is never held while waiting for KV. In a Worker, one request must not wake another's goroutine.
	mu      sync.Mutex
	engines engines
	// paused is the memory of the actions that are letting others go first.
	paused int
}

// Graph is one graph, for the length of one request or alarm.
type Graph struct {
	Keeper  *Keeper
	Key     string // in KV; an alarm, which has none, finds it in Storage
	Storage Storage
	Copies  Copies
	Limits  Limits
	Now     func() core.Clock
	// Writer is the caller, as core.Request describes it.
	Writer string
	// ReadOnly refuses every write.
	ReadOnly bool
	// Embedder, if set, has searches go by meaning too.
	Embedder *Embedder
	// Yield, if set, lets the isolate serve other graphs for a moment.
	Yield func()
}

// Storage is a Durable Object's own. Its calls return at once, and the
// platform holds a reply back until what was stored before it is durable.
type Storage interface {
	// State returns what was last committed, or "" for an empty object.
	State() (string, error)
	File() ([]byte, error)
	FileInPieces() (Pieces, error)
	Log() ([]byte, error)
	// Receipt returns the receipt with this key, or nil.
	Receipt(key string) (*Receipt, error)
	// Select reads one generation of the archive, as core.Archive describes.
	Select(generation int, q core.ArchiveQuery) (lines string, err error)
	// Stage adds rows to a generation, or replaces them. They count once a committed state reaches them.
	Stage(generation int, rows []core.ArchiveRow) error
	// Scrub rebuilds a generation's index, which until then keeps traces of the rows that were removed.
	Scrub(generation int) error
	// Blob returns one of those that hold the vectors, or nil.
	Blob(id int64) ([]byte, error)
	// Commit makes the whole change or none of it.
	Commit(Change) error
	// SetAlarm has Publish called at a time, in epoch milliseconds, or never if it is 0.
	// If urgent, the host also tries it before it answers the current request.
	SetAlarm(at int64, urgent bool) error
	// Erase leaves the object empty.
	Erase() error
}

// Change is one transaction. Its parts apply in this order.
type Change struct {
	State string
	// Replace drops the stored file and log first.
	Replace bool
	// File and Log are appended to what is stored.
	File Pieces
	Log  []byte
	// Rows go to the archive's Generation. Sweep drops all other generations, and this one's rows after Through.
	Generation int
	Rows       []core.ArchiveRow
	Sweep      bool
	Through    core.MessageID
	// Blobs are stored or removed, in order. NoBlobs removes them all.
	Blobs   []core.Blob
	NoBlobs bool
	// Receipts that expired before Now are dropped.
	Now int64
	// Redact keeps only the key and the expiry of each receipt.
	Redact  bool
	Receipt *Receipt
}

// Copies is Workers KV, whose calls wait and whose reads may be stale.
type Copies interface {
	// Get returns nil for a missing key.
	Get(key string) ([]byte, error)
	Put(key string, file Pieces) error
	Delete(key string) error
}
