package core

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// slipProne are sentences of which many pairs cannot both be true.
var slipProne = []string{
	`Mara Quill had grey eyes.`, `Mara Quill had brown eyes.`, `Tobin Reed died that night.`, `"Wait," said Tobin Reed.`,
	`Tobin Reed is the brother of Mara Quill.`, `Tobin Reed is the father of Mara Quill.`, `Odo Vane is the father of Mara Quill.`,
	`Mara Quill was an only child.`, `On 3 May 1901, Mara Quill rode out.`, `On 9 April 1901, Odo Vane came home.`,
	`"Hush," said Tobyn Reed.`, `Odo Vane went blind that winter.`, `Odo Vane looked at the sea.`, `Ilse Crane smiled.`,
}

// The checks take short cuts for a draft, which must lose nothing.
func TestADraftHasTheFindingsThatItWouldHaveAsAChapter(t *testing.T) {
	chapterText := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(slipProne), 1, 4), func(s []string) string { return strings.Join(s, " ") })
	kinds := map[any]bool{}
	seeded(t, func(t *rapid.T) {
		h := newHost(t, "")
		h.must("ingest", object{"entities": "Mara Quill, Tobin Reed, Odo Vane, Ilse Crane"})
		h.must("retire", object{"name": "Ilse Crane"})
		book := rapid.SliceOfN(chapterText, 1, 5).Draw(t, "book")
		for i, body := range book {
			h.must("ingest", object{"ch": i + 1, "text": fmt.Sprint("The bell rang ", i, " times. ", body)})
		}
		// Its own opening keeps the draft from passing for a revision.
		draft := strings.Repeat("Nothing stirred along the quay, and the tide kept out. ", 9) + chapterText.Draw(t, "draft")
		asDraft := h.must("check", object{"draft": draft})["findings"]
		h.must("ingest", object{"ch": len(book) + 1, "text": draft})
		asChapter := h.must("check", nil)["findings"]
		for _, f := range asChapter.([]any) {
			if f := f.(object); slices.Contains(column(f["evidence"], "ch"), any(float64(len(book)+1))) {
				if kinds[f["kind"]] = true; !slices.Contains(column(asDraft, "message"), f["message"]) {
					t.Fatalf("the draft lacks %q", f["message"])
				}
			}
		}
		for _, f := range asDraft.([]any) {
			// In the book, the later acts of the dead are hidden behind the first.
			if f := f.(object); f["kind"] != "dead_acts" && !slices.Contains(column(asChapter, "id"), f["id"]) {
				t.Fatalf("only the draft has %q", f["message"])
			}
		}
	})
	if len(kinds) < 5 {
		t.Errorf("only these kinds were met: %v", kinds)
	}
}
