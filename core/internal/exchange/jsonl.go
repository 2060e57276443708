package exchange

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// isMemoryLog recognises the reference MCP memory server's file by any of its
// first records, so that a damaged first line is reported as a line.
func isMemoryLog(s string) bool {
	opening := text.Squeeze(s[:min(len(s), openingBytes)])
	return !strings.Contains(opening, `"entities":`) && !strings.Contains(opening, `"meta":`) &&
		(strings.Contains(opening, `"type":"entity"`) || strings.Contains(opening, `"type":"relation"`))
}

// isMemoryDocument recognises the same records as one list, or as the server's read_graph returns them.
func isMemoryDocument(document gjson.Result) bool {
	if document.IsArray() {
		document = document.Get("0")
	}
	kind := text.Fold(document.Get("type").Str)
	isGraph := document.Get("entities").IsArray() &&
		(document.Get("entities.0.name").Exists() || document.Get("relations.0.from").Exists())
	return !document.Get("meta").Exists() && (kind == "entity" || kind == "relation" || isGraph)
}

func readMemoryDocument(document gjson.Result) (*Batch, error) {
	batch := &Batch{Format: "mcp-memory", origin: graph.Agent}
	for i, record := range document.Array() {
		if err := batch.addRecord(record); err != nil {
			return nil, fmt.Errorf("record %d cannot be read: %w", i+1, asInvalid(err))
		}
	}
	return batch, nil
}

// readMemoryLog reads one JSON value after another, however they are spread over lines.
func readMemoryLog(s string) (*Batch, error) {
	batch := &Batch{Format: "mcp-memory", origin: graph.Agent}
	for rest := s; ; {
		if rest = strings.TrimLeft(rest, " \t\n,\uFEFF"); rest == "" {
			return batch, nil
		}
		raw := rest
		if rest[0] == '{' {
			raw = gjson.Get(rest, "..0").Raw
		}
		record, err := codec.Parse(raw)
		if err == nil {
			err = batch.addRecord(record)
		}
		if err != nil {
			line, _, _ := strings.Cut(rest, "\n")
			return nil, fmt.Errorf("line %d cannot be read: %w. Mend or delete that line and import again: %s",
				1+strings.Count(s[:len(s)-len(rest)], "\n"), asInvalid(err), text.Clip(line, quotedRunes))
		}
		rest = rest[len(raw):]
	}
}

func asInvalid(err error) error {
	if _, coded := errors.AsType[*fault.Error](err); coded {
		return err
	}
	return fault.Invalid.Wrap("bad_record", err)
}

func (b *Batch) addRecord(record gjson.Result) error {
	switch kind := text.Fold(record.Get("type").Str); {
	case !record.IsObject():
		return errors.New("it is not a JSON object")
	case kind == "entity":
		return b.addEntity(record)
	case kind == "relation":
		return b.addRelation(record)
	case record.Get("entities").IsArray():
		return b.addGraph(record)
	}
	return errors.New(`its "type" is neither "entity" nor "relation"`)
}

func (b *Batch) addGraph(lists gjson.Result) error {
	for i, entity := range lists.Get("entities").Array() {
		if err := b.addEntity(entity); err != nil {
			return fmt.Errorf("entity %d: %w", i+1, err)
		}
	}
	for i, relation := range lists.Get("relations").Array() {
		if err := b.addRelation(relation); err != nil {
			return fmt.Errorf("relation %d: %w", i+1, err)
		}
	}
	return nil
}

func (b *Batch) addEntity(record gjson.Result) error {
	name, err := nameAt(record, "name")
	if err != nil {
		return err
	}
	m := member{name: name, kind: strings.TrimSpace(record.Get("entityType").Str)}
	for _, observation := range record.Get("observations").Array() {
		if observation.Type == gjson.JSON {
			return errors.New(`its "observations" is not a list of strings`)
		}
		if fact := strings.TrimSpace(observation.String()); fact != "" {
			m.observations = append(m.observations, fact)
		}
	}
	b.members = append(b.members, m)
	return nil
}

func (b *Batch) addRelation(record gjson.Result) error {
	var parts [3]string
	for i, key := range []string{"from", "relationType", "to"} {
		var err error
		if parts[i], err = nameAt(record, key); err != nil {
			return err
		}
	}
	b.links = append(b.links, link{from: parts[0], kind: parts[1], to: parts[2]})
	return nil
}

func nameAt(record gjson.Result, key string) (string, error) {
	value := record.Get(key)
	name := text.OneLine(value.String())
	if name == "" || value.Type != gjson.String && value.Type != gjson.Number {
		return "", fmt.Errorf("it has no %q", key)
	}
	return name, checkName(name)
}
