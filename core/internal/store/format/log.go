package format

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"mnemograph/core/codec"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// EntryKind says what a line of the log is.
type EntryKind string

// The kinds of line.
const (
	// Header comes first and names the file that the log extends.
	Header EntryKind = "header"
	// Write holds changes that the file lacks.
	Write EntryKind = "write"
	// More is a Write that is undone together with the one before it.
	More EntryKind = "more"
	// Undo is a Write that also uses up the latest step of the undo history.
	Undo EntryKind = "undo"
	// Past is a step of the undo history: the changes that take back a write which the file has.
	Past EntryKind = "past"
	// Redo is a Write that also uses up the latest step that was undone.
	Redo EntryKind = "redo"
	// Future is a step that was undone: the changes that make its write again.
	Future EntryKind = "future"
)

// Entry is one line of the log. It holds results, never an action to run again.
type Entry struct {
	Kind   EntryKind `json:"kind"`
	File   string    `json:"file,omitempty"` // a Header's hash
	Action string    `json:"action,omitempty"`
	By     string    `json:"by,omitempty"` // the writer's name
	Step   string    `json:"step,omitempty"`
	At     int64     `json:"at,omitempty"` // epoch milliseconds
	// Was and Names are for when the file has been changed from outside. See Describe.
	Was   string `json:"was,omitempty"`
	Names []Name `json:"names,omitempty"`
	// Version is that of a Header which was read. One is always written with this release's.
	Version int `json:"version,omitempty"`

	Changes []graph.Change
}

// IsWrite reports whether the entry holds changes that the file lacks.
func (e Entry) IsWrite() bool { return e.Kind != Header && e.Kind != Past && e.Kind != Future }

// checksumWidth is the length of the hexadecimal checksum and the space that open a line.
const checksumWidth = 9

// AppendTo appends the entry as a line.
func (e Entry) AppendTo(log []byte) []byte {
	if e.Kind == Header {
		e.Version = Version
	}
	start := len(log)
	log = codec.Append(append(slices.Grow(log, e.sizeHint()), make([]byte, checksumWidth)...), e)
	if len(e.Changes) > 0 {
		log = append(appendChanges(append(log[:len(log)-len("}")], `,"changes":`...), e.Changes), '}')
	}
	copy(log[start:], checksum(log[start+checksumWidth:]))
	return append(log, '\n')
}

// appendChanges writes each as [table, id, record or null].
func appendChanges(log []byte, changes []graph.Change) []byte {
	separator := byte('[')
	for _, c := range changes {
		log = append(append(append(log, separator, '[', '"'), c.Table.Name()...), '"', ',')
		log = append(strconv.AppendInt(log, int64(c.ID), 10), ',')
		log, separator = append(codec.Append(log, c.After), ']'), ','
	}
	return append(log, ']')
}

func (e Entry) sizeHint() (size int) {
	const perChange = 24
	for _, c := range e.Changes {
		size += perChange + sizeHintOf(c.After)
	}
	return size
}

func checksum(body []byte) string { return fmt.Sprintf("%08x ", crc32.ChecksumIEEE(body)) }

// ReadLog returns the whole lines of a log, as changes to the tables of g, and
// the bytes that they take. A torn last line is left unread, since its write
// was never answered. Damage before a good line is an error. The entries share
// the memory of log, which must not change afterwards.
func ReadLog(log []byte, g *graph.Graph) (entries []Entry, used int, err error) {
	torn := false
	for line := range bytes.Lines(log) {
		body, whole := bytes.CutSuffix(line[min(checksumWidth, len(line)):], []byte("\n"))
		if !whole || string(line[:checksumWidth]) != checksum(body) {
			torn = true
			continue
		}
		entry, err := readEntry(codec.NewReader(text.Shared(body)), g)
		if torn {
			err = errors.New("it is damaged")
		}
		if err != nil {
			return entries, used, fmt.Errorf("line %d: %w", len(entries)+1, err)
		}
		entries, used = append(entries, entry), used+len(line)
	}
	return entries, used, nil
}

func readEntry(r *codec.Reader, g *graph.Graph) (e Entry, err error) {
	err = r.Each(func(key string) error {
		if key == "changes" && r.Next() == '[' {
			return r.Each(func(string) error {
				c, err := readChange(r, g)
				e.Changes = append(e.Changes, c)
				return err
			})
		}
		if key == "names" {
			return r.Decode(&e.Names)
		}
		switch value := r.Value(); key {
		case "kind":
			e.Kind = EntryKind(value.Str)
		case "version":
			e.Version = int(value.Int())
		case "file":
			e.File = value.Str
		case "action":
			e.Action = value.Str
		case "by":
			e.By = value.Str
		case "at":
			e.At = value.Int()
		case "step":
			e.Step = value.Str
		case "was":
			e.Was = value.Str
		}
		return nil
	})
	switch e.Kind {
	case Header:
		if e.Version < 1 || e.Version > Version {
			err = fmt.Errorf("it has version %d, which needs a newer Mnemograph", e.Version)
		}
	case Write, More, Undo, Past, Redo, Future:
	default:
		err = fmt.Errorf("its kind %.20q needs a newer Mnemograph", e.Kind)
	}
	return e, err
}

var errNewerChange = errors.New("it changes something that needs a newer Mnemograph")

func readChange(r *codec.Reader, g *graph.Graph) (c graph.Change, err error) {
	const tablePart, idPart, recordPart, allParts = 0, 1, 2, 3
	parts := 0
	err = r.Each(func(string) (err error) {
		switch {
		case parts == tablePart:
			c.Table = g.Table(r.Value().Str)
		case parts == idPart:
			err = r.Decode(&c.ID)
		case parts == recordPart && c.Table != nil && r.Next() != 'n':
			c.After, err = c.Table.Decode(r)
		default:
			r.Value()
		}
		parts++
		return err
	})
	if err == nil && (parts != allParts || c.Table == nil) {
		err = errNewerChange
	} else if err == nil && c.After != nil && graph.IDOf(c.After) != c.ID {
		err = errors.New("it stores a record under another's id")
	}
	return c, err
}
