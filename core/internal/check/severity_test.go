package check_test

import (
	"strings"
	"testing"
)

func TestOnlyFlatContradictionsAreErrors(t *testing.T) {
	for story, want := range map[string]string{
		"Ines had green eyes. | Ines had brown eyes.":                               "error",
		"Ines was thirty years old. | Ines was twenty years old.":                   "error",
		"Ines was twenty years old. | The next morning Ines was thirty years old.":  "warning",
		"Ines was born in Leeds. | Ines was born in Bristol.":                       "warning",
		"Ines was an only child. | Ines's brother Tobin came.":                      "error",
		"Tobin was Ines's father. | Tobin was Ines's uncle.":                        "error",
		"Tobin was shot. A coffin came. | Tobin poured the tea.":                    "warning",
		"Ines sat. She had green eyes. | Ines had brown eyes.":                      "warning",
		"Tobin died at noon. | Tobin poured the tea.":                               "error",
		"Tobin died at noon. | Tobin poured the tea. | Tobin opened the shop.":      "warning",
		"On 9 May 1920, Ines sailed. | On 2 May 1920, Ines landed.":                 "error",
		"On 9 May, Ines sailed. | On 2 May, Ines landed.":                           "warning",
		"On 2 May 1920, Ines sailed. | Two days later, on 9 May 1920, Ines landed.": "warning",
	} {
		faults := newNovel(t, "Ines, Tobin", strings.Split(story, " | ")...).faults()
		if len(faults) != 1 || faults[0].Get("severity").Str != want {
			t.Errorf("%s\ngot %v, want one %s", story, faults, want)
		}
	}
}

func TestTheBriefMarksATraitInDisputeUntilItIsSettled(t *testing.T) {
	n := newNovel(t, "Ines", "Ines had green eyes.", "Ines had brown eyes.")
	marked := func() bool {
		return strings.Contains(n.do("brief", params{}).Get("text").Str, "eyes: in dispute, green in chapter 1 but brown in chapter 2")
	}
	if !marked() {
		t.Error("the brief gives one side as canon")
	}
	if n.do("dismiss", params{"id": n.faults()[0].Get("id").Str}); marked() {
		t.Error("the brief still marks what was dismissed")
	}
}
