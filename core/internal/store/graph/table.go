package graph

import (
	"fmt"
	"iter"
	"slices"

	"mnemograph/core/codec"
)

// ID identifies a row for good. Later rows have greater ids, and 0 is no row.
type ID int

// Row is what every record starts with.
type Row struct {
	ID ID `json:"id"`
	// Unknown keeps the keys that a later release or another tool added.
	Unknown codec.Object `codec:"rest"`
}

func (r *Row) row() *Row { return r }

// Record is a pointer to a row of any table. A stored record is never changed:
// copy it, edit the copy and Put that. The undo history relies on this.
type Record interface{ row() *Row }

// IDOf returns the id of a record.
func IDOf(r Record) ID { return r.row().ID }

// Table holds the records of one kind in id order.
type Table[T Record] struct {
	name     string
	graph    *Graph
	ids      []ID
	rows     []Record // nil where one was removed, so that removal moves nothing
	live     int
	revision int
	// reindex keeps the graph's lookups true. It is told of each record that
	// leaves or enters; the zero T stands for none.
	reindex func(before, after T)
	// fetch, if set, brings in a record that is kept elsewhere. Only Get and a change ask for one.
	fetch func(ID)
}

// AnyTable is a Table for code that treats all kinds alike.
type AnyTable interface {
	Name() string
	Len() int
	Records() iter.Seq[Record]
	// Decode reads a record of this table without storing it.
	Decode(*codec.Reader) (Record, error)
	set(ID, Record) (before Record)
}

// Name is the table's key in the file and the log.
func (t *Table[T]) Name() string { return t.name }

// Len counts the records.
func (t *Table[T]) Len() int { return t.live }

// Revision grows with every change, so a cache can tell that it is stale.
func (t *Table[T]) Revision() int { return t.revision }

// Get returns the record with that id, or nil.
func (t *Table[T]) Get(id ID) T {
	if t.fetch != nil {
		t.fetch(id)
	}
	return t.Held(id)
}

// Held is Get that leaves an archive alone.
func (t *Table[T]) Held(id ID) (record T) {
	if i, found := locate(t.ids, id); found {
		record, _ = t.rows[i].(T)
	}
	return record
}

// All yields the records, oldest first.
func (t *Table[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, record := range t.rows {
			if record != nil && !yield(record.(T)) {
				return
			}
		}
	}
}

// Backward yields the records, newest first.
func (t *Table[T]) Backward() iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, record := range slices.Backward(t.rows) {
			if record != nil && !yield(record.(T)) {
				return
			}
		}
	}
}

// Records is All for an AnyTable.
func (t *Table[T]) Records() iter.Seq[Record] {
	return func(yield func(Record) bool) {
		t.All()(func(record T) bool { return yield(record) })
	}
}

// Put stores the record, giving it an id if it has none, and returns it.
func (t *Table[T]) Put(record T) T {
	if record.row().ID == 0 {
		record.row().ID = t.graph.newID()
	}
	t.graph.Apply(Change{Table: t, ID: record.row().ID, After: record})
	return record
}

// Add stores the record under a new id, whatever id it had.
func (t *Table[T]) Add(record T) T {
	record.row().ID = 0
	return t.Put(record)
}

// Remove erases the record with that id, if there is one.
func (t *Table[T]) Remove(id ID) { t.graph.Apply(Change{Table: t, ID: id}) }

// Decode implements AnyTable.
func (t *Table[T]) Decode(r *codec.Reader) (Record, error) {
	var record T
	start := *r
	if r.Next() != '{' {
		return nil, fmt.Errorf("%s: %w", t.name, start.Errorf("is not a record"))
	}
	if err := r.Decode(&record); err != nil {
		return nil, fmt.Errorf("%s: %w", t.name, err)
	}
	if record.row().ID <= 0 {
		return nil, fmt.Errorf("%s: %w", t.name, start.Errorf("has no id"))
	}
	if old, ok := any(record).(upgrader); ok {
		old.upgrade()
	}
	return record, nil
}

// locate is slices.BinarySearch, less its calls per step, and with no search for a new id.
func locate(ids []ID, id ID) (i int, found bool) {
	end := len(ids)
	if end == 0 || id > ids[end-1] {
		return end, false
	}
	// Ids rise by at least one, which leaves little to search where few are skipped.
	i, end = max(0, end-1-int(ids[end-1]-id)), min(end, max(0, int(id-ids[0])))
	for i < end {
		if middle := (i + end) >> 1; ids[middle] < id {
			i = middle + 1
		} else {
			end = middle
		}
	}
	return i, ids[i] == id
}

func (t *Table[T]) set(id ID, after Record) (before Record) {
	i, found := locate(t.ids, id)
	switch {
	case found:
		before, t.rows[i] = t.rows[i], after
	case after != nil:
		if n := len(t.ids); n == cap(t.ids) { // append's smaller steps would leave four times the table as garbage
			t.ids, t.rows = slices.Grow(t.ids, n), slices.Grow(t.rows, n)
		}
		t.ids, t.rows = slices.Insert(t.ids, i, id), slices.Insert(t.rows, i, after)
	}
	if before != nil {
		t.live--
	}
	if after != nil {
		t.live++
	}
	t.revision++
	if t.reindex != nil {
		old, _ := before.(T)
		current, _ := after.(T)
		t.reindex(old, current)
	}
	return before
}
