package core

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
)

// frozen opens the file and the log that an earlier state of the code wrote, and returns what they should hold.
func frozen(t *testing.T, format string) (h *host, expected string) {
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join("../promises/testdata", format, name))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	h = &host{failer: t, file: read("memory_graph.json"), log: read("memory_graph.json.log")}
	h.reopen()
	return h, string(read("expected.txt"))
}

func TestFrozenStoresOpenWhole(t *testing.T) {
	for _, format := range []string{"format-1", "format-2"} {
		for way, between := range storageWays {
			t.Run(format+" "+way, func(t *testing.T) {
				h, expected := frozen(t, format)
				play(t, h, expected, between)
			})
		}
	}
}

// The release that wrote format 1 would read a scoped fact as everyone's, so it must refuse a store that has one.
func TestTheFirstWriteRaisesAnOlderStoresFormat(t *testing.T) {
	h, _ := frozen(t, "format-1")
	h.must("commit", `{"agentId": "a", "triplets": [{"subject": "user", "relation": "takes", "object": "iron"}]}`)
	h.equal(bytes.Contains(h.file, []byte(`"format":2`)), true)
	h.equal(bytes.Contains(h.log, []byte(`"version":2`)), true)
}

// The script's keys of a released file show what that release's rules found, which is no decision of anyone's.
func TestAnEditToAReleasedBookStoresOnlyItself(t *testing.T) {
	file, err := os.ReadFile("../promises/testdata/book-in-format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	edited := codec.Raw(file).Set("entities.Ilse Varga.tags.trade", "pilot").
		Set("entities.Ilse Varga.relations.-1", codec.Raw(`{"to": "Maud Penhale", "type": "owes", "note": "", "ch": 2}`))
	h := newHost(t, string(edited))
	stored := gjson.Get(h.exported(), "mnemograph")
	h.equal(stored.Get("relations.#.type").Raw, `["owes"]`)
	h.equal(stored.Get("entities.#.tags.#.key|@flatten").Raw, `["trade"]`)
}
