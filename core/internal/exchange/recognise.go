package exchange

import (
	"bytes"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core/fault"
)

// openingBytes is how far into a file its format shows.
const openingBytes = 4 << 10

// Unfence returns the JSON that a chat has put in a code block, or else data.
func Unfence(data []byte) []byte {
	const fence = "```"
	before, _, found := bytes.Cut(data[:min(len(data), openingBytes)], []byte(fence))
	if !found || bytes.ContainsAny(before, "{[") {
		return data
	}
	_, inside, _ := bytes.Cut(data[len(before):], []byte("\n"))
	if end := bytes.LastIndex(inside, []byte(fence)); end >= 0 && len(inside)-end < openingBytes {
		inside = inside[:end]
	}
	if inside = bytes.TrimSpace(inside); len(inside) == 0 || inside[0] != '{' && inside[0] != '[' {
		return data
	}
	return inside
}

// refuseJSON names JSON that import does not read. It returns nil for what may be a graph.
func refuseJSON(document gjson.Result) error {
	record := document
	if document.IsArray() {
		record = document.Get("0")
	}
	has := func(path string) bool { return record.Get(path).Exists() }
	switch {
	case has("meta"), has("entities"):
	case has("role"), has("messages.0.role"), has("mapping"), has("chat_messages"), has("mes"), has("chat_metadata"):
		return fault.Invalid.New("conversation_json",
			"this is JSON of a conversation, which import does not read: give its messages to save_batch")
	case has("first_mes"), has("data.first_mes"):
		return fault.Invalid.New("card_without_lorebook",
			"this is the JSON of a SillyTavern character card that has no lorebook: export a World Info file instead")
	case has("entries"):
		return fault.Invalid.New("keyless_lorebook",
			"this JSON looks like a SillyTavern lorebook, but none of its entries has keys")
	case has("name") && document.IsArray():
		return fault.Invalid.New("json_list",
			`this is a JSON list, not a graph: save it as CSV, with a column called "name"`)
	}
	return nil
}

// refuseText names text that would otherwise pass for a cast list with odd names.
func refuseText(s string) error {
	opening := strings.ToLower(s[:min(len(s), openingBytes)])
	switch starts := func(prefix string) bool { return strings.HasPrefix(opening, prefix) }; {
	case strings.Contains(opening, `{"meta"`), strings.Contains(opening, "\n{\""),
		strings.Contains(opening, "{\n") && strings.Contains(opening, `":`):
		return fault.Invalid.New("text_before_json",
			"this is JSON with other text before it: delete all that comes before the first {")
	case starts("---\n"), starts("meta:\n"), starts("entities:\n"):
		return fault.Invalid.New("yaml_import",
			"this is YAML, or Markdown with front matter: add character sheets with ingest, as notes")
	}
	return nil
}
