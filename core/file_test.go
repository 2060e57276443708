package core

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"mnemograph/core/fault"
)

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func parsed(t *testing.T, file string) (root object) {
	t.Helper()
	if err := json.Unmarshal([]byte(file), &root); err != nil {
		t.Fatal(err)
	}
	return root
}

// resaved is the file as another program would write it, after an edit.
func resaved(t *testing.T, file string, edit func(root object)) string {
	root := parsed(t, file)
	edit(root)
	out, _ := json.MarshalIndent(root, "", "  ")
	return string(out)
}

func smallBook(t *testing.T) *host {
	h := newHost(t, "")
	h.must("ingest", object{"entities": "Ann,Bob", "text": "Chapter 1\n\nOn Day 1 Ann met Bob.\nAnn is the sister of Bob.\n\nChapter 2\n\nOn Day 2 Cy and Bob left."})
	h.must("commit", `{"triplets": {"subject": "Ann", "relation": "keeps", "object": "bees"}}`)
	h.must("entity_update", `{"name": "Cy", "tags": {"secret": "spy"}}`)
	h.must("save", `{"user": "Remember the bees."}`)
	return h
}

func TestTheScriptsFileRoundTrips(t *testing.T) {
	script := fixture(t, "script.json")
	ours := newHost(t, script).exported()
	got := parsed(t, ours)
	delete(got, "mnemograph")
	delete(got["meta"].(object), "format")
	if !reflect.DeepEqual(got, parsed(t, script)) {
		t.Errorf("it came back as\n%s", ours)
	}
	for name, file := range map[string]string{"as written": ours, "with CRLF and a BOM": "\ufeff" + strings.ReplaceAll(ours, "\n", "\r\n")} {
		if again := newHost(t, file).exported(); again != ours {
			t.Errorf("opened %s, it changed to\n%s", name, again)
		}
	}
}

func TestWhatTheScriptAddsIsKept(t *testing.T) {
	h := smallBook(t)
	before := h.must("status", nil)
	h = newHost(t, resaved(t, h.exported(), func(root object) {
		entities := root["entities"].(object)
		ann, bob := entities["Ann"].(object), entities["Bob"].(object)
		entities["Dee"] = object{"name": "Dee", "type": "character", "first_seen": 3}
		ann["relations"] = append(ann["relations"].([]any), object{"to": "Dee", "type": "hires", "note": "", "ch": 3})
		ann["aliases"], bob["status"], bob["retired_reason"] = []string{"Annie"}, "retired", "cut"
		root["timeline"] = append(root["timeline"].([]any), object{"time": "Day 9", "event": "Dee arrives", "ch": 3})
		root["meta"].(object)["docs"] = 3
	}))
	h.must("init", `{"name": "Bees"}`)
	h.reopen()
	want := object{"name": "Bees", "retired": []any{"Bob"}, "messages": 1.0}
	for _, grown := range []string{"docs", "entities", "relations", "events"} {
		want[grown] = before[grown].(float64) + 1
	}
	if problem := mismatch("status", h.must("status", nil), want); problem != "" {
		t.Error(problem)
	}
	if problem := mismatch("path", h.must("path", `{"from": "Annie", "to": "Dee"}`)["relations"], []any{object{"type": "hires"}}); problem != "" {
		t.Error(problem)
	}
}

func TestTextEditedByHandIsReadAgain(t *testing.T) {
	h := newHost(t, strings.Replace(smallBook(t).exported(), `"On Day 2 Cy and Bob left."`+"\n", `"On Day 2 Cy and Ann left."`+"\n", 1))
	if got := h.must("query", `{"name": "Bob"}`)["entity"].(object)["lastSeen"]; got != 1.0 {
		t.Errorf("Bob is last seen in chapter %v", got)
	}
	if events := column(h.must("timeline", `{"entity": "Cy"}`)["events"], "event"); len(events) != 1 {
		t.Errorf("Cy's events are %q", events)
	}
}

func TestFilesThatAreRefused(t *testing.T) {
	ours := smallBook(t).exported()
	for cause, file := range map[string]string{
		"stops before its end": ours[:len(ours)/2],
		"format 3":             strings.Replace(ours, `"format":2`, `"format":3`, 1),
		"not a memory graph":   `{"name": "a package"}`,
		"wrong shape":          `{"meta": {}, "entities": []}`,
		"nests deeper":         strings.Repeat("[", 100000),
		"does not exist":       resaved(t, ours, func(root object) { delete(root["mnemograph"].(object), "entities") }),
	} {
		_, _, err := Open([]byte(file), nil, testNow)
		if err == nil || fault.From(err).Code != fault.Corrupt || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want corrupt: %s", err, cause)
		}
	}
}

