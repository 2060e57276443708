package keeper

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"mnemograph/core"
	"mnemograph/core/codec"
	"mnemograph/core/fault"
)

// twins are a graph that archives, and an engine that holds everything.
type twins struct {
	*world
	whole *core.Engine
}

// archiving saves so many messages of 100 KB, of which a file holds 15. Message i is the only one with the word wi.
func archiving(t *testing.T, count int) twins {
	w := twins{world: newWorld(t)}
	w.limits.GraphBytes, w.limits.ArchiveBytes, w.limits.MemoryBytes = 3<<19, 64<<20, 88<<20
	w.whole, _, _ = core.Open(nil, nil, w.graph().Now())
	for i := range count {
		w.agree("save_batch", fmt.Sprintf(
			`{"sessionId": "s%d", "agentId": "a%d", "messages": [{"id": "k%d", "role": "user", "content": "w%[3]d 第%[3]d封%s"}]}`,
			i/4, i%2, i, strings.Repeat(" ", 100_000)+"."), "ids")
	}
	return w
}

// agree runs an action on both, and wants the same answer at a path of its data.
func (w twins) agree(action, params, path string) string {
	w.Helper()
	reply := w.whole.Do(core.Request{Action: action, Params: []byte(params), Now: w.graph().Now()})
	got, want := w.must(action, params).Get(path).Raw, gjson.GetBytes(reply.Envelope, "data."+path).Raw
	if got != want || got == "" {
		w.Fatalf("%s %.200s\n got %.300s\nwant %.300s", action, params, got, want)
	}
	return got
}

func (w *world) download() []byte {
	w.Helper()
	file, _, err := w.graph().File()
	whole := slices.Concat(file.Pieces...)
	for piece := []byte{}; file.Next != nil && piece != nil && err == nil; piece, err = file.Next() {
		whole = append(whole, piece...)
	}
	if err != nil {
		w.Fatal(err)
	}
	return whole
}

func (w twins) checkFile() {
	w.Helper()
	var want []byte
	w.whole.Fold(func(piece []byte) { want = append(want, piece...) })
	if got := w.download(); !bytes.Equal(got, want) {
		w.Fatalf("the file has %d bytes, not %d, and ends\n%s", len(got), len(want), got[max(0, len(got)-300):])
	}
}

// checkRestorable seeds another object from KV alone, and wants no part there that it does not need.
func (w *world) checkRestorable() {
	w.Helper()
	w.pass(time.Hour)
	other := newWorld(w.T)
	other.limits, other.copy, other.parts = w.limits, w.copy, maps.Clone(w.parts)
	_, names := withoutParts(slices.Clone(w.copy))
	if !bytes.Equal(other.download(), w.download()) || len(names) != len(w.parts) {
		w.Fatalf("KV has the parts %q, and the state is %s", slices.Collect(maps.Keys(w.parts)), w.state)
	}
}

