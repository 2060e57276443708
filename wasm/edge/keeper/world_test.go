package keeper

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"mnemograph/core"
	"mnemograph/core/codec"
)

// world is a Durable Object's storage, KV and a clock, any of whose steps can be made to fail.
type world struct {
	*testing.T
	keeper *Keeper
	limits Limits
	now    int64

	state     string
	file, log []byte
	receipts  map[string]Receipt
	alarm     int64
	archives  map[int]map[core.MessageID]core.ArchiveRow
	blobs     map[int64][]byte
	embedder  *Embedder

	copy      []byte // in KV
	parts     map[string][]byte
	kvWritten int64
	kvWrites  int
	duringPut func()

	stepsToFault int // 0 for no fault
	crash        bool
}

var errInjected = errors.New("injected")

func newWorld(t *testing.T) *world {
	limits := Limits{GraphBytes: 1 << 20, MemoryBytes: 32 << 20, PublishEvery: 10 * time.Minute}
	return &world{
		T: t, keeper: new(Keeper), limits: limits, now: 1769860800000, receipts: map[string]Receipt{},
		archives: map[int]map[core.MessageID]core.ArchiveRow{}, parts: map[string][]byte{}, blobs: map[int64][]byte{},
	}
}

func (w *world) graph() *Graph {
	now := func() core.Clock { return core.Clock{Millis: w.now} }
	return &Graph{Keeper: w.keeper, Key: "team/Zw", Storage: w, Copies: w, Limits: w.limits, Now: now, Embedder: w.embedder}
}

func (w *world) step() error {
	if w.stepsToFault--; w.stepsToFault != 0 {
		return nil
	}
	if w.crash {
		panic(errInjected)
	}
	return errInjected
}

// survive runs work. After a crash in it, only what was stored is left.
func (w *world) survive(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause == errInjected {
			w.keeper, err = new(Keeper), errInjected
		} else if cause != nil {
			panic(cause)
		}
	}()
	return work()
}

func (w *world) State() (string, error) { return w.state, w.step() }
func (w *world) File() ([]byte, error)  { return slices.Clone(w.file), w.step() }
func (w *world) Log() ([]byte, error)   { return slices.Clone(w.log), w.step() }

func (w *world) Blob(id int64) ([]byte, error) { return w.blobs[id], w.step() }

func (w *world) FileInPieces() (file Pieces, err error) {
	file.add(w.file)
	return file, w.step()
}

func (w *world) Receipt(key string) (*Receipt, error) {
	if r, found := w.receipts[key]; found {
		return &r, w.step()
	}
	return nil, w.step()
}

// mutate can fail before a change, and after it too: the caller cannot know which.
func (w *world) mutate(change func()) error {
	if err := w.step(); err != nil {
		return err
	}
	change()
	return w.step()
}

func (w *world) Commit(c Change) error {
	return w.mutate(func() {
		if c.Replace {
			w.file, w.log = nil, nil
		}
		w.state, w.file, w.log = c.State, append(w.file, slices.Concat(c.File...)...), append(w.log, c.Log...)
		w.store(c.Generation, c.Rows)
		for generation, rows := range w.archives {
			maps.DeleteFunc(rows, func(id core.MessageID, _ core.ArchiveRow) bool {
				return c.Sweep && (generation != c.Generation || id > c.Through)
			})
		}
		if c.NoBlobs {
			clear(w.blobs)
		}
		for _, blob := range c.Blobs {
			if w.blobs[blob.ID] = blob.Bytes; blob.Bytes == nil {
				delete(w.blobs, blob.ID)
			}
		}
		for key, r := range w.receipts {
			if c.Redact {
				w.receipts[key] = Receipt{Key: key, Expires: r.Expires}
			}
		}
		if c.Receipt != nil {
			w.receipts[c.Receipt.Key] = *c.Receipt
		}
	})
}

func (w *world) SetAlarm(at int64, _ bool) error { return w.mutate(func() { w.alarm = at }) }

func (w *world) Erase() error {
	return w.mutate(func() { w.state, w.file, w.log, w.receipts, w.alarm = "", nil, nil, map[string]Receipt{}, 0 })
}

func (w *world) Scrub(int) error { return w.step() }

func (w *world) Stage(generation int, rows []core.ArchiveRow) error {
	return w.mutate(func() { w.store(generation, rows) })
}