func TestLog(t *testing.T) {
	h := smallBook(t)
	whole := bytes.LastIndexByte(h.log[:len(h.log)-1], '\n') + 1
	for cut := whole; cut < len(h.log); cut++ {
		if _, opened, err := Open(nil, h.log[:cut], testNow); err != nil || opened.LogBytes != whole || opened.Unfolded != 3 {
			t.Fatalf("torn at %d: %+v, %v", cut, opened, err)
		}
	}
	if _, _, err := Open(nil, bytes.Replace(h.log, []byte("keeps"), []byte("keels"), 1), testNow); err == nil {
		t.Error("damage before an answered write went unreported")
	}
	if _, opened, err := Open([]byte(fixture(t, "script.json")), h.log, testNow); err != nil || opened.SetAside != 4 || opened.LogBytes != 0 {
		t.Errorf("another file's log: %+v, %v", opened, err)
	}
	follower := newHost(t, "")
	if used, err := follower.CatchUp(h.log); err != nil || used != len(h.log) || follower.exported() != h.exported() {
		t.Errorf("catching up used %d of %d bytes: %v", used, len(h.log), err)
	}
}

func TestUndoRestoresTheFileExactly(t *testing.T) {
	h := smallBook(t)
	before := h.exported()
	h.must("import", object{"text": fixture(t, "script.json"), "mode": "replace"})
	h.fold()
	h.reopen()
	if h.must("undo", nil); h.exported() != before {
		t.Errorf("got\n%s", h.exported())
	}
}

func TestAHardPurgeLeavesNoTrace(t *testing.T) {
	h := smallBook(t)
	h.must("search", `{"query": "bees"}`)
	h.must("purge", `{"criteria": {"target": "bees"}}`)
	message := object{"id": column(h.must("messages", nil)["messages"], "id")[0]}
	h.must("purge", object{"criteria": message})
	h.must("purge", object{"criteria": message, "mode": "hard"})
	h.must("purge", `{"criteria": {"target": "bees"}, "mode": "hard"}`)
	if stored := string(h.file) + string(h.log); strings.Contains(stored, "bees") {
		t.Errorf("the store holds\n%s", stored)
	}
}

func TestMergingTwiceAddsNothing(t *testing.T) {
	for name, file := range map[string]string{"the script's": fixture(t, "script.json"), "ours": smallBook(t).exported()} {
		h := newHost(t, "")
		h.must("ingest", `{"text": "Eve slept.", "entities": "Eve"}`)
		if added := h.must("import", object{"text": file}); added["relations"] == 0.0 || added["events"] == 0.0 {
			t.Errorf("%s file added %v", name, added)
		}
		once := h.exported()
		if h.must("import", object{"text": file}); h.exported() != once || !strings.Contains(once, "Eve slept.") {
			t.Errorf("%s file, merged again, turned\n%s\ninto\n%s", name, once, h.exported())
		}
	}
}

func TestExportAsOfLeaksNothing(t *testing.T) {
	file := smallBook(t).must("export", `{"asOf": 1}`)["text"].(string)
	if strings.Contains(file, "Cy") || strings.Contains(file, "spy") || newHost(t, file).must("status", nil)["docs"] != 1.0 {
		t.Errorf("got\n%s", file)
	}
}

func TestAPanicFailsOneCall(t *testing.T) {
	h := smallBook(t)
	before := h.exported()
	reply := h.Do(Request{Action: "ingest", Params: []byte(`{"text": "Dee came."}`), Progress: func(int, int) { panic("a bug") }})
	if reply.Code != fault.Internal || reply.Entry != nil || h.exported() != before {
		t.Errorf("got %s, and the file\n%s", reply.Envelope, h.exported())
	}
}

func FuzzOpen(f *testing.F) {
	script := fixture(f, "script.json")
	ours := newHost(f, script)
	ours.must("ingest", `{"text": "林舟来了。", "ch": 1}`)
	f.Add([]byte(script), []byte{})
	f.Add([]byte(ours.exported()), []byte{})
	f.Fuzz(func(t *testing.T, file, log []byte) {
		e, _, err := Open(file, log, testNow)
		if err != nil {
			return
		}
		if file, _ = folded(e); !json.Valid(file) {
			t.Fatalf("wrote invalid JSON:\n%s", file)
		}
		newHost(t, string(file)).must("check", nil)
	})
}

func FuzzActions(f *testing.F) {
	f.Add("query", `{"name": "小舟", "hops": 3}`)
	f.Add("relation_update", `{"from": "林舟", "to": "A", "type": "x", "ch": 1}`)
	f.Add("purge", `{"criteria": {"subject": "林舟"}, "mode": "hard"}`)
	f.Add("ingest", `{"text": "第一章\n林舟来了。", "extraction": {"entities": ["林舟"]}}`)
	f.Add("state_update", `{"name": "林舟", "key": "rank", "value": "筑基", "ch": 1, "until": 3}`)
	f.Add("event_update", `{"event": "林舟来了。", "time": "1901年2月30日", "ch": 1}`)
	f.Add("search", `{"query": "林舟", "metadata": {"n": {"gte": 1}}, "spans": true}`)
	script := fixture(f, "script.json")
	f.Fuzz(func(t *testing.T, action, params string) {
		h := newHost(t, script)
		h.try(action, params)
		before := h.exported()
		if h.reopen(); h.exported() != before {
			t.Fatalf("reopening changed\n%s\ninto\n%s", before, h.exported())
		}
	})
}