func TestArchivedMessagesAnswerLikeAnyOthers(t *testing.T) {
	w := archiving(t, 40)
	if len(w.archives[0]) < 20 || len(w.file) > w.limits.GraphBytes {
		t.Fatalf("%d messages are archived, beside a file of %d bytes", len(w.archives[0]), len(w.file))
	}
	w.checkFile()
	for _, step := range [][3]string{
		{"status", `{}`, "messages"},
		{"introspect", `{"agentId": "a1"}`, "messageCount"},
		{"messages", `{"offset": 10, "limit": 25}`, "@this"},
		{"messages", `{"sessionId": "s1", "agentId": "a0"}`, "@this"},
		{"search", `{"query": "w3", "limit": 1}`, "results.#.id"},
		{"search", `{"query": "w3", "agentId": "a0"}`, "results.#.id"},
		{"context", `{"query": "w2", "maxTokens": 100}`, "memories.#.id"},
		{"memory_update", `{"id": "k3", "content": "I am allergic to walnuts."}`, "@this"},
		{"context", `{}`, "profile.0.content"},
		{"memory_update", `{"id": "k6", "content": "I can eat walnuts now."}`, "@this"},
		{"context", `{}`, "profile.#.content"},
		{"memory_get", `{"id": "k5"}`, "@this"},
		{"memory_update", `{"id": "k5", "content": "saffron"}`, "@this"},
		{"search", `{"query": "saffron w5", "limit": 1}`, "results.#.content"},
		{"save_batch", `{"sessionId": "s0", "agentId": "a0", "messages": [{"id": "k0", "role": "user", "content": "again"}]}`, "ids"},
		{"purge", `{"criteria": {"sessionId": "s1"}}`, "@this"},
		{"search", `{"query": "saffron"}`, "results"},
		{"status", `{}`, "messages"},
		{"undo", `{}`, "summary"},
		{"search", `{"query": "saffron", "limit": 1}`, "results.#.id"},
		{"redo", `{}`, "summary"},
		{"memory_delete", `{"id": "k2", "mode": "hard"}`, "@this"},
		{"messages", `{"history": true, "limit": 100}`, "messages.#.[id,status]"},
	} {
		w.agree(step[0], step[1], step[2])
	}
	w.checkFile()
	w.checkRestorable()
	w.agree("import", string(codec.Raw(`{}`).Set("text", smallFileOf(t, "k1", "k99"))), "messages")
	w.agree("status", `{}`, "messages")
	for _, step := range [][2]string{{"export", `{"asOf": null}`}, {"import", `{"mode": "replace", "text": "{\"entities\": {\"Ann\": {}}}"}`}} {
		if outcome, _ := w.graph().Do(step[0], []byte(step[1]), ""); outcome.Code != fault.TooLarge {
			t.Errorf("%s gave %.200s", step[0], outcome.Envelope)
		}
	}
}

func smallFileOf(t *testing.T, ids ...string) string {
	w := newWorld(t)
	for _, id := range ids {
		w.must("save_batch", `{"sessionId": "s0", "agentId": "a1", "messages": [{"id": "`+id+`", "role": "user", "content": "hi"}]}`)
	}
	return string(w.download())
}

func TestArchivedMessagesAreDistilled(t *testing.T) {
	w := archiving(t, 40)
	if left := w.agree("model_turns", `{}`, "left"); left != "40" {
		t.Fatalf("%s messages are left to read", left)
	}
	read := 0
	for params := `{}`; read <= 40; {
		turns := w.agree("model_turns", params, "turns")
		if turns == "[]" {
			break
		}
		reply := `{"facts": [{"turn": 1, "subject": "user", "relation": "wrote", "object": "w0", "quote": "w0"}]}`
		read += int(gjson.Parse(w.agree("model_facts", fmt.Sprintf(`{"turns": %s, "reply": %q}`, turns, reply), "read")).Int())
		params = fmt.Sprintf(`{"after": %s}`, gjson.Get(turns, "@reverse.0").Raw)
	}
	if left := w.agree("model_turns", `{}`, "left"); read != 40 || left != "0" {
		t.Errorf("%d were read, and %s are left", read, left)
	}
	if sources := w.agree("recall", `{"seedEntities": "w0"}`, "relations.0.messageIds"); sources != `["k0"]` {
		t.Errorf("the fact is from %s", sources)
	}
	w.checkFile()
}

func TestAPurgeOfMoreThanFitsInMemoryGoesInBatches(t *testing.T) {
	w := archiving(t, 160)
	w.checkRestorable()
	w.agree("purge", `{"criteria": {"agentId": "a1"}, "dryRun": true}`, "@this")
	w.agree("purge", `{"criteria": {"agentId": "a1"}}`, "@this")
	if outcome, _ := w.graph().Do("undo", nil, ""); outcome.Code != fault.NotFound {
		t.Errorf("one batch was undone: %s", outcome.Envelope)
	}
	w.checkFile()
	w.agree("purge", `{"criteria": {"agentId": "a1"}, "mode": "hard"}`, "@this")
	w.checkFile()
	w.checkRestorable()
	if stored := fmt.Sprintf("%s %v", slices.Collect(maps.Values(w.parts)), w.archives); strings.Contains(stored, `"a1"`) {
		t.Error("a purged message is still stored")
	}
	if _, err := w.graph().Delete(always, ""); err != nil {
		t.Fatal(err)
	}
	if w.pass(time.Hour); len(w.parts)+len(w.archives[0]) > 0 {
		t.Errorf("%d parts and %d rows outlive the graph", len(w.parts), len(w.archives[0]))
	}
}

