package check_test

import (
	"os"
	"testing"

	"mnemograph/core"
)

// The page offers these stories to show what the checks do, with no cast given.
func TestTheSamplesHaveTheirSlipsAndNoOthers(t *testing.T) {
	const shared = `["attribute_conflict",[1,3]],["time_inversion",[3,4]],["dead_acts",[2,4]]`
	for language, want := range map[string]string{"en": shared, "ja": shared, "zh": shared + `,["name_variant",[1,4]]`} {
		story, err := os.ReadFile("../../../web/sample/" + language + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		engine, _, err := core.Open(nil, nil, core.Clock{})
		if err != nil {
			t.Fatal(err)
		}
		n := novel{t, engine}
		n.do("ingest", params{"text": string(story)})
		n.expect(n.do("check", params{}), "findings.#.[kind,evidence.#.ch]", "["+want+"]")
	}
}
