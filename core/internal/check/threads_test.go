package check_test

import (
	"strings"
	"testing"

	"mnemograph/core"
)

const ledger = "threads.#.[name,state,due,silentFor,steps.#.ch]"

func TestThreadLedger(t *testing.T) {
	n := newNovel(t, timeCast, "Odile hid a key.", "Rain.", "Bram found a lock.", "More rain.")
	n.do("thread_update", params{"name": "The key", "quote": "hid a key", "due": 4})
	n.expect(n.do("threads", params{}), ledger, `[["The key","planted",4,3,[1]]]`)
	n.expect(n.findings("open_thread"), "#", "0")

	n.do("thread_update", params{"name": "the KEY", "state": "advanced", "ch": 3})
	n.do("thread_update", params{"name": "the key", "note": "it fits"})
	n.do("ingest", params{"text": "Sun at last.", "ch": 2, "insert": true})
	n.expect(n.do("threads", params{}), ledger, `[["The key","advanced",5,1,[1,4]]]`)
	n.expect(n.do("threads", params{}), "threads.0.steps.1.note", `"it fits"`)
	n.expect(n.do("threads", params{"asOf": 3}), ledger, `[["The key","planted",5,2,[1]]]`)
	n.expect(n.findings("open_thread"), "#", "0")

	n.do("ingest", params{"text": "Snow.", "ch": 6})
	n.expect(n.findings("open_thread"), "#.severity", `["warning"]`)
	n.do("thread_update", params{"name": "the key", "state": "paid"})
	n.expect(n.findings("open_thread"), "#", "0")
	n.expect(n.do("threads", params{"state": "open"}), "total", "0")
	n.do("undo", params{})
	n.expect(n.do("thread_update", params{"name": "the key", "due": 0}), "[state,due,overdue]", `["advanced",null,false]`)
	n.do("thread_update", params{"name": "the key", "remove": true})
	n.expect(n.do("threads", params{}), "total", "0")
}

func TestThreadsFromAModel(t *testing.T) {
	n := newNovel(t, timeCast)
	n.tell(1, "Odile hid a key.", `{"threads": [{"name": "key", "quote": "hid a key"}]}`)
	n.tell(2, "Bram saw it.", `{"threads": [{"name": "Key", "state": "planted"}]}`)
	n.expect(n.do("thread_update", params{"name": "key", "due": 9}), "[state,steps.#.state]", `["advanced",["planted","advanced"]]`)

	n.tell(3, "The door opened.", `{"threads": [{"name": "key", "state": "paid"}]}`)
	n.expect(n.do("threads", params{}), ledger, `[["key","paid",9,0,[1,2,3]]]`)
	n.do("chapter_delete", params{"ch": 3})
	n.do("thread_update", params{"name": "key", "state": "abandoned", "ch": 1})
	n.expect(n.do("threads", params{}), "threads.0.state", `"abandoned"`)
}

func TestThreadUpdateRefuses(t *testing.T) {
	n := newNovel(t, timeCast, "Odile hid a key.")
	for given, want := range map[string]string{
		`{"name": " "}`: "blank", `{"name": "k", "state": "lost"}`: "planted", `{"name": "k", "due": -1}`: "due is -1",
		`{"name": "k", "ch": 1, "quote": "a sword"}`: "not in that chapter", `{"name": "k", "remove": true}`: "no thread",
	} {
		reply := n.engine.Do(core.Request{Action: "thread_update", Params: []byte(given)})
		if reply.Code == "" || !strings.Contains(string(reply.Envelope), want) {
			t.Errorf("%s: got %s, want an error with %q", given, reply.Envelope, want)
		}
	}
}

func TestALongSilenceIsANoticeWhoseDismissalDoesNotHideTheDueChapter(t *testing.T) {
	n := newNovel(t, timeCast, "Odile hid a key.")
	n.do("thread_update", params{"name": "The key", "quote": "hid a key", "due": 11})
	n.do("ingest", params{"text": "Rain.", "ch": 11})
	reminder := n.findings("open_thread")
	n.expect(reminder, "#.[severity,evidence.0.quote]", `[["notice","hid a key"]]`)
	n.do("dismiss", params{"id": reminder.Get("0.id").Str})
	n.expect(n.findings("open_thread"), "#", "0")
	n.do("ingest", params{"text": "Snow.", "ch": 12})
	n.expect(n.findings("open_thread"), "#.severity", `["warning"]`)
}
