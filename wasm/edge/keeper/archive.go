package keeper

// Once a graph's file would pass its limit, its older messages move to rows of the object's database.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core"
	"mnemograph/core/fault"
)

const (
	// recentBytes of messages stay in the engine when the rest are archived. They are archived again at twice that.
	recentBytes = 2 << 20
	// leastShedBytes keeps a file that is full of other things from archiving with every write.
	leastShedBytes = 1 << 20
	stagedAtOnce   = 256 << 10
)

// archive is what an object's state says of its archived messages.
type archive struct {
	// Generation names the tables. A restore fills new ones, so that the old stand until it is whole.
	Generation int            `json:"generation"`
	Through    core.MessageID `json:"through"`
	Count      int            `json:"count"`
	Live       int            `json:"live"`
	Bytes      int            `json:"bytes"`
	// Edits counts the writes that changed archived rows.
	Edits int    `json:"edits"`
	Terms string `json:"terms"` // the core.TermsVersion of its index
	Parts []part `json:"parts"`
}

func (a *archive) count(c core.ArchiveChange) {
	a.Count, a.Live, a.Bytes = a.Count+c.Count, a.Live+c.Live, a.Bytes+c.Bytes
}

// lend returns the archive as an engine takes it, or nil if there is none.
func (g *Graph) lend(a archive) *core.Archive {
	if a.Through == 0 {
		return nil
	}
	return &core.Archive{Through: a.Through, Count: a.Count, Live: a.Live,
		Select: func(q core.ArchiveQuery) (string, error) {
			lines, err := g.Storage.Select(a.Generation, q)
			return lines, storageFault(err)
		}}
}

// edit notes that a write changed archived rows, whose parts in KV are then out of date.
func (s *state) edit(c core.ArchiveChange) {
	a := &s.Archive
	a.count(c)
	a.Edits++
	s.Vectors.edit(c.Rows)
	a.Parts = slices.Clone(a.Parts)
	for _, row := range c.Rows {
		i, _ := slices.BinarySearchFunc(a.Parts, row.ID, func(p part, id core.MessageID) int {
			return cmp.Compare(p.Through, id)
		})
		s.discard(a.Parts[i])
		a.Parts[i] = part{Through: a.Parts[i].Through, Edit: a.Edits}
	}
}

// replaceArchive puts another generation in the place of the graph's own. The vectors go with the old one.
func (s *state) replaceArchive(next archive) {
	for _, p := range s.Archive.Parts {
		s.discard(p)
	}
	s.Archive, s.Vectors = next, vectorStore{}
}

// nextArchive returns an empty generation.
func (s state) nextArchive() archive {
	if s.Archive.Through == 0 {
		return archive{Generation: s.Archive.Generation}
	}
	return archive{Generation: s.Archive.Generation + 1}
}

// filler stages messages in an archive, oldest first.
type filler struct {
	*Graph
	archive archive
	pending core.ArchiveChange
}

func (f *filler) add(record string) error {
	id, err := f.pending.Add(record)
	switch {
	case err != nil:
		return err
	case id <= f.archive.Through:
		return errDisordered
	case f.archive.Bytes+f.pending.Bytes > f.Limits.ArchiveBytes:
		return fault.TooLarge.New("archive_full",
			"the graph's older messages are over this deployment's limit of {limit}; purge some of them, or start another graph",
			megabytes(f.Limits.ArchiveBytes))
	}
	if f.archive.Through = id; f.pending.Bytes > stagedAtOnce {
		return f.flush()
	}
	return nil
}

var errDisordered = fault.Corrupt.New("disordered_messages", "the file's messages are not in the order of their ids")

func (f *filler) flush() error {
	if len(f.pending.Rows) == 0 {
		return nil
	}
	f.archive.count(f.pending)
	rows := f.pending.Rows
	f.pending.Rows, f.pending.Count, f.pending.Live, f.pending.Bytes = nil, 0, 0, 0
	return storageFault(f.Storage.Stage(f.archive.Generation, rows))
}

// endPart stores what is pending, and makes all since the last part another, under its name in KV if it has one.
func (f *filler) endPart(name string) error {
	a := &f.archive
	if last := len(a.Parts) - 1; a.Through != 0 && (last < 0 || a.Parts[last].Through < a.Through) {
		a.Parts, a.Terms = append(slices.Clip(a.Parts), part{Through: a.Through, Name: name}), core.TermsVersion()
	}
	return f.flush()
}

// crowded reports whether an engine whose file has this size should give up its older messages.
func (g *Graph) crowded(s state, engine *core.Engine, fileBytes int) bool {
	if fileBytes <= g.Limits.GraphBytes && s.Archive.Through == 0 {
		return false
	}
	held := engine.MessageBytes()
	return s.Archive.Bytes+held <= g.Limits.ArchiveBytes &&
		(held > 2*recentBytes || held > leastShedBytes && fileBytes > g.Limits.GraphBytes)
}

// shed archives the engine's older messages. They count once s is committed with a fold, and the engine is then spent.
// What an earlier attempt left staged must have been swept.
func (g *Graph) shed(s *state, engine *core.Engine) error {
	engine.DropIndex()
	f := filler{Graph: g, archive: s.Archive}
	if err := engine.Shed(min(recentBytes, engine.MessageBytes()/2), f.add); err != nil {
		return err
	}
	err := f.endPart("")
	s.Archive = f.archive
	return err
}

// sweep drops the rows that were staged and never came to count.
func (g *Graph) sweep(s state) error { return g.commit(&s, Change{Sweep: true}) }

// reindex makes an archive's terms again, after an update that reads words differently.
func (g *Graph) reindex(s *state) error {
	if s.Archive.Through == 0 || s.Archive.Terms == core.TermsVersion() {
		return nil
	}
	f := filler{Graph: g, archive: archive{Generation: s.Archive.Generation}}
	for next := g.linesOf(s.Archive, 0, s.Archive.Through); ; {
		lines, err := next()
		if err != nil {
			return err
		} else if lines == "" {
			break
		}
		for line := range strings.Lines(lines) {
			if _, err := f.pending.Add(line); err != nil {
				return err
			}
		}
		if err := f.flush(); err != nil {
			return err
		}
	}
	s.Archive.Terms = core.TermsVersion()
	return g.commit(s, Change{})
}

// linesOf gives the records after one id and through another, some at a time, and then "".
func (g *Graph) linesOf(a archive, after, through core.MessageID) func() (string, error) {
	return func() (string, error) {
		lines, err := g.Storage.Select(a.Generation, core.ArchiveQuery{After: after, Through: through})
		after = max(after, lastIDIn(lines))
		return lines, storageFault(err)
	}
}

func lastIDIn(lines string) core.MessageID {
	return idOf(lines[strings.LastIndexByte(strings.TrimSuffix(lines, "\n"), '\n')+1:])
}

func idOf(record string) core.MessageID { return core.MessageID(gjson.Get(record, "id").Int()) }