func TestALargeFileIsRestoredWholeOrNotAtAll(t *testing.T) {
	source := archiving(t, 50)
	file := source.download()
	w := archiving(t, 20)
	w.limits.GraphBytes = 3 << 20
	put := func(file []byte) (Outcome, error) {
		return w.graph().Put(file[:9], bytes.NewReader(file[9:]), always, "")
	}
	for _, bad := range [][]byte{file[:len(file)*9/10], bytes.Replace(file, []byte(`{"id":3,`), []byte(`{"id":2,`), 1)} {
		if outcome, err := put(bad); err != nil || outcome.Code != fault.Corrupt {
			t.Fatalf("got %s, %v", outcome.Envelope, err)
		}
		w.checkFile()
	}
	if outcome, err := put(append([]byte("\ufeff"), file...)); err != nil || !bytes.Contains(outcome.Envelope, []byte(`"messages":50`)) {
		t.Fatalf("got %s, %v", outcome.Envelope, err)
	}
	w.whole = source.whole
	w.checkFile()
	w.checkRestorable()
	w.agree("search", `{"query": "w1", "limit": 1}`, "results.#.id")
}

func TestADownloadFailsRatherThanMixTwoStates(t *testing.T) {
	w := archiving(t, 30)
	file, _, _ := w.graph().File()
	w.must("save", turn(1))
	if _, err := file.Next(); err != nil {
		t.Errorf("a new message stopped it: %v", err)
	}
	w.must("memory_delete", `{"id": "k9"}`)
	if _, err := file.Next(); err == nil {
		t.Error("it went on")
	}
}

func TestAPurgeWhileAPartIsCopiedReachesKV(t *testing.T) {
	w := archiving(t, 30)
	w.duringPut = func() { w.must("memory_delete", `{"id": "k0", "mode": "hard"}`) }
	w.checkRestorable()
}

func TestTermsAreMadeAgainAfterAnUpdate(t *testing.T) {
	w := archiving(t, 20)
	w.state = string(codec.Raw(w.state).Set("archive.terms", "older"))
	for id, row := range w.archives[0] {
		row.Terms = new("")
		w.archives[0][id] = row
	}
	w.agree("search", `{"query": "w1", "limit": 1}`, "results.#.id")
}

func TestAFullArchiveRefusesWritesAndStillTakesAPurge(t *testing.T) {
	w := archiving(t, 15)
	w.limits.ArchiveBytes = 1 << 20
	w.refuses("save", turn(100_000), "", fault.TooLarge)
	w.must("purge", `{"criteria": {"sessionId": "s0"}, "mode": "hard"}`)
	w.must("save", turn(100_000))
}

func TestAFaultAtEveryStepOfArchiving(t *testing.T) {
	purge := action("memory_delete", `{"id": "k0", "mode": "hard"}`, func(int64) int64 { return 15 })
	grow := action("save", turn(100_000), func(n int64) int64 { return n + 1 })
	for saved, c := range map[int]change{15: grow, 16: purge} {
		start := archiving(t, saved).world
		for step, reached := 1, true; reached; step++ {
			w := newWorld(t)
			w.limits, w.state, w.file, w.log, w.alarm = start.limits, start.state, slices.Clone(start.file), slices.Clone(start.log), start.alarm
			w.archives[0] = maps.Clone(start.archives[0])
			reached = w.suffer(c, "key", step, step%2 == 0, time.Hour)
			w.checkRestorable()
		}
	}
}
