package check_test

import (
	"slices"
	"strings"
	"testing"
)

func TestTagsAreCheckedLikeTheText(t *testing.T) {
	n := newNovel(t, "Ines", "Ines narrowed her brown eyes.")
	n.tell(2, "Ines slept.", `{"entities":[{"name":"Ines","tags":{"Eye colour":"pale blue","age":31,"hair":"long"}}]}`)
	n.tell(3, "Ines rose.", `{"entities":[{"name":"Ines","tags":{"年龄":"二十五岁"}}]}`)
	report := n.do("check", params{"kinds": "attribute_conflict"})
	n.expect(report, "findings.#.message", `["Ines’s eyes: “brown” in chapter 1, but “pale blue” in chapter 2.",`+
		`"Ines’s age: “31” in chapter 2, but “二十五岁” in chapter 3."]`)
	n.expect(report, "notChecked", `["Traits not compared, because the value was not understood: 1, such as Ines’s “long”."]`)

	n.do("retire", params{"name": "Ines"})
	n.expect(n.findings("attribute_conflict"), "#", "0")
}

func TestOneSlipIsOneFinding(t *testing.T) {
	blue := "Ines shut her blue eyes."
	n := newNovel(t, "Ines", blue, "Ines shut her green eyes.", blue, blue)
	n.expect(n.findings("attribute_conflict"), "#.evidence.#.ch", "[[1,2]]")
}

func TestAFindingKeepsItsIDAcrossLanguagesAndMoves(t *testing.T) {
	n := newNovel(t, "Tobin", "Tobin died in May.", "Tobin poured the tea.")
	first := n.findings("dead_acts").Get("0")
	n.do("ingest", params{"text": "It rained.", "ch": 1, "insert": true})
	n.expect(n.do("check", params{"kinds": "dead_acts", "language": "zh"}), "findings.0.[id,message]",
		`[`+first.Get("id").Raw+`,"Tobin在第2章已经死亡，第3章却仍在行动。"]`)
	n.expect(n.do("check", params{"kinds": "dead_acts", "asOf": 2}), "total", "0")
}

func TestDeathsFromAModelAndTheAuthor(t *testing.T) {
	n := newNovel(t, "Tobin, Hale")
	n.tell(1, "The boat came back empty.", `{"entities":[{"name":"Tobin","tags":{"status":"deceased"}}]}`)
	n.tell(2, "Tobin poured the tea. Hale drank it.", `{"entities":[{"name":"Tobin","tags":{"status":"alive"}}]}`)
	n.do("entity_update", params{"name": "Hale", "tags": params{"dead": true}, "ch": 1})
	n.expect(n.findings("dead_acts"), "#.[severity,entities.0]", `[["error","Tobin"],["error","Hale"]]`)

	n.do("event_update", params{"event": "Tea, years before", "ch": 2, "flashback": true})
	n.expect(n.findings("dead_acts"), "#", "0")
}

func TestHearsayOfADeathIsAdmittedAndNotShown(t *testing.T) {
	n := newNovel(t, "Tobin, Ines", `"Tobin is dead," said Ines.`, "Tobin poured the tea.")
	n.expect(n.do("check", params{"kinds": "dead_acts"}), "[total,notChecked.#]", "[0,1]")
	n.expect(n.do("query", params{"name": "Tobin"}), "entity.tags", "{}")
}

func TestRelationsFromAModelAndTheAuthor(t *testing.T) {
	n := newNovel(t, "Tobin, Ines, Hale", "Tobin was Ines's uncle.")
	n.tell(2, "They ate.", `{"relations":[{"from":"Ines","to":"Tobin","type":"侄女"},{"from":"Hale","to":"Ines","type":"owes money"}]}`)
	n.expect(n.do("check", params{"kinds": "relation_conflict"}), "[total,notChecked.#]", "[0,1]")

	n.do("relation_update", params{"from": "Ines", "to": "Tobin", "type": "mother_of", "ch": 2})
	n.expect(n.findings("relation_conflict"), "#.message",
		`["In chapter 1, Tobin is “uncle” to Ines; but in chapter 2, Ines is “mother_of” to Tobin."]`)
}

func TestAPronounMayReachIntoTheChapterBefore(t *testing.T) {
	n := newNovel(t, "Tobin, Ines", "Tobin locked up.", "His cousin Ines was waiting.", "Ines was Tobin's aunt.")
	n.expect(n.findings("relation_conflict"), "#.evidence.#.ch", "[[2,3]]")
}

func TestAnUnnamedRelativeIsTheOnlyNamesake(t *testing.T) {
	const chapter = "Ines looked for her brother. Hale had not seen him. Tobin was on the roof."
	relations := func(cast string) string {
		return newNovel(t, cast, chapter).do("query", params{"name": "Ines"}).Get("relations.#.[from,type,to]").Raw
	}
	if got := relations("Ines Varga, Tobin Varga"); got != `[["Tobin Varga","brother","Ines Varga"]]` {
		t.Errorf("with one namesake: %s", got)
	}
	if got := relations("Ines Varga, Tobin Varga, Hale Varga") + relations("Ines Varga, Tobin Roe"); got != "[][]" {
		t.Errorf("with two namesakes, and with none: %s", got)
	}
}

func TestAMisspellingThatTheCastListsIsStillFound(t *testing.T) {
	scene := func(name string, times int) string {
		return strings.Repeat(`"Come in," said `+name+". The door shut. ", times)
	}
	n := newNovel(t, "Hale", scene("Katherine", 9), scene("Katherine", 3)+scene("Katharine", 3))
	n.expect(n.findings("name_variant"), "#.[severity,entities.0]", `[["warning","Katherine"]]`)

	n.do("entity_update", params{"name": "Katharine", "confirmed": true})
	n.expect(n.findings("name_variant"), "#", "0")
}

func TestLongAbsence(t *testing.T) {
	early := []string{"Ines rowed. Tobin rowed.", "Ines baled. Tobin baled.", "Tobin drowned. Ines swam. Ines reached the shore."}
	n := newNovel(t, "Ines, Tobin, Hale", append(early, slices.Repeat([]string{"Hale waited."}, 10)...)...)
	n.expect(n.findings("long_absence"), "#.[severity,message,evidence.0.quote]",
		`[["notice","Ines has not appeared for 10 chapters, since chapter 3.","Ines reached the shore."]]`)
	n.expect(n.do("check", params{"kinds": "long_absence", "asOf": 12}), "total", "0")
}
