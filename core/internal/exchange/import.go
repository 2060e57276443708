package exchange

import (
	"bytes"
	"strings"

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

// Read parses a cast list or the reference MCP memory server's file. An empty
// encoding is detected. It returns nil for any other JSON, which is for the
// reader of the graph's own file.
func Read(data []byte, encoding string) (*Batch, error) {
	switch starts := func(s string) bool { return bytes.HasPrefix(data, []byte(s)) }; {
	case starts("{\n"), starts("{\r"), format.IsLog(data):
		return nil, nil // spares a large graph being copied
	case starts("PK\x03\x04"), starts("\xD0\xCF\x11\xE0"):
		return nil, fault.Invalid.Errorf("this is a workbook, a document or an archive: save a cast list as CSV, or give a manuscript to ingest")
	case len(data) > manuscript.MaxBytes && !starts(`{"meta"`):
		return nil, fault.TooLarge.Errorf("the file is over the limit of %d MB: import it in parts", manuscript.MaxBytes>>20)
	}
	decoded, err := charset.Decode(data, encoding)
	if err != nil {
		return nil, asInvalid(err)
	}
	batch, err := readText(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x00", "").Replace(decoded.Text))
	if batch != nil {
		batch.Warnings = append(decoded.Warnings(lang.English), batch.Warnings...)
	}
	return batch, err
}

func readText(s string) (*Batch, error) {
	switch start := strings.TrimSpace(s); {
	case start == "":
		return nil, fault.Invalid.Errorf("the file is empty: choose a memory_graph.json, an MCP memory file or a cast list")
	case isMemoryLog(s):
		return readMemoryLog(s)
	case start[0] == '{', start[0] == '[':
		return nil, nil
	}
	return readCastList(s)
}

func checkName(names ...string) error {
	for _, name := range names {
		if text.Head(name, maxNameLength) != name {
			return fault.TooLarge.Errorf("the name “%s” is longer than %d characters: shorten it", text.Clip(name, quotedRunes), maxNameLength)
		}
	}
	return nil
}
