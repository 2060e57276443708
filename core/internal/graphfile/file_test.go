package graphfile

import (
	"fmt"
	"strings"
	"testing"
)

func TestInvalidJSONIsRefusedWithItsLine(t *testing.T) {
	for name, test := range map[string]struct {
		source string
		line   int
	}{
		"a missing comma":    {"{\n\"a\": [1, {}],\n\"b\": \"\\\"}\"\n\"c\": 2\n}", 4},
		"a trailing comma":   {"{\r\n\"a\": [1,],\r\n\"b\": 2\r\n}", 2},
		"an unclosed string": {"{\n\"a\": \"林舟,\n\"b\": 2\n}", 2},
		"a merge conflict":   {"{\n\"a\": null,\n<<<<<<< HEAD\n\"b\": 2\n}", 3},
		"a bare word":        {"{\n\n\"a\": True\n}", 3},
		"a cut-off end":      {"{\n\"a\": [\n1,\n\n", 3},
		"text after the end": {"{}\n\n}\n", 3},
	} {
		_, err := Decode([]byte(test.source))
		if want := fmt.Sprintf("(line %d)", test.line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}
