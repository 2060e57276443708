package check_test

import (
	"slices"
	"testing"
)

func TestADismissedActDoesNotHideALaterOne(t *testing.T) {
	n := newNovel(t, "Tobin", "Tobin died in May.", "Tobin poured the tea.", "Tobin opened the shop.")
	n.expect(n.findings("dead_acts"), "#.evidence.#.ch", "[[1,2]]")
	n.expect(n.do("check", params{"kinds": "dead_acts", "draft": "Tobin swept the step."}), "findings.#.evidence.#.ch", "[[1,4]]")

	n.do("dismiss", params{"id": n.findings("dead_acts").Get("0.id").Str})
	n.expect(n.findings("dead_acts"), "#.evidence.#.ch", "[[1,3]]")
}

func TestADeathThatIsLongOutlivedLeavesTheTags(t *testing.T) {
	life := slices.Repeat([]string{"Tobin poured the tea."}, 4)
	for death, severities := range map[string]string{
		"Tobin died in May.":                      `["notice"]`,
		"Tobin was shot. The undertaker came by.": `[]`,
	} {
		n := newNovel(t, "Tobin", append([]string{death}, life...)...)
		n.expect(n.findings("dead_acts"), "#.severity", severities)
		n.expect(n.do("query", params{"name": "Tobin"}), "entity.tags", "{}")
		n.expect(n.do("query", params{"name": "Tobin", "asOf": 2}), "entity.tags.status", `"dead"`)
	}
}
