package exchange

import (
	"errors"
	"strings"
	"unicode"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/charset"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/text"
)

const (
	maxNameLength = 500 // characters, as for a name given to an action
	quotedRunes   = 60
)

// Read parses a cast list, a lorebook or the reference MCP memory server's file. An empty
// encoding is detected. It returns nil for any other JSON, which is for the
// reader of the graph's own file.
func Read(data []byte, encoding string) (*Batch, error) {
	opening := text.Squeeze(string(data[:min(len(data), openingBytes)]))
	switch other := manuscript.FormatOf(data); {
	case strings.HasPrefix(opening, `{"meta"`), format.IsLog(data):
		return nil, nil // spares a large graph being copied
	case other != "":
		return nil, fault.Invalid.New("foreign_import",
			"this is {what}: save a cast list as CSV, or give a manuscript or notes to ingest", other)
	case len(data) > manuscript.MaxBytes:
		return nil, fault.TooLarge.New("large_import",
			"the file is over the limit of {megabytes} MB: import it in parts", manuscript.MaxBytes>>20)
	}
	decoded, err := charset.Decode(data, encoding)
	if err != nil {
		return nil, asInvalid(err)
	}
	batch, err := readText(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x00", "").Replace(decoded.Text))
	if batch != nil {
		batch.Warnings = append(decoded.Warnings(lang.Default), batch.Warnings...)
	}
	return batch, err
}

func readText(s string) (*Batch, error) {
	start := strings.TrimSpace(s)
	switch {
	case start == "":
		return nil, fault.Invalid.New("empty_import",
			"the file is empty: choose a memory_graph.json, an MCP memory file or a cast list")
	case start[0] == '{', start[0] == '[' && !strings.ContainsFunc(text.Head(start, 2), unicode.IsLetter):
		return readJSON(s)
	case isMemoryLog(s):
		return readMemoryLog(s)
	}
	if err := refuseText(start); err != nil {
		return nil, err
	}
	return readCastList(s)
}

func readJSON(s string) (*Batch, error) {
	document, err := codec.Parse(s)
	if err != nil && isMemoryLog(s) {
		return readMemoryLog(s)
	} else if syntax, ok := errors.AsType[*codec.SyntaxError](err); ok &&
		strings.HasPrefix(text.Squeeze(text.Head(s, quotedRunes)), `{"entries"`) {
		return nil, fault.Invalid.New("lorebook_damaged",
			"this SillyTavern lorebook is not valid JSON (line {line}): mend it or export it again", syntax.Line)
	} else if err != nil {
		first, _, _ := strings.Cut(strings.TrimSpace(s), "\n")
		record, _ := codec.Parse(first) // any other fault is for the graph's reader to place
		return nil, refuseJSON(record)
	}
	if entries := loreEntries(document); len(entries) > 0 {
		return readLorebook(entries)
	}
	if isMemoryDocument(document) {
		return readMemoryDocument(document)
	}
	return nil, refuseJSON(document)
}

func checkName(names ...string) error {
	for _, name := range names {
		if text.Head(name, maxNameLength) != name {
			return fault.TooLarge.New("long_listed_name",
				"the name “{name}” is longer than {most} characters: shorten it", text.Clip(name,
					quotedRunes), maxNameLength)
		}
	}
	return nil
}