func (w *world) store(generation int, rows []core.ArchiveRow) {
	if w.archives[generation] == nil {
		w.archives[generation] = map[core.MessageID]core.ArchiveRow{}
	}
	for stored := w.archives[generation]; len(rows) > 0; rows = rows[1:] {
		row := rows[0]
		row.Terms = cmp.Or(row.Terms, stored[row.ID].Terms)
		if stored[row.ID] = row; row.Record == "" {
			delete(stored, row.ID)
		}
	}
}

// Select stands in for worker/archive.ts, which is tested in workerd. It ranks by the count of matching terms.
func (w *world) Select(generation int, q core.ArchiveQuery) (lines string, err error) {
	rows := w.archives[generation]
	matches := func(id core.MessageID) int {
		return len(slices.DeleteFunc(slices.Clone(q.Terms), func(term string) bool { return !strings.Contains(" "+*rows[id].Terms, " "+term+" ") }))
	}
	ids := slices.DeleteFunc(slices.Sorted(maps.Keys(rows)), func(id core.MessageID) bool {
		field := func(name string) gjson.Result { return gjson.Get(rows[id].Record, name) }
		differs := func(name, wanted string) bool { return wanted != "" && field(name).Str != wanted }
		within := func(period []int64) bool { return period[0] <= field("at").Int() && field("at").Int() < period[1] }
		return id <= q.After || id > q.Through || q.IDs != nil && !slices.Contains(q.IDs, id) ||
			differs("key", q.Key) || differs("session", q.Session) || differs("agent", q.Agent) ||
			q.Periods != nil && !slices.ContainsFunc(q.Periods, within) || q.Terms != nil && matches(id) == 0
	})
	if q.Backward {
		slices.Reverse(ids)
	}
	slices.SortStableFunc(ids, func(a, b core.MessageID) int { return matches(b) - matches(a) })
	ids = ids[min(q.Offset, len(ids)):]
	for _, id := range ids[:min(len(ids), 7)] {
		record := codec.Raw(rows[id].Record)
		if q.Outline {
			record = record.Set("content", "")
		}
		lines += string(record) + "\n"
	}
	return lines, w.step()
}

func (w *world) Get(key string) ([]byte, error) {
	if strings.HasPrefix(key, "~/") {
		return slices.Clone(w.parts[key]), w.step()
	}
	return slices.Clone(w.copy), w.step()
}

func (w *world) Delete(key string) error {
	if strings.HasPrefix(key, "~/") {
		return w.mutate(func() { delete(w.parts, key) })
	}
	return w.Put(key, nil)
}

func (w *world) Put(key string, file Pieces) error {
	if strings.HasPrefix(key, "~/") {
		w.interrupt()
		return w.mutate(func() { w.parts[key] = append([]byte{}, slices.Concat(file...)...) })
	}
	if w.now-w.kvWritten < 1000 {
		w.Fatalf("KV was written twice in %d ms", w.now-w.kvWritten)
	}
	w.kvWritten = w.now
	w.kvWrites++
	w.interrupt()
	return w.mutate(func() { w.copy = slices.Concat(file...) })
}

func (w *world) interrupt() {
	if during := w.duringPut; during != nil {
		w.duringPut = nil
		during()
	}
}

// pass lets time go by, running each alarm when it is due and again if it fails, as the platform does.
func (w *world) pass(d time.Duration) {
	end := after(w.now, d)
	for w.alarm != 0 && w.alarm <= end {
		w.now, w.alarm = max(w.now, w.alarm), 0
		if w.survive(w.graph().Publish) != nil && w.alarm == 0 {
			w.alarm = after(w.now, 2*time.Second)
		}
	}
	w.now = end
}

func (w *world) must(action, params string) gjson.Result {
	w.Helper()
	outcome, err := w.graph().Do(action, []byte(params), "")
	if err != nil || outcome.Code != "" {
		w.Fatalf("%s: %v %s", action, err, outcome.Envelope)
	}
	return gjson.GetBytes(outcome.Envelope, "data")
}

func (w *world) checkPublished() {
	w.Helper()
	if file, _, err := w.graph().File(); err != nil || !bytes.Equal(slices.Concat(file.Pieces...), w.copy) {
		w.Fatalf("KV has %d bytes and the graph %d (%v); the state is %s", len(w.copy), file.Len(), err, w.state)
	}
}

func always(string) error { return nil }
