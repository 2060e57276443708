package align

import (
	"fmt"
	"strings"
	"testing"
)

func TestFormulaicChaptersMatchAfterAnEditToEach(t *testing.T) {
	book := func(find string) (chapters []Chapter) {
		for n := range 2 * commonShingle {
			chapters = append(chapters, Chapter{Number: &n, Text: fmt.Sprintf("On day %d Ann went down to the shore and found a %s among the rocks.", n, find)})
		}
		return chapters
	}
	for i, match := range Match(book("shell"), book("bottle")) {
		if match != i {
			t.Fatalf("chapter %d matched %d", i, match)
		}
	}
}

func TestTheNextEntryOfATemplateIsNew(t *testing.T) {
	var log strings.Builder
	for letter := 'a'; letter <= 'z'; letter++ {
		fmt.Fprintf(&log, "Buoy %c was sighted, and light %c was lit. ", letter, letter)
	}
	stored := []Chapter{{Number: new(1), Text: log.String() + "So ended day 1."}}
	for ending, want := range map[string]int{"So ended day 2.": Unmatched, "So ended a long day.": 0} {
		if got := Match([]Chapter{{Number: new(2), Text: log.String() + ending}}, stored)[0]; got != want {
			t.Errorf("%q matched %d, want %d", ending, got, want)
		}
	}
}
