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
// first lines, so that a damaged first line is reported as a line.
func isMemoryLog(s string) bool {
	const linesTried = 5
	tried := 0
	for line := range strings.Lines(s) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		if tried++; tried > linesTried || line[0] == ' ' && tried > 1 {
			break // the inside of an indented document
		}
		if record, err := codec.Parse(line); err == nil && record.IsObject() && !record.Get("entities").Exists() {
			if record.Get("type").Type == gjson.String {
				return true
			}
		}
	}
	return false
}

func readMemoryLog(s string) (*Batch, error) {
	batch, number := &Batch{Format: "mcp-memory", origin: graph.Agent}, 0
	for line := range strings.Lines(s) {
		number++
		if line = strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF")); line == "" {
			continue
		}
		if err := batch.addRecord(line); err != nil {
			return nil, fmt.Errorf("line %d cannot be read: %w. Mend or delete that line and import again: %s", number, asInvalid(err), text.Clip(line, quotedRunes))
		}
	}
	return batch, nil
}

func asInvalid(err error) error {
	if _, coded := errors.AsType[*fault.Error](err); coded {
		return err
	}
	return fault.Invalid.Errorf("%v", err)
}

func (b *Batch) addRecord(line string) error {
	record, err := codec.Parse(line)
	if err != nil {
		return err
	}
	switch kind := text.Fold(record.Get("type").Str); {
	case !record.IsObject():
		return errors.New("it is not a JSON object")
	case kind == "entity":
		return b.addEntity(record)
	case kind == "relation":
		return b.addRelation(record)
	}
	return errors.New(`its "type" is neither "entity" nor "relation"`)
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
