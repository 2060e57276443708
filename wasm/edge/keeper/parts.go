package keeper

// KV holds an archive in parts, which never change: an edit makes a new one under a new name. The graph's own
// value lists them and is written after them, so whatever moment a reader sees, it restores a whole graph.

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core"
	"mnemograph/core/codec"
	"mnemograph/core/fault"
)

const partBytes = 4 << 20

// part is the archived messages after those of the part before.
type part struct {
	Through core.MessageID `json:"through"`
	Name    string         `json:"name,omitempty"` // empty while KV lacks it
	Edit    int            `json:"edit,omitempty"` // the archive's Edits when it last changed
}

// partKey starts as no tenant's name can, so that a list of graphs does not meet it.
func partKey(graphKey, name string) string { return "~/" + graphKey + "/" + name }

func (s *state) discard(p part) {
	if p.Name != "" {
		s.Litter = append(slices.Clip(s.Litter), p.Name)
	}
}

// listsParts opens the value of a graph that has an archive. The rest of that line is the list.
const listsParts = `{"archive":`

func withParts(file Pieces, parts []part) Pieces {
	if len(parts) == 0 {
		return file
	}
	names := make([]string, len(parts))
	for i, p := range parts {
		names[i] = p.Name
	}
	return slices.Concat(Pieces{append(codec.Append([]byte(listsParts), names), ','), file[0][len("{"):]}, file[1:])
}

func withoutParts(value []byte) (file []byte, names []string) {
	line, _, _ := bytes.Cut(value, []byte("\n"))
	if !bytes.HasPrefix(line, []byte(listsParts+"[")) || !bytes.HasSuffix(line, []byte("],")) {
		return value, nil
	}
	for _, name := range gjson.GetBytes(line, "archive").Array() {
		names = append(names, name.Str)
	}
	file = value[len(line)-1:]
	file[0] = '{'
	return file, names
}

// fetchParts stages an archive from KV.
func (g *Graph) fetchParts(s state, names []string) (archive, error) {
	f := filler{Graph: g, archive: s.nextArchive()}
	for _, name := range names {
		lines, err := g.Copies.Get(partKey(g.Key, name))
		if err != nil {
			return archive{}, unreadCopy(err)
		} else if lines == nil {
			return archive{}, fault.Corrupt.New("missing_part",
				"KV lacks {key}, which holds some of the graph's messages", partKey(g.Key, name))
		}
		for line := range bytes.Lines(lines) {
			if err := f.add(string(line)); err != nil {
				return archive{}, err
			}
		}
		if err := f.endPart(name); err != nil {
			return archive{}, err
		}
	}
	return f.archive, nil
}

// partCopy is a part, or the start of one that has grown too large, on its way to KV.
type partCopy struct {
	of, made   part
	generation int
	lines      Pieces
}

// beginPart reads the first part that KV lacks, if any does. Its name is litter until it is known to be whole.
func (g *Graph) beginPart(s *state) (*partCopy, error) {
	a := s.Archive
	i := slices.IndexFunc(a.Parts, func(p part) bool { return p.Name == "" })
	if i < 0 {
		return nil, nil
	}
	c := &partCopy{of: a.Parts[i], made: part{Through: a.Parts[i].Through, Name: newRevision()}, generation: a.Generation}
	var after core.MessageID
	if i > 0 {
		after = a.Parts[i-1].Through
	}
	for next := g.linesOf(a, after, c.of.Through); ; {
		lines, err := next()
		if err != nil {
			return nil, err
		} else if lines == "" {
			break
		}
		if c.lines.add([]byte(strings.TrimSuffix(lines, "\n") + "\n")); c.lines.Len() > partBytes {
			c.made.Through = lastIDIn(lines)
			break
		}
	}
	s.discard(c.made)
	return c, g.commit(s, Change{})
}

// copyPart writes a part, and enters it unless a request changed its rows meanwhile.
func (g *Graph) copyPart(key string, c *partCopy) error {
	if err := g.Copies.Put(partKey(key, c.made.Name), c.lines); err != nil {
		return fmt.Errorf("a part of the archive: %w", err)
	}
	return g.amend(func(s *state) error {
		if i := slices.Index(s.Archive.Parts, c.of); i >= 0 && s.Archive.Generation == c.generation {
			if c.made.Through == c.of.Through {
				s.Archive.Parts[i] = c.made
			} else {
				s.Archive.Parts = slices.Insert(s.Archive.Parts, i, c.made)
			}
			s.Litter = slices.DeleteFunc(s.Litter, func(name string) bool { return name == c.made.Name })
		}
		return nil
	})
}

// dropLitter deletes the parts that were litter when the value now in KV was made.
func (g *Graph) dropLitter(published state) error {
	for _, name := range published.Litter {
		if err := g.Copies.Delete(partKey(published.Key, name)); err != nil {
			return err
		}
	}
	return nil
}
