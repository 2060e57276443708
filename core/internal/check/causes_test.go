package check_test

import (
	"fmt"
	"strings"
	"testing"
)

// linked returns a novel whose first chapter a model told as those links, written "a>b c>d".
func linked(t *testing.T, links, events string) novel {
	var causal []string
	for link := range strings.FieldsSeq(links) {
		from, to, _ := strings.Cut(link, ">")
		causal = append(causal, fmt.Sprintf(`{"from": %q, "to": %q}`, from, to))
	}
	n := newNovel(t, timeCast)
	n.tell(1, "Odile waited: "+links+" flight.", `{"causal": [`+strings.Join(causal, ",")+`], "events": [`+events+`]}`)
	return n
}

func TestCausalLoops(t *testing.T) {
	for links, want := range map[string]string{
		"e>b b>c e>c": "0", "e>b e>c b>d c>d": "0", "e>e": "1", "e>b b>E.": "1",
		"x>e e>b b>c c>e c>y": "1", "e>b b>e b>c c>d d>c": "2", "e>b b>e b>c c>e": "1",
	} {
		n := linked(t, links, "")
		n.expect(n.findings("causal_conflict"), "#", want)
	}
	id := func(links string) string { return linked(t, links, "").findings("causal_conflict").Get("0.id").Str }
	if id("e>b b>c c>e") != id("c>e e>b b>c") {
		t.Error("a loop's id depends on the order of its links")
	}
}

func TestLongCausalChain(t *testing.T) {
	const length = 20_000
	var causal []string
	for i := range length {
		causal = append(causal, fmt.Sprintf(`{"from": "e%d", "to": "e%d", "ch": 1}`, i, (i+1)%length))
	}
	n := newNovel(t, timeCast)
	n.do("import", params{"text": `{"meta": {}, "entities": {}, "causal": [` + strings.Join(causal, ",") + `]}`})
	if found := n.findings("causal_conflict").Array(); len(found) != 1 || len(found[0].Get("message").Str) > 300 {
		t.Errorf("got %.400s, want one short finding", fmt.Sprint(found))
	}
}

func TestEffectBeforeCause(t *testing.T) {
	for times, want := range map[[2]string]string{
		{"2020-05-09", "2020-05-02"}: `["warning"]`, {"Day 9", "Day 2"}: `["warning"]`,
		{"2020-05-02", "2020-05-09"}: `[]`, {"2020-05", "2020-05-02"}: `[]`, {"Day 9", "2020"}: `[]`,
	} {
		n := linked(t, "spark>fire", fmt.Sprintf(`{"event": "fire", "time": %q}, {"event": "spark", "time": %q}`, times[1], times[0]))
		n.expect(n.findings("causal_conflict"), "#.severity", want)
	}

	n := newNovel(t, timeCast, "Odile fled the town.", "Bram lit the fire.")
	events := n.do("timeline", params{}).Get("events.#.id").Array()
	n.do("causal_update", params{"from": events[1].Str, "to": events[0].Str})
	n.expect(n.findings("causal_conflict"), "#.[severity,evidence.#.ch]", `[["notice",[1,2]]]`)
	n.do("event_update", params{"id": events[1].Str, "flashback": true})
	n.expect(n.findings("causal_conflict"), "#", "0")
}

func TestCausesThatLeadNowhere(t *testing.T) {
	n := linked(t, "spark>fire fire>flight spark>oath", `{"event": "Flight."}`)
	n.expect(n.findings("open_thread"), "#", "0") // it is too soon to say
	n.do("ingest", params{"text": "Rain.", "ch": 11})
	found := n.findings("open_thread")
	n.expect(found, "#.severity", `["notice"]`)
	if message := found.Get("0.message").Str; !strings.Contains(message, "spark") || !strings.Contains(message, "oath") {
		t.Errorf("%q does not name both ends", message)
	}
	n.do("event_update", params{"event": "oath", "ch": 1})
	n.expect(n.findings("open_thread"), "#", "0")
	n.do("causal_update", params{"from": "a key is lost"})
	n.expect(n.findings("open_thread"), "#", "1")

	stated := newNovel(t, timeCast, "The road was shut, so they took the ferry.")
	stated.expect(stated.do("status", params{}), "causal", "1")
	stated.expect(stated.findings("open_thread"), "#", "0")
}
