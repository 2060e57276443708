package check_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

const timeCast = "沈砚, Odile, Bram, 志乃"

func (n novel) findings(kind string) gjson.Result {
	n.Helper()
	return n.do("check", params{"kinds": kind}).Get("findings")
}

// expect compares a part of a reply, as JSON.
func (n novel) expect(got gjson.Result, path, want string) {
	n.Helper()
	if found := got.Get(path).Raw; found != want {
		n.Errorf("%s = %s, want %s\nin %s", path, found, want, got.Raw)
	}
}

// tell adds a chapter with a model's reply.
func (n novel) tell(ch int, text, reply string) {
	n.Helper()
	n.do("ingest", params{"ch": ch, "text": text, "extraction": reply})
}

func TestTimeInversionsInProse(t *testing.T) {
	cases, err := os.ReadFile("testdata/time_inversion.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(cases)) {
		want, story, ok := strings.Cut(strings.TrimSpace(line), " ")
		if !ok || want == "#" {
			continue
		}
		found := newNovel(t, timeCast, strings.Split(strings.ReplaceAll(story, `\n`, "\n"), " | ")...).findings("time_inversion")
		got := "quiet"
		if faults := found.Get(`#(severity!="notice")#`).Array(); len(faults) > 0 {
			chapters := faults[0].Get("evidence.#.ch").Array()
			got = fmt.Sprint(chapters[0], ">", chapters[len(chapters)-1], strings.Repeat(" and more", len(faults)-1))
		} else if want == "notice" && len(found.Array()) > 0 {
			got = "notice"
		}
		if got != want {
			t.Errorf("%s\ngot %s, want %s: %s", story, got, want, found.Get("#.message").Raw)
		}
	}
}

func TestTimeInversionsInAScriptsFile(t *testing.T) {
	for times, want := range map[string]string{
		"2024-9-30,2024-10-1": `[]`, "2024-10-1,未知,2024-9-30": `["error"]`, "2024年5月,2024年4月": `["warning"]`,
		"第9天,第10天": `[]`, "第3天,第1天": `["warning"]`, "第三天,第二天": `["warning"]`, "Day 10,Day 9": `["warning"]`,
		"第5天,2001年": `[]`, "2024,2010（回忆）,2025": `[]`, "2024年,2023年": `["warning"]`, "大战之后,大战之前": `[]`,
	} {
		for _, step := range []int{0, 1, 50} { // within one chapter, and across near and far ones
			var events []string
			for i, time := range strings.Split(times, ",") {
				events = append(events, fmt.Sprintf(`{"time": %q, "event": "事件%d", "entities": [], "ch": %d}`, time, i, 1+i*step))
			}
			n := newNovel(t, timeCast)
			n.do("import", params{"text": `{"meta": {"name": "x"}, "entities": {}, "timeline": [` + strings.Join(events, ",") + `]}`})
			if got := n.findings("time_inversion").Get("#.severity").Raw; got != want {
				t.Errorf("%s, %d chapters apart: got %s, want %s", times, step, got, want)
			}
		}
	}
}

func TestAuthorOverrulesStoryTime(t *testing.T) {
	n := newNovel(t, timeCast, "On 9 May 2011 Odile left.", "On 2 May 2011 Bram wept.", "The next day Bram packed.")
	before := n.findings("time_inversion")
	n.expect(before, "#.entities", `[["Odile","Bram"]]`)
	n.expect(n.do("check", params{"kinds": "time_inversion", "language": "ja"}), "findings.0.id", before.Get("0.id").Raw)
	n.expect(n.do("check", params{"kinds": "time_inversion", "asOf": 1}), "total", "0")
	n.expect(n.do("timeline", params{"order": "story"}), "events.#.date", `["2011-05-02","2011-05-03","2011-05-09"]`)

	id := n.do("timeline", params{}).Get("events.1.id").Str
	n.do("event_update", params{"id": id, "flashback": true})
	n.expect(n.findings("time_inversion"), "#", "0")
	n.expect(n.do("timeline", params{"order": "story"}), "events.#.[ch,flashback]", `[[2,true],[1,false],[3,false]]`)

	n.do("event_update", params{"id": id, "flashback": false, "time": "12 May 2011"})
	n.expect(n.do("timeline", params{"order": "story", "entity": "Bram"}), "events.#.date", `["2011-05-12","2011-05-13"]`)

	n.do("event_update", params{"id": id, "time": "1 May 2011"})
	n.expect(n.findings("time_inversion"), "#", "1")
	n.do("retire", params{"name": "Odile"})
	n.expect(n.findings("time_inversion"), "#", "0")
}

func TestChapterTitlesBearOnTime(t *testing.T) {
	for manuscript, want := range map[string]string{
		"# Chapter 1: Day 9\n\nOdile dug.\n\n# Chapter 2: Day 4\n\nOdile dug on.":              `["warning"]`,
		"# Prologue\n\nOn 9 May 2011 Odile died.\n\n# Chapter 1\n\nOn 2 May 2011 Odile woke.":  `[]`,
		"第1章 归来\n\n2020年5月9日，沈砚回家。\n\n第2章 番外\n\n2019年1月2日，沈砚离家。\n\n第3章 重逢\n\n2020年5月10日，沈砚上班。": `[]`,
	} {
		n := newNovel(t, timeCast)
		n.do("ingest", params{"text": manuscript})
		n.expect(n.findings("time_inversion"), "#.severity", want)
	}
}

func TestModelsEventsAreCheckedAndTheRestAdmitted(t *testing.T) {
	n := newNovel(t, timeCast)
	n.tell(1, "Odile sailed. Odile landed. Odile slept.", `{"events": [
		{"time": "Day 5", "event": "Odile sails", "quote": "Odile sailed."},
		{"time": "Day 1", "event": "Odile remembers the quay"},
		{"time": "Day 3", "event": "Odile lands", "quote": "Odile landed."},
		{"time": "at some point", "event": "Odile sleeps"}]}`)
	report := n.do("check", params{"kinds": "time_inversion"})
	n.expect(report, "findings.#.evidence.#.quote", `[["Odile sailed.","Odile landed."]]`)
	if admitted := report.Get("notChecked").Raw; !strings.Contains(admitted, "1 of 4") || !strings.Contains(admitted, "recalled") {
		t.Errorf("notChecked = %s", admitted)
	}
}
